"""The fifth world: firm cloud and old marble, above the weather."""

import math
from random import Random

from . import depths, fixtures
from .pixels import Pic, grid, grids, paint, polar
from .scenery import HORIZON, SWAY, cloud, gradient, leaves, opening, poplars
from .terrain import Ground, bricks, cobbles, masonry
from .things import TWINKLE
from .world import Wall, World

PUFFS = cobbles([(8, 8), (0, 3), (8, 0), (0, 11)], 1.0)
STAR = grid("...y... ...y... yyywyyy .yywyo. ..yyo.. .yo.oo.")


def gilding(x: int, variant: int) -> str:
    """A sunlit crust with a scalloped hem, which no cloud in the distance has."""
    return "Uy" + "wy"[(x + variant * 3) % 7 > 1] + "o" + "Z" * (x % 4 in (1, 2)) + "Y"


def column(w: int, h: int, broken: bool = False) -> Pic:
    pic = Pic(w, h).post(2, 0, h, ("lK" + "lwlg" * w)[: w - 6] + "gs").bar(0, h - 3, w, "Klg")
    if broken:
        return pic.polygon([(0, 0), (w, 0), (w, 8), (w // 2, 3), (w // 3, 5), (0, 1)], ".")
    return pic.bar(0, 0, w, "Klg")


def ruin() -> Pic:
    pic = (
        Pic(32, 32).put(column(14, 26, True), 3, 6).disc(24, 27, 5, "g").disc(23.5, 26.5, 4, "l").disc(24, 27, 1.5, "g")
    )
    return leaves(pic, [(5, 28, 4), (14, 30, 3)], "JII", Random(1))


def temple() -> Pic:
    """Domed, so that it shows no ledge."""
    pic = Pic(80, 80).disc(40, 34, 27, "J").disc(37, 32, 23, "I").oval(31, 19, 6, 4, "K").rect(0, 32, 80, 48, ".")
    pic.rect(16, 36, 48, 42, "M").arch(33, 46, 14, 34, "s")
    for x in (11, 22, 48, 59):
        pic.put(column(10, 44), x, 36)
    pic.bar(10, 31, 60, "lKllg").put(STAR, 36, 1)
    return pic.shade(lambda x, y, c: "g" if y == 33 and x % 4 < 2 else c)


def balloon(w: int, h: int, stripes: str) -> Pic:
    """`stripes` is two colours in the light, then the same in shadow."""
    r, neck = w / 2 - 2, h * 3 // 4

    def silk(x: int, y: int) -> str:
        drop = (y + 0.5 - r) / (neck - r)
        half = math.sqrt(max(r * r - (y + 0.5 - r) ** 2, 0)) if drop < 0 else r * (0.2 + 0.8 * math.cos(drop * 1.57))
        across = (x + 0.5 - w / 2) / max(half, 0.1)
        if y >= neck or abs(across) > 1:
            return "."
        return stripes[int(math.asin(across) * 2.3 + 8.5) % 2 + 2 * (across + drop / 2 > 0.6)]

    pic, basket = paint(w, h, silk), max(w // 5, 3)
    for x in (w // 2 - basket // 2, w // 2 + basket // 2 - 1):
        pic.post(x, neck, h - neck - 2, "3")
    return pic.bar(w // 2 - basket // 2, h - basket * 2 // 3, basket, "5" + "43" * basket)


def cloud_tree(w: int, h: int, tones: str, seed: int) -> Pic:
    pic, x, top = Pic(w, h), w // 2, 2
    pic.line([(x, h), (x - 3, h * 3 // 4), (x + 2, h // 2), (x, h // 4)], "X", w // 12).rim(1, 0, "V")
    spots = ((0.5, 0.2, 0.22), (0.25, 0.36, 0.2), (0.74, 0.38, 0.2), (0.5, 0.42, 0.17))
    return leaves(pic, [(int(w * u), top + int(h * v), int(w * r)) for u, v, r in spots], tones, Random(seed))


def obelisk() -> Pic:
    pic = Pic(48, 80).polygon([(23, 8), (29, 16), (32, 72), (15, 72), (18, 16)], "l").rim(5, 0, "g").rim(-1, 0, "K")
    for y in range(24, 66, 10):
        pic.put(grids(".M. M.M \n MMM .M. \n .M. M.M")[y // 10 % 2], 21, y)
    return pic.bar(11, 72, 26, "Klllllgg").polygon([(23, 8), (27, 14), (19, 14)], "y")


def rainbow() -> Pic:
    def band(x: int, y: int) -> str:
        ring = int((60 - math.hypot(x - 63.5, y - 63)) // 3)
        return "pf5IGO"[ring] if 0 <= ring < 6 and (y < 44 or (x + y) % 2 and (y < 54 or y % 2)) else "."

    return paint(128, 64, band)


def sun_dial() -> Pic:
    pic = Pic(64, 64)
    for ray in range(12):
        pic.polygon([polar(32, 32, r, (ray + side) / 12) for r, side in ((18, -0.4), (30, 0), (18, 0.4))], "4")
    pic.disc(32, 32, 19, "4").disc(32, 32, 17, "5").oval(23, 36, 3, 2, "Z").oval(41, 36, 3, 2, "Z")
    return pic.put(grid("3...3......3...3 .333........333. . . . . . .....3....3..... ......3333......"), 24, 29)


def crescent() -> Pic:
    pic = Pic(64, 64).disc(32, 32, 26, "K").rim(-2, 2, "H").disc(43, 26, 21, ".")
    return pic.put(grid("G...G .GGG."), 13, 31).post(44, 0, 26, "H").put(STAR, 41, 26)


def airship() -> Pic:
    pic = (
        Pic(64, 48)
        .polygon([(12, 15), (1, 4), (4, 15), (1, 26)], "Y")
        .line([(22, 24), (26, 38), (40, 38), (46, 24)], "3")
    )
    bag = (
        Pic(64, 48)
        .oval(34, 15, 28, 13, "X")
        .oval(34, 13.5, 27, 11, "p")
        .oval(34, 14, 28, 6, "N")
        .oval(34, 14, 28, 2, "p")
    )
    return pic.put(bag).polygon([(20, 37), (48, 36), (42, 45), (24, 45)], "4").bar(22, 41, 23, "3")


def whirligig(size: int, frame: int) -> Pic:
    middle, r = size / 2, size * 0.36
    pic = Pic(size, size).post(size // 2 - 1, int(r), size, "lg")
    for blade in range(4):
        turns = (blade + frame / 4) / 4
        hub, tip = (int(middle), int(r) + 1), polar(middle, r + 1, r, turns)
        pic.polygon([hub, tip, polar(middle, r + 1, r * 0.7, turns + 0.12)], "p").line([hub, tip], "Y")
    return pic.disc(middle, r + 1, size / 20 + 0.6, "y")


def kite(frame: int) -> Pic:
    sway = SWAY[frame]
    pic = Pic(32, 32).polygon([(22, 1), (29, 7), (17, 19), (15, 6)], "Y")
    pic.polygon([(22, 1), (29, 7), (21, 7)], "f").polygon([(15, 6), (21, 7), (17, 19)], "f")
    tail = [(17 - 3 * n, 19 + 2 * n + round(1.5 * math.sin(n * 1.4 - frame * math.pi / 2))) for n in range(6)]
    pic.line(tail, "K")
    for x, y in tail[1::2]:
        pic.put(grid("p.p .p."), x - 1, y - 1)
    return Pic(32, 32).put(pic, 0, max(sway, 0))


def sheep() -> Pic:
    pic = Pic(32, 32).post(9, 27, 5, "dd").post(18, 27, 5, "dd")
    leaves(pic, [(10, 22, 6), (17, 22, 7)], "LNww", Random(2))
    return pic.put(grid("ww.... dddd.. sddwd. .ddddd ..dddd"), 22, 18).outline("M")


def telescope() -> Pic:
    pic = Pic(32, 32).line([(9, 31), (15, 19), (21, 31)], "3", 2).line([(6, 21), (16, 15)], "4", 3)
    return pic.line([(15, 15), (25, 9)], "5", 5).rim(0, 1, "3").put(grid("K. KH .H"), 26, 7)


def harp() -> Pic:
    pic = Pic(32, 32)
    for x in range(12, 23, 3):
        pic.line([(x, 11 + (x - 10) // 3), (x, 29 - (x - 10))], "K")
    pic.line([(9, 30), (9, 8), (14, 9), (20, 14), (25, 12), (22, 20), (11, 30)], "5", 2)
    return pic.rim(1, 1, "4").bar(6, 30, 11, "54")


def nest() -> Pic:
    pic = Pic(32, 32).oval(12, 25, 3, 4.5, "K").oval(19, 25, 3, 4.5, "H").dot(11, 23, "G").dot(19, 24, "F")
    return pic.put(
        Pic(32, 32)
        .oval(16, 26, 10, 6, "3")
        .rect(0, 0, 32, 26, ".")
        .shade(lambda x, y, c: "4" if (x + 2 * y) % 5 < 2 else c)
    )


def fountain() -> Pic:
    pic = Pic(32, 32).put(column(8, 12), 12, 20).oval(16, 16, 11, 6, "l").rect(0, 0, 32, 16, ".").rim(1, 1, "g")
    return pic.bar(6, 16, 20, "H").put(grid("..FF.. .FFkFo GFFF.. GFFN.. ..o..."), 8, 11)


def star_window() -> Pic:
    view = Pic(48, 64).bar(0, 0, 48, "E" * 30 + "F" * 20 + "R" * 14)
    view.line([(12, 36), (18, 22), (28, 25), (34, 14)], "F")
    for x, y in ((12, 36), (18, 22), (28, 25), (34, 14)):
        view.put(TWINKLE[1].swapped("y", "H"), x - 2, y - 2)
    return opening(view.put(cloud(44, "GH", Random(1)), 8, 45), "sMO")


def armillary() -> Pic:
    pic = Pic(64, 80).put(column(12, 24), 26, 56)
    for rx, ry in ((22, 22), (9, 22), (22, 7)):
        pic.put(Pic(64, 80).oval(32, 34, rx, ry, "4").oval(32, 34, rx - 2, ry - 2, ".").rim(0, -1, "5"))
    return pic.line([(14, 56), (50, 11)], "3").disc(32, 34, 5, "F").disc(31, 33, 3, "G")


def willow() -> Pic:
    pic, rng = cloud_tree(64, 80, "JIIK", 5), Random(5)
    for x in range(6, 60, 3):
        if abs(x - 32) > 4:
            pic.line([(x, 34), (x - 1, 44), (x, 46 + rng.randint(0, 18))], "IJ"[x % 2])
    return pic


def heavens() -> Pic:
    pic, rng = gradient([(0, "E"), (72, "F"), (132, "R"), (186, "G")]), Random(8)
    for _ in range(90):
        pic.dot(rng.randrange(pic.w), int(140 * rng.random() ** 1.3), rng.choice("RGGH"))
    for _ in range(7):
        pic.put(TWINKLE[1].swapped("y", "G"), rng.randrange(pic.w), rng.randrange(48, 110))
    return pic.put(Pic(40, 40).disc(20, 20, 17, "H").disc(27, 15, 15, "."), 450, 66)


def billows(pic: Pic, base: int, r: int, tones: str, rng: Random) -> Pic:
    """A sea of cloud, in body and lit edge."""
    heap = Pic(pic.w, pic.h, "x")
    for x in range(0, pic.w, r):
        y = base + r * 0.8 * math.sin(x * math.tau / 256 + base) + rng.randint(-4, 4)
        heap.disc(x, y, r * rng.uniform(0.65, 1.2), tones[0]).rect(x - r // 2, int(y), r + 1, pic.h - int(y), tones[0])
    return pic.put(heap.rim(-1, -3, tones[1]))


def castles() -> Pic:
    pic, rng = Pic(*HORIZON, "x"), Random(4)
    for x, y, w in ((70, 120, 26), (300, 96, 17), (410, 140, 21)):
        for dx, tall in ((-8, w), (1, w + 12), (9, w - 4)):
            pic.rect(x + dx - 3, y - tall, 7, tall, "G").dot(x + dx, y - tall + 3, "K")
            pic.polygon([(x + dx, y - tall - 9), (x + dx - 4, y - tall), (x + dx + 4, y - tall)], "G")
        pic.put(cloud(3 * w, "RG", rng), x - 3 * w // 2, y - w)
    for x, y, w in ((190, 118, 12), (480, 90, 10)):
        pic.put(balloon(w + 4, w * 2, "OHMG").swapped("345", "GGG"), x, y)
    return billows(billows(pic, 190, 13, "GH", rng), 212, 17, "RG", rng)


def cloud_sea() -> Pic:
    pic, rng = Pic(*HORIZON, "x"), Random(6)
    return billows(billows(pic, 250, 22, "FR", rng), 296, 28, "EF", rng)


def clouds() -> World:
    marble = masonry(bricks(16, 8), "Ehhh")
    swift = grids("K.......K ......... \n .KK...KK. ......... \n ...KwK... .KKKwKKK. \n ....K.... K...K...K")
    bloom = grid("..p.......N.. .pwp.....NyN. ..p...y...N.. ..J..ywy..J.. .IJ...J..JI.. ..J...J...J..")
    return World(
        ground=Ground(PUFFS, "OLNw", "OLLN", "O", "U", gilding, 5),
        finds=grids("""
            ....N..... ...NNN.... .......NN.
            ....N..... ..NN...... .....NNNN.
            ..NNwNN... ..NN...... ...NNNwN..
            ....N..... ..NN...N.. ..NNwNN...
            ....N..... ...NNNN... ..wNN.....
            .......... .......... .w........
        """),
        timber="1345",
        ladder="1345",
        metal="13oy",
        stone="Uglw",
        post="EsgO",
        brittle="1e5f",
        machine="UXYp",
        water="~*w",
        frost="EFGKw",
        rope=fixtures.rope(grid("wwp wpY pYw Ywp"), grid(".yyo. ywyoo .oo3."), "U"),
        wall=Wall(marble, "0" * 16, "s"),
        wall_marks=[
            Pic().put(marble).line([(3, 1), (6, 3), (11, 4)], "s"),
            Pic().put(marble).put(grid(".s. sgs .s."), 10, 10),
            Pic().put(marble).bar(1, 0, 11, "s"),
        ],
        screen=Wall(
            Pic().rect(0, 0, 16, 16, "M").put(grid(".OOO. O...O"), 2, 3).put(grid(".OO. O..O"), 10, 11),
            "3210001232100012",
            "O",
        ),
        pillar=Pic(48, 16).post(8, 0, 16, "hgO" + "MOMs" * 6 + "sshhU"),
        standing=[
            bloom,
            grid("...NN...... ..NwwN.NN.. .NwwNNNwNN. LNNNLLNNLLL"),
            grid(".lllg. ..lg.. .lKlg. lKFFlg lKllgg .llgg. ..lg.. .llgg."),
            grid("....ww.. ...wwkwo l..www.. llKKww.. .lllw... ...o...."),
            grid(".....wK ...wwKl ..wwKl. .wKll.. l......"),
            grid("..y...... .ywy..... ..y...y.. ..J..ywy. ..J...y.. .IJ...JI."),
        ],
        hanging=[
            Pic(7, 14).post(3, 0, 8, "H").put(STAR.swapped("yo", "KH"), 0, 8),
            grid("LNNNLLNNNNL .LNL..LNNL. ..L....LL.."),
            grid("KKKKKKKKKKKKKKKK ppp..fff..III... ppp..fff..III... .p....f....I...."),
            grid("..H.. ..H.. lllll K.K.K K.K.K K.K.l l.K.. ..l.."),
        ],
        small_loops=[
            [Pic().stand(bloom.leaning(lean)) for lean in SWAY],
            [whirligig(16, frame) for frame in range(4)],
            [Pic().put(swift[frame % 2], 3, 6 + bob) for frame, bob in enumerate(SWAY)],
            [Pic().put(glint.swapped("y", "H"), 5, 5) for glint in TWINKLE],
        ],
        medium_loop=[kite(frame) for frame in range(4)],
        large_loop=[whirligig(48, frame) for frame in range(4)],
        props=[ruin(), cloud_tree(32, 32, "JIIK", 1), fountain(), telescope()],
        wide_prop=airship(),
        landmarks=[temple(), balloon(64, 80, "pfYe"), cloud_tree(64, 80, "YpNw", 3), obelisk()],
        murals=[sun_dial(), crescent(), rainbow()],
        curios=[sheep(), harp(), nest(), Pic(32, 32).stand(balloon(22, 30, "IKJH"))],
        curio_loop=[Pic(32, 32).put(balloon(22, 28, "pNYO"), 5, 2 + bob) for bob in SWAY],
        depths=depths.Depths(
            "SMOL",
            ("MOL", "MON"),
            "LN",
            [depths.flattened(cloud(44, "ww", Random(2))), depths.ammonite(), depths.lost_ladder()],
        ),
        panel=Wall(masonry(bricks(8, 8), "nEEE").dot(3, 3, "F").dot(7, 11, "F"), "0" * 16, "F"),
        features=[star_window(), poplars("QJJI", "XVV"), armillary(), willow()],
        sky=heavens(),
        far=castles(),
        near=cloud_sea(),
    )

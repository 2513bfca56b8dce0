"""The first world: sunny cliffs and apple trees."""

import math
from random import Random

from . import depths, fixtures
from .pixels import Pic, Point, grid, grids, polar
from .scenery import HORIZON, SWAY, barrel, cloud, fill_below, glow, gradient, leaves, poplars, ridge
from .terrain import Ground, cobbles, rock_face
from .world import Wall, World

STONES = cobbles([(8, 8), (0, 5), (7, 0), (15, 13)], 1.15)
APPLE = grid(".rr. rprr rrrm .mm.")
BLOSSOM = grid(".w. wyw .w.")


def turf(x: int, variant: int) -> str:
    fringe = ("1232101221012321", "1221012332100121", "1012321012332101", "1233210121012211")
    depth = int(fringe[variant][x])
    return "AD" + "DC"[(x + variant) % 5 > 2] + "C" * depth + "BA"


def tree(w: int, h: int, tones: str, fruit: Pic, seed: int) -> Pic:
    rng = Random(seed)
    pic, x, crown = Pic(w, 80), w // 2, 80 - h
    fork = crown + h * 5 // 8
    wood = Pic(w, 80).line([(x, 79), (x - 1, fork + 8), (x + 1, fork)], "3", w // 10)
    for side in (-1, 1):
        wood.line([(x, fork + 4 - 3 * side), (x + side * w // 5, fork - 8)], "3", 3)
        wood.line([(x + side, 75), (x + side * (w // 10 + 1), 80)], "3", 3)
    wood.rim(2, 0, "2").rim(-1, 0, "4").rect(x - 1, 68, 1, 5, "2").outline("1")
    pic.put(wood.shade(lambda _x, y, c: "2" if y < fork + 4 and c != "1" else c))
    spots = [(0.5, 0.2, 0.2), (0.3, 0.27, 0.17), (0.7, 0.28, 0.17), (0.18, 0.46, 0.15)]
    spots += [(0.82, 0.46, 0.15), (0.64, 0.47, 0.17), (0.38, 0.46, 0.18)]
    clumps = [(int(w * u), crown + int(h * v) + 2, int(w * r)) for u, v, r in spots]
    leaves(pic, clumps, tones, rng)
    for cx, cy, r in clumps:
        pic.put(fruit, cx + rng.randint(-r // 2, r // 3), cy + rng.randint(-2, r // 3))
    return pic


def bush(fruit: Pic, seed: int) -> Pic:
    pic = leaves(Pic(32, 32), [(15, 24, 9), (7, 29, 6), (24, 28, 7)], "ABC", Random(seed))
    return pic.put(fruit, 8, 24).put(fruit, 16, 20).put(fruit, 22, 26)


def fence() -> Pic:
    pic = Pic(32, 32).bar(0, 22, 32, "43").bar(0, 27, 32, "43")
    for x in range(2, 32, 8):
        pic.post(x, 19, 13, "554").dot(x + 1, 18, "5")
    return pic


def harvest() -> Pic:
    pic = Pic(32, 32)
    for x, y in ((3, 10), (9, 10), (6, 9), (17, 21), (25, 21), (21, 20)):
        pic.put(APPLE, x, y)
    return pic.put(barrel(), 0, 12).bar(16, 24, 14, "54").bar(17, 26, 12, "343432")


def cart() -> Pic:
    pic = Pic(64, 48).line([(44, 34), (60, 46)], "3", 2)
    for row, (start, end) in enumerate(((19, 32), (14, 38), (10, 43))):
        for x in range(start, end, 4):
            pic.put(APPLE, x, 17 + 3 * row + x % 3 // 2)
    pic.bar(8, 26, 40, "543244324432").post(11, 24, 14, "43").post(43, 24, 14, "43")
    wheel = Pic(64, 48).disc(25, 39, 9, "2").disc(25, 39, 8, "4").disc(25, 39, 6.4, "2")
    wheel.disc(25, 39, 5.5, ".")
    for spoke in range(8):
        wheel.line([(25, 39), polar(25, 39, 6, spoke / 8)], "5")
    return pic.put(wheel.disc(25, 39, 2, "s"))


def mill() -> Pic:
    """A windmill's tower. The sails are the large loop."""
    pic = Pic(48, 80).polygon([(13, 24), (34, 24), (41, 79), (6, 79)], "w")
    pic.rim(9, 0, "5").rim(3, 0, "4")
    for x, y in ((14, 44), (27, 52), (11, 66), (30, 70), (20, 36)):
        pic.bar(x, y, 4, "5").bar(x + 2, y + 2, 4, "5")
    roof = Pic(48, 80).polygon([(23, 8), (24, 8), (38, 26), (9, 26)], "r").rim(6, 0, "m")
    pic.put(roof.rim(0, 1, "m")).bar(13, 27, 22, "44")
    pic.arch(18, 63, 12, 17, "3").arch(19, 64, 10, 16, "2").dot(26, 73, "y")
    return pic.arch(21, 46, 6, 8, "3").arch(22, 47, 4, 6, "E").outline("3")


def sails(frame: int) -> Pic:
    pic = Pic(48, 48)
    for sail in range(4):
        turns = (sail + frame / 4) / 4
        spar = [polar(24, 24, r, turns) for r in (6, 22)]
        cloth = [polar(24, 24, 23, turns + 0.055), polar(24, 24, 9, turns + 0.11)]
        pic.put(Pic(48, 48).polygon(spar + cloth, "f").outline("4"))
        pic.line([(24, 24), spar[1]], "2")
    return pic.disc(24, 24, 2.5, "2").dot(23, 23, "4")


def sunflowers(lean: int) -> Pic:
    pic = Pic(32, 32)
    for x, y in ((9, 13), (21, 8)):
        pic.line([(x, 31), (x, y + 9), (x + lean, y)], "B", 2)
        pic.put(grid("CC....CC .CC..CC. ..B..B.."), x - 4, y + 10)
        pic.disc(x + lean, y, 4.5, "o")
        for petal in range(8):
            pic.disc(*polar(x + lean + 0.5, y + 0.5, 4, petal / 8), 1.3, "y")
        pic.disc(x + lean, y, 2.6, "2").dot(x + lean - 1, y - 1, "3")
    return pic


def flutter(wings: list[Pic], path: list[Point]) -> list[Pic]:
    return [Pic().put(wings[frame % 2], *at) for frame, at in enumerate(path)]


def bark() -> Pic:
    pic = Pic(48, 16, "y").post(0, 0, 16, "2333" + "2" * 38 + "1" * 6)
    for x, y in ((8, 0), (13, 9), (19, 3), (25, 11), (30, 5), (33, 13)):
        pic.line([(x, y), (x, y + 4), (x + 1, y + 6), (x + 1, y + 10)], "1" if x > 10 else "3")
    return pic.rect(39, 2, 2, 8, "1").rect(22, 9, 1, 4, "3")


def canopy() -> Pic:
    """The shade inside a great tree."""
    pic = Pic(wrap="xy").rect(0, 0, 16, 16, "A")
    return pic.put(grid(".BB BB."), 10, 1).put(grid("BB. .BB"), 3, 9).put(grid("P..P .PP."), 9, 11)


def foliage(seed: int) -> Pic:
    """To overlap around the edge of the canopy."""
    rng = Random(seed)
    spots = ((31, 18), (17, 28), (47, 27), (32, 33), (20, 45), (44, 46))
    clumps = [(x + rng.randint(-1, 1), y + rng.randint(-1, 1), rng.randint(13, 15)) for x, y in spots]
    pic = leaves(Pic(64, 64), clumps, "ABBC", rng)
    for x, y in rng.sample(spots, 2):
        pic.put(APPLE, x + 2, y + 4)
    return pic


def bough() -> Pic:
    """Its sixth column repeats, to any length. It is hazy and crooked, or it would look like a floor."""
    pic = Pic(128, 64)
    for x in range(64):
        bend = max(1 - x / 78, 0)
        pic.rect(
            x,
            round(2 + 34 * bend**2.2),
            1,
            round(4 + 23 * bend**2),
            "2" if x + 20 * bend < 14 else "6" if x < 26 else "A" if x < 42 else "Q",
        )
    for x in range(32, 112, 16):
        pic.line([(x + 16, 5), (x + 20, 7), (x + 26, 3), (x + 32, 5)][: 4 if x < 96 else 2], "Q", 4)
        for dx, y, r in ((21, 11, 3.5), (28, 10, 2.5), (19, 2, 2)):
            pic.oval(x + dx, y, r - 0.5, r + 1, "J")
    return pic


def farmhouse() -> Pic:
    pic = (
        Pic(64, 80)
        .post(44, 14, 24, "gggss")
        .rect(7, 48, 50, 32, "f")
        .rect(50, 48, 7, 32, "5")
        .bar(7, 48, 50, "4455555")
    )
    thatch = Pic(64, 80).oval(32, 52, 31, 33, "4").oval(29, 50, 27, 29, "5").rect(0, 51, 64, 29, ".")
    thatch.shade(lambda x, y, c: "43"[c == "4"] if (x + y // 7 * 2) % 5 == 0 and y % 7 > 2 else c).rim(0, 1, "3")
    pic.put(thatch).arch(27, 33, 10, 11, "3").arch(28, 34, 8, 9, "E").arch(12, 58, 14, 22, "3").arch(
        13, 59, 12, 21, "Q"
    )
    pic.rect(34, 59, 13, 11, "3").rect(35, 60, 11, 9, "E").post(40, 60, 9, "3").dot(22, 70, "y").outline("3")
    return leaves(pic, [(55, 74, 7), (41, 77, 5)], "ABC", Random(1)).put(BLOSSOM, 53, 71)


def well() -> Pic:
    pic = Pic(64, 80).post(17, 42, 24, "32").post(45, 42, 24, "32").bar(17, 51, 34, "32").post(31, 53, 4, "5")
    pic.bar(28, 57, 7, "g3332").put(Pic(64, 80).polygon([(31, 30), (32, 30), (52, 45), (11, 45)], "r").rim(6, 1, "m"))
    stones = Pic(64, 80).oval(32, 66, 18, 3, "g").rect(14, 66, 36, 14, "g")
    stones.shade(lambda x, y, _c: "sggl"[STONES(x, y, 0)[1]]).oval(32, 65.5, 14, 1.6, "n")
    return leaves(pic.put(stones), [(15, 77, 5)], "ABC", Random(1))


def great_roots() -> Pic:
    pic, rng = Pic(64, 80), Random(4)
    for x, length in ((12, 44), (50, 54), (24, 62), (40, 36), (32, 78)):
        phase = rng.random() * 6
        for y in range(length):
            wide = round(6 * (1 - y / length) ** 1.5) + 1
            pic.bar(round(x + y / 14 * math.sin(y / 7 + phase) - wide / 2), y, wide, "6")
    return pic.rim(-1, 0, "2")


def badger() -> Pic:
    """Asleep on its straw."""
    pic = Pic(32, 32).oval(13, 28, 11, 9, "g").rim(0, -1, "l").oval(10, 30, 5, 4, "s")
    face = grid("""
        .kw..kw.....
        .kkwwkkw....
        wwkkwwwkw...
        wwkkkkwwkk..
        wwwksskwwwk.
        lwwwkkkkwwwk
        .llwwwkkkwkk
        ..lllwwwwl..
    """)
    pic.put(face, 17, 22).outline("n").bar(0, 30, 32, "54").put(grid("5..5...5 .5.4..5."), 1, 28)
    return pic.put(grid("lll .l. lll"), 25, 16).put(grid("gggg ..g. .g.. gggg"), 27, 10)


def scarecrow() -> Pic:
    figure = grid("""
        .........3333.........
        ........344443........
        ........mmmmmm........
        .....344444444443.....
        .......yffffffy.......
        .......yf2ff2fy.......
        ........ffofff........
        ........f2222f........
        .........5555.........
        y.VVVVVVVVWWVVVVVVVV.y
        yyVWWVVVVVWWVVVVpVVVyy
        y.ddddddVVVVVVdddddd.y
        ........VVpVVV........
        ........VVVVVV........
        ........dVdVVd........
        ........y.yy.y........
    """)
    return Pic(32, 32).post(15, 20, 12, "32").put(figure, 5, 7)


def haystack() -> Pic:
    pic = Pic(32, 32).oval(16, 32, 14, 17, "4").oval(14, 30, 12, 14.5, "5")
    for x, y in ((9, 22), (14, 18), (18, 23), (6, 28), (13, 27), (21, 28)):
        pic.line([(x, y), (x + (x - 14) // 5, y + 2)], "4").dot(x - 1, y, "y")
    return pic.line([(29, 11), (23, 22)], "3")


def taproots() -> Pic:
    pic = Pic(32, 32)
    for x, bend, length in ((6, -3, 16), (15, 3, 29), (25, -2, 20)):
        knee = (x + bend, length // 2)
        pic.line([(x, 0), (x, 3), knee], "2", 2).line([knee, (x, length - 4), (x + 1, length)], "2")
        pic.line([(x, 4), (x - bend, 8), (x - bend, 11)], "2")
    return pic


def firefly_jar(frame: int) -> Pic:
    jar = Pic(32, 32).post(15, 0, 11, "3").rect(12, 13, 8, 9, "4").rect(13, 14, 6, 7, "o")
    jar.bar(13, 11, 6, "53")
    for fly in (0, 0.4):
        jar.rect(*polar(15.5, 17, 2, frame / 4 + fly), 2, 2, "y")
    return glow(jar, 16, 17, 14.5)


def sky() -> Pic:
    pic, rng = gradient([(0, "G"), (88, "H"), (128, "K")]), Random(4)
    for x, y, w in ((20, 40, 110), (200, 66, 60), (330, 50, 84), (470, 44, 130), (130, 88, 44)):
        pic.put(cloud(w, "Kw", rng), x, y)
    return pic


def mountains() -> Pic:
    pic, rng = Pic(*HORIZON, "x"), Random(2)
    for x in (90, 200, 340, 440):
        pic.put(cloud(rng.randint(100, 130), "ww", rng), x, rng.randint(95, 110))
    for x, top in ((60, 84), (300, 70), (170, 104), (420, 98), (236, 122), (490, 126)):
        rows = range(top, pic.h, 7)
        left, right, spine = (
            [(x + int((y - top) * slant) + rng.randint(-3, 3) * (y > top), y) for y in rows]
            for slant in (-1.1, 1.1, 0.2)
        )
        pic.polygon(left + right[::-1], "H").polygon(spine + right[::-1], "G")
        if top < 100:
            pic.polygon(left[:4] + [(x - 10, top + 15), (x - 4, top + 25)] + spine[2::-1], "w")
    # The belfry, where the journey ends.
    pic.rect(167, 88, 7, 22, "G").polygon([(170, 76), (165, 88), (175, 88)], "G")
    return fill_below(pic.disc(170.5, 93.5, 1.6, "w"), ridge(178, [(3, 5, 0), (7, 2, 0)]), "H")


def hills() -> Pic:
    pic, rng = Pic(*HORIZON, "x"), Random(7)
    layers = (
        (ridge(168, [(2, 12, 0.1), (5, 5, 0.4)]), "I", "II", 5),
        (ridge(204, [(3, 9, 0.6), (4, 5, 0.2)]), "J", "JI", 9),
    )
    for skyline, colour, tones, r in layers:
        for x in range(0, 512, 3 * r + 4):
            if rng.random() < 0.6:
                size = r + rng.randint(-1, 2)
                pic.rect(x - 1, skyline[x] - 5, 2, 8, colour)
                leaves(pic, [(x, skyline[x] - size - 2, size)], tones[0] * 3 + tones[1], rng)
        fill_below(pic, skyline, colour)
        for x in rng.sample(range(512), 30):
            pic.put(grid("I.I .I."), x, skyline[x] + rng.randint(6, 40))
    # Mist fills the valley, so that a drop looks as deep as it is.
    for top, tone in ((232, "I"), (252, "H"), (274, "K")):
        for x in range(0, 512, 16):
            pic.disc(x, top + 16 + 5 * math.sin(x * math.tau / 128 + top), rng.randint(10, 17), tone)
        pic.rect(0, top + 18, pic.w, pic.h, tone)
    return pic


def orchard() -> World:
    grass = grid("""
        ......D.........
        ..D...C....D....
        ..C..CC....C..D.
        ..CC.CB.D.CC.CC.
        .BCB.CB.CBCB.CB.
    """)
    flowers = grid("""
        ...w............
        ..wyw......p....
        ...w......pyp...
        ...C...w...p....
        .C.C..wyw..C.C..
        ..CB...w...BC...
        ...B...B...B....
    """)
    return World(
        ground=Ground(STONES, "2345", "2333", "2", "1", turf, 4),
        finds=grids("""
            ..3333.... 44......44 ....ee....
            .344443... 3444444443 ...e..e...
            34333343.. 44......44 ...e..e.ep
            34344343.. .......... e.e....ee.
            34333343.. .......... .e........
            .344.3443. .......... ..........
        """),
        timber="1345",
        ladder="1345",
        metal="1345",
        stone="nglw",
        post="2334",
        brittle="145f",
        machine="1345",
        water="~*w",
        frost="EFGKw",
        rope=fixtures.rope(
            grid("""
                ....CB...... ....CB..DD.. .....CBDDCC. .....CBCCB.. .....CB..... ..DD.CB.....
                .DDCCB...... ..CBCB......
            """),
            grid(".DDDC. DDCCCB .CCBB."),
            "A",
        ),
        wall=Wall(rock_face("nds", 0), "1100012210001221", "n"),
        wall_marks=[
            rock_face("ndd", 1),
            rock_face("nds", 2),
            rock_face("ndA", 5),
        ],
        screen=Wall(canopy(), "3110011332100123", "B"),
        pillar=bark(),
        standing=[
            grass.mirrored(),
            grid("..D.... D.C..D. CBCB.CB"),
            grid("..lll..... .lwllg.... lllggg.lg. gggsssggss"),
            grid("..rrrr.... .rwrrwr... mrrrrrrm.. ...f5..rr. ...f5.rwrm ...f5..f.."),
            APPLE,
            grid(".5555554. 354444432 .3333322. .3433222. .3323222. 33232.222"),
        ],
        hanging=[
            grid("3..32...3 3...3...2 .3..3..2. .2...3... ....3.... ....2...."),
            grid("BCB.BCCB.B .CB..CB..C .C...BC... DC...C.... .B...CD... .....B.... ....DC...."),
            grid("32 .3 .3 32 2."),
            grid("...2... ..555.. .54445. 5555554 4444443 5552554 .44243. ..333.."),
        ],
        small_loops=[
            [Pic().stand(grass.leaning(lean)) for lean in SWAY],
            [Pic().stand(flowers.leaning(lean)) for lean in SWAY],
            flutter(grids("ww.ww ..... \n wp2pw .w2w. \n .p.p. .p.p."), [(5, 6), (6, 4), (7, 5), (6, 7)]),
            flutter(grids(".KK. .... \n y2y2 y2y2"), [(3, 6), (7, 4), (10, 7), (6, 9)]),
        ],
        medium_loop=[sunflowers(lean) for lean in SWAY],
        large_loop=[sails(frame) for frame in range(4)],
        props=[bush(Pic(), 1), bush(BLOSSOM, 2), fence(), harvest()],
        wide_prop=cart(),
        landmarks=[
            tree(80, 78, "ABCD", APPLE, 1),
            tree(64, 64, "ABCD", APPLE, 2),
            tree(64, 70, "mepw", BLOSSOM, 3),
            mill(),
        ],
        murals=[foliage(1), foliage(2), bough()],
        curios=[badger(), scarecrow(), haystack(), taproots()],
        curio_loop=[firefly_jar(frame) for frame in range(4)],
        depths=depths.Depths("1627", ("627", "6i2"), "73", [depths.ammonite(), depths.amphora(), depths.lost_ladder()]),
        panel=Wall(fixtures.boards("016"), "0" * 16, "2"),
        features=[farmhouse(), poplars("ABBC", "322"), well(), great_roots()],
        sky=sky(),
        far=mountains(),
        near=hills(),
    )

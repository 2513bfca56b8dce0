"""The third world: a clock tower of brick and brass, by night."""

import math
from random import Random

from . import depths, fixtures
from .pixels import Pic, grid, grids, polar
from .scenery import HORIZON, SWAY, barrel, cobweb, gear, glow, gradient, opening
from .terrain import Ground, bricks, masonry
from .things import FLAMES, TWINKLE
from .world import Wall, World

ASHLAR = bricks(16, 8)


def coping(x: int, variant: int) -> str:
    if x == 15:
        return "kgssdk"
    return "klggsk" if x - 3 * variant not in (2, 3) else "kllgsk"


def window(w: int, h: int, panes: str) -> Pic:
    pic = Pic(w, h).arch(1, 0, w - 2, h, "s").arch(3, 2, w - 6, h - 4, "k")
    glass = Pic(w, h).arch(4, 3, w - 8, h - 6, "w")

    def leaded(x: int, y: int, _colour: str) -> str:
        lead = (x + y) % 8 == 0 or (x - y) % 8 == 7 or x in (w // 2 - 1, w // 2)
        return "n" if lead else panes[((x + y) // 8 + (x - y + 1) // 8 * 2) % len(panes)]

    return pic.put(glass.shade(leaded)).bar(0, h - 3, w, "gsn")


def clock() -> Pic:
    pic = Pic(80, 80)
    for r, colour in ((39, "1"), (38, "3"), (37, "4"), (34.5, "2"), (33, "5"), (23, "4"), (22, "f")):
        pic.disc(40, 40, r, colour)
    for hour in range(12):
        marks = [polar(40.5, 40.5, r, hour / 12) for r in (26, 30)]
        pic.line(marks, "2", 3 if hour % 3 == 0 else 2).dot(*polar(40, 40, 36, hour / 12), "y")
    # Five to midnight.
    pic.line([(40, 44), (40, 24)], "1", 3).line([(42, 44), polar(40, 40, 25, -1 / 12)], "1", 2)
    return pic.disc(40.5, 40.5, 3.5, "1").disc(40.5, 40.5, 1.6, "o")


def bell(size: int) -> Pic:
    pic, middle = Pic(size, size), size / 2
    top, lip = size // 6, size * 5 // 6
    for y in range(top, lip):
        t = (y - top + 0.5) / (lip - top)
        half = size * (0.26 * min(t * 5, 1) ** 0.5 + 0.19 * t**3.5)
        for x in range(round(middle - half), round(middle + half)):
            tone = int((x + 0.5 - middle + half) / half * 4.99) - (abs(t - 0.8) < 0.04) * 7
            pic.dot(x, y, "4554443332"[tone] if tone >= 0 else "3")
    clapper = Pic(size, size).disc(middle, lip + 1, size / 11, "s")
    yoke = clapper.post(size // 2 - 2, 0, top, "sgsd").bar(size // 5, 0, size * 3 // 5 + 1, "322")
    return yoke.put(pic.rim(0, 2, "3").outline("1"))


def banner(h: int, lean: int = 0) -> Pic:
    cloth = Pic(16, h).post(2, 0, h, "4VVVVVVVVdd4").polygon([(2, h), (7, h - 6), (8, h - 6), (13, h)], ".")
    cloth.put(grid(".44. 4554 4554 5555 .44."), 6, h // 3)
    return cloth.upturned().leaning(lean).upturned().bar(0, 0, 16, "43")


def sconce(frame: int) -> Pic:
    pic = Pic(32, 32).put(grid("544443 .4433. ..43.. ..43.. .3322."), 13, 18)
    return glow(pic.put(FLAMES[frame], 14, 13), 16, 16, (15, 14.4, 15.6, 14.6)[frame])


def gargoyle() -> Pic:
    return grid("""
        ..s..............g..g...
        .sgs.............gggg...
        .sggs...........gllggg..
        sgsggs..........glgoggg.
        sgsgggs........sggggggl.
        sgsgsggs......sggggsnwn.
        sgsgsgggs...sgggggs.gg..
        s.sgsgsggsggllgggs......
        ..s.sgsgggllgggggs......
        ....s.sgglggggggs.......
        ......gglgggssggs.......
        .s...gggggggs.sgg.......
        s....ggsggggs..gg.......
        s...sgggsggs...gg.......
        .sssssgggggg..sggg......
        ..llllllllllllllllll....
        ...ggggggggggggggss.....
        ...ssssssssssssssdd.....
    """)


def railing() -> Pic:
    pic = Pic(32, 32).bar(0, 19, 32, "gsd").bar(0, 30, 32, "sd")
    for x in range(1, 32, 8):
        pic.put(grid(".ssd. ..d.. ..s.. .gsd. gssdd gssdd .sdd. ..d.."), x, 22)
    return pic


def shelves() -> Pic:
    pic, rng = Pic(32, 32).rect(3, 3, 26, 29, "2").rect(5, 5, 22, 25, "1").bar(2, 2, 28, "32"), Random(1)
    for y in (12, 21, 30):
        pic.bar(4, y, 24, "3")
        for x in range(6, 25, 2):
            h = rng.choice((0, 4, 5, 6, 6))
            pic.rect(x, y - h, 2, h, rng.choice("mEA3V"))
    return pic


def arcade() -> Pic:
    pic = Pic(64, 48).rect(0, 0, 64, 48, "d")
    for x in (4, 36):
        pic.arch(x - 2, 4, 28, 44, "s").arch(x, 6, 24, 42, ".")
    return pic.bar(0, 0, 64, "gsn")


def pipes() -> Pic:
    pic = Pic(64, 80)
    for x, top in ((8, 30), (20, 14), (32, 4), (44, 22)):
        pic.post(x, top, 80, "23433221").bar(x - 1, top, 10, "432").bar(x - 1, 66, 10, "432")
        pic.arch(x + 2, 54, 4, 7, "1")
    return pic.bar(4, 72, 52, "32222221")


def column() -> Pic:
    pic = Pic(48, 16).post(6, 0, 16, "ngs" + "sgssd" * 4 + "sddnd" * 2 + "dnn")
    return pic.shade(lambda _x, y, c: "d" if y == 15 and c != "n" else c)


def rose_window() -> Pic:
    pic = Pic(64, 64).disc(32, 32, 31, "n").disc(32, 32, 30, "s").disc(32, 32, 27, "k")
    for petal in range(8):
        for r, size, colour in ((18.5, 7.5, "s"), (18.5, 6, "FY"[petal % 2]), (18.5, 3.5, "GZ"[petal % 2])):
            pic.disc(*polar(32.5, 32.5, r, petal / 8), size, colour)
        pic.disc(*polar(32.5, 32.5, 25, (petal + 0.5) / 8), 1.6, "m")
    return pic.disc(32, 32, 11, "s").disc(32, 32, 9, "V").disc(32, 32, 4.5, "4").disc(31, 31, 2, "5")


def truss() -> Pic:
    """Dim, with no lit edge, so that it stays behind."""
    pic = Pic(128, 64)
    for foot, knee in ((3, 34), (124, 93)):
        pic.line([(foot, 60), (knee, 24), (64, 4)], "6", 4).line([(knee, 24), (knee, 4)], "6", 3)
        pic.post(foot - 3, 0, 64, "6666666")
    return pic.bar(0, 0, 128, "666666").rim(1, 1, "0").rim(-1, 0, "2")


def moonlit_arch() -> Pic:
    view = gradient([(0, "E"), (38, "F")]).crop(0, 0, 48, 64)
    view.disc(30, 20, 9, "l").disc(29, 19, 7.5, "K").disc(32, 22, 2, "l").dot(10, 22, "K").dot(17, 11, "H")
    return opening(view.put(roofs(60, 2, "nd5", 4), -20, -6), "csg")


def tapestry() -> Pic:
    """The coast's bells, over the waves that they warn of."""
    pic = Pic(64, 80).polygon([(12, 7), (51, 7), (51, 62), (32, 75), (31, 75), (12, 62)], "4")
    pic.polygon([(14, 7), (49, 7), (49, 61), (32, 72), (31, 72), (14, 61)], "m")
    pic.shade(
        lambda x, y, c: (
            "EF"[(y + round(2 * math.sin(x / 2))) // 3 % 2] if c == "m" and y + 2 * math.sin(x / 2) > 49 else c
        )
    )
    for ray in range(12):
        pic.line([polar(32, 29, r, ray / 12) for r in (13, 16)], "Y")
    pic.put(bell(22).crop(0, 3, 22, 19), 21, 20).shade(lambda x, _y, c: "2" if c == "m" and x in (15, 48, 49) else c)
    return pic.line([(12, 6), (32, 0), (51, 6)], "3").bar(9, 6, 46, "32")


def chandelier() -> Pic:
    pic = Pic(64, 80).post(31, 0, 26, "2").line([(14, 46), (31, 24), (49, 46)], "2")
    for reach in (18, 9):
        pic.line(
            [
                (32 + round(reach * math.cos(n / 8 * math.pi)), 47 + round(8 * math.sin(n / 8 * math.pi)))
                for n in range(9)
            ],
            "4",
            2,
        )
    pic.post(31, 24, 35, "43").disc(32, 59, 2.5, "4")
    for candle, x in enumerate((14, 23, 41, 50)):
        pic.bar(x - 2, 46, 4, "5").post(x - 1, 41, 5, "wf").put(FLAMES[candle], x - 2, 36)
    return glow(pic, 32, 44, 32)


def cracked_bell() -> Pic:
    pic = Pic(64, 80).put(bell(64)).polygon([(30, 54), (33, 45), (38, 43), (44, 54)], ".").disc(32, 54, 6, ".")
    crack = [(35, 44), (31, 38), (36, 32), (32, 26), (35, 20), (33, 14)]
    pic.line([(x + 2, y) for x, y in crack], "f").line(crack[:4], "k", 3).line(crack, "k").line(
        [(36, 32), (43, 29)], "k"
    )
    return pic.rect(0, 53, 64, 27, ".").shade(lambda x, y, c: "J" if c in "34" and (x * 7 + y // 3 * 5) % 23 < 2 else c)


def plaster() -> Pic:
    return Pic().rect(0, 0, 16, 16, "#").rect(8, 4, 4, 1, "=").rect(1, 11, 2, 1, "=").dot(13, 13, "=")


def owl() -> Pic:
    return grid("""
        3........3
        3333333333
        3555335553
        35y1551y53
        3555oo5553
        2333443332
        2345454432
        2344545432
        .23454432.
        ..233332..
        ...o..o...
        ssssssssss
        ....sd....
        ....sd....
        ....sd....
        ..ssssdd..
    """)


def armour() -> Pic:
    half = grid("""
        .....m ....mm ...sgg ..sggl ..snnn ..sggg ...sgg ssgdss sgsggl sdsggl sdsggg
        sd.sgg gs.ddd ...sgs ..sgsd ..sgs. ..sgs. ..dsd. ..sgs. ..sgs. .sggs. dddddd
    """)
    pic = Pic(16, 28).put(half, 1, 6).put(half.mirrored().swapped("lg", "gs"), 7, 6)
    return pic.post(14, 4, 24, "3").put(grid("..g ..g ggg gsg ..s"), 12, 0)


def founder() -> Pic:
    """A portrait."""
    pic = Pic(22, 28).rect(0, 0, 22, 26, "3").rim(0, -1, "4").rect(2, 2, 18, 22, "1")
    pic.rect(3, 3, 16, 20, "A").oval(11, 23, 7, 6, "m").bar(2, 23, 18, "133..").disc(11, 12, 4, "e")
    return pic.put(grid(".kkkkkk. .kkkkkk. kkkkkkkk . ..k..k.. . .llllll. ll....ll"), 7, 7)


def chimney() -> Pic:
    pic = Pic(16, 26).post(3, 0, 8, "432").post(9, 2, 6, "432")
    return pic.put(masonry(bricks(8, 4), "1222").crop(0, 0, 14, 16), 1, 10).bar(0, 8, 16, "sd")


def long_case_clock(lean: int) -> Pic:
    pic = Pic(32, 32).arch(9, 0, 14, 13, "3").rect(10, 12, 12, 16, "3").rect(9, 27, 14, 5, "3")
    pic.rim(1, 0, "2").disc(16, 7, 4.5, "5").line([(15, 4), (15, 7), (17, 7)], "1")
    pic.rect(12, 14, 8, 12, "1").line([(15, 14), (15 + lean * 2, 22)], "4")
    return pic.disc(16 + lean * 2, 23, 1.8, "5")


def night() -> Pic:
    pic, rng = gradient([(0, "n"), (70, "E"), (150, "V")]), Random(9)
    for _ in range(150):
        pic.dot(rng.randrange(pic.w), int(230 * rng.random() ** 1.5), rng.choice("ssgglF"))
    for _ in range(9):
        pic.put(TWINKLE[1].swapped("yw", "sl"), rng.randrange(pic.w), rng.randrange(40, 170))
    pic.disc(430, 104, 36, "d").disc(430, 104, 31, "s").disc(430, 104, 28, "l").disc(428, 102, 25, "K")
    for x, y, r in ((420, 94, 5), (438, 110, 6.5), (422, 116, 3), (438, 89, 2.5)):
        pic.disc(x, y, r, "l")
    for x, y, w in ((395, 120, 44), (474, 98, 34), (150, 100, 60), (260, 122, 40)):
        pic.oval(x, y, w, 3, "s").oval(x + w / 3, y - 3, w / 2, 3, "s").oval(x - 8, y + 3, w * 0.7, 1.5, "d")
    return pic


def roofs(base: int, scale: int, tones: str, seed: int) -> Pic:
    """A town's skyline, in wall, moonlit edge and window colours."""
    pic, rng = Pic(*HORIZON, "x"), Random(seed)
    wall, edge, lit = tuple(tones)
    x = 0
    while x < pic.w:
        tower = rng.random() < 0.2
        w = rng.randint(4, 5) * scale if tower else rng.randint(7, 11) * scale
        eaves = base - (rng.randint(10, 16) if tower else rng.randint(0, 6)) * scale
        peak = (x + w // 2, eaves - (2 * w if tower else w // 2))
        pic.rect(x, eaves, w, pic.h, wall).polygon([(x - 2, eaves), peak, (x + w + 1, eaves)], wall)
        pic.line([peak, (x + w + 1, eaves)], edge)
        if not tower:
            pic.rect(x + scale, eaves - w // 2, scale + 1, w // 2, wall)
        for y in range(eaves + scale, base + 12 * scale, 4 * scale):
            for left in range(x + scale + 1, x + w - scale, 3 * scale):
                if rng.random() < 0.2:
                    pic.rect(left, y, scale - 1, scale, lit)
        x += w
    return pic


def belfry() -> World:
    bat = grids("""
        s.......s ...s.s...
        ss.s.s.ss ..sysys..
        .ssysyss. .sssssss.
        ...sss... ss.....ss
    """)
    stub = Pic().bar(5, 14, 6, "43").post(7, 9, 5, "wf")
    return World(
        ground=Ground(bricks(8, 4), "13me", "1222", "1", "k", coping, 0),
        finds=grids("""
            ..2.2.2... 222222222. ...222....
            .2222222.. 2kkkkkkk2. ..2kkk2...
            222kkk222. 2k2k2k2k2. .2kkkkk2..
            .22kkk22.. 2k2k2k2k2. .2kykyk2..
            222222222. 2kkkkkkk2. .2kkkkk2..
            ..2.2.2... 222222222. .2222222..
        """),
        timber="k345",
        ladder="k345",
        metal="k3oy",
        stone="ksgl",
        post="0627",
        brittle="1e5f",
        machine="kQJI",
        water="~*H",
        frost="kGHKw",
        rope=fixtures.rope(
            grid(".lllg. lg..gs l....s l.wg.s .glgs. ..lg.. ..lg.. .llgg."),
            grid(".yyyo. yyooo3 .o333."),
            "k",
        ),
        wall=Wall(masonry(ASHLAR, "nddd"), "0" * 16, "s"),
        wall_marks=[
            masonry(ASHLAR, "nddd").line([(9, 0), (7, 3), (9, 6)], "n"),
            masonry(ASHLAR, "nddd").rect(0, 0, 15, 7, "i").bar(1, 0, 10, "z").dot(4, 12, "n"),
            masonry(ASHLAR, "nddd").rect(0, 0, 15, 7, "h").bar(1, 0, 9, "s").dot(11, 4, "d"),
        ],
        screen=Wall(fixtures.boards("016"), "0" * 16, "2"),
        pillar=column(),
        standing=[
            grid("..mmmmm5. .EEEEEE5. .EEEEEEE. AAAAAAA5. AAAAAAAA."),
            grid("..43.. ..43.. .4433. 454332 454332 .4332."),
            gear(14, 6, 6, 0, "234").crop(0, 0, 14, 10),
            grid("..mm3.... .m33m.mm3 mm3mm3m33"),
            grid("k...k.. kk.kk.. kykyk.. kkkkk.. .kkk... .kkkk.k kkkkk.k kkkkkk."),
            grid(".s.s.s.s.s.s.s.s sss.sss.sss.sss. " + ".s...s...s...s.. " * 3 + "d" * 16),
        ],
        hanging=[
            cobweb(),
            grid(".s. s.s s.s .s. .s. s.s s.s .s. .s. .ss ..s ss."),
            bell(14),
            banner(16),
        ],
        small_loops=[
            [glow(Pic().put(stub).put(flame, 6, 4), 8, 8, 8) for flame in FLAMES],
            [gear(16, 6, 6, frame, "234") for frame in range(4)],
            [Pic().put(banner(16, lean)) for lean in SWAY],
            [Pic().put(bat[frame % 2], 3, 6 + bob) for frame, bob in enumerate(SWAY)],
        ],
        medium_loop=[sconce(frame) for frame in range(4)],
        large_loop=[gear(48, 10, 10, frame, "123") for frame in range(4)],
        props=[
            Pic(32, 32).stand(gargoyle()),
            shelves(),
            railing(),
            Pic(32, 32).put(barrel(), 8, 12),
        ],
        wide_prop=arcade(),
        landmarks=[
            clock(),
            Pic(64, 80).put(bell(64)),
            pipes(),
            Pic(48, 80).put(window(36, 68, "o5Y4"), 6, 6),
        ],
        murals=[rose_window(), gear(64, 12, 6, 0, "nss"), truss()],
        curios=[Pic(32, 32).stand(pic) for pic in (owl(), armour(), founder(), chimney())],
        curio_loop=[long_case_clock(lean) for lean in SWAY],
        depths=depths.Depths(
            "0162",
            ("167", "1iz"),
            "62",
            [depths.flattened(bell(28)), depths.flattened(gear(30, 8, 4, 0, "aaa")), depths.amphora()],
        ),
        panel=Wall(plaster(), "0" * 16, "06661="),
        features=[moonlit_arch(), tapestry(), chandelier(), cracked_bell()],
        sky=night(),
        far=roofs(176, 3, "ds4", 3),
        near=roofs(214, 5, "nd4", 6),
    )

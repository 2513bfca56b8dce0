"""The fourth world: a flooded fishing town, under a storm at dusk."""

import math
from random import Random

from . import depths, fixtures, seascape
from .pixels import Pic, Point, grid, grids, inked, polar
from .scenery import SWAY, barrel, glow, opening
from .terrain import Ground, coursed, masonry
from .things import FLAMES
from .world import Wall, World

GRANITE = coursed((5, 6, 5), ((0, 9), (4, 12), (7,)))
SEA_WALL = coursed((8, 8), ((2,), (10,)))
GULL = grid("""
    .......ww...
    ......wwkwoo
    ......wwww..
    kd.lllwwww..
    .kggglllww..
    ..wgggwwwl..
    ....llll....
    .....o.o....
    .....o.oo...
""")
FISH = grid("Y..ZZY. YYZfZkZ Y..YYY.")


def kerb(x: int, variant: int) -> str:
    """Pale flagstones, with weed hanging under them."""
    weed = int(("0012100000121000", "0000012210000010", "0122100000000110", "0000000123210000")[variant][x])
    return ("kvuuq" if x == 11 else "kwvvu") + ("B" * weed + "A" if weed else "x")


def weatherboards(tones: str) -> Pic:
    """Level planks in shadow, body and lip."""
    pic = Pic().bar(0, 0, 16, "abbc" * 4).rect(5, 1, 1, 3, "a").rect(12, 9, 1, 3, "a")
    return pic.swapped("abc", tones)


def kelp(w: int, h: int, frame: int, tones: str = "BCD") -> Pic:
    """Broad ribbons with no stem, unlike anything that he can climb."""
    pic = Pic(w, h)
    for strand, (u, tall) in enumerate(((0.26, 0.7), (0.74, 0.82), (0.5, 1.0))):
        ribbon, length = Pic(w, h), int(h * tall) - 1
        for up in range(length):
            x = w * u + min(up / 7, w / 12) * math.sin(up / 4.5 - frame / 4 * math.tau + strand * 2)
            wide = max(round((1 + w / 9) * math.sin((up + 3) / (length + 3) * math.pi) ** 0.5), 1)
            ribbon.rect(round(x - wide / 2), h - 1 - up, wide, 1, tones[strand // 2])
        pic.put(ribbon.rim(-1, 0, tones[1 + strand // 2]))
    return pic


def coral(w: int, h: int, tones: str, seed: int) -> Pic:
    pic, rng = Pic(w, h), Random(seed)

    def grow(foot: Point, turns: float, length: float, forks: int) -> None:
        tip = polar(*foot, length, turns)
        pic.line([foot, tip], tones[1], 2 + (forks > 1 and w > 16))
        if not forks:
            pic.disc(*tip, 1.4, tones[2])
        for side in (-1, 1) * (forks > 0):
            grow(tip, turns * 0.6 + side * rng.uniform(0.07, 0.12), length * rng.uniform(0.75, 0.95), forks - 1)

    grow((w // 2, h), 0, h * 0.3, 2 + (w > 16))
    return pic.rim(1, 0, tones[0])


def reef() -> Pic:
    pic = Pic(32, 32).put(coral(30, 26, "XYp", 4), 2, 5).oval(7, 32, 7, 7, "3").oval(6.5, 31, 5.5, 5, "Z")
    pic.put(grid(".33..3. 3..3..3 .3..33."), 3, 28)
    for x, h in ((23, 9), (27, 6)):
        pic.post(x, 32 - h, h, "TJQ").bar(x, 32 - h, 3, "KA")
    return pic


def lobster_pots() -> Pic:
    pot = Pic(16, 12).arch(1, 0, 14, 12, "4").arch(2, 1, 12, 11, "0")
    pot.shade(lambda x, y, c: "7" if c == "0" and ((x + y) % 4 == 0 or (x - y) % 4 == 0) else c).bar(0, 10, 16, "32")
    pic = Pic(32, 32).put(pot, 8, 9).put(pot, 0, 20).put(pot, 15, 20)
    return pic.put(grid("r.r... .rrrrm r.mm.m"), 19, 27).disc(6, 18, 2.6, "Z").dot(5, 17, "f")


def anchor() -> Pic:
    pic = Pic(32, 32).disc(16, 19, 12, "t").oval(16, 17, 11, 10.5, ".").rect(0, 0, 32, 21, ".")
    pic.post(15, 8, 22, "ttt").bar(10, 11, 13, "tt").disc(16.5, 6, 3.4, "t").disc(16.5, 6, 1.5, ".")
    for x in (5, 27):
        pic.polygon([(x, 18), (x - 3, 23), (x + 3, 23)], "t")
    return pic.rim(1, 1, "q").rim(-1, -1, "u").put(grid("3. 33 .3"), 15, 19).outline("x")


def fish_barrel() -> Pic:
    pic = Pic(32, 32)
    for x, y in ((3, 7), (7, 5), (11, 8)):
        pic.put(grid("l.l .l. .lg llg Klg Klg Klg"), x, y)
    pic.put(barrel(), 1, 12)
    for y in (29, 26, 23):
        pic.oval(24, y + 1, 7 - (29 - y) / 4, 2.4, "3").oval(24, y, 7 - (29 - y) / 4, 1.8, "4")
    return pic.oval(24, 23, 2.5, 0.9, "2")


def hull(w: int, h: int, stripes: str) -> Pic:
    """Clinker-built, with a sheer that rises to the bow, so that it is no floor."""
    pic = Pic(w, h)
    for x in range(w):
        u = 2 * x / (w - 1) - 1
        top = round(h * (0.42 - (0.42 if u > 0 else 0.24) * u * u))
        for y in range(top, round(h * (1 - 0.62 * abs(u) ** (5 if u > 0 else 9)))):
            pic.dot(x, y, stripes[min(y - top, len(stripes) - 1)])
    return pic


def dinghy() -> Pic:
    pic = Pic(64, 48).line([(14, 22), (30, 38)], "3", 2).line([(11, 19), (16, 24)], "4", 3)
    return pic.put(hull(58, 19, "43bbbabbbaggsmm6").outline("n"), 3, 29).disc(40, 41, 2.5, "Z")


def smack() -> Pic:
    """A fishing boat under tan sails."""
    pic = Pic(80, 80)
    main = Pic(80, 80).polygon([(39, 16), (19, 7), (6, 54), (39, 56)], "Y").rim(4, 0, "X")
    main.shade(lambda x, y, c: "X" if (x + y // 5) % 8 == 0 else c).rect(20, 30, 6, 7, "Z")
    jib = Pic(80, 80).polygon([(44, 12), (73, 54), (56, 56), (46, 54), (49, 34)], "5").rim(-3, 0, "4")
    pic.put(main.outline("1")).put(jib.outline("2")).line([(18, 6), (40, 16)], "2", 2).line([(4, 55), (40, 57)], "2", 2)
    pic.post(40, 2, 68, "32").line([(42, 6), (77, 59)], "2").put(grid("rrrr.. rrrrrr rrr..."), 42, 1)
    pic.put(Pic(80, 80).put(hull(76, 22, "43llgaabaabaa6mm6"), 2, 58).outline("n"))
    return pic.put(grid(".ww. r..r r..r .ww."), 22, 70)


def casement(w: int, h: int, lit: bool) -> Pic:
    pic = Pic(w, h).rect(0, 0, w, h, "0").rect(1, 1, w - 2, h - 2, "o" if lit else "a")
    pic.rect(1, h // 2, w - 2, h // 2 - 1, "y" if lit else "a")
    return pic.rect(w // 2, 0, 1, h, "2").rect(0, h // 2 - 1, w, 1, "2")


def cottage(walls: str, roof: str, eaves: int) -> Pic:
    """Gable on to the quay, so that it shows no ledge."""
    pic, boards = Pic(64, 80).post(44, eaves - 24, 20, "772766").bar(43, eaves - 25, 8, "s"), weatherboards(walls)
    front = Pic(64, 80).polygon([(6, 79), (6, eaves), (31, eaves - 25), (32, eaves - 25), (57, eaves), (57, 79)], "w")
    pic.put(front.shade(lambda x, y, _c: boards.at(x % 16, y % 16)).rim(3, 0, walls[0]).rim(0, -5, walls[0]))
    gable = Pic(64, 80).line([(3, eaves + 1), (31, eaves - 26), (32, eaves - 26), (60, eaves + 1)], roof[1], 4)
    pic.put(gable.rim(0, -1, roof[2]).rim(0, 1, roof[0])).disc(32, eaves - 10, 4.5, "0").disc(32, eaves - 10, 3.4, "o")
    pic.arch(12, 57, 15, 23, "0").arch(13, 58, 13, 22, "2").post(17, 59, 21, "6").post(21, 59, 21, "6").dot(23, 70, "5")
    if eaves < 40:
        pic.put(casement(11, 12, False), 14, 38).put(casement(11, 12, True), 37, 38)
    return pic.put(casement(13, 12, True), 36, 59)


def lighthouse() -> Pic:
    tower = Pic(48, 80).polygon([(17, 26), (30, 26), (35, 79), (12, 79)], "l").rim(5, 0, "g").rim(-2, 0, "w")
    tower.shade(lambda x, y, c: {"l": "r", "g": "m", "w": "Z"}[c] if (y + x // 6) // 11 % 2 else c)
    tower.arch(20, 68, 8, 12, "1").arch(22, 44, 4, 7, "1").rect(19, 13, 10, 10, "y").rect(22, 15, 4, 6, "w")
    tower.post(18, 13, 10, "d").post(29, 13, 10, "d").bar(14, 23, 20, "gsd")
    tower.polygon([(23, 5), (24, 5), (31, 12), (16, 12)], "m").line([(23, 5), (16, 12)], "r").post(23, 2, 3, "s")
    return glow(tower.outline("n"), 24, 18, 18)


def street_lamp(frame: int) -> Pic:
    pic = Pic(48, 48).post(23, 24, 24, "tq").put(grid(".tq. tqqx tqqx"), 22, 45)
    cage = grid("....tq.... ..ttqqqq.. tttqqqqqqx .qoooooox. .qoooooox. .qoooooox. ..qoooox.. ..qoooox.. ..tqqqqx..")
    return glow(pic.put(cage, 19, 15).put(FLAMES[frame], 22, 18), 24, 21, (20, 19.4, 20.6, 19.6)[frame])


def buoy(frame: int) -> Pic:
    """For the top tile of water."""
    body = grid("...y.... ..ywy... ...s.... ..rrm... ..wwl... .rrrmm.. .wwwll.. rrrrrmm. rrrrrmm. .mmmmm..")
    return Pic().put(inked(body, "n").leaning(SWAY[frame] * 2), 3, 4 + frame % 2)


def ships_wheel() -> Pic:
    pic = Pic(64, 64).disc(32, 32, 22, "7").disc(32, 32, 17, ".")
    for spoke in range(8):
        tip = polar(32.5, 32.5, 27, spoke / 8)
        pic.line([(32, 32), tip], "7", 3).disc(*tip, 2.8, "7")
    return pic.rim(1, 1, "6").rim(-1, -1, "3").disc(32, 32, 6, "3").disc(32, 32, 3, "4").outline("j")


def porthole() -> Pic:
    pic = Pic(64, 64).disc(32, 32, 25, "j").disc(32, 32, 24, "7").rim(-2, -2, "3").disc(32, 32, 19, "0")
    view = Pic(64, 64).disc(32, 32, 18, "w")
    view.shade(lambda x, y, _c: "UVVXYZVUU"[(y - 14 + (x + y) % 2) // 4 % 9])
    for rivet in range(10):
        pic.dot(*polar(32, 32, 21.5, rivet / 10), "5")
    return pic.put(view).put(grid("..yyyy.. .yyyyyy. yyyyyyyy . .ZZZZZ.. . ..YYYY.."), 25, 35)


def wreck() -> Pic:
    """On its side on the sea bed."""
    pic = Pic(128, 64).line([(58, 50), (78, 6)], "q", 3).line([(60, 14), (88, 26)], "q", 2)
    pic.polygon([(62, 16), (86, 27), (80, 36), (77, 30), (71, 38), (68, 28), (60, 30)], "a")
    for x in range(14, 50, 7):
        pic.line([(x + 5, 63), (x, 50), (x - 1, 40), (x + 1, 33 + x // 6)], "q", 2)
    side = Pic(128, 64).polygon([(8, 63), (22, 54), (40, 56), (46, 44), (84, 40), (120, 24), (112, 48), (98, 63)], "q")
    side.shade(lambda x, y, c: "x" if (y + x * x // 900) % 5 == 0 else c).rim(0, -2, "t")
    for x, y in ((66, 50), (82, 48), (98, 43)):
        side.disc(x, y, 3.4, "t").disc(x, y, 2.2, "j")
    return (
        pic.put(side).swapped("qxta", "324l").put(kelp(20, 26, 0, "AQB"), 104, 38).put(coral(16, 14, "XYp", 1), 28, 50)
    )


def chest() -> Pic:
    pic = (
        Pic(22, 17)
        .oval(11, 8, 10, 7, "7")
        .rect(1, 8, 20, 9, "7")
        .rim(0, -1, "3")
        .bar(1, 8, 20, "0")
        .bar(1, 13, 20, "6")
    )
    pic.shade(lambda x, _y, c: "t" if x in (4, 5, 16, 17) else c).put(grid("uuu u0u .u."), 10, 8)
    return pic.outline("j").put(grid(".B. .BA BA."), 1, 14)


def octopus() -> Pic:
    pic = Pic(32, 22)
    for arm, reach in enumerate((-13, 13, -8, 8, -3, 3)):
        pic.line([(16, 13), (16 + reach * 2 // 3, 20), (16 + reach, 20), (16 + reach, 17 + arm // 2)], "Y", 2)
    pic.oval(16, 9, 6.5, 7.5, "Y").rim(1, 1, "X").put(grid("pp p."), 13, 4)
    return pic.put(grid("XX...XX"), 12, 12)


def angler() -> Pic:
    """Asleep in his oilskins, with the rod still out."""
    figure = grid("""
        ...4455.....
        ..444555....
        .34444555...
        334eeee445..
        ...e2eee....
        ..3lllll....
        .344llll....
        .3444ll4....
        .34445444e..
        .3344444....
        .222aaaaaa..
        .272aaaaaa..
        .272.7..aa..
        .272.7..xxx.
    """)
    return (
        Pic(32, 32)
        .line([(12, 27), (22, 12), (29, 8)], "3")
        .post(29, 9, 17, "g")
        .put(figure, 3, 18)
        .put(grid("r w"), 29, 26)
    )


def lifebelt() -> Pic:
    ring = Pic(32, 32).disc(16, 15, 8, "l").disc(16, 15, 4, ".")
    ring.shade(lambda x, y, c: "Y" if (x < 16) == (y < 15) else c).rim(1, 1, "X").outline("n")
    return Pic(32, 32).post(15, 4, 28, "72").put(ring)


def crane() -> Pic:
    pic = Pic(64, 80).line([(14, 66), (54, 8)], "7", 4).post(9, 24, 56, "77766").line([(2, 79), (10, 56)], "6", 3)
    pic.line([(22, 79), (12, 58)], "6", 3).rim(-1, 0, "3").line([(11, 24), (54, 7)], "t").post(55, 8, 22, "t")
    pic.disc(54, 8, 3.5, "q").disc(11, 62, 7, "q").disc(11, 62, 5, "x").disc(11, 62, 2, "t").oval(55, 41, 8, 10, "6")
    for x, y in ((50, 37), (53, 41), (50, 45), (54, 34)):
        pic.put(grid("g.lK. .gllg"), x, y)
    return pic.line([(48, 38), (55, 29), (62, 38)], "3")


def kelp_forest() -> Pic:
    return (
        Pic(64, 80)
        .put(kelp(28, 58, 1, "ABC"), 34, 22)
        .put(kelp(32, 80, 0, "BCD"), 6)
        .put(kelp(24, 38, 2, "BCD"), 22, 42)
    )


def storm_window() -> Pic:
    view = seascape.storm().crop(206, 116, 48, 64).bar(0, 48, 48, "YX" + "V" * 14)
    for y in range(50, 64, 3):
        view.bar(22 + y * 5 % 7, y, 10, "Z")
    return opening(view.post(23, 0, 64, "11").bar(0, 30, 48, "1"), "1zt")


def great_lens() -> Pic:
    """The lighthouse's lamp, in its rings of glass."""
    glass = Pic(64, 80).oval(32, 38, 17, 24, "w")
    glass.shade(lambda x, y, _c: "wwyfy5o5o4o4"[int(math.hypot(x - 31.5, (y - 37.5) * 0.8) / 1.8)]).outline("3")
    pic = Pic(64, 80).post(27, 60, 20, "tuuttqqqxx").bar(20, 75, 24, "utqqx").put(glass).oval(32, 62, 12, 3, "3")
    return glow(pic.oval(32, 14, 8, 3, "3").disc(32, 10, 2, "4"), 32, 38, 32)


def shoal(frame: int) -> Pic:
    pic = Pic(32, 32)
    for fish, (x, y) in enumerate(((3, 6), (16, 3), (11, 14), (22, 17), (5, 24))):
        pic.put(grid("J..III. JJIKIaI J..JJJ."), x + SWAY[(frame + fish) % 4], y + (frame + fish) // 2 % 2)
    return pic


def harbour() -> World:
    wings = grids("""
        ww.......ww ........... ...........
        .lww...wwl. ........... ...........
        ...ww.ww... glwww.wwwlg ...ww.ww...
        .....wo.... ....wwo.... .lww.wowwl.
        ........... ........... g.........g
    """)
    stones = masonry(SEA_WALL, "1iii")
    return World(
        ground=Ground(GRANITE, "xtuv", "xqqt", "x", "k", kerb, 0),
        finds=grids("""
            ...tttt... ....t..... ..........
            ..tqtqtt.. t..t.t.tt. .QQQQQ....
            .ttqtqtqt. .ttttttttx QJJvvQQQ33
            .tqtqtqtt. t..t.t.tt. QQQQQQQQ33
            ..ttttt... ....t..... .QQQQQ....
            ...qqq.... .......... ..........
        """),
        timber="k345",
        ladder="k345",
        metal="k3oy",
        stone="ktuv",
        post="0672",
        brittle="1e5f",
        machine="kabI",
        water="^*K",
        frost="EFGKw",
        rope=fixtures.rope(grid("554 543 435 354"), grid(".ZZr. Zwrrm .rmm."), "1"),
        wall=Wall(stones, "0" * 16, "1"),
        wall_marks=[
            Pic().put(stones).put(grid("AAAAA.A .AA.A.. .A..A.. .A....."), 4, 0),
            Pic().put(stones).put(grid(".z.... z1z.z. ...z1z"), 3, 10),
            Pic().put(stones).bar(4, 0, 8, "z").line([(6, 8), (5, 11), (7, 14)], "1"),
        ],
        screen=Wall(weatherboards("016"), "0" * 16, "07720"),
        pillar=Pic(48, 16)
        .post(4, 0, 16, "0776666210")
        .post(19, 0, 16, "j6611110jj")
        .post(34, 0, 16, "0776666210")
        .put(grid("t. .q"), 8, 4)
        .put(grid("A AA A"), 37, 9),
        standing=[
            inked(grid("uutttq tttqqq .tqqx. .4455. .3344. .tqqx. ttqqqx"), "j").crop(0, 0, 8, 8),
            coral(16, 14, "XYp", 2),
            grid("...Z......... ...Z......... ZZZfZZZ..NN.. .YZZZY..NpNp. .ZY.YZ..pNpN. Y.....Y..pp.."),
            GULL,
            grid("Z.Z.....Z.Z ZZ..w.w..ZZ .Y..Z.Z..Y. ..YZZZZZY.. ..YYYYYYY.. .Y.Y...Y.Y."),
            grid("..p.N.p.. p.p.p.p.p .pYpYpYp. ..YYYYY.. ...XXX... ..XXXXX.."),
        ],
        hanging=[
            grid("AQQAQQQA.QQA .QA.QBQ..QA. .Q..QB...B.. .B..QA...Q.. ....B....... ....Q......."),
            grid(
                "3333333333333 .l...l....l.. l.l.l.l..l.l. .g...g....g.. glg.glg..glg. glg.glg..glg. .g..glg...g.. .....g......."
            ),
            grid("..3.....3.. ..3.....3.. ..3....JIJ. ..3....JJQ. .ZfZ....Q.. .ZZY....... ..Y........"),
            glow(Pic().post(7, 0, 4, "t").put(grid(".ttq. tqqqx qoyox qywyx qoyox tqqqx"), 5, 4), 7.5, 8, 8),
        ],
        small_loops=[
            [kelp(16, 16, frame) for frame in range(4)],
            [buoy(frame) for frame in range(4)],
            [Pic().put(wings[pose], 2, 5 + pose // 2) for pose in (0, 1, 2, 1)],
            [Pic().put(FISH, 4 + SWAY[n], 9).put(grid(".K. K.K .K."), 11, 6 - 2 * n) for n in range(4)],
        ],
        medium_loop=[kelp(32, 32, frame) for frame in range(4)],
        large_loop=[street_lamp(frame) for frame in range(4)],
        props=[lobster_pots(), anchor(), reef(), fish_barrel()],
        wide_prop=dinghy(),
        landmarks=[smack(), cottage("Pab", "1mY", 30), cottage("627", "nsg", 48), lighthouse()],
        murals=[ships_wheel(), porthole(), wreck()],
        curios=[Pic(32, 32).stand(pic) for pic in (chest(), octopus(), angler(), lifebelt())],
        curio_loop=[shoal(frame) for frame in range(4)],
        depths=depths.Depths(
            "98xq", ("8xt", "8PQ"), "qt", [depths.fish_bones(), depths.flattened(anchor()), depths.amphora()]
        ),
        panel=Wall(masonry(SEA_WALL, "hsss"), "0" * 16, "nggd"),
        features=[crane(), kelp_forest(), storm_window(), great_lens()],
        sky=seascape.storm(),
        far=seascape.offing(),
        near=seascape.town(22),
    )

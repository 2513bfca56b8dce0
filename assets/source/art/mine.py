"""The second world: lamplit rock, timber and crystals."""

import math
from random import Random

from . import depths, fixtures
from .pixels import Pic, grid, grids, polar
from .scenery import SKY, barrel, cobweb, gear, glow
from .terrain import Ground, cobbles, masonry, rock_face
from .things import FLAMES, TWINKLE
from .world import Wall, World

ROCKS = cobbles([(7, 9), (15, 6), (5, 1), (14, 14)], 1.5)
TEAL, VIOLET = "AJTK", "dVWp"


def dust(x: int, variant: int) -> str:
    drifts = ("0011100001221000", "0122100000011100", "0000112211000110", "0110000122210000")
    return "15" + "4" * (1 + int(drifts[variant][x])) + "32"


def crystals(w: int, h: int, tones: str) -> Pic:
    """A cluster, each shard a foot, a tip and a width as parts of the picture."""
    pic = Pic(w, h)
    shards = ((0.36, 0.14, 0.4, 0.1), (0.62, 0.86, 0.3, 0.1), (0.5, 0.46, 0.04, 0.14))
    for foot, tip, top, width in (*shards, (0.66, 0.7, 0.66, 0.08)):
        x0, x1, y, r = int(w * foot), int(w * tip), int(h * top), round(w * width)
        neck, shoulder = round(x1 + (x0 - x1) * 0.25), y + r + 2
        spine = [(x1, y), (neck, shoulder), (x0, h)]
        shard = Pic(w, h).polygon([*spine, (x0 + r, h), (neck + r, shoulder)], tones[1])
        shard.polygon([*spine, (x0 - r, h), (neck - r, shoulder)], tones[2])
        pic.put(shard.line([(x1, y), (neck - r, shoulder)], tones[3]).outline(tones[0]))
    return pic


def spire(w: int, h: int, tones: str) -> Pic:
    """A stalagmite."""
    pic = Pic(w, h)
    for y in range(h):
        half = max(round(w / 2 * ((y + 1) / h) ** 1.2 - y // 3 % 2 * 0.6), 1)
        pic.rect(w // 2 - half, y, half, 1, tones[1]).rect(w // 2, y, half, 1, tones[0])
    return pic


def lamp(frame: int) -> Pic:
    cage = grid("...gs... ..s..s.. ..4433.. .444332. .3oooo2. .3oooo2. .3oooo2. .3oooo2. .3oooo2. .443322.")
    pic = Pic(48, 48).post(23, 0, 16, "s").put(cage, 20, 16).put(FLAMES[frame], 22, 20)
    return glow(pic, 24, 24, (23, 22.4, 23.6, 22.6)[frame])


def tub() -> Pic:
    pic = Pic(32, 32).put(crystals(18, 14, TEAL), 7, 4).disc(8, 17, 4, "s").disc(23, 17, 4, "s")
    pic.polygon([(3, 17), (28, 17), (25, 27), (6, 27)], "3").rim(2, 0, "2").bar(2, 16, 28, "gs")
    for x in (9, 22):
        pic.post(x, 18, 8, "2").disc(x + 0.5, 28.5, 3.5, "k").disc(x + 0.5, 28.5, 2.5, "s")
        pic.dot(x, 28, "l")
    return pic


def stores() -> Pic:
    pic = Pic(32, 32).put(barrel(), 1, 12).line([(20, 31), (25, 16)], "4", 2)
    return pic.line([(18, 15), (22, 14), (27, 15), (30, 19)], "g", 2)


def shoring() -> Pic:
    """A timber frame, four tiles by three."""
    pic = Pic(64, 48).line([(8, 17), (20, 4)], "2", 3).line([(55, 17), (43, 4)], "2", 3)
    pic.post(4, 0, 48, "33222").post(55, 0, 48, "33222").bar(0, 0, 64, "33222")
    for x in (4, 55):
        pic.bar(x, 7, 5, "sd").bar(x, 38, 5, "sd").rect(x + 2, 20, 1, 8, "1")
    return pic.put(cobweb(), 24, 5)


def headframe() -> Pic:
    pic = Pic(80, 80).disc(40, 18, 17, "s").disc(40, 18, 15, "d").disc(40, 18, 13.5, ".")
    for spoke in range(10):
        pic.line([(40, 18), polar(40, 18, 14, spoke / 10)], "s")
    pic.post(56, 18, 42, "4").put(barrel().crop(0, 8, 16, 12), 49, 58)
    for y, half in ((40, 9), (58, 17)):
        pic.line([(40 - half, y), (48 + half, y + 18)], "2", 2).bar(38 - half, y, 2 * half + 4, "32")
    for foot in (14, 66):
        pic.line([(40, 18), (foot, 80)], "2", 4).line([(39, 18), (foot - 1, 80)], "3", 2)
    return pic.disc(40, 18, 3.5, "g").disc(40, 18, 1.5, "d")


def toadstools(w: int, h: int) -> Pic:
    pic = Pic(w, h)
    for u, v, size in ((0.42, 0.3, 0.34), (0.76, 0.66, 0.2), (0.18, 0.8, 0.14)):
        x, y, r = int(w * u), int(h * v), w * size
        stem = Pic(w, h).line([(x, y), (x + 1, (y + h) // 2), (x, h)], "s", max(int(r / 3), 1))
        cap = Pic(w, h).oval(x, y, r, r * 0.7, "d").oval(x - r * 0.1, y - r * 0.15, r * 0.8, r * 0.5, "V")
        for turns in (-0.17, -0.03, 0.14):
            cap.disc(*polar(x, y, r * 0.5, turns), r / 9, "W")
        pic.put(stem.rim(1, 0, "d")).put(cap.rect(0, y + 2, w, h, ".").rim(0, 1, "n"))
    return pic


def trestle() -> Pic:
    """Close-set props, with nothing across them that could pass for rungs."""
    pic = (
        Pic(48, 16, "y")
        .post(3, 0, 16, "066666110")
        .post(12, 0, 16, "0111100j0" * 2 + "011100")
        .post(36, 0, 16, "066666110")
    )
    return pic.rect(6, 2, 1, 9, "1").rect(40, 9, 1, 10, "1").rect(24, 4, 1, 7, "0")


def old_gallery() -> Pic:
    """A side tunnel, with a lamp a long way down it."""
    pic = Pic(64, 80).arch(4, 22, 56, 58, "0").arch(8, 26, 48, 54, "k")
    for half, foot, colour in ((8, 66, "2"), (14, 72, "6"), (23, 80, "2")):
        top, thick = foot - 2 * half, 1 + half // 8
        pic.line(
            [(32 - half, foot), (34 - half, top), (32, top - half // 3), (30 + half, top), (32 + half, foot)],
            colour,
            thick,
        )
    pic.line([(20, 79), (30, 63)], "d").line([(44, 79), (34, 63)], "d")
    return pic.put(glow(Pic(24, 24).rect(11, 10, 2, 3, "o"), 12, 12, 11), 20, 45)


def gold_vein() -> Pic:
    pic, rng = Pic(64, 80), Random(6)
    for path in (
        [(6, 72), (18, 56), (24, 38), (42, 26), (56, 6)],
        [(24, 38), (14, 22), (16, 10)],
        [(18, 56), (40, 54), (54, 44)],
    ):
        pic.line(
            [(x + rng.randint(-2, 2), y + rng.randint(-2, 2)) for x, y in Pic(64, 80).line(path, "7").ink][::4], "7"
        )
    for x, y in rng.sample([at for at, colour in pic.ink.items() if colour == "7"], 30):
        pic.put(grid(rng.choice(("4", "54 43", "43"))), x + rng.randint(-2, 1), y + rng.randint(-2, 1))
    return pic


def glow_worms() -> Pic:
    pic, rng = Pic(64, 80), Random(7)
    for x in range(4, 62, 4):
        length = int(rng.randint(16, 70) * math.sin(x / 64 * math.pi)) + 3
        for y in range(0, length, 2):
            pic.dot(x, y, "Q" if y % 10 else "J")
        pic.put(grid(".Q. QTQ .Q."), x - 1, length)
    return pic


def boiler() -> Pic:
    pic = Pic(64, 80).post(28, 4, 30, "dssddccn").bar(26, 4, 12, "sdc").line([(46, 52), (57, 52), (57, 80)], "7", 4)
    drum = Pic(64, 80).arch(13, 24, 38, 56, "d").rim(7, 0, "c").rim(-3, 0, "h")
    pic.put(drum.shade(lambda x, y, c: "s" if y in (46, 76) and x % 4 == 0 else c))
    pic.disc(32, 37, 5, "3").disc(32, 37, 3.6, "l").line([(32, 37), (34, 35)], "m").arch(23, 56, 18, 17, "k")
    for x in range(25, 39, 3):
        pic.rect(x, 62, 2, 9, "r").rect(x, 65 + x % 2, 2, 6 - x % 2, "o")
    return pic


def geode() -> Pic:
    pic, rng = Pic(64, 64).disc(32, 32, 27, "2").disc(32, 33, 25, "d").disc(32, 32, 22, "k"), Random(2)
    for shard in range(17):
        turns = shard / 17
        left, foot, right = (polar(32, 32, 22, turns + side) for side in (-0.035, 0, 0.035))
        tip = polar(32, 32, rng.randint(7, 14), turns)
        pic.polygon([left, tip, foot], "V").polygon([foot, tip, right], "d").dot(*tip, "W")
    return pic


def great_web() -> Pic:
    pic = Pic(64, 64)
    for spoke in range(9):
        pic.line([(32, 32), polar(32, 32, 31, spoke / 9)], "s")
    for r in (7, 13, 19, 25):
        pic.line([polar(32, 32, r * (1 - step % 2 * 0.15), step / 18) for step in range(19)], "s")
    return pic


def fossil() -> Pic:
    """Something long and toothy that swam here once."""
    pic = Pic(128, 64)
    spine = [(x, round(28 + 7 * math.sin(x / 15))) for x in range(5, 98, 5)]
    for index, (x, y) in enumerate(spine):
        pic.disc(x, y, 1.4 + index / 14, "3")
        rib = round(15 * math.sin(max(index - 7, 0) / 11 * math.pi))
        if rib > 3:
            pic.line([(x, y - 5), (x + 1, y), (x + 2, y + rib // 2), (x - 1, y + rib)], "3", 2)
    pic.polygon([(98, 22), (108, 19), (124, 26), (124, 29), (98, 32)], "3").disc(106, 25, 2.6, ".")
    pic.line([(100, 33), (108, 38), (121, 38)], "3", 3)
    for x in range(109, 123, 3):
        pic.rect(x, 30, 1, 3, "3").rect(x - 1, 35, 1, 2, "3")
    return pic.rim(0, 1, "2").outline("n")


def powder() -> Pic:
    pic = Pic(32, 32).put(barrel().swapped("34", "mr"), 15, 12).put(barrel().turned(), 0, 16)
    return pic.put(grid(".www. wkwkw .www. .w.w."), 20, 20)


def old_miner() -> Pic:
    return grid("""
        ...4444...........
        ..44554y..........
        .33333333.........
        ..gllll...........
        ..glklk...........
        ...glll...........
        ....g.g...........
        ..2glllg..........
        .22g.g..g....l....
        .22glllg.g..l.l...
        .22g.g...gll...l.3
        .222gllllg......33
    """)


def ore_heap() -> Pic:
    pic = Pic(32, 32)
    for x, y, r in ((16, 22, 5), (10, 26, 5), (22, 26, 5), (5, 30, 4), (16, 29, 5), (26, 30, 4)):
        pic.disc(x, y, r, "n").disc(x - 0.5, y - 0.7, r - 1, "d").put(grid("54 4."), x - 1, y - 2)
    return pic


def mole() -> Pic:
    return grid("""
        ........ooyo........
        .......oooyww.......
        ......33333333......
        .......sgkgkgpp.....
        .......sggggggp.....
        .......ssgggw.......
        .....ppssggggpp.....
        ....33333443333333..
        ..333233333332333233
        22222222222222222222
    """)


def canary(frame: int) -> Pic:
    cage = Pic(32, 32).arch(9, 8, 14, 18, "3").arch(10, 9, 12, 16, ".").post(15, 0, 8, "s")
    bird = grid("..yy. ..y1o yyyy. oooy. ..4..")
    cage.post(13, 9, 16, "2").post(18, 9, 16, "2").bar(11, 21, 10, "3").bar(8, 25, 16, "43")
    return cage.put(bird.mirrored() if frame > 1 else bird, 13, 16 - frame % 2)


def deep() -> Pic:
    pic, rng = Pic(*SKY).rect(0, 0, *SKY, "Q"), Random(3)
    for _ in range(70):
        pic.dot(rng.randrange(pic.w), rng.randrange(pic.h), "J")
    return pic


def caverns() -> Pic:
    """Hollows hung with stalactites. Like the pillars, it repeats both ways."""
    pic, rng = Pic(384, 320, "xy").rect(0, 0, 384, 320, "A"), Random(5)
    hollows = ((70, 50, 92, 46), (270, 100, 104, 52), (110, 190, 100, 54), (310, 260, 96, 48))
    for x, y, rx, ry in hollows:
        for _ in range(9):
            dx, dy = rng.uniform(-0.5, 0.5) * rx, rng.uniform(-0.45, 0.45) * ry
            pic.oval(x + dx, y + dy, rx * 0.6, ry * 0.6, ".")
    edges = [(x, y, dy) for x, y in pic.ink for dy in (-1, 1) if pic.at(x, y + dy) == "."]
    for x, y, dy in rng.sample(edges, 130):
        h = rng.randint(10, 38 if dy > 0 else 24)
        shape = spire(h // 3 + 4, h, "AA")
        pic.put(shape.upturned() if dy > 0 else shape, x - shape.w // 2, y - (5 if dy > 0 else h - 5))
    for x, y, _ in rng.sample([edge for edge in edges if edge[2] < 0], 12):
        pic.put(crystals(12, 12, "AQJJ"), x - 6, y - 8)
    return pic


def pillars() -> Pic:
    pic, rng = Pic(512, 320, "xy"), Random(8)
    for y, left, right in ((70, 70, 330), (230, 330, 582)):
        # A slack cable of lamps: a bridge here would look like a way across.
        cable = [(x, y + round(30 * math.sin((x - left) / (right - left) * math.pi))) for x in range(left, right, 4)]
        pic.line(cable, "P")
        for x, low in cable[16:-8:16]:
            pic.put(glow(Pic(24, 24).post(11, 5, 5, "P").rect(11, 10, 2, 3, "4"), 12, 12, 11), x - 11, low - 5)
    for middle, phase in ((70, 0.28), (330, 0.78)):
        for y in range(0, pic.h, 8):
            half = int(22 + 13 * math.cos(math.tau * (y / pic.h - phase))) + rng.randint(-2, 2)
            left = middle - half + rng.randint(-1, 1)
            pic.rect(left, y, 2 * half, 8, "P").rect(left + rng.randint(3, half), y, 6, 1, "A")
    return pic


def mine() -> World:
    seam = rock_face("n12", 0)
    small = crystals(16, 14, TEAL)
    drop = grid(".H HG")
    return World(
        ground=Ground(ROCKS, "ndsg", "jcdd", "j", "k", dust, 4),
        finds=grids("""
            ..T....... ....oy.... ..ddddd...
            .TJ....T.. .o..3o.... .ddddddd..
            .JA...TJ.. .3........ .dkkdkkd..
            ......JA.. ......yo.. .dddkddd..
            ...J...... ..yo..o3.. ..ddddd...
            .......... ..o3...... ..d.d.d...
        """),
        timber="k345",
        ladder="k345",
        metal="k3oy",
        stone="ksgl",
        post="1223",
        brittle="k3ef",
        machine="ksgl",
        water="~*T",
        frost="PJTKw",
        rope=fixtures.rope(grid("554 543 435 354"), grid(".554. 55443 .433."), "1"),
        wall=Wall(seam, "0012210001122100", "k"),
        wall_marks=[
            rock_face("n12", 1),
            rock_face("n12", 2),
            rock_face("n11", 4),
        ],
        screen=Wall(fixtures.boards("k12"), "0" * 16, "2"),
        pillar=trestle(),
        standing=[
            grid("..ss...... .sgsd..... sssdd..sd. dddddnsddn"),
            Pic().put(spire(8, 13, "ds"), 2, 3).put(spire(6, 7, "ds"), 9, 9),
            crystals(14, 11, VIOLET),
            toadstools(14, 12),
            grid("gggggggggggggggg ssssssssssssssss .332....332....."),
            grid("..sss.. .s...s. ggggggs .gsssd. .gsssd. .gssdd."),
        ],
        hanging=[
            Pic().put(spire(8, 15, "ds").upturned(), 2).put(spire(6, 8, "ds").upturned(), 9),
            spire(8, 9, "ds").upturned(),
            crystals(14, 10, VIOLET).upturned(),
            cobweb(),
        ],
        small_loops=[
            [Pic().stand(small).put(glint, 5, 1) for glint in TWINKLE],
            [glow(Pic().bar(7, 12, 2, "wf55").put(flame, 6, 7), 8, 9, 8) for flame in FLAMES],
            [Pic().put(spire(6, 5, "ds").upturned(), 5).put(drop, 7, y) for y in (4, 5, 8, 13)],
            [Pic().dot(*polar(8, 8, 3, n / 4), "TKTJ"[n]) for n in range(4)],
        ],
        medium_loop=[gear(32, 8, 8, frame, "nds") for frame in range(4)],
        large_loop=[lamp(frame) for frame in range(4)],
        props=[
            tub(),
            stores(),
            Pic(32, 32).stand(crystals(28, 26, TEAL)),
            toadstools(32, 32),
        ],
        wide_prop=shoring(),
        landmarks=[
            headframe(),
            Pic(64, 80).stand(crystals(60, 64, "ndVW")),
            toadstools(64, 80),
            Pic(48, 80).put(spire(26, 72, "nd"), 6, 8).put(spire(20, 40, "nd"), 26, 40),
        ],
        murals=[geode(), great_web(), fossil()],
        curios=[Pic(32, 32).stand(pic) for pic in (powder(), old_miner(), ore_heap(), mole())],
        curio_loop=[canary(frame) for frame in range(4)],
        depths=depths.Depths(
            "kjnc", ("jnU", "jPQ"), "cd", [depths.ammonite(), depths.fish_bones(), crystals(30, 26, "jUVX")]
        ),
        panel=Wall(masonry(ROCKS, "9PPA"), "0012210001122100", "9"),
        features=[old_gallery(), gold_vein(), glow_worms(), boiler()],
        sky=deep(),
        far=caverns(),
        near=pillars(),
    )

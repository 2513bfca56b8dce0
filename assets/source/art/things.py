"""The sprites of a level's objects."""

import math

from .pixels import Pic, grid, grids, inked, polar, sheet

TWINKLE = grids("""
    ..... ..... ..w.. .....
    ..... ..y.. ..y.. ..w..
    ..w.. .ywy. wywyw .w.w.
    ..... ..y.. ..y.. ..w..
    ..... ..... ..w.. .....
""")
FLAMES = grids("""
    .o.. ..o. ..o. ....
    .yo. .oy. .oyo .oo.
    oyyo oyyo oyyo oyyo
    ywwy ywyo oywy ywwy
    oyyo oyyo .yyo oyyo
""")


def coin() -> Pic:
    face, turning, narrow, edge = grids("""
        ...yyyy... ...yyyo... ....yo.... ....wy....
        .yywwyyyo. ..ywwyo3.. ...ywo3... ....wy....
        .ywoyyoyo. ..woyoo3.. ...wyo3... ....yo....
        ywyooooyyo .ywoooyo3. ...woo3... ....yo....
        ywyoyyoyyo .yyoyoyo3. ...yoo3... ....yo....
        yyyoyyoyyo .yyoyoyo3. ...yoo3... ....yo....
        yyyooooyyo .yyoooyo3. ...yoo3... ....yo....
        .yyoyyoyo. ..yoyoo3.. ...yyo3... ....yo....
        .oyyyyyoo. ..yyyoo3.. ...yoo3... ....oo....
        ...oooo... ...ooo3... ....o3.... ....o3....
    """)
    spin = [face, turning, narrow, edge, narrow.mirrored(), turning.mirrored()]
    return sheet([Pic().put(frame, 3, 3).outline("2") for frame in spin])


def key() -> Pic:
    shape = grid("""
        .yyyy.........
        ywwyyo........
        yw..yywwyyyyyy
        yy..yoooooyoyo
        yyyyoo...yo.yo
        .oooo....oo.oo
    """)
    frames = [Pic().put(shape, 1, 5 + bob).outline("1") for bob in (0, -1, 0, 1)]
    return sheet([frame.put(glint, 9, 1) for frame, glint in zip(frames, TWINKLE, strict=True)])


def lever() -> Pic:
    base = grid("...llll... .lllgggss. lgggykggss gsssssssdd")
    frames = []
    for (x, y), knob in (((3, 5), "rpm"), ((8, 3), "oy3"), ((13, 5), "CDB")):
        pic = Pic().line([(8, 12), (x, y)], "4", 2)
        pic.disc(x, y, 2.2, knob[0]).dot(x - 1, y - 1, knob[1]).rect(x - 1, y + 1, 2, 1, knob[2])
        frames.append(pic.put(base, 3, 12).outline())
    return sheet(frames)


def gate() -> Pic:
    """Solid plates with level ends, so that a row of them is a floor and nothing about it looks sharp."""

    def plate(hinged: bool) -> Pic:
        pic = Pic().rect(1, 1, 14, 14, "o").rim(1, 1, "3").rim(0, -1, "y").rect(3, 3, 10, 10, "d")
        pic.rect(4, 4, 9, 9, "s").line([(4, 4), (12, 12)], "g").line([(12, 4), (4, 12)], "g")
        for x, y in ((2, 2), (13, 2), (2, 13), (13, 13)):
            pic.dot(x, y, "w")
        return Pic().rect(0, 0, 16, 16, "k").put(pic.bar(1, 1, 14, "wyo") if hinged else pic)

    lock = inked(grid(".yyyy. ywyyyo yykkyo yykkyo yyykoo .oooo."))
    return sheet([plate(True), plate(False), plate(False).put(lock, 4, 4)])


def spring() -> Pic:
    pad = grid(".rpwwprrrrrrr. rrrrrrrrrrrrrm .mmmmmmmmmmmm.")
    frames = []
    for top, pitch in ((6, 2), (10, 2), (1, 3)):
        pic = Pic()
        for y in range(top + 3, 14, pitch):
            pic.line([(5, y), (10, y + pitch - 1)], "s").put(grid("lwwlllgg"), 4, y + pitch - 1)
        frames.append(pic.bar(2, 14, 12, "43").put(pad, 1, top).outline())
    return sheet(frames)


def sign() -> Pic:
    return grid("""
        .......11.......
        .11111143111111.
        1555555555555541
        1525555555555241
        1553332353335541
        1555555555555541
        1455323335325541
        .145555555555541
        1524555555544241
        1444444444444431
        .11111122111111.
        ......1321......
        ......1431......
        ......1431......
        ......1431......
        ......1431......
    """)


def checkpoint() -> Pic:
    lantern = grid("""
        ...lg...
        .wllllg.
        lggggggs
        .lnnnng.
        .lnsnng.
        .lsnnng.
        .lnnnng.
        .lnnnng.
        lggggggs
    """)

    def lamp_post() -> Pic:
        return Pic(16, 32).post(5, 10, 20, "43").put(grid(".lggs. lggssd ggsssd"), 3, 29)

    furled = lamp_post().put(lantern, 2, 1).put(grid("lg. lg. llg llg lgg lg. g.."), 7, 19)
    frames = [furled.outline()]
    for frame, flame in enumerate(FLAMES):
        pic = lamp_post().put(lantern.swapped("n", "o"), 2, 1).put(flame, 4, 4)
        for x in range(8):
            wave = round(math.sin((x / 7 - frame / 4) * math.tau) * min(x / 3, 1))
            pic.post(7 + x, 13 + wave + x // 3, 7 - 2 * (x // 3), "r")
            pic.dot(7 + x, 16 + wave, "w" if x < 6 else "r")
        frames.append(Pic(16, 32).disc(6, 6, 7, "+").put(pic.outline()))
    return sheet(frames)


def doorway() -> Pic:
    """A stone arch with a ladder rising into daylight."""
    frames = []
    for frame in range(4):
        pic = Pic(32, 32).arch(3, 3, 26, 29, "l").rim(2, 0, "g").rim(-1, -1, "w")
        for turns in (-0.25, -0.16, -0.07, 0.07, 0.16, 0.25):
            pic.line([(16, 16), polar(16, 16, 12.4, turns)], "s")
        pic.bar(3, 21, 26, "s").bar(3, 26, 26, "s").arch(7, 7, 18, 25, "2")
        pic.arch(8, 8, 16, 24, "o").arch(9, 9, 14, 19 + frame % 2, "y")
        pic.arch(11, 10, 10, 11 + (0, 1, 2, 1)[frame], "w")
        pic.post(12, 13, 18, "3").post(19, 13, 18, "3")
        for y in range(15, 30, 4):
            pic.bar(12, y, 8, "3")
        pic.bar(1, 30, 30, "lg").put(grid("yyyyyo ywyyyo ywyyoo .yyoo. .oooo."), 13, 2).outline()
        frames.append(pic.put(TWINKLE[frame], 0, 2).put(TWINKLE[frame - 2], 27, 0))
    return sheet(frames)


def mover() -> Pic:
    solid = Pic(48, 8).bar(1, 1, 46, "wlggsd").post(1, 1, 6, "yooo").post(43, 1, 6, "ooo3")
    for x in range(8, 42, 4):
        solid.line([(x, 3), (x - 2, 5)], "y").line([(x + 1, 3), (x - 1, 5)], "o")
    solid.dot(2, 3, "w").dot(44, 3, "w")
    plank = Pic(48, 8).bar(1, 1, 46, "543")
    for x in (3, 22, 41):
        plank.put(grid("lllg gwgs gggs .gs. .ys."), x, 1)
    return sheet([solid.outline(), plank.outline()])


def spider() -> Pic:
    body = grid("""
        ...ppppW....
        .ppwwpWWWW..
        .pwppWWWWWW.
        WppWWkkkWkkk
        yyWWWwwkWwwk
        WoyWWwwkWwwk
        yoWWWWwwWWww
        VWWWWWWWWWWV
        .VVWWWkkkkV.
        ...VVVw.Vw..
    """)
    glancing = Pic(body.w, body.h).put(body).rect(7, 4, 1, 2, "w").rect(11, 4, 1, 2, "w")
    glancing.rect(6, 4, 1, 2, "k").rect(10, 4, 1, 2, "k")
    poses = ((body, 3), (body, 2), (body, 3), (glancing, 4))
    return sheet([Pic().put(pose, 2, y).outline() for pose, y in poses])


def car() -> Pic:
    cab = grid("""
        ...................HK.....
        ....................HK....
        gl..................GHK...
        .gs.rrr.............GHH...
        .gsrpprr...........yyyyy..
        .rrpprrryyyyyyyyyyyrpprrr.
        rrrrrrrrrrrrrrrrrrrrrrrkwy
        rrrrrrrrrrrwwwrrrrrrrrrkwy
        mrrmrmrmrrwwkwwrrrrrrrrrko
        mmrmrmrmrrrwwwrrrrrrrrrrm.
        .mmmmmmmmmmmmmmmmmmmmmmmll
        ..oyyyyyyyyyyyyyyyyyyyo.gg
        ....ssssddddddddddssss....
    """)
    frames = [Pic(32, 32).put(cab, 3, 14).outline() for _ in range(2)]
    return sheet([frames[0].disc(2, 13, 1.5, "l"), frames[1].disc(2, 10, 2, "K")])


def wheel() -> Pic:
    frames = []
    for frame in range(4):
        pic = Pic(8, 8).disc(4, 4, 4.1, "k").disc(4, 4, 3, "s").rect(3, 3, 2, 2, "y")
        for half in (0, 0.5):
            pic.dot(*polar(4, 4, 2.3, frame / 8 + half + 0.03), "w")
        frames.append(pic)
    return sheet(frames)


def dock() -> Pic:
    pic = Pic(32, 16).bar(1, 13, 30, "lnd")
    for x in range(2, 30, 4):
        pic.rect(x, 14, 2, 1, "y")
    pump = grid(".CD. CDwC BCCB .gs. lggs lkks lggs lggs lggs lggs")
    return pic.put(pump, 1, 3).outline()


def particles() -> Pic:
    dust = [Pic(8, 8).disc(4, 4, r, "w").rim(1, 1, "l") for r in (3.6, 3, 2, 1.2)]
    sparkle = [Pic(8, 8).put(TWINKLE[frame], 1, 1) for frame in (2, 1, 3, 0)]
    chips = ("554 443 .3.", ".54 443 33.", "54 43", "4")
    return sheet(dust, sparkle, [Pic(8, 8).put(grid(chip), 3, 3).outline("1") for chip in chips])


SPRITES = {
    "coin": coin,
    "key": key,
    "lever": lever,
    "gate": gate,
    "spring": spring,
    "sign": sign,
    "checkpoint": checkpoint,
    "exit": doorway,
    "mover": mover,
    "spider": spider,
    "car": car,
    "wheel": wheel,
    "dock": dock,
    "particles": particles,
}

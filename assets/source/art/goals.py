"""The sprites of what the campaign leads to: the golden rungs, the storm tide and the great bell."""

import math

from .pixels import TILE, Pic, grid, paint, polar, sheet
from .things import TWINKLE

# A rung, with a stub of rail at each end.
RUNG = grid("""
    wy........wy
    yyo......yyo
    yyo......yyo
    yywwwwwwyyyo
    yyyyyyyyyyyo
    yyooooooooyo
    yo3......yo3
    yo3......yo3
    o3........o3
""")
TIDE_FRAMES = 8
SWING_FRAMES = 7


def golden_rung() -> Pic:
    frames = []
    for frame, bob in enumerate((0, -1, -1, 0, 1, 1)):
        rung = Pic().put(RUNG, 2, 4 + bob)
        for x, y in list(rung.ink):
            if 0 <= x + y - 6 * frame - 4 < 3:
                rung.dot(x, y, "w")
        pic = Pic().disc(8, 8, 8.4, "+").put(rung.outline("m"))
        x, y = ((5, 0), (5, 0), (5, 0), (6, 11), (6, 11), (6, 11))[frame]
        frames.append(pic.put(TWINKLE[(1, 2, 3)[frame % 3]], x, y))
    return sheet(frames)


def storm_sea(frame: int, crest: bool) -> Pic:
    """Opaque and nearly black, under a breaker with a hooked lip."""
    shift = frame * TILE // TIDE_FRAMES
    pic = Pic(wrap="xy").rect(0, 0, TILE, TILE, "P")
    pic.put(grid("..AAAA... .A....AA. A.kk....A .k..kk..."), shift, 2)
    pic.put(grid("..AQQ.. AA...A. ..kk..A"), 7 - shift, 10)
    if not crest:
        return pic
    breaker = grid("""
        ......wwww......
        ....wwwwwww.w...
        ...wwKKIIwww....
        ..wKKIJJk.ww.w..
        .wKIJJQQk..w....
        wKIJQQQQk......w
        KIJQQAAQQk...wwK
        IJQQAAAAQIKwwKII
        QQAAAKAAAQJIIJQQ
        AAAPPPPAAAQQQQAA
        APPPIPPPPAAAAKAA
    """)
    pic.rect(0, 0, TILE, breaker.h, ".").put(breaker, shift, 0)
    return pic.dot(shift + 13 + frame % 2, frame % 4 // 2, "w")


def tide() -> Pic:
    return sheet(*([storm_sea(frame, crest) for frame in range(TIDE_FRAMES)] for crest in (False, True)))


def bronze(w: int, h: int, pivot: tuple[int, int], size: int, turns: float) -> Pic:
    """A bell `size` tall under its headstock, swung about `pivot`, with the clapper lagging."""
    sin, cos = math.sin(turns * math.tau), math.cos(turns * math.tau)

    def metal(x: int, y: int) -> str:
        dx, dy = x + 0.5 - pivot[0], y + 0.5 - pivot[1]
        across, down = dx * cos + dy * sin, dy * cos - dx * sin
        t = (down - 3) / size
        if not 0 <= t < 1:
            return "."
        half = size * (0.33 * min(t * 4.5, 1) ** 0.5 + 0.24 * t**3.2)
        if abs(across) > half:
            return "."
        ridge = any(abs(t - at) * size < 0.55 for at in (0.27, 0.74, 0.86))
        return ("3oo33322" if ridge else "oywyyoo3" if t > 0.86 else "oywyoo33")[int((across / half + 1) * 3.99)]

    def along(across: float, down: float) -> tuple[int, int]:
        return round(pivot[0] + across * cos - down * sin), round(pivot[1] + across * sin + down * cos)

    clapper = Pic(w, h).disc(*along(turns * size * 4, size + 4), size / 9, "s").rim(-1, -1, "l").outline()
    stock = Pic(w, h).line([along(-size / 3.4, 0), along(size / 3.4, 0)], "r", 5).rim(0, 1, "m").rim(0, -1, "p")
    return clapper.put(paint(w, h, metal).outline("1")).put(stock.outline("1")).disc(*pivot, 1.5, "l")


def bell_frame() -> Pic:
    """An oak gallows on stone feet, under a copper roof."""
    pic = Pic(64, 96)
    for x, inward in ((2, 1), (58, -1)):
        pic.line([(x + 2, 24), (x + 2 + 10 * inward, 12)], "2", 3).post(x, 10, 80, "3322")
        pic.bar(x, 52, 4, "gd").put(grid("llllgg gggggs gsggss gggggs ssssss sssddd"), x - 1, 90)
    pic.bar(1, 10, 62, "43332")
    roof = Pic(64, 96).polygon([(31, 1), (32, 1), (62, 9), (1, 9)], "J").rim(0, -1, "I").rim(0, 1, "Q")
    return pic.put(roof.shade(lambda x, _y, c: "Q" if c == "J" and x % 6 == 2 else c)).outline()


def great_bell() -> Pic:
    frames = []
    for swing in (0.0, *(math.sin((n + 0.5) / SWING_FRAMES * math.tau) for n in range(SWING_FRAMES))):
        pull = round(5 * swing)
        rope = Pic(64, 96).post(31, 30, 58 + pull, "54").put(grid(".55. 5..4 5..4 .44."), 30, 86 + pull)
        for y in range(16):
            rope.post(30, 66 + pull + y, 1, "wwwl" if y // 3 % 2 else "prrm")
        pic = bell_frame().put(rope.outline("1")).put(bronze(64, 96, (32, 16), 30, swing * 0.055))
        for side in (-1, 1):
            if side * swing < -0.7:
                pic.line([polar(32, 16, 42, 0.5 - side * step / 100) for step in range(3, 10)], "w")
        frames.append(pic)
    return sheet(frames)


SPRITES = {"goldenRung": golden_rung, "tide": tide, "greatBell": great_bell}

"""Shapes that more than one world's decoration and backdrops use."""

import math
from random import Random

from .pixels import Pic, grid, paint, polar

SKY = (640, 360)
# The lowest rows of a horizon are plain, to spare for tall windows.
HORIZON = (512, 350)
SWAY = (0, 1, 0, -1)


def gradient(bands: list[tuple[int, str]]) -> Pic:
    """A sky of bands, each starting at a row and feathered into the one above."""

    def colour(x: int, y: int) -> str:
        feather = 0 if (x + y) % 2 else 4 if y % 2 or (x + y) % 4 else 10
        return next(c for top, c in reversed(bands) if y + feather >= top)

    return paint(*SKY, colour)


def ridge(base: int, waves: list[tuple[int, float, float]]) -> list[int]:
    """The skyline of a horizon: a sum of waves, each a count, a height and a phase."""
    w = HORIZON[0]
    return [round(base + sum(h * math.sin(math.tau * (n * x / w + phase)) for n, h, phase in waves)) for x in range(w)]


def fill_below(pic: Pic, skyline: list[int], colour: str) -> Pic:
    for x, y in enumerate(skyline):
        pic.rect(x, y, 1, pic.h - y, colour)
    return pic


def cloud(w: int, tones: str, rng: Random) -> Pic:
    """Heaped, with a flat base."""
    shadow, light = tuple(tones)
    pic = Pic(w, w // 2)
    for step in (3, 4, 2, 5, 1, 6, 0, 7):
        r = w * (0.06 + 0.11 * math.sin((step + 0.3) / 7.6 * math.pi)) * rng.uniform(0.7, 1.1)
        x, y = w * (0.09 + 0.117 * step), pic.h - r * rng.uniform(0.5, 1.2)
        pic.disc(x, y, r, shadow).disc(x - r * 0.1, y - r * 0.22, r * 0.86, light)
    return pic.bar(0, pic.h - 2, w, "..").rim(0, 2, shadow)


def leaves(pic: Pic, clumps: list[tuple[int, int, int]], tones: str, rng: Random) -> Pic:
    """Scalloped clumps, back to front, lit from the upper left."""
    for cx, cy, radius in clumps:
        for tone, size in zip(tones, (1, 0.86, 0.6, 0.26), strict=False):
            r = radius * size
            x, y = cx - (radius - r) * 0.45, cy - (radius - r) * 0.8
            pic.disc(x, y, max(r - 1.5, 1), tone)
            count, start = int(r * 1.3) + 1, rng.random()
            for leaf in range(count):
                pic.disc(*polar(x, y, r - 1.6, start + leaf / count), rng.uniform(1.3, 2.4), tone)
    return pic


def gear(size: int, teeth: int, spokes: int, frame: int, tones: str) -> Pic:
    """Four frames turn it by one tooth; the spokes' count keeps them in step."""
    shadow, body, light = tuple(tones)
    middle = size / 2

    def metal(x: int, y: int) -> str:
        dx, dy = x + 0.5 - middle, y + 0.5 - middle
        r, turns = math.hypot(dx, dy), math.atan2(dy, dx) / math.tau - frame / 4 / teeth
        tooth = turns * teeth % 1 < 0.5 and r < middle - 0.5
        spoke = abs(turns * spokes % 1 - 0.25) * math.tau * r / spokes < 1.2
        solid = r < size * 0.2 or r > middle - 4 - size / 10 or spoke
        return body if solid and (tooth or r < middle - 4) else "."

    pic = paint(size, size, metal).rim(1, 1, shadow).rim(0, -1, light)
    return pic.disc(middle, middle, size / 10, shadow).disc(middle, middle, size / 20, light)


def barrel() -> Pic:
    pic = Pic(16, 20).oval(8, 10, 7.5, 17, "3").rim(2, 0, "2").post(5, 0, 20, "2").post(3, 2, 16, "4")
    pic.post(9, 0, 20, "2").shade(lambda _x, y, c: "s" if y in (3, 15) else "d" if y in (4, 16) else c)
    return pic.rim(0, -1, "4")


def glow(pic: Pic, x: float, y: float, r: float) -> Pic:
    return Pic(pic.w, pic.h).disc(x, y, r, "-").disc(x, y, r * 0.62, "+").put(pic)


def poplars(tones: str, trunk: str) -> Pic:
    pic, rng = Pic(64, 80), Random(2)
    for x, top in ((42, 24), (22, 3)):
        pic.post(x - 1, 66, 14, trunk)
        rows = range(top + 3, 68, 5)
        girth = [3 + round(8 * math.sin(((y - top) / (76 - top)) ** 1.4 * math.pi)) for y in rows]
        leaves(pic, [(x + rng.randint(-1, 1), y, r) for y, r in zip(rows, girth, strict=True)][::-1], tones, rng)
    return pic


def opening(view: Pic, frame: str) -> Pic:
    """An arched hole in a wall, with a 48x64 view through it. `frame` is its shadow, body and light."""
    pic = Pic(64, 80).arch(4, 4, 56, 72, frame[1]).rim(1, 1, frame[0]).rim(-1, -1, frame[2])
    for step in range(-4, 5):
        pic.line([(32, 32), polar(32, 32, 27.4, step / 16)], frame[0])
    for y in range(42, 72, 10):
        pic.bar(4, y, 56, frame[0])
    pic.arch(9, 9, 46, 64, frame[0])
    return pic.put(Pic(64, 80).arch(11, 11, 42, 61, "w").shade(lambda x, y, _c: view.at(x - 8, y - 8)))


def cobweb() -> Pic:
    return grid("""
        ssssssssssssssss
        .s..s...s...s.s.
        ..s.s...s..s.s..
        ...sss..s.sss...
        ....s.ssss.s....
        .....s..s.s.....
        ......ssss......
        ........s.......
        ........s.......
    """)

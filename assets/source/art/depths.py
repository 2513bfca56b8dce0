"""The inside of thick ground: its falloff into dark, and the strata, boulders and relics that lie there."""

import math
from dataclasses import dataclass
from random import Random

from .pixels import TILE, Pic, paint, polar

SEAM_TILES = 8


@dataclass(frozen=True)
class Depths:
    # The dark, the step between it and the ground's core, then a stone and its lit side.
    tones: str
    # Two kinds of stratum, each an edge, a body and a fleck.
    seams: tuple[str, str]
    # The body and the edge of what reaches down from the surface.
    roots: str
    # Three, of up to 48x32, that are laid on the dark.
    relics: list[Pic]


def dark(depths: Depths, w: int = TILE, h: int = TILE) -> Pic:
    return Pic(w, h).rect(0, 0, w, h, depths.tones[0])


def falloff(depths: Depths, core: str, corners: int, variant: int) -> Pic:
    """The bits of `corners` say which are dark, clockwise from the top left."""
    a, b, c, d = (corners >> bit & 1 for bit in range(4))

    def colour(x: int, y: int) -> str:
        u, v = (x + 0.5) / TILE, (y + 0.5) / TILE
        level = (a * (1 - u) + b * u) * (1 - v) + (d * (1 - u) + c * u) * v
        # The wobble dies away at the sides, where the next tile must meet it.
        wobble = math.sin(u * math.pi) * math.sin(v * math.pi) * math.sin((u + v + variant / 2) * math.tau)
        level += 0.16 * wobble * (0 < corners < 15) + (0.06 if (x // 2 + y) % 2 else -0.06)
        return depths.tones[0] if level > 0.74 else depths.tones[1] if level > 0.26 else core

    return paint(TILE, TILE, colour)


def boulder(pic: Pic, x: float, y: float, r: float, tones: str, rng: Random) -> Pic:
    """`tones` is its shadow, body and light."""
    corners = [polar(0, 0, r * rng.uniform(0.85, 1.1), (n + rng.random() / 2) / 8) for n in range(8)]
    stone = Pic(pic.w, pic.h).polygon([(int(x + dx), int(y + dy * 0.72)) for dx, dy in corners], tones[1])
    if r > 7:
        stone.line([(int(x + 1), int(y - r / 3)), (int(x - 1), int(y)), (int(x + 2), int(y + r / 3))], tones[0])
    return pic.put(stone.rim(1, 1 + int(r / 4), tones[0]).rim(-1, -1, tones[2]))


def gravel(ground: str, tones: str, seed: int) -> Pic:
    pic, rng = Pic().rect(0, 0, TILE, TILE, ground), Random(seed)
    for y in rng.sample((2, 6, 10, 14), 2):
        pic.rect(rng.randint(0, 8), y, rng.randint(3, 8), 1, tones[0])
    if seed % 3 == 0:
        return boulder(pic, rng.randint(6, 9), rng.randint(5, 10), rng.uniform(3.5, 5), tones, rng)
    for _ in range(seed % 3):
        pic.bar(rng.randint(1, 12), rng.randint(1, 13), rng.randint(2, 3), tones[1] + tones[0])
    return pic


def roots(core: str, tones: str, seed: int) -> Pic:
    pic, rng = Pic().rect(0, 0, TILE, TILE, core), Random(seed)
    x, bend = rng.randint(5, 10), rng.choice((-2, 2))
    pic.line([(x, 0), (x, 2), (x + bend, 6)], tones[0], 2).line([(x + bend, 6), (x, 10), (x + 1, 15 - seed)], tones[0])
    pic.line([(x, 2), (x - 2 * bend, 5), (x - 2 * bend - 1, 9)], tones[0])
    return pic.line([(x - 1, 0), (x - 1, 2), (x + bend - 1, 5)], tones[1])


def seam(depths: Depths, tones: str) -> Pic:
    """A stratum that thins out at both ends. Its middle tiles join in any order."""
    pic, rng = dark(depths, SEAM_TILES * TILE), Random(tones)
    waves = [(rng.uniform(-2.5, 2.5), rng.uniform(-1.5, 2)) for _ in range(SEAM_TILES)]
    for x in range(pic.w):
        hump, (rise, swell) = math.sin(x % TILE / TILE * math.pi) ** 2, waves[x // TILE]
        half = (3.5 + swell * hump) * min(x / 14, (pic.w - 1 - x) / 14, 1)
        top, bottom = round(8 + rise * hump - half), round(8 + rise * hump + half)
        pic.rect(x, top, 1, bottom - top, tones[0]).rect(x, top + 1, 1, bottom - top - 3, tones[1])
    for x in range(TILE + 1, pic.w - TILE, 4):
        if rng.random() < 0.6:
            pic.rect(x, rng.randint(6, 9), rng.randint(1, 3), 1, rng.choice(tones[0] + tones[2] * 2))
    return pic


def buried_things(depths: Depths) -> list[Pic]:
    """Boulders 2, 3 and 2 tiles wide, then the relics."""
    rng, tones = Random(3), depths.tones[1:]
    heaps = ((32, [(16, 16, 13)]), (48, [(20, 15, 16), (38, 23, 7), (6, 26, 4)]), (32, [(20, 11, 9), (10, 22, 8)]))
    pics = []
    for w, stones in heaps:
        pics.append(dark(depths, w, 32))
        for x, y, r in stones:
            boulder(pics[-1], x, y, r, tones, rng)
    for relic in depths.relics:
        pics.append(dark(depths, 48, 32).put(relic.swapped("abc", tones), (48 - relic.w) // 2, (32 - relic.h) // 2))
    return pics


# Relics are drawn in `abc`, which stand for a stone's shadow, body and light.


def ammonite() -> Pic:
    pic = Pic(32, 28)
    for step in range(46):
        r = 1.2 * 1.046**step
        pic.disc(*polar(15, 15, r, step / 20), 0.9 + r * 0.4, "a").disc(
            *polar(15, 15, r, step / 20), r * 0.4, "cb"[step % 2]
        )
    return pic


def fish_bones() -> Pic:
    pic = Pic(46, 22).line([(6, 11), (34, 11)], "c").polygon([(33, 5), (44, 11), (33, 17)], "c").disc(37, 10, 1.5, "a")
    for x in range(11, 32, 4):
        pic.line([(x - 3, 11 - x // 4), (x, 11), (x - 3, 11 + x // 4)], "c")
    return pic.polygon([(0, 5), (7, 11), (0, 17), (2, 11)], "c").rim(0, 1, "b")


def amphora() -> Pic:
    pic = Pic(40, 22).disc(28, 5, 4, "b").disc(28, 5, 2, ".").disc(28, 17, 4, "b").disc(28, 17, 2, ".")
    pic.oval(17, 11, 13, 9, "b").rect(1, 9, 34, 4, "b").rect(34, 7, 3, 8, "b").rim(0, 2, "a").rim(0, -1, "c")
    return pic.line([(20, 3), (22, 6), (20, 9), (22, 12), (20, 15), (22, 18)], "c").line(
        [(10, 4), (13, 9), (11, 12)], "a"
    )


def lost_ladder() -> Pic:
    """In pieces, and far from upright."""
    pic = (
        Pic(46, 28)
        .line([(2, 17), (38, 3)], "b", 2)
        .line([(6, 26), (24, 19)], "b", 2)
        .line([(30, 19), (43, 12)], "b", 2)
    )
    for step in range(4):
        x, y = 7 + 8 * step, 15 - 3 * step
        pic.line([(x, y), (x + 3, y + (8, 8, 4, 10)[step])], "b", 2)
    return pic.rim(0, -1, "c")


def flattened(pic: Pic) -> Pic:
    """Any picture as a relic."""
    return pic.crop(0, 0, pic.w, pic.h).shade(lambda _x, _y, _c: "b").rim(1, 1, "a").rim(0, -1, "c")

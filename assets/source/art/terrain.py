"""Ground tiles: stones that catch the light at an edge and fade to a dark core."""

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

from .pixels import SIDES, TILE, Pic, Point, paint

# Clockwise from the top, as in Tiled's terrain sets.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

Joins = tuple[int, ...]
Shape = Callable[[int, int], bool]
# The middle of the stone that a pixel is in, and its tone: mortar, shadow, body or light.
Stonework = Callable[[int, int, int], tuple[Point, int]]

# A corner counts only between two joined sides, which leaves 47 tiles.
BLOB: list[Joins] = [
    joins
    for joins in product((0, 1), repeat=8)
    if all(joins[i - 1] and joins[(i + 1) % 8] for i in (1, 3, 5, 7) if joins[i])
]
EDGES: list[Joins] = [joins for joins in BLOB if not any(joins[1::2])]


@dataclass(frozen=True)
class Ground:
    stonework: Stonework
    # Four tones each, for stones at the edge and for those behind them.
    lit: str
    dim: str
    core: str
    outline: str
    # The colours of the top, downward, for each column of a tile.
    cap: Callable[[int, int], str]
    rounding: int


def cobbles(seeds: list[Point], squash: float) -> Stonework:
    """Stones around `seeds`. Variants move the first, which must be clear of the edges."""

    def stone(x: int, y: int, variant: int) -> Point | None:
        dx, dy = ((0, 0), (2, -1), (-2, 1), (1, 2))[variant % 4]
        moved = [(seeds[0][0] + dx, seeds[0][1] + dy), *seeds[1:]]
        copies = [(sx + TILE * round((x - sx) / TILE), sy + TILE * round((y - sy) / TILE)) for sx, sy in moved]
        (near, middle), (second, _), *_ = sorted((math.hypot(x - sx, (y - sy) * squash), (sx, sy)) for sx, sy in copies)
        return middle if second - near > 0.9 and near < 5.6 else None

    def stonework(x: int, y: int, variant: int) -> tuple[Point, int]:
        middle = stone(x, y, variant)
        if middle is None:
            return (x, y), 0
        if stone(x, y + 1, variant) != middle:
            return middle, 1
        return middle, 3 if stone(x, y - 1, variant) != middle and x <= middle[0] + 1 else 2

    return stonework


def bricks(w: int, h: int) -> Stonework:
    def stonework(x: int, y: int, variant: int) -> tuple[Point, int]:
        col, row = (x + y // h % 2 * w // 2) % w, y % h
        middle = (x - col + w // 2, y - row + h // 2)
        if col == w - 1 or row == h - 1:
            return middle, 0
        worn = middle[0] % TILE and (middle[0] // 4 + middle[1] // h * 3 + variant * 2) % 5 == 0
        return middle, 1 if worn else 3 if row == 0 and col < w - 3 else 2

    return stonework


def coursed(heights: tuple[int, ...], joints: tuple[tuple[int, ...], ...]) -> Stonework:
    """Worn blocks in courses that fill a tile. Each course has a height, and the columns of its joints."""
    tops = [sum(heights[:course]) for course in range(len(heights))]

    def stonework(x: int, y: int, variant: int) -> tuple[Point, int]:
        course = bisect(tops, y % TILE) - 1
        row, h = y % TILE - tops[course], heights[course]
        left, right = (min((side * (x - joint)) % TILE for joint in joints[course]) for side in (1, -1))
        middle = (x + (right - left) // 2, y - row + h // 2)
        if left == 0 or row == h - 1 or (min(left, right) == 1 and row in (0, h - 2)):
            return middle, 0
        worn = variant and course == variant % len(heights) and 3 < middle[0] < 13
        return middle, 1 if worn or row == h - 2 else 3 if row == 0 and left < 5 else 2

    return stonework


def blob_shape(joins: Joins, rounding: int) -> Shape:
    cells = {(0, 0)} | {cell for cell, joined in zip(AROUND, joins, strict=True) if joined}

    def solid(x: int, y: int) -> bool:
        col, row = x // TILE, y // TILE
        if (col, row) != (0, 0):
            return (col, row) in cells
        dx, dy = (1 if x >= TILE // 2 else -1), (1 if y >= TILE // 2 else -1)
        if (dx, 0) in cells or (0, dy) in cells:
            return True
        # Top corners stay nearly square, so that a ledge ends where it seems to.
        cut = rounding if dy > 0 else min(rounding, 2)
        return min(x, TILE - 1 - x) + min(y, TILE - 1 - y) >= cut

    return solid


def slope_shape(left: int, right: int) -> Shape:
    """The ground below a line through these depths at the tile's two sides."""
    return lambda x, y: y + 0.5 >= left + (right - left) * (x + 0.5) / TILE


def ground_tile(ground: Ground, solid: Shape, variant: int = 0) -> Pic:
    reach = range(-TILE, 2 * TILE)
    shore = [
        (x, y) for x, y in product(reach, reach) if not solid(x, y) and any(solid(x + dx, y + dy) for dx, dy in SIDES)
    ]

    def depth(point: Point) -> float:
        return min((math.dist(point, air) for air in shore), default=math.inf)

    def capping(x: int, y: int) -> str:
        cap = ground.cap(x % TILE, variant)
        return next((c for up, c in enumerate(cap) if not solid(x, y - up - 1)), "")

    def present(x: int, y: int) -> bool:
        """Mortar is worn away at a bare edge, which makes it bumpy."""
        worn = ground.stonework(x, y, variant)[1] == 0 and depth((x, y)) <= 1
        return solid(x, y) and not (ground.rounding > 1 and worn and not capping(x, y))

    def colour(x: int, y: int) -> str:
        if not present(x, y):
            return "."
        cap = capping(x, y)
        if not all(present(x + dx, y + dy) for dx, dy in SIDES):
            return ground.cap(0, 0)[0] if cap else ground.outline
        middle, tone = ground.stonework(x, y, variant)
        deep = depth(middle)
        # The cap hides the first stones, so the light reaches further under it.
        lit = deep < 7.5 or not solid(middle[0], middle[1] - 11)
        return cap or (ground.lit if lit else ground.dim if deep < 15.5 else ground.core * 4)[tone]

    return paint(TILE, TILE, colour)


def whole_stones(stonework: Stonework, tones: str, variant: int) -> Pic:
    """Only the stones that no side of the tile cuts."""
    work = {(x, y): stonework(x, y, variant) for x, y in product(range(-1, TILE + 1), repeat=2)}
    cut = {middle for at, (middle, tone) in work.items() if tone and {-1, TILE} & set(at)}

    def colour(x: int, y: int) -> str:
        middle, tone = work[x, y]
        return tones[tone] if tone and middle not in cut else "."

    return paint(TILE, TILE, colour)


def buried(ground: Ground, variant: int) -> Pic:
    """The core, with a few stones showing."""
    rng = Random(variant)
    pic = Pic().rect(0, 0, TILE, TILE, ground.core)
    if variant > 1:
        return pic.put(whole_stones(ground.stonework, ground.dim, variant), 0, variant % 2 * 5 - 3)
    for x, y in rng.sample([(1, 2), (8, 4), (3, 10), (10, 11)], 1 + variant):
        w = rng.randint(2, 5)
        pic.rect(x, y, w, 2 + (w > 3), ground.dim[2])
        if ground.rounding > 1 and w > 3:
            pic.dot(x, y, ground.core).dot(x + w - 1, y + 2, ground.core)
    return pic


def patch(texture: Pic, joins: Joins, bites: str, edge: str) -> Pic:
    """A piece of a back wall. `bites` is how deep each pixel along an open side is cut, and `edge` runs inward."""
    top, right, bottom, left = joins[::2]

    def inside(x: int, y: int) -> bool:
        across, down = int(bites[y % TILE]), int(bites[x % TILE])
        gaps = [
            math.inf if top else y - down,
            math.inf if right else TILE - 1 - x - across,
            math.inf if bottom else TILE - 1 - y - down,
            math.inf if left else x - across,
        ]
        first, second = sorted(gaps)[:2]
        return first >= 0 and first + second >= int(max(bites))

    def colour(x: int, y: int) -> str:
        if not inside(x, y):
            return "."
        frame = (c for deep, c in enumerate(edge, 1) if not all(inside(x + i * deep, y + j * deep) for i, j in SIDES))
        return next(frame, texture.at(x, y))

    return paint(TILE, TILE, colour)


def rock_face(tones: str, seed: int) -> Pic:
    """A quiet wall in crack, body and ledge colours. Seed 0 is nearly plain."""
    crack, body, ledge = tuple(tones)
    pic, rng = Pic().rect(0, 0, TILE, TILE, body), Random(seed)
    if seed == 0:
        return pic.bar(3, 11, 3, crack).dot(12, 4, crack)
    for y in (rng.randint(1, 3), rng.randint(9, 10))[: 1 + seed % 2]:
        x, w = rng.randint(1, 5), rng.randint(6, 9)
        pic.line([(x, y + 1), (x, y + 3), (x + 2, y + 5), (x + w - 1, y + 5), (x + w, y + 4)], crack)
        pic.bar(x + 1, y + 4, w - 1, crack).bar(x + 2, y, w - 4, ledge).dot(x + 1, y + 1, ledge)
    return pic


def masonry(stonework: Stonework, tones: str, variant: int = 0) -> Pic:
    return paint(TILE, TILE, lambda x, y: tones[stonework(x, y, variant)[1]])

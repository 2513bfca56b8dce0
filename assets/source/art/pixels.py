"""A small picture of named colours, and the ways to draw on it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from .palette import CLEAR, RGBA

TILE = 16
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))

Point = tuple[int, int]


class Pic:
    """Drawing methods change the picture and return it; the others make a new one."""

    def __init__(self, w: int = TILE, h: int = TILE, wrap: str = "") -> None:
        """`wrap` names the axes ("x", "xy") on which drawing comes round again."""
        self.w, self.h, self.wrap = w, h, wrap
        self.ink: dict[Point, str] = {}

    def _place(self, x: int, y: int) -> Point:
        return (
            x % self.w if "x" in self.wrap else x,
            y % self.h if "y" in self.wrap else y,
        )

    def at(self, x: int, y: int) -> str:
        return self.ink.get(self._place(x, y), CLEAR)

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.h) for x in range(self.w))

    def dot(self, x: int, y: int, colour: str) -> Pic:
        x, y = self._place(x, y)
        if colour == CLEAR:
            self.ink.pop((x, y), None)
        elif 0 <= x < self.w and 0 <= y < self.h:
            self.ink[x, y] = colour
        return self

    def rect(self, x: int, y: int, w: int, h: int, colour: str) -> Pic:
        for row in range(y, y + h):
            for col in range(x, x + w):
                self.dot(col, row, colour)
        return self

    def bar(self, x: int, y: int, length: int, colours: str) -> Pic:
        """A level bar with one colour a row."""
        for row, colour in enumerate(colours):
            self.rect(x, y + row, length, 1, colour)
        return self

    def post(self, x: int, y: int, length: int, colours: str) -> Pic:
        """An upright bar with one colour a column."""
        for col, colour in enumerate(colours):
            self.rect(x + col, y, 1, length, colour)
        return self

    def oval(self, cx: float, cy: float, rx: float, ry: float, colour: str) -> Pic:
        for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                if math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) <= 1:
                    self.dot(x, y, colour)
        return self

    def disc(self, cx: float, cy: float, r: float, colour: str) -> Pic:
        return self.oval(cx, cy, r, r, colour)

    def arch(self, x: int, y: int, w: int, h: int, colour: str) -> Pic:
        self.disc(x + w / 2, y + w / 2, w / 2, colour)
        return self.rect(x, y + w // 2, w, h - w // 2, colour)

    def line(self, path: Sequence[Point], colour: str, width: int = 1) -> Pic:
        back = width // 2
        for (x0, y0), (x1, y1) in pairwise(path):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x = math.floor(x0 + (x1 - x0) * step / steps + 0.5)
                y = math.floor(y0 + (y1 - y0) * step / steps + 0.5)
                self.rect(x - back, y - back, width, width, colour)
        return self

    def polygon(self, corners: Sequence[Point], colour: str) -> Pic:
        left, top = min(x for x, _ in corners), min(y for _, y in corners)
        moved = [(x - left, y - top) for x, y in corners]
        w, h = max(x for x, _ in moved) + 1, max(y for _, y in moved) + 1
        mask = Image.new("L", (w, h))
        ImageDraw.Draw(mask).polygon(moved, fill=1)
        for index, inside in enumerate(mask.tobytes()):
            if inside:
                self.dot(left + index % w, top + index // w, colour)
        return self

    def put(self, other: Pic, x: int = 0, y: int = 0) -> Pic:
        for (col, row), colour in other.ink.items():
            self.dot(x + col, y + row, colour)
        return self

    def stand(self, other: Pic) -> Pic:
        """Puts `other` on the bottom centre."""
        return self.put(other, (self.w - other.w) // 2, self.h - other.h)

    def shade(self, rule: Callable[[int, int, str], str]) -> Pic:
        """Recolours every drawn pixel at once."""
        for (x, y), colour in [(p, rule(*p, c)) for p, c in self.ink.items()]:
            self.dot(x, y, colour)
        return self

    def rim(self, dx: int, dy: int, colour: str) -> Pic:
        """Colours the edge that faces (dx, dy)."""
        return self.shade(lambda x, y, c: colour if self.at(x + dx, y + dy) == CLEAR else c)

    def outline(self, colour: str = "k") -> Pic:
        for x, y in list(self.ink):
            for dx, dy in SIDES:
                if self.at(x + dx, y + dy) == CLEAR:
                    self.dot(x + dx, y + dy, colour)
        return self

    def swapped(self, old: str, new: str) -> Pic:
        table = str.maketrans(old, new)
        return self.crop(0, 0, self.w, self.h).shade(lambda _x, _y, c: c.translate(table))

    def crop(self, x: int, y: int, w: int = TILE, h: int = TILE) -> Pic:
        return Pic(w, h).put(self, -x, -y)

    def mirrored(self) -> Pic:
        return paint(self.w, self.h, lambda x, y: self.at(self.w - 1 - x, y))

    def upturned(self) -> Pic:
        return paint(self.w, self.h, lambda x, y: self.at(x, self.h - 1 - y))

    def turned(self) -> Pic:
        """A quarter turn clockwise."""
        return paint(self.h, self.w, lambda x, y: self.at(y, self.h - 1 - x))

    def leaning(self, by: float) -> Pic:
        """Slides the top row `by` pixels to the right, and the lower rows less."""
        return paint(self.w, self.h, lambda x, y: self.at(x - round(by * (1 - y / self.h)), y))

    def save(self, path: Path) -> None:
        names = [name for name in RGBA if name == CLEAR or name in self.ink.values()]
        index = {name: number for number, name in enumerate(names)}
        data = bytes(index[self.at(*point)] for point in self.points())
        image = Image.frombytes("P", (self.w, self.h), data)
        image.putpalette(b"".join(RGBA[name] for name in names), "RGBA")
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)


def paint(w: int, h: int, colour_at: Callable[[int, int], str]) -> Pic:
    pic = Pic(w, h)
    for x, y in pic.points():
        pic.dot(x, y, colour_at(x, y))
    return pic


def grid(text: str) -> Pic:
    """A drawing spelt in colour names, with white space between its rows."""
    rows = text.split()
    w = max(map(len, rows))
    return paint(w, len(rows), lambda x, y: rows[y].ljust(w, CLEAR)[x])


def grids(text: str) -> list[Pic]:
    """Several drawings side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]


def inked(pic: Pic, colour: str = "k") -> Pic:
    """The picture with a margin of one pixel, and an outline in it."""
    return pic.crop(-1, -1, pic.w + 2, pic.h + 2).outline(colour)


def sheet(*rows: Sequence[Pic]) -> Pic:
    """Frames of one size, a row of the sheet for each argument."""
    w, h = rows[0][0].w, rows[0][0].h
    pic = Pic(w * max(map(len, rows)), h * len(rows))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            pic.put(frame, x * w, y * h)
    return pic


def polar(cx: float, cy: float, r: float, turns: float) -> Point:
    """The pixel at distance `r` from a centre, clockwise from straight up."""
    angle = turns * math.tau
    return math.floor(cx + r * math.sin(angle)), math.floor(cy - r * math.cos(angle))

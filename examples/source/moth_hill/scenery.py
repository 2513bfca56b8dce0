"""The sky, the hills, the lamp that is each level's exit, and the icon."""

import math
from collections.abc import Callable
from random import Random

from PIL import Image

from .canvas import AMBER, BARK, BLUSH, CREAM, MINT, PLUM, SOIL, STONE, blank, glowing, inked

WIDTH, HEIGHT = 768, 512


def sky() -> Image.Image:
    (picture, pen), chance = blank(WIDTH, HEIGHT), Random(1)
    for band in range(16):
        shade = (20 + 4 * band, 20 + 2 * band, 62 + 4 * band)
        pen.rectangle((0, 24 * band, WIDTH, HEIGHT), shade)
        pen.point([(x + y % 2, 24 * band - y) for x in range(0, WIDTH, 2) for y in range(1, 5)], shade)
    for star in range(130):
        x, y, reach = chance.randrange(3, WIDTH - 3), chance.randrange(260), int(star % 9 == 0)
        colour = chance.choice(("#8d8fd0", "#5d5fa8", "#d8dcff"))
        pen.line((x - reach, y, x + reach, y), colour)
        pen.line((x, y - reach, x, y + reach), colour)
    for radius, colour in ((50, "#2c2a66"), (40, "#3d3b80"), (30, "#e6e4ff")):
        pen.circle((540, 84), radius, colour)
    for x, y, radius in ((530, 76, 7), (551, 94, 5), (532, 99, 3), (552, 70, 3)):
        pen.circle((x, y), radius, "#c3c2ee")
    return picture


def hills(colour: str, level: int, tree: int) -> Image.Image:
    """A ridge with firs on it, which joins its own other end."""
    (picture, pen), chance = blank(WIDTH, HEIGHT), Random(level)

    def ridge(x: int) -> int:
        turn = x * math.tau / WIDTH
        return round(level + 26 * math.sin(2 * turn + level) + 11 * math.sin(5 * turn))

    for x in range(WIDTH):
        pen.line((x, ridge(x), x, HEIGHT), colour)
    for x in chance.sample(range(40, WIDTH - 40), 20):
        height = chance.randint(tree // 2, tree)
        for tier in range(4):
            top, reach = ridge(x) - height + tier * height // 5, height * (tier + 2) // 16
            pen.polygon(((x, top), (x - reach, top + height // 2), (x + reach, top + height // 2)), colour)
    return picture


def lamp() -> Image.Image:
    picture, pen = blank(64, 96)
    pen.rectangle((30, 44, 33, 95), BARK)
    pen.rectangle((26, 90, 37, 95), STONE)
    pen.polygon(((22, 24), (41, 24), (38, 43), (25, 43)), AMBER)
    pen.ellipse((27, 27, 36, 40), CREAM)
    pen.polygon(((19, 23), (31, 13), (32, 13), (44, 23)), PLUM)
    pen.rectangle((24, 43, 39, 45), PLUM)
    return glowing(inked(picture), 32, 33, 31)


def icon() -> Image.Image:
    picture, pen = blank()
    pen.ellipse((2, 7, 15, 19), CREAM)
    pen.ellipse((6, 17, 15, 27), BLUSH)
    pen.circle((8, 13), 2, PLUM)
    pen.line((15, 9, 12, 3, 10, 3), MINT)
    pen.ellipse((13, 8, 18, 25), AMBER)
    pen.point((14, 11), SOIL)
    picture.alpha_composite(picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    return inked(picture)


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "sky": sky,
    "far": lambda: hills("#3a2f73", 230, 40),
    "near": lambda: hills("#1c1a4a", 300, 84),
    "lamp": lamp,
    "icon": icon,
}

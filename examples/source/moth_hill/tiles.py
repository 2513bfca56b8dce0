"""The 32-pixel tileset. Its first 16 tiles are ground, numbered by which sides are open."""

import math
from random import Random

from PIL import Image

from .canvas import (
    AMBER,
    BARK,
    BLUSH,
    CLOD,
    CREAM,
    INK,
    LEAF,
    MINT,
    MOSS,
    PLUM,
    ROSE,
    SOIL,
    STONE,
    blank,
    glowing,
    inked,
)

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
SHELF, VINE, BRAMBLE, FIREFLY, DEEP, PLANTS = 16, 20, 21, 22, 26, 28
COLUMNS, COUNT = 8, 32


def ground(sides: int, seed: int = 0) -> Image.Image:
    (picture, pen), chance = blank(), Random(sides + 16 * seed)
    left, right = (0 if sides & LEFT else -12), (31 if sides & RIGHT else 43)
    top, bottom = (0 if sides & UP else -12), (31 if sides & DOWN else 43)
    pen.rounded_rectangle((left, top, right, bottom), 6, CLOD, INK)
    pen.rounded_rectangle((left + 4, top + 4, right - 4, bottom - 4), 5, SOIL)
    for x, y in ((6, 13), (19, 22), (18, 7))[: 1 + (sides + seed) % 3]:
        x, y, width = x + chance.randint(-2, 2), y + chance.randint(-2, 2), chance.randint(3, 7)
        pen.ellipse((x, y, x + width, y + 3), CLOD)
        pen.line((x + 1, y, x + width - 2, y), STONE)
    if sides & UP:
        for x in range(max(left + 1, 0), min(right, 32)):
            start = max(1, 4 - min(x - left, right - x))
            drip = 8 + round(2 * math.sin(x * math.tau / 16) + 1.5 * math.sin(x * math.tau * 3 / 32))
            for colour, depth in ((INK, drip + 1), (MOSS, drip), (LEAF, drip - 4), (MINT, start)):
                pen.line((x, start, x, max(start, depth)), colour)
    return picture


def shelf(has_left: bool, has_right: bool) -> Image.Image:
    """A bracket fungus, which can be jumped up through."""
    picture, pen = blank(96)
    left, right = (0 if has_left else 33), (95 if has_right else 62)
    pen.rounded_rectangle((left + 3, 4, right - 3, 11), 4, BARK)
    for x in range(34, 62, 4):
        if left + 5 < x < right - 5:
            pen.line((x, 8, x, 11), SOIL)
    pen.rounded_rectangle((left, 1, right, 7), 3, AMBER)
    pen.line((left + 3, 1, right - 3, 1), CREAM)
    for x, y in ((39, 3), (53, 4)):
        pen.ellipse((x, y, x + 3, y + 1), CREAM)
    return inked(picture).crop((32, 0, 64, 32))


def vine() -> Image.Image:
    picture, pen = blank(32, 96)
    for y in range(4, 96, 8):
        pen.line((7, y, 24, y), LEAF, 2)
        pen.line((9, y, 22, y), MINT)
    for y in range(96):
        sway = round(1.3 * math.sin(y * math.tau / 32))
        for x in (6 + sway, 23 - sway):
            pen.line((x, y, x + 2, y), MOSS)
            pen.point((x, y), LEAF)
    for x, y in ((1, 41), (26, 55)):
        pen.ellipse((x, y, x + 4, y + 3), LEAF)
    return inked(picture).crop((0, 32, 32, 64))


def bramble() -> Image.Image:
    picture, pen = blank()
    for x, tip in ((4, 15), (12, 10), (20, 13), (27, 11)):
        pen.polygon(((x - 4, 31), (x, tip), (x + 3, 31)), PLUM)
        pen.polygon(((x - 2, 25), (x, tip), (x + 1, 25)), ROSE)
        pen.line((x, tip, x, tip + 3), BLUSH)
    return inked(picture)


def firefly(frame: int) -> Image.Image:
    picture, pen = blank()
    y, beat = 16 + (0, -1, 0, 1)[frame], 2 * (frame % 2)
    for x in (9, 17):
        pen.ellipse((x, y - 7 + beat, x + 6, y - 3 + beat), MINT)
    pen.circle((16, y + 1), 4, AMBER)
    pen.circle((16, y + 1), 2, CREAM)
    pen.circle((16, y - 4), 2, BARK)
    return glowing(inked(picture), 16, y, (13, 14, 13, 12)[frame])


def plant(kind: int) -> Image.Image:
    """Scenery is dim and has no dark edge, so that it is not taken for anything else."""
    (picture, pen), chance = blank(), Random(kind)
    for _ in range(9):
        x = chance.randint(3, 28)
        pen.line((x, 31, x + chance.randint(-3, 3), 31 - chance.randint(3, 10)), MOSS)
    for x, height in ((), ((10, 13), (20, 8)), ((16, 21),), ((22, 11),))[kind]:
        pen.line((x, 31, x, 31 - height), STONE, 2)
        pen.pieslice((x - 5, 27 - height, x + 6, 37 - height), 180, 360, "#6f7fd6")
        pen.point(((x - 2, 30 - height), (x + 2, 29 - height)), "#c9d4ff")
    return picture


def sheet() -> Image.Image:
    every = [ground(sides) for sides in range(16)]
    every += [shelf(bool(joins & 1), bool(joins & 2)) for joins in range(4)]
    every += [vine(), bramble(), *map(firefly, range(4)), ground(0, 1), ground(0, 2), *map(plant, range(4))]
    picture, _ = blank(32 * COLUMNS, 32 * COUNT // COLUMNS)
    for number, tile in enumerate(every):
        picture.paste(tile, (32 * (number % COLUMNS), 32 * (number // COLUMNS)))
    return picture


def tileset() -> str:
    roles = dict.fromkeys([*range(16), DEEP, DEEP + 1], "collides")
    roles |= dict.fromkeys(range(SHELF, VINE), "oneWay") | {VINE: "canClimb", BRAMBLE: "hazard"}
    flag = '<properties><property name="{}" type="bool" value="true"/></properties>'
    rows = {tile: f' <tile id="{tile}">{flag.format(role)}</tile>\n' for tile, role in roles.items()}
    frames = "".join(f'<frame tileid="{FIREFLY + frame}" duration="140"/>' for frame in range(4))
    rows[FIREFLY] = f' <tile id="{FIREFLY}" type="coin"><animation>{frames}</animation></tile>\n'
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="night" tilewidth="32" tileheight="32" tilecount="{COUNT}" columns="{COLUMNS}">\n'
        f' <image source="night.png" width="{32 * COLUMNS}" height="{32 * COUNT // COLUMNS}"/>\n'
        f"{''.join(row for _, row in sorted(rows.items()))}</tileset>\n"
    )

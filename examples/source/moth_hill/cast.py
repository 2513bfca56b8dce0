"""The moth and the stag beetle, built from parts that each frame poses."""

from dataclasses import dataclass
from math import cos, pi, radians, sin

from PIL import Image, ImageChops, ImageDraw

from . import aseprite
from .canvas import AMBER, BARK, BLUSH, CREAM, INK, LEAF, MINT, PLUM, ROSE, STONE, blank, inked

FUR_SHADE, HONEY, WHITE = "#e8c79a", "#d9822f", "#ffffff"
SIDE, MIDDLE, GROUND = 72, 36, 66

Point = tuple[float, float]


def shaded(picture: Image.Image, shade: str, depth: int = 2) -> Image.Image:
    """Darker along its lower left, away from the moon."""
    shape = picture.getchannel("A")
    picture.paste(shade, mask=ImageChops.subtract(shape, ImageChops.offset(shape, 1, -depth)))
    return picture


def stacked(*pictures: Image.Image) -> Image.Image:
    whole = Image.new("RGBA", pictures[0].size)
    for picture in pictures:
        whole.alpha_composite(picture)
    return whole


def oval(pen: ImageDraw.ImageDraw, x: float, y: float, across: int, down: int, colour: str) -> None:
    pen.ellipse((round(x) - across, round(y) - down, round(x) + across, round(y) + down), colour)


def wing(root: Point, degrees: float, length: float, colours: tuple[str, str], way: int = -1) -> Image.Image:
    """A teardrop with an eyespot, turned so far from straight up."""
    along = (way * sin(radians(degrees)), -cos(radians(degrees)))

    def at(out: float, aside: float = 0) -> Point:
        return (
            round(root[0] + length * (along[0] * out - along[1] * aside)),
            round(root[1] + length * (along[1] * out + along[0] * aside)),
        )

    picture, pen = blank(SIDE, SIDE)
    for size, colour in ((1.0, colours[1]), (0.84, colours[0])):
        turns = [step * pi / 12 for step in range(24)]
        pen.polygon([at(size * (1 - cos(t)) / 2, size * 0.37 * sin(t) * sin(t / 2)) for t in turns], colour)
    pen.line([at(0.1), at(0.45)], colours[1])
    for radius, colour in ((3, PLUM), (1, AMBER)) if length > 20 else ((1, CREAM),):
        oval(pen, *at(0.64), radius, radius, colour)
    return inked(picture)


def feeler(root: Point, way: float, droop: float) -> Image.Image:
    picture, pen = blank(SIDE, SIDE)
    spine = [
        (round(root[0] + (way * 6 - droop) * (t / 9) ** 2), round(root[1] - t + abs(droop) * t / 24)) for t in range(10)
    ]
    for (x, y), reach in zip(spine[4::2], (2, 3, 2), strict=True):
        pen.line([(x - reach, y - 1), (x, y), (x + reach, y - 1)], LEAF)
    pen.line(spine, MINT)
    return inked(picture)


@dataclass
class Moth:
    """Offsets are pixels, forward and up. Wings are degrees back from straight up."""

    sink: float = 0
    lean: float = 0
    wings: float = 100
    feet: tuple[Point, Point] = ((-3, 0), (3, 0))
    hand: Point = (2, -5)
    droop: float = 0
    eyes: str = "open"
    from_behind: bool = False

    def layers(self) -> list[Image.Image]:
        x, y = MIDDLE + self.lean / 2, GROUND - 19 + self.sink
        head = (round(MIDDLE + self.lean), round(y - 11 + 8 * (self.sink > 6)))
        body = stacked(self.legs(y), self.belly(x, y), self.ruff(x, y))
        if self.from_behind:
            return [body, stacked(self.arms(x, y), self.head(*head), self.spread(x, y))]
        root = (x - 4, y - 1)
        wings = stacked(
            wing((root[0] + 2, root[1]), self.wings - 48, 22, (BLUSH, ROSE)),
            wing(root, self.wings + 28, 17, (ROSE, PLUM)),
            wing(root, self.wings - 18, 25, (CREAM, BLUSH)),
        )
        return [wings, stacked(body, self.head(*head), self.arms(x, y))]

    def spread(self, x: float, y: float) -> Image.Image:
        pairs = ((self.wings + 28, 15, (ROSE, PLUM)), (self.wings - 14, 21, (CREAM, BLUSH)))
        return stacked(*(wing((x + way, y), *pair, way) for pair in pairs for way in (-1, 1)))

    def legs(self, y: float) -> Image.Image:
        picture, pen = blank(SIDE, SIDE)
        for hip, (forward, up), colour in zip((-2, 2), self.feet, (HONEY, AMBER), strict=True):
            foot = (round(MIDDLE + forward), round(GROUND - 2 - up))
            pen.line([(MIDDLE + hip, min(y + 9, foot[1])), foot], colour, 2)
            pen.rectangle((foot[0] - 1, foot[1] - 1, foot[0] + (1 if self.from_behind else 3), foot[1]), colour)
        return inked(picture)

    def belly(self, x: float, y: float) -> Image.Image:
        picture, pen = blank(SIDE, SIDE)
        oval(pen, x - 1 + self.from_behind, y + 5, 6, 7, AMBER)
        shape = picture.getchannel("A")
        for band in (5, 9):
            pen.line([(x - 8, y + band - 1), (x, y + band), (x + 8, y + band - 1)], BARK)
        picture.putalpha(shape)
        return inked(shaded(picture, HONEY))

    def ruff(self, x: float, y: float) -> Image.Image:
        picture, pen = blank(SIDE, SIDE)
        for aside, down in ((-6, -2), (6, -2), (-3, 0), (3, 0), (0, -2)):
            oval(pen, x + aside, y + down, 3, 3, WHITE)
        return inked(shaded(picture, BLUSH, 1))

    def arms(self, x: float, y: float) -> Image.Image:
        picture, pen = blank(SIDE, SIDE)
        forward, up = self.hand
        hands = [(-11, 10 + up), (11, 10 - up)] if self.from_behind else [(forward, up)]
        for aside, high in hands:
            pen.line([(x, y + 3), (round(x + aside), round(y + 1 - high))], CREAM, 2)
            oval(pen, x + aside, y + 1 - high, 1, 1, CREAM)
        return inked(picture)

    def head(self, x: int, y: int) -> Image.Image:
        picture, pen = blank(SIDE, SIDE)
        oval(pen, x, y, 9, 7, CREAM)
        shaded(picture, FUR_SHADE)
        for eye in () if self.from_behind else (x - 1, x + 6):
            if self.eyes == "open":
                pen.rounded_rectangle((eye - 2, y - 2, eye + 1, y + 3), 1, INK)
                pen.line([(eye - 1, y + 2), (eye, y + 2)], STONE)
                pen.line([(eye, y - 1), (eye, y)], WHITE)
            elif self.eyes == "crossed":
                pen.line([(eye - 2, y - 1), (eye + 1, y + 2)], INK)
                pen.line([(eye - 2, y + 2), (eye + 1, y - 1)], INK)
            else:
                bend = y + (0 if self.eyes == "glad" else 2)
                pen.line([(eye - 2, y + 1), (eye - 1, bend), (eye, bend), (eye + 1, y + 1)], INK)
        if not self.from_behind:
            pen.line([(x - 6, y + 3), (x - 4, y + 3)], BLUSH, 2)
        feelers = (feeler((x + 4 * way, y - 6), way, self.droop) for way in (-1, 1))
        return stacked(*feelers, inked(picture))


def cycle(frames: int) -> list[float]:
    return [2 * pi * frame / frames for frame in range(frames)]


def stride(turn: float, reach: float, lean: float, wings: float) -> Moth:
    near, far = ((reach * cos(t), max(0, -sin(t)) * reach * 0.6) for t in (turn, turn + pi))
    sink = round(cos(2 * turn))
    return Moth(sink, lean, wings + 7 * sink, (far, near), (1 - reach * 0.7 * cos(turn), -5), lean + sink)


def moth() -> bytes:
    tucked, dangling = ((-5, 2), (3, 4)), ((-3, 1), (2, 0))
    breaths = [Moth(round(0.5 - cos(t) / 2), wings=100 + 6 * sin(t), droop=sin(t)) for t in cycle(6)]
    poses = {
        "idle": (160, [*breaths, *breaths[:5], Moth(wings=95, eyes="shut")]),
        "walk": (70, [stride(t, 5, 1, 104) for t in cycle(8)]),
        "run": (50, [stride(t, 8, 4, 92) for t in cycle(8)]),
        "crouch": (400, [Moth(7, 9, wings, droop=9) for wings in (96, 100)]),
        "crawl": (90, [Moth(7, 10, 98 + 3 * sin(t), ((3 * cos(t), 0), (-3 * cos(t), 0)), droop=9) for t in cycle(6)]),
        "jump": (70, [Moth(-1, 1, wings, tucked, (7, 0), 3) for wings in (70, 115, 135)]),
        "fall": (80, [Moth(0, 0, 62 + 14 * sin(t), dangling, (8, 1), -1) for t in cycle(4)]),
        "air jump": (50, [Moth(-1, 2, wings, tucked, (8, 2), 4, "glad") for wings in (35, 60, 105, 145, 135)]),
        "climb": (
            80,
            [
                Moth(0, sin(t), 125, ((-4, 3 - 3 * sin(t)), (4, 3 + 3 * sin(t))), (0, 4 * sin(t)), from_behind=True)
                for t in cycle(6)
            ],
        ),
        "die": (110, [Moth(sink, -3, 50 + 9 * sink, dangling, (8, 2), sink, "crossed") for sink in (0, 3, 6)]),
        "win": (90, [Moth(round(sin(t)), 0, 70 + 30 * sin(t), hand=(11, 5), eyes="glad") for t in cycle(4)]),
    }
    tags = {name: (duration, [pose.layers() for pose in run]) for name, (duration, run) in poses.items()}
    return aseprite.encode(["behind", "in front"], tags)


def beetle_frame(turn: float) -> list[Image.Image]:
    y, bite = 19 + round(0.6 * cos(2 * turn)), round(1 + sin(turn))
    legs, pen = blank(48, 32)
    for number, hip in enumerate((13, 20, 27)):
        for step, colour in ((turn + (number + 1) * pi, STONE), (turn + number * pi, LEAF)):
            foot = (round(hip + 2 * (number - 1) + 3 * cos(step)), 30 - round(2 * max(0, -sin(step))))
            pen.line([(hip, y + 3), ((hip + foot[0]) // 2 - 2, y + 7), foot, (foot[0] + 1, foot[1])], colour)
    head, pen = blank(48, 32)
    pen.line([(35, y - 2), (39, y - 6 - bite), (43, y - 6 - bite), (45, y - 3 - bite)], CREAM, 2)
    pen.line([(35, y + 3), (40, y + 3 + bite), (44, y + 1 + bite)], AMBER, 2)
    oval(pen, 32, y, 5, 5, PLUM)
    pen.polygon([(32, y - 2), (36, y), (35, y + 1), (32, y + 1)], AMBER)
    pen.point((34, y), INK)
    shell, pen = blank(48, 32)
    pen.pieslice((7, y - 11, 30, y + 17), 180, 360, ROSE)
    pen.rectangle((7, y + 3, 30, y + 4), ROSE)
    shaded(shell, PLUM)
    pen.arc((11, y - 9, 28, y + 12), 250, 315, BLUSH, 2)
    for spot, high in ((13, 2), (19, 4), (24, 0)):
        oval(pen, spot, y - high, 1, 1, PLUM)
    return [inked(legs), stacked(inked(head), inked(shell))]


def beetle() -> bytes:
    return aseprite.encode(["legs", "body"], {"walk": (80, [beetle_frame(turn) for turn in cycle(6)])})


SPRITES = {"hero": moth, "spider": beetle}

"""The harbour's backdrops: under the storm at dusk, and on the morning after."""

import math
from random import Random

from .pixels import Pic, grid
from .scenery import HORIZON, SKY, cloud, gradient

SEA_LEVEL = 156


def bank(pic: Pic, base: int, swell: int, tones: str, rng: Random) -> Pic:
    """A ceiling of cloud, whose billows are lit from below."""
    body, lit = tuple(tones)
    billows = [
        (x + rng.randint(-5, 5), base + swell * math.sin(x * math.tau / 320 + base) + rng.randint(-4, 4))
        for x in range(0, pic.w, 20)
    ]
    for x, y in billows:
        r = rng.randint(15, 27)
        pic.oval(x, y, r, r * 0.45, lit).oval(x - 2, y - 2.5, r, r * 0.45, body).rect(x - 16, 0, 32, int(y) - 2, body)
    return pic


def streaks(pic: Pic, rows: range, tones: str, rng: Random) -> Pic:
    for y in rows:
        x, w = rng.randrange(pic.w), rng.randint(24, 64)
        pic.oval(x, y + 1, w, 2, tones[1]).oval(x - 4, y, w, 2, tones[0]).oval(x + w / 4, y - 2, w / 2, 2.5, tones[0])
    return pic


def storm() -> Pic:
    pic, rng = (
        Pic(*SKY, "x").put(gradient([(0, "V"), (108, "X"), (132, "Y"), (156, "Z"), (196, "Y"), (236, "X")])),
        Random(5),
    )
    pic.disc(236, 158, 27, "Z").disc(236, 158, 21, "o").disc(236, 158, 18, "y")
    streaks(pic, range(126, 166, 4), "XZ", rng)
    streaks(pic, range(176, 250, 3), "XZ", Random(1))
    streaks(pic, range(204, 256, 4), "VY", Random(2))
    for left, w in ((420, 70), (70, 44)):
        for x in range(left, left + w, 3):
            pic.line([(x + 14, 100), (x, 150 + rng.randint(0, 50))], "X")
    for base, swell, tones in ((104, 7, "VY"), (84, 9, "UX"), (62, 7, "cV"), (36, 6, "nU")):
        bank(pic, base, swell, tones, rng)
    return pic


def sunrise() -> Pic:
    pic = Pic(*SKY, "x").put(gradient([(0, "R"), (66, "G"), (104, "H"), (132, "N"), (156, "f")]))
    rng = Random(6)
    pic.disc(168, 168, 31, "f").disc(168, 168, 24, "y").disc(168, 168, 20, "w")
    for x, y, w in ((50, 2, 76), (250, 62, 56), (316, 28, 60), (440, 62, 110), (560, 20, 70)):
        pic.put(cloud(w, "pN", rng), x, y)
    return streaks(pic, range(132, 166, 7), "pw", rng)


def swell(pic: Pic, top: int, count: int, tones: str, rng: Random) -> Pic:
    """Ripples that lengthen as they come nearer."""
    for _ in range(count):
        near = rng.random() ** 1.8
        x, y, w = rng.randrange(pic.w), top + 1 + int(near * (pic.h - top)), rng.randint(3, 8) + int(near * 22)
        pic.rect(x, y, w, 1, tones[min(int(near * 9), len(tones) - 1)])
    return pic


def far_light(pic: Pic, x: int, foot: int) -> Pic:
    pic.polygon([(x - 3, foot - 34), (x + 3, foot - 34), (x + 5, foot), (x - 5, foot)], "U")
    pic.rect(x - 4, foot - 15, 9, 5, "V").rect(x - 3, foot - 27, 7, 5, "V").bar(x - 5, foot - 35, 11, "UU")
    return pic.rect(x - 2, foot - 40, 5, 5, "y").polygon([(x, foot - 45), (x - 4, foot - 41), (x + 4, foot - 41)], "U")


def offing() -> Pic:
    """The open sea, two headlands and the lighthouse."""
    pic, rng = Pic(*HORIZON, "x"), Random(3)
    pic.rect(0, SEA_LEVEL, pic.w, pic.h, "V").bar(0, SEA_LEVEL, pic.w, "YXXXXX")
    swell(pic, SEA_LEVEL, 900, "ZYX", rng)
    for left, w, h in ((300, 130, 26), (470, 110, 15), (440, 12, 9)):
        for x in range(w):
            rise = min(math.sin(x / w * math.pi) * 1.7, 1 - x / w / 4) * h + 2 * math.sin(x / 5)
            pic.rect(left + x, SEA_LEVEL + 4 - int(rise), 1, int(rise), "U")
            pic.rect(left + x, SEA_LEVEL + 5 + x // 9 % 2 * 2, 1, 1, "U")
    for x in (120, 214):
        pic.put(grid("...U... ..UU... ..UUU.. .UUUUU. ...U... UUUUUUU .UUUUU."), x, SEA_LEVEL - 4)
    return far_light(pic, 336, SEA_LEVEL - 16)


def drowned_house(w: int, h: int, rng: Random) -> Pic:
    pic, eaves = Pic(w + 4, h), w // 2 + 2
    pic.rect(w - 7, 3, 4, eaves, "c").rect(2, eaves, w, h, "c")
    pic.polygon([(0, eaves), (w // 2 + 2, 1), (w + 3, eaves)], "c").line([(0, eaves), (w // 2 + 2, 1)], "X")
    for y in range(eaves + 2, h - 3, 10):
        for x in range(6, w - 3, 8):
            pic.rect(x, y, 3, 5, "4" if rng.random() < 0.3 else "n")
    return pic


def moored(h: int) -> Pic:
    pic = Pic(44, h).polygon([(0, h - 9), (43, h - 7), (38, h), (6, h)], "c").post(19, 0, h, "cc")
    pic.line([(1, h - 9), (19, 4), (42, h - 8)], "c").bar(12, 12, 16, "c").rect(26, h - 14, 9, 7, "c")
    return pic.put(grid("YY. YYY"), 21, 0).rect(29, h - 12, 2, 2, "4")


def town(flood: int) -> Pic:
    """Houses and masts, with the sea `flood` pixels up their walls."""
    pic, rng, street = Pic(*HORIZON, "x"), Random(11), 226
    level = street - flood
    for x, w, h in ((4, 28, 62), (34, 22, 50), (58, 14, 84), (74, 32, 56), (262, 26, 52), (290, 34, 68), (326, 22, 48)):
        pic.put(drowned_house(w, h, rng), x, street - 6 - h)
    pic.bar(-6, street - 6, 124, "X" + "c" * 5).bar(252, street - 6, 108, "X" + "c" * 5)
    for x, h in ((150, 50), (410, 58), (452, 40)):
        pic.put(moored(h), x, level - h + 1)
    for x in (126, 134, 226, 235, 372, 381):
        pic.rect(x, street - 30 + x % 7, 3, 30, "c")
    pic.rect(0, level, pic.w, pic.h, "U")
    for x in range(pic.w):
        for down in range(44):
            above = pic.at(x + round(1.6 * math.sin(down * 1.3)), level - 1 - down)
            if above != "." and (down % 3 < 2 if down < 20 else down % 3 == 0):
                pic.dot(x, level + down, "3" if above == "4" else "c")
        pic.dot(x, level, "X" if x // 7 % 3 else "V")
    return swell(pic, level + 2, 260, "V", rng)


def morning() -> dict[str, Pic]:
    """The same coast, for the ending."""
    return {
        "sky": sunrise(),
        "far": offing().swapped("VXYZUy", "GHKwMw"),
        "near": town(0).swapped("UVXYcn43", "RGNrsdyG"),
    }

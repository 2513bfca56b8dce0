"""What the ending shows besides the harbour's tiles: the lighthouse, with the great bell swinging in its tower."""

import math

from .goals import SWING_FRAMES, bronze
from .harbour import SEA_WALL
from .pixels import Pic, sheet


def tower() -> Pic:
    """Lit from the left by the sunrise."""
    w, h, middle = 96, 208, 48

    def banded(x: int, y: int, _colour: str) -> str:
        across = (x + 0.5 - middle) / (26 + (y - 100) / 11)
        curve = y - round(4 * math.sqrt(max(1 - across**2, 0)))
        tone = (across > -0.75) + (across > 0.25) + (across > 0.7) + (SEA_WALL(x, curve, 0)[1] == 0 and across > -0.3)
        return ("ZrmmV", "wflgs")[(curve - 96) // 24 % 2][tone]

    shaft = Pic(w, h).polygon([(22, 100), (73, 100), (83, h), (12, h)], "w").shade(banded)
    shaft.arch(39, 180, 18, 28, "g").arch(41, 182, 14, 26, "2").post(47, 183, 25, "1").dot(51, 196, "y")
    shaft.arch(44, 128, 8, 13, "g").arch(45, 129, 6, 11, "E")
    loft = Pic(w, h).rect(15, 42, 66, 54, "f").rect(68, 42, 13, 54, "l").post(15, 42, 54, "ww").post(78, 42, 54, "ggg")
    loft.arch(21, 45, 54, 51, "g").arch(23, 47, 50, 49, "U").arch(30, 56, 36, 40, "c").bar(28, 52, 40, "3221")
    loft.bar(10, 96, 76, "wllg").bar(14, 100, 68, "gss").bar(18, 103, 60, "sd").bar(12, 38, 72, "wllgs")
    loft.rect(35, 27, 26, 11, "o").rect(37, 28, 22, 9, "y").oval(48, 32, 5, 5, "w")
    for x in (34, 42, 53, 61):
        loft.post(x, 27, 11, "s")
    dome = Pic(w, h).oval(middle, 28, 17, 9, "J").rim(8, 0, "Q").rim(-2, -1, "I").rect(0, 28, w, h, ".")
    return shaft.put(loft).put(dome).disc(48, 19, 2, "y").outline("n")


def swinging_bell() -> Pic:
    swings = (math.sin(frame / SWING_FRAMES * math.tau) for frame in range(SWING_FRAMES))
    return sheet([bronze(64, 48, (32, 6), 28, 0.05 * swing) for swing in swings])

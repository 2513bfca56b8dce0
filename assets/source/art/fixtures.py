"""Tiles with one design in every world. A `ramp` is outline, shadow, body and light."""

from .pixels import TILE, Pic, grid, paint
from .terrain import Joins

RAMP = "1345"
# The rows of a ladder three tiles high.
RUNGS = (1, 6, 11, 17, 22, 27, 33, 38, 43)


def tinted(pieces: list[Pic], ramp: str) -> list[Pic]:
    return [piece.swapped(RAMP, ramp) for piece in pieces]


def cut(pic: Pic) -> list[Pic]:
    """The tiles of a larger picture, row by row."""
    return [pic.crop(x, y) for y in range(0, pic.h, TILE) for x in range(0, pic.w, TILE)]


def platform(ramp: str) -> list[Pic]:
    """Left end, middle, right end, and one on its own."""

    def planks(w: int) -> Pic:
        pic = Pic(w, TILE).bar(1, 1, w - 2, "5443")
        for x in range(0, w, TILE):
            pic.rect(x + 5, 3, 4, 1, "3").dot(x + 2, 2, "3").dot(x + 13, 2, "3")
            pic.post(x, 1, 4, "3" if x else "")
        return pic.bar(3, 5, 3, "13").bar(w - 6, 5, 3, "13").outline("1")

    return tinted(cut(planks(3 * TILE)) + [planks(TILE)], ramp)


def ladder(ramp: str) -> list[Pic]:
    pic = Pic(TILE, 3 * TILE)
    for y in RUNGS:
        pic.bar(3, y, 10, "53").dot(4, y, "4")
    pic.post(2, 1, 47, "54").post(12, 1, 47, "43")
    for y in range(7, 47, TILE):
        pic.dot(3, y, "3").dot(12, y, "5")
    pic.bar(1, 1, 3, "54").bar(12, 1, 3, "54").bar(1, 46, 3, "43").bar(12, 46, 3, "43")
    return tinted(cut(pic.outline("1")), ramp)


def rope(link: Pic, knot: Pic, outline: str) -> list[Pic]:
    """Top, middle and bottom of anything that hangs."""
    pic = Pic(TILE, 3 * TILE)
    for y in range(0, pic.h, link.h):
        pic.put(link, (TILE - link.w) // 2, y)
    left = (TILE - knot.w) // 2
    pic.rect(0, 43, TILE, 5, ".").put(knot, left, 1).put(knot, left, 47 - knot.h)
    return cut(pic.outline(outline))


def rail(ramp: str) -> list[Pic]:
    """A bar with a row of rings to hold."""
    pic = Pic(3 * TILE, TILE).bar(1, 1, 46, "53")
    for x in range(1, 48, 8):
        pic.put(grid("..43.. ..43.. .5544. 5....4 5....3 4....3 .4333."), x, 2)
    return tinted(cut(pic.bar(1, 0, 2, "5443").bar(45, 0, 2, "5443").outline("1")), ramp)


def net(joins: Joins) -> Pic:
    def cord(x: int, y: int) -> str:
        down, up = (x - y) % 8 == 0, (x + y) % 8 == 0
        return "4" if down and up else "3" if down or up else "."

    pic = paint(TILE, TILE, cord)
    hem = paint(TILE, 4, lambda x, y: "1" if y in (0, 3) else "5443"[(x + y) % 4])
    places = ((hem, 0, 0), (hem.turned(), 12, 0), (hem, 0, 12), (hem.turned(), 0, 0))
    for side in (1, 3, 0, 2):
        if not joins[2 * side]:
            pic.put(*places[side])
    return pic


def spikes(height: int) -> Pic:
    """Two teeth, the same in every world so that they always read as danger."""
    tip = grid("...w... ...w... ...wl.. ..wwl.. ..wwlg.")
    pic = Pic()
    for x in (0, 8):
        pic.post(x + 2, TILE - height + tip.h, height, "wwlg").put(tip, x, TILE - height)
        pic.put(grid("wwwllg wwllgg lllggg"), x + 1, TILE - 3)
    return pic.outline()


def block(height: int, ramp: str) -> Pic:
    """Dressed stone, for steps."""
    face = Pic().rect(1, TILE + 1 - height, 14, height - 2, "4").rim(1, 1, "3").rim(0, -1, "5")
    face.rect(3, 12, 3, 1, "3").dot(11, 11, "5")
    if height == TILE:
        face.line([(11, 2), (10, 4), (12, 6)], "3").rect(3, 4, 2, 1, "5")
    return Pic().rect(0, TILE - height, TILE, height, "1").put(face).swapped(RAMP, ramp)


def crate() -> Pic:
    pic = Pic().rect(0, 0, 16, 16, "1").post(1, 1, 14, "33233323332333")
    pic.line([(3, 13), (13, 3)], "4", 2).post(1, 1, 14, "54").post(13, 1, 14, "44")
    pic.bar(1, 1, 14, "54").bar(3, 3, 10, "2").bar(1, 13, 14, "43")
    return pic.dot(2, 2, "2").dot(13, 2, "2").dot(2, 13, "2").dot(13, 13, "2")


def prop(ramp: str) -> list[Pic]:
    """A post that holds something up: braced top, middle and foot."""
    pic = Pic(TILE, 3 * TILE).line([(1, 3), (7, 10)], "3", 2).line([(15, 3), (9, 10)], "3", 2)
    pic.post(6, 0, 48, "4331").bar(5, 44, 6, "4331")
    return tinted(cut(pic.rect(7, 20, 1, 5, "1").rect(8, 36, 1, 3, "1")), ramp)


def boards(tones: str) -> Pic:
    """Upright planks in gap, body and grain."""
    pic = Pic().post(0, 0, TILE, "a" + "b" * 7 + "a" + "b" * 7)
    pic.rect(1, 4, 7, 1, "a").rect(9, 12, 7, 1, "a").rect(3, 7, 1, 5, "c").rect(13, 2, 1, 6, "c")
    return pic.dot(2, 2, "c").dot(6, 2, "c").dot(10, 14, "c").swapped("abc", tones)

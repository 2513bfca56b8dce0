"""Ground and ladders that act. Each keeps one shape in every world, and takes the world's colours."""

from .fixtures import cut
from .pixels import TILE, Pic, grid


def ice(ramp: str) -> list[Pic]:
    """One on its own, left end, middle, right end, and the block below. `ramp` is outline to glint."""

    def slab(w: int, capped: bool) -> Pic:
        pic = Pic(w, TILE).rect(0, 0, w, TILE, "c").bar(0, 12, w, "bbba")
        for x in range(0, w, TILE):
            pic.put(grid("b.b.b.b.b.b.b.b."), x, 11)
            pic.line([(x + 9, 5), (x + 4, 10)], "d").line([(x + 10, 5), (x + 5, 10)], "e")
            pic.line([(x + 13, 6), (x + 10, 9)], "d").dot(x + 12, 13, "c").dot(x + 3, 13, "c")
            if capped:
                pic.put(grid("dddddddddddddddd .dd...d....ddd.d .d..........d..."), x, 3)
        pic.bar(0, 0, w, "aee" if capped else "d")
        return pic.post(1, 3, 9, "d").post(w - 2, 3, 12, "b").post(0, 0, TILE, "a").post(w - 1, 0, TILE, "a")

    pieces = [slab(TILE, True), *cut(slab(3 * TILE, True)), slab(TILE, False)]
    return [piece.swapped("abcde", ramp) for piece in pieces]


def slippery(ramp: str) -> list[tuple[Pic, dict[str, bool]]]:
    return [(piece, {"collides": True, "ice": True}) for piece in ice(ramp)]

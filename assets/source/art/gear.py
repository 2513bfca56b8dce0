"""The sprites of ladders that are objects, of what holds them, and of ground that has no tile."""

from . import fixtures, materials
from .fixtures import cut
from .pixels import TILE, Pic, grid, inked, sheet

BRITTLE = "1e5f"


def moving_ladder() -> list[Pic]:
    """Steel, with the striped ends of a moving platform."""
    pic = Pic(TILE, 3 * TILE)
    for y in fixtures.RUNGS:
        pic.bar(3, y, 10, "ls")
    pic.post(2, 1, 46, "lg").post(12, 1, 46, "gs")
    for y in range(8, 47, TILE):
        pic.put(grid("yo yo"), 2, y).put(grid("yo yo"), 12, y)
    stripes = grid("wwwwwwwwwwwwwl yyddyyddyyddyo yddyyddyyddyyo oonnoonnoonno3")
    return cut(pic.put(stripes, 1, 1).put(stripes.crop(0, 1, 14, 3), 1, 44).outline())


def stepladder() -> Pic:
    """Painted, with a flat step on top and splayed feet."""
    pic = Pic(TILE, 3 * TILE)
    for y in fixtures.RUNGS:
        pic.bar(3, y, 10, "w4")
    pic.post(2, 1, 41, "rm").post(12, 1, 41, "rm").bar(1, 1, 14, "prm").dot(2, 1, "w").dot(3, 1, "w")
    for y in range(6, 40, TILE):
        pic.dot(2, y, "p").dot(12, y, "p")
    foot = grid(".rm .rm rrm rm. lg. gs.")
    return sheet(cut(pic.put(foot, 1, 42).put(foot.mirrored().swapped("rm", "mr"), 12, 42).outline()))


def ladders() -> Pic:
    plain, rotten = fixtures.ladder(fixtures.RAMP), materials.rotten_ladder(BRITTLE)
    return sheet(moving_ladder(), plain, rotten, materials.brass_ladder(), materials.silver_ladder())


def cracked() -> Pic:
    return materials.cracked_blocks(BRITTLE)[0]


def carried() -> Pic:
    """The stepladder, folded."""
    pic = Pic(32, 8)
    for x in range(4, 30, 4):
        pic.post(x, 2, 4, "w")
    pic.bar(1, 1, 30, "r").bar(1, 5, 30, "rm").bar(5, 1, 4, "p").post(29, 1, 6, "rm")
    return pic.put(grid("lg"), 1, 1).put(grid("lg gs"), 1, 5).outline()


def socket() -> Pic:
    """Two cups for the stepladder's feet, in its paint. Then the same, beckoning."""
    base = grid("""
        wllg..........wllg
        lkks..........lkks
        rprm.gllllllg.rprm
        rrrmssssyyssssrrrm
        mmmmddddooddddmmmm
    """)
    frames = [Pic(32, TILE).put(base, 7, 11).outline() for _ in range(3)]
    arrow = inked(grid("..wwyy.. ..wyyo.. ..wyyo.. wwwyyyyo .wyyyyo. ..yyyo.. ...yo..."))
    return sheet([frames[0], frames[1].put(arrow, 11, 0), frames[2].put(arrow, 11, 2)])


def pool() -> Pic:
    return sheet(*(materials.waves("~*K", surface) for surface in (False, True)))


def spray() -> Pic:
    """More particles: drops, bubbles, streaks of speed and notes. The last two are white, to be tinted."""

    def row(*drawings: str, edge: str = "") -> list[Pic]:
        frames = [Pic(8, 8).put(pic, (8 - pic.w) // 2, (8 - pic.h) // 2) for pic in map(grid, drawings)]
        return [frame.outline(edge) for frame in frames] if edge else frames

    note = "..ww. ..w.w ..w.. www.. www.."
    return sheet(
        row(".w. wwK KKH .H.", "wK KH", "w H", "K", edge="F"),
        row("K", ".K. K.K .K.", ".wK. w..K K..H .KH.", "K..K .... .... K..K"),
        row("wwwwwwww .llllll.", "wwwwwww", "wwww", "ww"),
        row(note, note, note, ".w .w ww", edge="k"),
    )

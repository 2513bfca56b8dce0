"""Ground and ladders that act. Each keeps one shape in every world, and takes the world's colours."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .fixtures import RAMP, cut, tinted
from .pixels import TILE, Pic, grid
from .world import World

Properties = dict[str, bool | int | str]

FLOOR_PIECES = ("single", "left", "top", "right", "body")
LADDER_PIECES = ("top", "middle", "bottom")
# In tiles a second. A ladder is slower than a climb, so that he can go against it.
BELT_SPEED, LIFT_SPEED = 3, 2
# A belt's pattern repeats every 8 pixels, and moves 2 in a frame.
BELT_SHIFTS = (0, 2, 4, 6)
WAVE_FRAMES = 8


@dataclass(frozen=True)
class Tile:
    frames: list[Pic]
    properties: Properties
    milliseconds: int = 0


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


def cracked_blocks(ramp: str) -> list[Pic]:
    """Loose pieces under a flat top, with daylight between the lowest."""
    block = grid("""
        1111111111111111
        1555555155555551
        1544441554444431
        1444431544444331
        1444315444443111
        1331114444431551
        1115551344315441
        1554443111154431
        1544444315144331
        1444443154411311
        .134431544443111
        .113311444431541
        ..111.1344311431
        .1541..1331..11.
        ..11....11......
    """)
    return tinted([Pic().put(block), Pic().put(block.mirrored())], ramp)


def rotten_ladder(ramp: str) -> list[Pic]:
    """Split rails, and rungs that sag or have snapped."""
    middle = grid("""
        ..54........43..
        ..5455555.5543..
        ..543333...343..
        ..54........43..
        ..5.........43..
        ...4........43..
        ..54555......3..
        ..5433355...4...
        ..54...335..43..
        ..54........43..
        ..54........43..
        ..545.....5543..
        ..5435...53343..
        ...4.3...3..43..
        ..5.........4...
        ..54........43..
    """)
    pic = Pic(TILE, 3 * TILE)
    for y in range(0, pic.h, TILE):
        pic.put(middle, 0, y)
    pic.bar(0, 0, TILE, ".").bar(2, 1, 12, "5").bar(0, 47, TILE, ".")
    return tinted(cut(pic.outline("1")), ramp)


def bell_ladder(ramp: str, rail: Pic, instrument: Pic) -> list[Pic]:
    """An instrument hangs from every other rung."""
    pic = Pic(TILE, 3 * TILE)
    for y in range(0, pic.h, TILE):
        pic.bar(2, y + 1, 12, "53").bar(2, y + 12, 12, "53").put(instrument, (TILE - instrument.w) // 2, y + 3)
    for y in range(0, pic.h, rail.h):
        pic.put(rail, 1, y).put(rail.mirrored().swapped("54", "43"), TILE - 1 - rail.w, y)
    return tinted(cut(pic.bar(0, 0, TILE, ".").bar(0, 47, TILE, ".").bar(1, 1, 14, "5").outline("1")), ramp)


def brass_ladder() -> list[Pic]:
    """Round bells between smooth rails."""
    return bell_ladder("13oy", grid("54"), grid("...43... ..5w54.. ..5554.. ..5554.. .555544. .444433. ...w4..."))


def silver_ladder() -> list[Pic]:
    """Sharp chimes between jointed rails."""
    chime = grid("...43... ...wH... ..wwHG.. .wwwHGG. ..HHGF.. ...HF...")
    return bell_ladder("nglw", grid("54. 54. 54. 54. 54. 33. 554 33."), chime)


def water(tones: str, frame: int, surface: bool) -> Pic:
    """`tones` is the body, a ripple and the foam."""
    body, ripple, foam = tuple(tones)
    turn = frame / WAVE_FRAMES
    pic = Pic(wrap="xy").rect(0, 0, TILE, TILE, body)
    for x, y, lag in ((2, 7, 0.0), (10, 13, 0.5)):
        sway = math.sin((turn + lag) * math.tau)
        pic.rect(x + round(1.4 * sway), y, round(3 + math.cos((turn + lag) * math.tau)), 1, ripple)
    for x in range(TILE * surface):
        crest = round(1 + 0.9 * math.sin((x / TILE - turn) * math.tau))
        pic.rect(x, 0, 1, crest, ".").dot(x, crest, foam).rect(x, crest + 1, 1, 2 - crest // 2, ripple)
    return pic


def belt(ramp: str, shift: int) -> Pic:
    """It runs to the right: a tread above and below, and arrows between."""
    pic = Pic(wrap="x").bar(0, 0, TILE, "kddk" + "3" * 8 + "kddk").bar(0, 4, TILE, "4")
    arrow = grid("yy.. .yy. ..yy ..yy .yy. oo..")
    pic.bar(0, 5, TILE, "nnnnnn")
    for x in (0, 8):
        pic.put(grid("wlll lggg"), x + shift, 1).put(grid("gggg ssss"), x - shift, 13)
        pic.put(arrow, x + 2 + shift, 5)
    return pic.swapped(RAMP, ramp)


def lift(ramp: str, shift: int) -> Pic:
    """It runs downward: rungs bent into arrows, between two chains."""
    pic = Pic(wrap="y")
    for y in (0, 8):
        pic.put(grid("yy......yy ooyy..yyoo ..ooyyoo.. ....oo...."), 3, y + 1 + shift)
    pic.post(1, 0, TILE, "43").post(13, 0, TILE, "43").outline("k")
    for y in (0, 8):
        for x in (1, 13):
            pic.put(grid("wl lg nn"), x, y + 1 + shift)
    return pic.swapped(RAMP, ramp)


def ladder_tiles(pieces: list[Pic], properties: Properties) -> Iterator[Tile]:
    for pic, piece in zip(pieces, LADDER_PIECES, strict=True):
        yield Tile([pic], {"canClimb": True, "ladderPiece": piece, **properties})


def waves(tones: str, surface: bool) -> list[Pic]:
    return [water(tones, frame, surface) for frame in range(WAVE_FRAMES)]


def tiles(world: World) -> Iterator[Tile]:
    """In the order of their ids. The first of each material is one that looks right alone."""
    for pic, piece in zip(ice(world.frost), FLOOR_PIECES, strict=True):
        yield Tile([pic], {"collides": True, "ice": True, "floorPiece": piece})
    yield from (Tile([pic], {"collides": True, "crumbles": True}) for pic in cracked_blocks(world.brittle))
    yield from ladder_tiles(rotten_ladder(world.brittle), {"crumbles": True})
    yield from ladder_tiles(brass_ladder(), {"bell": "brass"})
    yield from ladder_tiles(silver_ladder(), {"bell": "silver"})
    for piece in ("body", "surface"):
        yield Tile(waves(world.water, piece == "surface"), {"water": True, "waterPiece": piece}, 130)
    for draw, role, speed, reverse in (
        (belt, "collides", BELT_SPEED, Pic.mirrored),
        (lift, "canClimb", LIFT_SPEED, Pic.upturned),
    ):
        frames = [draw(world.machine, shift) for shift in BELT_SHIFTS]
        milliseconds = round(1000 * BELT_SHIFTS[1] / (speed * TILE))
        yield Tile(frames, {role: True, "conveyor": speed}, milliseconds)
        yield Tile([reverse(frame) for frame in frames], {role: True, "conveyor": -speed}, milliseconds)

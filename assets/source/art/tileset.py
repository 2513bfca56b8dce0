"""Lays a world out as a Tiled tileset: the picture, and the .tsx that gives tiles their roles."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from . import depths, fixtures, materials
from .palette import COLOURS
from .pixels import TILE, Pic, Point
from .props import Label
from .scenery import HORIZON
from .terrain import BLOB, EDGES, Joins, blob_shape, buried, ground_tile, patch, slope_shape
from .world import Wall, World

COLUMNS, ROWS = 16, 42
# Maps hold tiles by id, so no id may move. This is the first after those of `materials.tiles`.
FIRST_DEPTH = 480
FILLED = (1,) * 8
# Flat top, underside, left face and right face, and how many more of each are drawn.
VARIANTS = {
    (0, 0, 1, 1, 1, 1, 1, 0): 3,
    (1, 1, 1, 0, 0, 0, 1, 1): 2,
    (1, 1, 1, 1, 1, 0, 0, 0): 2,
    (1, 0, 0, 0, 1, 1, 1, 1): 2,
}
# How far below the tile's top a slope is, at its left and at its right.
SLOPES = ((16, 0), (0, 16), (16, 8), (8, 0), (0, 8), (8, 16))
ROW_PIECES = ("left", "middle", "right")


def node(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(holder: Element, given: materials.Properties) -> None:
    properties = holder.find("properties")
    if properties is None:
        properties = Element("properties")
        holder.insert(0, properties)
    for name, value in given.items():
        if isinstance(value, str):
            node(properties, "property", name=name, **({"type": "color"} if value[0] == "#" else {}), value=value)
        else:
            kind = "bool" if isinstance(value, bool) else "float"
            node(properties, "property", name=name, type=kind, value=str(value).lower())


class Tileset:
    def __init__(self) -> None:
        self.pic = Pic(COLUMNS * TILE, ROWS * TILE)
        self.next = 0
        self.tiles: dict[int, Element] = {}
        self.terrains: dict[str, list[tuple[int, Joins]]] = {}
        self.properties: materials.Properties = {}

    def tile(self, number: int) -> Element:
        return self.tiles.setdefault(number, Element("tile", id=str(number)))

    def add(self, pic: Pic, role: str = "", terrain: tuple[str, Joins] | None = None) -> int:
        """Puts a picture of one or more tiles at the next place, and returns its first tile."""
        number = self.next
        if number // COLUMNS + pic.h // TILE > ROWS:
            raise ValueError("the tileset is full: raise ROWS")
        self.pic.put(pic, number % COLUMNS * TILE, number // COLUMNS * TILE)
        self.next += pic.w // TILE
        if self.next % COLUMNS == 0:
            self.next += (pic.h // TILE - 1) * COLUMNS
        if role:
            self.describe(number, {role: True})
        if terrain:
            self.terrains.setdefault(terrain[0], []).append((number, terrain[1]))
        return number

    def add_all(self, pics: Iterable[Pic], role: str = "") -> list[int]:
        return [self.add(pic, role) for pic in pics]

    def add_pieces(self, pics: list[Pic], role: str, kind: str, pieces: tuple[str, ...]) -> None:
        """The parts of something long, named for the editor's brush."""
        for pic, piece in zip(pics, pieces, strict=True):
            self.describe(self.add(pic, role), {f"{kind}Piece": piece})

    def add_prop(self, frames: list[Pic], milliseconds: int, label: Label) -> None:
        first, width, height = self.next, frames[0].w // TILE, frames[0].h // TILE
        if len(frames) > 1:
            self.add_loop(frames, milliseconds)
        else:
            self.add(frames[0])
        self.describe(first, {"prop": label.name, "propPlace": label.place})
        if width * height > 1:
            self.describe(first, {"propSize": f"{width}x{height}"})
        if label.scatter:
            self.describe(first, {"scatter": label.scatter})

    def add_loop(self, frames: list[Pic], milliseconds: int) -> None:
        firsts = self.add_all(frames)
        for row in range(frames[0].h // TILE):
            for offset in range(row * COLUMNS, row * COLUMNS + frames[0].w // TILE):
                self.animate(firsts[0] + offset, [first + offset for first in firsts], milliseconds)

    def add_acting(self, tiles: Iterable[materials.Tile]) -> None:
        """Every frame acts and moves as the first does, so that painting the wrong one does no harm."""
        for tile in tiles:
            numbers = self.add_all(tile.frames)
            for number in numbers:
                self.describe(number, tile.properties)
                if len(numbers) > 1:
                    self.animate(number, numbers, tile.milliseconds)

    def describe(self, number: int, given: materials.Properties) -> None:
        add_properties(self.tile(number), given)

    def animate(self, number: int, frames: list[int], milliseconds: int) -> None:
        animation = node(self.tile(number), "animation")
        for frame in frames:
            node(animation, "frame", tileid=frame, duration=milliseconds)

    def shape(self, number: int, **attributes: int) -> Element:
        group = node(self.tile(number), "objectgroup", draworder="index", id=2)
        return node(group, "object", id=1, **attributes)

    def polygon(self, number: int, corners: list[Point]) -> None:
        points = " ".join(f"{x},{y}" for x, y in dict.fromkeys(corners))
        node(self.shape(number, x=0, y=0), "polygon", points=points)

    def save(self, path: Path) -> None:
        image = path.with_suffix(".png")
        self.pic.save(image)
        root = Element("tileset", version="1.8", name=path.stem)
        sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": COLUMNS * ROWS}
        root.attrib |= {key: str(value) for key, value in {**sizes, "columns": COLUMNS}.items()}
        add_properties(root, self.properties)
        node(root, "image", source=image.name, width=self.pic.w, height=self.pic.h)
        root.extend(tile for _, tile in sorted(self.tiles.items()))
        sets = node(root, "wangsets")
        for name, members in self.terrains.items():
            kind = "mixed" if name == "Ground" else "edge"
            icon = members[len(EDGES) - 1][0]
            terrain = node(sets, "wangset", name=name, type=kind, tile=icon)
            node(terrain, "wangcolor", name=name, color="#5cab4a", tile=icon, probability=1)
            for number, joins in members:
                node(terrain, "wangtile", tileid=number, wangid=",".join(map(str, joins)))
        indent(root, " ")
        xml = tostring(root, "unicode").replace(" />", "/>")
        path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n', "utf-8", newline="\n")


def add_ground(tiles: Tileset, world: World) -> None:
    ground = world.ground

    def add(joins: Joins, variant: int) -> None:
        pic = ground_tile(ground, blob_shape(joins, ground.rounding), variant)
        tiles.add(pic, "collides", ("Ground", joins))

    for joins in BLOB:
        add(joins, 0)
    tiles.add(fixtures.block(TILE, world.stone), "collides")
    for joins, count in VARIANTS.items():
        for variant in range(count):
            add(joins, variant + 1)
    finds = [Pic().rect(0, 0, TILE, TILE, ground.core).put(find, 3, 4) for find in world.finds]
    for chance, pics in (("0.1", [buried(ground, n) for n in range(4)]), ("0.006", finds)):
        for pic in pics:
            tiles.tile(tiles.add(pic, "collides", ("Ground", FILLED))).set("probability", chance)

    slopes = []
    for left, right in SLOPES:
        number = tiles.add(ground_tile(ground, slope_shape(left, right)), "collides")
        tiles.polygon(number, [(0, left), (TILE, right), (TILE, TILE), (0, TILE)])
        slopes.append(number)
    for slope, (left, right) in zip(slopes, SLOPES, strict=True):
        under = tiles.add(ground_tile(ground, slope_shape(left - TILE, right - TILE)), "collides")
        tiles.describe(slope, {"tileBelow": under})


def add_fixtures(tiles: Tileset, world: World) -> None:
    half = tiles.add(fixtures.block(TILE // 2, world.stone), "collides")
    tiles.shape(half, x=0, y=8, width=16, height=8)
    tiles.add(fixtures.crate(), "collides")
    tiles.shape(tiles.add(fixtures.spikes(9), "hazard"), x=2, y=10, width=12, height=6)
    # Long enough to meet a standing hero's head in a passage two tiles high.
    tiles.shape(tiles.add(fixtures.spikes(13).upturned(), "hazard"), x=2, y=0, width=12, height=12)

    tiles.add_pieces(fixtures.platform(world.timber), "oneWay", "ledge", (*ROW_PIECES, "single"))
    tiles.add_acting(materials.ladder_tiles(fixtures.ladder(world.ladder), {}))
    tiles.add_pieces(world.rope, "canClimb", "rope", materials.LADDER_PIECES)
    tiles.add_pieces(fixtures.rail(world.metal), "canClimb", "rail", ROW_PIECES)
    tiles.add_pieces(fixtures.prop(world.post), "", "post", materials.LADDER_PIECES)
    for joins in EDGES:
        tiles.add(fixtures.net(joins), "canClimb", ("Net", joins))


def add_wall(tiles: Tileset, name: str, wall: Wall) -> None:
    for joins in EDGES:
        tiles.add(patch(wall.texture, joins, wall.bites, wall.edge), terrain=(name, joins))


def add_scenery(tiles: Tileset, world: World) -> None:
    add_wall(tiles, "Wall", world.wall)
    add_wall(tiles, "Screen", world.screen)
    for mark in world.wall_marks:
        number = tiles.add(mark, terrain=("Wall", EDGES[-1]))
        tiles.tile(number).set("probability", "0.35")


def add_props(tiles: Tileset, world: World, labels: list[Label]) -> None:
    def still(pics: Iterable[Pic]) -> list[tuple[list[Pic], int]]:
        return [([pic], 0) for pic in pics]

    props = [
        *still([world.pillar]),
        *still(Pic().stand(pic) for pic in world.standing),
        *still(Pic().put(pic, (TILE - pic.w) // 2) for pic in world.hanging),
        *((frames, 220) for frames in world.small_loops),
        *still(world.props),
        (world.medium_loop, 180),
        (world.large_loop, 180),
        *still([world.wide_prop, *world.landmarks, *world.murals, *world.curios]),
        (world.curio_loop, 300),
    ]
    for (frames, milliseconds), label in zip(props, labels, strict=True):
        tiles.add_prop(frames, milliseconds, label)


def add_depths(tiles: Tileset, world: World) -> None:
    """All are solid and count as ground, but only the editor's brush knows where the dark ones go."""
    deep, core = world.depths, world.ground.core

    def add(pic: Pic, given: materials.Properties, chance: float = 0) -> None:
        first = tiles.add(pic)
        for number in (first + row * COLUMNS + col for row in range(pic.h // TILE) for col in range(pic.w // TILE)):
            tiles.describe(number, {"collides": True, **given})
            tiles.tile(number).set("probability", str(chance))
            tiles.terrains["Ground"].append((number, FILLED))

    for variant in range(2):
        for corners in range(16):
            add(depths.falloff(deep, core, corners, variant), {"darkCorners": corners})
    for seed in range(8):
        add(depths.gravel(deep.tones[0], deep.tones[1:], seed), {"darkCorners": 15})
    for seed in range(4):
        add(depths.roots(core, deep.roots, seed), {})
    for seed in range(4):
        add(depths.gravel(core, deep.tones[1] + deep.roots, 9 + seed), {}, 0.2)
    for pic in (*(depths.seam(deep, tones) for tones in deep.seams), *depths.buried_things(deep)):
        add(pic, {"darkCorners": 15, "byHand": True})


def tileset(world: World, labels: list[Label]) -> Tileset:
    tiles = Tileset()
    # Backdrops of another size than a horizon's are a pattern, which repeats downward too.
    is_horizon = (world.far.w, world.far.h) == HORIZON
    tiles.properties = {"backdrop": "horizon" if is_horizon else "pattern", "sky": f"#ff{COLOURS[world.sky.at(0, 0)]}"}
    add_ground(tiles, world)
    add_fixtures(tiles, world)
    add_scenery(tiles, world)
    add_props(tiles, world, labels[: -len(world.features)])
    tiles.add_acting(materials.tiles(world))
    if tiles.next != FIRST_DEPTH:
        raise ValueError("this would change the tiles of every map: add new ones at the end of tileset()")
    add_depths(tiles, world)
    add_wall(tiles, "Panel", world.panel)
    for pic, label in zip(world.features, labels[-len(world.features) :], strict=True):
        tiles.add_prop([pic], 0, label)
    return tiles

"""What a world supplies to the tile layout that all worlds share."""

from dataclasses import dataclass

from .depths import Depths
from .pixels import Pic
from .terrain import Ground


@dataclass(frozen=True)
class Wall:
    """Scenery that is painted as an area. See `terrain.patch`."""

    texture: Pic
    bites: str
    edge: str


@dataclass(frozen=True)
class World:
    ground: Ground
    # Three things found deep in the ground.
    finds: list[Pic]
    # Ramps for the fixtures.
    timber: str
    ladder: str
    metal: str
    stone: str
    post: str
    brittle: str
    machine: str
    # The body, a ripple and the foam.
    water: str
    # Five tones, from outline to glint.
    frost: str
    rope: list[Pic]
    wall: Wall
    wall_marks: list[Pic]
    screen: Wall
    # Three tiles wide, repeating upward.
    pillar: Pic
    # Six that stand and four that hang, a tile each.
    standing: list[Pic]
    hanging: list[Pic]
    # Four frames each: four of one tile, one of 2x2 and one of 3x3.
    small_loops: list[list[Pic]]
    medium_loop: list[Pic]
    large_loop: list[Pic]
    # Four of 2x2; one of 4x3; and four that are 5, 4, 4 and 3 wide by 5 tall.
    props: list[Pic]
    wide_prop: Pic
    landmarks: list[Pic]
    # For the back wall: 4, 4 and 8 wide by 4 tall.
    murals: list[Pic]
    # Things to come upon, all 2x2: four still, and the four frames of another.
    curios: list[Pic]
    curio_loop: list[Pic]
    depths: Depths
    # A third back wall, for rooms.
    panel: Wall
    # Four more landmarks, 4 wide by 5 tall.
    features: list[Pic]
    sky: Pic
    far: Pic
    near: Pic

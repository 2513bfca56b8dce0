"""What the editor calls each piece of a world's decoration, where it belongs, and how often it is scattered."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Label:
    name: str
    # floor, ceiling, wall or air.
    place: str
    # A weight among the props of the same place. With none, it is only placed by hand.
    scatter: int = 0


def floor(name: str, scatter: int = 0) -> Label:
    return Label(name, "floor", scatter)


def ceiling(name: str, scatter: int = 0) -> Label:
    return Label(name, "ceiling", scatter)


def wall(name: str, scatter: int = 0) -> Label:
    return Label(name, "wall", scatter)


def air(name: str, scatter: int = 0) -> Label:
    return Label(name, "air", scatter)


# In the order of the sheet: the pillar, standing, hanging, small loops, props, the medium and large loops, the wide
# prop, landmarks, murals, curios, their loop and the features.
# fmt: off
LABELS: dict[str, list[Label]] = {
    "orchard": [
        wall("Trunk"),
        floor("Tall grass", 6), floor("Tuft", 6), floor("Stones", 3), floor("Toadstools", 2), floor("Windfall", 1),
        floor("Stump", 1),
        ceiling("Roots", 5), ceiling("Ivy", 5), ceiling("Root", 4), ceiling("Beehive", 1),
        floor("Grass", 10), floor("Flowers", 8), air("Butterfly", 3), air("Bee", 1),
        floor("Bush", 5), floor("Flowering bush", 4), floor("Fence", 2), floor("Harvest", 1),
        floor("Sunflowers", 3), air("Sails"), floor("Cart"),
        floor("Apple tree", 3), floor("Small apple tree", 3), floor("Blossom tree", 2), floor("Windmill"),
        wall("Foliage"), wall("More foliage"), wall("Bough"),
        floor("Badger"), floor("Scarecrow"), floor("Haystack", 1), ceiling("Taproots", 2), ceiling("Firefly jar", 1),
        floor("Farmhouse"), floor("Poplars", 2), floor("Well"), ceiling("Great roots", 1),
    ],
    "mine": [
        wall("Trestle"),
        floor("Rubble", 8), floor("Stalagmites", 6), floor("Amethyst", 4), floor("Toadstools", 4), floor("Track", 1),
        floor("Pail", 1),
        ceiling("Stalactites", 6), ceiling("Stalactite", 6), ceiling("Hanging amethyst", 3), ceiling("Cobweb", 2),
        floor("Small crystals", 5), floor("Candle", 3), ceiling("Drip", 3), air("Mote", 3),
        floor("Ore tub", 1), floor("Stores", 2), floor("Crystals", 4), floor("Tall toadstools", 3),
        wall("Cog"), ceiling("Lamp", 3), floor("Shoring", 1),
        floor("Headframe"), floor("Great amethyst", 2), floor("Giant toadstools", 2), floor("Spires", 2),
        wall("Geode", 1), wall("Great web", 1), wall("Fossil"),
        floor("Powder kegs", 1), floor("Old miner"), floor("Ore heap", 1), floor("Mole"), floor("Canary"),
        floor("Old gallery", 1), wall("Gold vein", 2), ceiling("Glow-worms", 2), floor("Boiler"),
    ],
    "belfry": [
        wall("Column"),
        floor("Books", 4), floor("Bottle", 3), floor("Lost cog", 3), floor("Loose bricks", 6), floor("Cat", 1),
        floor("Cresting", 2),
        ceiling("Cobweb", 4), ceiling("Chain", 5), ceiling("Handbell", 2), ceiling("Pennant", 2),
        floor("Candle", 6), wall("Small cog", 1), ceiling("Banner", 4), air("Bat", 2),
        floor("Gargoyle", 2), floor("Bookshelves", 2), floor("Railing", 3), floor("Barrel", 3),
        wall("Sconce", 4), wall("Cog", 1), floor("Arcade", 1),
        wall("Clock"), ceiling("Great bell"), floor("Organ pipes", 1), wall("Window", 3),
        wall("Rose window", 1), wall("Great cog"), ceiling("Truss"),
        floor("Owl", 1), floor("Armour", 1), wall("Portrait", 1), floor("Chimney", 1), floor("Long-case clock", 1),
        wall("Moonlit arch", 2), wall("Tapestry", 2), ceiling("Chandelier", 2), ceiling("Cracked bell"),
    ],
    "harbour": [
        wall("Piles"),
        floor("Bollard", 6), floor("Coral", 1), floor("Starfish", 4), floor("Gull", 3), floor("Crab", 2),
        floor("Anemone", 1),
        ceiling("Weed", 8), ceiling("Drying fish", 1), ceiling("Floats", 3), ceiling("Lantern", 3),
        floor("Sea grass", 3), air("Buoy"), air("Flying gull", 3), air("Fish"),
        floor("Lobster pots", 4), floor("Anchor", 2), floor("Reef"), floor("Fish barrel", 4),
        floor("Kelp"), floor("Street lamp", 3), floor("Dinghy", 1),
        floor("Fishing boat"), floor("Tall cottage", 2), floor("Low cottage", 2), floor("Lighthouse"),
        wall("Ship's wheel", 1), wall("Porthole", 3), floor("Wreck"),
        floor("Sea chest"), floor("Octopus"), floor("Angler"), floor("Lifebelt", 2), air("Shoal"),
        floor("Crane", 1), floor("Kelp forest"), wall("Storm window", 2), floor("Great lens"),
    ],
    "clouds": [
        wall("Column"),
        floor("Blooms", 5), floor("Puff", 6), floor("Urn", 2), floor("Dove", 2), floor("Feather", 2),
        floor("Starflowers", 4),
        ceiling("Hanging star", 3), ceiling("Wisp", 6), ceiling("Bunting", 2), ceiling("Wind chimes", 2),
        floor("Flowers", 6), floor("Pinwheel", 2), air("Swift", 3), air("Glint", 3),
        floor("Ruin", 3), floor("Sapling", 4), floor("Bird bath", 2), floor("Telescope", 1),
        air("Kite", 1), floor("Whirligig", 2), air("Airship"),
        floor("Temple", 1), air("Balloon"), floor("Blossom tree", 3), floor("Obelisk", 1),
        wall("Sun", 1), wall("Moon", 1), air("Rainbow"),
        floor("Sheep", 2), floor("Harp", 1), floor("Nest", 1), air("Far balloon"), air("Small balloon", 1),
        wall("Star window", 2), floor("Cypresses", 2), floor("Armillary", 1), floor("Willow", 2),
    ],
}
# fmt: on

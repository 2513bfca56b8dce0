"""Writes the pictures and the tilesets' .tsx files."""

from pathlib import Path

from . import ending, feats, font, gear, goals, hero, lettering, seascape, things
from .alphabets import alphabets
from .belfry import belfry
from .clouds import clouds
from .harbour import harbour
from .icon import save_icon
from .mine import mine
from .orchard import orchard
from .palette import COLOURS
from .pixels import Pic, sheet
from .props import LABELS
from .tileset import tileset

ASSETS = Path(__file__).resolve().parents[2]

SPRITES = {
    "hero": lambda: sheet(*(row() for row in (*hero.ROWS, *feats.ROWS))),
    **things.SPRITES,
    **goals.SPRITES,
    "spray": gear.spray,
    "ladders": gear.ladders,
    "cracked": gear.cracked,
    "stepladder": gear.stepladder,
    "carried": gear.carried,
    "socket": gear.socket,
    "pool": gear.pool,
    "icons": lettering.icons,
    "logo": lettering.logo,
    "font": font.font,
}


def main() -> None:
    sheet([Pic(8, 8).rect(0, 0, 8, 8, name) for name in COLOURS]).save(ASSETS / "palette.png")
    for name, draw in SPRITES.items():
        draw().save(ASSETS / "sprites" / f"{name}.png")
    save_icon(ASSETS)
    alphabets().save(ASSETS / "fonts" / "alphabets.png")
    for make in (orchard, mine, belfry, harbour, clouds):
        name, world = make.__name__, make()
        tileset(world, LABELS[name]).save(ASSETS / "tilesets" / f"{name}.tsx")
        for layer, pic in {"sky": world.sky, "far": world.far, "near": world.near}.items():
            pic.save(ASSETS / "backdrops" / f"{name}-{layer}.png")
    for name, pic in {**seascape.morning(), "tower": ending.tower(), "bell": ending.swinging_bell()}.items():
        pic.save(ASSETS / "scenes" / f"dawn-{name}.png")


if __name__ == "__main__":
    main()

"""Writes the pictures and the tilesets' .tsx files."""

from pathlib import Path

from . import font, hero, lettering, things
from .palette import COLOURS
from .pixels import Pic, sheet

ASSETS = Path(__file__).resolve().parents[2]

SPRITES = {
    "hero": hero.hero,
    "coin": things.coin,
    "key": things.key,
    "lever": things.lever,
    "gate": things.gate,
    "spring": things.spring,
    "sign": things.sign,
    "checkpoint": things.checkpoint,
    "exit": things.doorway,
    "mover": things.mover,
    "spider": things.spider,
    "car": things.car,
    "wheel": things.wheel,
    "dock": things.dock,
    "particles": things.particles,
    "icons": lettering.icons,
    "logo": lettering.logo,
    "font": font.font,
}


def main() -> None:
    sheet([Pic(8, 8).rect(0, 0, 8, 8, name) for name in COLOURS]).save(ASSETS / "palette.png")
    for name, draw in SPRITES.items():
        draw().save(ASSETS / "sprites" / f"{name}.png")


if __name__ == "__main__":
    main()

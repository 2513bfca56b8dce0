"""Writes the example game's pictures, cast, tileset and levels."""

from pathlib import Path

from . import cast, levels, scenery, tiles

GAME = Path(__file__).resolve().parents[2] / "moth-hill"

tiles.sheet().save(GAME / "art/night.png", optimize=True)
(GAME / "art/night.tsx").write_text(tiles.tileset())
for name, draw in scenery.PICTURES.items():
    draw().save(GAME / f"art/{name}.png", optimize=True)
for name, (title, signs, sketch) in levels.LEVELS.items():
    (GAME / f"levels/{name}.tmx").write_text(levels.tmx(title, signs, sketch))
for name, encode in cast.SPRITES.items():
    (GAME / f"assets/sprites/{name}.aseprite").write_bytes(encode())

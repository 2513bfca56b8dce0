"""The program's icon: the hero on a ladder, put together from the finished sprites."""

from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 32
CLIMB_ROW = 7


def save_icon(assets: Path) -> None:
    icon = Image.new("RGBA", (SIDE, SIDE))
    ImageDraw.Draw(icon).rounded_rectangle((0, 0, SIDE - 1, SIDE - 1), 5, "#6cb8ea", "#181425")
    rungs = Image.open(assets / "sprites" / "stepladder.png").convert("RGBA").crop((16, 0, 32, 16))
    icon.alpha_composite(rungs, (8, 0))
    icon.alpha_composite(rungs, (8, 16))
    hero = Image.open(assets / "sprites" / "hero.png").convert("RGBA")
    icon.alpha_composite(hero.crop((0, CLIMB_ROW * SIDE + 2, SIDE, (CLIMB_ROW + 1) * SIDE)))
    icon.save(assets / "icon.png")
    sizes = [icon.resize((side, side), Image.Resampling.NEAREST) for side in (256, 64, SIDE)]
    sizes[0].save(assets.parent / "windows" / "rungs.ico", sizes=[it.size for it in sizes], append_images=sizes)

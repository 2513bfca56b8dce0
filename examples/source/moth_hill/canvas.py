"""The palette, and the few strokes that every picture uses."""

from PIL import Image, ImageDraw, ImageFilter

INK, SOIL, CLOD, STONE = "#120d26", "#41284d", "#5c3a68", "#7d5890"
MOSS, LEAF, MINT = "#1d6b72", "#35b3a0", "#a8f5d5"
PLUM, ROSE, BLUSH = "#7a2a6b", "#e0487f", "#ffb0c0"
BARK, AMBER, CREAM = "#8a5a3c", "#ffb84a", "#fff3c4"


def blank(width: int = 32, height: int = 32) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width, height))
    return picture, ImageDraw.Draw(picture)


def inked(picture: Image.Image) -> Image.Image:
    """With a dark edge a pixel wide."""
    edged = Image.new("RGBA", picture.size, INK)
    edged.putalpha(picture.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    edged.alpha_composite(picture)
    return edged


def glowing(picture: Image.Image, x: int, y: int, radius: int) -> Image.Image:
    """Over three rings of lamplight."""
    lit, pen = blank(*picture.size)
    for part, alpha in ((1.0, 22), (0.72, 46), (0.46, 84)):
        pen.circle((x, y), radius * part, (255, 214, 120, alpha))
    lit.alpha_composite(picture)
    return lit

"""The menus' icons and the logo."""

from random import Random

from PIL import Image, ImageFilter

from .orchard import APPLE
from .pixels import Pic, grid, grids, inked, paint, sheet
from .scenery import leaves
from .things import TWINKLE

ICONS = grids("""
    ...yyyy... ...llll... ..wwwwww.. ...llll... ....yy.... .........D .54....54. yy........
    .yywwyyyo. .llwwwwlg. .wwwwwwwl. ..ll..gg.. ....wy.... ........DC .55555554. ywyy......
    .ywoyyoyo. .lwwkwwwg. wwwwwwwwwl ..l....g.. ...ywyo... .......DCC .54333354. ywwyyy....
    ywyooooyyo lwwwkwwwwg wkkkwwkkkl ..l....g.. yyywyyyyyo ......DCC. .54....54. ywyyyyyy..
    ywyoyyoyyo lwwwkwwwwg wkkkwwkkkl .yyyyyyyo. .yyyyyyyo. DD...DCC.. .55555554. yyyyyyyyyo
    yyyoyyoyyo lwwwkrrwwg wkkwwwwkkl .ywykkyyo. ..yyyyyo.. CCD.DCC... .54333354. yyyyyyyooo
    yyyooooyyo lwwwwwwwwg .wwwkkwwl. .yyykkyyo. ..yyyyyo.. .CCDCC.... .54....54. yyyyyooo..
    .yyoyyoyo. .lwwwwwwg. ..wwwwwl.. .yyyykyyo. .yyyooyyo. ..CCC..... .55555554. yyyooo....
    .oyyyyyoo. .ggwwwwgg. ..wgwwgl.. .yyyyyyoo. .yoo..ooo. ...C...... .54333354. yooo......
    ...oooo... ...gggg... ..lglggl.. .oooooooo. .o......o. .......... .43....43. oo........
""")

GOLDEN_RUNG = grid("""
    wy......wy
    yyo....yyo
    yyo....yyo
    yywwwwwyyo
    yyyyyyyyyo
    yyooooooyo
    yyo....yyo
    yo3....yo3
    yo3....yo3
    o3......o3
""")

LETTERS = grids("""
    wwwwww. ww...ww www..ww .wwwww. .wwwww.
    wwwwwww ww...ww www..ww wwwwwww wwwwwww
    ww...ww ww...ww wwww.ww ww..... ww.....
    ww...ww ww...ww wwww.ww ww..... wwwwww.
    wwwwww. ww...ww ww.wwww ww..www .wwwwww
    wwwwww. ww...ww ww.wwww ww...ww .....ww
    ww..www wwwwwww ww..www wwwwwww wwwwwww
    ww...ww .wwwww. ww..www .wwwww. .wwwww.
""")


def icons() -> Pic:
    return sheet([inked(icon) for icon in (*ICONS, GOLDEN_RUNG)])


def big_letter(letter: Pic) -> Pic:
    """Enlarged, rounded, gilded and given a thick underside."""
    scale, margin = 4, 4
    w, h = letter.w * scale + 2 * margin, letter.h * scale + 2 * margin
    mask = Image.new("L", (w, h))
    for x, y in letter.ink:
        left, top = margin + x * scale, margin + y * scale
        mask.paste(255, (left, top, left + scale, top + scale))
    soft = mask.filter(ImageFilter.GaussianBlur(1.7)).tobytes()

    def gilt(x: int, y: int) -> str:
        return "." if soft[y * w + x] < 100 else "y" if y + 2 * ((x + y) % 2) < 23 else "o"

    face = paint(w, h, gilt).rim(0, 1, "r").rim(0, -2, "w")
    pic = Pic(w, h + 4)
    for depth in (3, 2, 1):
        pic.put(face.swapped("yorw", "mmmm"), 0, depth)
    return pic.put(face).outline("1").outline("k")


def logo() -> Pic:
    pic = Pic(208, 68)
    ladder = Pic(pic.w, pic.h)
    for x in range(9, 204, 11):
        ladder.post(x, 30, 20, "432")
    ladder.bar(2, 26, 204, "5443").bar(2, 48, 204, "5443")
    pic.put(ladder.outline())
    for clumps in ([(24, 20, 9), (14, 27, 7), (36, 18, 6)], [(186, 51, 8), (195, 46, 6), (176, 56, 6)]):
        x, y, _ = clumps[1]
        pic.put(leaves(Pic(pic.w, pic.h), clumps, "BCCD", Random(1)).outline().put(APPLE, x - 2, y - 1))
    for index, (letter, lift) in enumerate(zip(LETTERS, (0, 3, 0, 3, 0), strict=True)):
        pic.put(big_letter(letter), 18 + 34 * index, 16 + lift)
    return pic.put(TWINKLE[2], 22, 19).put(TWINKLE[2], 176, 19).put(TWINKLE[1], 112, 18)

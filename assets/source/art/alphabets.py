"""The rest of the font: Greek, Cyrillic, and Latin letters with rarer or stacked marks, as in Vietnamese."""

import unicodedata

from . import font
from .pixels import Pic, grid, sheet

# Two rows taller than the font's own cell, for two marks over a capital.
HEADROOM = 2
CELL = (font.CELL[0], font.CELL[1] + HEADROOM)
BLOCKS = (range(0x180, 0x500), range(0x1E00, 0x1F00))

DRAWN = r"""
Б 2 wwww w w www w..w w..w www
Г 2 wwww w w w w w w
Д 2 ..www .w..w .w..w .w..w .w..w .w..w wwwwww w....w
Ж 2 w..w..w w..w..w .w.w.w ..www .w.w.w w..w..w w..w..w
З 2 www ...w ...w .ww ...w ...w www
И 2 w...w w...w w..ww w.w.w ww..w w...w w...w
Л 2 ..www .w..w .w..w .w..w .w..w .w..w w...w
П 2 wwwww w...w w...w w...w w...w w...w w...w
У 2 w..w w..w w..w .www ...w ...w www
Ф 2 ..w .www w.w.w w.w.w w.w.w .www ..w
Ц 2 w..w w..w w..w w..w w..w w..w wwwww ....w
Ч 2 w..w w..w w..w .www ...w ...w ...w
Ш 2 w.w.w w.w.w w.w.w w.w.w w.w.w w.w.w wwwww
Щ 2 w.w.w w.w.w w.w.w w.w.w w.w.w w.w.w wwwwww .....w
Ъ 2 ww .w .w .www .w..w .w..w .www
Ы 2 w....w w....w w....w www..w w..w.w w..w.w www..w
Ь 2 w w w www w..w w..w www
Э 2 .ww w..w ...w .www ...w w..w .ww
Ю 2 w..ww w.w..w w.w..w www..w w.w..w w.w..w w..ww
Я 2 .www w..w w..w .www .w.w w..w w..w
Є 2 .ww w..w w www w w..w .ww
Ґ 1 ...w wwww w w w w w w
Ђ 2 wwww .w .w .www .w..w .w..w .w..w ...w
Ћ 2 wwww .w .w .www .w..w .w..w .w..w
Љ 2 .www .w.w .w.w .w.www .w.w..w .w.w..w w..www
Њ 2 w..w w..w w..w wwwwww w..w..w w..w..w w..www
Џ 2 w...w w...w w...w w...w w...w w...w wwwww ..w
Ә 2 .www w...w ....w wwwww w...w w...w .www
Ғ 2 .wwww .w .w wwww .w .w .w
Қ 2 w...w w..w w.w ww w.w w..w w...w ....w
Ң 2 w..w w..w w..w wwww w..w w..w w..ww ....w
Ұ 2 w...w w...w .w.w ..w wwwww ..w ..w
Һ 2 w w w www w..w w..w w..w
б 2 .www w www w..w w..w w..w .ww
в 4 www w..w www w..w www
г 4 www w w w w
д 4 ..ww .w.w .w.w .w.w wwwww w...w
ж 4 w.w.w w.w.w .www w.w.w w.w.w
з 4 www ...w .ww ...w www
и 4 w..w w..w w.ww ww.w w..w
л 4 .www .w.w .w.w .w.w w..w
м 4 w...w ww.ww w.w.w w...w w...w
н 4 w..w w..w wwww w..w w..w
п 4 wwww w..w w..w w..w w..w
т 4 wwwww ..w ..w ..w ..w
ф 2 ..w ..w .www w.w.w w.w.w w.w.w .www ..w ..w
ц 4 w..w w..w w..w w..w wwwww ....w
ч 4 w..w w..w .www ...w ...w
ш 4 w.w.w w.w.w w.w.w w.w.w wwwww
щ 4 w.w.w w.w.w w.w.w w.w.w wwwwww .....w
ъ 4 ww .w .www .w..w .www
ы 4 w....w w....w www..w w..w.w www..w
ь 4 w w www w..w www
э 4 www ...w .www ...w www
ю 4 w..ww w.w..w www..w w.w..w w..ww
я 4 .www w..w .www .w.w w..w
є 4 .www w www w .www
ґ 3 ..w www w w w w
ђ 2 .w www .w .www .w..w .w..w .w..w ....w ...w
љ 4 .www .w.w .w.www .w.w..w w..www
њ 4 w..w w..w wwwwww w..w..w w..www
џ 4 w...w w...w w...w w...w wwwww ..w
ә 4 www ...w wwww w..w .ww
ғ 4 .www .w www .w .w
қ 4 w..w w.w ww w.w w..w ...w
ң 4 w..w w..w wwww w..w w..ww ....w
ө 4 .ww w..w wwww w..w .ww
ұ 4 w...w w...w .w.w .w.w ..w .www ..w
Δ 2 ..w ..w .w.w .w.w w...w w...w wwwww
Θ 2 .www w...w w...w wwwww w...w w...w .www
Λ 2 ..w ..w .w.w .w.w w...w w...w w...w
Ξ 2 wwww . . .ww . . wwww
Σ 2 wwww w .w ..w .w w wwww
Ψ 2 w.w.w w.w.w w.w.w .www ..w ..w ..w
Ω 2 .www w...w w...w w...w w...w .w.w ww.ww
α 4 .ww.w w..w w..w w..w .ww.w
β 2 .ww w..w w..w w.w w..w w..w www w w
γ 4 w...w w...w .w.w .w.w ..w ..w ..w
δ 2 .www .w ..w .www w..w w..w .ww
ε 4 .www w .ww w .www
ζ 2 wwww ..w .w w w w .ww ...w ..w
η 4 www w..w w..w w..w w..w ...w ...w
θ 2 .ww w..w w..w wwww w..w w..w .ww
ι 4 w w w w .w
λ 2 ww ..w ..w .w.w .w.w w...w w...w
ξ 2 .www w w .ww w w .ww ...w ..w
π 4 wwwww .w.w .w.w .w.w .w..w
ρ 4 .ww w..w w..w w..w www w w
ς 4 .www w w w .ww ...w ..w
σ 4 .wwww w..w w..w w..w .ww
τ 4 wwww .w .w .w ..w
υ 4 w..w w..w w..w w..w .ww
φ 4 w.ww w.w.w w.w.w w.w.w .www ..w ..w
χ 4 w...w .w.w .w.w ..w .w.w .w.w w...w
ψ 4 w.w.w w.w.w w.w.w w.w.w .www ..w ..w
ω 4 .w.w w...w w.w.w w.w.w .w.w
Ơ 1 .....w .www.w w...w w...w w...w w...w w...w .www
ơ 3 ....w .ww.w w..w w..w w..w .ww
Ư 1 .....w w..w.w w..ww w..w w..w w..w w..w .ww
ư 3 .....w w..w.w w..ww w..w w..w .www
"""
# A letter, then the one whose shape it has.
ALIKE = """
АA ВB ЕE КK МM НH ОO РP СC ТT ХX ІI ЈJ ЅS ҮY ӨΘ аa еe кĸ оo рp сc уy хx іi јj ѕs ћħ үγ һh ƏӘ əә
ΑA ΒB ΓГ ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΠП ΡP ΤT ΥY ΦФ ΧX κĸ μµ νv οo
"""
LETTERS = font.GLYPHS | font.parsed(DRAWN)
LETTERS |= {pair[0]: LETTERS[pair[1]] for pair in ALIKE.split()}

HORN, CIRCUMFLEX, ACUTE = "\u031b", "\u0302", "\u0301"
ABOVE = font.ABOVE | {"\u0309": "ww. ..w .w."}
BELOW = font.BELOW | {"\u0323": ". w", "\u0326": ".. .w w.", "\u0331": "... www"}
# The tone marks that stand beside a circumflex or over a breve have two rows only.
STACKED = ABOVE | {"\u0309": "ww .w"}


def extent(pic: Pic) -> tuple[int, int, int]:
    """Its width, top row and bottom row."""
    rows = [y for _, y in pic.ink]
    return max(x for x, _ in pic.ink) + 1, min(rows), max(rows)


def marked(letter: str, marks: str) -> Pic:
    above = [mark for mark in marks if mark in ABOVE]
    dotless = {"i": "ı", "j": "ȷ", "і": "ı"} if above else {}
    base = LETTERS[dotless.get(letter, letter)]
    pic = Pic(*CELL).put(base, 0, HEADROOM)
    width, top, bottom = extent(pic)
    if letter in "ƠơƯư":
        width, top = (5 if letter == "Ơ" else 4), top + 1
    if letter.isupper() and "Α" <= letter <= "Ω" and marks == ACUTE:
        return Pic(*CELL).put(pic, 2, 0).rect(0, top, 1, 2, "w")
    for mark in (mark for mark in marks if mark in BELOW):
        shape = grid(BELOW[mark])
        pic.put(shape, max((width - shape.w) // 2, 0), min(bottom + 1, CELL[1] - shape.h))
    # A gap under the marks is the first thing to go when there is no room.
    floor = top - 1 if top > 2 * len(above) else top
    for number, mark in enumerate(above):
        shape = grid((STACKED if number else ABOVE)[mark])
        left = max((width - shape.w + 1) // 2, 0)
        if number and above[0] == CIRCUMFLEX and shape.w == 2:
            left, floor = left + 2, floor + (mark != ACUTE)
        floor -= shape.h
        pic.put(shape, left, max(floor, 0))
    return pic


def glyph(character: str) -> Pic:
    """Blank if the font has no such letter."""
    parts = unicodedata.normalize("NFD", character)
    letter, marks = parts[0], parts[1:]
    if HORN in marks:
        letter, marks = unicodedata.normalize("NFC", letter + HORN), marks.replace(HORN, "")
    if letter not in LETTERS or any(mark not in ABOVE | BELOW for mark in marks):
        return Pic(*CELL)
    pic = marked(letter, marks)
    return pic.crop(min(x for x, _ in pic.ink), 0, *CELL)


def alphabets() -> Pic:
    glyphs = [glyph(chr(code)) for block in BLOCKS for code in block]
    return sheet(*(glyphs[start : start + 16] for start in range(0, len(glyphs), 16)))

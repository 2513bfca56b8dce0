"""The font. Accented letters are put together from a letter and its marks."""

import unicodedata

from .pixels import Pic, grid, sheet

CELL = (8, 12)
CHARACTERS = "".join(map(chr, range(0x20, 0x180))) + "…←↑→↓’“”–—"
CAP_TOP, SMALL_TOP = 2, 4

# A character, the row that it starts on, and its rows.
DRAWN = r"""
A 2 .ww. w..w w..w wwww w..w w..w w..w
B 2 www. w..w w..w www. w..w w..w www.
C 2 .ww. w..w w... w... w... w..w .ww.
D 2 www. w..w w..w w..w w..w w..w www.
E 2 wwww w w www w w wwww
F 2 wwww w w www w w w
G 2 .ww. w..w w... w.ww w..w w..w .www
H 2 w..w w..w w..w wwww w..w w..w w..w
I 2 www .w .w .w .w .w www
J 2 ..ww ...w ...w ...w ...w w..w .ww
K 2 w...w w..w w.w ww w.w w..w w...w
L 2 w w w w w w wwww
M 2 w...w ww.ww w.w.w w.w.w w...w w...w w...w
N 2 w...w ww..w ww..w w.w.w w..ww w..ww w...w
O 2 .www w...w w...w w...w w...w w...w .www
P 2 www w..w w..w www w w w
Q 2 .www w...w w...w w...w w.w.w w..w .ww.w
R 2 www w..w w..w www w.w w..w w..w
S 2 .ww w..w w .ww ...w w..w .ww
T 2 wwwww ..w ..w ..w ..w ..w ..w
U 2 w..w w..w w..w w..w w..w w..w .ww
V 2 w...w w...w w...w w...w .w.w .w.w ..w
W 2 w...w w...w w...w w.w.w w.w.w ww.ww w...w
X 2 w...w w...w .w.w ..w .w.w w...w w...w
Y 2 w...w w...w .w.w ..w ..w ..w ..w
Z 2 wwwww ....w ...w ..w .w w wwwww
a 4 .ww ...w .www w..w .www
b 2 w w www w..w w..w w..w www
c 4 .www w w w .www
d 2 ...w ...w .www w..w w..w w..w .www
e 4 .ww w..w wwww w .www
f 2 ..ww .w www .w .w .w .w
g 4 .www w..w w..w w..w .www ...w .ww
h 2 w w www w..w w..w w..w w..w
i 2 w . w w w w w
j 2 .w . .w .w .w .w .w .w w
k 2 w w w..w w.w ww w.w w..w
l 2 w w w w w w .w
m 4 wwww w.w.w w.w.w w.w.w w.w.w
n 4 www w..w w..w w..w w..w
o 4 .ww w..w w..w w..w .ww
p 4 www w..w w..w w..w www w w
q 4 .www w..w w..w w..w .www ...w ...w
r 4 w.ww ww w w w
s 4 .www w .ww ...w www
t 2 .w .w www .w .w .w ..w
u 4 w..w w..w w..w w..w .www
v 4 w...w w...w .w.w .w.w ..w
w 4 w...w w...w w.w.w w.w.w .w.w
x 4 w...w .w.w ..w .w.w w...w
y 4 w..w w..w w..w w..w .www ...w .ww
z 4 wwww ...w .ww w wwww
0 2 .ww w..w w..w w..w w..w w..w .ww
1 2 ..w .ww w.w ..w ..w ..w wwww
2 2 .ww w..w ...w ..w .w w wwww
3 2 .ww w..w ...w .ww ...w w..w .ww
4 2 ..ww .w.w w..w w..w wwww ...w ...w
5 2 wwww w www ...w ...w w..w .ww
6 2 .ww w w www w..w w..w .ww
7 2 wwww ...w ...w ..w ..w .w .w
8 2 .ww w..w w..w .ww w..w w..w .ww
9 2 .ww w..w w..w .www ...w ...w .ww
! 2 w w w w w . w
" 2 w.w w.w
# 3 .w.w wwwww .w.w .w.w wwwww .w.w
$ 2 ..w .wwww w.w .www ..w.w wwww ..w
% 2 ww..w ww..w ...w ..w .w w..ww w..ww
& 2 .ww w..w w.w .w w.w.w w..w .ww.w
' 2 w w
( 2 .w w w w w w w .w
) 2 w .w .w .w .w .w .w w
* 3 w.w .w w.w
+ 3 ..w ..w wwwww ..w ..w
, 8 .w .w w
- 6 www
. 8 w
/ 2 ..w ..w .w .w .w w w
: 4 w . . . w
; 4 .w . . . .w .w w
< 3 ..w .w w .w ..w
= 4 wwww . wwww
> 3 w .w ..w .w w
? 2 .ww w..w ...w ..w .w . .w
@ 2 .wwww w....w w.ww.w w.w..w w.wwww w .wwww
[ 2 ww w w w w w w ww
\ 2 w w .w .w .w ..w ..w
] 2 ww .w .w .w .w .w .w ww
^ 2 .w w.w
_ 9 wwww
` 2 w .w
{ 2 ..w .w .w w .w .w .w ..w
| 2 w w w w w w w w
} 2 w .w .w ..w .w .w .w w
~ 5 .w..w w.ww
¡ 4 w . w w w w w
¢ 3 ..w .www w.w w.w .www ..w
£ 2 ..ww .w .w www .w .w wwww
¤ 3 w...w .www .w.w .www w...w
¥ 2 w...w .w.w ..w wwwww ..w wwwww ..w
¦ 2 w w w . . w w w
§ 2 .www w .ww w..w .ww ...w www
¨ 2 w.w
© 2 .wwwww w.....w w..ww.w w.w...w w..ww.w w.....w .wwwww
ª 2 .ww w.w .ww . www
« 4 ..w.w .w.w w.w .w.w ..w.w
¬ 5 wwww ...w
® 2 .wwwww w.....w w.www.w w.ww..w w.w.w.w w.....w .wwwww
¯ 2 wwww
° 2 .w w.w .w
± 3 .w www .w . www
² 1 ww ..w .w www
³ 1 www .ww ..w ww
´ 2 .w w
µ 4 w..w w..w w..w w..w www w w
¶ 2 .wwww www.w www.w .ww.w ..w.w ..w.w ..w.w
· 5 w
¸ 9 .w w
¹ 1 .w ww .w .w
º 2 .w w.w .w . www
» 4 w.w .w.w ..w.w .w.w w.w
¼ 2 w...w w..w w..w ..w.w.w .w..www .w....w w.....w
½ 2 w...w w..w w..w ..w.ww .w....w .w...w w...www
¾ 2 ww...w .ww.w ww.w ..w.w.w .w..www .w....w w.....w
¿ 4 ..w . ..w .w w w..w .ww
Æ 2 .wwwww w..w w..w wwwwww w..w w..w w..www
Ð 2 .www .w..w .w..w www.w .w..w .w..w .www
× 4 w...w .w.w ..w .w.w w...w
Ø 2 .www w..ww w.w.w w.w.w w.w.w ww..w .www
Þ 2 w www w..w w..w www w w
ß 2 .ww w..w w..w w.w w..w w..w w.w
æ 4 .ww.ww ...w..w .wwwwww w..w .ww.www
ð 2 .w.w ..w .w.w .www w..w w..w .ww
÷ 3 ..w . wwwww . ..w
ø 4 .www w..ww w.w.w ww..w .www
þ 2 w w www w..w w..w w..w www w w
đ 2 ...w ..www .www w..w w..w w..w .www
Ħ 2 .w..w wwwwww .w..w .wwww .w..w .w..w .w..w
ħ 2 .w www .w .www .w..w .w..w .w..w
ı 4 .w .w .w .w .w
ȷ 4 .w .w .w .w .w .w w
Ĳ 2 w...w w...w w...w w...w w...w w...w w.ww
ĳ 2 w.w . w.w w.w w.w w.w w.w ..w .w
ĸ 4 w..w w.w ww w.w w..w
Ŀ 2 w w w w.w w w wwww
ŀ 2 w w w w.w w w .w
Ł 2 .w .w .w.w .ww ww .w .wwww
ł 2 .w .w .ww ww .w .w ..w
ŉ 2 w w ..www ..w..w ..w..w ..w..w ..w..w
Ŋ 2 w...w ww..w ww..w w.w.w w..ww w..ww w...w ....w ..ww
ŋ 4 www w..w w..w w..w w..w ...w ..w
Œ 2 .wwwww w..w w..w w..www w..w w..w .wwwww
œ 4 .ww.ww w..w..w w..wwww w..w .ww.www
Ŧ 2 wwwww ..w ..w .www ..w ..w ..w
ŧ 2 .w .w www .w www .w ..w
ſ 2 .ww w w w w w w
… 8 w.w.w
← 3 ..w .w wwwwwww .w ..w
↑ 2 ..w .www w.w.w ..w ..w ..w ..w
→ 3 ....w .....w wwwwwww .....w ....w
↓ 2 ..w ..w ..w ..w w.w.w .www ..w
’ 2 .w .w w
“ 2 .w..w w..w w..w
” 2 .w..w .w..w w..w
– 6 wwwww
— 6 wwwwwww
"""


def parsed(drawn: str) -> dict[str, Pic]:
    return {line[0]: Pic(*CELL).put(grid(line[4:]), 0, int(line[2])) for line in drawn.strip().splitlines()}


GLYPHS = parsed(DRAWN)
GLYPHS |= {"Đ": GLYPHS["Ð"], "\N{SOFT HYPHEN}": GLYPHS["-"]}

ABOVE = {
    "\u0300": "w. .w",
    "\u0301": ".w w.",
    "\u0302": ".w. w.w",
    "\u0303": ".w.w w.w.",
    "\u0304": "... www",
    "\u0306": "w..w .ww.",
    "\u0307": ". w",
    "\u0308": "... w.w",
    "\u030a": ".w. w.w .w.",
    "\u030b": ".w.w w.w.",
    "\u030c": "w.w .w.",
}
BELOW = {"\u0327": ".w w.", "\u0328": "..w. ..ww"}


def accented(letter: str, mark: str) -> Pic:
    shape = grid((ABOVE | BELOW)[mark])
    base = GLYPHS[{"i": "ı", "j": "ȷ"}.get(letter, letter)]
    width = max(x for x, _ in base.ink) + 1
    left = max((width - shape.w + 1) // 2, 0)
    if mark in BELOW:
        top = max(y for _, y in base.ink) + 1
        return Pic(*CELL).put(base).put(shape, left, min(top, CELL[1] - shape.h))
    if min(y for _, y in base.ink) >= SMALL_TOP:
        return Pic(*CELL).put(base).put(shape, left, SMALL_TOP - 1 - shape.h)
    # A tall letter gives up its second row to make room.
    short = base.crop(0, 0, *CELL).rect(0, CAP_TOP, CELL[0], 2, ".")
    return short.put(base.crop(0, CAP_TOP, CELL[0], 1), 0, CAP_TOP + 1).put(shape, left, 0)


def glyph(character: str) -> Pic:
    parts = unicodedata.normalize("NFD", character)
    pic = accented(parts[0], parts[1]) if len(parts) == 2 else GLYPHS.get(character, Pic(*CELL))
    return pic.crop(min((x for x, _ in pic.ink), default=0), 0, *CELL)


def font() -> Pic:
    glyphs = [glyph(character) for character in CHARACTERS]
    return sheet(*(glyphs[start : start + 16] for start in range(0, len(glyphs), 16)))

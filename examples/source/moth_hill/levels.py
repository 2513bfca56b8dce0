"""The levels, as sketches: # ground, - shelf, H vine, ^ bramble, o firefly, S start, E lamp, C checkpoint,
? sign, and x to y a spider's walk."""

from .scenery import HEIGHT, WIDTH
from .tiles import BRAMBLE, COUNT, DEEP, DOWN, FIREFLY, LEFT, PLANTS, RIGHT, SHELF, UP, VINE

LEVELS = {
    "1-dusk": (
        "Dusk",
        ["Press {jump} again in the air to beat your wings.", "Beat late to fly far."],
        """
        ................................................
        ................................................
        ................................................
        ................................................
        .........................o.o....................
        .............o..........o...o................E..
        ...................?..................o.....####
        ...........##########........####....---....####
        ...........##########........####H..........####
        ......o....##########........####H..........####
        ..S.....?..##########........####H.o...o....####
        #####################^^^^^^^^###################
        ################################################
        ################################################
        """,
    ),
    "2-brambles": (
        "Brambles",
        ["A vine gives your wings back. Hold {up} to catch it."],
        """
        ......................................................
        ................#####.....#####.......................
        .................###.......###........................
        ..................H.........H.........................
        ..................H....o....H.............o...........
        .............o....H.........H.......................E.
        ..................H.........H....o.......---......####
        ..................H.........H.....................####
        ......o.....................................o.....####
        ..S.....?..........................C..x.......y...####
        ###########.......................####################
        ###########^^^^^^^^^^^^^^^^^^^^^^^####################
        ######################################################
        ######################################################
        """,
    ),
    "3-the-lamp": (
        "The Lamp",
        ["Home is at the top."],
        """
        ........................
        ........................
        ........................
        ....................E...
        .............o....######
        ...................#####
        ..........----......####
        ......o...............##
        ......................##
        ..H###................##
        ..H.##................##
        ..H...................##
        ..H......o............##
        ..H...................##
        ..........C..x.....y..##
        .........############H##
        ...........#######...H##
        .....................H##
        .................o...H##
        ......................##
        ...........o....---...##
        ......................##
        .........###..........##
        .........###..........##
        ..S..?...###^^^^^^^^^^##
        ########################
        ########################
        """,
    ),
}

POINTS = {"S": "spawn", "C": "checkpoint"}


def tile_at(rows: list[str], x: int, y: int) -> int:
    """The gid of a cell. Ground goes on past the map's edges."""

    def at(dx: int, dy: int) -> str:
        return rows[min(max(y + dy, 0), len(rows) - 1)][min(max(x + dx, 0), len(rows[0]) - 1)]

    scatter = (x * x * 7 + y * 13 + x * y) % 11
    if at(0, 0) == "#":
        steps = ((UP, 0, -1), (RIGHT, 1, 0), (DOWN, 0, 1), (LEFT, -1, 0))
        sides = sum(side for side, dx, dy in steps if at(dx, dy) != "#")
        return 1 + (sides or (0, DEEP, DEEP + 1)[scatter % 3])
    if at(0, 0) == "-":
        return 1 + SHELF + (at(-1, 0) == "-") + 2 * (at(1, 0) == "-")
    if at(0, 0) == "." and at(0, 1) == "#" and scatter < 7:
        return 1 + PLANTS + (x + y) % 4
    return 1 + {"H": VINE, "^": BRAMBLE}.get(at(0, 0), -1)


def objects(rows: list[str], signs: list[str]) -> list[str]:
    """Each as the text that follows its id, from left to right."""
    found, texts = [], iter(signs)
    for x, y, mark in sorted((x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)):
        left, foot = 32 * x, 32 * y + 32
        point = f'x="{left + 16}" y="{foot}">'
        if mark in POINTS:
            found.append(f'type="{POINTS[mark]}" {point}<point/></object>')
        elif mark == "?":
            text = f'<properties><property name="text" value="{next(texts)}"/></properties>'
            found.append(f'type="sign" {point}{text}<point/></object>')
        elif mark == "x":
            walk = 32 * (rows[y].index("y") - x)
            found.append(f'type="spider" {point}<polyline points="0,0 {walk},0"/></object>')
        elif mark == "o":
            found.append(f'gid="{1 + FIREFLY}" x="{left}" y="{foot}" width="32" height="32"/>')
        elif mark == "E":
            found.append(f'type="exit" gid="{1 + COUNT}" x="{left - 16}" y="{foot}" width="64" height="96"/>')
    return found


def tmx(title: str, signs: list[str], sketch: str) -> str:
    rows = sketch.split()
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    cells = ",\n".join(",".join(str(tile_at(rows, x, y)) for x in range(len(row))) for y, row in enumerate(rows))
    things = [f'  <object id="{number}" {rest}\n' for number, rest in enumerate(objects(rows, signs), 1)]
    backdrops = [
        f' <imagelayer id="{number}" name="{name.title()}" locked="1" offsetx="-320" offsety="-180"'
        f' parallaxx="{parallax}" parallaxy="0" repeatx="1">\n'
        f'  <image source="../art/{name}.png" width="{WIDTH}" height="{HEIGHT}"/>\n </imagelayer>\n'
        for number, (name, parallax) in enumerate((("sky", 0), ("far", 0.15), ("near", 0.35)), 1)
    ]
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="32" tileheight="32" \
infinite="0" backgroundcolor="#14143e" nextlayerid="6" nextobjectid="{len(things) + 1}">
 <properties>
  <property name="title" value="{title}"/>
 </properties>
 <tileset firstgid="1" source="../art/night.tsx"/>
 <tileset firstgid="{1 + COUNT}" name="lamp" tilewidth="64" tileheight="96" tilecount="1" columns="1">
  <image source="../art/lamp.png" width="64" height="96"/>
 </tileset>
{"".join(backdrops)} <layer id="4" name="Ground" {size}>
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="5" name="Things">
{"".join(things)} </objectgroup>
</map>
"""

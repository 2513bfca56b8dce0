"""A stroll in G major, which wanders into the shade of E minor and comes out dancing."""

from .. import band
from ..score import Section, moved
from ..song import Song

STRUM = "0:2 1+2 0 3 1 1+2:2 | 0 1 2 3:2 2 1:2"
WALK = "0:3 0 2:2 -:2 | 0:3 2 3:2 2:2"
TUNE = """
    G4 A4 B4 D5:2 B4 D5:2 | E5:3 D5 B4:2 -:2 | C5 D5 E5 G5:2 E5 C5:2 | D5:3 B4 A4:2 -:2 |
    G4 A4 B4 D5:2 B4 D5:2 | F#5:3 E5 D5:2 B4:2 | C5 D5:2 C5 A4:2 F#4:2 | G4:5 - B4 D5
"""


def orchard() -> Song:
    song = Song(108, swing=0.2)
    s = Section("G C G D")
    song.add(
        s,
        (band.GUITAR, -5, s.figure(STRUM, "F#3")),
        (band.MARIMBA, -6, s.tune("-:8 | -:4 G5 A5 C6 E5 | D5:2 -:6 | -:4 D5 E5 F#5 A5")),
        (band.BASS, -5, s.roots("0:6 -:2")),
        (band.SHAKER, -18, s.beat("....X.x.....X...")),
    )
    verse = s = Section("G Em C D  G Bm D7 G")
    answer = s.tune("-:8 | -:5 E5 G5 B5 | -:8 | -:5 D5 F#5 A5 | -:8 | -:8 | -:8 | -:2 D5 B5 A5 D5 -:2")
    backing = (
        (band.GUITAR, -8, s.figure(STRUM, "F#3")),
        (band.BASS, -4, s.roots(WALK)),
        (band.SHAKER, -17, s.beat("x.x.X.x.x.x.X.x.")),
    )
    song.add(s, (band.OCARINA, 0, s.tune(TUNE)), (band.MARIMBA, -6, answer), *backing)
    varied = s.tune("""
        G4 A4 B4 D5 G5 F#5 G5 D5 | E5 G5 B5:2 A5 G5 E5:2 | C5 D5 E5 G5 C6 B5 A5 G5 | F#5 A5 D5:2 -:2 E5 F#5 |
        G5:2 D5 B4 G4 B4 D5 G5 | F#5 D5 B4 D5 F#5:2 B5:2 | A5 F#5 D5 C5 A4 C5 D5 F#5 | G5:2 D5:2 G4:2 -:2
    """)
    song.add(
        s,
        (band.MARIMBA, 0, varied),
        (
            band.OCARINA,
            -7,
            s.tune("B4:6 A4:2 | G4:6 -:2 | G4:4 E4:4 | F#4:4 A4:4 | B4:6 -:2 | D5:4 B4:4 | A4:6 -:2 | B4:4 -:4"),
        ),
        (band.KICK, -8, s.beat("X.......X.....x.")),
        (band.WOODBLOCK, -15, s.beat("....X.......X...", "G5")),
        (band.SNARE, -13, s.fill("........x.x.X.X.")),
        *backing,
    )
    s = Section("C D Bm Em  Am D C D7")
    chorus = s.tune("""
        E5:2 G5:2 E5 D5 C5:2 | D5:2 F#5:2 A5:3 F#5 | F#5:2 D5 B4:3 D5 F#5 | G5:3 F#5 E5:2 -:2 |
        A4 B4 C5 E5:2 C5 E5:2 | F#5:2 E5 D5:3 A4:2 | G4:2 C5:2 E5:2 D5 C5 | A4:4 -:4
    """)
    song.add(
        s,
        (band.FIDDLE, 0, chorus),
        (band.STRINGS, -15, s.figure("0+1+2:8", "G3")),
        (band.GUITAR, -11, s.figure("-:2 0+1+2 0+1+2 -:2 0+1+2:2", "G3")),
        (band.BASS, -4, s.roots("0:2 2:2 3:2 2 0")),
        (band.KICK, -7, s.beat("X.....x.X.......")),
        (band.SNARE, -11, s.beat("....X.......X...")),
        (band.HAT, -18, s.beat("X.x.X.x.X.x.X.x.")),
        (band.CYMBAL, -14, s.opening()),
    )
    s = Section("Em C Am B7  Em C F D")
    shade = s.tune("""
        E4:2 F#4:2 G4:2 B4:2 | C5:4 G4:2 E4:2 | A4:2 B4:2 C5:2 E5:2 | D#5:4 B4:2 -:2 |
        E5:3 D5 B4:2 G4:2 | E5:3 D5 C5:2 G4:2 | F4:2 G4:2 A4:2 C5:2 | D5:6 -:2
    """)
    song.add(
        s,
        (band.OCARINA, -3, shade),
        (band.GLOCKENSPIEL, -13, s.figure("-:8 | -:4 3 2 1 0", "B5")),
        (band.STRINGS, -14, s.figure("0+1+2:8", "G3")),
        (band.BASS, -6, s.roots("0:8")),
        (band.SHAKER, -20, s.beat("............X.x.")),
    )
    s = Section("Am Bm C D7")
    climb = s.tune("A4 B4 C5 E5:3 -:2 | B4 C5 D5 F#5:3 -:2 | C5 D5 E5 G5:3 E5 G5 | A5:4 F#5 D5 C5 A4")
    song.add(
        s,
        (band.FIDDLE, -1, climb),
        (band.MARIMBA, -8, s.figure("0 1 2 3 0 1 2 3", "G4")),
        (band.BASS, -4, s.roots("0:2 0:2 0:2 0:2")),
        (band.KICK, -7, s.beat("X...X...X...X...")),
        (band.SNARE, -11, s.beat("............X...|............X...|....x...x...X.x.|x.x.x.x.X.X.XxXx")),
    )
    s = verse
    song.add(
        s,
        (band.OCARINA, 0, s.tune(TUNE)),
        (band.GLOCKENSPIEL, -10, moved(s.tune(TUNE), 12)),
        (band.FIDDLE, -6, s.harmony(s.tune(TUNE))),
        (band.MARIMBA, -6, answer),
        (band.KICK, -6, s.beat("X.....x.X.......")),
        (band.SNARE, -11, s.beat("....X.......X...|....X.......X.x.")),
        (band.TAMBOURINE, -14, s.beat("....X.x.....X.x.")),
        (band.CYMBAL, -12, s.opening()),
        *backing,
    )
    return song

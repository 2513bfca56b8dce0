"""A waltz in E minor for a music box. The clockwork takes it apart, and the bells answer in E major."""

from .. import band
from ..score import Section, moved
from ..song import Song

TUNE = """
    E5 F#5 G5:2 B5:2 | B5:4 G5:2 | E5:2 G5:2 C6:2 | B5:6 | A5:3 B5 C6:2 | B5:2 G5:2 E5:2 | C5:2 E5:2 A5:2 | F#5:6 |
    E5 F#5 G5:2 B5:2 | E6:4 B5:2 | C6:3 B5 G5:2 | D6:4 B5:2 | C6:2 A5:2 E5:2 | D#5:2 F#5:2 A5:2 | G5:3 F#5 E5:2 |
    E5:4 -:2
"""
OFFBEATS = "-:2 0+1+2 - 0+1+2 -"


def belfry() -> Song:
    song = Song(144)
    s = Section("Em Em Em B7", 6)
    song.add(
        s,
        (band.BELL, -4, s.tune("B4:6 | G4:6 | E4:6 | B3:6")),
        (band.WOODBLOCK, -14, s.tune("B5:2 E5:2 E5:2")),
        (band.HAT, -19, s.beat("X...x...x.x.")),
    )
    waltz = s = Section("Em Em C G Am Em Am B7  Em Em C G Am B7 Em Em", 6)
    song.add(
        s,
        (band.MUSIC_BOX, -1, s.tune(TUNE)),
        (band.PIZZICATO, -11, s.figure(OFFBEATS, "G3")),
        (band.BASS, -4, s.roots("0:5 -")),
        (band.WOODBLOCK, -18, s.tune("B5:6 | E5:6")),
        (band.HAT, -18, s.beat("....X...X...|....X...X.x.")),
    )
    s = Section("C D G Em Am D G G7  C D Bm Em Am Em B7 B7", 6)
    sweep = s.tune("""
        G4:2 E4 G4 C5:2 | A4:4 F#4:2 | G4:2 B4:2 D5:2 | E5:4 B4:2 | C5:3 B4 A4:2 | F#4:2 A4:2 D5:2 | B4:6 |
        -:2 G4 A4 B4:2 | C5:2 E5:2 C5:2 | D5:3 C5 A4:2 | B4:2 F#5:2 D5:2 | G5:4 E5:2 | A5:2 E5:2 C5:2 |
        G4:2 B4:2 E5:2 | F#5:3 E5 D#5:2 | B4:4 -:2
    """)
    song.add(
        s,
        (band.FIDDLE, 0, sweep),
        (band.MUSIC_BOX, -12, s.figure("- 0 1 2 3 2", "E5")),
        (band.PIZZICATO, -11, s.figure(OFFBEATS, "G3")),
        (band.BASS, -4, s.roots("0:4 -:2 | 0:4 2:2")),
        (band.KICK, -8, s.beat("X...........")),
        (band.SNARE, -15, s.beat("....X...X...|....X..xX...")),
        (band.CYMBAL, -16, s.opening()),
    )
    s = Section("Am Am Em Em F F B7 B7  Am Am C C F#7 F#7 B7 B7", 6)
    cogs = s.tune("""
        A4 B4 C5 E5 C5 B4 | A4 B4 C5 E5 A5 E5 | G4 A4 B4 E5 B4 A4 | G4 A4 B4 E5 G5 E5 |
        F4 G4 A4 C5 A4 G4 | F4 G4 A4 C5 F5 E5 | D#5 B4 A4 F#4 A4 B4 | D#5:2 F#5:2 -:2 |
        A5 E5 C5 A5 E5 C5 | A5 G5 E5 C5 B4 A4 | G5 E5 C5 G5 E5 C5 | G5 F#5 E5 C5 D5 E5 |
        F#5 C#5 A#4 F#5 C#5 A#4 | E5 C#5 A#4 F#4 A#4 C#5 | B4 C#5 D#5 F#5 D#5 F#5 | A5:2 F#5:2 D#5:2
    """)
    song.add(
        s,
        (band.MARIMBA, 0, cogs),
        (band.HORN, -8, s.figure("0:6 | 1:4 -:2", "A3")),
        (band.BASS, -4, s.roots("0 - - 0 - - | 0 - 2 - 3 -")),
        (band.WOODBLOCK, -13, s.tune("B5 - E5 B5 - E5 | B5 - E5 - E5 -")),
        (band.KICK, -6, s.beat("X.....X.....|X...X...X...")),
        (band.HAT, -15, s.beat("X.x.x.X.x.xx")),
        (band.SNARE, -11, s.fill("x.x.x.xxXxXx")),
    )
    s = Section("E E A E C#m A F#m B  E G#m A E C D B7 B7", 6)
    trio = s.tune("""
        E4:2 F#4:2 G#4:2 | B4:6 | C#5:3 B4 A4:2 | G#4:6 | E4:2 G#4:2 C#5:2 | E5:4 C#5:2 | A4:3 G#4 F#4:2 | B4:4 -:2 |
        E4:2 F#4:2 G#4:2 | B4:4 D#5:2 | E5:3 D#5 C#5:2 | B4:6 | C5:2 D5:2 E5:2 | D5:2 E5:2 F#5:2 | F#5:6 | D#5:4 -:2
    """)
    song.add(
        s,
        (band.HORN, -2, trio),
        (band.GLOCKENSPIEL, -13, s.figure("5 4 3 2 1 0 | -:6", "B4")),
        (band.STRINGS, -15, s.figure("0+1+2:6", "G3")),
        (band.BASS, -6, s.roots("0:6")),
        (band.BELL, -9, s.tune("-:6 | " * 4 + "C#4:6 | -:6 | F#4:6 | -:6 | -:6 | G#4:6" + " | -:6" * 6)),
        (band.TAMBOURINE, -20, s.beat("|........X...")),
        (band.SNARE, -11, s.fill("x.xxx.xxXxXx")),
    )
    s = waltz
    song.add(
        s,
        (band.FIDDLE, 0, moved(s.tune(TUNE), -12)),
        (band.MUSIC_BOX, -4, s.tune(TUNE)),
        (band.HORN, -8, s.harmony(moved(s.tune(TUNE), -12))),
        (band.PIZZICATO, -10, s.figure(OFFBEATS, "G3")),
        (band.BASS, -3, s.roots("0:4 -:2 | 0:4 2:2")),
        (band.BELL, -6, s.tune("E4:6" + " | -:6" * 7)),
        (band.KICK, -6, s.beat("X...........|X.........x.")),
        (band.SNARE, -13, s.beat("....X...X...|....X..xX...")),
        (band.TAMBOURINE, -16, s.beat("....X...X.x.")),
        (band.CYMBAL, -12, s.opening()),
    )
    return song

"""Quick and weightless, in D with a raised fourth. It floats off to B flat, and lands a tone above home."""

from .. import band
from ..score import Section, moved
from ..song import Song

TUNE = """
    D5 E5 F#5 A5:3 F#5:2 | G#5:3 E5:3 B4:2 | D5 E5 F#5 A5:3 D6:2 | B5:3 G#5:3 -:2 |
    B5:3 A5 G5:2 D5:2 | A5:3 F#5 C#5:2 F#5:2 | G5 F#5 E5 B4:3 E5:2 | E5:3 C#5:3 -:2
"""
RIPPLE = "0 2 4 1 3 5 4 2"
SKIP = "0:3 0:2 - 2 3"


def clouds() -> Song:
    song = Song(128)
    s = Section("D E D E")
    song.add(
        s,
        (band.HARP, -5, s.figure(RIPPLE, "A3")),
        (band.STRINGS, -15, s.figure("0+1+2:8", "A3")),
        (band.SHAKER, -18, s.beat("x.X.x.X.x.X.xxX.")),
    )
    s = Section("D E D E  G F#m Em A")
    lift = (
        (band.HARP, -9, s.figure(RIPPLE, "A3")),
        (band.BASS, -4, s.roots(SKIP, "D2")),
        (band.SHAKER, -17, s.beat("x.X.x.X.x.X.xxX.")),
    )
    song.add(s, (band.GLOCKENSPIEL, -1, s.tune(TUNE)), (band.KICK, -9, s.beat("X.....X.........")), *lift)
    soaring = s.tune("""
        D5 E5 F#5 A5:2 B5 A5 F#5 | G#5:2 B5 G#5 E5:3 - | D5 E5 F#5 A5:2 B5 C#6 D6 | E6:3 B5:3 G#5:2 |
        D6:3 B5 G5 A5 B5:2 | C#6:3 A5 F#5 G#5 A5:2 | B5 G5 E5 G5 B5:2 D6:2 | C#6:2 B5 A5:3 -:2
    """)
    song.add(
        s,
        (band.OCARINA, -1, soaring),
        (band.KICK, -7, s.beat("X.....X...x.....")),
        (band.SNARE, -13, s.beat("....X.......X...")),
        *lift,
    )
    s = Section("Bm G D A  Bm G Em F#")
    leaps = s.tune("""
        B4 - F#5 - B5 F#5 - D5 | G4 - D5 - G5 D5 - B4 | A4 D5 F#5 A5 - F#5 A5 - | E5:3 C#5:2 A4 B4 C#5 |
        B4 - F#5 - B5 C#6 D6 - | B5 - G5 - D5 G5 B5 - | G5 F#5 E5 G5 - B5 - G5 | F#5:3 A#5:2 C#6:2 -
    """)
    song.add(
        s,
        (band.MARIMBA, 0, leaps),
        (band.PIZZICATO, -11, s.figure("- 0+1+2 - 0+1+2 - 0+1+2 - 0+1+2", "A3")),
        (band.BASS, -4, s.roots("0 3 0 3 0 3 2 3", "D2")),
        (band.KICK, -6, s.beat("X...X...X...X...")),
        (band.SNARE, -12, s.beat("....X.......X...|....X.......X..x")),
        (band.HAT, -14, s.beat("x.Xxx.X.x.Xxx.X.")),
        (band.CYMBAL, -14, s.opening()),
    )
    s = Section("Bbmaj7 C Bbmaj7 C  Gm Am Bb Bb  C C D D  A A B B7")
    adrift = s.tune("""
        Bb4:2 C5:2 D5:2 F5:2 | E5:6 C5:2 | D5:2 F5:2 A5:4 | G5:6 -:2 | Bb5:4 G5:2 D5:2 | E5:4 A5:4 | F5:6 D5:2 |
        Bb4:4 -:4 | C5 D5 E5 G5:5 | -:8 | D5 E5 F#5 A5:5 | -:8 | A4 B4 C#5 E5:3 C#5 E5 | A5:6 -:2 |
        B4 C#5 D#5 F#5:3 D#5 F#5 | A5:4 B5:4
    """)
    song.add(
        s,
        (band.FIDDLE, -2, adrift),
        (band.GLOCKENSPIEL, -10, s.figure("-:8 | -:2 0 1 2 3:3", "D5")),
        (band.STRINGS, -14, s.figure("0+1+2:8", "A3")),
        (band.BASS, -6, s.roots("0:8 | " * 8 + "0:3 0:3 0:2 | " * 7 + "0 0 0 0 0 0 0 0", "D2")),
        (band.KICK, -8, s.beat("|" * 8 + "X.....X.....X...|" * 8)),
        (band.SHAKER, -18, s.beat("............X.x.|" * 8 + "x.X.x.X.x.X.xxX.|" * 8)),
        (band.SNARE, -11, s.fill("x.x.x.x.xxxxXXXX")),
    )
    s = Section("E F# E F#  A G#m F#m A")
    # The last bar stays where it was, to lead home.
    high = [note._replace(number=note.number + 2 * (note.start < 56)) for note in s.tune(TUNE)]
    song.add(
        s,
        (band.OCARINA, 0, high),
        (band.GLOCKENSPIEL, -7, high),
        (band.FIDDLE, -7, moved(s.harmony(high), -12)),
        (band.HARP, -9, s.figure(RIPPLE, "A3")),
        (band.BASS, -3, s.roots(SKIP, "D2")),
        (band.KICK, -5, s.beat("X...X...X...X...")),
        (band.SNARE, -11, s.beat("....X.......X...")),
        (band.TAMBOURINE, -14, s.beat("..X...X...X...Xx")),
        (band.CYMBAL, -11, s.opening()),
    )
    return song

"""A shanty in A minor and six-eight. It sinks under water, and comes up into the storm."""

from .. import band
from ..score import Section, moved
from ..song import Song

TUNE = """
    A4:2 B4 C5:2 E5 | E5:3 C5:2 A4 | G4:2 A4 B4:2 D5 | D5:3 B4:2 G4 |
    A4:2 B4 C5:2 E5 | A5:3 G5:2 E5 | D5 E5 D5 B4:2 G4 | E4:3 -:2 E4 |
    A4:2 B4 C5:2 E5 | E5:2 F#5 G5:2 E5 | F#5:2 E5 D5:2 A4 | C5:2 D5 E5:3 |
    F5:2 E5 C5:2 A4 | G4 A4 B4 D5:2 B4 | C5 B4 A4 E4:2 G4 | A4:4 -:2
"""
HEAVE = "0:2 - 2:2 -"
SQUEEZE = "-:2 0+1+2 -:2 0+1+2"


def harbour() -> Song:
    song = Song(138)
    s = Section("Am Am G Em", 6)
    song.add(
        s,
        (band.SURF, -13, s.beat("X...........|", "F3")),
        (band.BELL, -12, s.tune("A4:6 | -:6 | -:6 | E4:6")),
        (band.GUITAR, -6, s.figure("0 1 2 3 2 1", "E3")),
        (band.BASS, -5, s.roots("0:6")),
    )
    verse = s = Section("Am Am G G Am Am G Em  Am C D Am F G Am Am", 6)
    song.add(
        s,
        (band.ACCORDION, 0, s.tune(TUNE)),
        (band.GUITAR, -11, s.figure(SQUEEZE, "G3")),
        (band.BASS, -4, s.roots(HEAVE)),
        (band.TOM, -9, s.beat("X...x.X.....|X...x.X.x.x.", "A2")),
        (band.SHAKER, -17, s.beat("X...x.X...x.")),
    )
    s = Section("C C G G F C Dm E  C C G Am F Dm E E7", 6)
    chorus = s.tune("""
        G5:3 E5:3 | C5:2 D5 E5:2 G5 | G5:3 D5:3 | B4:2 C5 D5:3 | A5:2 G5 F5:2 A5 | G5:2 E5 C5:3 | D5 E5 F5 A5:2 F5 |
        E5:4 -:2 | G5:3 E5:3 | C5 D5 E5 G5:2 C6 | B5:3 G5:2 B5 | A5:3 E5:3 | F5 G5 A5 C6:2 A5 | F5:2 E5 D5:2 F5 |
        E5:3 G#5:3 | B5:4 -:2
    """)
    song.add(
        s,
        (band.FIDDLE, 0, chorus),
        (band.ACCORDION, -7, s.harmony(chorus)),
        (band.GUITAR, -9, s.figure("0 1 2 3 2 1", "E3")),
        (band.BASS, -3, s.roots("0:2 0 2:2 - | 0:2 - 2 3 2")),
        (band.KICK, -6, s.beat("X.........x.")),
        (band.SNARE, -12, s.beat("......X.....|......X...x.")),
        (band.TAMBOURINE, -15, s.beat("x...x.X...x.")),
        (band.CYMBAL, -13, s.opening()),
    )
    s = Section("Fmaj7 Fmaj7 Am Am  Fmaj7 Fmaj7 Em Em  Dm Dm Bb Bb", 6)
    deep = s.tune("""
        A4:3 B4:3 | C5:3 E5:3 | E5:6 | C5:3 -:3 | A4:3 C5:3 | E5:3 A5:3 | G5:6 | E5:3 -:3 |
        D5:3 E5:3 | F5:3 A5:3 | F5:6 | D5:3 -:3
    """)
    song.add(
        s,
        (band.OCARINA, -4, deep),
        (band.HARP, -9, s.figure("0 1 2 3 4 5 | 6 5 4 3 2 1", "A3")),
        (band.STRINGS, -17, s.figure("0+1+2:6", "F3")),
        (band.BASS, -7, s.roots("0:6 | -:6")),
        (band.DRIP, -17, s.figure("-:6 | -:3 0 1 2 | -:6", "A5")),
        (band.SURF, -20, s.beat("X...........|||", "F3")),
    )
    s = Section("Am Am Bb Bb  Bm Bm C C  Dm Dm E E7", 6)
    storm = s.tune("""
        A3 B3 C4 E4:3 | E4:2 C4 E4:3 | Bb3 C4 D4 F4:3 | F4:2 D4 F4:3 | B3 C#4 D4 F#4:3 | F#4:2 D4 F#4:3 |
        C4 D4 E4 G4:3 | G4:2 E4 G4:3 | D4 E4 F4 A4:3 | A4:2 F4 D5:3 | B4:3 G#4:3 | E4 G#4 B4 D5:3
    """)
    song.add(
        s,
        (band.HORN, 0, storm),
        (band.FIDDLE, -10, s.figure("2 1 0 2 1 0", "A4")),
        (band.BASS, -3, s.roots("0 0 0 0 0 0")),
        (band.TOM, -6, s.beat("X.x.x.X.x.x.|X.x.x.X.xxXx", "A2")),
        (band.SURF, -12, s.beat("|X...........", "C4")),
        (band.SNARE, -10, s.fill("xxxxxxXxXxXX")),
    )
    s = verse
    song.add(
        s,
        (band.ACCORDION, 0, s.tune(TUNE)),
        (band.OCARINA, -7, moved(s.tune(TUNE), 12)),
        (band.HORN, -7, s.harmony(s.tune(TUNE))),
        (band.GUITAR, -10, s.figure(SQUEEZE, "G3")),
        (band.BASS, -3, s.roots(HEAVE)),
        (band.KICK, -5, s.beat("X.....X.....")),
        (band.SNARE, -12, s.beat("....x.X...x.|....x.X.xxx.")),
        (band.TAMBOURINE, -14, s.beat("X.x.x.X.x.x.")),
        (band.CYMBAL, -11, s.opening()),
    )
    return song

"""The climbing figure as a broad tune in C: alone on a music box, then with the whole band and the bell."""

from .. import band
from ..score import Section, moved
from ..song import Song

TUNE = """
    C4 D4 E4:2 G4:4 | D4 E4 F4:2 A4:4 | E4 F4 G4:2 C5:3 B4 | A4:2 F4:2 C5:3 - |
    D5:3 C5 A4:2 F4:2 | C5:3 B4 G4:2 E4:2 | F4 G4 A4:2 D4:2 F4:2 | G4:6 -:2
"""


def title() -> Song:
    song = Song(100)
    theme = s = Section("C Dm C F  Dm C Dm G")
    song.add(
        s,
        (band.MUSIC_BOX, -1, moved(s.tune(TUNE), 12)),
        (band.HARP, -8, s.roots("0 2 3 4 5 4 3 2", "C3")),
        (band.BELL, -10, s.opening("E4")),
        (band.SHAKER, -20, s.beat("....x.......X.x.")),
    )
    s = Section("Am F C G  Am F Dm E")
    road = s.tune("""
        A4 B4 C5 E5:3 C5 E5 | F5:3 E5 C5:2 A4:2 | G4 A4 B4 C5:3 E5:2 | D5:5 - B4 G4 |
        A4 B4 C5 E5:3 G5 A5 | A5:3 G5 F5:2 C5:2 | D5 E5 F5 A5:3 F5 D5 | E5:6 -:2
    """)
    song.add(
        s,
        (band.OCARINA, 0, road),
        (band.PIZZICATO, -9, s.figure("0 2 1 2 0 2 3 2", "G3")),
        (band.BASS, -4, s.roots("0:3 0 2:2 0:2")),
        (band.KICK, -8, s.beat("X.....x.X.......")),
        (band.SNARE, -15, s.beat("....X.......X.xx")),
        (band.HAT, -18, s.beat("X.x.X.x.X.x.X.x.")),
    )
    s = Section("F G Ab Bb")
    song.add(
        s,
        (band.HORN, -1, s.tune("F4 G4 A4:2 C5:4 | G4 A4 B4:2 D5:4 | Ab4 Bb4 C5:2 Eb5:4 | Bb4 C5 D5:2 F5:4")),
        (band.STRINGS, -12, s.figure("0+1+2:8", "G3")),
        (band.TIMPANI, -5, s.roots("0:4 0:2 0 0", "F2")),
        (band.SNARE, -12, s.beat("X..xx...X..xx...|" * 3 + "X.xxX.xxXxXxXXXX")),
    )
    s = theme
    song.add(
        s,
        (band.FIDDLE, -1, moved(s.tune(TUNE), 12)),
        (band.HORN, -3, s.tune(TUNE)),
        (band.MUSIC_BOX, -12, s.figure("-:4 0 1 2 3", "C5")),
        (band.STRINGS, -14, s.figure("0+1+2:8", "G3")),
        (band.BASS, -3, s.roots("0:3 0 2:2 3:2")),
        (band.BELL, -8, s.opening("E4")),
        (band.KICK, -6, s.beat("X.....x.X.......")),
        (band.SNARE, -11, s.beat("....X..x....X.xx")),
        (band.TAMBOURINE, -15, s.beat("x.x.X.x.x.x.X.x.")),
        (band.CYMBAL, -11, s.beat("X...............|||")),
    )
    s = Section("F Fm C G")
    song.add(
        s,
        (band.OCARINA, -3, s.tune("A5:3 G5 F5:2 C5:2 | Ab5:3 G5 F5:2 D5:2 | E5:6 C5:2 | D5:6 -:2")),
        (band.HARP, -8, s.roots("0 2 3 4 5 4 3 2", "C3")),
        (band.STRINGS, -16, s.figure("0+1+2:8", "G3")),
        (band.CYMBAL, -17, s.opening()),
    )
    return song

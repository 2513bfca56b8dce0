"""D minor: dripping water, then a work song over the anvils, and a glimpse of crystal in F."""

from .. import band
from ..score import Section, moved
from ..song import Song

TUNE = """
    D4 E4 F4 A4:3 F4:2 | G4 F4 E4 D4:3 -:2 | D4 F4 Bb4 D5:3 C5 Bb4 | G4:3 E4 C4:2 -:2 |
    D4 E4 F4 A4:3 D5:2 | C5:3 A4 F4:2 A4:2 | Bb4:2 A4 G4:3 D4:2 | E4:3 C#4 E4:2 -:2
"""
DRIPS = "-:3 1 -:4 | -:6 2 - | -:8 | -:5 3 - 1"


def mine() -> Song:
    song = Song(94)
    s = Section("Dm Dm Bb A")
    song.add(
        s,
        (band.DRIP, -13, s.figure(DRIPS, "D6")),
        (band.STRINGS, -13, s.figure("0+1+2:8", "F3")),
        (band.BASS, -4, s.roots("0:3 0:3 2:2 | 0:6 -:2", "D2")),
        (band.ANVIL, -19, s.beat("............X...|", "D6")),
    )
    verse = s = Section("Dm Dm Bb C  Dm F Gm A")
    song.add(
        s,
        (band.KALIMBA, 0, s.tune(TUNE)),
        (band.DRIP, -16, s.figure(DRIPS, "D6")),
        (band.STRINGS, -16, s.figure("0+1+2:8", "F3")),
        (band.MARIMBA, -11, s.figure("-:2 0 2 -:2 1 2", "F3")),
        (band.BASS, -4, s.roots("0:3 0:3 2:2 | 0:6 -:2", "D2")),
        (band.SHAKER, -18, s.beat("..x...X...x...Xx")),
        (band.TOM, -9, s.fill("........X..x.xX.", "A2")),
    )
    s = Section("Dm C Dm Am  Bb F Gm A")
    work = s.tune("""
        D4:1.5 D4:.5 F4 A4 - A4 G4 F4 | E4:1.5 E4:.5 G4 C5:3 -:2 | D5:1.5 C5:.5 A4 F4 - F4 G4 A4 | E4:4 -:4 |
        D4:1.5 D4:.5 F4 Bb4 - Bb4 C5 D5 | C5:1.5 A4:.5 F4 A4:3 -:2 | G4 A4 Bb4 D5:2 Bb4 G4:2 | A4:4 -:4
    """)
    gang = (
        (band.BASS, -3, s.roots("0:1.5 0:.5 - 0 2 - 3 2", "D2")),
        (band.KICK, -5, s.beat("X..x....X.x.....")),
        (band.ANVIL, -11, s.beat("....X.......X...|....X.......X..x", "D6")),
        (band.HAT, -17, s.beat("x.X.x.Xxx.X.x.Xx")),
    )
    song.add(
        s,
        (band.HORN, 0, work),
        (band.KALIMBA, -4, s.tune("-:8 | -:8 | -:8 | -:4 A4 B4 C5 E5 | -:8 | -:8 | -:8 | -:4 E5 C#5 A4 E4")),
        (band.PIZZICATO, -12, s.figure("- 0+2 - 0+2 - 0+2 - 1+3", "A3")),
        *gang,
    )
    s = Section("Bb C Am Dm  Gm Bb Asus A")
    lament = s.tune("""
        F5:3 D5 Bb4:2 D5:2 | E5:3 C5 G4:4 | A4 C5 E5:2 D5 C5 A4:2 | D5:4 -:2 A4:2 |
        Bb4 A4 G4 D5:3 Bb4:2 | F4 G4 Bb4 F5:3 D5:2 | E5:2 D5:2 A4:4 | C#5:4 -:4
    """)
    song.add(
        s,
        (band.FIDDLE, 0, lament),
        (band.STRINGS, -14, s.figure("0+1+2:8", "F3")),
        (band.MARIMBA, -10, s.figure("0 2 3 2 1 2 3 2", "F3")),
        (band.BASS, -4, s.roots("0:3 0:3 2:2", "D2")),
        (band.TOM, -9, s.beat("X.....x.....X...", "A2")),
        (band.SHAKER, -17, s.beat("x.X.x.X.x.X.xxX.")),
        (band.CYMBAL, -16, s.opening()),
    )
    s = Section("F G Bbmaj7 A")
    song.add(
        s,
        (band.GLOCKENSPIEL, -5, s.tune("F5 G5 A5 C6:3 A5:2 | G5 A5 B5 D6:3 B5:2 | F6:2 D6:2 A5:2 Bb5:2 | C#6:4 E6:4")),
        (band.STRINGS, -13, s.figure("0+1+2:8", "A3")),
        (band.DRIP, -16, s.figure(DRIPS, "D6")),
        (band.TOM, -7, s.fill("....x.x.x.xxXxXx", "A2")),
    )
    s = verse
    song.add(
        s,
        (band.HORN, 0, s.tune(TUNE)),
        (
            band.FIDDLE,
            -6,
            s.tune(
                "A5:6 F5:2 | D5:4 E5:2 F5:2 | F5:6 D5:2 | E5:4 G5:4 | F5:6 A5:2 | A5:4 F5:4 | G5:4 D5:4 | C#5:6 -:2"
            ),
        ),
        (band.KALIMBA, -7, moved(s.tune(TUNE), 12)),
        (band.PIZZICATO, -12, s.figure("- 0+2 - 0+2 - 0+2 - 1+3", "A3")),
        (band.BASS, -3, s.roots("0:1.5 0:.5 - 0 2 - 3 2", "D2")),
        (band.CYMBAL, -13, s.opening()),
        *gang[1:],
    )
    return song

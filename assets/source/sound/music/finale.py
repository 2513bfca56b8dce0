"""The race up the lighthouse, in D minor. Each world's tune is flung past, and the title's wins through in D major."""

from .. import band
from ..score import Note, Section, moved
from ..song import Player, Song
from .title import TUNE as TITLE_TUNE

TUNE = """
    D4 E4 F4 A4:3 A4 A4 | Bb4:3 A4:3 F4:2 | D4 F4 Bb4 D5:3 C5 Bb4 | A4:3 E4:3 -:2 |
    D4 E4 F4 A4:3 D5 E5 | F5:3 D5:3 Bb4:2 | G4 A4 Bb4 D5:3 Bb4 G4 | A4:3 C#5:3 E5:2
"""


def chase(s: Section) -> list[tuple[Player, float, list[Note]]]:
    return [
        (band.BASS, -3, s.roots("0 0 3 0 0 3 0 2", "D2")),
        (band.PIZZICATO, -10, s.figure("0 1 2 0 1 2 3 2", "A3")),
        (band.KICK, -5, s.beat("X.....X.X.......")),
        (band.SNARE, -10, s.beat("....X.......X...|....X.......X.xx")),
        (band.HAT, -15, s.beat("X.x.X.x.X.x.X.xx")),
        (band.CYMBAL, -12, s.opening()),
    ]


def finale() -> Song:
    song = Song(152)
    s = Section("Dm Dm Eb A")
    song.add(
        s,
        (band.BELL, -6, s.opening("D4")),
        (band.TIMPANI, -4, s.roots("0:3 0:3 0 0", "A2")),
        (band.PIZZICATO, -6, s.figure("0 1 2 0 1 2 3 2", "A3")),
        (band.SURF, -11, s.beat("X...............|", "G3")),
        (band.SNARE, -10, s.fill("x.x.x.x.xxxxXXXX")),
    )
    theme = s = Section("Dm Dm Bb A  Dm Bb Gm A")
    song.add(s, (band.HORN, 1, s.tune(TUNE)), *chase(s))
    s = Section("Gm Gm Eb F  Am Am G G  Bm Bm G D  Em Em F# A7")
    orchard = "G4 A4 Bb4 D5:2 Bb4 D5:2 | Eb5:3 D5 Bb4:2 -:2 | Eb5 F5 G5 Bb5:2 G5 Eb5:2 | F5:3 C5 A4:2 -:2 |"
    harbour = "A4:3 B4 C5:3 E5 | E5:4 C5:3 A4 | G4:3 A4 B4:3 D5 | D5:4 B4:3 G4 |"
    belfry = "B4 C#5 D5:3 F#5:3 | F#5:5 D5:3 | B4:2 D5:3 G5:3 | F#5:6 -:2 |"
    onward = "E5 F#5 G5 B5:3 G5:2 | E5 F#5 G5 B5:3 G5 B5 | A#5:3 F#5:3 C#5:2 | E5 G5 A5 G5 E5 C#5 A4 G4"
    quotes = s.tune(orchard + harbour + belfry + onward)
    leads = (band.OCARINA, band.ACCORDION, band.GLOCKENSPIEL, band.FIDDLE)
    song.add(
        s,
        *((lead, 0, [note for note in quotes if note.start // 32 == turn]) for turn, lead in enumerate(leads)),
        (band.STRINGS, -15, s.figure("0+1+2:8", "G3")),
        *chase(s),
    )
    s = Section("Dm Eb Em F  F#m Gm Ab A")
    song.add(
        s,
        (band.HORN, -3, s.roots("0:3 1:3 2:2", "D4")),
        (band.STRINGS, -12, s.roots("0+1+2:8", "D4")),
        (band.TIMPANI, -5, s.roots("0 0 -:6 | " * 4 + "0 0 -:2 0 0 -:2 | " * 3 + "0 0 0 0 0 0 0 0", "D3")),
        (band.SURF, -11, s.beat("X...............|", "G3")),
        (band.SNARE, -10, s.fill("xxxxxxxxXxXxXXXX")),
    )
    s = theme
    song.add(s, (band.FIDDLE, 0, moved(s.tune(TUNE), 12)), (band.HORN, -2, s.tune(TUNE)), *chase(s))
    s = Section("D Em D G  Em D Em A")
    hope = moved(s.tune(TITLE_TUNE), 2)
    song.add(
        s,
        (band.HORN, 1, hope),
        (band.FIDDLE, -3, moved(hope, 12)),
        (band.GLOCKENSPIEL, -11, s.figure("-:4 0 1 2 3", "D5")),
        (band.STRINGS, -14, s.figure("0+1+2:8", "G3")),
        (band.TAMBOURINE, -14, s.beat("x.x.X.x.x.x.X.x.")),
        *chase(s),
    )
    s = Section("Bb C Bb C  Gm Bb Asus A")
    last = s.tune("""
        Bb4 C5 D5 F5:5 | C5 D5 E5 G5:5 | F5 G5 A5 Bb5:3 F5:2 | G5:3 E5:3 C5:2 |
        D5:3 G5:3 Bb5:2 | Bb5:3 F5:3 D5:2 | E5:3 D5:3 E5:2 | A5:6 -:2
    """)
    song.add(s, (band.FIDDLE, 0, last), (band.HORN, -5, moved(s.harmony(last), -12)), *chase(s))
    return song

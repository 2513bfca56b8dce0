"""A piece for each world. All three open with the same figure: three steps up a scale, then a leap."""

from .instruments import (
    bass,
    church_bell,
    drip,
    guitar,
    kalimba,
    marimba,
    music_box,
    ocarina,
    shaker,
    strings,
    woodblock,
)
from .score import Score
from .synth import Wave, echoed, in_room


def orchard() -> Wave:
    """A stroll in G major. A marimba answers wherever the ocarina takes a breath."""
    score = Score(104, 8, "G Em C D  G Bm D7 G  C D Bm Em  Am D C D7", swing=0.2)
    melody = score.tune("""
        G4 A4 B4 D5:2 B4 D5:2 | E5:3 D5 B4:2 -:2       | C5 D5 E5 G5:2 E5 C5:2 | D5:3 B4 A4:2 -:2 |
        G4 A4 B4 D5:2 B4 D5:2 | F#5:3 E5 D5:2 B4:2     | C5 D5:2 C5 A4:2 F#4:2 | G4:5 - B4 D5     |
        E5:2 G5:2 E5 D5 C5:2  | D5:2 F#5:2 A5:3 F#5    | F#5:2 D5 B4:3 D5 F#5  | G5:3 F#5 E5:2 -:2 |
        A4 B4 C5 E5:2 C5 E5:2 | F#5:2 E5 D5:3 A4:2     | G4:2 C5:2 E5:2 D5 C5  | A4:4 -:4
    """)
    answer = score.tune("-:8 | -:5 E5 G5 B5 | -:8 | -:5 D5 F#5 A5 | -:8 | -:8 | -:8 | -:2 D5 B5 A5 D5 -:2")
    band = (
        0.62 * score.played(ocarina, melody)
        + 0.34 * score.played(marimba, answer)
        + 0.42 * score.played(guitar, score.accompaniment("0:2 1+2 0 3 1 1+2:2 | 0 1 2 3:2 2 1:2", "F#3"))
    )
    rhythm = 0.5 * score.played(bass, score.accompaniment("0:3 0 2:2 -:2 | 0:3 2 3:2 2:2", "E2", from_root=True))
    rhythm += 0.13 * score.played(shaker, score.tune("-:2 A7 A7 -:2 A7:2"))
    return in_room(band, 1.4, 0.3) + rhythm


def mine() -> Wave:
    """Slow, in D minor, with water dripping somewhere."""
    score = Score(88, 8, "Dm Dm Bb C  Dm F Gm A  Bb C Am Dm  Gm Bb Asus A")
    melody = score.tune("""
        D4 E4 F4 A4:3 F4:2    | G4 F4 E4 D4:3 -:2    | D4 F4 Bb4 D5:3 C5 Bb4 | G4:3 E4 C4:2 -:2  |
        D4 E4 F4 A4:3 D5:2    | C5:3 A4 F4:2 A4:2    | Bb4:2 A4 G4:3 D4:2    | E4:3 C#4 E4:2 -:2 |
        F5:3 D5 Bb4:2 D5:2    | E5:3 C5 G4:4         | A4 C5 E5:2 D5 C5 A4:2 | D5:4 -:2 A4:2     |
        Bb4 A4 G4 D5:3 Bb4:2  | F4 G4 Bb4 F5:3 D5:2  | E5:2 D5:2 A4:4        | C#5:4 -:4
    """)
    water = score.played(drip, score.accompaniment("-:8 | -:6 2 - | -:8 | -:5 3 - 1", "D6"))
    band = (
        0.8 * score.played(kalimba, melody)
        + 0.14 * echoed(water, score.seconds(1.5), 0.4)
        + 0.085 * score.played(strings, score.accompaniment("0+1+2:8", "F3"))
        + 0.17 * score.played(marimba, score.accompaniment("-:2 0 2 -:2 1 2", "F3"))
    )
    low = 0.5 * score.played(bass, score.accompaniment("0:3 0:3 2:2 | 0:6 -:2", "D2", from_root=True))
    return in_room(band, 2.6, 0.42) + low


def belfry() -> Wave:
    """A waltz in E minor for a music box, over the tower's clock and its bell."""
    score = Score(138, 6, "Em Em C G Am Em Am B7  Em Em C G Am B7 Em Em  C D G Em Am D G G7  C D Bm Em Am Em B7 B7")
    melody = score.tune("""
        E5 F#5 G5:2 B5:2 | B5:4 G5:2         | E5:2 G5:2 C6:2  | B5:6           |
        A5:3 B5 C6:2     | B5:2 G5:2 E5:2    | C5:2 E5:2 A5:2  | F#5:6          |
        E5 F#5 G5:2 B5:2 | E6:4 B5:2         | C6:3 B5 G5:2    | D6:4 B5:2      |
        C6:2 A5:2 E5:2   | D#5:2 F#5:2 A5:2  | G5:3 F#5 E5:2   | E5:4 -:2       |
        G5:2 E5 G5 C6:2  | A5:4 F#5:2        | G5:2 B5:2 D6:2  | E6:4 B5:2      |
        C6:3 B5 A5:2     | F#5:2 A5:2 D6:2   | B5:6            | -:2 G5 A5 B5:2 |
        C6:2 E6:2 C6:2   | D6:3 C6 A5:2      | B5:2 F#5:2 D5:2 | G5:4 E5:2      |
        A5:2 C6:2 A5:2   | G5:2 B5:2 G5:2    | F#5:3 E5 D#5:2  | B4:4 -:2
    """)
    second_half = [(start, length, number - 12) for start, length, number in melody if start >= 16 * 6]
    tolls = [(bar * 6, 6, 64) for bar in (0, 8, 15)]
    band = (
        0.5 * score.played(music_box, melody)
        + 0.22 * score.played(ocarina, second_half)
        + 0.24 * score.played(church_bell, tolls)
        + 0.24 * score.played(guitar, score.accompaniment("-:2 0+1+2 - 0+1+2 -", "G3"))
        + 0.06 * score.played(woodblock, score.tune("B5:6 | E5:6"))
    )
    low = 0.5 * score.played(bass, score.accompaniment("0:5 -", "E2", from_root=True))
    return in_room(band, 2.0, 0.36) + low


PIECES = {"orchard": orchard, "mine": mine, "belfry": belfry}

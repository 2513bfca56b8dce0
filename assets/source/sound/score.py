"""A small notation. Bars are parted by `|`, and `G4:3` is a note three quavers long; `-` is a rest.

In an accompaniment a number stands for a note of the bar's chord, counted upward from 0, and `0+1+2` for
several at once.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle

from .instruments import Instrument
from .synth import Wave, hertz, key, looped, mixed, pitch_class

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "sus": (0, 5, 7)}

# Its start and its length in quavers, and its MIDI number.
Note = tuple[int, int, int]


def chord(name: str) -> list[int]:
    """The pitch classes of a chord such as `F#m`, root first."""
    _, root, quality = re.split("^([A-G][#b]?)", name)
    return [(pitch_class(root) + step) % 12 for step in QUALITIES[quality]]


@dataclass(frozen=True)
class Score:
    crotchets_a_minute: float
    quavers_a_bar: int
    chords: str
    # How late the off-beat quavers come, in quavers.
    swing: float = 0

    def seconds(self, quavers: float) -> float:
        return (quavers + self.swing * (quavers % 2)) * 30 / self.crotchets_a_minute

    def bar(self, number: int, text: str, pitch: Callable[[str], int]) -> Iterator[Note]:
        start = number * self.quavers_a_bar
        for word in text.split():
            names, _, length = word.partition(":")
            if names != "-":
                yield from ((start, int(length or 1), pitch(name)) for name in names.split("+"))
            start += int(length or 1)
        if start != (number + 1) * self.quavers_a_bar:
            raise ValueError(f"bar {number + 1} does not add up: {text}")

    def tune(self, text: str) -> list[Note]:
        """Bars as written, repeated to the end of the piece."""
        bars = zip(range(len(self.chords.split())), cycle(text.split("|")))
        return [note for number, bar in bars for note in self.bar(number, bar, key)]

    def accompaniment(self, pattern: str, lowest: str, *, from_root: bool = False) -> list[Note]:
        """A pattern on each chord, in the inversion nearest above `lowest`, so that the voices move little."""
        notes: list[Note] = []
        for number, (name, bar) in enumerate(zip(self.chords.split(), cycle(pattern.split("|")))):
            classes = chord(name)
            keys = [candidate for candidate in range(key(lowest), 128) if candidate % 12 in classes]
            while from_root and keys[0] % 12 != classes[0]:
                keys.pop(0)
            by_place = {str(place): candidate for place, candidate in enumerate(keys)}
            notes += self.bar(number, bar, by_place.__getitem__)
        return notes

    def played(self, instrument: Instrument, notes: list[Note]) -> Wave:
        """One loop of the piece, leaning on the first beat of each bar and lighter off the beat."""
        parts = []
        for start, length, number in notes:
            accent = 1.0 if start % self.quavers_a_bar == 0 else 0.75 if start % 2 else 0.88
            seconds = self.seconds(start + length) - self.seconds(start)
            parts.append((self.seconds(start), accent * instrument(hertz(number), seconds)))
        return looped(mixed(*parts), self.seconds(len(self.chords.split()) * self.quavers_a_bar))

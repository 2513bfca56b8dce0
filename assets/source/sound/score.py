"""A small notation. Bars are parted by `|`, and `G4:3` is a note three quavers long; `-` is a rest.

In an accompaniment a number stands for a note of the bar's chord, counted upward from 0, and `0+1+2` for
several at once. In a drum pattern each sign is a semiquaver: `X` is loud, `x` is soft and `.` is a rest.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from .synth import key, pitch_class

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "sus": (0, 5, 7), "maj7": (0, 4, 7, 11)}
STROKES = {"X": 1.0, "x": 0.55}


class Note(NamedTuple):
    # Both in quavers.
    start: float
    length: float
    # As in MIDI.
    number: int
    force: float


def chord(name: str) -> list[int]:
    """The pitch classes of a chord such as `F#m`, root first."""
    _, root, quality = re.split("^([A-G][#b]?)", name)
    return [(pitch_class(root) + step) % 12 for step in QUALITIES[quality]]


def moved(notes: list[Note], semitones: int) -> list[Note]:
    return [note._replace(number=note.number + semitones) for note in notes]


@dataclass(frozen=True)
class Section:
    """Some bars, with a chord for each. Whatever is shorter than the section repeats."""

    chords: str
    quavers_a_bar: int = 8

    @property
    def quavers(self) -> int:
        return len(self.chords.split()) * self.quavers_a_bar

    def bars(self, text: str) -> Iterator[tuple[int, list[int], str]]:
        """The start, the chord and the text of each."""
        starts = range(0, self.quavers, self.quavers_a_bar)
        return zip(starts, map(chord, self.chords.split()), cycle(text.split("|")))

    def notes(self, first: int, text: str, pitch: Callable[[str], int]) -> Iterator[Note]:
        """Leans on the first beat, and is lighter off the beat."""
        start = 0.0
        for word in text.split():
            names, _, length = word.partition(":")
            force = 1.0 if start == 0 else 0.88 if length else 0.76
            if names != "-":
                yield from (Note(first + start, float(length or 1), pitch(name), force) for name in names.split("+"))
            start += float(length or 1)
        if start != self.quavers_a_bar:
            raise ValueError(f"this bar does not add up: {text}")

    def tune(self, text: str) -> list[Note]:
        return [note for start, _, bar in self.bars(text) for note in self.notes(start, bar, key)]

    def figure(self, pattern: str, lowest: str, *, from_root: bool = False) -> list[Note]:
        """An accompaniment, in the inversion nearest above `lowest`, so that the voices move little."""
        notes: list[Note] = []
        for start, classes, bar in self.bars(pattern):
            keys = [candidate for candidate in range(key(lowest), 128) if candidate % 12 in classes]
            while from_root and keys[0] % 12 != classes[0]:
                keys.pop(0)
            notes += self.notes(start, bar, {str(place): number for place, number in enumerate(keys)}.__getitem__)
        return notes

    def roots(self, pattern: str, lowest: str = "E2") -> list[Note]:
        """An accompaniment whose 0 is always the chord's root."""
        return self.figure(pattern, lowest, from_root=True)

    def beat(self, pattern: str, pitch: str = "C4") -> list[Note]:
        notes = []
        for start, _, bar in self.bars(pattern):
            for step, sign in zip(
                range(2 * self.quavers_a_bar), bar.strip() or "." * 2 * self.quavers_a_bar, strict=True
            ):
                if sign != ".":
                    notes.append(Note(start + step / 2, 0.5, key(pitch), STROKES[sign]))
        return notes

    def opening(self, pitch: str = "C4") -> list[Note]:
        """One stroke, on the first beat."""
        return [Note(0, self.quavers_a_bar, key(pitch), 1)]

    def fill(self, pattern: str, pitch: str = "C4") -> list[Note]:
        """Drums in the last bar alone."""
        return self.beat("|" * (len(self.chords.split()) - 1) + pattern, pitch)

    def harmony(self, melody: list[Note]) -> list[Note]:
        """A second voice: the note of the chord that lies a third or more below each of the longer notes."""
        chords = [chord(name) for name in self.chords.split()]

        def below(note: Note) -> int:
            classes = chords[int(note.start // self.quavers_a_bar)]
            return next(note.number - gap for gap in (3, 4, 5, 8, 9, 7) if (note.number - gap) % 12 in classes)

        return [note._replace(number=below(note)) for note in melody if note.length >= 2]

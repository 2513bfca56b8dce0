"""Turns sections into what the game plays: one short recording of each instrument, and a score that uses them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .instruments import Instrument
from .score import Note, Section
from .synth import RATE, Wave, at_loudness, hertz, in_room, levelled, shaped, weighted_power

# In decibels, over a whole piece.
LOUDNESS = -20
# Keeps the smear of Vorbis from reaching the next recording.
GAP = RATE // 25


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    # The length of a recording, in seconds, and its reverberation.
    seconds: float
    wet: float = 0.25
    # The seconds in which a note dies once it is over. With none, it rings for as long as the recording.
    fade: float | None = None
    # The strength of a repeat three quavers later, which gives a lead the room that its short fade takes away.
    echo: float = 0
    # The semitones that one recording serves.
    span: int = 14

    def record(self, number: int) -> Wave:
        wave = in_room(self.instrument(hertz(number), self.seconds), 1.2, self.wet)[: round(self.seconds * RATE)]
        return at_loudness(shaped(wave, attack=0.0005, release=self.seconds / 4), -20)


class Played(NamedTuple):
    start: float
    seconds: float
    number: int
    gain: float


class Stroke(NamedTuple):
    """A note of the game's score. Times are in milliseconds."""

    start: int
    offset: int
    hold: int
    fade: int
    semitones: int
    gain: float


@dataclass
class Song:
    crotchets_a_minute: float
    # How late the off-beat quavers come, in quavers.
    swing: float = 0
    quavers: int = 0
    parts: dict[Player, list[Played]] = field(default_factory=dict)

    def seconds(self, quavers: float) -> float:
        return (quavers + self.swing * (1 - abs(quavers % 2 - 1))) * 30 / self.crotchets_a_minute

    def add(self, section: Section, *parts: tuple[Player, float, list[Note]]) -> None:
        """Appends a section. Each part has its level in decibels, where 0 is a lead."""
        for player, decibels, notes in parts:
            for note in notes:
                for delay, strength in ((0, 1.0), (3, player.echo))[: 1 + bool(player.echo)]:
                    start = self.quavers + note.start + delay
                    # An echo is kept short, or it would hang on into the next chord.
                    end = start + (min(note.length, 1) if delay else note.length)
                    gain = strength * note.force * 10 ** (decibels / 20)
                    played = Played(self.seconds(start), self.seconds(end) - self.seconds(start), note.number, gain)
                    self.parts.setdefault(player, []).append(played)
        self.quavers += section.quavers

    @property
    def milliseconds(self) -> int:
        return round(1000 * self.seconds(self.quavers))

    def sampled(self) -> tuple[Wave, list[Stroke]]:
        """The recordings end to end, and the strokes in order of time."""
        bank, strokes = np.zeros(GAP), []
        for player, notes in self.parts.items():
            while notes:
                lowest = min(note.number for note in notes)
                served = [note for note in notes if note.number <= lowest + player.span]
                notes = [note for note in notes if note.number > lowest + player.span]
                root = (lowest + max(note.number for note in served)) // 2
                offset, wave = len(bank) * 1000 // RATE, player.record(root)
                bank = np.concatenate([bank, levelled(wave, 0.8), np.zeros(GAP + -len(wave) % GAP)])
                for note in served:
                    whole = player.seconds / 2 ** ((note.number - root) / 12)
                    fade = min(player.fade or 0.01, whole / 2)
                    hold = min(note.seconds if player.fade else whole, whole - fade)
                    start, gain = round(1000 * note.start) % self.milliseconds, note.gain * np.abs(wave).max() / 0.8
                    strokes.append(Stroke(start, offset, int(1000 * hold), int(1000 * fade), note.number - root, gain))
        return bank, sorted(strokes)

    def performed(self, bank: Wave, strokes: list[Stroke]) -> Wave:
        """What the game will make of them, to be measured."""
        wave = np.zeros(self.milliseconds * RATE // 1000)
        indices = np.arange(len(bank), dtype=np.float64)
        for start, offset, hold, fade, semitones, gain in strokes:
            steps = np.arange((hold + fade) * RATE // 1000)
            places = offset * RATE / 1000 + steps * 2 ** (semitones / 12)
            level = gain * np.minimum((hold + fade - steps * 1000 / RATE) / fade, 1)
            wave[(start * RATE // 1000 + steps) % len(wave)] += level * np.interp(places, indices, bank)
        return wave

    def finished(self) -> tuple[Wave, str]:
        """The recordings, and the comment that holds the score. docs/sound.md gives its format."""
        bank, strokes = self.sampled()
        scale = np.sqrt(10 ** (LOUDNESS / 10) / weighted_power(self.performed(bank, strokes)).mean())
        starts = [0, *(stroke.start for stroke in strokes)]
        notes = (
            f"{start - last} {offset} {hold} {fade} {semitones} {round(1000 * gain * scale)}"
            for last, (start, offset, hold, fade, semitones, gain) in zip(starts, strokes, strict=False)
        )
        return bank, f"RUNGS_SCORE=1 {self.milliseconds},{','.join(notes)};"

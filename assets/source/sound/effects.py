"""A sound for each event in play and in the menus, each with its peak level. What happens often is quiet."""

import numpy as np

from .instruments import Instrument, bass, marimba, music_box, ocarina, woodblock
from .synth import Wave, glide, hertz, key, mixed, noise, shaped, struck, times, tone


def run(instrument: Instrument, names: str, step: float, last: float = 0.0) -> Wave:
    """Notes one after another, the last held a little longer."""
    notes = names.split()
    lengths = [step] * (len(notes) - 1) + [step + last]
    return mixed(*((n * step, instrument(hertz(key(name)), lengths[n])) for n, name in enumerate(notes)))


def chime(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.22, [(1, 1, 0.09), (2, 0.25, 0.05), (3, 0.18, 0.04)])


def thud(start: float, end: float, seconds: float) -> Wave:
    return shaped(tone(glide(seconds, start, end), 0.4, 0.15), decay=seconds / 3)


def scuff(low: float, high: float, seconds: float) -> Wave:
    return shaped(noise(seconds, low, high), decay=seconds / 4)


def slide(seconds: float, *stops: float) -> Wave:
    """A hollow, toy-like voice."""
    return shaped(tone(glide(seconds, *stops), 0.1, 0.25, 0, 0.08), attack=0.006, decay=seconds / 1.6)


def spring() -> Wave:
    t = times(0.42)
    wobble = 1 + 0.22 * np.exp(-t / 0.18) * np.sin(2 * np.pi * 21 * t)
    return shaped(tone(glide(0.42, 150, 420, 560, 620) * wobble, 0.45, 0.25), decay=0.16)


def fanfare() -> Wave:
    return mixed(
        (0, run(ocarina, "G4 A4 B4 D5 B4 D5 G5", 0.095, last=0.5)),
        (0, 0.8 * run(bass, "G3 D3 G3", 0.285, last=0.4)),
        (0.57, 0.45 * run(music_box, "B5 D6 G6", 0.045)),
    )


EFFECTS: dict[str, tuple[Wave, float]] = {
    "jump": (mixed((0, slide(0.13, 260, 470, 590)), (0, 0.25 * scuff(600, 2500, 0.05))), 0.3),
    "land": (mixed((0, thud(170, 70, 0.1)), (0, 0.6 * scuff(300, 1600, 0.09))), 0.36),
    "footstep": (mixed((0, 0.6 * thud(210, 130, 0.04)), (0, scuff(500, 2200, 0.055))), 0.13),
    "rung": (mixed((0, woodblock(430, 0)), (0, 0.2 * scuff(900, 3000, 0.03))), 0.2),
    "die": (mixed((0, scuff(200, 2600, 0.2)), (0, thud(240, 60, 0.16)), (0.07, slide(0.4, 620, 480, 140))), 0.5),
    "respawn": (mixed((0, 0.5 * slide(0.2, 200, 590)), (0.08, run(marimba, "G4 D5 G5", 0.055))), 0.3),
    "win": (fanfare(), 0.55),
    "coin": (run(chime, "D6 G6", 0.055), 0.3),
    "key": (run(chime, "G5 D6 B5 G6 B6", 0.06, last=0.1), 0.38),
    "lever": (mixed((0, 0.5 * run(woodblock, "A5 B5 C6", 0.03)), (0.11, thud(200, 90, 0.14))), 0.45),
    "checkpoint": (mixed((0, 0.5 * scuff(400, 1500, 0.25)), (0.03, run(music_box, "D5 G5 B5", 0.08))), 0.4),
    "spring": (spring(), 0.42),
    "stomp": (mixed((0, thud(330, 90, 0.08)), (0.04, 0.8 * slide(0.14, 380, 900, 760))), 0.42),
    "transform": (mixed((0, 0.6 * slide(0.26, 130, 330)), (0, run(woodblock, "E5 G5 A5 B5 D6 G4", 0.05))), 0.38),
    "board": (mixed((0, thud(160, 80, 0.1)), (0.08, 0.6 * run(ocarina, "B4 B4", 0.09, last=0.05))), 0.38),
    "leave": (mixed((0, 0.6 * slide(0.22, 300, 110)), (0, woodblock(330, 0))), 0.32),
    "sign": (run(marimba, "B4 D5", 0.06), 0.18),
    "rewind": (shaped(run(chime, "G5 D5 B4", 0.06)[::-1], attack=0.1), 0.22),
    "hint": (run(music_box, "A5 D6 E6 A6", 0.07), 0.26),
    "move": (marimba(hertz(key("D5")), 0), 0.2),
    "confirm": (run(marimba, "G5 D6", 0.06), 0.3),
    "back": (run(marimba, "D5 G4", 0.06), 0.26),
    "deny": (mixed((0, thud(180, 150, 0.08)), (0.1, thud(150, 120, 0.1))), 0.32),
    "star": (run(chime, "G6 B6 D7", 0.035, last=0.1), 0.26),
}

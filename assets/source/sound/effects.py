"""A sound for each event in play and in the menus, each with its loudness. What happens often is quiet."""

import numpy as np

from .instruments import Instrument, bass, church_bell, drip, marimba, music_box, ocarina, woodblock
from .synth import Wave, glide, hertz, in_room, key, mixed, noise, shaped, struck, times, tone

# In decibels: for what goes on and on, for what comes every second or so, for most things, and for great moments.
STEADY, OFTEN, USUAL, RARE = -31, -25, -21, -17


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


def whoosh(low: float, high: float, seconds: float) -> Wave:
    """Air that swells and is gone."""
    return shaped(noise(seconds, low, high), attack=seconds / 3, decay=seconds / 2, release=seconds / 3)


def rubbing(low: float, high: float, seconds: float, judder: float) -> Wave:
    """Steady, and soft at both ends, so that one after another makes a single long scrape."""
    grain = 1 + 0.5 * np.sin(2 * np.pi * judder * times(seconds))
    return shaped(noise(seconds, low, high) * grain, attack=seconds / 4, release=seconds / 3)


def snaps(*starts: float) -> Wave:
    """Dry breaks, each lower than the last."""
    return mixed(*((start, scuff(1500 / (1 + n / 3), 5000 / (1 + n / 3), 0.035)) for n, start in enumerate(starts)))


def toll(name: str) -> Wave:
    return shaped(church_bell(hertz(key(name)), 0)[: len(times(0.9))], attack=0.002, decay=0.45, release=0.25)


def engine() -> Wave:
    """Four soft puffs of a small motor, which last a little longer than the time to the next four."""
    puff = mixed(
        (0, shaped(tone(glide(0.04, 130, 95), 0.8, 0.6, 0.4, 0.3), decay=0.018)), (0, 0.3 * scuff(400, 2400, 0.03))
    )
    return mixed(*((0.025 * n, (1, 0.55, 0.8, 0.55)[n] * puff) for n in range(4)))


def great_toll() -> Wave:
    """The great bell is struck three times."""
    stroke = mixed((0, church_bell(hertz(key("D4")), 0)), (0, 0.7 * church_bell(hertz(key("D3")), 0)))
    return shaped(in_room(mixed((0, stroke), (0.9, 0.75 * stroke), (1.8, 0.6 * stroke)), 0.5, 0.3), release=1.8)


EFFECTS: dict[str, tuple[Wave, float]] = {
    "jump": (mixed((0, slide(0.13, 260, 470, 590)), (0, 0.25 * scuff(600, 2500, 0.05))), USUAL),
    "land": (mixed((0, thud(170, 70, 0.1)), (0, 0.6 * scuff(300, 1600, 0.09))), USUAL),
    "footstep": (mixed((0, 0.6 * thud(210, 130, 0.04)), (0, scuff(500, 2200, 0.055))), STEADY),
    "rung": (mixed((0, woodblock(430, 0)), (0, 0.2 * scuff(900, 3000, 0.03))), OFTEN),
    "die": (mixed((0, scuff(200, 2600, 0.2)), (0, thud(240, 60, 0.16)), (0.07, slide(0.4, 620, 480, 140))), RARE),
    "respawn": (mixed((0, 0.5 * slide(0.2, 200, 590)), (0.08, run(marimba, "G4 D5 G5", 0.055))), USUAL),
    "win": (fanfare(), RARE),
    "coin": (run(chime, "D6 G6", 0.055), USUAL),
    "key": (run(chime, "G5 D6 B5 G6 B6", 0.06, last=0.1), RARE),
    "lever": (mixed((0, 0.5 * run(woodblock, "A5 B5 C6", 0.03)), (0.11, thud(200, 90, 0.14))), USUAL),
    "checkpoint": (mixed((0, 0.5 * scuff(400, 1500, 0.25)), (0.03, run(music_box, "D5 G5 B5", 0.08))), RARE),
    "spring": (spring(), USUAL),
    "stomp": (mixed((0, thud(330, 90, 0.08)), (0.04, 0.8 * slide(0.14, 380, 900, 760))), USUAL),
    "transform": (mixed((0, 0.6 * slide(0.26, 130, 330)), (0, run(woodblock, "E5 G5 A5 B5 D6 G4", 0.05))), USUAL),
    "board": (mixed((0, thud(160, 80, 0.1)), (0.08, 0.6 * run(ocarina, "B4 B4", 0.09, last=0.05))), USUAL),
    "leave": (mixed((0, 0.6 * slide(0.22, 300, 110)), (0, woodblock(330, 0))), USUAL),
    "sign": (run(marimba, "B4 D5", 0.06), OFTEN),
    "catch": (mixed((0, woodblock(330, 0)), (0, 0.6 * thud(190, 110, 0.1)), (0.045, 0.7 * woodblock(440, 0))), USUAL),
    "slide": (mixed((0, rubbing(700, 2200, 0.17, 47)), (0, 0.12 * slide(0.17, 900, 820))), STEADY),
    "mantle": (mixed((0, 0.5 * whoosh(400, 1600, 0.12)), (0.02, run(marimba, "D5 G5", 0.06))), OFTEN),
    "brass": (toll("G4"), USUAL),
    "silver": (mixed((0, toll("D5")), (0, 0.5 * chime(hertz(key("D7")), 0.1))), USUAL),
    "crack": (mixed((0, snaps(0, 0.05, 0.08, 0.16)), (0, 0.3 * woodblock(620, 0))), USUAL),
    "crumble": (mixed((0, thud(150, 60, 0.18)), (0, scuff(150, 1100, 0.35)), (0.04, snaps(0, 0.07, 0.16))), USUAL),
    "lift": (mixed((0, run(woodblock, "G4 B4 D5", 0.04)), (0.02, 0.35 * slide(0.16, 220, 440))), USUAL),
    "plant": (mixed((0, thud(190, 80, 0.12)), (0, run(woodblock, "D5 G4", 0.05)), (0.1, marimba(392, 0))), USUAL),
    "splash": (mixed((0, scuff(500, 4500, 0.4)), (0, 0.6 * thud(140, 320, 0.1)), (0.1, 0.2 * drip(900, 0))), USUAL),
    "stroke": (mixed((0, whoosh(250, 900, 0.22)), (0.07, 0.5 * drip(480, 0)), (0.13, 0.3 * drip(640, 0))), STEADY),
    "airjump": (mixed((0, slide(0.16, 390, 700, 990)), (0, 0.6 * whoosh(1200, 4000, 0.14))), USUAL),
    "wallslide": (rubbing(300, 1300, 0.17, 31), STEADY),
    "wallkick": (mixed((0, thud(260, 120, 0.05)), (0, scuff(700, 3000, 0.05)), (0.02, slide(0.12, 330, 660))), USUAL),
    "dash": (mixed((0, whoosh(900, 5000, 0.2)), (0, 0.35 * slide(0.16, 700, 240))), USUAL),
    "skid": (mixed((0, rubbing(2500, 6000, 0.17, 23)), (0, 0.15 * slide(0.17, 1900, 1750))), STEADY),
    "rewind": (shaped(run(chime, "G5 D5 B4", 0.06)[::-1], attack=0.1), OFTEN),
    "hint": (run(music_box, "A5 D6 E6 A6", 0.07), USUAL),
    "golden": (mixed((0, run(chime, "G5 B5 D6 G6 B6 D7 G7", 0.06)), (0.36, run(music_box, "D6 G6", 0.1, 0.3))), RARE),
    "toll": (great_toll(), RARE),
    "tide": (mixed((0, whoosh(60, 500, 1.8)), (0.4, 0.5 * whoosh(700, 6000, 1.4))), RARE),
    "engine": (engine(), STEADY),
    "skitter": (
        mixed(*((start, scuff(2500 + 9000 * start, 9000, 0.02)) for start in (0, 0.05, 0.08, 0.15, 0.18))),
        STEADY,
    ),
    "move": (marimba(hertz(key("D5")), 0), OFTEN),
    "confirm": (run(marimba, "G5 D6", 0.06), USUAL),
    "back": (run(marimba, "D5 G4", 0.06), OFTEN),
    "deny": (mixed((0, thud(180, 150, 0.08)), (0.1, thud(150, 120, 0.1))), USUAL),
    "star": (run(chime, "G6 B6 D7", 0.035, last=0.1), USUAL),
}

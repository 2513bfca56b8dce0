"""The band. Each instrument turns a frequency and a length into a wave."""

from collections.abc import Callable

import numpy as np

from .synth import Wave, glide, noise, shaped, struck, times, tone

Instrument = Callable[[float, float], Wave]


def ocarina(frequency: float, seconds: float) -> Wave:
    """Slides up into each note, and finds its vibrato late."""
    t = times(seconds + 0.03)
    vibrato = 0.005 * np.clip((t - 0.2) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.3 * t)
    voice = tone(frequency * (1 + vibrato - 0.015 * np.exp(-t / 0.025)), 0.16, 0.11, 0.02)
    return shaped(voice, attack=0.03, decay=1.6, release=0.08)


def guitar(frequency: float, seconds: float) -> Wave:
    modes = [(n, abs(np.sin(0.22 * np.pi * n)) / n**1.1, 0.55 / n**0.8) for n in np.arange(1.0, 12.0)]
    return struck(frequency, seconds + 0.3, modes)


def bass(frequency: float, seconds: float) -> Wave:
    """With enough overtones to be heard on a laptop."""
    return struck(frequency, seconds, [(1, 1, 0.8), (2, 0.55, 0.45), (3, 0.25, 0.25), (4, 0.1, 0.15)])


def kalimba(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.8, [(1, 1, 0.5), (2, 0.14, 0.2), (5.9, 0.16, 0.04)])


def marimba(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.15, [(1, 1, 0.11), (4, 0.3, 0.03), (9.2, 0.06, 0.01)])


def music_box(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.6, [(1, 1, 0.45), (1.003, 0.3, 0.6), (2, 0.2, 0.2), (4.1, 0.1, 0.06)])


def church_bell(frequency: float, seconds: float) -> Wave:
    """Hum, prime, the minor third that makes a bell a bell, fifth and octave."""
    modes = [(0.5, 0.5, 1.8), (1, 1, 1.3), (1.19, 0.45, 0.9), (1.5, 0.2, 0.6), (2, 0.6, 0.7), (3, 0.2, 0.3)]
    return struck(frequency, seconds + 3, modes)


def strings(frequency: float, seconds: float) -> Wave:
    """Two voices a little out of tune with each other, which swell."""
    steady = np.full_like(times(seconds + 0.4), frequency)
    voices = tone(steady * 0.998, 0.35, 0.15) + 0.6 * tone(steady * 1.002, 0.35, 0.15)
    return shaped(voices, attack=0.5, release=0.6)


def drip(frequency: float, _seconds: float) -> Wave:
    return shaped(tone(glide(0.09, frequency * 0.7, frequency, frequency)), decay=0.03)


def woodblock(frequency: float, _seconds: float) -> Wave:
    return struck(frequency, 0.08, [(1, 1, 0.018), (2.3, 0.45, 0.01), (3.7, 0.2, 0.006)])


def shaker(frequency: float, _seconds: float) -> Wave:
    return shaped(noise(0.08, frequency, 1.6 * frequency), attack=0.012, decay=0.02)

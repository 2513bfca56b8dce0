"""The band. Each instrument turns a frequency and a length into a wave."""

from collections.abc import Callable

import numpy as np

from .synth import Wave, glide, mixed, noise, shaped, struck, times, tone

Instrument = Callable[[float, float], Wave]


def ocarina(frequency: float, seconds: float) -> Wave:
    """Slides up into each note, and finds its vibrato late."""
    t = times(seconds + 0.03)
    vibrato = 0.005 * np.clip((t - 0.2) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.3 * t)
    voice = tone(frequency * (1 + vibrato - 0.015 * np.exp(-t / 0.025)), 0.16, 0.11, 0.02)
    voice += 0.12 * noise(seconds + 0.03, 2500, 7000) * np.exp(-t / 0.06)
    return shaped(voice, attack=0.03, decay=1.6, release=0.08)


def guitar(frequency: float, seconds: float) -> Wave:
    modes = [(n, abs(np.sin(0.22 * np.pi * n)) / n**1.1, 0.55 / n**0.8) for n in np.arange(1.0, 24.0)]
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
    modes += [
        (1.004, 0.3, 1.5),
        (4.07, 0.22, 0.25),
        (5.3, 0.14, 0.16),
        (6.7, 0.1, 0.1),
        (9.6, 0.08, 0.06),
        (13, 0.05, 0.04),
    ]
    return struck(frequency, seconds + 3, modes)


def swelling(frequency: float, seconds: float, depth: float, rate: float) -> Wave:
    """A pitch whose vibrato comes late."""
    t = times(seconds)
    return np.asarray(frequency * (1 + depth * np.clip((t - 0.12) / 0.3, 0, 1) * np.sin(2 * np.pi * rate * t)))


def overtones(frequency: float, slope: float, *formants: tuple[float, float]) -> list[float]:
    """The strengths of a bright wave's overtones, raised near each formant, which is a pitch and a height."""
    numbers = np.arange(2, int(9000 / frequency))
    body = sum(height * np.exp(-((np.log2(numbers * frequency / at) * 2.5) ** 2)) for at, height in formants)
    return list((1 + body) / numbers**slope)


def strings(frequency: float, seconds: float) -> Wave:
    """Three players a little out of tune with each other, who swell."""
    players = ((0.996, 4.7), (1.0, 5.6), (1.004, 5.1))
    rich = overtones(frequency, 1.7)[:14]
    voices = mixed(*((0, tone(swelling(frequency * off, seconds, 0.002, rate), *rich)) for off, rate in players))
    return shaped(voices, attack=0.3, release=0.4)


def fiddle(frequency: float, seconds: float) -> Wave:
    rich = overtones(frequency, 1.55, (1100, 0.5), (2900, 1.2))
    return shaped(tone(swelling(frequency, seconds, 0.007, 5.8), *rich), attack=0.045, decay=2.5, release=0.2)


def accordion(frequency: float, seconds: float) -> Wave:
    """Two reeds, which beat."""
    rich = [strength * (0.5 if n % 2 == 0 else 1) for n, strength in enumerate(overtones(frequency, 1.3, (1700, 0.6)))]
    steady = np.full_like(times(seconds), frequency)
    return shaped(tone(steady * 0.998, *rich) + 0.5 * tone(steady * 1.005, *rich), attack=0.025, decay=3, release=0.2)


def horn(frequency: float, seconds: float) -> Wave:
    """It brightens as the breath arrives, then mellows."""
    t = times(seconds)
    pitch = swelling(frequency, seconds, 0.003, 5) * (1 - 0.02 * np.exp(-t / 0.03))
    blare = np.minimum(t / 0.06, 1) * (0.4 + 0.6 * np.exp(-t / 0.3))
    voice = (1 - blare) * tone(pitch, 0.5, 0.2, 0.06) + blare * tone(pitch, *overtones(frequency, 1.25, (1200, 0.8)))
    return shaped(voice, attack=0.025, decay=3, release=0.2)


def harp(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.5, [(n, 1 / n**1.9, 0.6 / n**0.6) for n in np.arange(1.0, 10.0)])


def pizzicato(frequency: float, _seconds: float) -> Wave:
    return struck(frequency, 0.35, [(n, 1 / n**1.2, 0.11 / n**0.5) for n in np.arange(1.0, 14.0)])


def glockenspiel(frequency: float, seconds: float) -> Wave:
    return struck(frequency, seconds + 0.5, [(1, 1, 0.4), (2.76, 0.3, 0.14), (5.4, 0.22, 0.07), (8.9, 0.1, 0.03)])


def timpani(frequency: float, _seconds: float) -> Wave:
    skin = struck(frequency, 0.9, [(1, 1, 0.3), (1.5, 0.6, 0.25), (2, 0.4, 0.2), (2.44, 0.2, 0.12), (2.9, 0.15, 0.1)])
    return mixed((0, skin), (0, shaped(noise(0.08, 200, 2000), decay=0.02)))


def drip(frequency: float, _seconds: float) -> Wave:
    return shaped(tone(glide(0.09, frequency * 0.7, frequency, frequency)), decay=0.03)


def woodblock(frequency: float, _seconds: float) -> Wave:
    return struck(frequency, 0.08, [(1, 1, 0.018), (2.3, 0.45, 0.01), (3.7, 0.2, 0.006)])


def shaker(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(0.09, 5000, 10000), attack=0.012, decay=0.022)


def kick(_frequency: float, _seconds: float) -> Wave:
    body = shaped(tone(glide(0.22, 170, 75, 58, 52, 50), 0.3), attack=0.001, decay=0.07)
    return mixed((0, body), (0, 0.3 * shaped(noise(0.02, 1500, 5000), attack=0.001, decay=0.005)))


def snare(_frequency: float, _seconds: float) -> Wave:
    shell = struck(196, 0.12, [(1, 0.4, 0.04), (1.7, 0.25, 0.03)])
    return mixed((0, shell), (0, shaped(noise(0.2, 1500, 8500), attack=0.001, decay=0.055)))


def tom(frequency: float, _seconds: float) -> Wave:
    skin = shaped(tone(glide(0.3, frequency * 1.4, frequency, frequency * 0.93), 0.25, 0.1), attack=0.001, decay=0.09)
    return mixed((0, skin), (0, 0.4 * shaped(noise(0.05, 600, 4000), attack=0.001, decay=0.012)))


def hat(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(0.06, 7000, 12000), attack=0.001, decay=0.015, release=0.01)


def tambourine(_frequency: float, _seconds: float) -> Wave:
    jingles = struck(5200, 0.2, [(ratio, 0.14, 0.05) for ratio in (1, 1.13, 1.37, 1.52, 1.79, 1.94)])
    return mixed((0, jingles), (0.012, 0.6 * jingles), (0, shaped(noise(0.16, 6000, 11000), decay=0.04)))


def cymbal(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(1.2, 3500, 10000), attack=0.003, decay=0.38, release=0.3)


def anvil(frequency: float, _seconds: float) -> Wave:
    return struck(
        frequency, 0.4, [(1, 1, 0.1), (2.32, 0.7, 0.09), (3.9, 0.7, 0.07), (5.1, 0.5, 0.05), (7.3, 0.4, 0.03)]
    )


def surf(_frequency: float, _seconds: float) -> Wave:
    return shaped(noise(1.3, 700, 7000), attack=0.45, decay=0.6, release=0.5)

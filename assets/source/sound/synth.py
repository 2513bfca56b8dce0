"""Oscillators, envelopes and effects. A wave is an array of samples at RATE."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 32000
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_class(name: str) -> int:
    """Semitones above C, for a name such as `F#`."""
    return SEMITONES[name[0]] + ACCIDENTALS[name[1:]]


def key(name: str) -> int:
    """The MIDI number of a note such as `F#4`."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(number: float) -> float:
    return float(440 * 2 ** ((number - 69) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *stops: float) -> Wave:
    """A frequency that passes through each stop in turn, evenly in pitch."""
    return np.asarray(np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(stops)), np.log(stops))))


def tone(frequency: Wave, *harmonics: float) -> Wave:
    """A sine and its overtones at the given strengths, less any that the rate cannot carry."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave = np.sin(phase)
    for number, strength in enumerate(harmonics, start=2):
        wave += strength * np.sin(number * phase) * (number * frequency < RATE / 2)
    return np.asarray(wave)


def struck(frequency: float, seconds: float, modes: list[tuple[float, float, float]]) -> Wave:
    """Something hit or plucked. Each mode is a ratio to the pitch, a strength and a time to die away."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for ratio, strength, decay in modes:
        if ratio * frequency < RATE / 2:
            wave += strength * np.sin(2 * np.pi * ratio * frequency * t) * np.exp(-t / decay)
    return shaped(wave, attack=0.002, release=min(0.08, seconds / 3))


def noise(seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, the same on every run."""
    white = np.random.default_rng(round(low + high)).standard_normal(len(times(seconds)))
    frequency = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = 1 / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4)
    return levelled(np.fft.irfft(np.fft.rfft(white) * band, len(white)), 1)


def shaped(wave: Wave, attack: float = 0.003, decay: float = np.inf, release: float = 0.02) -> Wave:
    """Fades in, dies away and fades out, so that neither end clicks."""
    t = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum(t[::-1] / release, 1))


def levelled(wave: Wave, peak: float) -> Wave:
    return np.asarray(wave * peak / np.abs(wave).max())


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Adds up waves, each starting at its own time."""
    starts = [round(start * RATE) for start, _ in parts]
    total = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, parts, strict=True)))
    for start, (_, wave) in zip(starts, parts, strict=True):
        total[start : start + len(wave)] += wave
    return total


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """With reverberation, which makes it `seconds` longer."""
    room = shaped(noise(seconds, 250, 5000), attack=0.03, decay=seconds / 5)
    room /= np.sqrt(np.sum(room**2))
    dry = np.pad(wave, (0, len(room)))
    return np.asarray(dry + wet * np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(room, len(dry)), len(dry)))


def weighted_power(wave: Wave) -> Wave:
    """Squared, after a filter shaped like the K-weighting of loudness meters: no rumble, and 4 dB more treble."""
    hz = np.fft.rfftfreq(len(wave), 1 / RATE)
    curve = hz**2 / (hz**2 + 38**2) * np.sqrt(1 + 1.51 * hz**4 / (hz**4 + 1680**4))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * curve, len(wave)) ** 2)


def at_loudness(wave: Wave, decibels: float) -> Wave:
    """Scaled so that its loudest fifth of a second, about as long as the ear adds up, has this level."""
    window = RATE // 5
    sums = np.cumsum(weighted_power(np.pad(wave, window)))
    return np.asarray(wave * np.sqrt(10 ** (decibels / 10) * window / np.max(sums[window:] - sums[:-window])))

"""Music, tones and noises made at random, on which a mouth must stay still."""

import numpy as np

from greta.model.arrays import Floats
from greta.model.speech import Audio

_RATE, _SECONDS = 16_000, 3
_TIMES = np.arange(_RATE * _SECONDS) / _RATE
_CYCLE = 2048


def other_sound(random: np.random.Generator) -> Audio:
    kinds = [
        (_melody,),
        (_melody,) * 2,
        (_melody,) * 3,
        (_melody, _melody, _drums),
        (_drums,),
        (_noise,),
        (_sweep,),
    ]
    parts = [make(random) for make in kinds[random.choice(7, p=(0.24, 0.14, 0.14, 0.23, 0.08, 0.12, 0.05))]]
    sound = sum(part / (part.std() + 1e-9) * random.uniform(0.3, 1) for part in parts)
    return Audio((sound / np.abs(sound).max() * 30_000).astype(np.int16), _RATE)


def _melody(random: np.random.Generator) -> Floats:
    """One instrument, struck or held, with single notes or chords."""
    sound, beat = (
        np.zeros(len(_TIMES)),
        random.choice([0.12, 0.2, 0.25, 0.4, 0.5, 1, 3]) * random.uniform(0.8, 1.2),
    )
    harmonics = np.arange(1, random.choice([1, 2, 3, 5, 8, 20, 40]) + 1)
    timbre = harmonics ** -random.uniform(0.3, 2) * np.exp(random.normal(0, random.random(), len(harmonics)))
    # The body of an instrument resonates, much as a throat does.
    resonances = random.normal(0, random.choice([0, 0.7, 1.3]), 12)
    key, voices = 65 * 2 ** random.uniform(0, 3.3), random.choice([1, 1, 3, 4])
    attack, decay = 10 ** random.uniform(-2.7, -0.8), random.choice([0, 1, 3, 6, 12])
    held, vibrato = random.uniform(0.6, 1.6), random.choice([0, 0, 0.012]) * random.random()
    start = 0.0
    while start < _SECONDS - 0.05:
        length, first = beat * random.choice([1, 1, 2]), int(start * _RATE)
        times = _TIMES[: min(int(length * held * _RATE), len(sound) - first)]
        envelope = np.minimum(np.minimum(times, times[::-1]) / attack, 1) * np.exp(-decay * times)
        for hertz in key * 2 ** (random.integers(0, 15, voices) / 12):
            body = np.exp(np.interp(harmonics * hertz, np.geomspace(100, 8000, 12), resonances))
            cycle = np.fft.irfft(np.append(0, timbre * body * (harmonics * hertz < _RATE / 2)), _CYCLE)
            turns = hertz * (times + vibrato / 35 * np.sin(35 * times)) if vibrato else hertz * times
            sound[first : first + len(times)] += envelope * cycle[(turns * _CYCLE).astype(int) % _CYCLE]
        start += length
    return sound


def _noise(random: np.random.Generator) -> Floats:
    hertz = np.fft.rfftfreq(len(_TIMES), 1 / _RATE) + 30
    spectrum = np.fft.rfft(random.standard_normal(len(_TIMES))) * hertz ** -random.choice(
        [0, 0, 0.5, 1, random.random()]
    )
    swell = random.choice([0, 0, 0.5, 1]) * np.sin(_TIMES * random.uniform(2, 35))
    return np.asarray(np.fft.irfft(spectrum) * (1 + swell))


def _drums(random: np.random.Generator) -> Floats:
    beat = random.uniform(0.12, 0.5)
    since = _TIMES % (2 * beat)
    kick = np.sin(2 * np.pi * random.uniform(45, 120) * since) * np.exp(-since * random.uniform(8, 30))
    hiss = _noise(random)
    return np.asarray(
        kick * random.uniform(0, 4) + hiss / hiss.std() * np.exp(-(_TIMES % beat) * random.uniform(10, 60))
    )


def _sweep(random: np.random.Generator) -> Floats:
    first, last = 50 * 2 ** random.uniform(0, 6, 2)
    hertz = np.geomspace(first, last, len(_TIMES))
    swell = random.choice([0, 1]) * np.sin(_TIMES * random.uniform(5, 35))
    return np.asarray(np.sin(2 * np.pi * hertz.cumsum() / _RATE) * (1 + swell))

"""Labelled band powers of speech and of other sounds, and their distortions."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fitting.lips.network import Array
from fitting.lips.other_sounds import other_sound
from greta.model.arrays import Floats, Indices
from greta.model.speech import Utterance
from greta.performers.phonemes import LETTERS
from greta.speech.band_levels import BAND_EDGES_HZ, BANDS, STEPS_A_SECOND, BandMeter, RunningLevels
from greta.speech.sound_classes import CLASSES, NO_SPEECH, PAUSE

_CLASS_OF = {
    letter: next((n for n, name in enumerate(CLASSES) if np.array_equal(LETTERS[name].faps, sound.faps)
                  and LETTERS[name].vowel == sound.vowel), CLASSES.index("ɔ" if letter in "ɶɒ" else "ə"))
    for letter, sound in LETTERS.items()
} | {letter: number for number, letter in enumerate(CLASSES)}  # fmt: skip
_CLASS_OF["ɐ"] = CLASSES.index("ə")
_HERTZ = BAND_EDGES_HZ[1:-1]
_RIPPLES = (
    np.cos(np.pi * np.outer(np.arange(1, 9), np.linspace(0, 1, BANDS))) / np.arange(1, 9)[:, None] ** 0.8
)


class Example(NamedTuple):
    power: Array
    labels: Indices


def speech_example(said: Utterance, size: float, random: np.random.Generator) -> Example:
    """As if played `size` times slower, which gives a longer throat and a lower voice. Some are clipped."""
    rate, samples = round(said.audio.rate / size), said.audio.samples
    if random.random() < 0.15:
        limit = int(np.abs(samples.astype(int)).max() * random.uniform(0.04, 0.4))
        samples = samples.clip(-limit, limit)
    power = BandMeter(rate).feed(samples)
    labels = np.full(len(power), PAUSE)
    for phoneme in said.phonemes:
        classes = [_CLASS_OF[letter] for letter in phoneme.symbol if letter in _CLASS_OF]
        classes = classes[:1] + classes if len(classes) == 2 else classes
        edges = np.linspace(phoneme.start, phoneme.end, len(classes) + 1) * size * STEPS_A_SECOND
        for label, first, stop in zip(classes, edges, edges[1:], strict=False):
            labels[round(first) : round(stop)] = label
    return Example(power.astype(np.float32) + 1e-6, labels)


def other_example(random: np.random.Generator) -> Example:
    audio = other_sound(random)
    power = BandMeter(audio.rate).feed(audio.samples)
    return Example(power.astype(np.float32) + 1e-6, np.full(len(power), NO_SPEECH))


def distorted(
    example: Example, others: Sequence[Example], random: np.random.Generator
) -> tuple[Floats, Indices]:
    """What the network gets of it at another pace, in another room, through another line."""
    power, labels = _at_another_pace(example, random)
    mean = power.sum(axis=1).mean()
    # No two voices have the same contrast between loud and soft, or the same fine structure.
    bels = np.log10(power / mean) * random.uniform(0.8, 1.12)
    bels += random.uniform(0, 0.15) * random.standard_normal(power.shape, np.float32)
    bels += random.normal(0, 0.35, len(_RIPPLES)) @ _RIPPLES
    # Nor the same colour in their soft sounds, against their loud ones.
    softness = np.log10(power.sum(axis=1, keepdims=True) / mean).clip(-2, 0.5)
    bels += softness * (random.normal(0, 0.12, len(_RIPPLES)) @ _RIPPLES)
    margins = (random.integers(0, 20, 2) * random.choice([1, 1, 1, 5], 2)).tolist()
    power = np.pad(10**bels, (margins, (0, 0)))
    labels = np.pad(labels, margins, constant_values=PAUSE)
    if random.random() < 0.5:
        power = _with_echo(power, random)
    if random.random() < 0.7:
        if random.random() < 0.8:
            colour = 10 ** (random.normal(0, 0.3, len(_RIPPLES)) @ _RIPPLES)
            noise = _part(_white_noise(), len(power), random) * colour * _HERTZ ** -random.uniform(-0.5, 3)
        else:
            noise = np.resize(others[int(random.integers(len(others)))].power, power.shape)
        power += noise * (power.mean() / noise.mean() * 10 ** -random.uniform(0.5, 4.2))
    if random.random() < 0.3:
        low, high = (
            (random.uniform(100, 350), 3600) if random.random() < 0.7 else (50, random.uniform(3700, 7000))
        )
        power /= (1 + (low / _HERTZ) ** 8) * (1 + (_HERTZ / high) ** 60)
    power *= 10 ** random.uniform(3.5, 8.5) / (power.sum(axis=1).max() + 1e-9)
    return RunningLevels().feed(power), labels


def _at_another_pace(example: Example, random: np.random.Generator) -> Example:
    sway = 0.2 * np.sin(np.arange(2 * len(example.power)) / 9 + random.random() * 7)
    places = np.exp(random.normal(0, 0.15) + sway).cumsum()
    places = places[places < len(example.power) - 1]
    below, share = places.astype(int), (places % 1).astype(np.float32)[:, None]
    power = example.power[below] ** (1 - share) * example.power[below + 1] ** share
    return Example(power, example.labels[np.round(places).astype(int)])


@cache
def _white_noise() -> Floats:
    power = BandMeter(16_000).feed(np.random.default_rng(0).normal(0, 3000, 16_000 * 120).astype(np.int16))
    return np.asarray(power / power.mean())


def _part(power: Floats, steps: int, random: np.random.Generator) -> Floats:
    first = random.integers(len(power) - steps)
    return power[first : first + steps]


def _with_echo(power: Floats, random: np.random.Generator) -> Floats:
    tail = 10 ** (-6 * np.arange(24) / STEPS_A_SECOND / random.uniform(0.1, 0.6))
    tail *= 10 ** -random.uniform(0.4, 2.2) / tail.sum()
    earlier = np.lib.stride_tricks.sliding_window_view(np.pad(power, ((24, 0), (0, 0))), 24, axis=0)[:-1]
    flutter = _part(_white_noise(), len(power), random)
    return np.asarray(power + earlier @ tail[::-1] * flutter / flutter.mean(axis=0))

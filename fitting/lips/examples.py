"""Labelled band powers of speech and of other sounds, and their distortions."""

import csv
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fitting.lips.other_sounds import other_sound
from greta.model.arrays import Floats, Indices
from greta.model.speech import Audio, Phoneme, Utterance
from greta.performers.phonemes import LETTERS
from greta.speech.band_levels import BAND_EDGES_HZ, BANDS, STEPS_A_SECOND, BandMeter, RunningLevels
from greta.speech.sound_classes import CLASSES, NO_SPEECH, PAUSE

_ARPABET = dict(
    pair.split(":")
    for pair in [
        "AA:ɑ",
        "AE:æ",
        "AH:ə",
        "AO:ɔ",
        "AW:aaʊ",
        "AY:aaɪ",
        "B:b",
        "CH:ʃ",
        "D:d",
        "DH:ð",
        "EH:ɛ",
        "ER:ɚ",
        "EY:eeɪ",
        "F:f",
        "G:g",
        "HH:h",
        "IH:ɪ",
        "IY:i",
        "JH:ʒ",
        "K:k",
        "L:l",
        "M:m",
        "N:n",
        "NG:ŋ",
        "OW:ooʊ",
        "OY:ɔɔɪ",
        "P:p",
        "R:ɹ",
        "S:s",
        "SH:ʃ",
        "T:t",
        "TH:θ",
        "UH:ʊ",
        "UW:u",
        "V:v",
        "W:w",
        "Y:j",
        "Z:z",
        "ZH:ʒ",
    ]
)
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
    power: Floats
    labels: Indices


def recorded(path: Path) -> Utterance:
    """A WAV file, beside which a .phones.tsv has the start, end and ARPAbet name of each phone."""
    with wave.open(str(path)) as sound:
        audio = Audio(np.frombuffer(sound.readframes(sound.getnframes()), "<i2"), sound.getframerate())
    rows = csv.reader(path.with_suffix(".phones.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    phonemes = (Phoneme(_ARPABET[name], float(a), float(b)) for a, b, name in rows if name in _ARPABET)
    return Utterance(audio, (), tuple(phonemes), {})


def speech_example(said: Utterance, size: float, random: np.random.Generator) -> Example:
    """As if played `size` times slower, which gives a longer throat and a lower voice. Some are clipped."""
    rate, samples = round(said.audio.rate / size), said.audio.samples
    if random.random() < 0.12:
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
    return Example(power, labels)


def other_example(random: np.random.Generator) -> Example:
    audio = other_sound(random)
    power = BandMeter(audio.rate).feed(audio.samples)
    return Example(power, np.full(len(power), NO_SPEECH))


def distorted(
    example: Example, others: Sequence[Example], random: np.random.Generator
) -> tuple[Floats, Indices]:
    """What the network gets of it at another pace, in another room, through another line."""
    pace = np.exp(
        random.normal(0, 0.13) + 0.2 * np.sin(np.arange(2 * len(example.power)) / 9 + random.random() * 7)
    )
    places = np.cumsum(pace)
    places = places[places < len(example.power) - 1]
    below, share = places.astype(int), (places % 1)[:, None]
    power = example.power[below] ** (1 - share) * example.power[below + 1] ** share
    margins = random.integers(0, 40, 2).tolist()
    power = np.pad(power, (margins, (0, 0)))
    labels = np.pad(example.labels[np.round(places).astype(int)], margins, constant_values=PAUSE)
    mean = power.sum(axis=1).mean() + 1e-9
    # No two voices have the same contrast between loud and soft, or the same fine structure.
    power = mean * (power / mean) ** random.uniform(0.85, 1.12)
    power *= np.exp(random.uniform(0, 0.45) * random.standard_normal(power.shape))
    power *= 10 ** (random.normal(0, 0.35, len(_RIPPLES)) @ _RIPPLES)
    if random.random() < 0.5:
        power = _with_echo(power, random)
    if random.random() < 0.75:
        noise = others[int(random.integers(len(others)))].power
        if random.random() < 0.7:
            noise = 10 ** (random.normal(0, 0.7, len(_RIPPLES)) @ _RIPPLES) * random.gamma(
                3, size=power.shape
            )
        noise = np.resize(noise, power.shape)
        power += noise * (power.mean() / (noise.mean() + 1e-9) * 10 ** -random.uniform(1.0, 4.5))
    if random.random() < 0.3:
        low, high = (
            (random.uniform(100, 350), 3600) if random.random() < 0.7 else (50, random.uniform(3700, 7000))
        )
        power /= (1 + (low / _HERTZ) ** 8) * (1 + (_HERTZ / high) ** 60)
    power *= 10 ** random.uniform(3.5, 8.5) / (power.sum(axis=1).max() + 1e-9)
    return RunningLevels().feed(power), labels


def _with_echo(power: Floats, random: np.random.Generator) -> Floats:
    tail = 10 ** (-6 * np.arange(24) / STEPS_A_SECOND / random.uniform(0.1, 0.6))
    tail *= 10 ** -random.uniform(0.4, 2.2) / tail.sum()
    earlier = np.lib.stride_tricks.sliding_window_view(np.pad(power, ((24, 0), (0, 0))), 24, axis=0)[:-1]
    return np.asarray(power + earlier @ tail[::-1] * random.gamma(3, 1 / 3, power.shape))

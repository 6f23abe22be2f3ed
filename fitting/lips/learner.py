"""One of the processes that fit the network, each on its own distortions of the same speech."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bench.workloads import SHARED
from fitting.lips.examples import Example, distorted, other_example, speech_example
from fitting.lips.kokoro import VOICES
from fitting.lips.network import Array, Descent
from fitting.lips.phones import recorded
from fitting.lips.voices import ESPEAK_SENTENCES, PIPER, said_by
from greta.model.speech import Utterance
from greta.speech.sound_classes import LOOK_AHEAD_STEPS

_SOUNDS_A_BATCH, _OTHER_SOUNDS = 3, 180
_SHARES = (0.25, 0.44, 0.22, 0.09)  # Of other sounds, Piper, Kokoro and eSpeak.


@cache
def speech() -> list[list[Utterance]]:
    """Of Piper, Kokoro, eSpeak and real speakers. The smaller groups come several times."""
    return [
        [said for voice, count in PIPER.items() for said in said_by(voice, range(count))],
        3 * said_by("kokoro", VOICES),
        said_by("espeak", range(ESPEAK_SENTENCES)),
        3 * [recorded(path) for path in sorted(SHARED.glob("corpus/speech/*.wav"))],
    ]


def learn(seed: int, layers: list[Array], sizes: Sequence[float], real: float) -> list[Array]:
    """Takes a step of each size. `real` is the share of real speakers, beside _SHARES."""
    random, groups, descent = _learner(seed)
    shares = np.array([*_SHARES, real])
    for size in sizes:
        drawn = [groups[n] for n in random.choice(len(groups), _SOUNDS_A_BATCH, p=shares / shares.sum())]
        sounds = (distorted(group[random.integers(len(group))], groups[0], random) for group in drawn)
        levels, labels = map(np.concatenate, zip(*sounds, strict=True))
        descent.step(layers, levels.astype(np.float32), np.roll(labels, LOOK_AHEAD_STEPS), size)
    return layers


@cache
def _learner(seed: int) -> tuple[np.random.Generator, list[list[Example]], Descent]:
    random = np.random.default_rng(seed)
    others = [other_example(random) for _ in range(_OTHER_SOUNDS)]
    spoken = [
        [speech_example(said, np.exp(random.uniform(-0.2, 0.2)), random) for said in group]
        for group in speech()
    ]
    return random, [others, *spoken], Descent(random)

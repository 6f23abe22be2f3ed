"""`python -m fitting.lips` fits the shipped model again, in about five minutes of one core.

It needs the voices of `voices.PIPER`, and CMU ARCTIC sentences in ../shared/corpus/speech. It also leaves
models that lack each real speaker in `voices.KEPT`, which `python -m bench lips` then scores.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from bench.workloads import SHARED
from fitting.lips.examples import Example, distorted, other_example, recorded, speech_example
from fitting.lips.network import Array, save, train, untrained
from fitting.lips.voices import ESPEAK_SENTENCES, KEPT, PIPER, said_by
from greta.model.speech import Utterance
from greta.speech.sound_classes import FILE, LOOK_AHEAD_STEPS

SPEAKERS = ("bdl", "slt")
_SOUNDS_A_BATCH = 6


def examples(speech: Sequence[Utterance], copies: int, random: np.random.Generator) -> list[Example]:
    sizes = np.exp(random.uniform(-0.2, 0.2, (len(speech), copies)))
    return [
        speech_example(said, size, random) for said, own in zip(speech, sizes, strict=True) for size in own
    ]


def batches(
    groups: Sequence[tuple[list[Example], float]], random: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """Each group comes with its share. The first has the sounds that are no speech."""
    shares = np.array([share for _, share in groups])
    while True:
        drawn = [groups[n][0] for n in random.choice(len(groups), _SOUNDS_A_BATCH, p=shares / shares.sum())]
        sounds = (distorted(group[random.integers(len(group))], groups[0][0], random) for group in drawn)
        levels, labels = map(np.concatenate, zip(*sounds, strict=True))
        yield levels.astype(np.float32), np.roll(labels, LOOK_AHEAD_STEPS)


def main() -> None:
    random = np.random.default_rng(0)
    others = [other_example(random) for _ in range(600)]
    piper = examples([said_by(voice, n) for voice, count in PIPER.items() for n in range(count)], 4, random)
    espeak = examples([said_by("espeak", n) for n in range(ESPEAK_SENTENCES)], 2, random)
    real = {
        name: examples([recorded(p) for p in sorted(SHARED.glob(f"corpus/speech/{name}_*.wav"))], 12, random)
        for name in SPEAKERS
    }
    synthetic = [(others, 0.2), (piper, 0.55), (espeak, 0.15)]
    base = train(untrained(random), batches(synthetic, random), 1300, 5e-3)
    for lacking in (*SPEAKERS, ""):
        heard = [example for name in SPEAKERS if name != lacking for example in real[name]]
        layers = train(base, batches([*synthetic, (heard, 0.4)], random), 350, 2e-3)
        save(layers, KEPT / f"without-{lacking}.npz" if lacking else FILE)


if __name__ == "__main__":
    main()

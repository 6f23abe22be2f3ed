"""`python -m fitting.lips` fits the shipped model again, in about eight minutes of processor time.

It needs the extra `fitting`, the voices of `voices.PIPER`, npm, and CMU ARCTIC in ../shared/corpus/speech.
Set OPENBLAS_NUM_THREADS=1. It also leaves the model as it was before it heard ARCTIC, for
`python -m bench lips` to score on those speakers.
"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from bench.lips import UNHEARD
from fitting.lips.learner import learn, speech
from fitting.lips.network import Array, save, untrained
from greta.speech.sound_classes import FILE

_LEARNERS, _STEPS_A_ROUND = 4, 25


def train(
    layers: list[Array], learners: Sequence[ProcessPoolExecutor], steps: int, rate: float, real: float
) -> list[Array]:
    """In each round all learners go on from the same layers, and their results are averaged."""
    sizes = [rate * min(step / 40, 1, 1.4 * (1.01 - step / steps)) for step in range(1, steps + 1)]
    for first in range(0, steps, _STEPS_A_ROUND):
        own = sizes[first : first + _STEPS_A_ROUND]
        tasks = [learner.submit(learn, seed, layers, own, real) for seed, learner in enumerate(learners)]
        layers = [np.mean(found, axis=0) for found in zip(*(task.result() for task in tasks), strict=True)]
        print(f"{first + len(own)} of {steps} steps", flush=True)
    return layers


def main() -> None:
    speech()  # Said once, here, and kept on disk for the learners.
    learners = [ProcessPoolExecutor(1) for _ in range(_LEARNERS)]
    layers = train(untrained(np.random.default_rng(0)), learners, 1600, 7e-3, real=0)
    save(layers, UNHEARD)
    save(train(layers, learners, 900, 3e-3, real=0.2), FILE)


if __name__ == "__main__":
    main()

"""A ten-minute document from XML to FAP and BAP files, with idle motion and with speech cached."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bench.workloads import Remembering, lecture, peak_megabytes, verdict
from greta.agent.performance import Performance
from greta.characters.manager import CharacterManager
from greta.runtime.offline import OfflineRun
from greta.runtime.preparer import Options, Preparer

_RUNS = 9


@contextmanager
def timed(spent: Counter[str], stage: str) -> Iterator[None]:
    start = time.process_time_ns()
    yield
    spent[stage] += time.process_time_ns() - start


def perform(preparer: Preparer, text: str, folder: str, seed: int) -> tuple[float, Counter[str]]:
    """The steps of `Agent.perform` and `save`: times real time, and each stage's nanoseconds."""
    spent: Counter[str] = Counter()
    with timed(spent, "read"):
        situation = replace(preparer.situation(), seed=seed)
        document, name = preparer.read(text, situation.character)
    with timed(spent, "plan and realize"):
        run = OfflineRun(preparer, document, situation)
    with timed(spent, "perform"):
        performance = Performance(run.output(name))
    with timed(spent, "write"):
        performance.save(folder, ("fap", "bap"))
    return performance.duration / (spent.total() / 1e9), spent


def main() -> bool:
    preparer, text = Preparer(CharacterManager(), None, Options(voice=Remembering())), lecture(216)
    preparer.speak(preparer.read(text, preparer.character)[0], preparer.character)
    with tempfile.TemporaryDirectory() as folder:
        # Each run has a seed of its own, so that none repeats the one before.
        first, *later = (perform(preparer, text, folder, seed) for seed in range(1 + _RUNS))
    speed, spent = sorted(later, key=lambda run: run[0])[_RUNS // 2]
    speeds, megabytes = [speed for speed, _ in later], peak_megabytes()
    print(f"The first run, which solves each gesture's poses: {first[0]:.0f}×")
    print(f"Later runs: {min(speeds):.0f}× to {max(speeds):.0f}×; the median run's stages:")
    print(", ".join(f"{stage} {ns / 1e6:.0f} ms" for stage, ns in spent.items()))
    return all(
        [
            verdict(f"One 10-minute document, median of {_RUNS}", f"{speed:.0f}×", "≥ 1,500×", speed >= 1500),
            verdict(
                "Peak memory, its synthesis included", f"{megabytes:.0f} MB", "< 200 MB", megabytes < 200
            ),
        ]
    )

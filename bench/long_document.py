"""A ten-minute document from XML to FAP and BAP files, with idle motion and with speech cached."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bench.workloads import Remembering, lecture, peak_megabytes, verdict
from greta import Performance, Take
from greta.agent.director import Director, Options
from greta.characters.manager import CharacterManager

_RUNS = 3


@contextmanager
def timed(spent: Counter[str], stage: str) -> Iterator[None]:
    start = time.process_time_ns()
    yield
    spent[stage] += time.process_time_ns() - start


def perform(director: Director, text: str, folder: str, spent: Counter[str]) -> float:
    """The steps of `Agent.perform` and `save`."""
    with timed(spent, "read"):
        situation = director.situation()
        document, name = director.read(text, situation.character)
    with timed(spent, "plan and realize"):
        staged = director.rehearse(document, situation)
    with timed(spent, "perform"):
        performance = Performance(Take(staged.recording(name), director.stage_of(situation)))
    with timed(spent, "write"):
        performance.save(folder, ("fap", "bap"))
    return performance.duration


def main() -> bool:
    director, text = Director(CharacterManager(), None, Options(voice=Remembering())), lecture(216)
    spent: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        perform(director, text, folder, Counter())
        seconds = sum(perform(director, text, folder, spent) for _ in range(_RUNS))
    speed, megabytes = seconds / (spent.total() / 1e9), peak_megabytes()
    print(", ".join(f"{stage} {ns / _RUNS / 1e6:.0f} ms" for stage, ns in spent.items()))
    return all(
        [
            verdict(
                f"One document of {seconds / _RUNS / 60:.1f} minutes",
                f"{speed:.0f}×",
                "≥ 1,500×",
                speed >= 1500,
            ),
            verdict(
                "Peak memory, its synthesis included", f"{megabytes:.0f} MB", "< 200 MB", megabytes < 200
            ),
        ]
    )

"""Five minutes of dialogue between two, from the script to FAP, BAP and WAV files, with speech cached."""

import tempfile
import time
from dataclasses import replace

from bench.workloads import Remembering, peak_megabytes, verdict
from greta.agent.performance import Performance
from greta.characters.manager import CharacterManager
from greta.runtime.instructions import read_script
from greta.runtime.preparer import Options, Preparer
from greta.runtime.simulator import simulate

_RUNS = 3
_LINES = (
    "We looked at plan {} again this morning, and most of it turned out better than we hoped.",
    "That is wonderful news! How long will the bridge take?",
    "Another {} weeks, I am afraid. The river rose in March, and we lost a crane.",
    "I see.",
    "First we dig, then we pour the concrete, and at the very end we lay the road on top.",
    "Could we meet by the river on Monday? I would like to see all {} piers for myself.",
    "Yes, of course.",
)


def script(lines: int) -> dict[str, object]:
    said = [{("ann", "bob")[n % 2]: _LINES[n % len(_LINES)].format(n + 2)} for n in range(lines)]
    return {"avatars": {"ann": {"character": "camille"}, "bob": {"character": "victor"}}, "dialogue": said}


def perform(options: Options, manager: CharacterManager, folder: str) -> tuple[float, float]:
    """The seconds that it lasts, and times real time."""
    start = time.process_time()
    outputs = simulate(Preparer(manager, None, options), read_script(script(72)))
    for output in outputs:
        Performance(output).save(folder, ("wav",) if output.stage.cast else ("fap", "bap", "wav", "json"))
    seconds = outputs[0].recording.report.duration
    return seconds, seconds / (time.process_time() - start)


def main() -> bool:
    manager, options = CharacterManager(), Options(voice=Remembering())
    with tempfile.TemporaryDirectory() as folder:
        (seconds, first), *later = (
            perform(replace(options, seed=seed), manager, folder) for seed in range(1 + _RUNS)
        )
    speed, megabytes = sorted(speed for _, speed in later)[_RUNS // 2], peak_megabytes()
    print(f"It lasts {seconds:.0f} s. The first run, with its synthesis: {first:.0f}×")
    return all(
        [
            verdict(f"A dialogue of two, median of {_RUNS}", f"{speed:.0f}×", "≥ 100×", speed >= 100),
            verdict(
                "Peak memory, its synthesis included", f"{megabytes:.0f} MB", "< 300 MB", megabytes < 300
            ),
        ]
    )

"""Ten times the words, signals, entries, objects, instructions or mistakes against the time that it takes."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from bench.workloads import lecture, verdict
from greta import Agent

Work = Callable[[], object]


def words(size: int, _folder: Path) -> Work:
    agent, document = Agent(), lecture(20 * size)
    return lambda: agent.perform(document)


def signals(size: int, _folder: Path) -> Work:
    kinds = ('gesture lexeme="offer"', 'head lexeme="nod"', 'faceLexeme lexeme="joy"', 'gaze offsetAngle="9"')
    elements = (f'<{kinds[n % 4]} id="x{n}" start="{n / 2}"/>' for n in range(200 * size))
    agent, document = Agent(), f"<bml>{''.join(elements)}</bml>"
    return lambda: agent.perform(document)


def entries(size: int, folder: Path) -> Work:
    lines = (f"  g{n}: {{stroke: [{{height: 0.{n}}}, {{by: {{down: 0.2}}}}]}}" for n in range(1000 * size))
    (folder / "more.yaml").write_text("version: 1\ngestures:\n" + "\n".join(lines), "utf-8")
    (folder / "Greta.ini").write_text("GESTUARY = more.yaml", "utf-8")
    return lambda: Agent(ini=folder).perform('<bml><gesture id="g" lexeme="g7"/></bml>')


def objects(size: int, folder: Path) -> Work:
    lines = (
        f"  o{n}: {{shape: box, size: 0.1, position: [{n % 7}, 1, {2 + n / 50}]}}" for n in range(500 * size)
    )
    (folder / "scene.yaml").write_text("version: 1\nobjects:\n" + "\n".join(lines), "utf-8")
    return lambda: Agent(scene=folder / "scene.yaml").perform('<bml><pointing id="p" target="o7"/></bml>')


def instructions(size: int, _folder: Path) -> Work:
    """Each starts when the one before has ended."""
    chain = [
        {"ID": f"i{n}", "MotionType": "Pose/Idle", "EndCondition": f"i{n}:start + 0.2"}
        | ({"StartCondition": f"i{n - 1}:end"} if n else {})
        for n in range(300 * size)
    ]
    agent, document = Agent(), json.dumps(chain)
    return lambda: agent.perform(document)


def unknown_targets(size: int, folder: Path) -> Work:
    """As many as there are objects."""
    count = 200 * size
    lines = (
        f"  box{n}: {{shape: box, size: 0.1, position: [{n % 7}, 1, {2 + n / 50}]}}" for n in range(count)
    )
    (folder / "scene.yaml").write_text("version: 1\nobjects:\n" + "\n".join(lines), "utf-8")
    gazes = "".join(f'<gaze id="z{n}" target="bux{n}" start="{n / 2}"/>' for n in range(count))
    return lambda: Agent(scene=folder / "scene.yaml").perform(f"<bml>{gazes}</bml>")


def seconds(make: Callable[[int, Path], Work], size: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        work, runs = make(size, Path(folder)), []
        for _ in range(4):
            start = time.process_time()
            work()
            runs.append(time.process_time() - start)
    return min(runs[1:])


def main() -> bool:
    results = []
    for make in (words, signals, entries, objects, instructions, unknown_targets):
        small, large = seconds(make, 1), seconds(make, 10)
        label = f"Ten times the {make.__name__.replace('_', ' ')} ({small:.2f} s to {large:.2f} s)"
        results.append(verdict(label, f"{large / small:.1f}×", "≤ 12×", large <= 12 * small))
    return all(results)

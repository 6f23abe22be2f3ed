"""Time and size of each export of a ten-second performance. HTML and GLB: under 2 s and 10 MB."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.workloads import verdict
from greta import Agent
from greta.export.formats import suffix_of

TARGETS = ("html", "glb")
OTHERS = ("bvh", "arkit", "csv", "svg")
MAX_SECONDS, MAX_MB, LENGTH_S = 2.0, 10.0, 10.0
DOCUMENT = """<bml>
  <speech id="s1" language="english">Hello, and welcome. I can speak, smile and move my hands at the
    same time, and you can take all of it into the tools that you already use.</speech>
  <gesture lexeme="wave" start="0" end="3"/>
  <gesture lexeme="offer" start="4" end="10"/>
  <faceLexeme lexeme="joy" start="0" end="6"/>
  <head lexeme="nod" start="6" end="8"/>
</bml>"""


def main() -> bool:
    met = True
    for character in ("camille", "victor"):
        performance = Agent(character=character).perform(DOCUMENT)
        length = performance.duration
        met &= length >= LENGTH_S
        print(f"{character}, {length:.1f} s; `greta convert` from start to exit")
        with tempfile.TemporaryDirectory() as folder:
            source, *_ = performance.save(folder)
            for name in TARGETS + OTHERS:
                target = Path(folder, "result" + suffix_of(name))
                seconds, wall = _convert(source, target)
                megabytes = target.stat().st_size / 1e6
                figures = f"{seconds:5.2f} s CPU {wall:5.2f} s wall {megabytes:6.2f} MB"
                if name in TARGETS:
                    within = seconds < MAX_SECONDS and megabytes < MAX_MB
                    met &= verdict(f"  {name:6}{figures}", "", f"< {MAX_SECONDS:g} s, {MAX_MB:g} MB", within)
                else:
                    print(f"  {name:6}{figures}")
    return met


def _convert(source: Path, target: Path) -> tuple[float, float]:
    """CPU and wall seconds. Windows does not count a child's CPU time, so wall time stands in there."""
    before, start = os.times(), time.perf_counter()
    subprocess.run([sys.executable, "-m", "greta", "convert", source, target], check=True)
    after, wall = os.times(), time.perf_counter() - start
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return cpu or wall, wall

"""Mirrors you live. Start `FeatureExtraction -device 0 -of me`, then pass this its processed/me.csv."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from greta import LiveAgent


def growing_lines(path: Path, patience_s: float) -> Iterator[list[str]]:
    """The cells of each line once it is whole, until the file has stopped growing."""
    with path.open(encoding="utf-8") as file:
        line, grew = "", time.monotonic()
        while time.monotonic() - grew < patience_s:
            line += file.readline()
            if line.endswith("\n"):
                yield line.split(",")
                line, grew = "", time.monotonic()
            else:
                time.sleep(0.01)


def follow(agent: LiveAgent, path: Path, patience_s: float = 10.0) -> None:
    lines = growing_lines(path, patience_s)
    names = next(lines, [])
    for cells in lines:
        agent.track_face(dict(zip(names, cells, strict=True)))


if __name__ == "__main__":
    with LiveAgent().show() as live:
        follow(live, Path(sys.argv[1]))

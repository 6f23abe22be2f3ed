"""The memory of `greta run --stream` over a two-hour performance with speech throughout."""

import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from bench.workloads import lecture, verdict

_EVERY = 15_000  # Frames: ten minutes.


def main() -> bool:
    megabytes, frames = [], 0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "long.xml").write_text(lecture(2480), "utf-8")
        command = [sys.executable, "-m", "greta", "run", "long.xml", "--stream"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            for frames, _ in enumerate(process.stdout, 1):
                if frames % _EVERY == 1000:
                    megabytes.append(psutil.Process(process.pid).memory_info().rss / 1e6)
    if process.returncode:
        return False
    growth = max(megabytes) / megabytes[0] - 1
    print(f"{frames / 25 / 60:.0f} minutes; MB every ten: {', '.join(f'{size:.0f}' for size in megabytes)}")
    most = max(megabytes)
    return all(
        [
            verdict("Growth while frames are streamed", f"{growth:.1%}", "< 5%", growth < 0.05),
            verdict("Memory while frames are streamed", f"{most:.0f} MB", "< 450 MB", most < 450),
        ]
    )

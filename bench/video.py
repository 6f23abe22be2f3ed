"""Frames a second of `greta convert` to mp4 at 1280x720, and the memory of all its processes together."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from bench.workloads import lecture, verdict
from greta import Agent

VIEWS = ("upper", "face", "full")
MIN_FPS, MAX_MB = 12.0, 1500.0
_SENTENCES = 11  # Half a minute.
_SAMPLE_S = 2.0  # Reading the memory of a dozen processes takes time from them.


def main() -> bool:
    performance = Agent().perform(lecture(_SENTENCES))
    frames = len(performance.bap)
    print(f"{frames} frames; the whole command, with the start of Python, the browser and ffmpeg")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        source, *_ = performance.save(folder)
        for view in VIEWS:
            options = ["--size", "1280x720", "--camera", view]
            wall, cpu, megabytes = measure(["convert", str(source), str(Path(folder, "a.mp4")), *options])
            label = f"  {view}, {1000 * cpu / frames:.0f} ms CPU a frame; wall"
            met &= verdict(
                label, f"{frames / wall:.1f} frames/s", f">= {MIN_FPS:g}", frames / wall >= MIN_FPS
            )
            met &= verdict("    memory", f"{megabytes:.0f} MB", f"< {MAX_MB:g} MB", megabytes < MAX_MB)
    return met


def measure(arguments: list[str]) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes of a command and all that it starts."""
    start = time.perf_counter()
    command = psutil.Popen([sys.executable, "-m", "greta", *arguments])
    seconds: dict[int, float] = {}
    peak = 0
    while command.poll() is None:
        memory = 0
        with suppress(psutil.Error):
            for process in (command, *command.children(recursive=True)):
                seconds[process.pid] = sum(process.cpu_times()[:2])
                # Where the system tells it, a page that processes share counts once.
                used = process.memory_full_info() if psutil.LINUX else process.memory_info()
                memory += getattr(used, "pss", used.rss)
        peak = max(peak, memory)
        with suppress(psutil.TimeoutExpired):
            command.wait(_SAMPLE_S)
    if command.returncode:
        raise subprocess.CalledProcessError(command.returncode, arguments)
    return time.perf_counter() - start, sum(seconds.values()), peak / 1e6

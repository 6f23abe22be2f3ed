"""A public site: 200 visitors on two cores, a fifth of them streaming sound.

A process of `greta serve` uses one core, so two share them, as docs/public-site.md describes.
"""

import json
import os
import re
import selectors
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import psutil

from bench.visitor_client import RATE, VisitorClient, call, sound_pieces
from bench.workloads import Remembering, verdict
from greta.model.speech import Speech
from greta.speech.sound_buffer import resample

VISITORS, TALKING_SHARE, LATE_SHARE, SECONDS, FPS = 200, 0.2, 0.01, 20, 25
KEPT_SHARE = 0.25
"""Of the memory that the visitors took, what the server may still hold when they have gone."""

_TOKEN = "bench-owner"
_TEXT = "Hello! I am glad that you came. We looked at the plans, and most of them are better than we hoped."
_READ_EVERY_S = 0.004  # So a frame may be counted as this much later than it came.
_WARM_UP_S, _PATIENCE_S = 6.0, 90.0
_GRETA = (sys.executable, "-c", "from greta.cli import main; main()")


class ServerProcess(NamedTuple):
    process: psutil.Process
    port: int
    clock_offset: float

    def health(self) -> dict[str, list[str]]:
        return dict(json.loads(call(self.port, _TOKEN, "/health")))

    def visit(self) -> VisitorClient:
        return VisitorClient(self.port, _TOKEN, self.clock_offset)


@contextmanager
def serving() -> Iterator[ServerProcess]:
    command = [*_GRETA, "serve", "--port", "0", "--no-open", "--no-studio", "--token", _TOKEN]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        try:
            assert child.stderr is not None
            port = next(int(found[1]) for line in child.stderr if (found := re.search(r":(\d+)/", line)))
            ThreadPoolExecutor(1).submit(sys.stderr.writelines, child.stderr)
            yield ServerProcess(psutil.Process(child.pid), port, min(_clock_offset(port) for _ in range(9)))
        finally:
            child.terminate()


def _clock_offset(port: int) -> float:
    """Never too small, so no frame seems earlier than it was."""
    asked = time.perf_counter()
    return float(json.loads(call(port, _TOKEN, "/health"))["time"]) - asked


class Crowd:
    def __init__(self, servers: Sequence[ServerProcess], pieces: list[str]) -> None:
        self.visitors: list[VisitorClient] = []
        self._servers, self._pieces, self._selector = servers, pieces, selectors.DefaultSelector()
        self._talking_since: dict[VisitorClient, float] = {}

    def arrive(self, count: int) -> None:
        with ThreadPoolExecutor(1) as thread:
            for _ in range(count):
                arrival = thread.submit(self._servers[len(self.visitors) % len(self._servers)].visit)
                while not arrival.done():
                    self.stay(0.01)
                self.visitors.append(visitor := arrival.result())
                self._selector.register(visitor.socket, selectors.EVENT_READ, visitor)

    def talk(self, count: int) -> None:
        """They begin one after another, so that their turns end at different times."""
        first = time.perf_counter() + 0.5
        self._talking_since = {
            visitor: first + 4.7 * n / count for n, visitor in enumerate(self.visitors[:count])
        }

    def stay(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (now := time.perf_counter()) < end:
            for key, _ in self._selector.select(0):
                key.data.read()
            for visitor, since in self._talking_since.items():
                visitor.talk(self._pieces, now - since)
            time.sleep(_READ_EVERY_S)

    def leave(self) -> None:
        """As tabs that are closed. It returns when the servers have removed the agents."""
        for visitor in self.visitors:
            self._selector.unregister(visitor.socket)
            visitor.socket.close()
        self.visitors, self._talking_since, end = [], {}, time.monotonic() + _PATIENCE_S
        while time.monotonic() < end and any(len(s.health()["agents"]) > 1 for s in self._servers):
            time.sleep(0.5)
        time.sleep(3)


def late_share(visitors: Sequence[VisitorClient], start: float, end: float) -> float:
    """Of the frames that were due in this span, those that came after their time, or never."""
    in_time = sum(start <= due < end and came <= due for each in visitors for due, came in each.frames)
    return max(1 - in_time / (len(visitors) * round((end - start) * FPS)), 0.0)


def measure(server_count: int, count: int = VISITORS, seconds: int = SECONDS) -> bool:
    audio = Remembering().speak(Speech("s", _TEXT)).audio
    pieces = sound_pieces(resample(audio.samples, audio.rate, RATE).astype("<i2").tobytes())
    with ExitStack() as stack:
        servers = [stack.enter_context(serving()) for _ in range(server_count)]
        processes, crowd = [server.process for server in servers], Crowd(servers, pieces)

        def megabytes() -> float:
            return sum(process.memory_info().rss for process in processes) / 1e6

        def processor_s() -> float:
            return sum(sum(process.cpu_times()[:2]) for process in processes)

        # What a server loads for its first visitor stays, and is not counted.
        crowd.arrive(server_count)
        crowd.talk(server_count)
        crowd.stay(_WARM_UP_S)
        crowd.leave()
        before = megabytes()

        crowd.arrive(count)
        crowd.talk(talkers := round(count * TALKING_SHARE))
        crowd.stay(_WARM_UP_S)
        start, used, own = time.perf_counter(), processor_s(), time.process_time()
        crowd.stay(seconds)
        cores, own = (processor_s() - used) / seconds, (time.process_time() - own) / seconds
        visitors, peak = crowd.visitors, megabytes()
        crowd.leave()
        after = megabytes()

    late, frames = late_share(visitors, start, start + seconds), seconds * FPS
    speaking = sum(start <= due < start + seconds for each in visitors for due, _ in each.sounds) / frames
    print(f"{count} visitors of {server_count} server(s); on average {speaking:.1f} of them were speaking")
    print(
        f"Serving took {cores:.2f} cores, {1e6 * cores / count / FPS:.0f} µs a frame; the visitors {own:.2f}"
    )
    print(f"Memory: {before:.0f} MB before, {peak:.0f} MB with them, {after:.0f} MB after")
    for warning in {warning for visitor in visitors for warning in visitor.warnings}:
        print(f"Warning: {warning}")
    kept = (after - before) / (peak - before)
    met = [
        verdict("Frames late", f"{late:.2%}", f"< {LATE_SHARE:.0%}", late < LATE_SHARE),
        verdict("Visitors speaking", f"{speaking:.1f}", f"about {talkers}", speaking > 0.9 * talkers),
        verdict("Of their memory, still held", f"{kept:.0%}", f"< {KEPT_SHARE:.0%}", kept < KEPT_SHARE),
    ]
    return all(met)


def main() -> bool:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-2:])
    return measure(2)

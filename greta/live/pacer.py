"""The clock, and the threads that keep live agents up with it."""

import contextlib
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, TypeVar

Clock = Callable[[], float]
"""Seconds that never go back."""

Result = TypeVar("Result")

_TICK_S = 0.01
_WATCH_S = 0.4
_JOIN_S = 1.0
_NICENESS = 7  # A fifth of an ordinary thread's share: frames go first, yet a busy machine cannot starve it.


class Member(NamedTuple):
    """One agent's duties."""

    tick: Callable[[], None]
    """Sends what is due."""
    watch: Callable[[], None]
    """Reads edited files, which may be slow."""


class ManualClock:
    """A clock that stands still until it is moved."""

    def __init__(self) -> None:
        self._now = 0.0

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += seconds


class Pacer:
    """Without a clock it runs in real time, on threads, from its first member's coming to its last's going.

    With one it starts no thread, and `step` drives it.
    """

    def __init__(self, clock: Clock | None = None) -> None:
        self._threaded = clock is None
        self._clock = clock or time.perf_counter
        self._epoch = self._clock()
        self._members: tuple[Member, ...] = ()
        self._watched = 0.0
        self._threads: list[threading.Thread] = []
        self._lock, self._closed = threading.Lock(), threading.Event()

    def now(self) -> float:
        return self._clock() - self._epoch

    def add(self, member: Member) -> None:
        with self._lock:
            first, self._members = not self._members, (*self._members, member)
        if first and self._threaded:
            self._start(lambda: self._repeat(_TICK_S, lambda member: member.tick()))
            self._start(lambda: self._repeat(_WATCH_S, lambda member: member.watch()))

    def remove(self, member: Member) -> None:
        with self._lock:
            self._members = tuple(other for other in self._members if other != member)
        if not self._members:
            self._close()

    def step(self) -> None:
        self.watch()
        for member in self._members:
            member.tick()

    def watch(self) -> None:
        """With a given clock, which has no thread for it: look for edited files if it is time to."""
        if not self._threaded and self.now() >= self._watched + _WATCH_S:
            self._watched = self.now()
            for member in self._members:
                member.watch()

    def run(self, job: Callable[[], Result], then: Callable[[], None] | None) -> Future[Result]:
        """Slow work, on a thread of its own that calls `then` afterwards; with a given clock, at once.

        Without `then` nothing waits for it: it gives way to other threads, and a later tick finds it done.
        """
        future: Future[Result] = Future()

        def work() -> None:
            if self._threaded and then is None:
                _give_way()
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
            if self._threaded and then is not None:
                then()

        if self._threaded:
            self._start(work)
        else:
            work()
        return future

    def _close(self) -> None:
        self._closed.set()
        deadline = time.monotonic() + _JOIN_S
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join(max(deadline - time.monotonic(), 0.0))

    def _start(self, work: Callable[[], None]) -> None:
        # No pool: agents whose voices hang would use it up. A daemon, so that they cannot hold up Ctrl-C.
        thread = threading.Thread(target=work, name="greta-live", daemon=True)
        thread.start()
        with self._lock:
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def _repeat(self, seconds: float, duty: Callable[[Member], None]) -> None:
        while not self._closed.wait(seconds):
            for member in self._members:
                try:
                    duty(member)
                except Exception:
                    logging.getLogger(__name__).exception("A live agent failed; the others go on.")


def _give_way() -> None:
    """Lower this thread's priority. Only on Linux does that leave the process's other threads as they are."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)

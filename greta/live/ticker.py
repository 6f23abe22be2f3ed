"""The clock, and the threads that keep live sessions up with it."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache
from operator import methodcaller
from typing import Protocol

from greta.characters.manager import CharacterManager, Loaded
from greta.live.collector import ShortCollections
from greta.live.job_threads import JobThreads, start_thread
from greta.live.subscribers import waking_together
from greta.runtime.jobs import Jobs

Clock = Callable[[], float]
"""Seconds that never go back."""
Load = Callable[[CharacterManager, str], Loaded]

_TICK_S = 0.01
_WATCH_S = 0.4
_JOIN_S = 0.5


class Member(Protocol):
    due: float

    def step(self) -> None: ...
    def tick(self) -> None: ...
    def read_edits(self, load: Load) -> None: ...


class ManualClock:
    """A clock that stands still until it is moved."""

    def __init__(self) -> None:
        self._now = 0.0

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += seconds


class Ticker:
    """Without a clock it runs in real time, on threads, until its last member has gone.

    With one it starts no thread, and `step` drives it.
    """

    def __init__(self, clock: Clock | None = None) -> None:
        self.jobs = Jobs() if clock else JobThreads()
        self._clock = clock or time.perf_counter
        self._epoch = self._clock()
        self._members: tuple[Member, ...] = ()
        self._watched = 0.0
        self._threads: list[threading.Thread] = []
        self._collections = ShortCollections()
        self._lock, self._closed = threading.Lock(), threading.Event()

    def now(self) -> float:
        return self._clock() - self._epoch

    def add(self, member: Member) -> None:
        with self._lock:
            first, self._members = not self._members, (*self._members, member)
        if first and not self.jobs.immediate:
            self._collections.start()
            self._threads = [
                start_thread(lambda: self._repeat(_TICK_S, self._tick)),
                start_thread(lambda: self._repeat(_WATCH_S, self._look_after)),
            ]

    def remove(self, member: Member) -> None:
        with self._lock:
            self._members = tuple(other for other in self._members if other is not member)
        if not isinstance(self.jobs, JobThreads):
            return
        self._collections.closed += 1
        if not self._members and not self._closed.is_set():
            self._closed.set()
            self._collections.stop()
            self.jobs.close()
            for thread in self._threads:
                if thread is not threading.current_thread():
                    thread.join(_JOIN_S)

    def step(self) -> None:
        for member in self._members:
            member.step()

    def watch(self) -> None:
        """With a given clock, which has no thread for it: look for edited files if it is time to."""
        if self.jobs.immediate and self.now() >= self._watched + _WATCH_S:
            self._watched = self.now()
            for member in self._members:
                member.read_edits(CharacterManager.load)

    def _tick(self) -> None:
        now = self.now()
        if due := [member for member in self._members if member.due <= now]:
            with waking_together():
                _for_each(due, methodcaller("tick"))

    def _look_after(self) -> None:
        load = cache(CharacterManager.load)  # One look at a character's files serves all who play it.
        _for_each(self._members, lambda member: member.read_edits(load))
        self._collections.give_back_memory(len(self._members))

    def _repeat(self, seconds: float, duty: Callable[[], None]) -> None:
        """At whole multiples of `seconds` on the clock, where frames at 25 or 50 a second fall due."""
        while not self._closed.wait(seconds - self.now() % seconds):
            duty()


def _for_each(members: Iterable[Member], duty: Callable[[Member], None]) -> None:
    for member in members:
        try:
            duty(member)
        except Exception:
            logging.getLogger(__name__).exception("A live agent failed; the others go on.")

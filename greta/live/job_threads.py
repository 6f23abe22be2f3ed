"""Runs the jobs of live sessions beside their clock."""

import contextlib
import heapq
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from queue import SimpleQueue

from greta.runtime.job import Job
from greta.runtime.jobs import Jobs, Result, Urgency

_TURN_S = 0.05
_JOIN_S = 1.0
_NICENESS = 7  # A fifth of an ordinary thread's share: frames go first, yet a busy machine cannot starve it.

_Inbox = SimpleQueue[tuple[int, Callable[[], None]] | None]
"""A thread's jobs with their numbers, and None for its end."""


class JobThreads(Jobs):
    """Jobs start in order of urgency, each when those before it are done or have had their turn.

    Python runs one thread at a time, so many at once would finish no sooner, and would crowd out the thread
    that sends frames. It is no pool: voices that hang would use one up. But a thread that is free takes the
    next job, since glibc gives each thread a heap of its own, whose gaps no other thread can fill.
    A job for later holds up only its like.
    """

    immediate = False

    def __init__(self) -> None:
        self._waiting: list[tuple[Urgency, int, Callable[[], None]]] = []
        self._turns: dict[int, tuple[Urgency, float]] = {}
        """Of the jobs whose turn it is, by their numbers: the urgency, and when the turn ends."""
        self._order, self._changed, self._closed = count(), threading.Condition(), False
        self._threads: list[threading.Thread] = []
        self._free: dict[bool, _Inbox] = {}
        """Of the thread that waits for a job, by whether it does those for later."""
        self._dispatcher = start_thread(self._dispatch)

    def start(
        self, work: Callable[[], Result], urgency: Urgency, then: Callable[[], None] | None = None
    ) -> Job[Result]:
        job = Job(work)
        run: Callable[[], None] = partial(_run, job, urgency, then)
        with self._changed:
            heapq.heappush(self._waiting, (urgency, next(self._order), run))
            self._changed.notify()
        return job

    def close(self) -> None:
        """Jobs that have not started never do. Those that have are given a moment to end."""
        with self._changed:
            self._closed = True
            while self._free:
                self._free.popitem()[1].put(None)
            self._changed.notify()
        for thread in (threads := [self._dispatcher, *self._threads]):
            if thread is not threading.current_thread():
                thread.join(_JOIN_S / len(threads))

    def _dispatch(self) -> None:
        with self._changed:
            while not self._closed:
                wait = self._wait_of(self._waiting[0][0]) if self._waiting else None
                if wait is not None and wait <= 0:
                    self._hand_out(*heapq.heappop(self._waiting))
                else:
                    self._changed.wait(wait)

    def _hand_out(self, urgency: Urgency, number: int, run: Callable[[], None]) -> None:
        is_later = urgency is Urgency.LATER
        if (inbox := self._free.pop(is_later, None)) is None:
            inbox = _Inbox()
            thread = start_thread(partial(self._work, inbox, is_later))
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        self._turns[number] = urgency, time.monotonic() + _TURN_S
        inbox.put((number, run))

    def _wait_of(self, urgency: Urgency) -> float:
        is_later, now = urgency is Urgency.LATER, time.monotonic()
        waits = (end - now for other, end in self._turns.values() if is_later or other is not Urgency.LATER)
        return max(waits, default=0.0)

    def _work(self, inbox: _Inbox, is_later: bool) -> None:
        """Jobs for later give way to other threads."""
        if is_later and sys.platform == "linux":  # Elsewhere all threads would be lowered.
            with contextlib.suppress(OSError):
                os.nice(_NICENESS)
        while turn := inbox.get():
            number, run = turn
            try:
                run()
            except Exception:
                logging.getLogger(__name__).exception("A live agent failed; the others go on.")
            del turn, run  # They hold the session.
            with self._changed:
                del self._turns[number]
                self._changed.notify()
                if self._closed or self._free.setdefault(is_later, inbox) is not inbox:
                    return


def start_thread(work: Callable[[], None]) -> threading.Thread:
    """A daemon, so that a voice that hangs cannot hold up Ctrl-C."""
    thread = threading.Thread(target=work, name="greta-live", daemon=True)
    thread.start()
    return thread


def _run(job: Job[Result], urgency: Urgency, then: Callable[[], None] | None) -> None:
    """Nothing waits for a job that is for later: a tick finds it done."""
    job.run()
    if then is not None and urgency is not Urgency.LATER:
        then()

"""Slow work, such as synthesis and planning, which can be cancelled."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from typing import TypeVar

from greta.model.cancellation import Cancelled, cancellable, check_cancelled

Result = TypeVar("Result")


class Urgency(IntEnum):
    FRAMES = 0
    """A body's frames wait for it."""
    SPEECH = 1
    """A listener does."""
    LATER = 2


class Job(Future[Result]):
    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__()
        self._work, self._stop = work, threading.Event()

    def run(self) -> None:
        try:
            with cancellable(self._stop):
                check_cancelled()
                self.set_result(self._work())
        except (Exception, Cancelled) as error:
            self.set_exception(error)
        del self._work

    def stop(self) -> None:
        """Any thread may call it. Work that is not done by its next check ends with `Cancelled`."""
        self._stop.set()


class Jobs:
    """Does each job at once, as a session with no clock does. A live one has threads for them."""

    immediate = True

    def start(
        self, work: Callable[[], Result], urgency: Urgency, then: Callable[[], None] | None = None
    ) -> Job[Result]:
        """`then` is for a job that is done later than this call, and is called after it on its thread."""
        job = Job(work)
        job.run()
        return job

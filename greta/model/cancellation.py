"""Lets one thread stop the slow work of another, at the points where that work can safely stop."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_event: ContextVar[threading.Event | None] = ContextVar("cancellation", default=None)


class Cancelled(BaseException):
    """The work is no longer wanted. It is no failure, so as with asyncio's, `except Exception` lets it by."""


@contextmanager
def cancellable(event: threading.Event) -> Iterator[None]:
    """Within this block, on this thread, `check_cancelled` raises once `event` is set."""
    token = _event.set(event)
    try:
        yield
    finally:
        _event.reset(token)


def check_cancelled() -> None:
    """Raise `Cancelled` if this thread's work has been cancelled. Outside `cancellable` it never has."""
    event = _event.get()
    if event is not None and event.is_set():
        raise Cancelled

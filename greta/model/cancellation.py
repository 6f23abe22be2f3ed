"""Lets one thread stop the slow work of another, at the points where that work can safely stop."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_POLL_S = 0.01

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


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """As `with lock`, but the wait for it can be cancelled."""
    while not lock.acquire(timeout=_POLL_S):
        check_cancelled()
    try:
        yield
    finally:
        lock.release()


def call_cancellably(work: Callable[[], T]) -> T:
    """For a call that blocks and has no checks. It runs on another thread, and if cancelled is left there."""
    if _event.get() is None:
        return work()
    from concurrent.futures import Future, wait

    check_cancelled()
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()  # An executor's thread would hold up the exit.
    while not wait([future], _POLL_S).done:
        check_cancelled()
    return future.result()

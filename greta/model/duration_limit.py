"""The longest performance that the work at hand may make. For a visitor's agent it is less than usual."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from greta.model.limits import MAX_DURATION_S

T = TypeVar("T")

_seconds: ContextVar[float] = ContextVar("duration_limit", default=MAX_DURATION_S)


def longest_s() -> float:
    return _seconds.get()


def longest_in_words() -> str:
    seconds = longest_s()
    return f"{seconds / 3600:g} hours" if seconds > 3600 else f"{seconds:g} s"


def lasting_at_most(seconds: float, work: Callable[[], T]) -> T:
    """Does the work on this thread, under that limit."""
    token = _seconds.set(seconds)
    try:
        return work()
    finally:
        _seconds.reset(token)

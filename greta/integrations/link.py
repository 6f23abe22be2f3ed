"""A connection to a peer that may be slow, absent or restarted, kept away from the agent's thread."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Generic, Self, TypeVar

from greta.integrations.log import note, warn

T = TypeVar("T")
Send = Callable[[list[T]], None]
"""Sends what has gathered. An empty list asks it to check that the peer is still there."""

BEAT_S = 0.7  # Greta's own heartbeat.
_FIRST_RETRY_S, _LAST_RETRY_S = 0.1, 3.0
_FAREWELL_S = 2.0


class Link(Generic[T]):
    """Connects, sends what is put, and connects again with back-off, for as long as its block lasts.

    What is put while the peer is away is dropped, since it would be stale on arrival. With `patient` it
    is kept. Either way at most `capacity` items wait, and the oldest go first.
    """

    def __init__(
        self,
        name: str,
        connect: Callable[[], AbstractContextManager[Send[T]]],
        capacity: int = 250,
        patient: bool = False,
    ) -> None:
        self._name, self._connect, self._patient = name, connect, patient
        self._waiting: deque[T] = deque(maxlen=capacity)
        self._change = threading.Condition()
        self._closed = threading.Event()
        self._behind = False
        self.connected = threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name=name, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self._thread.join(_FAREWELL_S)

    def close(self) -> None:
        """End without waiting."""
        with self._change:
            self._closed.set()
            self._change.notify()

    def put(self, item: T) -> None:
        """Never blocks."""
        if not (self._patient or self.connected.is_set()):
            return
        with self._change:
            if len(self._waiting) == self._waiting.maxlen and not self._behind:
                self._behind = True
                warn(self._name, "the peer does not keep up; the oldest messages are dropped.")
            self._waiting.append(item)
            self._change.notify()

    def _keep_up(self) -> None:
        delay, told = _FIRST_RETRY_S, False
        while not self._closed.is_set():
            try:
                with self._connect() as send:
                    send([])
                    note(self._name, "connected.")
                    self.connected.set()
                    while not self._closed.is_set():
                        send(self._take())
                        delay, told = _FIRST_RETRY_S, False
            except Exception as error:  # Each library has its own, and none may end the retries.
                if not told and not self._closed.is_set():
                    warn(self._name, f"no connection ({str(error) or type(error).__name__}); trying again.")
                told = True
            self.connected.clear()
            if not self._patient:
                self._waiting.clear()
            self._closed.wait(delay)
            delay = min(2 * delay, _LAST_RETRY_S)

    def _take(self) -> list[T]:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._closed.is_set(), BEAT_S)
            items = list(self._waiting)
            self._waiting.clear()
            self._behind &= len(items) == self._waiting.maxlen
            return items

"""Those who receive a live agent's events. None of them can hold up the agent or fill its memory."""

import asyncio
import contextlib
import logging
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Self

from greta.model.diagnostics import Source, did_you_mean
from greta.runtime.requests.events import KINDS, Event, Feedback

BACKLOG = 500
"""The frames and sounds that a subscription keeps for its reader: ten seconds of speech."""

_FEEDBACK_BACKLOG = 5000

_held = threading.local()


@contextlib.contextmanager
def waking_together() -> Iterator[None]:
    """The asyncio readers of what this thread delivers meanwhile are woken at the end, in one call a loop."""
    waiters: list[asyncio.Future[None]] = []
    _held.waiters = waiters
    try:
        yield
    finally:
        del _held.waiters
        _wake_all(waiters)


def _wake_all(waiters: list[asyncio.Future[None]]) -> None:
    by_loop = defaultdict(list)
    for waiter in waiters:
        by_loop[waiter.get_loop()].append(waiter)
    for loop, own in by_loop.items():
        with contextlib.suppress(RuntimeError):  # The reader's loop has ended.
            loop.call_soon_threadsafe(_end_waits, own)


def _end_waits(waiters: list[asyncio.Future[None]]) -> None:
    for waiter in waiters:
        if not waiter.done():
            waiter.set_result(None)


class Subscribers:
    """Events are posted under the agent's lock and delivered outside it, so a receiver may call the agent."""

    def __init__(self) -> None:
        self._receivers: dict[object, tuple[Callable[[Event], None], frozenset[str], Callable[[], None]]] = {}
        self._posted: deque[Event] = deque()
        self.post = self._posted.append
        self._delivering = threading.Lock()
        self._closed = False

    def __len__(self) -> int:
        return len(self._receivers)

    def join(
        self,
        receive: Callable[[Event], None],
        kinds: Iterable[str],
        closed: Callable[[], None] = lambda: None,
    ) -> Callable[[], None]:
        """The result takes the receiver out again."""
        key, wanted = object(), frozenset([kinds] if isinstance(kinds, str) else kinds)
        for kind in sorted(wanted.difference(KINDS)):
            raise Source().error("usage", f'there are no events of type "{kind}".{did_you_mean(kind, KINDS)}')
        self._receivers[key] = receive, wanted, closed
        if self._closed:
            closed()

        def leave() -> None:
            self._receivers.pop(key, None)

        return leave

    def deliver(self) -> None:
        """In the order of posting. If another call is at it, that one delivers these too."""
        while (self._posted or (self._closed and self._receivers)) and self._delivering.acquire(False):
            try:
                while self._posted:
                    self._send(self._posted.popleft())
                while self._closed and not self._posted and self._receivers:
                    self._receivers.popitem()[1][2]()
            finally:
                self._delivering.release()

    def close(self) -> None:
        self._closed = True
        self.deliver()

    def _send(self, event: Event) -> None:
        for key, (receive, kinds, _) in self._receivers.copy().items():
            if event.type in kinds:
                try:
                    receive(event)
                except Exception:
                    self._receivers.pop(key, None)
                    logging.getLogger(__name__).exception("A subscriber failed, and gets no more events.")


def upcoming(subscription: "Subscription", most: int) -> Iterator[Event]:
    """The next frames and sounds that wait in it, which stay there."""
    with subscription._lock:
        events = [event for _, event in islice(subscription._media, most)]
    yield from events


class Subscription:
    """Events in order, for `for` and `async for`. Both end when it or the agent is closed.

    A reader that falls behind loses the oldest frames and sound, and much later the oldest feedback.
    """

    def __init__(self, subscribers: Subscribers, kinds: Iterable[str], backlog: int = BACKLOG) -> None:
        self.lost = 0
        """How many events the reader was too slow for."""
        self._media: deque[tuple[int, Event]] = deque(maxlen=backlog)
        self._feedback: deque[tuple[int, Event]] = deque(maxlen=_FEEDBACK_BACKLOG)
        self._count, self._closed = 0, False
        self._blocks = False
        """Whether a thread has ever waited in `get`."""
        self._lock = threading.RLock()  # Taken directly, which is quicker than through the condition.
        self._changed = threading.Condition(self._lock)
        self._waiters: list[asyncio.Future[None]] = []
        self._leave = subscribers.join(self.put, kinds, self._end)

    def put(self, event: Event) -> None:
        """Add an event for this reader alone."""
        with self._lock:
            queue = self._feedback if isinstance(event, Feedback) else self._media
            self.lost += len(queue) == queue.maxlen
            self._count += 1
            queue.append((self._count, event))
            self._wake()

    def drain(self) -> list[Event]:
        """All that has arrived, without waiting."""
        with self._lock:
            return list(iter(self._take, None))

    def get(self, timeout: float | None = None) -> Event | None:
        """The next event; None after `timeout` seconds, or at the end."""
        with self._lock:
            self._blocks = True
            self._changed.wait_for(lambda: self._media or self._feedback or self._closed, timeout)
            return self._take()

    def close(self) -> None:
        self._leave()
        self._end()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        if (event := self.get()) is None:
            raise StopIteration
        return event

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        while True:
            with self._lock:
                if (event := self._take()) is not None:
                    return event
                if self._closed:
                    raise StopAsyncIteration
                arrived = asyncio.get_running_loop().create_future()
                self._waiters = [*(waiter for waiter in self._waiters if not waiter.done()), arrived]
            await arrived

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _take(self) -> Event | None:
        media, feedback = self._media, self._feedback
        queue = feedback if feedback and (not media or feedback[0][0] < media[0][0]) else media
        return queue.popleft()[1] if queue else None

    def _end(self) -> None:
        with self._lock:
            self._closed = True
            self._wake()

    def _wake(self) -> None:
        if self._blocks:
            self._changed.notify_all()
        if not (waiters := self._waiters):
            return
        self._waiters = []
        if hasattr(_held, "waiters"):
            _held.waiters += waiters
        else:
            _wake_all(waiters)

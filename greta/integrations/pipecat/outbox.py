"""Messages on their way to the agent, with the sound held back to a few seconds ahead of its playing."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from greta.integrations.pipecat.channels import JsonMessage

_AHEAD_S = 3.0  # Enough to plan gestures. More would meet a server's limits, and delay an interruption.


class Outbox:
    def __init__(self) -> None:
        self._urgent: deque[JsonMessage] = deque()
        self._ordered: deque[tuple[JsonMessage, float]] = deque()
        self._changed = asyncio.Event()
        self._played_at = 0.0
        """When the sound that was taken will be over."""

    @property
    def seconds_left(self) -> float:
        """Until all the sound that was put has been played."""
        return max(self._played_at - time.monotonic(), 0) + sum(seconds for _, seconds in self._ordered)

    def put(self, message: JsonMessage, seconds: float = 0.0) -> None:
        self._ordered.append((message, seconds))
        self._changed.set()

    def put_first(self, message: JsonMessage) -> None:
        self._urgent.append(message)
        self._changed.set()

    def drop_sound(self) -> None:
        self._ordered.clear()
        self._played_at = 0.0

    def take_urgent(self) -> list[JsonMessage]:
        messages, self._urgent = list(self._urgent), deque()
        return messages

    async def take(self) -> JsonMessage:
        while not self._urgent:
            now = time.monotonic()
            wait = self._played_at - _AHEAD_S - now
            if self._ordered and (wait <= 0 or not self._ordered[0][1]):
                message, seconds = self._ordered.popleft()
                self._played_at = max(self._played_at, now) + seconds
                return message
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait if self._ordered else None):
                    await self._changed.wait()
        return self._urgent.popleft()

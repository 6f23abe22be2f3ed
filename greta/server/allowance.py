"""Limits on how fast a client may send."""

import asyncio
import threading
import time
from math import ceil

from greta.model.diagnostics import Source

_LEAST_BYTES = 1000  # A message is counted as this much at least, since an empty one is work too.


class Allowance:
    """A token bucket. `unit` says what it counts, such as "requests"."""

    def __init__(self, rate: float, burst: int, unit: str = "requests") -> None:
        self._rate, self._burst, self._unit = rate, burst, unit
        self._left, self._time, self._lock = float(burst), time.monotonic(), threading.Lock()

    def take(self, amount: int = 1) -> None:
        """Refuses what is too much."""
        if wait := self._wait(amount):
            message = f"over the limit of {self._rate:g} {self._unit} a second. Wait {ceil(wait)} s."
            raise Source().error("too-fast", message)

    async def pace(self, amount: int = 1) -> None:
        """Holds back what is too much."""
        while wait := self._wait(amount):
            await asyncio.sleep(wait)

    def _wait(self, amount: int) -> float:
        """Takes the amount and returns 0, or returns the seconds until there is enough."""
        with self._lock:
            now, amount = time.monotonic(), min(amount, self._burst)
            self._left, self._time = min(self._left + (now - self._time) * self._rate, self._burst), now
            if self._left < amount:
                return (amount - self._left) / self._rate
            self._left -= amount
            return 0.0


class ClientBudget:
    """What one of the owner's sockets may send. Past that it is read more slowly, so nothing is lost."""

    def __init__(self, rate: float, burst: int) -> None:
        self.messages = Allowance(rate, burst)
        self._bytes = Allowance(20_000_000, 100_000_000)

    async def pace_bytes(self, count: int) -> None:
        await self._bytes.pace(max(count, _LEAST_BYTES))

    def take_request(self) -> None:
        """For what needs synthesis, planning or decoding."""

    def take_text(self, text: str | bytes) -> None:
        """For a document, or words."""


class VisitorBudget(ClientBudget):
    """For all of one visitor's sockets and requests together."""

    MAX_CHARACTERS = 10_000
    MAX_BODY_BYTES = 4 * MAX_CHARACTERS
    MAX_SOCKETS, MAX_OPEN_REQUESTS = 4, 8
    MAX_RECORDING_S = 60.0
    _FORMATS = ("html", "glb", "wav", "json", "fap", "bap", "bvh", "arkit", "csv", "svg")  # No video.

    def __init__(self) -> None:
        super().__init__(50, 500)
        self._bytes = Allowance(400_000, 8_000_000)  # Sound at 48 kHz takes a third of it.
        self._requests = Allowance(1, 30)
        self._characters = Allowance(200, 3 * self.MAX_CHARACTERS, "characters")
        self.calls = Allowance(20, 100, "HTTP requests")
        self.exports = Allowance(0.05, 3, "downloads and moves")

    def take_request(self) -> None:
        self._requests.take()

    def take_download(self, format: str) -> None:
        if format not in self._FORMATS:
            message = f"a visitor cannot download that format. Choose from: {', '.join(self._FORMATS)}."
            raise Source().error("not-allowed", message)
        self.exports.take()

    def take_text(self, text: str | bytes) -> None:
        count = len(text if isinstance(text, str) else text.decode(errors="replace"))
        if count > self.MAX_CHARACTERS:
            message = f"the text is over a visitor's limit of {self.MAX_CHARACTERS:,} characters. Split it."
            raise Source().error("too-large", message)
        self._characters.take(count)

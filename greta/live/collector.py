"""Keeps Python's garbage collector from holding up frames.

A full collection stops every thread while it visits every object, and a large document makes a million of
them. So full collections come early, and what survives a slow one is left out of the next ones. Such objects
are still freed when their last reference goes; only cycles among them wait, until all are visited again.
A session is such a cycle, so all are visited when many sessions have closed.
"""

import ctypes
import gc
import sys
import time
from typing import ClassVar

_SLOW_S = 0.005
_MIDDLE_COLLECTIONS = 1  # Between full ones. Python's 10 let 40 ms worth of objects gather.
_ALL_OBJECTS_EVERY_S = 600.0
_OLDEST_GENERATION = 2
_FEWEST_CLOSED = 4
_MOVING = ("greta.realizer.", "greta.performers.")


class ShortCollections:
    """It is in force from `start` to `stop`."""

    _earlier_thresholds: ClassVar[list[tuple[int, int, int]]] = []
    """One for each that runs. They may stop in any order, and the last puts back what the first found."""

    def __init__(self) -> None:
        self._began = self._visited_all = time.monotonic()
        self.closed = 0
        """The sessions that have closed since memory was last given back."""

    def start(self) -> None:
        gc.freeze()  # What is there already, imports above all, would make the first collection slow.
        gc.callbacks.append(self._on_collection)
        young, middle, old = gc.get_threshold()
        self._earlier_thresholds.append((young, middle, old))
        gc.set_threshold(young, middle, _MIDDLE_COLLECTIONS)

    def stop(self) -> None:
        gc.callbacks.remove(self._on_collection)
        gc.set_threshold(*self._earlier_thresholds.pop())
        gc.unfreeze()

    def give_back_memory(self, sessions: int) -> None:
        """If those that have closed are many beside the `sessions` that are left. It stops every thread."""
        if self.closed < max(sessions // 2, _FEWEST_CLOSED):
            return
        self.closed = 0
        _forget_movements()
        self._visit_all_next()
        gc.collect()
        # glibc keeps freed memory until it is asked.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)

    def _visit_all_next(self) -> None:
        self._visited_all = time.monotonic()
        gc.unfreeze()

    def _on_collection(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] != _OLDEST_GENERATION:
            return
        now = time.monotonic()
        if phase == "start":
            self._began = now
            if now > self._visited_all + _ALL_OBJECTS_EVERY_S:
                self._visit_all_next()
        elif now > self._began + _SLOW_S:
            gc.freeze()


def _forget_movements() -> None:
    """The caches of these stages hold what the closed sessions did. Scattered, they keep far more in use."""
    for name, module in sys.modules.copy().items():
        if not name.startswith(_MOVING):
            continue
        for defined in vars(module).copy().values():
            if hasattr(defined, "cache_clear") and defined.__module__ == name:
                defined.cache_clear()

"""Files read once, read again when they change, and remembered as they last were when they break."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from greta.model.diagnostics import Diagnostic, GretaError, Source

T = TypeVar("T")
Stamp = tuple[int, int, int] | None

_CLOCK_STEP_NS = 50_000_000  # Two saves this close together can get the same modification time.


def stamp(path: Path) -> Stamp:
    """A value that differs once the file or folder has changed."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    now = time.time_ns()
    # On Windows, st_ctime is when the file was made.
    unsettled = min(abs(now - status.st_ctime_ns), abs(now - status.st_mtime_ns)) < _CLOCK_STEP_NS
    return status.st_mtime_ns, status.st_size, now if unsettled else status.st_ctime_ns


class LastGood(NamedTuple):
    """What a file held when it could last be read."""

    content: Any
    stamps: dict[Path, Stamp]
    """Of the file, and of those that it names."""
    context: object


@dataclass
class LoadPass:
    """One pass over a character's files: what it depends on, and what was wrong."""

    good: dict[Path, LastGood]
    """It outlives the pass."""
    again: bool = False
    """The character has been loaded before, so it can do without a new file that is broken."""
    stamps: dict[Path, Stamp] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def watch(self, path: Path) -> Stamp:
        return self.stamps.setdefault(path, stamp(path))

    def lacks(self, path: Path) -> bool:
        """The file is missing, and was never read."""
        return self.watch(path) is None and path not in self.good

    def read(self, path: Path, reader: Callable[[Path], T], context: object = None) -> T:
        """`context` is whatever else the reader goes by. Its result may list other files under `needs`."""
        now, good = self.watch(path), self.good.get(path)
        if (
            not good
            or {file: self.watch(file) for file in good.stamps} != good.stamps
            or good.context != context
        ):
            try:
                if good and _emptied(good.stamps[path], now):
                    raise Source(str(path), 1).error("empty", "the file is empty; it may be half written.")
                new = reader(path)
                stamps = {file: self.watch(file) for file in (path, *getattr(new, "needs", ()))}
                good = self.good[path] = LastGood(new, stamps, context)
            except GretaError as error:
                self.watch(Path(error.diagnostic.file or path))
                if not good:
                    raise
                self.diagnostics.append(reload_failed(error))
        content: T = good.content
        return content


def _emptied(then: Stamp, now: Stamp) -> bool:
    return bool(then and now and then[1] and not now[1])


def reload_failed(error: GretaError, outcome: str = "The last good version stays in use.") -> Diagnostic:
    message = f"{error.diagnostic.message} {outcome}"
    return replace(error.diagnostic, severity="warning", code="reload-failed", message=message)

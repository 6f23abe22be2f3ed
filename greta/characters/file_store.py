"""Files read once, read again when they change, and remembered as they last were when they break."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from greta.characters.paths import yaml_files
from greta.model.diagnostics import Diagnostic, GretaError, Source

T = TypeVar("T")
Stamp = tuple[int, int, int] | None

LEFT_OUT = "left-out"
"""The code of a fault that a lenient load went past."""

_CLOCK_STEP_NS = 50_000_000  # Two saves this close together can get the same modification time.


def stamp(path: Path) -> Stamp:
    """A value that differs once the file or folder has changed."""
    try:
        status = os.stat(path)  # noqa: PTH116 (each request asks this of dozens of files)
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
    listed: dict[Path, set[Path]] = field(default_factory=dict)
    """The files that each folder has had. It outlives the pass, unless deleted files are to be dropped."""
    stamps: dict[Path, Stamp] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    lenient: bool = False
    """A fault costs only the setting or the file that has it."""

    def tolerate(self, error: GretaError, outcome: str) -> None:
        """Raises the error, unless the pass is lenient."""
        if not self.lenient:
            raise error
        self.diagnostics.append(replace(reload_failed(error, outcome), code=LEFT_OUT))

    def watch(self, path: Path) -> Stamp:
        return self.stamps.setdefault(path, stamp(path))

    def lacks(self, path: Path) -> bool:
        """The file is missing, and was never read."""
        return self.watch(path) is None and path not in self.good and path not in self.listed

    def files_of(self, path: Path) -> list[Path]:
        """A file itself, or a folder's YAML files with those that were read and have since been deleted."""
        if not (path in self.listed or (self.watch(path) and path.is_dir())):
            return [path]
        self.watch(path)
        present, before = set(yaml_files(path)), self.listed.get(path, set())
        new = {_content_stamp(stamp(file)) for file in present - before}
        gone = (file for file in before - present if file in self.good)
        deleted = {file for file in gone if _content_stamp(self.good[file].stamps[file]) not in new}
        self.listed[path] = present | deleted
        return sorted(present | deleted, key=str)  # As text, so that Windows lays them in the same order.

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


def _content_stamp(whole: Stamp) -> tuple[int, int] | None:
    """The part that renaming a file leaves as it is."""
    return whole and whole[:2]


def _emptied(then: Stamp, now: Stamp) -> bool:
    return bool(then and now and then[1] and not now[1])


def reload_failed(error: GretaError, outcome: str = "The last good version stays in use.") -> Diagnostic:
    message = f"{error.diagnostic.message} {outcome}"
    return replace(error.diagnostic, severity="warning", code="reload-failed", message=message)

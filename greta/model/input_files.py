"""The files that a run has read. `write_files` replaces none of them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from greta.model.diagnostics import Source

_noting: ContextVar[tuple["InputFiles", ...]] = ContextVar("input_files", default=())


class InputFiles:
    """Knows a file under any spelling of its path, and behind any link."""

    def __init__(self) -> None:
        self._paths: set[str] = set()  # As `absolute_name` gives them.
        self._without_keys: list[str] = []  # Keys ask the disk, and most runs never need them.
        self._by_key: dict[object, str] = {}

    def __iter__(self) -> Iterator[Path]:
        return iter(dict.fromkeys(map(Path, sorted(self._paths))))

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, path: Path) -> bool:
        if "\0" in str(path) or not _may_exist(path):
            return False
        while self._without_keys:
            known = self._without_keys.pop()
            self._by_key.update(dict.fromkeys(_keys(known), known))
        for key in self._by_key.keys() & _keys(path):
            with suppress(OSError):
                # An input may have been deleted since, and its number given to another file.
                if self._by_key[key] in self._paths and path.resolve().samefile(self._by_key[key]):
                    return True
        return False

    def add(self, path: Path) -> None:
        if (name := absolute_name(path)) not in self._paths:
            self._paths.add(name)
            self._without_keys.append(name)

    def discard(self, path: Path) -> None:
        self._paths.discard(absolute_name(path))

    @contextmanager
    def noting(self, *, alone: bool = False) -> Iterator["InputFiles"]:
        """What is read in here is added, and unless `alone` also to those that were noting before."""
        token = _noting.set((self,) if alone else (*_noting.get(), self))
        try:
            yield self
        finally:
            _noting.reset(token)


def note_input(*paths: Path) -> None:
    """`read_bytes` calls this. So must whatever goes by a file without reading it there."""
    for files in _noting.get():
        for path in paths:
            files.add(path)


def note_output(path: Path) -> None:
    """An input that was moved away may have had this name."""
    for files in _noting.get():
        files.discard(path)


def note_standard_input() -> None:
    """The shell may have connected it to a file."""
    note_input(Path("/dev/stdin"))


def count_inputs() -> int:
    return sum(map(len, _noting.get()))


def is_input(path: Path) -> bool:
    return any(path in files for files in _noting.get())


def refuse_to_overwrite(*outputs: Path) -> None:
    for path in filter(is_input, outputs):
        message = "this is one of the inputs, so it is not replaced. Give the output another name or folder."
        raise Source(str(path)).error("overwrite", message)


def absolute_name(path: Path | str) -> str:
    """With any ".." left in, since a link may stand before it."""
    name = str(path)
    return name if os.path.isabs(name) else os.path.join(os.getcwd(), name)


def _may_exist(path: Path) -> bool:
    """A folder before ".." may be one that is yet to be made."""
    return ".." in path.parts or os.path.lexists(path)


def _keys(path: Path | str) -> list[object]:
    """The real path outlasts an editor's save. The number also knows hard links and other letter case."""
    keys: list[object] = []
    with suppress(OSError, ValueError):
        keys.append(real := os.path.realpath(path))
        status = os.stat(real)
        keys.append((status.st_dev, status.st_ino))
    return keys

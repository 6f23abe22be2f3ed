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
        self._paths: set[str] = set()
        self._by_key: dict[object, str] = {}

    def __iter__(self) -> Iterator[Path]:
        return map(Path, sorted(self._paths))

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, path: Path) -> bool:
        for key in _keys(str(path)):
            with suppress(KeyError, OSError, RuntimeError):
                # An input may have been deleted since, and its number given to another file.
                if (name := self._by_key[key]) in self._paths and path.resolve().samefile(name):
                    return True
        return False

    def add(self, path: Path) -> None:
        name = str(path.absolute())
        if name not in self._paths:
            self._paths.add(name)
            self._by_key.update(dict.fromkeys(_keys(name), name))

    def discard(self, path: Path) -> None:
        self._paths.discard(str(path.absolute()))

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


def is_input(path: Path) -> bool:
    return any(path in files for files in _noting.get())


def refuse_to_overwrite(*outputs: Path) -> None:
    for path in filter(is_input, outputs):
        message = "this is one of the inputs, so it is not replaced. Give the output another name or folder."
        raise Source(str(path)).error("overwrite", message)


def _keys(name: str) -> list[object]:
    """The real path outlasts an editor's save. The number also knows hard links and other letter case."""
    keys: list[object] = []
    with suppress(OSError, ValueError):
        keys.append(os.path.realpath(name))
        status = Path(name).stat()
        keys.append((status.st_dev, status.st_ino))
    return keys

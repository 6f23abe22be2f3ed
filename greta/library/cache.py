"""Library files kept on disk as they were read, since parsing them would be a fifth of a short run."""

import contextlib
import io
import pickle
import sys
from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from greta.library.libraries import LibraryFile
from greta.library.reader import parse_library
from greta.model.diagnostics import GretaError
from greta.model.disk_cache import DiskCache
from greta.model.files import cache_folder, read_bytes

_MAX_BYTES = 20_000_000
_SMALL_FILE_BYTES = 1000  # Parsed as quickly as it is looked up.
_READING_PACKAGES = ("library", "model", "mpeg4", "geometry")
_MODULES_OF_ENTRIES = ("greta.library.", "greta.model.")


def read_cached_library(path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    """As `read_library`. A file that names other files, such as clips, is parsed each time."""
    data, folder = read_bytes(path), cache_folder()
    if folder is None or len(data) < _SMALL_FILE_BYTES:
        return parse_library(data, path, intervals)
    kept = DiskCache(folder / "libraries", ".library", _MAX_BYTES)
    key = (_code_digest(), str(path), sha256(data).digest(), intervals)
    if entry := kept.read(key):
        with contextlib.suppress(pickle.UnpicklingError):
            known: LibraryFile = _EntryUnpickler(io.BytesIO(entry)).load()
            return known
    file = parse_library(data, path, intervals)
    if not file.needs:
        with contextlib.suppress(GretaError):  # The speech cache warns of a folder that cannot be written.
            kept.write(key, pickle.dumps(file))
    return file


class _EntryUnpickler(pickle.Unpickler):
    """Makes nothing but a library's own records, so that a shared cache cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        is_record = isinstance(found, type) and (is_dataclass(found) or issubclass(found, tuple | Enum))
        if not (is_record and found.__module__.startswith(_MODULES_OF_ENTRIES)):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a library")
        return found


@cache
def _code_digest() -> bytes:
    """Entries made by other code are never used."""
    root = Path(__file__).parents[1]
    sources = (path for package in _READING_PACKAGES for path in sorted((root / package).rglob("*.py")))
    return sha256(b"".join(path.read_bytes() for path in sources)).digest()

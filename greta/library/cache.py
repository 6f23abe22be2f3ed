"""Libraries and text rules kept on disk as they were read, since parsing would be a fifth of a short run."""

import contextlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from greta.library.libraries import LibraryFile
from greta.model.diagnostics import GretaError
from greta.model.disk_cache import DiskCache
from greta.model.files import DEFAULTS, cache_folder, decode, read_bytes
from greta.model.hashes import Checksum, blake2b
from greta.model.yaml_tree import Node, parse_yaml

Parsed = TypeVar("Parsed")

_MAX_BYTES = 20_000_000
_SMALL_FILE_BYTES = 1000  # Parsed as quickly as it is looked up, once the parser is imported.
_READING_PACKAGES = ("characters", "library", "model", "mpeg4", "geometry")
_MODULES_OF_ENTRIES = ("greta.characters.text_rules", "greta.library.", "greta.model.")


def read_cached_library(path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    """As `read_library`."""
    return read_cached(path, partial(parse_library, intervals=intervals), intervals)


def parse_library(data: bytes, path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    from greta.library import reader

    return reader.parse_library(data, path, intervals)


def read_cached_yaml(path: Path) -> Node:
    """As `read_yaml`."""
    return read_cached(path, lambda data, path: parse_yaml(decode(data, str(path)), str(path)), "nodes")


def read_cached(path: Path, parse: Callable[[bytes, Path], Parsed], context: object) -> Parsed:
    """`context` is whatever else `parse` goes by. What `needs` other files, such as clips, is never kept."""
    data, folder = read_bytes(path), cache_folder()
    if folder is None or (len(data) < _SMALL_FILE_BYTES and not path.is_relative_to(DEFAULTS)):
        return parse(data, path)
    kept = DiskCache(folder / "libraries", ".library", _MAX_BYTES)
    key = (_code_digest(), str(path), str(Checksum(data)), context)
    if entry := kept.read(key):
        with contextlib.suppress(pickle.UnpicklingError):
            known: Parsed = _EntryUnpickler(io.BytesIO(entry)).load()
            return known
    parsed = parse(data, path)
    if not getattr(parsed, "needs", ()):
        with contextlib.suppress(GretaError):  # The speech cache warns of a folder that cannot be written.
            kept.write(key, pickle.dumps(parsed))
    return parsed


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
    root, digest = Path(__file__).parents[1], blake2b(digest_size=20)
    for folder in (root / package for package in _READING_PACKAGES):
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.name.endswith(".py"):
                status = entry.stat()  # As Python tells whether its bytecode is current.
                digest.update(f"{entry.path!a} {status.st_mtime_ns} {status.st_size}".encode())
    return digest.digest()

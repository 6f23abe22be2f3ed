"""Libraries and text rules kept on disk as they were read, since parsing would be a third of a short run.

The build does so for the shipped ones, and others go into the user's cache.
"""

import contextlib
import os
import pickle
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypeVar, cast

from greta.library.libraries import LibraryFile
from greta.library.packing import pack, unpack
from greta.model.diagnostics import GretaError
from greta.model.disk_cache import DiskCache
from greta.model.files import BUILT, DEFAULTS, cache_folder, decode, read_bytes
from greta.model.hashes import Checksum
from greta.model.yaml_tree import Node, parse_yaml

Parsed = TypeVar("Parsed")

_SHIPPED = f"{DEFAULTS}{os.sep}"
_MAX_BYTES = 20_000_000
_SMALL_FILE_BYTES = 1000  # Parsed as quickly as it is looked up, once the parser is imported.
_READING_PACKAGES = ("characters", "library", "model", "mpeg4", "geometry")


def read_cached_library(path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    """As `read_library`."""
    if path.suffix == ".yaml" and str(path).startswith(_SHIPPED):
        intervals = {}  # Only XML goes by them, and the build has parsed these without.
    return read_cached(path, partial(parse_library, intervals=intervals), intervals)


def parse_library(data: bytes, path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    from greta.library import reader

    return reader.parse_library(data, path, intervals)


def read_cached_yaml(path: Path) -> Node:
    """As `read_yaml`."""
    return read_cached(path, lambda data, path: parse_yaml(decode(data, str(path)), str(path)), "nodes")


def read_cached(path: Path, parse: Callable[[bytes, Path], Parsed], context: object) -> Parsed:
    """`context` is whatever else `parse` goes by. What `needs` other files, such as clips, is never kept."""
    data, file = read_bytes(path), str(path)
    is_shipped = file.startswith(_SHIPPED)
    if len(data) < _SMALL_FILE_BYTES and not is_shipped:
        return parse(data, path)
    key = (_code_digest(), file.removeprefix(_SHIPPED), str(Checksum(data)), context)
    folder = cache_folder()
    for place in filter(None, (BUILT if is_shipped else None, folder)):
        if entry := _kept_in(place).read(key):
            with contextlib.suppress(pickle.UnpicklingError):
                return cast(Parsed, unpack(entry, file))
    parsed = parse(data, path)
    if folder is None or getattr(parsed, "needs", False):
        return parsed
    packed = pack(parsed, file)
    with contextlib.suppress(GretaError):  # The speech cache warns of a folder that cannot be written.
        _kept_in(folder).write(key, packed)
    with contextlib.suppress(pickle.UnpicklingError):
        return cast(Parsed, unpack(packed, file))  # It takes less memory.
    return parsed


@cache
def _kept_in(folder: Path) -> DiskCache:
    return DiskCache(folder / "libraries", ".library", _MAX_BYTES)


@cache
def _code_digest() -> str:
    """Entries made by other code are never used."""
    root, checksum = Path(__file__).parents[1], Checksum()
    for package in _READING_PACKAGES:
        for file in sorted(entry.path for entry in os.scandir(root / package) if entry.name.endswith(".py")):
            with open(file, "rb", buffering=0) as source:  # noqa: PTH123 (a Path takes longer than the call)
                checksum.update(source.readall())
    return str(checksum)

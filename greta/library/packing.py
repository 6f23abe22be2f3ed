"""A library as bytes, in which each name, number and vector is written once.

Unpacked, equal ones are one object, which halves a library's memory.
"""

import io
import pickle
import sys
from dataclasses import is_dataclass
from enum import Enum
from typing import Any

_MODULES_OF_ENTRIES = ("greta.characters.text_rules", "greta.library.", "greta.model.")
_SCALARS = frozenset((str, float, int, bool))


def pack(library: object, file: str) -> bytes:
    """The values that are shared, and then the records, which refer to them by number.

    `file` is where it was read, which is left open: an installed package is not where it was built.
    """
    records = io.BytesIO()
    pickler = _SharingPickler(records, file)
    pickler.dump(library)
    return pickle.dumps(pickler.shared[1:]) + records.getvalue()


def unpack(packed: bytes | memoryview, file: str) -> Any:
    """Raises `pickle.UnpicklingError` for anything but a library."""
    stream = io.BytesIO(packed)
    shared = [sys.intern(each) if type(each) is str else each for each in _EntryUnpickler(stream).load()]
    records = _EntryUnpickler(stream)
    records.persistent_load = [file, *shared].__getitem__  # type: ignore[method-assign]
    return records.load()


class _SharingPickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, first: str) -> None:
        super().__init__(stream)
        self.shared: list[object] = [first]
        self._numbers = {repr(first): 0}

    def persistent_id(self, value: Any) -> int | None:
        is_flat = isinstance(value, tuple) and _SCALARS.issuperset(map(type, value))
        if not (is_flat or type(value) in (str, float)):
            return None
        # Their spelling tells 1 from 1.0, and 0.0 from -0.0.
        number = self._numbers.setdefault(repr(value), len(self.shared))
        if number == len(self.shared):
            self.shared.append(value)
        return number


class _EntryUnpickler(pickle.Unpickler):
    """Makes nothing but a library's own records, so that a shared cache cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        is_record = isinstance(found, type) and (is_dataclass(found) or issubclass(found, tuple | Enum))
        if not (is_record and found.__module__.startswith(_MODULES_OF_ENTRIES)):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a library")
        return found

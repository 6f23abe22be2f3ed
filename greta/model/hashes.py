"""Hashes that Python has built in. `hashlib` loads OpenSSL, which would add 4 MB to every run."""

import zlib
from _blake2 import blake2b
from importlib import import_module
from importlib.util import find_spec

__all__ = ["Checksum", "blake2b", "sha256_of"]

_SHA_MODULES = ("_sha2", "_sha256", "hashlib")  # From Python 3.12, in 3.11, and in a build without either.


def sha256_of(data: bytes) -> str:
    """In hexadecimal. `hashlib` gives the same, and is quicker for megabytes."""
    digest: str = import_module(next(filter(find_spec, _SHA_MODULES))).sha256(data).hexdigest()
    return digest


class Checksum:
    """Length and CRC-32, as in a ZIP file: they tell that content has changed, and stop no forger."""

    def __init__(self, data: bytes = b"") -> None:
        self._length, self._crc = len(data), zlib.crc32(data)

    def update(self, data: bytes) -> None:
        self._length += len(data)
        self._crc = zlib.crc32(data, self._crc)

    def __str__(self) -> str:
        return f"{self._length}-{self._crc:08x}"

"""A folder of results that can be made again.

An entry is one file, moved into place whole and checked when read, so processes need no lock. The
folder has no index, unlike diskcache's, so it can be deleted or damaged at any time.
"""

import contextlib
import os
import zlib
from pathlib import Path

from greta.model.diagnostics import GretaError
from greta.model.files import write_files
from greta.model.frozen import frozen
from greta.model.hashes import blake2b

_CHECKSUM_BYTES = 4


@frozen(slots=False)
class DiskCache:
    """Past `max_bytes`, the least recently used entries go. Files with another `suffix` are left alone."""

    folder: Path
    suffix: str
    max_bytes: int

    def read(self, key: object) -> memoryview | None:
        """None if the entry is missing or damaged. A key counts by its `repr`."""
        path = self._path(key)
        try:
            entry = memoryview(path.read_bytes())
        except (OSError, ValueError):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        content = entry[_CHECKSUM_BYTES:]
        return content if _checksum(content) == entry[:_CHECKSUM_BYTES] else None

    def write(self, key: object, content: bytes) -> None:
        """Raises `GretaError` if the folder cannot be written."""
        if _CHECKSUM_BYTES + len(content) > self.max_bytes:
            return
        path = self._path(key)
        try:
            write_files({path: (_checksum(content), content)}, flush=False)
        except GretaError:
            # Windows refuses to replace an entry that another process has made and is now reading.
            if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
                raise
        with contextlib.suppress(OSError):
            self._trim()

    def _path(self, key: object) -> Path:
        return self.folder / (blake2b(ascii(key).encode(), digest_size=20).hexdigest() + self.suffix)

    def _trim(self) -> None:
        entries = []
        for path in self.folder.iterdir():
            with contextlib.suppress(OSError):  # Another process may have removed it.
                status = path.stat()
                if path.suffix == self.suffix:
                    entries.append((status.st_mtime_ns, status.st_size, path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self.max_bytes:
                with contextlib.suppress(OSError):
                    path.unlink()


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)

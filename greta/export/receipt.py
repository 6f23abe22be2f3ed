"""The hidden file `.NAME.greta` beside an output: which files we wrote there, and from what.

It is only ever a reason to do less. Without it nothing is removed or skipped, and no annotation changed.
"""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, field
from pathlib import Path

from greta.model.frozen import frozen
from greta.model.hashes import Checksum, sha256_of

_VERSION = 1
_ABOUT = "Greta's record of the files that it wrote here, for `greta run --resume`. It is safe to delete."
_MAX_NAME_BYTES = 255
_CHUNK_BYTES = 1 << 16


@frozen
class Provenance:
    """What an output was made from."""

    digest: str = ""
    """Of all that it depends on; empty where that is not known."""
    outputs: int = 1
    """How many were made from it: one for each avatar."""


@frozen
class Receipt:
    provenance: Provenance = Provenance()
    files: dict[str, str] = field(default_factory=dict)
    """Each file's checksum, by its name."""

    def vouches_for(self, path: Path) -> bool:
        """The file is there, and is as we wrote it."""
        return path.name in self.files and self.files[path.name] == file_digest(path)

    def listing(self, path: Path, content: bytes | Iterable[bytes]) -> Iterator[bytes]:
        """The content, which is listed once it has all been taken."""
        digest = Checksum()
        for chunk in [content] if isinstance(content, bytes) else content:
            digest.update(chunk)
            yield chunk
        self.files[path.name] = str(digest)

    def encode(self) -> Iterator[bytes]:
        """As it is when the bytes are taken."""
        record = {"about": _ABOUT, "version": _VERSION, **asdict(self)}
        yield json.dumps(record, sort_keys=True).encode() + b"\n"


def receipt_path(folder: Path, name: str) -> Path:
    inner, last = os.path.split(name)
    hidden = f".{last}.greta"
    if len(stored := os.fsencode(hidden)) > _MAX_NAME_BYTES:  # The outputs' own names are shorter.
        hidden = f".{sha256_of(stored)}.greta"
    return folder.joinpath(inner, hidden)


def receipts_in(folder: Path) -> Iterator[Receipt]:
    return map(read_receipt, folder.glob(".*.greta"))


def read_receipt(path: Path) -> Receipt:
    """An empty one for a file that is missing, damaged or of another version."""
    try:
        data = json.loads(path.read_bytes())
        provenance = Provenance(str(data["provenance"]["digest"]), int(data["provenance"]["outputs"]))
        return Receipt(provenance, {**data["files"]}) if data["version"] == _VERSION else Receipt()
    except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return Receipt()


def file_digest(path: Path) -> str:
    """Empty for what cannot be read, and for a pipe, which could not be read again."""
    try:
        if not path.is_file():
            return ""
        digest = Checksum()
        with path.open("rb", buffering=0) as file:
            while chunk := file.read(_CHUNK_BYTES):
                digest.update(chunk)
        return str(digest)
    except (OSError, ValueError):
        return ""

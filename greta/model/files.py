"""Reading files as people save them, and writing them whole or not at all."""

import codecs
import contextlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from greta.model.diagnostics import Source
from greta.model.limits import MAX_DOCUMENT_BYTES

_PACKAGE = Path(__file__).resolve().parents[1]

BUILT = _PACKAGE / "_built"
"""What the build made: avatars and the player."""

DEFAULTS = _PACKAGE / "_defaults" if (_PACKAGE / "_defaults").is_dir() else _PACKAGE.parent
"""The folder of the shipped Greta.ini, characters/, lexicons/ and examples/."""

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    """A file's content, or a one-line error."""
    try:
        with path.open("rb") as file:
            # Python sets aside all the bytes that are asked for. Only a pipe's size is not known.
            size = path.stat().st_size if path.is_file() else limit
            data = file.read(min(size, limit) + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Source(str(path)).error("unreadable", f"cannot read the file: {cause}.") from None
    return within_size(data, str(path), limit)


def within_size(data: bytes, name: str, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    if len(data) > limit:
        raise Source(name).error("limit", f"the file is over the limit of {limit / 1e6:g} MB.")
    return data


def decode(data: bytes, name: str, declared: str | None = None) -> str:
    """Text with LF line ends. The bytes decide the encoding; `declared` serves where they cannot."""
    wide = next((codec for mark, codec in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if wide is None and len(data) >= 4 and (data[0] == data[2] == 0) != (data[1] == data[3] == 0):
        wide = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for codec in [wide] if wide else ["utf-8-sig", _narrow_codec(declared), "cp1252", "latin-1"]:
        with contextlib.suppress(UnicodeError, LookupError):
            return data.decode(codec).replace("\r\n", "\n").replace("\r", "\n")
    raise Source(name).error("encoding", f"the file starts as {wide} text but is cut off or damaged.")


def _narrow_codec(declared: str | None) -> str:
    """Windows-1252 is what "ISO-8859-1" means in practice; the two agree on every printable character."""
    with contextlib.suppress(LookupError):
        name = codecs.lookup(declared or "").name
        if name != "iso8859-1" and not name.startswith("utf"):
            return name
    return "cp1252"


def read_text(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def write_files(contents: Mapping[Path, bytes | Iterable[bytes]]) -> None:
    """Write every file beside its place first, then move them all in. Makes missing folders.

    This holds against a killed process and a full disk, but not against a power cut: there is no fsync,
    since waiting for the disk on each of a document's files can take longer than performing it.
    """
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in contents.items():
            if "\0" in str(path):
                raise OSError(0, "its name has a NUL character")
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "a folder has that name")
            drafts[path] = path.with_name(f".{os.urandom(6).hex()}.part")
            with drafts[path].open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
        for path in list(drafts):
            drafts[path].replace(path)
            del drafts[path]
    except OSError as error:
        cause = (
            "a file stands where its folder should be"
            if isinstance(error, FileExistsError | NotADirectoryError)
            else error.strerror or error
        )
        raise Source(str(path)).error("unwritable", f"cannot write the file: {cause}.") from None
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()

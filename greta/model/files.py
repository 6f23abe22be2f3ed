"""Reading files as people save them, and writing them whole or not at all."""

import codecs
import contextlib
import json
import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from io import DEFAULT_BUFFER_SIZE, BufferedIOBase
from itertools import chain
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import BinaryIO, NamedTuple

from greta.model.diagnostics import Source
from greta.model.drafts import draft_name, remove_abandoned_drafts
from greta.model.input_files import absolute_name, count_inputs, note_input, note_output, refuse_to_overwrite
from greta.model.limits import MAX_DOCUMENT_BYTES

_PACKAGE = Path(__file__).resolve().parents[1]

BUILT = _PACKAGE / "_built"
"""What the build made: avatars, the pages, and parsed libraries."""

DEFAULTS = _PACKAGE / "_defaults" if (_PACKAGE / "_defaults").is_dir() else _PACKAGE.parent
"""The folder of the shipped Greta.ini, characters/, lexicons/ and examples/."""

# Where a file declares one of these, its bytes are Windows-1252 in practice. A declaration in real UTF-16
# cannot be read before the encoding is known.
_MISDECLARED = re.compile(r"utf.*|iso.?8859.?1|l(atin)?.?1")


class Decoded(NamedTuple):
    """Text with its own line ends, and how it was stored."""

    text: str
    encoding: str
    byte_order_mark: bytes
    declared: str | None
    """The encoding that an XML declaration names, rightly or not, in lower case."""


def read_bytes(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    """A file's content, or a one-line error."""
    note_input(path)
    try:
        with path.open("rb") as file:
            # Python sets aside all the bytes that are asked for. Only a pipe's size is not known.
            status = os.fstat(file.fileno())
            size = status.st_size if S_ISREG(status.st_mode) else limit
            data = file.read(min(size, limit) + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Source(str(path)).error("unreadable", f"cannot read the file: {cause}.") from None
    return within_size(data, str(path), limit)


def within_size(data: bytes, name: str, limit: int = MAX_DOCUMENT_BYTES) -> bytes:
    if len(data) > limit:
        raise Source(name).error("limit", f"the file is over the limit of {limit / 1e6:g} MB.")
    return data


def decode_as_stored(data: bytes, name: str) -> Decoded:
    """In the first encoding that fits: Unicode's, the declared one, Windows-1252, then Latin-1.

    Any bytes fit the last, so nothing is guessed from the frequency of letters, which misreads short files.
    """
    if not data:  # UnicodeDammit would log that it could not decode it.
        return Decoded("", "utf-8", b"", None)
    from bs4.dammit import EncodingDetector, UnicodeDammit

    _quieten_decoder()
    unicode = json.detect_encoding(data)
    declared = EncodingDetector.find_declared_encoding(b"".join(data[:1024].split()))
    legacy = declared if declared and not _MISDECLARED.fullmatch(declared) else "cp1252"
    found = UnicodeDammit(data, user_encodings=[unicode, legacy, "cp1252", "latin-1"])
    first = found.tried_encodings[0][0]
    if found.original_encoding != first and not unicode.startswith("utf-8"):
        raise Source(name).error("encoding", f"the file starts as {first} text but is cut off or damaged.")
    mark = data[: len(data) - len(found.markup)]
    return Decoded(found.unicode_markup or "", found.original_encoding or first, mark, declared)


@cache
def _quieten_decoder() -> None:
    """It takes an empty file for a damaged one."""
    import logging

    logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes, name: str) -> str:
    """Text with LF line ends."""
    text = _plain_utf8(data) or decode_as_stored(data, name).text
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _plain_utf8(data: bytes) -> str | None:
    """Most files are, and they spare a run the import of the decoder."""
    try:
        return data.decode() if json.detect_encoding(data) == "utf-8" else None
    except UnicodeDecodeError:
        return None


def decode_stream(stream: BufferedIOBase, name: str) -> Iterator[str]:
    """Text as it arrives. Only its start can tell the encoding, so that must be one of Unicode's."""
    start = stream.read(4)
    try:
        yield from codecs.iterdecode(chain([start], iter(stream.read1, b"")), json.detect_encoding(start))
    except UnicodeDecodeError as error:
        cause = f"{error.reason} at 0x{error.object[error.start : error.end].hex().upper()}"
        message = f"the stream is not {error.encoding.upper()} text ({cause}). Send UTF-8 or UTF-16."
        raise Source(name).error("encoding", message) from None


def read_text(path: Path, limit: int = MAX_DOCUMENT_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def cache_folder() -> Path | None:
    """Where to keep what can be made again. None if the user wants nothing kept."""
    if folder := os.environ.get("GRETA_CACHE"):
        return None if folder.lower() == "off" else Path(folder).expanduser()
    return _users_cache(os.environ.get("HOME"), os.environ.get("XDG_CACHE_HOME"))


@cache
def _users_cache(*_environment: str | None) -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("greta", appauthor=False)


def data_folder(name: str) -> Path:
    """Where fetched files stay. That of "voices" is set by GRETA_VOICES, and so on."""
    if folder := os.environ.get(f"GRETA_{name.upper()}"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("greta", appauthor=False) / name


def write_files(contents: Mapping[Path, bytes | Iterable[bytes]], *, flush: bool = True) -> None:
    """Write every file beside its place first, then move them all in. Makes missing folders.

    No input of the run is replaced. This holds against a killed process and a full disk, and with `flush`
    against a power cut. What can be made again does without: the wait can take longer than the making.
    """
    refuse_to_overwrite(*contents)
    inputs_before = count_inputs()
    drafts: dict[Path, str] = {}
    path = Path()
    try:
        for path, content in contents.items():
            if "\0" in str(path):
                raise OSError(0, "its name has a NUL character")
            folder = os.path.dirname(path)
            _tidy(absolute_name(folder), int(time.monotonic()))
            drafts[path] = os.path.join(folder, draft_name())
            with _opened(drafts[path], path) as file:
                file.writelines([content] if isinstance(content, bytes) else content)
                if flush:
                    file.flush()
                    os.fsync(file.fileno())
        if count_inputs() != inputs_before:  # Content that comes in chunks may have read more.
            refuse_to_overwrite(*contents)
        for path in list(drafts):
            os.replace(drafts[path], path)
            del drafts[path]
            note_output(path)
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
                os.unlink(draft)


def _opened(draft: str, path: Path) -> BinaryIO:
    _check_replaceable(path)
    try:
        return open(draft, "wb", DEFAULT_BUFFER_SIZE)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        _check_replaceable(path)  # The new folder may stand before a "..".
        return open(draft, "wb")


def _check_replaceable(path: Path) -> None:
    try:
        mode = os.stat(path).st_mode
    except OSError:
        return
    if not S_ISREG(mode):
        raise OSError(0, f"{'a folder' if S_ISDIR(mode) else 'a device or a pipe'} has that name")


@lru_cache(maxsize=16)
def _tidy(folder: str, _second: int) -> None:
    """Once a second at most, as a batch writes thousands of files into one folder."""
    remove_abandoned_drafts(Path(folder))

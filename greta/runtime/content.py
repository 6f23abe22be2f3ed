"""Fetches a request, and tells instructions from documents without loading what runs them."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from greta.model.diagnostics import GretaError, Source
from greta.model.document import Document
from greta.model.files import decode, read_bytes
from greta.model.limits import MAX_ANNOTATION_BYTES
from greta.runtime.examples import or_shipped

DOCUMENT_SUFFIXES = (".xml", ".fml", ".bml")
ANNOTATION_SUFFIXES = (".eaf", ".textgrid")
"""A folder does not stand for these: they may be our own outputs, or notes on a document's sound."""
DATA_SUFFIXES = (".yaml", ".yml", ".json")

_MARK = (
    r"""(?im)\bmotiontype["']?\s*:|^["']?instructions["']?\s*:|\{\s*["']?instructions["']?\s*:"""
    r"""|^["']?dialogue["']?\s*:\s*(?:#.*\s*)*[-[]|[{,]\s*["']?dialogue["']?\s*:\s*\["""
)
_LIKE_A_PATH = re.compile(r"[/\\]|\.\w+\Z")


class Content(NamedTuple):
    """A request as it was written. A file is read once, since a pipe cannot be read again."""

    data: str | bytes
    label: str
    """Its name in messages."""
    stem: str
    """The name for its output."""
    instructs: bool
    annotates: bool = False
    """It is an ELAN or Praat file, and its label is its path."""


Request = Document | Content | str | bytes | os.PathLike[str]
"""A path, or the document itself."""


def fetch(request: Content | str | bytes | os.PathLike[str], name: str | None = None) -> Content:
    """A str is a path, unless it is XML or instructions."""
    if isinstance(request, Content):
        return request
    if isinstance(request, bytes) or (
        isinstance(request, str) and ("<" in request or holds_instructions(request))
    ):
        if holds_instructions(request, name or "<document>"):
            return Content(request, name or "instructions", name or "instructions", True)
        return Content(request, name or "<document>", name or "performance", False)
    path = or_shipped(request)
    if isinstance(request, str) and not _LIKE_A_PATH.search(request) and not os.path.lexists(path):
        message = (
            "this is no file, FML, BML or instructions. For plain text, use say(text) or stream([text])."
        )
        raise Source(shorten(request, 60, placeholder="…")).error("unreadable", message)
    if is_annotation_file(path):
        return Content(read_bytes(path, MAX_ANNOTATION_BYTES), str(path), name or path.stem, False, True)
    data = read_bytes(path)
    # A data file with no instruction in it is told so, and not that it is bad XML.
    is_data = path.suffix.lower() in DATA_SUFFIXES and b"<" not in data[:200]
    return Content(data, str(path), name or path.stem, is_data or holds_instructions(data, str(path)))


def holds_instructions(data: bytes | str, name: str = "") -> bool:
    """Tells instructions from FML, BML and plain text."""
    text = data if isinstance(data, str) else decode(data, name)
    return not text.lstrip().startswith("<") and re.search(_MARK, text) is not None


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """In order, at any depth: those with these suffixes, and instruction files. Hidden ones are left out."""

    def refuse(error: OSError) -> None:
        raise Source(error.filename).error("unreadable", f"cannot read the folder: {error.strerror}.")

    paths = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(path for path in paths if path.suffix.lower() in suffixes or is_instruction_file(path))


def is_annotation_file(path: Path) -> bool:
    return path.suffix.lower() in ANNOTATION_SUFFIXES


def is_instruction_file(path: Path) -> bool:
    """Scenes, libraries and reports are data files too."""
    try:
        return path.suffix.lower() in DATA_SUFFIXES and holds_instructions(read_bytes(path))
    except GretaError:
        return False

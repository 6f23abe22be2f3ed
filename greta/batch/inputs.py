"""The documents that a command line names, each with a name of its own for its output."""

import os
import sys
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from greta.batch.destination import Destination
from greta.model.diagnostics import Diagnostic, Source
from greta.runtime.content import DOCUMENT_SUFFIXES, files_in

STDIN = Path("-")


@dataclass(frozen=True, slots=True)
class Input:
    path: Path
    name: str
    neighbours: frozenset[str] = frozenset()
    """The other inputs' names that start with this one and a hyphen, as its avatars' names would."""
    diagnostics: tuple[Diagnostic, ...] = ()


def find_inputs(given: Sequence[Path], destination: Destination) -> list[Input]:
    """Files that share a name get their folder's in front, and failing that a number."""
    paths = list({path.absolute(): path for place in given for path in _documents(place)}.values())
    stems = ["stdin" if path == STDIN else path.stem for path in paths]
    # Windows and macOS ignore letter case in file names.
    uses = Counter(stem.casefold() for stem in stems)
    taken = {stem for stem, times in uses.items() if times == 1}
    files = {_identity(path) for path in paths if path.suffix.lower() not in DOCUMENT_SUFFIXES} - {None}
    inputs = []
    for path, name in zip(paths, stems, strict=True):
        if uses[name.casefold()] > 1:
            name = _unused(f"{path.absolute().parent.name}-{name}", taken)
        own, warnings = name, []
        while files and any(_identity(each) in files for each in destination.paths(name).values()):
            name = _unused(f"{name}-out", taken)
        if name != own:
            message = f'the output is named "{name}", since "{own}" would overwrite an input or its output.'
            warnings.append(Source(str(path)).warning("renamed", message))
        inputs.append(Input(path, name, diagnostics=tuple(warnings)))
    ordered = sorted(taken)
    return [replace(item, neighbours=_starting(f"{item.name.casefold()}-", ordered)) for item in inputs]


def _unused(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(candidate for candidate in names if candidate.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _starting(prefix: str, ordered: list[str]) -> frozenset[str]:
    first, stop = (bisect_left(ordered, bound) for bound in (prefix, prefix + chr(sys.maxunicode)))
    return frozenset(ordered[first:stop])


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for all names and links of one file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def _documents(place: Path) -> list[Path]:
    # Path.is_dir would raise for a forbidden place, which is to fail alone when it is read.
    if place == STDIN or not os.path.isdir(place):  # noqa: PTH112
        return [place]
    found = files_in(place, DOCUMENT_SUFFIXES)
    if not found:
        raise Source(str(place)).error(
            "no-input", f"this folder has no {', '.join(DOCUMENT_SUFFIXES)} or instruction file."
        )
    return found

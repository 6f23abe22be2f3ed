"""Finds an annotation's recording, whose link may be a path of another machine."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from greta.annotations.legend import Legend
from greta.annotations.tiers import MediaLink
from greta.model.names import folded

_SUFFIXES = (".wav", ".flac", ".aiff", ".aif", ".ogg", ".mp3", ".m4a", ".mp4", ".mov", ".webm", ".mkv")


def find_recording(annotation: Path, links: Sequence[MediaLink], legend: Legend) -> tuple[Path, float] | None:
    """The file, and the time in it at which the annotations have their 0. No address is fetched."""
    found = (each for each in _candidates(annotation, links) if os.path.isfile(each[0]))  # noqa: PTH113
    if legend.recording is None:
        return next(found, None)
    path = annotation.parent / legend.recording.text()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        raise legend.recording.error(f'there is no recording "{path}".')
    return path, next((link.origin for link in links if _paths(link)[0].name == path.name), 0.0)


def _candidates(annotation: Path, links: Sequence[MediaLink]) -> Iterator[tuple[Path, float]]:
    folder, beside = annotation.parent, {}
    with suppress(OSError):
        beside = {folded(path.name): path for path in sorted(folder.iterdir())}
    for link in links:
        for path in _paths(link):
            # A folder that was copied has its own recording, though the link may still lead to the first.
            near = [beside.get(folded(path.name)), folder / path]
            yield from ((each, link.origin) for each in (near if path.is_absolute() else near[::-1]) if each)
    stems = [*((path.stem, link.origin) for link in links for path in _paths(link)), (annotation.stem, 0.0)]
    for stem, origin in stems:
        names = (folded(stem + suffix) for suffix in _SUFFIXES)
        yield from ((beside[name], origin) for name in names if name in beside)


def _paths(link: MediaLink) -> list[Path]:
    """ELAN writes a name as it is, and other programs quote it. A host's name is taken for a folder's."""
    paths = []
    for address in link.addresses:
        path = address.replace("\\", "/").removeprefix("file:")
        if path.startswith("/"):
            path = path.lstrip("/")
            path = path if path[1:2] == ":" or path.startswith(".") else f"/{path}"
        paths += [Path(path), Path(unquote(path).replace("\0", ""))]
    return paths

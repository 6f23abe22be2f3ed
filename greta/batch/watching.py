"""Waits for files to be saved. Polling also works on network drives and in containers."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from greta.annotations.reader import files_beside
from greta.batch.destination import Destination
from greta.batch.inputs import Input, find_inputs
from greta.characters.file_store import Stamp, stamp
from greta.model.diagnostics import Diagnostic, GretaError
from greta.model.input_files import InputFiles
from greta.runtime.content import fetch
from greta.runtime.instructions import files_named
from greta.runtime.preparer import Preparer, scene_at
from greta.text.rules import shipped_rule_files

_POLL_S = 0.1


def watch_inputs(
    preparer: Preparer,
    places: Sequence[Path],
    scene: Path | None,
    clip: Path | None,
    face: Path | None,
    given: InputFiles,
    destination: Destination,
    warn: Callable[[Iterable[Diagnostic]], None],
) -> Iterator[tuple[Preparer, list[Input]]]:
    """The inputs at once, and again after each save, with a preparer that has scene, clip and face as saved.

    The files that the scene names then are added to `given`.
    """
    inputs = find_inputs(places, destination)

    def files() -> list[Path]:
        with suppress(GretaError):  # A folder is empty for a moment while its one file is saved.
            inputs[:] = find_inputs(places, destination)
        loaded = preparer.manager.load(preparer.name)
        paths = [path for item in inputs for path in (item.path, *_named_in(item.path, stamp(item.path)))]
        return [*paths, *loaded.stamps, *shipped_rule_files(), *filter(None, (scene, clip, face))]

    for _ in _saves(files):
        try:
            with given.noting():
                saved = preparer.changed(scene=scene_at(scene)).with_clip(clip)
                saved = saved.with_face(face, saved.options.face.face_id if saved.options.face else None)
        except GretaError as error:
            warn(error.diagnostics)
        else:
            yield saved, inputs


@lru_cache(maxsize=4096)
def _named_in(path: Path, _saved: Stamp) -> list[Path]:
    try:
        content = fetch(path)
        if content.annotates:
            return files_beside(path)
        return files_named(content) if content.instructs else []
    except GretaError:  # The run tells what is wrong with it.
        return []


def _saves(files: Callable[[], Iterable[Path]]) -> Iterator[None]:
    """Yields at once, and then each time that the files have changed and come to rest."""
    done: dict[Path, Stamp] | None = None
    before = None
    while True:
        now = {path: stamp(path) for path in files()}
        if now == before and now != done:
            done = now
            yield
        before = now
        time.sleep(_POLL_S)

"""The gallery: one page that plays many short recordings on one avatar."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from greta.export.glb import encode_glb
from greta.export.page import encode_page
from greta.export.stage import Staging
from greta.export.views import background_of
from greta.model.result import Recording, Report


@dataclass(frozen=True, slots=True, eq=False)
class GalleryEntry:
    """A library entry, described and performed."""

    kind: str
    name: str
    means: str
    tags: tuple[str, ...]
    view: str
    call: str
    """What a user writes to get it."""
    recording: Recording


def encode_gallery(title: str, entries: Sequence[GalleryEntry], stage: Staging) -> bytes:
    """The recordings share a frame rate. They become one clip, so that the mesh is stored once."""
    fps = entries[0].recording.fps
    listed, first = [], 0
    for entry in entries:
        last = first + len(entry.recording.bap) - 1
        about = {key: getattr(entry, key) for key in ("kind", "name", "means", "tags", "view", "call")}
        notes = [diagnostic.message for diagnostic in entry.recording.report.diagnostics]
        listed.append(about | {"start": first / fps, "end": last / fps, "notes": notes})
        first = last + 1
    fap = np.concatenate([entry.recording.fap for entry in entries])
    bap = np.concatenate([entry.recording.bap for entry in entries])
    model = encode_glb(Recording(title, fap, bap, None, Report(first / fps, fps)), stage)
    data = {"title": title, "background": background_of(stage), "fps": fps, "entries": listed}
    return encode_page("gallery", title, data, {"model": model})

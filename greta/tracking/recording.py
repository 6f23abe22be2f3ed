"""One face of a tracker's file, made fit to play: gaps bridged or faded, and noise smoothed."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from pathlib import Path

import numpy as np

from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats, Indices
from greta.model.curve import ramp
from greta.model.diagnostics import Diagnostic, Source
from greta.model.duration_limit import longest_in_words, longest_s
from greta.model.tracked import CHANNELS, HEAD, TrackedFrames
from greta.tracking.channels import Columns, head_towards
from greta.tracking.columns import FADE_S, LOST_AFTER_S, MOVING, channels_of, is_tracked
from greta.tracking.live_link import HEAD_ANGLES
from greta.tracking.table import FaceTable, read_table

_STEP_RANGE_S = (1 / 60, 1 / 25)
_FASTEST_FPS = 300


@dataclass(frozen=True, eq=False)
class FaceRecording:
    name: str
    face_id: int | None
    """The one that was asked for."""
    duration: float
    step: float
    """The usual seconds between its rows."""
    times: Floats
    """Of the frames that were tracked, from the file's first row."""
    columns: Columns
    warnings: tuple[Diagnostic, ...]

    def frames(self, units: EntryTable[UnitShape]) -> TrackedFrames:
        """With a character's action units. They fade in before the first frame and out after the last."""
        return _frames(self, units)


def read_face(path: Path, face_id: int | None = None) -> FaceRecording:
    """Of several faces it takes the one that was tracked longest, unless told which."""
    table, file = read_table(path), str(path)
    good, warnings = is_tracked(table.columns), table.warnings
    rows = _rows_of_face(table, file, face_id)
    times, lines = table.times[rows] - np.fmin.reduce(table.times), table.lines[rows].astype(int).tolist()
    for wrong, message in (
        (np.isnan(times), "the row has no time."),
        (np.diff(times, prepend=0) < 0, "the time goes back. Is it two recordings in one file?"),
        (times > longest_s(), f"the row comes over {longest_in_words()} after the first. Are times seconds?"),
    ):
        if wrong.any():
            raise Source(file, lines[wrong.argmax()]).error("bad-time", message)
    kept = np.flatnonzero(good[rows])
    if not len(kept):
        raise Source(file).error("no-frames", "every frame failed, lacks a value or has a low confidence.")
    kept = kept[np.diff(times[kept], prepend=-1) > 0]
    distinct = np.unique(times)
    step = float(np.median(np.diff(distinct))) if len(distinct) > 1 else _STEP_RANGE_S[1]
    if step < 1 / _FASTEST_FPS:  # OpenFace believes a video that states a false rate.
        message = f"it has {1 / step:.0f} rows a second, and lasts {times[-1] + step:.2f} s."
        advice = "If that is wrong, correct the times, or remove their column."
        warnings.append(Source(file, lines[1]).warning("fast-times", f"{message} {advice}"))
    gaps = np.diff(np.r_[0, times[kept], times[-1]])
    if len(lost := np.flatnonzero(gaps > _longest_gap(step))):
        line = lines[kept[lost[0] - 1] + 1 if lost[0] else 0]
        message = (
            f"the face is lost for {gaps[lost].sum():.1f} s in all, first here. The character's own shows."
        )
        warnings.append(Source(file, line).warning("face-lost", message))
    columns = {name: values[rows][kept] for name, values in table.columns.items() if name in MOVING}
    others = {name: values for name, values in columns.items() if name not in HEAD_ANGLES}
    # Live Link Face writes zeros when its head rotation is off.
    if others and not any(columns[name].any() for name in columns.keys() - others.keys()):
        columns = others
    return FaceRecording(path.name, face_id, times[-1] + step, step, times[kept], columns, tuple(warnings))


@lru_cache(maxsize=2)
def _frames(face: FaceRecording, units: EntryTable[UnitShape]) -> TrackedFrames:
    channels, step = channels_of(face.columns, units), float(np.clip(face.step, *_STEP_RANGE_S))
    margin = ceil(FADE_S / step) + 1
    times = np.arange(-margin, ceil(face.times[-1] / step) + margin) * step
    values = np.zeros((len(times), CHANNELS))
    for channel in np.flatnonzero(channels.given):
        even = np.interp(times, face.times, channels.values[:, channel])
        values[:, channel] = _smoothed(even, channels.noise_s[channel] / step)
    weights = _presence(face, times)[:, None] * channels.given
    values *= weights
    # Held back once forward and once backward in time, a turn that is too quick stays where it was.
    forward, backward = _slowed(values[:, HEAD], step), _slowed(values[::-1, HEAD], step)[::-1]
    values[:, HEAD] = (forward + backward) / 2
    return TrackedFrames(float(times[0]), step, values, weights)


def _rows_of_face(table: FaceTable, file: str, wanted: int | None) -> Indices:
    ids = np.nan_to_num(table.columns.get("face_id", np.zeros(len(table.times))))
    faces, owners = np.unique(ids, return_inverse=True)
    listed = ", ".join(f"{face:g}" for face in faces[:20])
    if wanted is None:
        wanted = faces[np.bincount(owners, is_tracked(table.columns)).argmax()]
        if len(faces) > 1:
            message = f"it has the faces {listed}, and {wanted:g} is played. Choose one with --face-id."
            table.warnings.append(Source(file).warning("several-faces", message))
    elif wanted not in faces:
        raise Source(file).error("unknown-face", f"it has no face {wanted}. Choose from: {listed}.")
    return np.flatnonzero(ids == wanted)


def _longest_gap(step: float) -> float:
    return max(LOST_AFTER_S, 2.5 * step)


def _presence(face: FaceRecording, times: Floats) -> Floats:
    edges = np.r_[-np.inf, face.times, np.inf]
    following = edges.searchsorted(times)
    before, after = edges[following - 1], edges[following]
    fading = 1 - ramp(np.minimum(times - before, after - times), 0.0, FADE_S)
    return np.where(after - before > _longest_gap(face.step), fading, 1.0)


def _smoothed(values: Floats, sigma: float) -> Floats:
    """By a Gaussian of so many frames, which delays nothing."""
    reach = ceil(3 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / max(sigma, 1e-3)) ** 2)
    return np.convolve(np.pad(values, reach, "edge"), kernel / kernel.sum(), "valid")


def _slowed(head: Floats, step: float) -> Floats:
    slowed = head.copy()
    for frame in range(1, len(head)):
        slowed[frame] = head_towards(slowed[frame - 1], head[frame], step)
    return slowed

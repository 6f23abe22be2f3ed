"""The names that a tracker's columns can have, and what their cells mean."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import isfinite, nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.tracking import live_link, openface
from greta.tracking.channels import Columns, TrackedChannels

LOST_AFTER_S = 0.5
"""A shorter gap in the tracking is bridged."""
FADE_S = 0.5

MOVING = frozenset((*openface.NAMES, *live_link.NAMES))
_ABOUT_FRAMES = ("frame", "timestamp", "Timecode", "face_id", "confidence", "success", "BlendShapeCount")
_NAMES = {name.lower(): name for name in (*_ABOUT_FRAMES, *sorted(MOVING))}
# Landmarks, the head's place, the shape model, and the row numbers that pandas and R add.
_UNUSED = re.compile(r"(eye_lmk_)?[xyz]_\d+|pose_t[xyz]|p_(\d+|scale|[rt][xyz])|face|unnamed: \d+|x|")
_LEAST_CONFIDENCE = 0.7
_WORDS = {"true": 1.0, "false": 0.0} | dict.fromkeys(("", "na", "n/a", "-nan(ind)", "null", "none"), nan)
_LARGEST = 1e15


class ColumnNames(NamedTuple):
    places: dict[str, int]
    """Of those that are read, by their usual spelling."""
    unknown: tuple[str, ...]


@lru_cache(maxsize=8)
def sort_names(names: tuple[str, ...]) -> ColumnNames:
    """Spaces around a name and its case do not count."""
    keys = [name.strip().lower() for name in names]
    places = {_NAMES[key]: place for place, key in enumerate(keys) if key in _NAMES}
    others = (name.strip() for name, key in zip(names, keys, strict=True) if key not in _NAMES)
    return ColumnNames(places, tuple(name for name in others if not _UNUSED.fullmatch(name.lower())))


def unknown_column(name: str) -> str:
    return f'"{name[:60]}" is no column of OpenFace or ARKit.{did_you_mean(name, _NAMES.values())}'


def require_movement(names: Iterable[str], source: Source) -> None:
    if MOVING.isdisjoint(names):
        message = "no column moves the face. Give some such as AU12_r, pose_Ry, gaze_angle_x or JawOpen."
        raise source.error("no-columns", message)


def number(cell: object, name: str, source: Source) -> float:
    """NaN for a cell with no value."""
    text = str(cell).strip().lower()
    try:
        value = _WORDS[text] if text in _WORDS else float(text.replace(",", "."))
    except ValueError:
        raise source.error(
            "bad-number", f'{name} is "{str(cell).strip()[:40]}", which is no number.'
        ) from None
    return value if isfinite(value) and abs(value) < _LARGEST else nan


def is_tracked(columns: Columns) -> NDArray[np.bool_]:
    """For each frame, whether the tracker had the face and was sure enough."""
    moving: Floats = np.array([values for name, values in columns.items() if name in MOVING])
    good = np.asarray(np.isfinite(moving).all(axis=0))
    for name, least in (("success", 1), ("confidence", _LEAST_CONFIDENCE), ("BlendShapeCount", 1)):
        if name in columns:
            good &= ~(columns[name] < least)
    return good


def channels_of(columns: Columns, units: EntryTable[UnitShape]) -> TrackedChannels:
    """Of frames that are tracked."""
    channels = TrackedChannels(len(next(iter(columns.values()))))
    if columns.keys() & live_link.NAMES:
        live_link.add_arkit(channels, columns)
    if columns.keys() & openface.NAMES:
        openface.add_openface(channels, columns, units)
    return channels

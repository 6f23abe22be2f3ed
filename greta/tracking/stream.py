"""A face whose frames come as they are tracked. Each of the character's frames moves towards the latest."""

from collections.abc import Mapping
from math import inf

import numpy as np

from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.curve import ramp
from greta.model.diagnostics import Source
from greta.model.tracked import CHANNELS, HEAD, TrackedFrames
from greta.tracking.channels import TrackedChannels, head_towards
from greta.tracking.columns import (
    FADE_S,
    LOST_AFTER_S,
    channels_of,
    is_tracked,
    number,
    require_movement,
    sort_names,
    unknown_column,
)


class FaceStream:
    def __init__(self) -> None:
        self._latest = TrackedChannels(1)
        self._seen = np.full(CHANNELS, -inf)
        """When each channel was last given."""
        self._smooth, self._presence, self._head = np.zeros(CHANNELS), np.zeros(CHANNELS), np.zeros(3)
        self._face_id = 0.0

    def take(self, cells: Mapping[str, object], units: EntryTable[UnitShape], time: float) -> None:
        """One frame. It keeps to one `face_id` until that face is lost."""
        source, (places, unknown) = Source(), sort_names(tuple(map(str, cells)))
        if unknown:
            raise source.error("unknown-column", unknown_column(unknown[0]))
        require_movement(places, source)
        row = list(cells.values())
        columns = {
            name: np.array([number(row[k], name, source)]) for name, k in places.items() if name != "Timecode"
        }
        face_id = float(np.nan_to_num(columns.get("face_id", [0.0])[0]))
        is_other = face_id != self._face_id and time - self._seen.max() <= LOST_AFTER_S
        if is_other or not is_tracked(columns)[0]:
            return
        frame, latest = channels_of(columns, units), self._latest
        given = frame.given
        latest.values[:, given], latest.noise_s[given] = frame.values[:, given], frame.noise_s[given]
        self._seen[given], self._face_id = time, face_id

    def advance(self, time: float, step: float) -> TrackedFrames | None:
        """The next frame, `step` seconds after the last. None once it has faded out."""
        present = time - self._seen <= LOST_AFTER_S
        self._presence = np.clip(self._presence + np.where(present, step, -step) / FADE_S, 0, 1)
        share = 1 - np.exp(-step / np.maximum(self._latest.noise_s, 1e-3))
        self._smooth += share * (self._latest.values[0] - self._smooth)
        weights = ramp(self._presence, 0.0, 1.0)
        values = self._smooth * weights
        values[HEAD] = self._head = head_towards(self._head, values[HEAD], step)
        return (
            TrackedFrames(time, step, values[None], weights[None]) if weights.any() or values.any() else None
        )

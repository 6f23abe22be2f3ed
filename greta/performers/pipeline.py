"""The one pose pipeline: it lays tracks over each other and places the joints.

A frame depends on the tracks and its time alone, so one long window and many short ones give the same frames.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from greta.body import jolts
from greta.body.arm import Arm
from greta.model.arrays import Ints
from greta.mpeg4.bap import encode_bap
from greta.mpeg4.numbers import quantize
from greta.performers.arms import place_arms
from greta.performers.draft import PoseDraft
from greta.performers.eyes import aim_eyes
from greta.performers.spine import place_spine
from greta.performers.track import Layer, Track
from greta.performers.trunk import place_lower_body


class Frames(NamedTuple):
    """Consecutive frames, from the number `first` on."""

    first: float
    """It is whole, except for a simulation's step that ends between two frames."""
    fap: Ints
    bap: Ints


def pose(arm: Arm, tracks: Sequence[Track], first: float, count: int, fps: float) -> Frames:
    """Root and legs, trunk, arms, then eyes and face. Each step keeps its joints within their limits."""
    # A jolt of the hands is spread over the frames around it, so those beside the window are posed too.
    spare = jolts.margin(fps)
    draft = PoseDraft(arm, (first + np.arange(-spare, count + spare)) / fps)
    _lay(tracks, Layer.BASE, draft)
    place_lower_body(draft)
    _lay(tracks, Layer.ON_LEGS, draft)
    place_spine(draft)
    _lay(tracks, Layer.ON_TRUNK, draft)
    place_arms(draft, fps)
    aim_eyes(draft)
    _lay(tracks, Layer.ON_ALL, draft)
    kept = slice(spare, -spare)
    return Frames(first, quantize(draft.fap[kept]), encode_bap(draft.angles[kept], draft.travel[kept]))


def _lay(tracks: Sequence[Track], layer: Layer, draft: PoseDraft) -> None:
    for track in tracks:
        if track.layer is layer:
            track.lay_over(draft)

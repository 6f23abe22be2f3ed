"""The last guard on a live agent's arms.

Each request keeps the limits on speed, but two that meet can send the hands through each other, and what
keeps them apart then jerks them. Frames within the limit are left exactly as they are.
"""

import numpy as np

from greta.geometry.rotation import from_euler, length
from greta.model.arrays import Floats, Ints
from greta.model.limits import MAX_WRIST_M_S2
from greta.mpeg4.bap import BAPS, JOINT_INDEX, decode_bap

MARGIN = 4
"""The frames after a window that are needed to ease its last ones."""

_SHOULDERS, _ELBOWS = ([JOINT_INDEX[f"{side}_{joint}"] for side in "lr"] for joint in ("shoulder", "elbow"))
_COLUMNS = [bap.number - 1 for bap in BAPS if bap.joint[2:] in ("shoulder", "elbow", "wrist")]
_UPPER_ARM, _FOREARM = np.array([0.0, -0.30, 0.0]), np.array([0.0, -0.27, 0.0])  # The limit is for this arm.
_EASED_FROM_M_S2 = 0.97 * MAX_WRIST_M_S2
_PASSES = 24


def eased(sent: Ints, bap: Ints, fps: float) -> Ints:
    """`bap` with any jerk of a wrist spread over the frames around it. `sent` are the two before it."""
    frames = np.concatenate([sent, bap])
    for _ in range(_PASSES):
        jerks = _accelerations(frames, fps) > _EASED_FROM_M_S2
        if not jerks.any():
            break
        rows = np.convolve(jerks, np.ones(3))[1:-1].nonzero()[0] + 1
        rows = rows[rows >= len(sent), None]
        before, own, after = (frames[rows + step, _COLUMNS] for step in (-1, 0, 1))
        frames[rows, _COLUMNS] = (before + 2 * own + after) // 4
    return frames[len(sent) :]


def _accelerations(bap: Ints, fps: float) -> Floats:
    """Of the quicker wrist against its shoulder, for all frames but the first and the last."""
    angles = decode_bap(bap)[0]
    upper, elbow = from_euler(angles[:, _SHOULDERS]), from_euler(angles[:, _ELBOWS])
    wrists = upper @ _UPPER_ARM + upper @ elbow @ _FOREARM
    quickest: Floats = length(np.diff(wrists, 2, axis=0)).max(axis=1) * fps**2
    return quickest

"""The body's motion as BVH: all 89 H-Anim joints, in metres."""

from collections.abc import Iterator

import numpy as np

from greta.export.stage import Staging
from greta.model.arrays import Floats
from greta.model.result import Recording
from greta.mpeg4.bap import JOINTS, decode_bap
from greta.mpeg4.clips import rig_skeleton
from greta.rigs.bvh_writer import BvhLayout
from greta.rigs.euler import nearest_angles

_BLOCK_FRAMES = 2000  # Keeps a long performance's memory near the size of its file.


def encode_bvh(recording: Recording, stage: Staging) -> bytes:
    skeleton = rig_skeleton(stage.skeleton)

    def blocks() -> Iterator[tuple[Floats, Floats]]:
        previous = np.zeros((0, len(JOINTS), 3))
        for start in range(0, len(recording.bap), _BLOCK_FRAMES):
            # BAPs are angles in the order that the file has, so only their jumps need mending.
            angles, travel = decode_bap(recording.bap[start : start + _BLOCK_FRAMES])
            angles = nearest_angles(np.concatenate([previous, angles]))[len(previous) :]
            previous = angles[-1:]
            yield np.broadcast_to((skeleton.offsets[0] + travel)[:, None], angles.shape), angles

    layout = BvhLayout(skeleton, tips=range(len(JOINTS), len(skeleton)), sliding=[0])
    return layout.encode(len(recording.bap), recording.fps, blocks())

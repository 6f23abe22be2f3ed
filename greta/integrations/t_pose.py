"""From our body, right-handed with hanging arms, to Unity's: left-handed, and in a T-pose at rest."""

from math import pi

import numpy as np

from greta.geometry.rotation import about
from greta.model.arrays import Floats
from greta.mpeg4.skeleton import WorldPose

# Both spaces have Y up and Z forward, so X is mirrored. Each factor converts in both directions.
MIRROR_POINT: Floats = np.array([-1.0, 1.0, 1.0])
MIRROR_QUATERNION: Floats = np.array([1.0, -1.0, -1.0, 1.0])

_ARM = ("shoulder", "elbow", "wrist", "thumb", "index", "middle", "ring", "pinky")


def raised(joint: str) -> Floats:
    """A joint's rotation in the world, (3, 3), when the body stands in a T-pose with its palms down."""
    if not joint[2:].startswith(_ARM):
        return np.eye(3)
    return about(2, pi / 2 if joint.startswith("l_") else -pi / 2)


def footing(pose: WorldPose, frame: int = 0) -> Floats:
    """(4, 4): the place on the floor under the body's root, turned the way that the root faces."""
    root = pose.rotations[frame, 0]
    result = np.eye(4)
    result[:3, :3] = about(1, np.arctan2(root[0, 2] - root[2, 0], root[0, 0] + root[2, 2]))
    result[:3, 3] = (pose.positions[frame, 0] - result[:3, :3] @ pose.skeleton.offsets[0]) * (1, 0, 1)
    return result

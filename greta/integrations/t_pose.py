"""From our body, right-handed with hanging arms, to Unity's: left-handed, and in a T-pose at rest."""

from math import pi

import numpy as np

from greta.geometry.rotation import about
from greta.model.arrays import Floats

# Both spaces have Y up and Z forward, so X is mirrored. Each factor converts in both directions.
MIRROR_POINT: Floats = np.array([-1.0, 1.0, 1.0])
MIRROR_QUATERNION: Floats = np.array([1.0, -1.0, -1.0, 1.0])

_ARM = ("shoulder", "elbow", "wrist", "thumb", "index", "middle", "ring", "pinky")


def raised(joint: str) -> Floats:
    """A joint's rotation in the world, (3, 3), when the body stands in a T-pose with its palms down."""
    if not joint[2:].startswith(_ARM):
        return np.eye(3)
    return about(2, pi / 2 if joint.startswith("l_") else -pi / 2)

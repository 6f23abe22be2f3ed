"""How one part of the body has moved against another."""

import numpy as np

from greta.geometry.kernel import Index
from greta.geometry.rotation import compose, inverse, rotate
from greta.model.arrays import Floats, Indices
from greta.model.frozen import frozen

MIRROR = np.array([-1.0, 1.0, 1.0])

# Kernels keep a frame's transforms in one row of "parts", twelve numbers to each. These are their columns.
GROUND: Index = 0
"""From the frame of where the body is and faces to the world. Pelvis, hips and feet are in that frame."""
PELVIS: Index = 12
"""What carries the spine."""
HIPS: Index = 24
"""They turn and roll under the spine."""
FEET: Index = 36
"""The left foot's rotation with its ankle's place, and then the right one's."""
CHEST: Index = 60
HEAD: Index = 72
"""These two are against the part that carries them."""
SWAY: Index = 84
"""What the posture has added to the pelvis's place."""
TOES: Index = 96
"""Two numbers: the metatarsal joints' angles."""
PART_COLUMNS: Index = 98


@frozen(eq=False)
class Transform:
    """Carries a point of the zero pose to `rotation` · point + `shift`, for each of a batch."""

    rotation: Floats
    shift: Floats

    @classmethod
    def about(cls, pivot: Floats, rotation: Floats) -> "Transform":
        return cls(rotation, pivot - rotate(rotation, pivot))

    @classmethod
    def in_parts(cls, parts: Floats, first: Index) -> "Transform":
        """A view of one part in every frame."""
        return cls(inverse(parts[:, first : first + 9].reshape(-1, 3, 3)), parts[:, first + 9 : first + 12])

    @classmethod
    def of(cls, pose: Floats) -> "Transform":
        """From a matrix (4, 4)."""
        return cls(pose[:3, :3], pose[:3, 3])

    def __matmul__(self, child: "Transform") -> "Transform":
        return Transform(compose(self.rotation, child.rotation), self.carry(child.shift))

    def rows(self, rows: Indices) -> "Transform":
        return Transform(self.rotation[rows], self.shift[rows])

    def carry(self, points: Floats) -> Floats:
        """One point for each of the batch."""
        return rotate(self.rotation, points) + self.shift

    def carry_all(self, points: Floats) -> Floats:
        """Several points (batch, points, 3) for each of the batch."""
        return points @ inverse(self.rotation) + self.shift[:, None]

    def inverted(self) -> "Transform":
        back = inverse(self.rotation)
        return Transform(back, -rotate(back, self.shift))


def unmoved_parts(frames: Index) -> Floats:
    return np.tile(np.resize(np.eye(4, 3), PART_COLUMNS), (frames, 1))

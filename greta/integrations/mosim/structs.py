"""MOSIM's structs, and its left-handed poses as our right-handed matrices."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import from_quaternion, to_quaternion
from greta.geometry.transform import to_matrices
from greta.integrations.rpc import Struct, definitions
from greta.integrations.t_pose import MIRROR_POINT, MIRROR_QUATERNION
from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.scene.placement import MAX_DISTANCE_M

M = definitions(Path(__file__).with_name("mosim.thrift"))


def finite(values: ArrayLike, count: int, what: str) -> Floats:
    numbers = np.asarray(values, dtype=np.float64)
    if numbers.shape != (count,) or not (abs(numbers) <= MAX_DISTANCE_M).all():
        raise Source().error("invalid", f"{what} must be {count} numbers within ±{MAX_DISTANCE_M:,.0f}.")
    return numbers


def point(vector: Struct) -> Floats:
    return finite((vector.x, vector.y, vector.z), 3, "a vector") * MIRROR_POINT


def rotation(q: Struct) -> Floats:
    return from_quaternion(finite((q.x, q.y, q.z, q.w), 4, "a quaternion") * MIRROR_QUATERNION)


def pose(transform: Struct) -> Floats:
    """(4, 4), without the scale."""
    return to_matrices(point(transform.position), rotation(transform.rotation))


def their_pose(ours: Floats) -> tuple[Struct, Struct]:
    """The position and the rotation of a matrix (4, 4)."""
    quaternion = to_quaternion(ours[:3, :3]) * MIRROR_QUATERNION
    return M.Vector(*(ours[:3, 3] * MIRROR_POINT).tolist()), M.Quaternion(*quaternion.tolist())

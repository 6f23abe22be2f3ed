"""Rotation matrices from and to the other ways of writing a rotation, for users.

These take lists and check them. `geometry.rotation` does the work, and trusts its callers for speed.
"""

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry import rotation
from greta.geometry.rotation import Floats
from greta.ik import checks
from greta.ik.checks import IKError


def from_axis_angle(axis: ArrayLike, angle: ArrayLike) -> Floats:
    """Matrices (..., 3, 3) that turn by `angle` (...) radians about one `axis` (3,) of any length."""
    turns = checks.numbers(angle, (), "the angle")[..., None] * checks.direction(axis, "the axis")
    return rotation.from_rotvec(turns)


def from_euler(angles: ArrayLike) -> Floats:
    """Matrices (..., 3, 3) for radians (..., 3) about the fixed X, then Y, then Z."""
    return rotation.from_euler(checks.numbers(angles, (3,), "the Euler angles"))


def to_euler(rotations: ArrayLike) -> Floats:
    """The inverse of `from_euler`, with the angle about Y within ±π/2."""
    return rotation.to_euler(checks.rotations(rotations, (), "the rotations"))


def from_quaternion(quaternions: ArrayLike) -> Floats:
    """Matrices (..., 3, 3) for quaternions (..., 4) as x, y, z, w, of any length but zero."""
    return rotation.from_quaternion(_nonzero(quaternions, 4, "the quaternion"))


def to_quaternion(rotations: ArrayLike) -> Floats:
    """Unit quaternions (..., 4) as x, y, z, w, with w ≥ 0."""
    return rotation.to_quaternion(checks.rotations(rotations, (), "the rotations"))


def rotation_between(start: ArrayLike, end: ArrayLike) -> Floats:
    """The shortest rotations (..., 3, 3) that lead from the directions `start` to `end`, each (..., 3)."""
    first, second = _nonzero(start, 3, "the start"), _nonzero(end, 3, "the end")
    checks.common_batch([first.shape[:-1], second.shape[:-1]])
    return rotation.between(*np.broadcast_arrays(first, second))


def _nonzero(value: ArrayLike, size: int, what: str) -> Floats:
    vectors = checks.numbers(value, (size,), what)
    if (rotation.length(vectors) < 1e-9).any():
        raise IKError(f"{what} is all zeros, so it gives no rotation.")
    return vectors

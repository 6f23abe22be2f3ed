"""Euler angles in any order of axes, for the files that store them."""

from collections.abc import Sequence

import numpy as np

from greta.geometry.rotation import about, to_euler
from greta.model.arrays import Floats


def compose(axes: Sequence[int], angles: Floats) -> Floats:
    """The product, left to right, of the rotations by angles (..., len(axes)) about those axes."""
    rotation = np.zeros((*angles.shape[:-1], 3, 3)) + np.eye(3)
    for column, axis in enumerate(axes):
        rotation = rotation @ about(axis, angles[..., column])
    return rotation


def smallest_angles(rotations: Floats) -> Floats:
    """Angles x, y, z for Rz·Ry·Rx. Of a rotation's two sets, the one nearer to zero."""
    first = to_euler(rotations)
    second = _other(first)
    return np.where((_size(second) < _size(first))[..., None], second, first)


def nearest_angles(angles: Floats) -> Floats:
    """The same rotations (frames, ..., 3), each by the set of angles that is nearest to the frame before.

    Programs that open our files interpolate the angles, and would spin the joint at a jump.
    """
    if np.abs(np.diff(angles, axis=0)).max(initial=0) < 1:
        return angles
    other = _other(angles)
    swapped = np.zeros(angles.shape[:-1], bool)
    swapped[1:] = _size(_wrap(other[1:] - angles[:-1])) < _size(_wrap(angles[1:] - angles[:-1]))
    return np.unwrap(np.where(np.logical_xor.accumulate(swapped)[..., None], other, angles), axis=0)


def _other(angles: Floats) -> Floats:
    return _wrap(angles * (1, -1, 1) + np.pi)


def _wrap(angles: Floats) -> Floats:
    return (angles + np.pi) % (2 * np.pi) - np.pi


def _size(angles: Floats) -> Floats:
    result: Floats = np.abs(angles).sum(axis=-1)
    return result

"""Transforms (..., 4, 4) that act on column vectors: put together, inverted and taken apart."""

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, cross, inverse, length, perpendicular, rotate, unit


def to_matrices(positions: ArrayLike, rotations: Floats) -> Floats:
    """The transforms that turn and then move to `positions` (..., 3)."""
    matrices = np.zeros((*np.broadcast_shapes(np.shape(positions)[:-1], np.shape(rotations)[:-2]), 4, 4))
    matrices[..., :3, :3], matrices[..., :3, 3], matrices[..., 3, 3] = rotations, positions, 1
    return matrices


def inverse_matrices(positions: Floats, rotations: Floats) -> Floats:
    """The inverses of `to_matrices`."""
    return to_matrices(-rotate(inverse(rotations), positions), inverse(rotations))


def rigid(matrices: Floats) -> tuple[Floats, Floats]:
    """The positions and rotations in transforms that may scale, shear or mirror."""
    y = matrices[..., :3, 1]  # Bones mostly lie along Y, so that is the axis to keep.
    y = unit(np.where(length(y)[..., None] > 1e-11, y, (0.0, 1, 0)))
    x = cross(y, unit(matrices[..., :3, 2]))
    flat = length(x)[..., None] <= 1e-6
    x = np.where(flat, perpendicular(y), unit(x)) if flat.any() else unit(x)
    return matrices[..., :3, 3], np.stack([x, y, cross(x, y)], axis=-1)


def leftovers(matrices: Floats) -> Floats:
    """What `rigid` leaves out of each transform, to be applied before it."""
    return inverse_matrices(*rigid(matrices)) @ matrices


def orthogonal(linear: Floats) -> Floats:
    """Matrices (..., 3, 3) without their scale. A mirror stays a mirror."""
    u, _, vt = np.linalg.svd(linear)
    result: Floats = u @ vt
    return result


def split_matrix(matrix: Floats) -> tuple[Floats, Floats, Floats]:
    """Translation (3,), rotation (3, 3) and scale (3,). A mirror goes into the scale."""
    linear = matrix[:3, :3]
    scale = np.linalg.norm(linear, axis=0) * (-1 if np.linalg.det(linear) < 0 else 1)
    return matrix[:3, 3], orthogonal(linear * np.sign(scale)), scale

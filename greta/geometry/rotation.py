"""Rotations as matrices (..., 3, 3) that act on column vectors, over any batch shape."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_LONG_BATCH = 48
_MANY_ANGLES = 1500

_IDENTITY = np.eye(3)
_SKEW = np.array(
    [[0, 0, 0, 0, 0, -1, 0, 1, 0], [0, 0, 1, 0, 0, 0, -1, 0, 0], [0, -1, 0, 1, 0, 0, 0, 0, 0]], dtype=float
)


def empty_like_batch(batch: Floats, *tail: int) -> Floats:
    """An array of a batch's shape plus `tail`, with the batch running fastest in memory if it does there.

    numpy loops over the fastest axis, so a long batch laid out that way is several times quicker.
    """
    return np.empty((*batch.shape, *tail), order="F" if _runs_fastest(batch) else "C")


def _runs_fastest(array: Floats) -> bool:
    return array.ndim > 0 and array.strides[0] == 8 and len(array) >= _LONG_BATCH


def compose(a: Floats, b: Floats) -> Floats:
    """`a @ b`, by the quicker way for the layout that they have."""
    if a.ndim > 2 and b.ndim > 2 and _runs_fastest(a) and _runs_fastest(b):
        product: Floats = np.einsum("...ij,...jk->...ik", a, b)
        return product
    return a @ b


def dot(a: Floats, b: Floats) -> Floats:
    result: Floats = np.einsum("...i,...i->...", a, b)
    return result


def cross(a: Floats, b: Floats) -> Floats:
    """As `np.cross`, which is several times slower on small batches."""
    x = a[..., 1] * b[..., 2] - a[..., 2] * b[..., 1]
    result = empty_like_batch(x, 3) if _runs_fastest(a) else np.empty((*x.shape, 3))
    result[..., 0] = x
    result[..., 1] = a[..., 2] * b[..., 0] - a[..., 0] * b[..., 2]
    result[..., 2] = a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
    return result


def length(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: Floats) -> Floats:
    """Unit vectors; a zero vector stays zero."""
    return vectors / np.maximum(length(vectors), 1e-12)[..., None]


def rotate(rotation: Floats, vectors: Floats) -> Floats:
    result: Floats = np.einsum("...ij,...j->...i", rotation, vectors)
    return result


def inverse(rotation: Floats) -> Floats:
    return rotation.swapaxes(-1, -2)


def about(axis: int, angle: ArrayLike) -> Floats:
    """Rotation about X (0), Y (1) or Z (2)."""
    cos, sin = np.cos(angle), np.sin(angle)
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.zeros((*np.shape(cos), 3, 3), order="F" if _runs_fastest(np.asarray(cos)) else "C")
    matrix[..., axis, axis] = 1
    matrix[..., i, i] = matrix[..., j, j] = cos
    matrix[..., j, i], matrix[..., i, j] = sin, -sin
    return matrix


def _cos_and_sin(angles: Floats) -> tuple[Floats, Floats]:
    """For many small angles the cosine is taken from the sine, which is as exact and far quicker."""
    sin = np.sin(angles)
    small = sin.size >= _MANY_ANGLES and angles.min() > -1 and angles.max() < 1
    return np.sqrt(1 - sin * sin) if small else np.cos(angles), sin


def from_euler(angles: Floats) -> Floats:
    """Rz·Ry·Rx for angles (..., 3) given as x, y, z: about the fixed axes, X first."""
    cos, sin = _cos_and_sin(angles)
    cx, cy, cz, sx, sy, sz = cos[..., 0], cos[..., 1], cos[..., 2], sin[..., 0], sin[..., 1], sin[..., 2]
    sxsy, cxsy = sx * sy, cx * sy
    matrix = empty_like_batch(cos, 3)
    matrix[..., 0, 0] = cy * cz
    matrix[..., 0, 1] = sxsy * cz - cx * sz
    matrix[..., 0, 2] = cxsy * cz + sx * sz
    matrix[..., 1, 0] = cy * sz
    matrix[..., 1, 1] = sxsy * sz + cx * cz
    matrix[..., 1, 2] = cxsy * sz - sx * cz
    matrix[..., 2, 0] = -sy
    matrix[..., 2, 1] = sx * cy
    matrix[..., 2, 2] = cx * cy
    return matrix


def to_euler(rotation: Floats) -> Floats:
    """The inverse of `from_euler`, with y in ±90°. It holds at y = ±90° too, where x and z are one axis."""
    r = rotation
    angles = empty_like_batch(r[..., 0])
    cos, sin = r[..., 2, 2] + 1e-100, r[..., 2, 1]  # Of x, at any scale but zero.
    angles[..., 0] = np.arctan2(sin, cos)
    angles[..., 1] = np.arctan(-r[..., 2, 0] / np.sqrt(cos * cos + sin * sin))
    # z is taken from what x leaves over, so that an x made of rounding noise cancels (Day, 2012).
    sin_z, cos_z = sin * r[..., 0, 2] - cos * r[..., 0, 1], cos * r[..., 1, 1] - sin * r[..., 1, 2]
    angles[..., 2] = np.arctan2(sin_z, cos_z)
    return angles


def angle_between(a: Floats, b: Floats) -> Floats:
    """The angle of the rotation that leads from a to b."""
    trace = np.einsum("...ij,...ij->...", a, b)
    result: Floats = np.arccos(np.minimum(np.maximum((trace - 1) / 2, -1), 1))
    return result


def from_quaternion(quaternion: Floats) -> Floats:
    """Matrices for quaternions (..., 4) given as x, y, z, w, of any length. All zeros is no rotation."""
    x, y, z, w = quaternion[..., 0], quaternion[..., 1], quaternion[..., 2], quaternion[..., 3]
    scale = 2 / np.maximum(dot(quaternion, quaternion), 1e-300)
    sx, sy, sz = scale * x, scale * y, scale * z
    xx, yy, zz = x * sx, y * sy, z * sz
    xy, xz, yz = x * sy, x * sz, y * sz
    wx, wy, wz = w * sx, w * sy, w * sz
    matrix = np.empty((*x.shape, 3, 3))
    matrix[..., 0, 0], matrix[..., 0, 1], matrix[..., 0, 2] = 1 - yy - zz, xy - wz, xz + wy
    matrix[..., 1, 0], matrix[..., 1, 1], matrix[..., 1, 2] = xy + wz, 1 - xx - zz, yz - wx
    matrix[..., 2, 0], matrix[..., 2, 1], matrix[..., 2, 2] = xz - wy, yz + wx, 1 - xx - yy
    return matrix


def to_quaternion(rotation: Floats) -> Floats:
    """Unit quaternions (..., 4) as x, y, z, w, with w ≥ 0."""
    r = np.moveaxis(rotation, (-2, -1), (0, 1))
    trace = r[0, 0] + r[1, 1] + r[2, 2]
    # Each row of 4·q·qᵀ is a multiple of q; the one with the largest diagonal is exact (Shepperd, 1978).
    xx, yy, zz, ww = (*(2 * r[k, k] + (1 - trace) for k in range(3)), 1 + trace)
    xy, xz, yz = r[0, 1] + r[1, 0], r[0, 2] + r[2, 0], r[1, 2] + r[2, 1]
    wx, wy, wz = r[2, 1] - r[1, 2], r[0, 2] - r[2, 0], r[1, 0] - r[0, 1]
    row, largest = np.array([wx, wy, wz, ww]), ww
    for diagonal, other in ((zz, (xz, yz, zz, wz)), (yy, (xy, yy, yz, wy)), (xx, (xx, xy, xz, wx))):
        if (larger := diagonal >= largest).any():
            row, largest = np.where(larger, other, row), np.maximum(diagonal, largest)
    row /= np.copysign(np.sqrt((row * row).sum(axis=0)), row[3])
    return np.ascontiguousarray(np.moveaxis(row, 0, -1))


def axial(matrix: Floats) -> Floats:
    """The vector of M − Mᵀ. For a rotation, that is its axis times twice the sine of its angle."""
    vector = np.empty(matrix.shape[:-1])
    vector[..., 0] = matrix[..., 2, 1] - matrix[..., 1, 2]
    vector[..., 1] = matrix[..., 0, 2] - matrix[..., 2, 0]
    vector[..., 2] = matrix[..., 1, 0] - matrix[..., 0, 1]
    return vector


def skew(vectors: Floats) -> Floats:
    """The matrices (..., 3, 3) that take a cross product with `vectors` from the left."""
    result: Floats = (vectors @ _SKEW).reshape(*vectors.shape, 3)
    return result


def from_rotvec(rotvec: Floats) -> Floats:
    """Matrices for rotation vectors (..., 3): the axis times the angle."""
    angle = np.maximum(length(rotvec), 1e-30)[..., None]
    k, angle = skew(rotvec / angle), angle[..., None]
    result: Floats = _IDENTITY + np.sin(angle) * k + (1 - np.cos(angle)) * (k @ k)
    return result


def to_rotvec(rotation: Floats) -> Floats:
    """Rotation vectors (..., 3) no longer than π."""
    vector = axial(rotation)
    sin, cos = length(vector), np.einsum("...ii->...", rotation) - 1
    if (cos < -1.999).any():  # Near half a turn the sine no longer tells the axis.
        quaternion = to_quaternion(rotation)
        vector = quaternion[..., :3]
        far: Floats = unit(vector) * (2 * np.arctan2(length(vector), quaternion[..., 3]))[..., None]
        return far
    result: Floats = vector * (np.arctan2(sin, cos) / np.maximum(sin, 1e-30))[..., None]
    return result


def perpendicular(vectors: Floats) -> Floats:
    """A unit vector at right angles to each: the part of the X, Y or Z axis that is least along it."""
    along = unit(vectors)
    other = _IDENTITY[np.abs(along).argmin(-1)]
    return unit(other - along * dot(other, along)[..., None])


def between(a: Floats, b: Floats) -> Floats:
    """The shortest rotation from direction a to direction b; none if either is zero."""
    a, b = unit(a), unit(b)
    axis, cos = cross(a, b), dot(a, b)
    sin = length(axis)
    opposite = (sin < 1e-8) & (cos < 0)
    if opposite.any():
        axis = np.where(opposite[..., None], perpendicular(a), axis)
    return from_rotvec(unit(axis) * np.arctan2(sin, cos + 0.0)[..., None])  # -0.0 would mean half a turn.


def lerp(a: Floats, b: Floats, fraction: Floats) -> Floats:
    return a + (b - a) * fraction


def slerp(a: Floats, b: Floats, fraction: ArrayLike) -> Floats:
    """The rotation that is `fraction` (...) of the shortest way from a to b."""
    return a @ from_rotvec(to_rotvec(inverse(a) @ b) * np.asarray(fraction)[..., None])

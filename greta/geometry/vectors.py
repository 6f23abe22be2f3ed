"""Kernels for one vector or rotation. `rotation.py` has the forms for arrays."""

from math import atan2, copysign, cos, sin, sqrt, tanh

from greta.geometry.kernel import (
    Floats2,
    Floats3,
    Index,
    Mat3,
    OutFloats2,
    OutFloats3,
    OutRows,
    Rows,
    Vec3,
    kernel,
)

_EIGHTH_TURN: float = 0.7853981633974483
_SLOPE_OF_SIXTEENTH: float = 0.41421356237309503


@kernel
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@kernel
def smoothstep(value: float, low: float, high: float) -> float:
    """0 up to `low` and 1 from `high` on, with a smooth rise between."""
    t = clamp((value - low) * (1.0 / (high - low)), 0.0, 1.0)
    return t * t * (3.0 - 2.0 * t)


@kernel
def cos_sin(angle: float) -> tuple[float, float]:
    """Most joints turn little, and there Taylor's series is exact to rounding and several times quicker."""
    if abs(angle) <= 0.5:
        return _cos_sin_of_small(angle) if angle != 0.0 else (1.0, angle)
    if not abs(angle) <= 2.0:
        return cos(angle), sin(angle)
    cosine, sine = _cos_sin_of_small(0.25 * angle)
    cosine, sine = 1.0 - 2.0 * sine * sine, 2.0 * sine * cosine
    return 1.0 - 2.0 * sine * sine, 2.0 * sine * cosine


@kernel
def _cos_sin_of_small(angle: float) -> tuple[float, float]:
    s = angle * angle
    tail = 1.0 / 362880.0 - s * (1.0 / 39916800.0 - s * (1.0 / 6227020800.0))
    sine = angle - angle * s * (1.0 / 6.0 - s * (1.0 / 120.0 - s * (1.0 / 5040.0 - s * tail)))
    return sqrt(1.0 - sine * sine), sine


@kernel
def angle_of(y: float, x: float) -> float:
    """`atan2`, to rounding and several times quicker."""
    if not x > 0.0:
        return atan2(y, x)
    size = abs(y)
    if size <= _SLOPE_OF_SIXTEENTH * x:
        return _atan_of_small(y / x)
    if x <= _SLOPE_OF_SIXTEENTH * size:
        return copysign(2.0 * _EIGHTH_TURN - _atan_of_small(x / size), y)
    return copysign(_EIGHTH_TURN + _atan_of_small((size - x) / (size + x)), y)


@kernel
def _atan_of_small(slope: float) -> float:
    """Eleven terms of Gauss's continued fraction, as one fraction."""
    s = slope * slope
    above = 101846745.0 + s * 205633428.0 + s * s * (136306170.0 + s * (32801340.0 + s * 2073565.0))
    tail = 312161850.0 + s * (52026975.0 + s * 2401245.0)
    below = 305540235.0 + s * 800224425.0 + s * s * (758107350.0 + s * tail)
    return slope - slope * s * above / below


@kernel
def saturated(value: float) -> float:
    """`tanh`. Up to 1, nine terms of Lambert's continued fraction are exact to rounding, and quicker."""
    s = value * value
    if s > 1.0:
        return tanh(value)
    above = 11486475.0 + s * (810810.0 + s * (12870.0 + s * 44.0))
    below = 34459425.0 + s * (16216200.0 + s * (945945.0 + s * (13860.0 + s * 45.0)))
    return value - value * s * above / below


@kernel
def add(a: Vec3, b: Vec3) -> Vec3:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@kernel
def subtract(a: Vec3, b: Vec3) -> Vec3:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@kernel
def scale(a: Vec3, factor: float) -> Vec3:
    return a[0] * factor, a[1] * factor, a[2] * factor


@kernel
def add_scaled(a: Vec3, b: Vec3, factor: float) -> Vec3:
    return add(a, scale(b, factor))


@kernel
def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def cross(a: Vec3, b: Vec3) -> Vec3:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@kernel
def length(a: Vec3) -> float:
    return sqrt(dot(a, a))


@kernel
def unit(a: Vec3) -> Vec3:
    """A zero vector stays zero."""
    return scale(a, 1.0 / max(length(a), 1e-12))


@kernel
def identity() -> Mat3:
    return (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)


@kernel
def rotate(rotation: Mat3, a: Vec3) -> Vec3:
    return add_scaled(add_scaled(scale(rotation[0], a[0]), rotation[1], a[1]), rotation[2], a[2])


@kernel
def rotate_back(rotation: Mat3, a: Vec3) -> Vec3:
    return dot(rotation[0], a), dot(rotation[1], a), dot(rotation[2], a)


@kernel
def compose(a: Mat3, b: Mat3) -> Mat3:
    """`a @ b`."""
    return rotate(a, b[0]), rotate(a, b[1]), rotate(a, b[2])


@kernel
def inverse(rotation: Mat3) -> Mat3:
    x, y, z = rotation
    return (x[0], y[0], z[0]), (x[1], y[1], z[1]), (x[2], y[2], z[2])


@kernel
def about_axis(axis: Vec3, angle: float) -> Mat3:
    """The rotation about a unit vector (Rodrigues)."""
    x, y, z = axis
    cosine, sine = cos(angle), sin(angle)
    return (
        add_scaled((cosine, sine * z, -sine * y), axis, (1.0 - cosine) * x),
        add_scaled((-sine * z, cosine, sine * x), axis, (1.0 - cosine) * y),
        add_scaled((sine * y, -sine * x, cosine), axis, (1.0 - cosine) * z),
    )


@kernel
def from_rotvec(rotvec: Vec3) -> Mat3:
    angle = max(length(rotvec), 1e-30)
    return about_axis(scale(rotvec, 1.0 / angle), angle)


@kernel
def to_rotvec(rotation: Mat3) -> Vec3:
    """The axis times the angle, no longer than π."""
    x, y, z = rotation
    axial: Vec3 = (y[2] - z[1], z[0] - x[2], x[1] - y[0])
    sine, cosine = length(axial), x[0] + y[1] + z[2] - 1.0  # Both doubled.
    angle = atan2(sine, cosine)
    if cosine >= -1.999:
        return scale(axial, angle / max(sine, 1e-30))
    # Near half a turn the sine no longer tells the axis, but each column of R + Rᵀ − 2·cos·I lies along it.
    axis: Vec3 = (z[0] + x[2], z[1] + y[2], 2.0 * z[2] - cosine)
    if x[0] >= y[1] and x[0] >= z[2]:
        axis = (2.0 * x[0] - cosine, x[1] + y[0], x[2] + z[0])
    elif y[1] >= z[2]:
        axis = (y[0] + x[1], 2.0 * y[1] - cosine, y[2] + z[1])
    return scale(unit(axis), -angle if dot(axis, axial) < 0.0 else angle)


@kernel
def perpendicular(a: Vec3) -> Vec3:
    """A unit vector at right angles to `a`: the part of the X, Y or Z axis that is least along it."""
    along = unit(a)
    x, y, z = abs(along[0]), abs(along[1]), abs(along[2])
    other: Vec3 = (0.0, 0.0, 1.0)
    if x <= y and x <= z:
        other = (1.0, 0.0, 0.0)
    elif y <= z:
        other = (0.0, 1.0, 0.0)
    return unit(add_scaled(other, along, -dot(other, along)))


@kernel
def between(a: Vec3, b: Vec3) -> Mat3:
    """The shortest rotation from direction a to direction b; none if either is zero."""
    a, b = unit(a), unit(b)
    axis, cosine = cross(a, b), dot(a, b)
    sine = length(axis)
    if sine < 1e-8 and cosine < 0.0:
        axis = perpendicular(a)
    return from_rotvec(scale(unit(axis), atan2(sine, cosine + 0.0)))  # -0.0 would mean half a turn.


@kernel
def from_euler(angles: Vec3) -> Mat3:
    """Rz·Ry·Rx: about the fixed axes, X first."""
    cx, sx = cos_sin(angles[0])
    cy, sy = cos_sin(angles[1])
    cz, sz = cos_sin(angles[2])
    return (
        (cy * cz, cy * sz, -sy),
        (sx * sy * cz - cx * sz, sx * sy * sz + cx * cz, sx * cy),
        (cx * sy * cz + sx * sz, cx * sy * sz - sx * cz, cx * cy),
    )


@kernel
def to_euler(rotation: Mat3) -> Vec3:
    """The inverse of `from_euler`, with y in ±90°. It holds at y = ±90° too, where x and z are one axis."""
    x, y, z = rotation
    cosine, sine = z[2] + 1e-100, y[2]  # Of the angle about X, at any scale but zero.
    # The angle about Z is taken from what X leaves over, so that rounding noise cancels (Day, 2012).
    about_z = angle_of(sine * z[0] - cosine * y[0], cosine * y[1] - sine * z[1])
    return angle_of(sine, cosine), angle_of(-x[2], sqrt(cosine * cosine + sine * sine)), about_z


@kernel
def vector_at(vectors: Floats2, row: Index) -> Vec3:
    return vectors[row, 0], vectors[row, 1], vectors[row, 2]


@kernel
def set_vector(vectors: OutFloats2, row: Index, a: Vec3) -> None:
    vectors[row, 0], vectors[row, 1], vectors[row, 2] = a


@kernel
def triple_at(rows: Rows, row: Index, first: Index) -> Vec3:
    """Three numbers in a row, from the column `first` on."""
    return rows[row, first], rows[row, first + 1], rows[row, first + 2]


@kernel
def set_triple(rows: OutRows, row: Index, first: Index, a: Vec3) -> None:
    rows[row, first], rows[row, first + 1], rows[row, first + 2] = a


@kernel
def matrix_at(matrices: Floats3, row: Index) -> Mat3:
    return (
        (matrices[row, 0, 0], matrices[row, 1, 0], matrices[row, 2, 0]),
        (matrices[row, 0, 1], matrices[row, 1, 1], matrices[row, 2, 1]),
        (matrices[row, 0, 2], matrices[row, 1, 2], matrices[row, 2, 2]),
    )


@kernel
def set_matrix(matrices: OutFloats3, row: Index, matrix: Mat3) -> None:
    matrices[row, 0, 0], matrices[row, 1, 0], matrices[row, 2, 0] = matrix[0]
    matrices[row, 0, 1], matrices[row, 1, 1], matrices[row, 2, 1] = matrix[1]
    matrices[row, 0, 2], matrices[row, 1, 2], matrices[row, 2, 2] = matrix[2]

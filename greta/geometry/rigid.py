"""Kernels for one rigid transform, which carries a point to rotation · point + shift."""

from greta.geometry.kernel import (
    Floats2,
    Floats3,
    Index,
    Mat3,
    OutFloats2,
    OutFloats3,
    OutRows,
    Rigid,
    Rows,
    Vec3,
    kernel,
)
from greta.geometry.vectors import (
    add,
    compose,
    cos_sin,
    matrix_at,
    rotate,
    rotate_back,
    set_matrix,
    set_triple,
    set_vector,
    subtract,
    triple_at,
    vector_at,
)


@kernel
def about_x(angle: float) -> Mat3:
    cosine, sine = cos_sin(angle)
    return (1.0, 0.0, 0.0), (0.0, cosine, sine), (0.0, -sine, cosine)


@kernel
def about_y(angle: float) -> Mat3:
    cosine, sine = cos_sin(angle)
    return (cosine, 0.0, -sine), (0.0, 1.0, 0.0), (sine, 0.0, cosine)


@kernel
def about_point(pivot: Vec3, rotation: Mat3) -> Rigid:
    return rotation, subtract(pivot, rotate(rotation, pivot))


@kernel
def carry(transform: Rigid, point: Vec3) -> Vec3:
    return add(rotate(transform[0], point), transform[1])


@kernel
def carry_back(transform: Rigid, point: Vec3) -> Vec3:
    return rotate_back(transform[0], subtract(point, transform[1]))


@kernel
def chained(parent: Rigid, child: Rigid) -> Rigid:
    return compose(parent[0], child[0]), carry(parent, child[1])


@kernel
def compose_back(a: Mat3, b: Mat3) -> Mat3:
    """The inverse of `a`, times `b`."""
    return rotate_back(a, b[0]), rotate_back(a, b[1]), rotate_back(a, b[2])


@kernel
def mirror(point: Vec3) -> Vec3:
    """Left for right."""
    return -point[0], point[1], point[2]


@kernel
def seen_by_side(transform: Rigid, side: Index) -> Rigid:
    """As it is for the left side (0), and its mirror image for the right (1)."""
    if not side:
        return transform
    x, y, z = transform[0]
    return ((x[0], -x[1], -x[2]), mirror(y), mirror(z)), mirror(transform[1])


@kernel
def rigid_at(rotations: Floats3, shifts: Floats2, row: Index) -> Rigid:
    return matrix_at(rotations, row), vector_at(shifts, row)


@kernel
def set_rigid(rotations: OutFloats3, shifts: OutFloats2, row: Index, transform: Rigid) -> None:
    set_matrix(rotations, row, transform[0])
    set_vector(shifts, row, transform[1])


@kernel
def part_at(parts: Rows, row: Index, first: Index) -> Rigid:
    """From twelve numbers in a row: the three axes, and the shift."""
    x, y, z = triple_at(parts, row, first), triple_at(parts, row, first + 3), triple_at(parts, row, first + 6)
    return (x, y, z), triple_at(parts, row, first + 9)


@kernel
def set_part(parts: OutRows, row: Index, first: Index, transform: Rigid) -> None:
    set_triple(parts, row, first, transform[0][0])
    set_triple(parts, row, first + 3, transform[0][1])
    set_triple(parts, row, first + 6, transform[0][2])
    set_triple(parts, row, first + 9, transform[1])

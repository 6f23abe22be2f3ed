"""A mesh that follows a skeleton, by linear-blend skinning."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import cross, length, perpendicular, rotate, unit
from greta.geometry.transform import inverse_matrices, to_matrices
from greta.ik import checks
from greta.ik.checks import IKError
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats, Ints

Colour = tuple[float, float, float]
GREY: Colour = (0.7, 0.7, 0.7)

_OCTAHEDRON = np.array(
    [(0, k + 2, (k + 1) % 4 + 2)[::-1] for k in range(4)] + [(1, k + 2, (k + 1) % 4 + 2) for k in range(4)]
)


@dataclass(frozen=True, slots=True, eq=False)
class Skin:
    """Vertices (n, 3) and triangles (m, 3); joints (n, k) with their weights (n, k), which sum to 1."""

    vertices: Floats
    triangles: Ints
    joints: Ints
    weights: Floats
    inverse_binds: Floats
    """From the mesh's space to each joint's, (joints, 4, 4)."""
    name: str = "skin"
    colour: Colour = GREY
    """Linear red, green and blue, from 0 to 1."""
    normals: Floats | None = None
    uv: Floats | None = None
    """(n, 2), from the image's top left corner."""
    texture: bytes | None = None
    """A PNG or JPEG file."""

    @classmethod
    def bound(
        cls,
        skeleton: Skeleton,
        vertices: ArrayLike,
        triangles: ArrayLike,
        weights: ArrayLike,
        *,
        influences: int = 4,
        name: str = "skin",
        colour: Colour = GREY,
    ) -> "Skin":
        """A mesh modelled round the skeleton at rest, with the largest of its weights (vertices, joints)."""
        points, faces = checked_mesh(vertices, triangles)
        table = checks.numbers(weights, (len(points), len(skeleton)), "the weights", batch=False)
        if checks.count(influences, "influences") < 1:
            raise IKError("influences must be 1 or more.")
        if table.min() < 0 or table.max(axis=1).min() <= 0:
            raise IKError("weights must not be negative, and each vertex needs one above zero.")
        joints = np.argsort(-table, axis=1, kind="stable")[:, :influences].astype(np.int32)
        kept = np.take_along_axis(table, joints, axis=1)
        binds = inverse_matrices(*skeleton.forward())
        return cls(points, faces, joints, kept / kept.sum(axis=1, keepdims=True), binds, name, colour)

    def deform(self, positions: Floats, rotations: Floats) -> Floats:
        """The vertices (..., n, 3) for joints at world positions (..., joints, 3) and rotations."""
        moves = (to_matrices(positions, rotations) @ self.inverse_binds)[..., :3, :]
        result = np.zeros((*positions.shape[:-2], *self.vertices.shape))
        for joints, weights in zip(self.joints.T, self.weights.T, strict=True):
            move = moves[..., joints, :, :]
            result += weights[:, None] * (rotate(move[..., :3], self.vertices) + move[..., 3])
        return result


def checked_mesh(vertices: ArrayLike, triangles: ArrayLike) -> tuple[Floats, Ints]:
    points = checks.numbers(vertices, (3,), "the vertices").reshape(-1, 3)
    faces = checks.numbers(triangles, (3,), "the triangles").reshape(-1, 3)
    if not len(faces) or faces.min() < 0 or faces.max() >= len(points):
        raise IKError(f"a mesh needs triangles whose corners are among its {len(points)} vertices.")
    return points, faces.astype(np.int32)


def vertex_normals(vertices: Floats, triangles: Ints) -> Floats:
    """The mean of the faces round each vertex, by area; zero where there are none."""
    a, b, c = vertices[triangles.T]
    normals = np.zeros(vertices.shape)
    np.add.at(normals, triangles, cross(b - a, c - a)[:, None] * 1e6)  # In mm², to stay clear of zero.
    return unit(normals)


def bone_shapes(skeleton: Skeleton, colour: Colour = GREY) -> Skin | None:
    """A pointed shape for each bone, so that a bare skeleton can be seen; None if no bone has a length."""
    positions, _ = skeleton.forward()
    parents = np.array(skeleton.parents)
    ends = np.flatnonzero((parents >= 0) & (length(skeleton.offsets) > 1e-6))
    if not len(ends):
        return None
    start, bone = positions[parents[ends]], positions[ends] - positions[parents[ends]]
    across = perpendicular(bone) * length(bone)[:, None] * 0.1
    over, waist = cross(unit(bone), across), start + 0.2 * bone
    corners = np.stack([start, start + bone, waist + across, waist + over, waist - across, waist - over], 1)
    vertices = corners[:, _OCTAHEDRON].reshape(-1, 3)  # Each face has its own corners, to shade flat.
    joints = np.repeat(parents[ends], _OCTAHEDRON.size).astype(np.int32)[:, None]
    triangles = np.arange(len(vertices), dtype=np.int32).reshape(-1, 3)
    binds = inverse_matrices(*skeleton.forward())
    return Skin(vertices, triangles, joints, np.ones(joints.shape), binds, "bones", colour)

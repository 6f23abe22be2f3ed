"""Skin weights for a mesh that has none, by bone heat (Baran and Popović, 2007).

Each bone warms the surface that is nearest to it, and the heat spreads along the surface. So weights
blend at a joint but do not leap the gap between two legs.
"""

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import cross, dot, length
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats, Ints
from greta.rigs.skin import checked_mesh, vertex_normals

_WELD = 1e-6  # Of the mesh's size: vertices this near are one, split only for a seam.
_OUTSIDE_PENALTY = 3.0  # A bone on the outer side of the surface counts as this much further away.
_BLEND = 0.5  # The reach of a blend, in distances to the bone. At the paper's 1, arms drag the waist.
_TOLERANCE = 1e-4  # Of a weight, in one step of the solver.
_MAX_STEPS = 500
_NEGLIGIBLE = 0.01


def automatic_weights(skeleton: Skeleton, vertices: ArrayLike, triangles: ArrayLike) -> Floats:
    """Weights (vertices, joints) that sum to 1. A joint owns the bones to its children."""
    points, faces = checked_mesh(vertices, triangles)
    size = float(length(np.ptp(points, axis=0))) or 1.0
    cells = np.round(points / (size * _WELD))
    _, first, welded = np.unique(cells, axis=0, return_index=True, return_inverse=True)
    points, faces = points[first] / size, welded.ravel()[faces].astype(np.int32)
    distances = _distances(skeleton, size, points, faces)
    nearest = distances.min(axis=1, keepdims=True)
    owners = distances <= nearest * (1 + 1e-6)
    weights = owners / owners.sum(axis=1, keepdims=True)
    used = owners.any(axis=0)
    weights[:, used] = _spread(points, faces, 1 / (_BLEND * nearest[:, 0]) ** 2, weights[:, used])
    weights[weights < _NEGLIGIBLE * weights.max(axis=1, keepdims=True)] = 0
    result: Floats = (weights / weights.sum(axis=1, keepdims=True))[welded.ravel()]
    return result


def _distances(skeleton: Skeleton, size: float, points: Floats, faces: Ints) -> Floats:
    """From each vertex to each joint's bones, (vertices, joints), in units of `size`."""
    joints, normals = skeleton.forward()[0] / size, vertex_normals(points, faces)
    if dot(points[faces[:, 0]] - points.mean(axis=0), normals[faces[:, 0]]).sum() < 0:  # Wound inside out.
        normals = -normals
    bones = [(parent, child) for child, parent in enumerate(skeleton.parents) if parent >= 0]
    bones = [bone for bone in bones if length(skeleton.offsets[bone[1]]) > 0]
    distances = np.full((len(points), len(joints)), np.inf)
    for parent, child in bones or [(joint, joint) for joint in range(len(joints))]:
        bone, away = joints[child] - joints[parent], points - joints[parent]
        away -= np.clip(away @ bone / max(float(bone @ bone), 1e-30), 0, 1)[:, None] * bone
        distance = np.maximum(length(away), _WELD) * np.where(dot(away, normals) < 0, _OUTSIDE_PENALTY, 1)
        distances[:, parent] = np.minimum(distances[:, parent], distance)
    return distances


def _spread(points: Floats, faces: Ints, heat: Floats, sources: Floats) -> Floats:
    """Solve (L + H)·w = H·sources by conjugate gradients, where L is the surface's cotangent Laplacian."""
    at, left, right = faces.ravel(), faces[:, [1, 2, 0]].ravel(), faces[:, [2, 0, 1]].ravel()
    a, b = points[left] - points[at], points[right] - points[at]
    doubled_area = np.maximum(length(cross(a, b)), _WELD**2)
    # Bounded, so that obtuse and needle triangles leave the system positive and well conditioned.
    cotangents = np.tile(np.clip(dot(a, b) / doubled_area, 1e-3, 100) / 2, 2)
    count = len(points)
    both_ways = np.r_[left, right].astype(np.int64) * count + np.r_[right, left]
    edges, slots = np.unique(both_ways, return_inverse=True)
    (rows, columns), links = np.divmod(edges, count), np.bincount(slots, cotangents)
    heat = heat * np.maximum(np.bincount(at, doubled_area / 6, count), _WELD**2)
    diagonal = heat + np.bincount(rows, links, count)

    def apply(values: Floats) -> Floats:
        return diagonal * values - np.bincount(rows, links * values[columns], count)

    solved = sources.T.copy()
    for weights in solved:
        residual = heat * weights - apply(weights)
        direction, before = np.zeros(count), 1.0
        for _ in range(_MAX_STEPS):
            step = residual / diagonal
            if np.abs(step).max() < _TOLERANCE:
                break
            now = float(residual @ step)
            direction, before = step + direction * (now / before), now
            change = apply(direction)
            pace = now / (direction @ change)
            weights += pace * direction
            residual -= pace * change
    return solved.T

"""How far to move a hand to take it out of the trunk, the head or the other hand.

Each result is a continuous function of the pose alone, so frames need no memory of one another.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from greta.geometry.rotation import dot, length
from greta.model.arrays import Floats, Indices
from greta.model.curve import ramp

TRUNK_SQUARENESS = 2.5
"""The exponent of the superellipse that fits a slice of the trunk."""
HEAD_SQUARENESS = 2.2
REACH_M = 0.035
"""Hands further apart than this do not affect each other."""

_TAPER_M = 0.04  # Over this height an outline shrinks to nothing beyond its ends.
_BOX_M = 0.002
_CROSSING = np.array([0.0, 0.04, 0.0])
_SLOPE_STEP_M = 0.025
_ABOVE_AND_BELOW = np.array([[_SLOPE_STEP_M], [-_SLOPE_STEP_M]])


def section(outline: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """Half width, half depth and the middle's z at these heights."""
    levels, width, back, front = outline.T
    return (
        np.interp(y, levels, width),
        np.interp(y, levels, (front - back) / 2),
        np.interp(y, levels, (front + back) / 2),
    )


def push_out(outline: Floats, squareness: float, centres: Floats, radii: Floats) -> Floats:
    """The shift (..., 3) that takes spheres (..., spheres, 3), moving as one, out of an outline."""
    batch = centres.reshape(-1, *centres.shape[-2:])
    near = _near(outline, batch, radii)
    if not len(near):
        return np.zeros((*centres.shape[:-2], 3))
    spheres = near // len(batch)
    points, owners = batch.T.reshape(3, -1).take(near, axis=1), near - spheres * len(batch)
    push = _push_list_out(outline, squareness, points, radii[spheres], owners, len(batch))
    return push.reshape(*centres.shape[:-2], 3)


def _push_list_out(
    outline: Floats, squareness: float, points: Floats, radii: Floats, owners: Indices, count: int
) -> Floats:
    """As `push_out` for a list of spheres, with `points` (3, spheres), each of one of `count` owners."""
    x, y, z = points
    level, ahead = _level(outline, squareness, x, y, z, radii)
    sunk = (level < 1).nonzero()[0]
    if not len(sunk):
        return np.zeros((count, 3), order="F")
    (x, y, z), radii, owners, ahead = points.take(sunk, axis=1), radii[sunk], owners[sunk], ahead[sunk]
    # How far each sphere must go along the level line from the middle, here and a little higher and lower.
    distance = np.sqrt(x * x + ahead * ahead) + 1e-9
    depth = distance * (level[sunk] ** (-1 / squareness) - 1)
    level, beside = _level(outline, squareness, x, y + _ABOVE_AND_BELOW, z, radii)
    above, below = (np.sqrt(x * x + beside * beside) + 1e-9) * (level ** (-1 / squareness) - 1)
    # Where the body slopes, as on the shoulders and the crown, the way out is up as well.
    slope = (below - above) / (2 * _SLOPE_STEP_M)
    pushes = np.array([x / distance, slope, ahead / distance]) * (depth / (1 + slope * slope))
    # The deepest sphere all but decides, and the others keep the result smooth when it changes.
    weights = dot(pushes.T, pushes.T) ** 2
    total, *sums = (np.bincount(owners, part, count) for part in (weights, *(pushes * weights)))
    result: Floats = (np.array(sums) / (total + 1e-30)).T
    return result


def _near(outline: Floats, centres: Floats, radii: Floats) -> Indices:
    """Of spheres (batch, spheres, 3), all that touch and few more, counted through the batch first."""
    # Single precision is quicker, and its error is far within the boxes' margin.
    x, y, z = centres.T.astype(np.float32)
    y -= np.float32(outline[0, 0] - _TAPER_M - _BOX_M)
    y *= 1 / _BOX_M
    width, back, front = _boxes(outline.tobytes()).take(y.astype(np.intp), axis=1, mode="clip")
    gaps = np.abs(x, out=x) - width
    np.maximum(gaps, np.subtract(back, z, out=back), out=gaps)
    np.maximum(gaps, np.subtract(z, front, out=front), out=gaps)
    return np.flatnonzero(gaps < radii.astype(np.float32)[:, None])


@lru_cache(maxsize=64)
def _boxes(outline: bytes) -> NDArray[np.float32]:
    """Half width, back and front, (3, layers), of a box round each thin layer; the ends are empty."""
    levels, *edges = np.frombuffer(outline).reshape(-1, 4).T
    heights = np.arange(levels[0] - _TAPER_M, levels[-1] + _TAPER_M + _BOX_M, _BOX_M)
    sides = np.array([np.interp(heights, levels, edge) for edge in edges]) * [[1], [-1], [1]]
    widest = np.maximum(sides[:, :-1], sides[:, 1:]) + _BOX_M
    boxes: Floats = np.pad(widest, ((0, 0), (1, 1)), constant_values=-1.0) * [[1], [-1], [1]]
    return boxes.astype(np.float32)


def _level(
    outline: Floats, squareness: float, x: Floats, y: Floats, z: Floats, radii: Floats
) -> tuple[Floats, Floats]:
    """The superellipse's sum, under 1 inside the outline grown by the radius; and z from the middle."""
    width, depth, middle = section(outline, y)
    ahead = z - middle
    beyond = np.maximum(np.maximum(y - outline[-1, 0], outline[0, 0] - y), 0.0)
    scale = np.maximum(1 - beyond / _TAPER_M, 1e-6)
    u, v = np.abs(x) / ((width + radii) * scale), np.abs(ahead) / ((depth + radii) * scale)
    # For the trunk this leaves a square root, which is far quicker than a power.
    return u * u * u ** (squareness - 2) + v * v * v ** (squareness - 2) + 1e-9, ahead


def push_apart(left: Floats, right: Floats, radii: Floats) -> Floats:
    """The shift (frames, 3) of the left spheres (frames, spheres, 3); the right ones take its opposite."""
    apart = left.mean(axis=1) - right.mean(axis=1)
    # Hands that cross go one over the other, and the way out never turns about at a stroke.
    apart += _CROSSING * (1 - ramp(np.abs(apart[:, :1]), 0.0, 0.15)) * np.tanh(apart[:, 1:2] / 0.02 + 1)
    distance = length(apart)[:, None]
    away = apart / np.maximum(distance, 1e-9)
    touching = radii[:, None] + radii
    overlap = touching + (right @ away[..., None]).swapaxes(1, 2) - left @ away[..., None]
    squares = dot(left, left)[..., None] + dot(right, right)[:, None] - 2 * left @ right.swapaxes(1, 2)
    nearness = 1 - ramp(np.sqrt(np.maximum(squares, 0.0)) - touching, 0.0, REACH_M)
    deepest = np.maximum(overlap * nearness, 0.0).max(axis=(1, 2))[:, None]
    result: Floats = away * ramp(distance, 0.0, 0.09) * deepest / 2
    return result

# cython: boundscheck=False
"""How far to move a hand to take it out of the trunk, the head or the other hand.

Each result is a continuous function of the pose alone, so frames need no memory of one another.
"""

from functools import lru_cache
from math import pow, sqrt

import numpy as np

from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Index,
    Indices1,
    OutFloats2,
    Rows,
    Vec3,
    kernel,
    kernel_class,
    loop,
)
from greta.geometry.rotation import VECTOR, batched
from greta.geometry.vectors import (
    add,
    add_scaled,
    clamp,
    dot,
    length,
    saturated,
    scale,
    set_vector,
    smoothstep,
    subtract,
    triple_at,
    vector_at,
)
from greta.model.arrays import Floats

TRUNK_SQUARENESS = 2.5
"""The exponent of the superellipse that fits a slice of the trunk."""
HEAD_SQUARENESS = 2.2
REACH_M: float = 0.035
"""Hands further apart than this do not affect each other."""

_TAPER_M: float = 0.04  # Over this height an outline shrinks to nothing beyond its ends.
_LAYER_M: float = 0.002
_CROSSING_M: float = 0.04
_SLOPE_STEP_M: float = 0.025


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
    solid = outline_of(np.asarray(outline, np.float64).tobytes(), squareness)
    flat = np.ascontiguousarray(centres).reshape(*centres.shape[: centres.ndim - 2], 3 * len(radii))
    return batched(_push_out, [flat], [(3 * len(radii),)], [VECTOR], np.asarray(radii, np.float64), solid)[0]


@kernel_class
class SolidOutline:
    squareness: float
    rows: Rows
    """Each level's height, half width, half depth and middle; then how those three slope above it."""
    bottom: float
    layers: Rows
    """Half width, back and front of a box round each thin layer, from `bottom` up."""
    uppers: Indices1
    """For each layer, the first of the rows that a point in it may lie under."""

    def __init__(self, outline: Floats, squareness: float) -> None:
        if len(outline) < 2 or not np.isfinite(outline).all():
            raise ValueError("an outline needs two levels or more, of finite numbers.")
        levels, width, back, front = outline.T
        self.squareness, self.bottom = squareness, levels[0] - _TAPER_M
        sections = np.column_stack(section(outline, levels))
        slopes = np.diff(sections, axis=0, append=0.0) / np.diff(levels, append=np.inf)[:, None]
        self.rows = np.column_stack([levels, sections, slopes])
        heights = np.arange(self.bottom, levels.max() + _TAPER_M + _LAYER_M, _LAYER_M)
        sides = np.column_stack([np.interp(heights, levels, edge) for edge in (width, -back, front)])
        self.layers = (np.maximum(sides[: len(sides) - 1], sides[1:]) + _LAYER_M) * (1, -1, 1)
        self.uppers = np.clip(levels.searchsorted(heights - _LAYER_M), 1, len(levels) - 1)

    @kernel
    def push(self, centres: Rows, row: Index, radii: Floats1) -> Vec3:
        """The shift that takes the spheres of this row out, moving as one."""
        pushes: Vec3 = (0.0, 0.0, 0.0)
        total: float = 1e-30
        for sphere in range(len(radii)):
            x, y, z = triple_at(centres, row, 3 * sphere)
            radius = radii[sphere]
            height = (y - self.bottom) * (1.0 / _LAYER_M)
            if not 0.0 <= height < len(self.layers):
                continue
            layer: Index = int(height)
            if (
                max(abs(x) - self.layers[layer, 0], self.layers[layer, 1] - z, z - self.layers[layer, 2])
                < radius
            ):
                push = self.push_of((x, y, z), radius)
                # The deepest sphere all but decides, and the others keep the result smooth when it changes.
                weight = dot(push, push) * dot(push, push)
                pushes, total = add_scaled(pushes, push, weight), total + weight
        return scale(pushes, 1.0 / total)

    @kernel
    def push_of(self, centre: Vec3, radius: float) -> Vec3:
        x, y, z = centre
        level, ahead = self.level(centre, radius)
        if level >= 1.0:
            return 0.0, 0.0, 0.0
        # Where the body slopes, as on the shoulders and the crown, the way out is up as well.
        above = self.level((x, y + _SLOPE_STEP_M, z), radius)
        below = self.level((x, y - _SLOPE_STEP_M, z), radius)
        slope = (self.depth(x, below) - self.depth(x, above)) * (0.5 / _SLOPE_STEP_M)
        distance = sqrt(x * x + ahead * ahead) + 1e-9
        return scale(
            (x / distance, slope, ahead / distance), self.depth(x, (level, ahead)) / (1.0 + slope * slope)
        )

    @kernel
    def depth(self, x: float, found: tuple[float, float]) -> float:
        """How far a sphere must go along the level line from the middle, for what `level` has found."""
        level, ahead = found
        return (sqrt(x * x + ahead * ahead) + 1e-9) * (pow(level, -1.0 / self.squareness) - 1.0)

    @kernel
    def level(self, centre: Vec3, radius: float) -> tuple[float, float]:
        """The superellipse's sum, under 1 inside the outline grown by the radius; and z from the middle."""
        x, y, z = centre
        height = (y - self.bottom) * (1.0 / _LAYER_M)
        layer: Index = int(height) if 0.0 <= height < len(self.uppers) else 0
        upper: Index = self.uppers[layer]
        while upper < len(self.rows) - 1 and self.rows[upper, 0] < y:
            upper += 1
        low, high = self.rows[upper - 1, 0], self.rows[upper, 0]
        width, depth, middle = add_scaled(
            triple_at(self.rows, upper - 1, 1), triple_at(self.rows, upper - 1, 4), clamp(y, low, high) - low
        )
        size = max(1.0 - max(y - high, low - y, 0.0) * (1.0 / _TAPER_M), 1e-6)
        ahead = z - middle
        u, v = abs(x) / ((width + radius) * size), abs(ahead) / ((depth + radius) * size)
        if self.squareness == 2.5:  # As for the trunk. A square root is far quicker than a power.
            return u * u * sqrt(u) + v * v * sqrt(v) + 1e-9, ahead
        return pow(u, self.squareness) + pow(v, self.squareness) + 1e-9, ahead


@lru_cache(maxsize=128)
def outline_of(rows: bytes, squareness: float) -> SolidOutline:
    return SolidOutline(np.frombuffer(rows).reshape(-1, 4), squareness)


@loop
def _push_out(centres: Rows, pushes: OutFloats2, radii: Floats1, outline: SolidOutline) -> None:
    for row in range(len(centres)):
        set_vector(pushes, row, outline.push(centres, row, radii))


@kernel
def push_apart(left: Floats2, right: Floats2, radii: Floats1) -> Vec3:
    """The shift of the left spheres; the right ones take its opposite."""
    apart: Vec3 = (0.0, 0.0, 0.0)
    for one in range(len(radii)):
        apart = add_scaled(apart, subtract(vector_at(left, one), vector_at(right, one)), 1.0 / len(radii))
    # Hands that cross go one over the other, and the way out never turns about at a stroke.
    over = _CROSSING_M * (1.0 - smoothstep(abs(apart[0]), 0.0, 0.15)) * saturated(apart[1] / 0.02 + 1.0)
    apart = add(apart, (0.0, over, 0.0))
    away = scale(apart, 1.0 / max(length(apart), 1e-9))
    deepest: float = 0.0
    furthest: float = -1e30
    for other in range(len(radii)):
        furthest = max(furthest, radii[other] + dot(vector_at(right, other), away))
    for one in range(len(radii)):
        centre = vector_at(left, one)
        if furthest + radii[one] - dot(centre, away) <= deepest:
            continue
        for other in range(len(radii)):
            between, touching = subtract(vector_at(right, other), centre), radii[one] + radii[other]
            overlap = touching + dot(between, away)
            if overlap > deepest and dot(between, between) < (touching + REACH_M) * (touching + REACH_M):
                deepest = max(deepest, overlap * (1.0 - smoothstep(length(between) - touching, 0.0, REACH_M)))
    return scale(away, smoothstep(length(apart), 0.0, 0.09) * deepest / 2.0)

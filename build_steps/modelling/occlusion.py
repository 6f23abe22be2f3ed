"""Bakes soft shadow into vertex colours, so that the avatar has depth under plain lights too."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from build_steps.modelling.mesh import Mesh, edges, joined, mix, ramp
from build_steps.modelling.part import Part
from build_steps.modelling.surface import smoothed
from greta.geometry.rotation import cross, unit
from greta.model.arrays import Floats

_DIRECTIONS = 64
_CELL_M = 0.006
_KEY = np.array([0.0, 0.6, 0.8])  # More light comes from here, so that chin and fringe cast soft shadows.
_SKIN_SHADOW = (0.52, 0.35, 0.31)  # Light that has passed through skin is red.
_SHADOWS = {
    "face": _SKIN_SHADOW,
    "hands": _SKIN_SHADOW,
    "clothes": (0.36, 0.36, 0.4),
    "ribbing": (0.36, 0.36, 0.4),
}
"""What is left of a part's colour where no light reaches."""
_SAMPLES = np.array([(4, 1, 1), (1, 4, 1), (1, 1, 4), (2, 2, 2)]) / 6


def shaded(parts: Sequence[Part]) -> list[Part]:
    solid = [part.mesh for part in parts if part.alpha != "BLEND"]
    blockers = np.concatenate([(_SAMPLES @ mesh["position"][mesh.faces]).reshape(-1, 3) for mesh in solid])
    takers = {part.name: part.mesh for part in parts if part.name in _SHADOWS}
    light = dict(zip(takers, _openness(list(takers.values()), blockers), strict=True))

    def shade(part: Part) -> Part:
        colour = part.mesh.attributes.get("colour", np.ones(3))
        left = mix(np.array(_SHADOWS[part.name]), np.ones(3), light[part.name])
        return replace(part, mesh=part.mesh.having(colour=colour * left))

    return [shade(part) if part.name in light else part for part in parts]


def _openness(meshes: Sequence[Mesh], blockers: Floats) -> list[Floats]:
    """The share of the sky that each vertex sees, from one depth map a direction."""
    outward = unit(np.concatenate([mesh["normal"] for mesh in meshes]))
    points = np.concatenate([mesh["position"] for mesh in meshes]) + outward * 0.7 * _CELL_M
    low = -np.sqrt((blockers**2).sum(axis=1).max()) - 2 * _CELL_M
    size = int(-2 * low / _CELL_M) + 1
    seen, whole = np.zeros(len(points)), np.zeros(len(points))
    for step in range(_DIRECTIONS):
        # A Fibonacci spiral spreads the directions evenly.
        y, angle = 1 - (2 * step + 1) / _DIRECTIONS, step * np.pi * (3 - np.sqrt(5))
        toward = np.array([np.sqrt(1 - y * y) * np.cos(angle), y, np.sqrt(1 - y * y) * np.sin(angle)])
        right = unit(cross(toward, np.array([0.0, 1.0, 0.0])))
        plane = np.array([right, cross(toward, right)]).T
        cells, own = (
            ((each @ plane - low) / _CELL_M).astype(np.intp) @ (size, 1) for each in (blockers, points)
        )
        depths = np.full(size * size, low)
        np.maximum.at(depths, cells, blockers @ toward)
        weight = np.maximum(outward @ toward, 0) ** 1.5 * (1 + 0.5 * y + 4 * max(toward @ _KEY, 0) ** 4)
        seen += weight * ramp(depths[own] - points @ toward, 1.5 * _CELL_M, 0.3 * _CELL_M)
        whole += weight
    return np.split(_blurred(seen / whole, joined(meshes)), np.cumsum([len(mesh) for mesh in meshes])[:-1])


def _blurred(values: Floats, mesh: Mesh) -> Floats:
    """Without the noise of the depth maps, and alike on both sides of a seam."""
    _, first, welded = np.unique(mesh["position"].round(6), axis=0, return_index=True, return_inverse=True)
    welded = welded.ravel()
    blurred: Floats = smoothed(values[first, None], edges(welded[mesh.faces])[0], 3)[welded, 0]
    return blurred

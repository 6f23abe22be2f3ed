"""Shuts the lips, which MakeHuman's mesh leaves a little apart."""

import numpy as np

from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import Indices, edges
from build_steps.modelling.surface import smoothed
from greta.model.arrays import Floats

_LIP_EDGE = 474  # MakeHuman's vertex in the middle of the upper lip's lower edge.
_LIP_OVERLAP_M = 0.001  # Pressed a little into each other, so that no light gets through at any angle.


def lip_seal(data: MakeHuman, vertices: Floats) -> Floats:
    """The moves that bring the lips together along their whole width."""
    quads = data.quads("body")
    pairs = edges(quads)[0]
    lift, free = np.zeros((len(vertices), 1)), np.ones(len(vertices))
    loop = _edge_loop(quads, _LIP_EDGE)
    free[loop] = 0
    for half in (loop[: len(loop) // 2 + 1], np.roll(loop, -1)[len(loop) // 2 - 1 :][::-1]):
        corner = int(np.abs(data.vertices[half, 0]).argmax())
        upper, lower = half[: corner + 1], half[corner:][::-1]
        for own, other, sign in ((upper, lower, -1), (lower, upper, 1)):
            opposite = np.interp(np.abs(vertices[own, 0]), np.abs(vertices[other, 0]), vertices[other, 1])
            gap = sign * (opposite - vertices[own, 1])
            lift[own[:-1], 0] = sign * np.maximum(gap[:-1] + _LIP_OVERLAP_M, 0) / 2
    moves: Floats = smoothed(lift, pairs, 12, free) * (0, 1, 0)
    return moves


def _edge_loop(quads: Indices, start: int) -> Indices:
    """The ring of vertices around the mouth through one on the middle line, starting there."""
    around = np.unique(quads[(quads == start).any(axis=1)], return_counts=True)
    loop = [start, int(around[0][around[1] == 2].max())]  # The left half has the higher numbers.
    while loop[-1] != start:
        touching = quads[(quads == loop[-1]).any(axis=1)]
        ahead = touching[~(touching == loop[-2]).any(axis=1)]
        loop.append(int(np.setdiff1d(np.intersect1d(*ahead), loop[-1])[0]))
    return np.array(loop[:-1])

"""The lips: the shapes that speech needs of them, and the seal that MakeHuman's mesh lacks."""

from collections.abc import Mapping

import numpy as np

from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import Indices, carried, edges, mix, nearest, ramp, summed
from build_steps.modelling.surface import smoothed
from greta.geometry.rotation import length
from greta.model.arrays import Floats

LIP_EDGE = 474  # MakeHuman's vertex in the middle of the upper lip's lower edge.
_BEHIND_LIP_EDGE = 523
_LIP_OVERLAP_M = 0.001  # Pressed a little into each other, so that no light gets through at any angle.
# The share of the jaw's motion that the mouth's corners take, and that shut lips take.
_CORNER_SHARE, _SHUT_SHARE = 0.42, 0.3
_X, _Y, _Z = np.eye(3)


def lip_shapes(data: MakeHuman, drawn: Mapping[str, Floats]) -> dict[str, Floats]:
    """Ours in place of the drawn shapes that drag the lower lip off the teeth, or fail to round the lips."""
    points = data.vertices
    x, y, _ = points.T
    edge = points[_edge_loop(data.quads("body"), LIP_EDGE)]
    distance = np.ones(len(points))
    skin = data.members("body")
    distance[skin] = length(points[skin] - edge[nearest(points[skin], edge)])
    arch, pairs = _arch(data), edges(data.quads("body"))[0]
    upper, lower = np.maximum(arch, 0), np.maximum(-arch, 0)
    below_nose = ramp(y, 0.684, 0.668)
    lips, around = ramp(distance, 0.022, 0.005) * below_nose, ramp(distance, 0.036, 0.006) * below_nose
    aside = np.clip(x / edge[:, 0].max(), -1.15, 1.15)
    height = y - edge[:, 1].mean()

    teeth = data.members("helper-lower-teeth")
    bone = carried(points, points[teeth], drawn["jawOpen"][teeth])
    share = _CORNER_SHARE * (1 - upper) + (1 - _CORNER_SHARE) * lower
    drawn_in = np.outer(-0.003 * aside, _X)
    thinned = np.outer(-0.3 * height * lower * lips, _Y)
    opened = bone * share[:, None] + drawn_in + thinned
    jaw = mix(drawn["jawOpen"], opened, ramp(distance, 0.032, 0.012) * below_nose)
    rounding = np.outer(-0.0095 * aside, _X) + np.outer(0.0045 + 0.0035 * aside**2, _Z)
    rounding += np.outer(-0.0005 - 0.0028 * aside**2, _Y)
    flare = (
        np.outer(0.004 * arch - 0.15 * height * lower, _Y)
        + np.outer(0.002 + 0.002 * np.abs(arch), _Z)
        + drawn_in
    )
    tuck = np.outer(-0.4 * height, _Y) - 0.008 * _Z
    # As drawn, the upper lip rises most over the canines, which is a snarl.
    raised = {
        f"mouthUpperUp{side}": 0.5 * drawn[f"mouthUpperUp{side}"]
        + np.outer(0.0038 * upper * lips * ramp(sign * aside, -0.6, 0.6), _Y)
        for side, sign in (("Left", 1), ("Right", -1))
    }
    return raised | {
        "jawOpen": jaw,
        "mouthClose": (_SHUT_SHARE * bone - jaw) * (ramp(distance, 0.034, 0.004) * below_nose)[:, None],
        "mouthPucker": smoothed(rounding * around[:, None], pairs, 6, ramp(distance, 0.005, 0.012)),
        "mouthFunnel": flare * lips[:, None],
        "mouthRollLower": tuck * (lower * lips)[:, None],
    }


def mouth_depth(data: MakeHuman) -> Floats:
    """For each vertex, how many edges it lies behind the line where the lips meet; 0 if outside the mouth."""
    quads = data.quads("body")
    pairs = edges(quads)[0]
    pairs = pairs[~np.isin(pairs, _edge_loop(quads, LIP_EDGE)).any(axis=1)]
    inside = np.isfinite(_spread(pairs, len(data.vertices), np.array([_BEHIND_LIP_EDGE]), np.ones(1))[0])
    loop = _edge_loop(quads, LIP_EDGE)
    steps = _spread(edges(quads)[0], len(data.vertices), loop, np.ones(len(loop)))[0]
    return np.where(inside, steps, 0.0)


def _arch(data: MakeHuman) -> Floats:
    """An open mouth's outline: 1 above its middle, 0 at its corners and -1 below, and so on outward."""
    quads = data.quads("body")
    loop = _edge_loop(quads, LIP_EDGE)
    x = data.vertices[loop, 0]
    index = np.arange(len(loop))
    sign = np.where((index > x.argmax()) & (index < x.argmin()), -1, 1)
    outline = sign * (1 - (np.abs(x) / x.max()) ** 2.4) ** 0.85
    pairs = edges(quads)[0]
    steps, arch = _spread(pairs, len(data.vertices), loop, outline)
    return smoothed(arch[:, None], pairs, 8, ramp(steps, 1, 6))[:, 0]


def _spread(pairs: Indices, count: int, start: Indices, given: Floats) -> tuple[Floats, Floats]:
    """Each vertex's distance in edges from `start`, and the values given there, passed on edge by edge."""
    own, other = np.concatenate([pairs, pairs[:, ::-1]]).T
    steps, values = np.full(count, np.inf), np.zeros(count)
    steps[start], values[start] = 0, given
    while (front := np.isinf(steps[own]) & np.isfinite(steps[other])).any():
        reached, source = own[front], other[front]
        total, number = summed(reached, np.column_stack([values[source], np.ones(len(source))]), count).T
        steps[reached], values[reached] = steps[source] + 1, total[reached] / number[reached]
    return steps, values


def lip_seal(data: MakeHuman, vertices: Floats) -> Floats:
    """The moves that bring the lips together along their whole width."""
    quads = data.quads("body")
    pairs = edges(quads)[0]
    lift, free = np.zeros((len(vertices), 1)), np.ones(len(vertices))
    loop = _edge_loop(quads, LIP_EDGE)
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

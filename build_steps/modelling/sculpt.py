"""Stylises the figure after its rig is fitted, so that no joint moves."""

from collections.abc import Mapping

import numpy as np

from build_steps.modelling.looks import Look
from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import blob, edges, ramp
from build_steps.modelling.rig import Rig
from build_steps.modelling.surface import smoothed
from greta.geometry.rotation import length
from greta.model.arrays import Floats

_SHOULDER_DROP_M = 0.014  # MakeHuman heaps flesh above the joint, which bulges as the arm comes down.
_EYE_CENTRE = (0.0308, 0.7284, 0.1245)  # Base space.
_EYE_REACH_M = ((0.044, 0.038, 0.052), 0.019)  # Where growth ends, by axis, and where it starts to fade.


def sculpted(
    data: MakeHuman, look: Look, rig: Rig, vertices: Floats, targets: Mapping[str, Floats]
) -> tuple[Floats, dict[str, Floats]]:
    """The vertices with the look's features, larger eyes and lower shoulders, and the targets to match."""
    x, y = np.abs(data.vertices[:, 0]), data.vertices[:, 1]
    features = sum(weight * data.target(name) for name, weight in look.features.items())
    vertices = vertices + features * ramp(y, 0.825, 0.78)[:, None]  # The crown sets the body's height.
    on_shoulder = ramp(y, 0.45, 0.56) * ramp(y, 0.63, 0.59) * ramp(x, 0.025, 0.085) * ramp(x, 0.26, 0.17)
    vertices[:, 1] -= _SHOULDER_DROP_M * on_shoulder
    # A hollow above the lid, or a crease under it, makes a face look tired.
    left = np.abs(data.vertices)
    hollows = blob(left, (0.028, 0.7425, 0.138), (0.02, 0.005, 0.02)) + blob(
        left, (0.026, 0.714, 0.138), (0.018, 0.004, 0.02)
    )
    on_skin = np.isin(np.arange(len(vertices)), data.members("body"))
    off_lids = ramp(length(left - _EYE_CENTRE), 0.0175, 0.021)
    filled = smoothed(vertices, edges(data.quads("body"))[0], 14, hollows * on_skin * off_lids)
    vertices[:, 2] = np.maximum(vertices[:, 2], filled[:, 2])
    grown = _with_larger_eyes(vertices, rig, look.eye_growth)
    return grown, {
        name: _with_larger_eyes(vertices + moves, rig, look.eye_growth) - grown
        for name, moves in targets.items()
    }


def _with_larger_eyes(points: Floats, rig: Rig, growth: float) -> Floats:
    grown = points.copy()
    for eye in ("l_eyeball_joint", "r_eyeball_joint"):
        offsets = points - rig.bind[eye]
        distance = length(offsets)
        near = distance < max(_EYE_REACH_M[0])
        grown[near] += growth * offsets[near] * ramp(distance[near, None], *_EYE_REACH_M)
    return grown

"""The face's morph targets, and the resting face that they start from."""

from collections.abc import Mapping

import numpy as np

from build_steps.modelling.lips import lip_seal, lip_shapes
from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import blob, edges, ramp
from build_steps.modelling.surface import smoothed
from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats

_FRIENDLY = {"mouthSmile": 0.22, "cheekSquint": 0.1}  # A face with no expression at all looks stern.
_BLINK_GAIN = 1.1  # Our eyes open wider than those of the base mesh.
_LID_M = 0.0025  # Thick enough for two targets at once.
_EXPRESSIONS = {
    "noseWidenLeft": "nose-left-dilatation",
    "noseWidenRight": "nose-right-dilatation",
    "noseNarrow": "nose-compression",
    "browInnerUpLeft": "eyebrows-left-inner-up",
    "browInnerUpRight": "eyebrows-right-inner-up",
}


def face_targets(data: MakeHuman) -> dict[str, Floats]:
    """ARKit's 52 shapes, then ours: how far each moves each of MakeHuman's vertices."""
    targets = data.face_units()
    targets |= lip_shapes(data, targets)
    pairs = edges(data.quads("body"))[0]
    cheeks = ramp(blob(np.abs(data.vertices), (0.042, 0.668, 0.135), (0.02, 0.032, 0.04)), 0.25, 0.7)
    for side in ("Left", "Right"):
        for name in (f"mouthSmile{side}", f"cheekSquint{side}"):  # As drawn, they dent the cheeks.
            targets[name] = smoothed(targets[name], pairs, 5, cheeks)
        targets[f"eyeBlink{side}"] = targets[f"eyeBlink{side}"] * _BLINK_GAIN
    targets["tongueUp"] = np.zeros_like(data.vertices)  # It moves only the tongue, which `mouth` makes.
    return targets | {
        name: data.target(f"expression/units/caucasian/{file}") for name, file in _EXPRESSIONS.items()
    }


def resting_face(data: MakeHuman, vertices: Floats, targets: Mapping[str, Floats]) -> Floats:
    """The vertices with a trace of a smile, and the lips shut along their width."""
    vertices = vertices + sum(
        weight * targets[name + side] for name, weight in _FRIENDLY.items() for side in ("Left", "Right")
    )
    return vertices + lip_seal(data, vertices)


def clear_of_eyeball(morphs: Floats, from_eye: Floats, radius: float) -> Floats:
    """The morphs, (vertices, targets, 3), changed so that the lids slide over an eyeball and not into it."""
    distance = length(from_eye)
    lids = np.flatnonzero((distance > radius) & (distance < 2 * radius))
    moved = from_eye[lids, None] + morphs[lids]
    least = np.minimum(distance[lids], radius + _LID_M)[:, None]
    cleared = morphs.copy()
    cleared[lids] += unit(moved) * np.maximum(least - length(moved), 0)[..., None]
    return cleared

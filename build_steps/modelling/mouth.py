"""Teeth, gums, tongue and the mouth's lining. Their shade is in their colours, for any viewer's light."""

from dataclasses import dataclass

import numpy as np

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.lips import LIP_EDGE, mouth_depth
from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import Flags, Mesh, carried, joined, ramp, sheets
from build_steps.modelling.part import Part, linear
from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats

# Places are measured from the point where the lips meet.
_UP = np.array([0.0, 1.0, 0.0])
_ARCH_DEPTH_M = 0.036
_DEPTHS_M = (0.004, 0.004, 0.0055, 0.007, 0.0075, 0.009, 0.009)
# From the biting edge to the root: height, width and depth, as shares of the tooth's, and brightness.
_CROWN = np.array(
    [
        (0, 0.62, 0.05, 0.9),
        (0.025, 0.88, 0.45, 0.95),
        (0.13, 1.04, 0.7, 1),
        (0.5, 1.08, 1, 0.95),
        (0.82, 1.0, 0.9, 0.7),
        (1.12, 0.6, 0.4, 0.5),
    ]
)
# From the tip to the root, in millimetres: z, the middle's y, half the width and half the thickness.
_TONGUE_MM = np.array(
    [
        (-12, -5.5, 0.1, 0.1),
        (-12.6, -5.5, 4.5, 1.6),
        (-14.5, -5.5, 8.5, 2.9),
        (-18, -5.7, 12, 4.2),
        (-23, -6, 15, 5.8),
        (-30, -6.3, 17.5, 7.8),
        (-39, -7, 19, 9.5),
        (-50, -10, 19, 10),
        (-60, -17, 15, 7),
    ]
)
_REDDENING = np.array([0.9, 1.15, 1.2])  # Light that has bounced about in a mouth is red.
_LINING_FROM = 3  # Edges behind the line where the lips meet.


@dataclass(frozen=True, slots=True)
class _Jaw:
    front_z: float
    bite_y: float
    half_width: float
    crown_height: float
    """From the biting edge to the gum; negative in the lower jaw."""
    tooth_widths_mm: tuple[float, ...]
    """From the middle to the back, near the averages of adult teeth."""
    shorter_mm: tuple[float, ...]
    """How far each ends short of the biting line."""
    enamel: str


# The upper incisors end just below the line where the lips meet, and overlap the lower ones.
_UPPER = _Jaw(
    -0.0088, -0.0019, 0.0262, 0.0105, (8.5, 6.6, 7.4, 6.8, 6.6, 9.5, 9), (0, 0.5, 0, 0.3, 0.3, 0, 0), "ece7de"
)
_LOWER = _Jaw(-0.0116, -0.0011, 0.0235, -0.009, (5.3, 5.8, 6.7, 6.9, 7, 10, 9.5), (0,) * 7, "d6cdc2")


def mouth(figure: Figure) -> list[Part]:
    upper, lower = (joined([_teeth(jaw), _gum(jaw)]) for jaw in (_UPPER, _LOWER))
    pieces = [
        _placed(figure, upper, on_jaw=False),
        _placed(figure, lower, on_jaw=True),
        _tongue(figure),
    ]
    return [
        Part("mouth", bound_to(joined(pieces), "skullbase"), 0.35, 0.08, two_sided=True),
        Part("mouth_lining", _lining(figure), 1.0, 0.0, two_sided=True),
    ]


def is_lining(data: MakeHuman) -> Flags:
    """Which of the body's quads line the mouth. As skin they would shine where no light falls."""
    deep: Flags = mouth_depth(data)[data.quads("body")].min(axis=1) >= _LINING_FROM
    return deep


def _lining(figure: Figure) -> Mesh:
    light = 0.14 + 0.86 * ramp(mouth_depth(figure.data), _LINING_FROM + 2.5, _LINING_FROM - 1)
    whole = figure.mesh.with_normals().having(colour=linear("7c4244") * light[:, None])
    return whole.keeping(whole.faces[is_lining(figure.data)]).triangulated()


def _placed(figure: Figure, mesh: Mesh, *, on_jaw: bool) -> Mesh:
    """Behind the figure's lips, and darker the further in it lies."""
    own, base, shaped = mesh["position"], figure.mesh["base"], figure.mesh["position"]
    helper = figure.group("helper-lower-teeth")
    size = np.ptp(helper["position"][:, 0]) / np.ptp(helper["base"][:, 0])
    morphs = np.zeros((len(mesh), len(figure.targets), 3))
    for index, name in enumerate(figure.targets):
        if on_jaw and name.startswith("jaw"):
            morphs[:, index] = carried(own + base[LIP_EDGE], helper["base"], helper["morphs"][:, index])
    daylight = ramp(own[:, 2], -0.05, -0.006) * (1 - 0.55 * ramp(np.abs(own[:, 0]), 0.006, 0.026))
    light = (0.06 + 0.94 * daylight[:, None]) ** _REDDENING
    return mesh.having(
        position=shaped[LIP_EDGE] + own * (size, 1, 1), morphs=morphs, colour=mesh["colour"] * light
    ).with_normals()


def _tongue(figure: Figure) -> Mesh:
    z, y, half_width, half_height = _TONGUE_MM.T[..., None] / 1000
    angle = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    across, up = np.sin(angle), np.cos(angle)
    groove = np.exp(-((across / 0.3) ** 2)) * (up > 0)
    height = y + half_height * (up - 0.14 * groove)
    points = np.stack(np.broadcast_arrays(half_width * across, height, z), axis=-1)
    colour = linear("945e61") * (1 - 0.2 * groove)[:, None]
    tongue = _placed(figure, sheets(points, closed=True, colour=colour), on_jaw=True)
    depth = points[..., 2].ravel()
    morphs = tongue["morphs"].copy()
    morphs[:, figure.targets.index("tongueUp")] = np.outer(ramp(depth, -0.042, -0.01), (0, 0.013, -0.001))
    morphs[:, figure.targets.index("tongueOut")] = np.outer(ramp(depth, -0.075, -0.02), (0, 0.007, 0.026))
    # Rounded vowels are back vowels in most languages, and no ARKit shape draws the tongue back.
    morphs[:, figure.targets.index("mouthPucker")] = np.outer(ramp(depth, -0.06, -0.02), (0, -0.004, -0.005))
    # Turned toward the opening, where its light comes from: a raised tip would otherwise be black.
    return tongue.having(morphs=morphs, normal=unit(tongue["normal"] + (0, 0.35, 0.7)))


def _arch(jaw: _Jaw, distances: Floats) -> tuple[Floats, Floats]:
    """Points on the biting line at distances from its middle, and the outward direction at each."""
    angle = np.linspace(-1.8, 1.8, 201)
    x, z = jaw.half_width * np.sin(angle), jaw.front_z - _ARCH_DEPTH_M * (1 - np.cos(angle))
    line = np.column_stack([x, np.full_like(x, jaw.bite_y), z])
    along = np.concatenate([[0], length(np.diff(line, axis=0)).cumsum()])
    at = np.interp(distances, along - along[-1] / 2, angle)
    points = np.column_stack([np.interp(at, angle, values) for values in line.T])
    points[:, 1] += 0.005 * ramp(np.abs(distances), 0.0, 0.045)  # It rises at its ends, as a smile does.
    return points, unit(np.column_stack([_ARCH_DEPTH_M * np.sin(at), 0 * at, jaw.half_width * np.cos(at)]))


def _teeth(jaw: _Jaw) -> Mesh:
    widths, shorter = (
        np.array([*half[::-1], *half]) / 1000 for half in (jaw.tooth_widths_mm, jaw.shorter_mm)
    )
    depths = np.array([*_DEPTHS_M[::-1], *_DEPTHS_M])
    middles = widths.cumsum() - widths / 2 - widths.sum() / 2
    centres, outward = _arch(jaw, middles)
    # From one side of each tooth to its other, so that the biting edges make one line.
    sideways = _arch(jaw, middles + widths / 2)[0] - _arch(jaw, middles - widths / 2)[0]
    angle = np.linspace(0, 2 * np.pi, 8, endpoint=False) * np.sign(jaw.crown_height)
    across, out = (np.sign(wave) * np.abs(wave) ** 0.55 / 2 for wave in (np.sin(angle), np.cos(angle)))
    height, width, depth, brightness = _CROWN.T[..., None, None]
    points = (
        (centres + np.outer(shorter, _UP))[:, None, None]
        + height * jaw.crown_height * _UP
        + width * across[:, None] * sideways[:, None, None]
        + depth * out[:, None] * (outward * depths[:, None])[:, None, None]
    )
    between = 1 - 0.18 * ramp(np.abs(across), 0.38, 0.5)[:, None]
    behind = 1 - 0.6 * ramp(out, 0, -0.3)[:, None]
    return sheets(points, closed=True, colour=linear(jaw.enamel) * between * behind * brightness)


def _gum(jaw: _Jaw) -> Mesh:
    centres, outward = _arch(jaw, np.linspace(-0.054, 0.054, 25))
    height, out = np.array([(0.8, -0.006), (0.9, 0.001), (1.1, 0.002), (1.8, -0.003)]).T[..., None, None]
    points = centres + height * jaw.crown_height * _UP + out * outward
    return sheets(points[:, :: int(np.sign(jaw.crown_height))], colour=linear("a86c6c"))

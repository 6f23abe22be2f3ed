"""Teeth, gums and tongue."""

from dataclasses import dataclass

import numpy as np

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.mesh import Mesh, carried, joined, ramp, sheets
from build_steps.modelling.part import Part, linear
from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats

_UP = np.array([0.0, 1.0, 0.0])
_DEPTHS_M = (0.004, 0.004, 0.0055, 0.007, 0.0075, 0.009, 0.009)
# From the biting edge to the root: height, width and depth, as shares of the tooth's.
_CROWN = np.array(
    [
        (0, 0.6, 0.02),
        (0.015, 0.95, 0.45),
        (0.14, 1.07, 0.75),
        (0.55, 1.07, 1),
        (0.85, 0.98, 0.9),
        (1.12, 0.6, 0.4),
    ]
)


@dataclass(frozen=True, slots=True)
class _Jaw:
    """In base space."""

    helper: str
    front_z: float
    bite_y: float
    half_width: float
    crown_height: float
    """From the biting edge to the gum; negative in the lower jaw."""
    tooth_widths_mm: tuple[float, ...]
    """From the middle to the back, near the averages of adult teeth."""


_UPPER = _Jaw("helper-upper-teeth", 0.1468, 0.657, 0.0265, 0.0115, (8.5, 6.6, 7.4, 6.8, 6.6, 9.5, 9))
_LOWER = _Jaw("helper-lower-teeth", 0.1432, 0.6585, 0.024, -0.009, (5.3, 5.8, 6.7, 6.9, 7, 10, 9.5))


def mouth(figure: Figure) -> Part:
    tongue = figure.group("helper-tongue").with_normals().triangulated()
    tongue = tongue.having(colour=linear("a8686a") * _daylight(tongue["base"]))
    pieces = [_row_of_teeth(figure, _UPPER), _row_of_teeth(figure, _LOWER), tongue]
    return Part("mouth", bound_to(joined(pieces), "skullbase"), 0.4, 0.06, two_sided=True)


def _daylight(base: Floats) -> Floats:
    """Little light reaches the back of the mouth."""
    return 0.06 + 0.94 * ramp(base[:, 2:], 0.108, 0.147)


def _row_of_teeth(figure: Figure, jaw: _Jaw) -> Mesh:
    mesh = joined([_teeth(jaw), _gum(jaw)])
    base, helper = mesh["position"], figure.group(jaw.helper)
    both = joined([figure.group(each.helper) for each in (_UPPER, _LOWER)])
    position = carried(base, both["base"], both["position"])
    morphs = np.zeros((len(mesh), len(figure.targets), 3))
    for index, name in enumerate(figure.targets):
        if jaw is _LOWER and name.startswith("jaw"):  # Some lip shapes move the helper too; teeth are bone.
            morphs[:, index] = carried(base, helper["base"], helper["morphs"][:, index])
    return mesh.having(
        position=position, morphs=morphs, colour=mesh["colour"] * _daylight(base)
    ).with_normals()


def _arch(jaw: _Jaw, distances: Floats) -> tuple[Floats, Floats]:
    """Points on the biting line at distances from its middle, and the outward direction at each."""
    angle = np.linspace(-1.7, 1.7, 201)
    x, z = jaw.half_width * np.sin(angle), jaw.front_z - 0.04 * (1 - np.cos(angle))
    line = np.column_stack([x, np.full_like(x, jaw.bite_y), z])
    along = np.concatenate([[0], length(np.diff(line, axis=0)).cumsum()])
    at = np.interp(distances, along - along[-1] / 2, angle)
    points = np.column_stack([np.interp(at, angle, values) for values in line.T])
    points[:, 1] += 0.006 * ramp(np.abs(distances), 0.0, 0.04)  # It rises at its ends, as a smile does.
    return points, unit(np.column_stack([0.04 * np.sin(at), 0 * at, jaw.half_width * np.cos(at)]))


def _teeth(jaw: _Jaw) -> Mesh:
    widths = np.array([*jaw.tooth_widths_mm[::-1], *jaw.tooth_widths_mm]) / 1000
    depths = np.array([*_DEPTHS_M[::-1], *_DEPTHS_M])
    centres, outward = _arch(jaw, widths.cumsum() - widths / 2 - widths.sum() / 2)
    angle = np.linspace(0, 2 * np.pi, 8, endpoint=False) * np.sign(jaw.crown_height)
    across, out = (np.sign(wave) * np.abs(wave) ** 0.55 / 2 for wave in (np.sin(angle), np.cos(angle)))
    height, width, depth = _CROWN.T[..., None, None]
    points = (
        centres[:, None, None]
        + height * jaw.crown_height * _UP
        + width * across[:, None] * (np.cross(_UP, outward) * widths[:, None])[:, None, None]
        + depth * out[:, None] * (outward * depths[:, None])[:, None, None]
    )
    between = 1 - 0.25 * ramp(np.abs(across), 0.38, 0.5)[:, None]
    return sheets(points, closed=True, colour=linear("e6e2da") * between)


def _gum(jaw: _Jaw) -> Mesh:
    centres, outward = _arch(jaw, np.linspace(-0.054, 0.054, 25))
    height, out = np.array([(0.8, -0.006), (0.95, 0.001), (1.12, 0.0022), (2.0, -0.002)]).T[..., None, None]
    points = centres + height * jaw.crown_height * _UP + out * outward
    return sheets(points[:, :: int(np.sign(jaw.crown_height))], colour=linear("a87473"))

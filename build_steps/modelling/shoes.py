"""Shoes, built as a stack of outlines around the foot."""

import numpy as np

from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import joined, ramp, sheets
from build_steps.modelling.part import Part, linear
from build_steps.modelling.rig import BONE_INDEX, BONES
from greta.model.arrays import Floats

# Height, back, front and half width, in lengths of the shoe from its heel.
_SOLE = (
    (0.0, 0.45, 0.55, 0.01), (0.0, 0.02, 0.98, 0.17), (0.012, 0.0, 1.0, 0.185), (0.07, 0.0, 1.0, 0.187),
    (0.078, 0.008, 0.99, 0.178),
)  # fmt: skip
_UPPER = (
    (0.078, 0.008, 0.99, 0.178), (0.12, 0.004, 0.98, 0.177), (0.16, 0.004, 0.93, 0.168),
    (0.19, 0.008, 0.82, 0.155), (0.22, 0.014, 0.69, 0.143), (0.27, 0.025, 0.57, 0.13),
    (0.33, 0.045, 0.46, 0.12), (0.42, 0.07, 0.39, 0.11),
)  # fmt: skip


def sole_ends(figure: Figure) -> tuple[float, float]:
    """The z of the heel and the toe of a shoe in the zero pose."""
    body = figure.group("body")
    standing = figure.rig.stand(body["position"], body["weights"])
    z = standing[standing[:, 1] < 0.05, 2]
    return float(z.min()) - 0.006, float(z.max()) + 0.012


def shoes(figure: Figure) -> Part:
    rig, (heel, toe) = figure.rig, sole_ends(figure)
    pieces = []
    for side, sign in (("l_", 1), ("r_", -1)):
        ankle, ball = f"{side}ankle", f"{side}metatarsal"
        for rows, colour in ((_SOLE, figure.look.soles), (_UPPER, figure.look.shoes)):
            zero = _last(np.array(rows), sign) * (toe - heel) + (rig.zero[ankle][0], 0, heel)
            weights = np.zeros((*zero.shape[:-1], len(BONES)))
            weights[..., BONE_INDEX[ball]] = bent = ramp(zero[..., 2] - rig.zero[ball][2], -0.025, 0.02)
            weights[..., BONE_INDEX[ankle]] = 1 - bent
            bind = (zero - rig.zero[ankle]) @ rig.turns[ankle] + rig.bind[ankle]
            pieces.append(sheets(bind, closed=True, weights=weights, colour=linear(colour)).with_normals())
    return Part("shoes", joined(pieces), 0.5, 0.4)


def _last(rows: Floats, sign: int) -> Floats:
    """Rings that are narrow at the heel, widest at the ball, and turn in toward the big toe."""
    height, back, front, half_width = rows.T[..., None]
    angle = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    z = back + (front - back) * (1 + np.cos(angle)) / 2
    across = np.sign(np.sin(angle)) * np.abs(np.sin(angle)) ** 0.8
    x = half_width * across * (0.88 + 0.22 * ramp(z, 0.35, 0.75)) - sign * 0.035 * ramp(z, 0.65, 1.1)
    return np.stack([x, height + 0 * z, z], axis=-1)

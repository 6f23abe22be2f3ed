"""A shirt's turned-down collar, swept around the neck."""

import numpy as np

from build_steps.modelling.cloth import below_collar, resting_on_skin
from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Mesh, border, mix, sheets
from build_steps.modelling.surface import cut, hemmed, smoothed
from greta.geometry.rotation import unit
from greta.model.arrays import Floats

_NECK_AXIS_Z = 0.035  # Base space.
_COLUMNS = 49
_EDGE_DEPTHS_M = (0.01, 0.036)  # Below the neckline, at the back and at the points.


def collar(figure: Figure, cloth: Mesh, colour: Floats) -> Mesh:
    around = np.linspace(0, 1, _COLUMNS)
    from_front = np.minimum(around, 1 - around) * 2
    neck_angles, edge_angles = (gap + around * (2 * np.pi - 2 * gap) for gap in (0.07, 0.5))
    seam, weights = _ring(cloth, 0.002, neck_angles, "position"), _ring(cloth, 0.002, neck_angles, "weights")
    stand = np.interp(from_front, (0, 0.3, 1), (0.006, 0.018, 0.017))[:, None] * (0, 1, 0.3)
    line = np.column_stack([np.arange(_COLUMNS - 1), np.arange(1, _COLUMNS)])
    top = smoothed(resting_on_skin(figure, seam + stand, 0.005), line, 3, np.sign(from_front))
    # The edge lies on the top's neckband at the back, and reaches out to a point on each side of the chest.
    reach = np.interp(from_front, (0, 0.25, 0.5), (1, 0.35, 0))
    near, far = (
        _ring(cloth, depth, edge_angles, "position") + 0.0075 * _ring(cloth, depth, edge_angles, "normal")
        for depth in _EDGE_DEPTHS_M
    )
    edge = mix(near, far, reach)
    near, far = (_ring(cloth, depth, edge_angles, "weights") for depth in _EDGE_DEPTHS_M)
    edge_weights = mix(near, far, reach)
    outward = unit((top - top.mean(axis=0)) * (1, 0, 1))
    rows = [
        edge,
        (edge + top) / 2 + 0.004 * outward,
        top + 0.0035 * outward,
        np.add(top, (0, 0.0015, 0)),
        seam,
    ]
    row_weights = np.stack([edge_weights, (edge_weights + weights) / 2, weights, weights, weights])
    return hemmed(sheets(np.stack(rows), weights=row_weights, colour=colour).with_normals(), 0.002)


def _ring(cloth: Mesh, depth: float, angles: Floats, attribute: str) -> Floats:
    """An attribute of the cloth at a depth below the neckline, at angles around the neck from the front."""
    rest = cut(cloth, below_collar(cloth["base"]) - depth)
    rim = rest.keeping(border(rest.faces))
    on_neck = below_collar(rim["base"]) < depth + 0.005
    x, _, z = rim["base"][on_neck].T
    known = np.arctan2(x, z - _NECK_AXIS_Z)
    return np.column_stack([np.interp(angles, known, v, period=2 * np.pi) for v in rim[attribute][on_neck].T])

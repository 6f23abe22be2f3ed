"""A ball joint that swings further one way than the other."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, dot, length
from greta.ik.checks import numbers
from greta.ik.constraints.base import FULL_TURN
from greta.ik.constraints.cone import Cone, half_angles

NEWTON_STEPS = 5


@dataclass(frozen=True, init=False)
class EllipticalCone(Cone):
    """The bone swings up to `swing[0]` radians towards or away from `side`, and `swing[1]` across that."""

    swing: tuple[float, float]

    def __init__(
        self,
        axis: ArrayLike,
        side: ArrayLike,
        swing: ArrayLike,
        twist: ArrayLike = FULL_TURN,
        *,
        center: ArrayLike | None = None,
    ) -> None:
        super().__init__(axis, twist, center, side)
        what = "an elliptical cone's swing"
        vars(self).update(swing=tuple(half_angles(numbers(swing, (2,), what, batch=False), what).tolist()))

    @property
    def inner(self) -> float:
        return min(self.swing)

    def clamp_swing(self, swing: Floats) -> Floats:
        # The nearest point is r²·s / (r² + t) for the t ≥ 0 that puts it on the ellipse. Newton's method
        # on the reciprocal of its size nears t from below in a few steps (Moré and Sorensen, 1983).
        radii = np.maximum(self.swing, 1e-9)
        squares, scaled = radii * radii, radii * swing
        t = np.maximum((np.abs(scaled) - squares).max(-1, keepdims=True), 0.0)
        for _ in range(NEWTON_STEPS):
            point = scaled / (squares + t)
            size = dot(point, point)
            slope = np.maximum(dot(point, point / (squares + t)), 1e-30)
            t = t + (np.maximum(np.sqrt(size) - 1, 0) * size / slope)[..., None]
        point = scaled / (squares + t)
        result: Floats = radii * point / np.maximum(length(point), 1)[..., None]
        return result

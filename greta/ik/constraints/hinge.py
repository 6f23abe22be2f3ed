"""A joint that turns about one axis."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, skew
from greta.ik.checks import direction
from greta.ik.constraints.base import Constraint, angle_range, clamp_angle


@dataclass(frozen=True, init=False)
class Hinge(Constraint):
    """Turns about `axis`, from `low` to `high` radians. A range of a full turn or more has no stops."""

    axis: tuple[float, ...]
    low: float
    high: float

    def __init__(self, axis: ArrayLike, low: float = -np.pi, high: float = np.pi) -> None:
        low, high = angle_range((low, high), "a hinge's range")
        vars(self).update(axis=tuple(direction(axis, "a hinge's axis").tolist()), low=low, high=high)

    @cached_property
    def _terms(self) -> Floats:
        """What the sine and the cosine of the angle multiply in Rodrigues' formula, (2, 3, 3)."""
        k = skew(np.array(self.axis))
        return np.stack([k, -k @ k])

    def rotation(self, angle: ArrayLike) -> Floats:
        """The rotation (..., 3, 3) at an angle."""
        angle = np.asarray(angle)[..., None, None]
        result: Floats = np.eye(3) + np.sin(angle) * self._terms[0] + (np.cos(angle) - 1) * self._terms[1]
        return result

    def angle(self, rotation: Floats) -> Floats:
        """The angle in range that comes nearest to each rotation."""
        parts = np.einsum("...ij,kij->k...", rotation, self._terms)
        return clamp_angle(np.arctan2(parts[0], parts[1]), self.low, self.high)

    def project(self, rotation: Floats) -> Floats:
        return self.rotation(self.angle(rotation))

"""What every joint limit offers, and the ranges of angles that several are made of."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, inverse, length, to_rotvec
from greta.ik.checks import IKError, numbers

FULL_TURN = (-np.pi, np.pi)


class Constraint(ABC):
    """The rotations from rest that a joint may take."""

    @abstractmethod
    def project(self, rotation: Floats) -> Floats:
        """Each rotation (..., 3, 3) if it is allowed, else an allowed one near it."""

    def excess(self, rotation: Floats) -> Floats:
        """How far each rotation is past the limit, in radians."""
        return length(to_rotvec(inverse(self.project(rotation)) @ rotation))


@dataclass(frozen=True)
class Fixed(Constraint):
    """A joint that stays at rest."""

    def project(self, rotation: Floats) -> Floats:
        return np.broadcast_to(np.eye(3), rotation.shape).copy()


def angle_range(value: ArrayLike, what: str) -> tuple[float, float]:
    low, high = numbers(value, (2,), what, batch=False).tolist()
    if low > high:
        raise IKError(f"{what} is contradictory: its low end {low:g} is above its high end {high:g}.")
    if max(-low, high) > 2 * np.pi + 1e-6:
        raise IKError(f"{what} goes past a full turn; give it in radians.")
    return low, high


def wrap(angle: Floats, middle: Floats | float = 0.0) -> Floats:
    """The same angle within half a turn of `middle`."""
    return angle - np.rint((angle - middle) / (2 * np.pi)) * (2 * np.pi)


def clamp_angle(angle: Floats, low: float, high: float) -> Floats:
    """The nearest angle in the range, going either way round."""
    return np.minimum(np.maximum(wrap(angle, (low + high) / 2), low), high)

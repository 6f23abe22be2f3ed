"""What ball joints share: the bone swings within a cone, and twists about itself within a range.

A swing is a point (..., 2) in radians: the way from the cone's centre to the bone, towards `side` and
towards centre × side. Twist is zero where the bone has gone by the shortest arcs from rest to the centre
and from there to its place.
"""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, about, between, cross, from_rotvec, length, perpendicular, unit
from greta.ik.checks import IKError, direction
from greta.ik.constraints.base import Constraint, angle_range, clamp_angle

SWING_AXES = np.array([[0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]])
"""In the cone's frame, where the centre is Z, a swing times this is its rotation vector."""


@dataclass(frozen=True, init=False)
class Cone(Constraint):
    """`axis` is the bone's direction at rest, and `center` the middle of its cone, by default the same."""

    axis: tuple[float, ...]
    center: tuple[float, ...]
    side: tuple[float, ...]
    twist: tuple[float, float]

    def __init__(
        self, axis: ArrayLike, twist: ArrayLike, center: ArrayLike | None, side: ArrayLike | None = None
    ) -> None:
        bone = direction(axis, "a cone's axis")
        middle = bone if center is None else direction(center, "a cone's center")
        across = perpendicular(middle) if side is None else direction(side, "a cone's side")
        across = across - middle * (across @ middle)
        if length(across) < 1e-6:
            raise IKError("a cone's side lies along its center; give a direction across it.")
        vars(self).update(
            axis=tuple(bone.tolist()),
            center=tuple(middle.tolist()),
            side=tuple(unit(across).tolist()),
            twist=angle_range(twist, "a twist range"),
        )

    @property
    @abstractmethod
    def inner(self) -> float:
        """A swing up to this angle is allowed in every direction."""

    @abstractmethod
    def clamp_swing(self, swing: Floats) -> Floats:
        """The nearest allowed swings, (..., 2)."""

    @cached_property
    def frames(self) -> tuple[Floats, Floats]:
        """For the solvers: A and B, such that the joint's rotation is A · swing · (twist about Z) · B."""
        center, side = np.array(self.center), np.array(self.side)
        frame = np.stack([side, cross(center, side), center], axis=-1)
        return frame, frame.T @ between(np.array(self.axis), center)

    def split(self, rotation: Floats) -> tuple[Floats, Floats]:
        """The swing (..., 2) and twist (...) of each rotation, allowed or not."""
        before, after = self.frames
        return split_about_z(before.T @ rotation @ after.T)

    def rotation(self, swing: Floats, twist: ArrayLike) -> Floats:
        """The inverse of `split`."""
        before, after = self.frames
        return before @ from_rotvec(swing @ SWING_AXES) @ about(2, twist) @ after

    def project(self, rotation: Floats) -> Floats:
        swing, twist = self.split(rotation)
        if (length(swing) > self.inner).any():
            swing = self.clamp_swing(swing)
        return self.rotation(swing, clamp_angle(twist, *self.twist))


def swing_to(bone: Floats) -> Floats:
    """The swing that takes Z to each direction (..., 3)."""
    angle = np.arctan2(np.hypot(bone[..., 0], bone[..., 1]), bone[..., 2])
    heading = np.arctan2(bone[..., 1], bone[..., 0])
    swing = np.empty((*angle.shape, 2))
    swing[..., 0], swing[..., 1] = angle * np.cos(heading), angle * np.sin(heading)
    return swing


def split_about_z(rotation: Floats) -> tuple[Floats, Floats]:
    r = rotation
    swing = swing_to(r[..., 2])
    if (r[..., 2, 2] < -0.999).any():  # Straight back, only the swing that was chosen tells the twist.
        r = from_rotvec(-swing @ SWING_AXES) @ r
    return swing, np.arctan2(r[..., 1, 0] - r[..., 0, 1], r[..., 0, 0] + r[..., 1, 1])


def half_angles(value: Floats, what: str) -> Floats:
    if (value < 0).any() or (value > np.pi + 1e-9).any():
        raise IKError(f"{what} must be from 0 to π; give it in radians.")
    return value

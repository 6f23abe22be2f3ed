"""A reach cone of any outline: a polygon on the sphere (Wilhelms and Van Gelder, 2001)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, cross, length, unit
from greta.ik.checks import IKError, numbers
from greta.ik.constraints.base import FULL_TURN, wrap
from greta.ik.constraints.cone import Cone, swing_to


@dataclass(frozen=True, init=False)
class PolygonalCone(Cone):
    """The bone stays inside the outline through `corners`, directions (n, 3) in order round `center`.

    The outline may be concave, so long as all of it can be seen from `center`, by default its mean.
    """

    corners: tuple[tuple[float, ...], ...]

    def __init__(
        self,
        axis: ArrayLike,
        corners: ArrayLike,
        twist: ArrayLike = FULL_TURN,
        *,
        center: ArrayLike | None = None,
    ) -> None:
        points = numbers(corners, (3,), "a polygonal cone's corners")
        if points.ndim != 2 or len(points) < 3 or (length(points) < 1e-9).any():
            raise IKError("a polygonal cone needs three corners or more, each a direction.")
        points = unit(points)
        super().__init__(axis, twist, points.mean(0) if center is None else center)
        x, y, _ = (points @ self.frames[0]).T
        heading = np.arctan2(y, x)
        turns = wrap(np.roll(heading, -1) - heading)
        if turns.sum() < 0:
            points, turns = points[::-1], -turns
        once = abs(turns.sum() - 2 * np.pi) < 1e-6 and np.hypot(x, y).min() > 1e-6
        if not once or turns.min() < 1e-9 or turns.max() > np.pi - 1e-9:
            raise IKError("a polygonal cone's corners must go once round its center, in order.")
        vars(self).update(corners=tuple(map(tuple, points.tolist())))

    @cached_property
    def _edges(self) -> tuple[Floats, Floats, Floats, Floats]:
        """In the cone's frame: each edge's start, its direction there, its inward normal and its angle."""
        start = np.array(self.corners) @ self.frames[0]
        end = np.roll(start, -1, axis=0)
        normal = unit(cross(start, end))
        ahead = cross(normal, start)
        return start, ahead, normal, np.arctan2((end * ahead).sum(-1), (end * start).sum(-1))

    @cached_property
    def inner(self) -> float:
        return float(np.arcsin(min(self._edges[2][:, 2].min(), 1.0)))

    def clamp_swing(self, swing: Floats) -> Floats:
        start, ahead, normal, arc = self._edges
        flat = swing.reshape(-1, 2)
        angle = length(flat)[:, None]
        bone = np.concatenate([flat * np.sinc(angle / np.pi), np.cos(angle)], axis=-1)
        past = start[:, 0] * flat[:, 1:] - start[:, 1] * flat[:, :1] >= 0
        wedge = (past & ~np.roll(past, -1, axis=-1)).argmax(-1)
        inside = ((bone * normal[wedge]).sum(-1, keepdims=True) >= 0) & (angle < np.pi)
        x, y = bone @ start.T, bone @ ahead.T
        along = np.minimum(np.maximum(wrap(np.arctan2(y, x), arc / 2), 0), arc)
        edge = (x * np.cos(along) + y * np.sin(along)).argmax(-1)
        along = along[np.arange(len(flat)), edge, None]
        nearest = swing_to(start[edge] * np.cos(along) + ahead[edge] * np.sin(along))
        return np.where(inside, flat, nearest).reshape(swing.shape)

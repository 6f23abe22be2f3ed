"""Some joints of a skeleton as one vector of coordinates, in which every limit is simple.

A joint's local rotation is before · exp(vector) · Rz(angle) · after. A hinge has only the angle, a free
joint only the vector, and a cone both: its swing and its twist. Coordinates are (batch, size): the angles,
then the vectors, then the roots' translation in units of `scale`.
"""

from collections.abc import Sequence

import numpy as np

from greta.geometry.rotation import Floats, cross, from_rotvec, inverse, length, perpendicular, to_rotvec
from greta.ik.checks import IKError
from greta.ik.constraints import Cone, Fixed, Hinge
from greta.ik.constraints.base import wrap
from greta.ik.constraints.cone import SWING_AXES, split_about_z
from greta.ik.skeleton import Skeleton

TURN = 2 * np.pi
TURN_ABOUT_Z = np.zeros((3, 4, 4))
"""What 1, the cosine and the sine of an angle multiply, to make the transform that turns by it."""
TURN_ABOUT_Z[0, 2, 2] = TURN_ABOUT_Z[0, 3, 3] = TURN_ABOUT_Z[1, 0, 0] = TURN_ABOUT_Z[1, 1, 1] = 1
TURN_ABOUT_Z[2, 1, 0], TURN_ABOUT_Z[2, 0, 1] = 1, -1


class Space:
    """`joints` come parents first, with all their ancestors. Other attributes index into that list."""

    def __init__(self, skeleton: Skeleton, joints: Sequence[int], scale: float) -> None:
        self.joints, self.indices, self.scale = list(joints), np.array(joints), scale
        self.constraints = [skeleton.constraints[joint] for joint in joints]
        self.before, self.after = skeleton.rest[self.joints], np.tile(np.eye(3), (len(joints), 1, 1))
        self.angled: list[int] = []
        self.vectored: list[int] = []
        ranges = []
        for i, limit in enumerate(self.constraints):
            if isinstance(limit, Hinge):
                axis = np.array(limit.axis)
                side = perpendicular(axis)
                self.after[i] = side, cross(axis, side), axis
                self.before[i] = self.before[i] @ self.after[i].T
                ranges.append((limit.low, limit.high))
            elif isinstance(limit, Cone):
                before, self.after[i] = limit.frames
                self.before[i] = self.before[i] @ before
                ranges.append(limit.twist)
            elif not isinstance(limit, Fixed | None):
                raise IKError(f"{type(limit).__name__} must derive from Hinge, Cone or Fixed to be solved.")
            self.angled += [i] * isinstance(limit, Hinge | Cone)
            self.vectored += [i] * isinstance(limit, Cone | None)
        self.size = len(self.angled) + 3 * len(self.vectored) + 3
        self.angles, self.vectors = slice(0, len(self.angled)), slice(len(self.angled), self.size - 3)
        self.owner = np.array([*self.angled, *np.repeat(self.vectored, 3), -1, -1, -1], dtype=int)
        """The joint of each coordinate."""
        self.stops = np.array(ranges).reshape(-1, 2).T
        self.middle = self.stops.mean(0)
        self.endless = np.flatnonzero(self.stops[1] - self.stops[0] >= TURN - 1e-9)
        self.low, self.high = np.full(self.size, -np.inf), np.full(self.size, np.inf)
        self.low[self.angles], self.high[self.angles] = self.stops
        self.low[self.endless], self.high[self.endless] = -np.inf, np.inf
        self._sort_vectors()
        self._angled = np.array(self.angled, dtype=int)
        terms = self.before[self.angled, None] @ TURN_ABOUT_Z[:, :3, :3] @ self.after[self.angled, None]
        self._terms = terms.reshape(-1, 3, 9)
        self._still = self.before @ self.after

    def _sort_vectors(self) -> None:
        limits = [self.constraints[i] for i in self.vectored]
        cones = {k: limit for k, limit in enumerate(limits) if isinstance(limit, Cone)}
        self.swings = list(cones)
        """The vectors that are swings. Their third coordinate is always zero."""
        self.twists = [self.angled.index(self.vectored[k]) for k in cones]
        self.inner = np.array([cones[k].inner if k in cones else np.pi for k in range(len(limits))])
        self.unbounded = np.flatnonzero(self.inner >= np.pi - 1e-9)
        self.cones: dict[Cone, list[int]] = {}
        for k, cone in cones.items():
            if k not in self.unbounded:
                self.cones.setdefault(cone, []).append(k)

    def vectors_of(self, q: Floats) -> Floats:
        """A view (batch, vectors, 3) of the coordinates."""
        return q[:, self.vectors].reshape(len(q), len(self.vectored), 3)

    def waves(self, q: Floats) -> Floats:
        """1, the cosine and the sine of each angle: (angles, batch, 3)."""
        angles = q[:, self.angles].T
        waves = np.empty((*angles.shape, 3))
        waves[..., 0], waves[..., 1], waves[..., 2] = 1, np.cos(angles), np.sin(angles)
        return waves

    def rotations(self, q: Floats) -> Floats:
        """Local rotations (batch, joints, 3, 3)."""
        local = self._still[:, None].repeat(len(q), 1)
        local[self._angled] = (self.waves(q) @ self._terms).reshape(len(self.angled), len(q), 3, 3)
        if self.vectored:
            vectors = self.vectors_of(q).swapaxes(0, 1) @ inverse(self.before[self.vectored])
            local[self.vectored] = from_rotvec(vectors) @ local[self.vectored]
        return local.swapaxes(0, 1)

    def translation(self, q: Floats) -> Floats:
        return q[:, -3:] * self.scale

    def coordinates(self, local: Floats, translation: Floats) -> Floats:
        """The allowed coordinates nearest to local rotations (batch, joints, 3, 3)."""
        motion = inverse(self.before) @ local @ inverse(self.after)
        q = np.empty((len(local), self.size))
        q[:, -3:] = translation / self.scale
        r = motion[:, self.angled]
        q[:, self.angles] = np.arctan2(r[..., 1, 0] - r[..., 0, 1], r[..., 0, 0] + r[..., 1, 1])
        if self.vectored:
            r, vectors = motion[:, self.vectored], self.vectors_of(q)
            vectors[:] = to_rotvec(r)
            if self.swings:
                swing, q[:, self.twists] = split_about_z(r[:, self.swings])
                vectors[:, self.swings] = swing @ SWING_AXES
        q[:, self.angles] = wrap(q[:, self.angles], self.middle)
        return self.wrapped(self.clamp(q))

    def clamp(self, q: Floats) -> Floats:
        """The nearest coordinates within the limits."""
        allowed: Floats = np.minimum(np.maximum(q, self.low), self.high)
        if self.cones:
            vectors = self.vectors_of(allowed)
            doubtful = (length(vectors).max(0, initial=0.0) > self.inner).tolist()
            for cone, which in self.cones.items():
                if any(doubtful[k] for k in which):
                    swings = vectors[:, which] @ SWING_AXES.T
                    vectors[:, which] = cone.clamp_swing(swings) @ SWING_AXES
        return allowed

    def wrapped(self, q: Floats) -> Floats:
        """The same pose with no vector past half a turn, beyond which they grow singular. Works in place."""
        if len(self.unbounded):
            vectors = self.vectors_of(q)
            angle = np.maximum(length(vectors), 1.0)
            if (angle > np.pi).any():
                vectors *= (wrap(angle) / angle)[..., None]
        return q

    def difference(self, to: Floats, start: Floats) -> Floats:
        """The step from `start` to `to`: the short way round where no limit is in the way."""
        step = to - start
        if len(self.endless):
            step[:, self.endless] = wrap(step[:, self.endless])
        if len(self.unbounded):
            end, direct = self.vectors_of(to)[:, self.unbounded], self.vectors_of(step)[:, self.unbounded]
            around = direct - end * (TURN / np.maximum(length(end), 1e-30))[..., None]
            shorter = (length(around) < length(direct))[..., None]
            self.vectors_of(step)[:, self.unbounded] = np.where(shorter, around, direct)
        return step

    def sample(self, count: int, rng: np.random.Generator) -> Floats:
        """Coordinates spread over all that the limits allow, with no translation."""
        q = rng.uniform(-1, 1, (count, self.size))
        q[:, self.angles] = self.middle + q[:, self.angles] * (self.stops[1] - self.stops[0]) / 2
        q[:, -3:] = 0
        vectors = self.vectors_of(q)
        vectors[:, self.swings, 2] = 0
        vectors[:, self.unbounded] *= np.pi / np.sqrt(3)
        for cone, which in self.cones.items():
            outline = cone.clamp_swing(np.pi * np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1]]))
            vectors[:, which] *= length(outline).max()
        return self.clamp(q)

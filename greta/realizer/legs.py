"""The lower body's course: its footsteps, with its stances laid over them."""

from functools import cached_property, lru_cache

import numpy as np

from greta.body.footsteps import Footsteps, Placement
from greta.body.gait import BOW, SEATED, gait_curve
from greta.body.stride import Stride, stride_of
from greta.model.arrays import Floats
from greta.model.curve import Curve, CurveMove
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.mpeg4.skeleton import BodySkeleton
from greta.realizer.stances import Footing, stance_moves, stance_seconds, stance_values

_AT_ORIGIN = Footing()
_SEATED_BOW = 0.07


@frozen(eq=False, slots=False)
class Legs:
    walk: Footsteps
    stances: Curve
    footing: Footing
    """When all of it is over."""

    @staticmethod
    @lru_cache(maxsize=64)
    def still(footing: Footing, skeleton: BodySkeleton) -> "Legs":
        walk = Footsteps(skeleton, footing.feet) if footing.feet else Footsteps.standing(skeleton)
        return Legs(walk, Curve(stance_values(footing, skeleton)), footing)

    @cached_property
    def curve(self) -> Curve:
        """In the channels of `greta.body.gait`."""
        steps = gait_curve(self.walk)
        return Curve(steps.base + self.stances.base, (*steps.moves, *self.stances.moves))

    @cached_property
    def end(self) -> float:
        return max(self.walk.end, self.stances.end)

    @cached_property
    def at_origin(self) -> bool:
        """Whether the body only stands where it began."""
        return self.footing == _AT_ORIGIN and not self.stances.moves

    @cached_property
    def uses_seat(self) -> bool:
        """Whether it is on a real seat at any time."""
        return self.stances.base[SEATED] > 1e-6 or any(move.change[SEATED] for move in self.stances.moves)

    @property
    def goal(self) -> Placement:
        """Where it stands or sits when all of it is over."""
        return self.footing.seat.place if self.footing.seat else self.walk.goal

    def placement(self, time: float) -> Placement:
        if not self.walk.steps and not self.uses_seat:
            return self.walk.goal
        return Placement(*self.curve.sample(np.array([time]))[0, :3].tolist())

    def stride(self, time: float) -> Stride:
        return stride_of(self.walk.skeleton, self.curve.sample(np.array([time])))

    def sees(self, point: Floats, time: float) -> tuple[Floats, Floats]:
        """A point of the scene: from where the body is and faces then, and as its pelvis meets it."""
        if self.at_origin:
            return point, point
        stride = self.stride(time)
        level = stride.ground.inverted().carry(point)
        return level[0], stride.pelvis.inverted().carry(level)[0]

    def reclined(self, time: float) -> float:
        """How far the body lies back, in radians."""
        return max(-float(self.stances.sample(np.array([time]))[0, BOW]) - _SEATED_BOW, 0.0)

    def shifted(self, seconds: float) -> "Legs":
        return Legs(self.walk.retimed(seconds), self.stances.shifted(seconds), self.footing)

    def joined(self, later: "Legs", now: float) -> "Legs":
        """With what a later request adds, whose times count from `now`."""
        if later.footing == self.footing and not (self.end or later.end):
            return self
        walk, later = self.walk.since(now), later.shifted(now)
        stances = self.stances.since(now).plus(later.stances.moves)
        return Legs(replace(walk, steps=(*walk.steps, *later.walk.steps)), stances, later.footing)

    def cut_off(self, now: float, wanted: Footing) -> "Legs":
        """A walk stops where it has got to, and the body takes the wanted stance there.

        Whoever is on the way onto a seat or off it gets there first.
        """
        from greta.body.walking import stop_walk

        if self.footing.seat and self.end > now:
            after = replace(wanted, feet=self.footing.feet)
            end = self.end + stance_seconds(self.footing, after)
            moves = stance_moves(self.footing, after, self.end, end, self.walk.skeleton)
            return Legs(self.walk, self.stances.plus(moves), after)
        walk = stop_walk(self.walk, now) if self.walk.end > now else self.walk
        footing = replace(wanted, feet=walk.feet if self.walk.steps else self.footing.feet)
        begun, skeleton = self.stances.since(now).begun_before(now), walk.skeleton
        if begun.final[SEATED] > 1e-6 or self.stances.since(now).base[SEATED] > 1e-6:
            begun = self.stances.since(now)
        start, change = max(now, walk.end, begun.end), stance_values(footing, skeleton) - begun.final
        before = replace(self.footing, feet=footing.feet)
        if np.allclose(begun.final, stance_values(before, skeleton)):
            moves = stance_moves(before, footing, start, start + stance_seconds(before, footing), skeleton)
        else:
            moves = [CurveMove(start, start + 2.0, change, 0.3)]
        return Legs(walk, begun.plus(moves), footing)

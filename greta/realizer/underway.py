"""What the body is already doing when a request arrives. Times count from that moment."""

from collections.abc import Mapping
from dataclasses import field
from functools import lru_cache
from math import inf
from typing import NamedTuple

from greta.body import arm as channel
from greta.body.arm import Arm, limit_wrist, wrist_rotation
from greta.body.reaching import ArmKey
from greta.library.entries import Gesture
from greta.model.arrays import Floats
from greta.model.curve import Curve
from greta.model.frozen import frozen
from greta.realizer.legs import Legs
from greta.timing.bookings import Booking


class TalkUnderway(NamedTuple):
    """Speeches with only short pauses between them."""

    start: float
    end: float
    spoken: float
    """Its seconds without the pauses."""
    rest: Gesture | None = None
    """Where the hands wait, if they have come up for it."""
    kept_until: float = -inf
    """When another rest takes over."""

    def shifted(self, seconds: float) -> "TalkUnderway":
        start, end, kept_until = (time + seconds for time in (self.start, self.end, self.kept_until))
        return self._replace(start=start, end=end, kept_until=kept_until)


@frozen(eq=False)
class HandUnderway:
    curve: Curve
    """All that is planned for it, its way home included."""
    free_from: float
    """When its last stroke is over."""
    leaves: float
    """When it sets off home."""
    talk: TalkUnderway | None = None
    """The latest, which a later request may go on with."""

    def shifted(self, seconds: float) -> "HandUnderway":
        if not seconds:
            return self
        curve, talk = self.curve.shifted(seconds), self.talk and self.talk.shifted(seconds)
        return HandUnderway(curve, self.free_from + seconds, self.leaves + seconds, talk)

    def since(self, time: float) -> "HandUnderway":
        return HandUnderway(self.curve.since(time), self.free_from, self.leaves, self.talk)

    def last_pose(self, arm: Arm) -> ArmKey:
        """Where a new request finds it: still out, or on its way to rest."""
        return key_at_end(arm, self.curve.begun_before(self.leaves) if self.leaves >= 0 else self.curve)


@frozen(eq=False)
class Underway:
    hands: Mapping[str, HandUnderway] = field(default_factory=dict)
    bookings: tuple[Booking, ...] = ()
    """The other parts that earlier requests hold. They keep them."""
    legs: Legs | None = None
    """If they are still moving."""


def key_at_end(arm: Arm, curve: Curve) -> ArmKey:
    return _key_of(arm, _Channels(curve.final))


class _Channels:
    """Equal to those that differ by rounding errors, as sums of moves do that come back to one pose."""

    def __init__(self, values: Floats) -> None:
        self.values, self._rounded = values, (values.round(9) + 0.0).tobytes()

    def __hash__(self) -> int:
        return hash(self._rounded)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Channels) and self._rounded == other._rounded


@lru_cache(maxsize=256)
def _key_of(arm: Arm, channels: _Channels) -> ArmKey:
    """Kept, since a hand is found in few poses, and the ways from each are kept by its identity."""
    values = channels.values
    pose = arm.place(values[channel.POSITION], values[channel.SWIVEL])
    hand = pose.forearm @ wrist_rotation(limit_wrist(values[channel.WRIST]))
    return ArmKey(values, pose.upper_arm, float(pose.elbow_angle), hand, False)

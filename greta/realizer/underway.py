"""What the body is already doing when a request arrives. Times count from that moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from greta.body import arm as channel
from greta.body.arm import Arm, limit_wrist, wrist_rotation
from greta.body.reaching import ArmKey
from greta.model.curve import Curve
from greta.realizer.legs import Legs
from greta.timing.bookings import Booking


@dataclass(frozen=True, slots=True, eq=False)
class HandUnderway:
    curve: Curve
    """All that is planned for it, its way home included."""
    free_from: float
    """When its last stroke is over."""
    leaves: float
    """When it sets off home."""

    def shifted(self, seconds: float) -> "HandUnderway":
        return HandUnderway(self.curve.shifted(seconds), self.free_from + seconds, self.leaves + seconds)

    def last_pose(self, arm: Arm) -> ArmKey:
        """Where a new request finds it: still out, or on its way to rest."""
        return key_at_end(arm, self.curve.begun_before(self.leaves) if self.leaves >= 0 else self.curve)


@dataclass(frozen=True, slots=True, eq=False)
class Underway:
    hands: Mapping[str, HandUnderway] = field(default_factory=dict)
    bookings: tuple[Booking, ...] = ()
    """The other parts that earlier requests hold. They keep them."""
    legs: Legs | None = None
    """If they are still moving."""


def key_at_end(arm: Arm, curve: Curve) -> ArmKey:
    values = curve.final
    pose = arm.place(values[channel.POSITION], values[channel.SWIVEL])
    hand = pose.forearm @ wrist_rotation(limit_wrist(values[channel.WRIST]))
    return ArmKey(values, pose.upper_arm, float(pose.elbow_angle), hand, False)

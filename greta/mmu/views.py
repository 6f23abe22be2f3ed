"""What a user's own unit may rely on in the body and the instruction that it is given."""

from typing import Any, Literal, Protocol

from greta.mmu.properties import TargetRef
from greta.model.arrays import Floats


class BodyView(Protocol):
    """An avatar. Poses are matrices (4, 4), in metres, in the frame in which the scene's agent starts."""

    @property
    def id(self) -> str: ...

    @property
    def time(self) -> float:
        """Seconds since the simulation began."""

    @property
    def dt(self) -> float:
        """Seconds since the step before."""

    def emit(self, event: str, reason: str = "") -> None:
        """Raise an event for the instruction whose unit is running."""

    def set_joint(self, joint: str, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        """An H-Anim joint's angles in radians, for this frame. The unit that runs last has its way."""

    def look_at(self, point: Floats | None) -> None:
        """Turn eyes and head to a point (3,), and keep them there. None looks away."""

    def pose_of(self, target: str | TargetRef) -> Floats:
        """Of an object's centre, an avatar's eyes, or the value of a `target` property."""

    def wrist(self, side: Literal["left", "right"]) -> Floats:
        """That wrist's pose now."""

    def holding(self, side: Literal["left", "right"]) -> str | None:
        """The name of the object in that hand."""


class InstructionView(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def motion_type(self) -> str: ...

    def __getitem__(self, name: str) -> Any:
        """A property as the unit declares it, or its default."""

"""The interface of a motion model unit (MMU)."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any, ClassVar

from greta.mmu.instruction import Instruction
from greta.mmu.properties import Property
from greta.world.body import Body


class CannotError(Exception):
    """Fails the instruction whose unit raises it. Its text becomes the event's reason."""


class Unit:
    """One is made for each instruction. A subclass needs only a `motion_type` and a `step`."""

    motion_type: ClassVar[str] = ""
    priority: ClassVar[float] = 3
    """Units run from low to high, so the highest has the last word."""
    properties: ClassVar[Mapping[str, Property] | None] = None
    """From `properties.declare`. With None it takes any property, as text."""

    instruction: Instruction
    """The latest that was assigned."""
    started: float
    """The time of its start, in seconds."""
    settled = False
    """Set by a unit that has done all it will, and only waits to be ended."""
    rests_until = 0.0
    """Set by a unit that needs no step before this time, unless another unit has one."""

    def initialize(self, body: Body) -> None:
        """Called once, when the instruction is queued."""

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        """Raise CannotError for properties that make no sense together. Nothing is queued then."""

    def check_prerequisites(self, instruction: Instruction, body: Body) -> str | None:
        """Why the instruction must wait, if it must. It is asked again on each frame."""
        return None

    def claims(self, instruction: Instruction) -> Collection[str]:
        """The parts that it needs for itself. An instruction that has one of them is ended."""
        return ()

    def assign(self, instruction: Instruction, body: Body) -> None:
        """Called at the start, and again for each update."""

    def step(self, body: Body) -> bool | None:
        """Called on each frame, at `body.time`. True ends the instruction."""
        return None

    def abort(self, body: Body) -> None:
        """Called when the instruction ends in any other way."""

    def checkpoint(self) -> Any:
        """Its state, which `restore` may be given any number of times, on a new instance."""
        return deepcopy(vars(self))

    def restore(self, checkpoint: Any) -> None:
        vars(self).clear()
        vars(self).update(deepcopy(checkpoint))


class DismissedUnit(Unit):
    """It has something to finish when another instruction takes over, for which `abort` is not called."""

    def dismiss(self, body: Body) -> bool:
        """False fails the instruction, whose work was not done by then."""
        raise NotImplementedError


class SharedUnit(DismissedUnit):
    """It needs a second avatar's legs and arms too. Other instructions that need those take turns with it."""

    leads = False
    """Whether it may move its partner. A live agent has its own clock, and is only made an `offer`."""

    def partner(self, instruction: Instruction) -> str:
        raise NotImplementedError

"""A co-simulator's events by frame, for those who ask later."""

from dataclasses import dataclass, field

from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct

MAX_FRAMES = 10_000
"""Of those that had an event."""


@dataclass(frozen=True, slots=True, eq=False)
class History:
    current: Struct = field(default_factory=lambda: M.FrameEvents([], 0.0, 0))
    past: tuple[Struct, ...] = ()

    def after(self, events: list[Struct], time: float) -> "History":
        current = M.FrameEvents(events, time, self.current.frame + 1)
        return History(current, (*self.past[1 - MAX_FRAMES :], current) if events else self.past)

    def having(self, kind: str) -> list[Struct]:
        """Whole frames, as in MOSIM: with their events of other types too."""
        return [frame for frame in self.past if any(event.type == kind for event in frame.events)]

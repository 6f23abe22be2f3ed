"""One thing that an idle body does. It begins and ends at rest, so any bout can be left out."""

from enum import Flag, auto
from functools import cached_property

from greta.model.curve import Curve
from greta.model.frozen import frozen
from greta.model.replacing import replace


class BoutKind(Flag):
    NONE = 0
    BEARING = auto()
    """Head and chest are held a little differently, and the eyes stay on the listener."""
    BRIEF_GLANCE = auto()
    GLANCE = auto()
    WIDE_GLANCE = auto()
    """The pelvis turns too."""
    ADJUSTMENT = auto()
    """Of arms and fingers, within their pose."""
    REST = auto()
    TOUCH = auto()
    HEAD = BEARING | BRIEF_GLANCE | GLANCE | WIDE_GLANCE
    HANDS = ADJUSTMENT | REST | TOUCH
    ALL = HEAD | HANDS


@frozen(eq=False, slots=False)
class Bout:
    kind: BoutKind
    posture: Curve
    """What it adds to the posture channels."""
    hands: tuple[Curve, ...] = ()
    """The left arm's channels and the right's. Each curve's base is the rest pose."""
    blinks: tuple[float, ...] = ()
    name: str = ""
    """With `reason`, for the report, which leaves out a bout without one."""
    reason: str = ""

    def compact(self) -> "Bout":
        """The same with its moves in tables, for a plan that is kept."""
        posture, *hands = (Curve(c.base, c.table) if c.moves else c for c in (self.posture, *self.hands))
        return replace(self, posture=posture, hands=tuple(hands))

    @property
    def spans(self) -> list[tuple[float, float]]:
        """Of its moves."""
        timings = (curve.table.timing for curve in (self.posture, *self.hands) if curve.moves)
        return [span for timing in timings for span in zip(*timing[:2].tolist(), strict=True)]

    @cached_property
    def start(self) -> float:
        return min(start for start, _ in self.spans)

    @cached_property
    def end(self) -> float:
        return max(end for _, end in self.spans)

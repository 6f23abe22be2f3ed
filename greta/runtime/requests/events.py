"""What a live agent sends. Times are seconds on its clock, where frame n is due at n / fps."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, ClassVar, Literal

from greta.characters.character import Character
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic
from greta.model.document import Signal
from greta.model.frozen import frozen
from greta.model.speech import Audio
from greta.performers.pipeline import Frames

KINDS = ("frame", "audio", "feedback")

PROTOCOL = 1
"""The version of the routes and messages in docs/live.md. Additions leave it as it is."""


@frozen(eq=False, public=True)
class FrameEvent:
    type: ClassVar[str] = "frame"
    frame: int
    time: float
    character: Character
    window: Frames
    """The frames that were made together with this one, for work that is cheaper in batches."""
    objects: dict[str, Floats] = field(default_factory=dict)
    """For each object that has been moved: the matrix (4, 4) from its place in the scene to where it is."""
    face: Ints | None = None
    """In place of the window's FAPs, if the lips follow sound that came after the window was made."""

    @property
    def fap(self) -> Ints:
        """(68,)"""
        values: Ints = self.window.fap[self.frame - int(self.window.first)]
        return values if self.face is None else self.face

    @property
    def bap(self) -> Ints:
        """(186,)"""
        values: Ints = self.window.bap[self.frame - int(self.window.first)]
        return values


@frozen(eq=False, public=True)
class Sound:
    """The speech from one frame to the next. None is sent while nothing is said."""

    type: ClassVar[str] = "audio"
    frame: int
    time: float
    audio: Audio


@frozen(eq=False, public=True)
class Feedback:
    type: ClassVar[str] = "feedback"
    event: Literal["prediction", "start", "sync", "end", "warning", "state", "interrupted"]
    time: float
    agent: str
    request: str = ""
    """The request's id; empty for what concerns the agent as a whole."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """The event's own fields, as JSON has them; docs/live.md lists them."""
    signals: tuple[Signal, ...] = field(default=(), repr=False)
    """Those of a prediction, as its XML must repeat some of their attributes."""

    def to_json(self) -> dict[str, Any]:
        head = {"type": self.type, "event": self.event, "time": round(self.time, 4), "agent": self.agent}
        return {**head, "request": self.request, **self.details}

    def to_xml(self) -> list[str]:
        """As BML 1.0 feedback: usually one element, and none for `state`."""
        from greta.runtime.requests.feedback_xml import feedback_xml

        return feedback_xml(self.event, self.time, self.agent, self.request, self.details, self.signals)


Event = FrameEvent | Sound | Feedback


def fields_of(diagnostic: Diagnostic) -> dict[str, Any]:
    """As a report has them. Text from a client may hold halves of surrogate pairs, which UTF-8 cannot."""
    values = {name: getattr(diagnostic, name) for name in Diagnostic.__match_args__}
    return {k: v.encode(errors="replace").decode() if isinstance(v, str) else v for k, v in values.items()}

"""A request on its way through a live agent, and its sender's hold on it."""

import asyncio
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from greta.model.diagnostics import Diagnostic, Source, did_you_mean
from greta.model.document import Document
from greta.model.speech import Utterance
from greta.runtime.instructions import InstructionFile
from greta.runtime.requests.events import Feedback
from greta.runtime.requests.sound_playback import SoundPlayback

Composition = Literal["merge", "append", "replace", "blend"]
COMPOSITIONS = get_args(Composition)


class Ticket:
    """`wait()` or `await` gives the request's one `end` feedback."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.diagnostics: list[Diagnostic] = []
        """Its warnings so far."""
        self.future: Future[Feedback] = Future()
        self.future.set_running_or_notify_cancel()  # One who gives up waiting must not cancel it for all.

    @property
    def ending(self) -> Feedback | None:
        return self.future.result() if self.future.done() else None

    def wait(self, timeout: float | None = None) -> Feedback:
        return self.future.result(timeout)

    def __await__(self) -> Generator[Any, None, Feedback]:
        return asyncio.wrap_future(self.future).__await__()


@dataclass(slots=True, eq=False)
class Part:
    """A whole document, or one clause of a turn."""

    document: Document
    speak: Callable[[], Sequence[Utterance]]
    samples: int = 0
    """Of sound that came with it."""
    script: InstructionFile | None = None
    """Motion instructions, in place of the document."""
    utterances: Future[Sequence[Utterance]] | None = None
    sound: SoundPlayback | None = None
    """Sound that plays as it comes, in place of the document."""

    @property
    def ready(self) -> bool:
        return self.sound is not None or (self.utterances is not None and self.utterances.done())

    @property
    def speaks(self) -> bool:
        return self.sound is not None or any(speech.text.strip() for speech in self.document.speeches)


@dataclass(slots=True, eq=False)
class Request:
    ticket: Ticket
    composition: str
    parts: deque[Part] = field(default_factory=deque)
    """Those that are not yet planned."""
    streamed: bool = False
    language: str | None = None
    """Of a turn."""
    plain: bool = False
    """It came as text or sound, so its gestures and their times are ours."""
    hurried: bool = False
    """It follows straight on speech that was cut off, so its voice does not wait for a gesture."""
    open: bool = False
    """More parts may come."""
    working: bool = False
    """Its motion instructions are under way."""
    fed: float = 0.0
    """When its sender was last heard from."""
    start: float | None = None
    end: float = 0.0
    """Of what is planned so far."""
    words: list[tuple[float, str]] = field(default_factory=list)
    """Each with its start."""
    predictions: list[Feedback] = field(default_factory=list)
    """Those that are not long over, for a recorder that starts while it runs."""
    speeches: list[tuple[float, float]] = field(default_factory=list)
    """The start and the end of each that is planned."""
    sounds: list[SoundPlayback] = field(default_factory=list)
    """Of a turn. There are several if other speech comes between them."""
    voiced: bool = False
    """Text of the turn has gone to our voice."""
    awaits_sound: bool = False
    """Its sender has a voice, so its text is not said unless it ends without sound."""
    unplayed: bool = False
    """It holds sound that waits for its words."""
    failed: bool = False
    ended: bool = False
    """Its `end` feedback is on its way."""

    @property
    def planned(self) -> bool:
        return not (self.open or self.parts or self.working)

    @property
    def will_speak(self) -> bool:
        return self.open or any(part.speaks for part in self.parts)

    def heard_by(self, time: float) -> float:
        """The seconds of its sound that are played before this time."""
        spans = (*self.speeches, *(run for sound in self.sounds for run in sound.runs))
        return sum(max(min(end, time) - start, 0.0) for start, end in spans)


def composition_named(name: str) -> str:
    if name.lower() not in COMPOSITIONS:
        raise Source().error("usage", f'no composition "{name}".{did_you_mean(name, COMPOSITIONS)}')
    return name.lower()

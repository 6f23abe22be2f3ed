"""What a program can ask of a live session."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Self

from greta.live.session import LiveSession
from greta.live.subscribers import BACKLOG, Subscription
from greta.model.diagnostics import Diagnostic, GretaError
from greta.runtime.plain_text import document_of
from greta.runtime.requests.attention import GazeTarget
from greta.runtime.requests.events import KINDS, Event, Feedback
from greta.runtime.requests.progress import warning
from greta.runtime.requests.reading import Content, Read, Reader
from greta.runtime.requests.request import Part, Request, Ticket, composition_named
from greta.runtime.requests.turn import SpeakingTurn


class LiveControls:
    """Any thread may call it, and no method waits for speech or motion."""

    def __init__(self, live: LiveSession) -> None:
        self._live = live
        self._last_turn: SpeakingTurn | None = None

    @property
    def fps(self) -> float:
        return self._live.session.fps

    @property
    def now(self) -> float:
        """Seconds on the agent's clock, which all events' times are on."""
        return self._live.ticker.now()

    @property
    def state(self) -> Feedback:
        """The `state` feedback as it would be sent now."""
        return self._live.state

    def submit(
        self,
        content: Content,
        *,
        composition: str | None = None,
        id: str | None = None,
        language: str | None = None,
    ) -> Ticket:
        """Perform FML, BML, instructions or plain text. A str is never taken for a path; a Path is.

        What cannot be read raises GretaError, and gives one warning as feedback.
        """
        live, session = self._live, self._live.session
        with self._reading(id):
            character, confined = live.attention.character, session.limits.confined
            reader = Reader(session.preparer, character, session.scene(), live.project, confined)
            read = reader.read(content, id, language)
        return self._submit(read, composition, id)

    def say(
        self, text: str, *, language: str | None = None, composition: str = "append", id: str | None = None
    ) -> Ticket:
        """Speak plain text or Markdown, with the gestures and expressions that it calls for."""
        live = self._live
        with self._reading(id):
            document = document_of(
                text, live.attention.character, language=language, scene=live.session.scene()
            )
        return self._submit(Read(document, composition, plain=True), None, id)

    def turn(
        self, *, language: str | None = None, composition: str = "append", id: str | None = None
    ) -> SpeakingTurn:
        """Begin an answer that comes in pieces of text or sound."""
        turn = self._last_turn = self._turn_after(self._last_turn, language, composition, id)
        return turn

    def stream(
        self,
        chunks: Iterable[str | None],
        *,
        language: str | None = None,
        composition: str = "append",
        id: str | None = None,
    ) -> Ticket:
        """Speak pieces of text as they come. It returns after the last, or at an interruption."""
        with self._turn_after(None, language, composition, id) as turn:
            for chunk in chunks:
                if not turn.open:
                    break
                turn.text(chunk)
        return turn.ticket

    def interrupt(self) -> str | None:
        """Stop speaking, end every request and bring the body back. Returns the last word that is heard."""
        with self._live.changing():
            return self._live.scheduler.cut("interrupted")

    def listen(self, state: str) -> None:
        """The user is `speaking` or has `paused`; the agent is `thinking`; or `idle` for none of these."""
        with self._live.changing():
            self._live.attention.listen(state)

    def look_at(self, target: GazeTarget) -> None:
        """Keep looking at an object or agent by name, at a point (x, y, z), or with None at the listener."""
        with self._live.changing():
            self._live.attention.look_at(target)

    def track_face(self, values: Mapping[str, float | str]) -> None:
        """Show one frame from OpenFace or ARKit, by column name. The face fades out when frames stop."""
        with self._live.changing(urgent=False):
            self._live.session.track_face(values)

    def switch_character(self, name: str) -> None:
        """What is running goes on in the old voice. An unknown name changes nothing."""
        loaded = self._live.session.preparer.manager.load(name)
        with self._live.changing():
            self._live.attention.take(loaded)

    def reload(self) -> tuple[Diagnostic, ...]:
        """Read edited files now, not within the second, and return what is wrong with them."""
        self._live.read_edits()
        return self._live.attention.faults

    def events(self, kinds: Iterable[str] = KINDS, *, backlog: int = BACKLOG) -> Subscription:
        """The events from now on, of the types "frame", "audio" and "feedback" or some of them."""
        return Subscription(self._live.subscribers, kinds, backlog)

    def subscribe(self, receive: Callable[[Event], None], kinds: Iterable[str] = KINDS) -> Callable[[], None]:
        """Have each event passed to a function, which must not block. The result unsubscribes."""
        return self._live.subscribers.join(receive, kinds)

    def step(self) -> None:
        """Send all that is due by the clock."""
        self._live.step()

    def close(self) -> None:
        """End every request and subscription, and stop making frames."""
        self._live.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn_after(
        self, before: SpeakingTurn | None, language: str | None, composition: str, id: str | None
    ) -> SpeakingTurn:
        live = self._live
        request = Request(
            live.ticket(id),
            composition_named(composition),
            streamed=True,
            plain=True,
            open=True,
            language=language,
            awaits_sound=before is not None and before.has_own_voice,
        )
        live.accept(request)
        return SpeakingTurn(request, live, live.attention.character, live.session.scene())

    def _submit(self, read: Read, composition: str | None, id: str | None) -> Ticket:
        live, document = self._live, read.document
        speak = partial(live.voice.speak, document, live.attention.character)
        ticket, parts = live.ticket(id or document.id), deque([Part(document, speak, script=read.script)])
        live.accept(
            Request(ticket, composition_named(composition or read.composition), parts, plain=read.plain)
        )
        return ticket

    @contextmanager
    def _reading(self, id: str | None) -> Iterator[None]:
        try:
            yield
        except GretaError as error:
            subscribers = self._live.subscribers
            subscribers.post(
                warning(error.diagnostic, self.now, self._live.id, id or "", kind="PARSING_FAILURE")
            )
            subscribers.deliver()
            raise

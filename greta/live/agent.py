"""An agent that lives in real time."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from greta.agent.agent import Agent, director_of
from greta.live.audience import BACKLOG, Subscription
from greta.live.engine import Engine
from greta.live.events import KINDS, Event, Feedback
from greta.live.pacer import Clock, Pacer
from greta.live.presence import Target
from greta.live.progress import warning
from greta.live.reading import Content, Read, Reader
from greta.live.requests import Part, Request, Ticket, composition_named
from greta.live.turn import Turn
from greta.model.diagnostics import Diagnostic, GretaError
from greta.runtime.plain_text import document_of
from greta.runtime.preparer import Preparer

if TYPE_CHECKING:
    from greta.server.server import Server


class LiveAgent:
    """Makes frames without end, and performs what it is sent. Any thread may call it.

    It runs by itself until `close`. Given a `clock`, it starts no thread, and `step` sends what is due.
    The other keywords are those of `Agent`.
    """

    _view: "Server | None"

    def __init__(
        self,
        character: str | Agent | None = None,
        ini: str | os.PathLike[str] | None = None,
        seed: int = 0,
        *,
        clock: Clock | None = None,
        **options: Any,
    ) -> None:
        """In place of a character's name it takes an `Agent`, whose character and options it starts with."""
        if not isinstance(character, Agent):
            character = Agent(character, ini, seed, **options)
        elif ini is not None or seed or options:
            raise TypeError("an Agent brings its own ini, seed and options. Give them to the Agent.")
        given = director_of(character)
        self._attach(Engine(Preparer(given.manager, given.name, given.options), Pacer(clock)))

    @property
    def fps(self) -> float:
        return self._engine.playout.fps

    @property
    def now(self) -> float:
        """Seconds on the agent's clock, which all events' times are on."""
        return self._engine.pacer.now()

    @property
    def state(self) -> Feedback:
        """The `state` feedback as it would be sent now."""
        return self._engine.state

    @property
    def url(self) -> str | None:
        """The page's address, once `show` serves it."""
        return self._view.page if self._view else None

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
        engine, presence = self._engine, self._engine.presence
        with self._reading(id):
            reader = Reader(engine.preparer, presence.character, presence.scene(), engine.foreman.project)
            read = reader.read(content, id, language)
        return self._submit(read, composition, id)

    def say(
        self, text: str, *, language: str | None = None, composition: str = "append", id: str | None = None
    ) -> Ticket:
        """Speak plain text or Markdown, with the gestures and expressions that it calls for."""
        presence = self._engine.presence
        with self._reading(id):
            document = document_of(text, presence.character, language=language, scene=presence.scene())
        return self._submit(Read(document, composition), None, id)

    def turn(
        self, *, language: str | None = None, composition: str = "append", id: str | None = None
    ) -> Turn:
        """Begin an answer that comes in pieces of text or audio."""
        engine, presence = self._engine, self._engine.presence
        request = Request(engine.ticket(id), composition_named(composition), streamed=True, open=True)
        engine.accept(request)
        return Turn(request, engine.extend, engine.voicing, presence.character, presence.scene(), language)

    def stream(
        self,
        chunks: Iterable[str | None],
        *,
        language: str | None = None,
        composition: str = "append",
        id: str | None = None,
    ) -> Ticket:
        """Speak pieces of text as they come. It returns after the last, or at an interruption."""
        with self.turn(language=language, composition=composition, id=id) as turn:
            for chunk in chunks:
                if not turn.open:
                    break
                turn.text(chunk)
        return turn.ticket

    def interrupt(self) -> str | None:
        """Stop speaking, end every request and bring the body back. Returns the last word that is heard."""
        with self._engine.changing():
            return self._engine.conductor.cut("interrupted")

    def listen(self, state: str) -> None:
        """The user is `speaking` or has `paused`; the agent is `thinking`; or `idle` for none of these."""
        with self._engine.changing():
            self._engine.presence.listen(state)

    def look_at(self, target: Target) -> None:
        """Keep looking at an object or agent by name, at a point (x, y, z), or with None at the listener."""
        with self._engine.changing():
            self._engine.presence.look_at(target)

    def switch_character(self, name: str) -> None:
        """What is running goes on in the old voice. An unknown name changes nothing."""
        loaded = self._engine.preparer.manager.load(name)
        with self._engine.changing():
            self._engine.presence.take(loaded)

    def reload(self) -> tuple[Diagnostic, ...]:
        """Read edited files now, not within the second, and return what is wrong with them."""
        self._engine.read_edits()
        return self._engine.presence.faults

    def events(self, kinds: Iterable[str] = KINDS, *, backlog: int = BACKLOG) -> Subscription:
        """The events from now on, of the types "frame", "audio" and "feedback" or some of them."""
        return Subscription(self._engine.audience, kinds, backlog)

    def subscribe(self, receive: Callable[[Event], None], kinds: Iterable[str] = KINDS) -> Callable[[], None]:
        """Have each event passed to a function, which must not block. The result unsubscribes."""
        return self._engine.audience.join(receive, kinds)

    def show(self, *, port: int = 0, browse: bool = True) -> Self:
        """Serve this agent's page, at `url`, until `close`. Opens it in a browser, and waits for that."""
        from greta.server.view import open_view

        self._view = self._view or open_view(self._engine, port, browse)
        return self

    def step(self) -> None:
        """Send all that is due by the clock."""
        self._engine.step()

    def close(self) -> None:
        """End every request and subscription, and stop making frames."""
        self._engine.close()
        if self._view:
            self._view.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _attach(self, engine: Engine) -> None:
        self._engine, self._view = engine, None

    def _submit(self, read: Read, composition: str | None, id: str | None) -> Ticket:
        engine, document = self._engine, read.document
        speak = partial(engine.voicing.speak, document, engine.presence.character)
        ticket, parts = engine.ticket(id or document.id), deque([Part(document, speak, script=read.script)])
        engine.accept(Request(ticket, composition_named(composition or read.composition), parts))
        return ticket

    @contextmanager
    def _reading(self, id: str | None) -> Iterator[None]:
        try:
            yield
        except GretaError as error:
            audience = self._engine.audience
            audience.post(
                warning(error.diagnostic, self.now, self._engine.id, id or "", kind="PARSING_FAILURE")
            )
            audience.deliver()
            raise

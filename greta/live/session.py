"""A session on a clock, with the lock that any thread takes to drive it."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from math import ceil, inf
from pathlib import Path

from greta.body.footsteps import Placement
from greta.characters.manager import CharacterManager
from greta.live.subscribers import Subscribers
from greta.live.ticker import Load, Ticker
from greta.model.diagnostics import Diagnostic, Source
from greta.model.speech import Audio
from greta.runtime.agent_limits import AgentLimits
from greta.runtime.jobs import Urgency
from greta.runtime.plain_text import open_text_model
from greta.runtime.preparer import Preparer
from greta.runtime.requests.attention import Attention
from greta.runtime.requests.events import PROTOCOL, Feedback, fields_of
from greta.runtime.requests.recent_speech import RecentSpeech
from greta.runtime.requests.request import Part, Request, Ticket
from greta.runtime.requests.scheduler import AHEAD_S, Scheduler
from greta.runtime.session import MAIN, Session
from greta.world.world import World

_SOON_S = 1e-9  # Sums of frame lengths fall a hair short of the times that they stand for.


class LiveSession:
    """Change the session, its scheduler or its attention only inside `changing`."""

    def __init__(
        self,
        preparer: Preparer,
        ticker: Ticker,
        project: Path,
        id: str = MAIN,
        beside: World | None = None,
        origin: Placement | None = None,
        limits: AgentLimits | None = None,
        voice: RecentSpeech | None = None,
    ) -> None:
        """`project` is the one folder whose files a request can name. It sees the bodies of `beside`.

        `voice` is that of the first agent of its hub.
        """
        fps, situation = preparer.options.fps, preparer.situation()
        open_text_model(situation.character)
        world, time = beside and beside.with_scene(situation.scene), ceil(ticker.now() * fps) / fps
        self.session = Session(
            preparer,
            situation,
            id=id,
            world=world,
            time=time,
            jobs=ticker.jobs,
            project=project,
            limits=limits,
        )
        self.session.origin = origin or Placement()
        self.id, self.ticker, self.project = id, ticker, project
        self.subscribers, self.voice = Subscribers(), voice or RecentSpeech(preparer)
        self.scheduler = Scheduler(self.session, self.subscribers.post, ticker.now, self.step)
        self.attention = Attention(self.session, self.scheduler, lambda: self.subscribers.post(self.state))
        self._lock, self._numbers, self._closed = threading.RLock(), count(1), False
        self.is_used = False
        """Whether it has been sent a request, or given a place."""
        self.due = -inf
        """When a tick next has something to send."""
        ticker.add(self)
        if voice is None and not ticker.jobs.immediate:
            ticker.jobs.start(self.voice.load_number_forms, Urgency.LATER)

    @property
    def state(self) -> Feedback:
        with self._lock:
            details = {
                "protocol": PROTOCOL,
                "character": self.attention.character.name,
                "fps": self.session.fps,
                "listening": self.attention.listener.state,
                "requests": [request.ticket.id for request in self.scheduler.requests],
                "diagnostics": [fields_of(diagnostic) for diagnostic in self.attention.faults],
            }
            return Feedback("state", self.ticker.now(), self.id, "", details)

    @property
    def busy(self) -> bool:
        if free := self._lock.acquire(blocking=False):
            self._lock.release()
        return not free

    def ticket(self, id: str | None) -> Ticket:
        return Ticket(id or f"request{next(self._numbers)}")

    def accept(self, request: Request) -> None:
        with self.changing():
            self.scheduler.accept(request)
            self.is_used = True

    def extend(self, request: Request, parts: Sequence[Part], last: bool) -> None:
        with self.changing():
            self.scheduler.extend(request, parts, last)

    def feed(self, request: Request, audio: Audio | None, text: str) -> None:
        with self.changing(urgent=request.start is None or request.voiced):
            self.scheduler.feed(request, audio, text)

    def warn(self, request: Request, diagnostic: Diagnostic) -> None:
        with self.changing():
            self.scheduler.progress.warn_of(request, diagnostic, self.ticker.now())

    @contextmanager
    def changing(self, urgent: bool = True) -> Iterator[None]:
        """Frames that are overdue go out first, so that a change never takes effect in the past.

        What follows from a change that is not `urgent` is left to the next tick.
        """
        self.ticker.watch()
        if min(self.session.time, self.scheduler.progress.next_due) <= self.ticker.now() + _SOON_S:
            self.step(-2 * _SOON_S)
        with self._lock:
            if self._closed:
                raise Source().error("closed", f'the agent "{self.id}" is closed.')
            self.scheduler.look_again()
            yield
        if urgent:
            self.step()

    def step(self, ahead: float = AHEAD_S) -> None:
        """Send all that is due by the clock."""
        self.ticker.watch()
        with self._lock:
            self.scheduler.look_again()
            ended = self._advance(ahead, quickly=False)
        self._deliver(ended)

    def tick(self) -> None:
        """As `step`, on the thread that all sessions share. It waits for nothing and does nothing slow."""
        if self._lock.acquire(blocking=False):
            try:
                ended = self._advance(AHEAD_S, quickly=True)
            finally:
                self._lock.release()
            self._deliver(ended)

    def read_edits(self, load: Load = CharacterManager.load) -> None:
        """Take on the character as its files are now. They are read outside the lock, as that is slow."""
        known, preparer = self.attention.loaded, self.session.preparer
        load(preparer.manager, preparer.name)
        loaded = preparer.manager.latest(preparer.name)  # `load` may have looked before a reload.
        if loaded is not known:
            with self._lock:
                if self.attention.loaded is known:  # Else a switch has come between.
                    self.scheduler.look_again()
                    self.attention.take(loaded)
            self.step()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self.scheduler.cut("interrupted")
            self.session.leave()
            ended = self.scheduler.release(inf)
        self._deliver(ended)
        self.subscribers.close()
        self.ticker.remove(self)

    def _advance(self, ahead: float, quickly: bool) -> list[tuple[Request, Feedback]]:
        if self._closed:
            return []
        session, scheduler, now = self.session, self.scheduler, self.ticker.now() + _SOON_S
        scheduler.run(now + ahead, self.attention.between_frames, quickly)
        ended = scheduler.release(min(now, session.time)) if scheduler.progress.next_due <= now else []
        self.due = min(session.time - AHEAD_S, scheduler.progress.next_due) - _SOON_S
        return ended

    def _deliver(self, ended: Sequence[tuple[Request, Feedback]]) -> None:
        self.subscribers.deliver()
        for request, feedback in ended:
            request.ticket.future.set_result(feedback)

"""The parts of one live agent, and the lock that any thread takes to drive them."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from math import ceil, inf

from greta.live.audience import Audience
from greta.live.conductor import AHEAD_S, Conductor
from greta.live.events import PROTOCOL, Feedback, fields_of
from greta.live.foreman import Foreman
from greta.live.pacer import Member, Pacer
from greta.live.playout import Playout
from greta.live.presence import Presence
from greta.live.progress import Progress
from greta.live.requests import Part, Request, Ticket
from greta.live.voicing import Voicing
from greta.model.diagnostics import Source
from greta.runtime.preparer import Preparer
from greta.runtime.session import Flow

MAIN = "main"


class Engine:
    """Change the conductor or the presence only inside `changing`."""

    def __init__(self, preparer: Preparer, pacer: Pacer, id: str = MAIN) -> None:
        """It changes the preparer's character and scene, so it must have that preparer to itself."""
        self.id, self.preparer, self.pacer = id, preparer, pacer
        self.audience, self.voicing = Audience(), Voicing(preparer)
        fps = preparer.options.fps
        self.playout = Playout(Flow(preparer, frame=ceil(pacer.now() * fps)), fps, self.audience, id)
        self._progress = Progress(id, self.audience)
        self.foreman = Foreman(id, preparer, self.playout, self._progress, pacer)
        self.conductor = Conductor(self.playout, self._progress, self.foreman, pacer, self.step)
        self.presence = Presence(preparer, self.playout, self.conductor, self._tell_state)
        self._lock, self._numbers, self._closed = threading.RLock(), count(1), False
        pacer.add(Member(self._tick, self.read_edits))

    @property
    def state(self) -> Feedback:
        with self._lock:
            details = {
                "protocol": PROTOCOL,
                "character": self.presence.character.name,
                "fps": self.playout.fps,
                "listening": self.presence.listener.state,
                "requests": [request.ticket.id for request in self.conductor.requests],
                "diagnostics": [fields_of(diagnostic) for diagnostic in self.presence.faults],
            }
            return Feedback("state", self.pacer.now(), self.id, "", details)

    def ticket(self, id: str | None) -> Ticket:
        return Ticket(id or f"request{next(self._numbers)}")

    def accept(self, request: Request) -> None:
        with self.changing():
            self.conductor.accept(request)

    def extend(self, request: Request, parts: Sequence[Part], last: bool) -> None:
        with self.changing():
            self.conductor.extend(request, parts, last)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Frames that are overdue go out first, so that a change never takes effect in the past."""
        self.step()
        with self._lock:
            if self._closed:
                raise Source().error("closed", f'the agent "{self.id}" is closed.')
            yield
        self.step()

    def step(self) -> None:
        """Send all that is due by the clock."""
        self.pacer.watch()
        with self._lock:
            if self._closed:
                return
            self.conductor.run(self.presence)
            ended = self.conductor.release()
        self._deliver(ended)

    def read_edits(self) -> None:
        """Take on the character as its files are now. They are read outside the lock, as that is slow."""
        known, loaded = self.presence.loaded, self.preparer.manager.load(self.preparer.name)
        if loaded is not known:
            with self._lock:
                if self.presence.loaded is known:  # Else a switch has come between.
                    self.presence.take(loaded)
            self.step()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self.conductor.cut("interrupted")
            ended = self._progress.release(inf)
        self._deliver(ended)
        self.audience.close()
        self.pacer.remove(Member(self._tick, self.read_edits))

    def _tick(self) -> None:
        now = self.pacer.now() + 1e-9
        if self.playout.time <= now + AHEAD_S or self._progress.next_due <= now:
            self.step()

    def _deliver(self, ended: Sequence[tuple[Request, Feedback]]) -> None:
        self.audience.deliver()
        for request, feedback in ended:
            request.ticket.future.set_result(feedback)

    def _tell_state(self) -> None:
        self.audience.post(self.state)

"""Runs one agent's requests against the clock. Its owner holds a lock around every call.

Synthesis and planning are jobs that run beside it, one of each at a time. A change of the motion takes
effect at the first frame not yet sent.
"""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from greta.live.events import Feedback
from greta.live.foreman import Foreman
from greta.live.joining import Joined, join, planning_seconds
from greta.live.lineup import next_to_start, next_to_synthesise
from greta.live.pacer import Pacer
from greta.live.playout import Playout
from greta.live.progress import Progress
from greta.live.reading import refusal_among
from greta.live.requests import MAX_SAMPLES, Part, Request
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.document import Document
from greta.model.speech import Utterance
from greta.realizer.situation import Stance
from greta.runtime.session import Flow
from greta.scene.tree import Scene

if TYPE_CHECKING:
    from greta.live.workshop import Stepped

AHEAD_S = 0.08
"""How long before its time a frame is sent. What is sent cannot be taken back by an interruption."""

MAX_REQUESTS = 64
"""That one agent runs or keeps waiting."""

_MAX_CLAUSES = 2000
_PLAN_AHEAD_S = 0.12  # A waiting request is planned this long before it may start, so no frame is held up.
_SILENT_TURN_S = 30.0
_LEISURE_S = 1.5  # With this much still to say, the next speech can give way to any agent's frames.


class _Change(NamedTuple):
    """A change of the motion that is being worked out. No frame is sent from its own on, until it is."""

    frame: int
    result: Future[Any]
    take_up: Callable[[], bool]
    """Says whether a request has begun."""
    unasked: bool = False


class Sight(Protocol):
    """The agent's part between requests."""

    def scene(self) -> Scene | None: ...
    def between_frames(self) -> None: ...

    surroundings: Callable[[Scene | None], Scene | None]


class Conductor:
    def __init__(
        self, playout: Playout, progress: Progress, foreman: Foreman, pacer: Pacer, wake: Callable[[], None]
    ) -> None:
        """`wake` is called, from another thread, when a job is done."""
        self.requests: list[Request] = []
        self._playout, self._progress, self._foreman = playout, progress, foreman
        self._pacer, self._wake = pacer, wake
        self._synthesis: Future[Sequence[Utterance]] | None = None
        self._change: _Change | None = None
        self._unasked_until = 0.0

    @property
    def free(self) -> bool:
        """Whether the motion may be changed: no plan is being made on it."""
        return self._change is None

    @property
    def performing(self) -> bool:
        time = self._playout.time
        return any(r.start is not None and (r.end > time or not r.planned) for r in self.requests)

    def run(self, sight: Sight) -> None:
        """Send the frames that are due."""
        playout, horizon = self._playout, self._pacer.now() + AHEAD_S + 1e-9
        while True:
            if self.free:
                sight.between_frames()
            self._arrange(sight)
            change, eager = self._change, False
            if change is not None and change.frame <= playout.frame:
                if not change.result.done():
                    return
                self._change = None
                # A request's first frame goes out at once, so the wait for the next tick is saved.
                eager = change.take_up() and playout.time <= horizon + 1 / playout.fps
                if not eager:
                    continue
            if playout.time > horizon and not eager:
                return
            playout.send()

    def release(self) -> list[tuple[Request, Feedback]]:
        """Send the feedback that is due, and return the requests that have ended."""
        ended = self._progress.release(min(self._pacer.now() + 1e-9, self._playout.time))
        for request, _ in ended:
            self.requests.remove(request)
        return ended

    def accept(self, request: Request) -> None:
        if request.composition == "replace":
            self.cut("replaced", Stance())
        if len(self._unfinished()) >= MAX_REQUESTS:
            message = f"the agent has its limit of {MAX_REQUESTS} requests. Wait for one, or interrupt."
            raise Source().error("queue-full", message)
        request.fed = self._pacer.now()
        self.requests.append(request)

    def extend(self, request: Request, parts: Sequence[Part], last: bool) -> None:
        """Add to a turn, unless it has been ended."""
        waiting = [*parts, *(part for other in self.requests for part in other.parts)]
        if (
            parts
            and not last
            and (len(waiting) > _MAX_CLAUSES or sum(p.samples for p in waiting) > MAX_SAMPLES)
        ):
            message = f"over {_MAX_CLAUSES} clauses or {MAX_SAMPLES:,} samples are waiting. Send more slowly."
            raise Source(request.ticket.id).error("queue-full", message)
        if request.open:
            request.parts.extend(parts)
            request.open, request.fed = not last, self._pacer.now()

    def cut(self, status: str, stance: Stance | None = None) -> str | None:
        """End every request, and bring the body back. Returns the last word that is heard."""
        time, flow, requests = self._playout.time, self._playout.fork(), self._unfinished()
        self._change, self._unasked_until = None, 0.0
        for request in requests:
            self._progress.end(request, time, status)
        self._foreman.abort()
        flow.cut_off(stance)
        self._playout.play(flow)
        said = [word for request in requests for word in request.words if word[0] < time]
        return max(said)[1] if said else None

    def show(self, document: Document, scene: Scene | None) -> None:
        """Perform a silent document that nobody asked for: it gives no feedback and yields to any request."""
        flow = self._playout.fork()
        job = self._pacer.run(lambda: Joined(flow, flow.add(document, (), lambda _: 0.0, scene)), self._wake)
        self._change = _Change(flow.frame, job, partial(self._take_plan, None, job), unasked=True)

    def stop_showing(self) -> None:
        if self._change is not None and self._change.unasked:
            self._change = None
        if self.free and self._unasked_until > self._playout.time:
            self._playout.play(self._without_unasked(self._playout.fork()))
            self._unasked_until = 0.0

    def _unfinished(self) -> list[Request]:
        return [r for r in self.requests if not r.ended or r.end > self._playout.time]

    def _without_unasked(self, flow: Flow) -> Flow:
        if self._unasked_until > flow.now:
            flow.cut_off()
        return flow

    def _arrange(self, sight: Sight) -> None:
        playout, requests, foreman = self._playout, self.requests, self._foreman
        while (self._synthesis is None or self._synthesis.done()) and (part := next_to_synthesise(requests)):
            at_leisure = playout.spoken_until > playout.time + _LEISURE_S
            self._synthesis = part.utterances = self._pacer.run(
                part.speak, None if at_leisure else self._wake
            )
        for request in requests:
            if not (request.parts or request.ended or request.working):
                self._wind_up(request)
        if not self.free:
            return
        chosen = next_to_start(requests, playout.spoken_until, playout.time + _PLAN_AHEAD_S)
        instructs = chosen is not None and chosen[0].parts[0].script is not None
        hand_in = chosen[0] if chosen and instructs and chosen[1] <= playout.time and foreman.ready else None
        if hand_in or foreman.due:
            step = foreman.step(hand_in, sight.surroundings, self._wake)
            self._change = _Change(playout.frame, step, partial(self._take_step, step))
        elif chosen is not None and not instructs:
            self._plan(*chosen, sight.scene())

    def _plan(self, request: Request, earliest: float, scene: Scene | None) -> None:
        playout, part = self._playout, request.parts[0]
        delay = int(max(planning_seconds(part.document) - AHEAD_S / 2, 0.0) * playout.fps)
        flow = playout.fork(max(ceil(earliest * playout.fps - 1e-6), playout.frame + delay))
        known = self._progress.known_times(flow.now) if part.document.dialect == "standard" else {}
        work = partial(join, self._without_unasked(flow), request, part, scene, playout.spoken_until, known)
        job = self._pacer.run(work, self._wake)
        self._change = _Change(flow.frame, job, partial(self._take_plan, request, job))

    def _wind_up(self, request: Request) -> None:
        """Give a request that has nothing waiting its end, unless more may come."""
        time = self._playout.time
        if request.open and time > max(request.fed, request.end) + _SILENT_TURN_S:
            message = f"nothing came for {_SILENT_TURN_S:g} s, so the turn was ended. End each turn."
            self._warn(request, Source().warning("turn-timeout", message))
            request.open = False
        if not request.open:
            status = "failed" if request.failed and request.start is None else "completed"
            late = request.start is None or request.end < time - 2 * AHEAD_S
            self._progress.end(request, time if late else request.end, status)

    def _take_plan(self, request: Request | None, job: Future[Joined]) -> bool:
        if request is not None:
            request.parts.popleft()
        try:
            joined = job.result()
        except Exception as error:
            self._warn(request, *_explained(error))
            if request is not None:
                request.failed = True
            return False
        if request is not None and (cause := refusal_among(joined.staged.report.diagnostics)):
            self._warn(request, cause)
            self._progress.end(request, self._playout.time, "refused")
            return False
        self._playout.play(joined.flow)
        self._unasked_until = 0.0 if request else joined.flow.now + joined.staged.report.duration
        if request is not None:
            self._progress.planned(request, joined)
        return request is not None

    def _take_step(self, step: "Future[Stepped]") -> bool:
        try:
            stepped = step.result()
        except Exception as error:
            self._warn(None, *_explained(error))
            self._foreman.give_up()
        else:
            self._foreman.take_up(stepped)
        return False

    def _warn(self, request: Request | None, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            self._progress.warn_of(
                request, diagnostic, self._pacer.now(), getattr(diagnostic, "behaviour", "")
            )


def _explained(error: Exception) -> tuple[Diagnostic, ...]:
    if isinstance(error, GretaError):
        return error.diagnostics
    logging.getLogger(__name__).error("A request failed; the agent goes on.", exc_info=error)
    message = f"the request failed with {type(error).__name__}: {error}. The log has the details."
    return Source().error("internal", message).diagnostics

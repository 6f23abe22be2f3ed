"""Runs a session's requests up to a time that it is told. Its owner holds a lock around every call.

Synthesis and every change of the motion are jobs, one of each at a time, so that nothing slow runs in a call.
A change takes effect at the first frame not yet sent, or later.
"""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, inf
from typing import Any

from greta.model.cancellation import Cancelled
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.document import Document
from greta.model.speech import Audio, Utterance
from greta.realizer.situation import Stance
from greta.runtime.job import Job
from greta.runtime.jobs import Urgency
from greta.runtime.murmurs import with_murmur
from greta.runtime.requests.assignments import Assigned, Assignments
from greta.runtime.requests.composition import earliest_starts, next_to_start, next_to_synthesise
from greta.runtime.requests.events import Event, Feedback
from greta.runtime.requests.joining import Joined, join, planning_seconds
from greta.runtime.requests.progress import Progress
from greta.runtime.requests.reading import refusal_among
from greta.runtime.requests.request import Part, Request
from greta.runtime.requests.sender import FrameSender
from greta.runtime.requests.sound_follower import Followed
from greta.runtime.requests.sound_playback import SoundPlayback
from greta.runtime.session import Session
from greta.world.motion import Motion

AHEAD_S = 0.08
"""How long before its time a frame is sent. What is sent cannot be taken back by an interruption."""

_PLAN_AHEAD_S = 0.12  # A waiting request is planned this long before it may start, so no frame is held up.
_STALE_S = 0.09  # Movements that should have begun longer ago than this would make the body jump.
_SILENT_TURN_S = 30.0
_ROUNDING_S = 1e-6
_STRAIGHT_AFTER_S = 1.0  # Text that comes this soon after speech was cut off is said in its place.
_LEISURE_S = 1.5  # With this much still to say, the next speech can give way to any agent's other work.


@dataclass(slots=True, eq=False)
class _Change:
    """A change of the motion that is being worked out. No frame is sent from its own on, until it is."""

    frame: int
    job: Job[Any]
    take_up: Callable[[Job[Any]], bool]
    """Says whether a request has begun."""
    kind: str = ""
    """"step" of the instructions, "unasked" document, movement with "sound", or none of these."""
    request: Request | None = None
    """Whose part is planned."""
    handed_over: bool = False


class Scheduler:
    def __init__(
        self,
        session: Session,
        post: Callable[[Event], None],
        now: Callable[[], float],
        wake: Callable[[], None],
    ) -> None:
        """`now` is the present, which the session's time runs ahead of. `wake` is called after a job."""
        self.requests: list[Request] = []
        self.progress = Progress(session.id, post)
        self._session, self._now, self._wake = session, now, wake
        self._sender = FrameSender(session, post, self._next_start)
        self._assignments = Assignments(session, self.progress)
        self._synthesis: Job[Sequence[Utterance]] | None = None
        self._change: _Change | None = None
        self._cuts: list[Stance | None] = []
        self._unasked_until, self._speech_cut_at = 0.0, -inf
        self._arranged_until = -inf
        """Frames before this time need only be sent."""

    @property
    def performing(self) -> bool:
        time = self._session.time
        return any(r.start is not None and (r.end > time or not r.planned) for r in self.requests)

    def look_again(self) -> None:
        """Its owner calls it with every change to the session, the requests or the attention."""
        self._arranged_until = -inf

    def run(self, until: float, between_frames: Callable[[], float], quickly: bool = False) -> None:
        """Send the frames up to that time.

        `between_frames` may revise the motion, and says by when it must be called again.
        `quickly` is for a thread that other sessions wait for: it leaves the taking up of a change to a job.
        """
        session = self._session
        if quickly and self._change is None and session.time <= until:
            self._sender.send()  # The call before has arranged all for this frame.
        while True:
            if session.time >= self._arranged_until or session.offer:  # An offer comes unannounced.
                attention_due = -inf
                if self._change is None:
                    self._assignments.follow_scene()
                    attention_due = between_frames()
                self._arrange()
                self._arranged_until = min(attention_due, self._next_due()) - _ROUNDING_S
            change, eager = self._change, False
            if change is not None and change.frame <= self._sender.frame and not self._overtakes(change):
                if not change.job.done():
                    return
                if quickly:
                    return self._hand_over(change)
                self._change = None
                # A request's first frame goes out at once, so the wait for the next tick is saved.
                eager = change.take_up(change.job) and session.time <= until + 1 / session.fps
                if not eager:
                    continue
            if session.time > until and not eager:
                return
            self._sender.send()

    def release(self, now: float) -> list[tuple[Request, Feedback]]:
        """Send the feedback that is due, and return the requests that have ended."""
        ended = self.progress.release(now)
        for request, _ in ended:
            self.requests.remove(request)
        return ended

    def accept(self, request: Request) -> None:
        if request.composition == "replace":
            self.cut("replaced", self._session.first_stance(self._session.character))
        if len(self._unfinished()) >= (limit := self._session.limits.requests):
            message = f"the agent has its limit of {limit} requests. Wait for one, or interrupt."
            raise Source().error("queue-full", message)
        request.fed = self._now()
        if request.plain:
            request.hurried, self._speech_cut_at = request.fed < self._speech_cut_at + _STRAIGHT_AFTER_S, -inf
        self.requests.append(request)

    def extend(self, request: Request, parts: Sequence[Part], last: bool) -> None:
        """Add to a turn, unless it has been ended."""
        if parts and not last:
            self._check_room(request, len(parts), sum(part.samples for part in parts))
        if request.open:
            request.parts.extend(parts)
            request.open, request.fed = not last, self._now()
            if request.sounds and (last or parts):
                request.sounds[-1].close()

    def feed(self, request: Request, audio: Audio | None, text: str) -> None:
        """Add sound that plays as it comes to a turn, or words of it. They may still come after its end."""
        if request.ended or not (request.open or (audio is None and request.sounds)):
            return
        if audio is not None:
            self._check_room(request, 0, len(audio.samples))
        if request.open and not (request.sounds and request.sounds[-1].open):
            request.sounds.append(SoundPlayback(self._session, AHEAD_S, request.ticket.id, request.language))
            if request.voiced:
                self._leave_unsaid(request)
        sound, request.fed = request.sounds[-1], self._now()
        was_empty = sound.stream is None
        sound.add(audio, text, request.fed)
        if sound.stream is not None:
            request.end = max(request.end, sound.stream.end)
            if was_empty:
                request.parts.append(Part(Document(request.ticket.id), list, sound=sound))

    def cut(self, status: str, stance: Stance | None = None, heard_by: float = inf) -> str | None:
        """End every request and its jobs, and bring the body back. Returns the last word that is heard."""
        time, requests = self._session.time, self._unfinished()
        if self._session.spoken_until > time or any(request.will_speak for request in requests):
            self._speech_cut_at = self._now()
        if self._synthesis is not None:
            self._synthesis.stop()
        if self._change is not None:
            self._change.job.stop()
        for request in requests:
            self.progress.end(request, time, status, heard_by)
        self._assignments.abort()
        self._synthesis, self._unasked_until = None, 0.0
        self._cut_off(stance)
        said = [word for request in requests for word in request.words if word[0] < min(time, heard_by)]
        return max(said)[1] if said else None

    def revise(self, work: Callable[[], Motion], then: Callable[[], None] = lambda: None) -> None:
        """From `between_frames`: go on with another motion and call `then`, unless a cut comes first."""

        def take_up(job: Job[Motion]) -> bool:
            self._session.play(job.result())
            then()
            return False

        self._start(self._sender.frame, work, take_up)

    def show(self, document: Document, murmur: Utterance | None = None) -> None:
        """Perform a listener's document, unasked: it gives no feedback and yields to any request."""
        session, time, motion = self._session, self._session.time, self._session.motion

        def work() -> Joined:
            plan = session.plan(document, (), time, motion, lambda _: 0.0, asked=False)
            return Joined(with_murmur(plan, murmur) if murmur else plan)

        self._start(self._sender.frame, work, partial(self._take_plan, None), "unasked")

    def stop_showing(self) -> None:
        if self._change is not None and self._change.kind == "unasked":
            self._change = None
        if self._change is None and self._unasked_until > self._session.time:
            self._session.cut_off()
            self._unasked_until = 0.0

    def _overtakes(self, change: _Change) -> bool:
        """Sound that is nearly due does not wait for the movements that go with it."""
        pressing = self._session.time < self._now() + AHEAD_S / 2
        return change.kind == "sound" and pressing and not change.job.done()

    def _unfinished(self) -> list[Request]:
        return [r for r in self.requests if not r.ended or r.end > self._session.time]

    def _check_room(self, request: Request, clauses: int, samples: int) -> None:
        for other in self.requests:
            clauses += len(other.parts)
            samples += sum(part.samples for part in other.parts)
            samples += sum(sound.stream.waiting for sound in other.sounds if sound.stream)
        most = self._session.limits
        if clauses > most.clauses or samples > most.samples:
            message = (
                f"over {most.clauses} clauses or {most.samples:,} samples are waiting. Send more slowly."
            )
            raise Source(request.ticket.id).error("queue-full", message)

    def _leave_unsaid(self, request: Request) -> None:
        """The turn's text has turned out to be the words of its sound, and is not for our voice."""
        if self._change is not None and self._change.request is request:
            self._change = None
        request.parts = deque(part for part in request.parts if part.samples)
        if request.start is not None:
            self.progress.withdraw(request, self._session.time)
            request.words, request.speeches = [], []
            self.progress.reported(request, request.sounds[-1].empty_report(), self._session.time, anew=True)
            self._cut_off(None)
            message = (
                'the text came before its sound, so our voice began to say it. Send an empty "sound" first.'
            )
            self._warn(request, Source(request.ticket.id).warning("early-text", message))

    def _cut_off(self, stance: Stance | None) -> None:
        self._session.stop_sounds()
        self._cuts.append(stance)
        if self._change is None or self._change.kind != "step":  # A step has the body until it is over.
            self._change = None
            self._finish_cuts()

    def _finish_cuts(self) -> None:
        while self._cuts:
            self._session.cut_off(self._cuts.pop(0))

    def _start(
        self,
        frame: int,
        work: Callable[[], Any],
        take_up: Callable[[Job[Any]], bool],
        kind: str = "",
        request: Request | None = None,
    ) -> None:
        self._change = _Change(
            frame, self._session.jobs.start(work, Urgency.FRAMES, self._wake), take_up, kind, request
        )

    def _hand_over(self, change: _Change) -> None:
        if not change.handed_over:
            change.handed_over = True
            self._session.jobs.start(self._wake, Urgency.FRAMES)

    def _arrange(self) -> None:
        session, requests, assignments = self._session, self.requests, self._assignments
        if not requests and not assignments.due:
            return
        time, spoken_until = session.time, session.spoken_until
        while (self._synthesis is None or self._synthesis.done()) and (part := next_to_synthesise(requests)):
            urgency = Urgency.LATER if spoken_until > time + _LEISURE_S else Urgency.SPEECH
            self._synthesis = part.utterances = session.jobs.start(part.speak, urgency, self._wake)
        for request in requests:
            for sound in () if request.ended else request.sounds:
                self._listen(request, sound)
            if not (request.parts or request.ended or request.working):
                self._wind_up(request)
        if self._change is not None:
            return
        chosen = next_to_start(requests, spoken_until, time + _PLAN_AHEAD_S)
        instructs = chosen is not None and chosen[0].parts[0].script is not None
        hand_in = chosen[0] if chosen and instructs and chosen[1] <= time and assignments.ready else None
        if hand_in or assignments.due:
            take_up = partial(self._take_step, session.cuts)
            self._start(self._sender.frame, assignments.next_step(hand_in), take_up, "step")
        elif chosen is not None and chosen[0].parts[0].sound:
            self._begin_sound(*chosen)
        elif chosen is not None and not instructs:
            self._plan(*chosen)
        else:
            self._follow_sound()

    def _next_due(self) -> float:
        """When `_arrange` may next have something to do. Jobs and streams are watched on each frame."""
        requests = self.requests
        if self._change or any(request.sounds for request in requests) or next_to_synthesise(requests):
            return -inf
        timeouts = (request.fed + _SILENT_TURN_S for request in requests if request.open)
        return min(self._assignments.next_due, self._next_start() - _PLAN_AHEAD_S, *timeouts)

    def _next_start(self) -> float:
        return min(
            (time for _, time in earliest_starts(self.requests, self._session.spoken_until)), default=inf
        )

    def _listen(self, request: Request, sound: SoundPlayback) -> None:
        try:
            for report in sound.listen(self._now()):
                self.progress.reported(request, report, self._session.time)
        except Exception as error:  # Words that cannot be read cost no sound.
            self._warn(request, *_explained(error))

    def _follow_sound(self) -> None:
        for request in self.requests:
            for sound in () if request.ended else request.sounds:
                if work := sound.next_change():
                    take_up = partial(self._take_following, request, sound, self._session.time)
                    return self._start(self._sender.frame, work, take_up, "sound", request)

    def _take_following(
        self, request: Request, sound: SoundPlayback, time: float, job: Job[Followed]
    ) -> bool:
        if self._session.time > time + _STALE_S:
            sound.take_back_change()
            return False
        try:
            motion, plan = job.result()
        except Exception as error:
            self._warn(request, *_explained(error))
            return False
        self._session.play(motion)
        if plan is not None and plan.report.signals and not request.ended:
            self.progress.accompanied(request, plan)
        return False

    def _begin_sound(self, request: Request, earliest: float) -> None:
        sound, time = request.parts.popleft().sound, self._session.time
        assert sound is not None
        self.stop_showing()
        sound.begin(earliest)
        request.end = max(request.end, sound.runs[-1][1])
        if request.start is None:
            self.progress.begun(request, max(time, earliest))
            self.progress.reported(request, sound.empty_report(), max(time, earliest))

    def _plan(self, request: Request, earliest: float) -> None:
        session, part, fps = self._session, request.parts[0], self._session.fps
        delay = 0.0 if session.jobs.immediate else max(planning_seconds(part.document) - AHEAD_S / 2, 0.0)
        frame = max(ceil(earliest * fps - 1e-6), self._sender.frame + int(delay * fps))
        time, motion, unasked = frame / fps, session.motion, self._unasked_until > frame / fps
        known = self.progress.known_times(time) if part.document.dialect == "standard" else {}

        def work() -> Joined:
            return join(session, motion.cut_off(time) if unasked else motion, time, request, part, known)

        self._start(frame, work, partial(self._take_plan, request), request=request)

    def _wind_up(self, request: Request) -> None:
        """Give a request that has nothing waiting its end, unless more may come."""
        time = self._session.time
        if request.open and time > max(request.fed, request.end) + _SILENT_TURN_S:
            message = f"nothing came for {_SILENT_TURN_S:g} s, so the turn was ended. End each turn."
            self._warn(request, Source().warning("turn-timeout", message))
            self.extend(request, (), last=True)
        if not request.open and not any(sound.needs_time for sound in request.sounds):
            if lost := request.unplayed or not all(sound.runs for sound in request.sounds):
                cause = "its words never came" if request.unplayed else "it had no samples"
                self._warn(
                    request, *Source().error("audio", f"the sound was not played: {cause}.").diagnostics
                )
            status = "failed" if lost or (request.failed and request.start is None) else "completed"
            late = request.start is None or request.end < time - 2 * AHEAD_S
            self.progress.end(request, time if late else request.end, status)

    def _take_plan(self, request: Request | None, job: Job[Joined]) -> bool:
        if request is not None:
            request.parts.popleft()
        try:
            joined = job.result()
        except Exception as error:
            self._warn(request, *_explained(error))
            if request is not None:
                request.failed = True
            return False
        plan = joined.plan
        if request is not None and (cause := refusal_among(plan.report.diagnostics)):
            self._warn(request, cause)
            self.progress.end(request, self._session.time, "refused")
            return False
        self._session.play(plan.motion)
        self._unasked_until = 0.0 if request else plan.time + plan.report.duration
        if request is not None:
            self.progress.planned(request, joined)
        return request is not None

    def _take_step(self, cuts_before: int, job: Job[Assigned]) -> bool:
        if self._session.cuts > cuts_before:  # A Talk has taken the voice, or has been aborted.
            for request in self._unfinished():
                if request.start is not None and not request.working:
                    self.progress.end(request, self._session.time, "interrupted")
        if self._session.said:  # To make way for a request would now cut off a Talk too.
            self._unasked_until = 0.0
        try:
            self._assignments.report(job.result())
        except Cancelled:
            pass
        except Exception as error:
            self._warn(None, *_explained(error))
            self._assignments.give_up()
        self._finish_cuts()
        return False

    def _warn(self, request: Request | None, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            self.progress.warn_of(request, diagnostic, self._now())


def _explained(error: Exception) -> tuple[Diagnostic, ...]:
    if isinstance(error, GretaError):
        return error.diagnostics
    logging.getLogger(__name__).error("A request failed; the agent goes on.", exc_info=error)
    message = f"the request failed with {type(error).__name__}: {error}. The log has the details."
    return Source().error("internal", message).diagnostics

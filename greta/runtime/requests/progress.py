"""The feedback of one agent's requests, each piece sent when its time comes."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import inf
from typing import Any

from greta.model.diagnostics import BehaviourWarning, Diagnostic, Source
from greta.model.document import Document, Signal
from greta.model.result import Event as InstructionEvent
from greta.model.result import Report
from greta.model.speech import Speech
from greta.runtime.requests.events import Event, Feedback, fields_of
from greta.runtime.requests.joining import Joined
from greta.runtime.requests.request import Request
from greta.runtime.session import MotionPlan

# BML 1.0's nearest type for a warning that does not name one itself, by a word of its code.
_WARNING_TYPES = {
    "target": "NO_SUCH_TARGET",
    "time": "IMPOSSIBLE_TO_SCHEDULE",
    "sync": "IMPOSSIBLE_TO_SCHEDULE",
    "marker": "IMPOSSIBLE_TO_SCHEDULE",
    "reference": "IMPOSSIBLE_TO_SCHEDULE",
}
_SETTLING_S = 0.6  # The longest that a request waits for the body, after its own last time.
_REMEMBERED_BLOCKS = 64
_REMEMBERED_S = 10.0  # Of a request's predictions that are over. One turn may stream for hours.


class Progress:
    def __init__(self, agent: str, post: Callable[[Event], None]) -> None:
        self._agent, self._post = agent, post
        self._due: list[tuple[float, int, Feedback, Request]] = []
        self._order = count()
        self._blocks: dict[str, dict[str, float]] = {}

    @property
    def next_due(self) -> float:
        return first[0][0] if (first := self._due[:1]) else inf

    def begun(self, request: Request, time: float) -> None:
        request.start = time
        self._send_at(request, Feedback("start", time, self._agent, request.ticket.id))

    def planned(self, request: Request, joined: Joined) -> None:
        """One of its parts starts."""
        time, report, timeline = joined.plan.time, joined.plan.report, joined.plan.realization.timeline
        if request.start is None:
            self.begun(request, time)
        start, name = request.start or 0.0, request.ticket.id
        behaviours = list(_behaviours(joined, time - start))
        last = max((start + max(behaviour["sync"].values()) for behaviour in behaviours), default=time)
        # A BML 1.0 block ends with its last behaviour. Greta's wait for the body to come to rest, though not
        # for the hands of an earlier request, which the report's duration counts.
        if timeline.document.dialect != "standard":
            stated = [timeline.document.until + report.offset, *(i.end for i in report.intentions)]
            last = max(last, min(time + report.duration, max(last, time + max(stated)) + _SETTLING_S))
        request.end = max(request.end, last)
        spoken = enumerate(joined.plan.realization.score.speech)
        request.speeches += [(time + key.start, time + key.end) for n, key in spoken if n not in joined.muted]
        self.reported(request, report, time, behaviours, timeline.document)
        for behaviour in behaviours:
            about = {"behaviour": behaviour["id"], "modality": behaviour["modality"]}
            for point, elapsed in behaviour["sync"].items():
                details = {**about, "point": point, "elapsed": elapsed}
                self._send_at(request, Feedback("sync", start + elapsed, self._agent, name, details))
        if timeline.document.dialect == "standard":
            points = {f"{b['id']}:{point}": start + at for b in behaviours for point, at in b["sync"].items()}
            self._blocks.pop(name, None)
            self._blocks[name] = points | {"start": start, "end": request.end}
            self._blocks = dict(list(self._blocks.items())[-_REMEMBERED_BLOCKS:])

    def accompanied(self, request: Request, plan: MotionPlan) -> None:
        """Gestures join its streamed sound. That alone sets its end, and its words are told apart."""
        end, report = request.end, replace(plan.report, words=())
        self.planned(request, Joined(plan._replace(report=report), muted=frozenset([0])))
        request.end = end

    def known_times(self, origin: float) -> dict[str, float]:
        """The sync points of the latest BML 1.0 blocks, for one that starts at this time to refer to."""
        blocks = self._blocks.items()
        return {f"{block}:{point}": at - origin for block, points in blocks for point, at in points.items()}

    def reported(
        self,
        request: Request,
        report: Report,
        origin: float,
        behaviours: Sequence[dict[str, Any]] = (),
        document: Document | None = None,
        anew: bool = False,
    ) -> None:
        """Send a report's warnings and its prediction. Its times count from `origin`.

        One that is made `anew` takes back what the request's earlier ones have after that time.
        """
        request.words += [(origin + word.start, word.text) for word in report.words]
        document = document or Document("")
        told, written = set(request.ticket.diagnostics), _written(document)
        for diagnostic in report.diagnostics:
            if diagnostic not in told:
                self.warn_of(request, diagnostic, origin, _only_one_at(diagnostic, written))
        end = origin + report.duration if request.working else request.end
        times = {"start": round(request.start or 0.0, 4), "end": round(end, 4), "origin": round(origin, 4)}
        details = {**times, "behaviours": list(behaviours), "report": report.to_json()} | (
            {"anew": True} if anew else {}
        )
        prediction = Feedback("prediction", origin, self._agent, request.ticket.id, details, document.signals)
        recent = (told for told in request.predictions if _over_at(told) > origin - _REMEMBERED_S)
        request.predictions = [*recent, prediction]
        self._post(prediction)

    def passed(self, request: Request, time: float, event: InstructionEvent) -> None:
        """An event of one of its motion instructions."""
        about = {"behaviour": event.instruction, "modality": "instruction", "point": event.type}
        details = {**about, "elapsed": round(time - (request.start or 0.0), 4), "reason": event.reason}
        self._send_at(request, Feedback("sync", time, self._agent, request.ticket.id, details))

    def warn_of(
        self, request: Request | None, diagnostic: Diagnostic, time: float, behaviour: str = ""
    ) -> None:
        if request is not None:
            request.ticket.diagnostics.append(diagnostic)
        self._post(warning(diagnostic, time, self._agent, request.ticket.id if request else "", behaviour))

    def withdraw(self, request: Request, time: float) -> None:
        """Take back all that was to come after this time."""
        kept = [
            entry
            for entry in self._due
            if entry[3] is not request or (entry[0] <= time and entry[2].event != "end")
        ]
        heapq.heapify(kept)
        self._due, request.end = kept, time

    def end(self, request: Request, time: float, status: str, heard_by: float = inf) -> None:
        """Its one ending. `heard_by` is the time that a listener who lags has reached."""
        self.withdraw(request, time)
        request.open, request.ended, request.working, heard_by = False, True, False, min(heard_by, time)
        request.parts.clear()
        said = [text for start, text in sorted(request.words, key=lambda word: word[0]) if start < heard_by]
        details = {
            "status": status,
            "started": request.start is not None,
            "last_word": said[-1] if said else None,
            "spoken": " ".join(said),
            "heard": round(request.heard_by(heard_by), 4),
        }
        self._send_at(request, Feedback("end", time, self._agent, request.ticket.id, details))

    def release(self, now: float) -> list[tuple[Request, Feedback]]:
        """Send what is due, and return the requests that have ended."""
        ended = []
        while self._due and self._due[0][0] <= now:
            _, _, feedback, request = heapq.heappop(self._due)
            self._post(feedback)
            if feedback.event == "end":
                ended.append((request, feedback))
        return ended

    def _send_at(self, request: Request, feedback: Feedback) -> None:
        heapq.heappush(self._due, (feedback.time, next(self._order), feedback, request))


def warning(
    diagnostic: Diagnostic, time: float, agent: str, request: str = "", behaviour: str = "", kind: str = ""
) -> Feedback:
    code = diagnostic.code
    behaviour = diagnostic.behaviour if isinstance(diagnostic, BehaviourWarning) else behaviour
    nearest = next((name for word, name in _WARNING_TYPES.items() if word in code), "CANNOT_CREATE_BEHAVIOR")
    details = {
        **fields_of(diagnostic),
        "behaviour": behaviour,
        "warning": code if code.isupper() else kind or nearest,
    }
    return Feedback("warning", time, agent, request, details)


def _over_at(prediction: Feedback) -> float:
    return prediction.time + float(prediction.details["report"]["duration"])


def _behaviours(joined: Joined, delay: float) -> Iterator[dict[str, Any]]:
    """All that is performed, with its sync points in order, in seconds from the request's start."""
    timeline, report = joined.plan.realization.timeline, joined.plan.report
    for index, (speech, timed) in enumerate(zip(timeline.document.speeches, timeline.speeches, strict=True)):
        start, end = timed.times["start"], timed.times["end"]
        marks = sorted(timeline.utterances[index].markers.items(), key=lambda mark: mark[1])
        inner = {name: min(start + time, end) for name, time in marks if name not in ("start", "end")}
        if not timed.fault and index not in joined.muted:
            yield _behaviour(
                speech.id, "speech", {"start": start, **inner, "end": end}, report.offset + delay
            )
    for signal in report.signals:
        if signal.status != "dropped" and signal.modality != "speech":
            yield _behaviour(signal.id, signal.modality, dict(signal.sync), delay)


def _behaviour(name: str, modality: str, times: dict[str, float], delay: float) -> dict[str, Any]:
    sync, latest = {}, 0.0
    for point, time in times.items():
        sync[point] = latest = max(round(float(time + delay), 4), latest)
    return {"id": name, "modality": modality, "sync": sync}


def _written(document: Document) -> dict[Source, list[str]]:
    """The ids of the behaviours at each place."""
    places = defaultdict(list)
    behaviours: tuple[Speech | Signal, ...] = (*document.speeches, *document.signals)
    for behaviour in behaviours:
        if behaviour.source.line and not (isinstance(behaviour, Signal) and behaviour.intention):
            file, lines = behaviour.source.file, behaviour.source.attributes or {}
            for line in {behaviour.source.line, *lines.values()}:
                places[Source(file, line)].append(behaviour.id)
    return places


def _only_one_at(diagnostic: Diagnostic, written: dict[Source, list[str]]) -> str:
    """The id of the behaviour at a warning's place, if there is just one."""
    there = written.get(Source(diagnostic.file, diagnostic.line), [])
    return there[0] if len(there) == 1 else ""

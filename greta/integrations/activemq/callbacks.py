"""The live agent's feedback as Greta's callbacks: start, end, stopped, dead, and time markers."""

import json
import threading
from collections import deque
from collections.abc import Iterator
from itertools import count
from xml.sax.saxutils import quoteattr

from greta.integrations.activemq.messages import Message, semaine
from greta.integrations.documents import request_name
from greta.runtime.requests.events import Feedback

_UNREPORTED = ("backchannel", "rest", "idle", "midSentence")  # Dialogue managers count on this silence.
_REMEMBERED = 1000


class Callbacks:
    def __init__(self) -> None:
        self._lock, self._numbers = threading.Lock(), count(1)
        self._fml_ids: dict[str, str] = {}
        self._running: dict[str, deque[str]] = {}
        """For a request's name, Greta's ids of those that run, oldest first."""

    def expect(self, request: str, fml_id: str) -> None:
        with self._lock:
            self._fml_ids.pop(request, None)
            self._fml_ids[request] = fml_id
            if len(self._fml_ids) > _REMEMBERED:
                del self._fml_ids[next(iter(self._fml_ids))]

    def messages(self, feedback: Feedback, character: str) -> Iterator[Message]:
        """Call it for each piece of feedback, in order."""
        request, details = feedback.request, feedback.details
        if any(word in request for word in _UNREPORTED):
            return
        name, ms = request_name(request), int(feedback.time * 1000)
        about = {"fml_id": self._fml_ids.get(request, ""), "agent": character.upper()}
        if feedback.event == "sync":
            running = self._running.get(request)
            if running and details["modality"] == "speech" and details["point"] not in ("start", "end"):
                marker = {"timeMarker_id": details["point"], "type": "end", "time": details["elapsed"]}
                yield _feedback({**about, **marker}, "ongoing", running[-1], ms)
        elif feedback.event in ("start", "end"):
            kind, unique = self._callback(feedback, name)
            yield _feedback({**about, "type": kind, "time": round(feedback.time, 4)}, kind, unique, ms)
            short = {"feedback-type": kind, "feedback-id": name, "feedback-time": str(ms)}
            yield Message("ACTIVEMQ_BML_FEEDBACK", "", short)
            event = f'type="{kind}" contentType="{kind}" data="Animation" id={quoteattr(unique)} time="{ms}"'
            xml = f'<callback xmlns="http://www.semaine-project.eu/semaineml"><event {event}/></callback>'
            headers = semaine("callback", unique, ms) | {"content-type": kind, "xml": "true"}
            yield Message("ACTIVEMQ_CALLBACKS", xml, headers)

    def _callback(self, feedback: Feedback, name: str) -> tuple[str, str]:
        request, fresh = feedback.request, f"{name}_{next(self._numbers)}"
        if feedback.event == "start":
            self._running.setdefault(request, deque()).append(fresh)
            return "start", fresh
        if not feedback.details["started"]:
            return "dead", fresh
        running = self._running.pop(request, deque([fresh]))
        unique = running.popleft()
        if running:
            self._running[request] = running
        return "end" if feedback.details["status"] == "completed" else "stopped", unique


def _feedback(content: dict[str, object], kind: str, unique: str, ms: int) -> Message:
    headers = {"type": kind, "AnimId": unique, "current-time": str(ms), "xml": "true"}
    body = json.dumps(content, separators=(",", ":"))
    return Message("ACTIVEMQ_FEEDBACK", body, semaine("feedback", unique, ms) | headers)

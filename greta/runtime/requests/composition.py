"""Composition: which of the waiting parts is synthesised next, and which may start when."""

from collections.abc import Iterator, Sequence
from math import inf

from greta.runtime.requests.request import Part, Request

_CLAUSE_LEAD_S = 1.0  # A clause joins this long before it is heard, so that its gestures can prepare.
_READY_PARTS = 2  # Sound takes room, so only so much of it is made before it is needed.


def next_to_synthesise(requests: Sequence[Request]) -> Part | None:
    ready = 0
    for request in requests:
        for index, part in enumerate(request.parts):
            waits = request.composition == "append" or (part.speaks and request.composition == "blend")
            if index >= _READY_PARTS or (waits and ready >= _READY_PARTS):
                break
            if part.utterances is None and part.sound is None:
                return part
            ready += 1
    return None


def next_to_start(
    requests: Sequence[Request], spoken_until: float, by: float
) -> tuple[Request, float] | None:
    """The first request whose next part is ready and may start by that time, and its earliest time."""
    in_turn = True
    for request, time in earliest_starts(requests, spoken_until):
        if time <= by and (in_turn or request.start is not None):
            if request.parts[0].ready:
                return request, time
            in_turn = in_turn and request.start is not None  # Later ones must not overtake it.
    return None


def earliest_starts(requests: Sequence[Request], spoken_until: float) -> Iterator[tuple[Request, float]]:
    """Of each request's next part. It is infinite for one that waits for something other than time."""
    earlier_end, all_planned, mouth_free, at_work = 0.0, True, True, False
    for request in requests:
        if request.parts:
            part = request.parts[0]
            if request.awaits_sound and request.open and part.sound is None:
                time = inf
            elif part.sound is not None and (request.start is not None or request.composition != "append"):
                time = spoken_until if mouth_free else inf
            elif request.start is not None:
                time = spoken_until - _CLAUSE_LEAD_S
            elif request.composition == "append":
                time = earlier_end if all_planned and not (at_work and part.script) else inf
            elif request.composition == "blend" and part.speaks:
                time = spoken_until if mouth_free else inf
            else:
                time = 0.0
            yield request, time
        earlier_end = max(earlier_end, request.end)
        all_planned &= request.planned or request.working  # One can talk while one works.
        mouth_free &= not request.will_speak
        at_work |= request.working

"""Resolves a document's signals and gives them their times, before any conflict is settled."""

from collections.abc import Sequence

from greta.model.document import Document
from greta.model.replacing import replace
from greta.model.speech import Utterance
from greta.realizer.behaviour import Behaviour
from greta.realizer.resolver import Resolver
from greta.realizer.situation import Situation
from greta.realizer.whole_body import WHOLE_BODY, WholeBody, share_body
from greta.timing.network import ElementTimes
from greta.timing.timeline import Timeline, lay_out


def timed_behaviours(
    document: Document, utterances: Sequence[Utterance], situation: Situation, offset: float
) -> tuple[list[Behaviour], Timeline]:
    """How long a walk or a posture takes, and where a target lies, depend on what has come before.

    So a document with either is timed again, once the order is known and once more when the pace is.
    """
    items: list[Behaviour] = []
    moving = situation.underway.legs
    rounds = 3 if any(signal.modality in WHOLE_BODY for signal in document.signals) else 2 if moving else 1
    for round_ in range(rounds):
        if round_ == 2:  # What loses its body part takes the body nowhere.
            share_body(items, situation.underway.bookings)
        body = WholeBody(items, situation)
        legs = moving.joined(body.legs, 0.0) if moving else body.legs
        resolver, earlier = Resolver(situation, document.dialect == "standard", legs), items
        items = resolver.resolve(document.signals, [item.times for item in earlier])
        for item, before in zip(items, earlier, strict=False):
            if item.signal.modality in WHOLE_BODY:
                item.phases = body.phases.get(before, before.phases)
        resolved = replace(document, signals=tuple(item.signal for item in items))
        timeline = lay_out(
            resolved, utterances, [item.phases for item in items], [not item.plays for item in items]
        )
        for item, timed in zip(items, timeline.signals, strict=True):
            _take_times(item, timed, offset)
    return items, timeline


def _take_times(item: Behaviour, timed: ElementTimes, offset: float) -> None:
    item.times = {point: time + offset for point, time in timed.times.items()}
    item.asked = {point: time + offset for point, time in timed.asked.items()}
    if timed.fault:
        item.note("dropped", f"It {timed.fault}.")
    elif item.times["start"] < 0 and (item.signal.modality != "gesture" or item.lasting):
        known = {"start": 0.0} | {point: time for point, time in item.asked.items() if point != "start"}
        item.times = item.phases.fill(known)
        late = max(-item.times["start"], 0.0)
        item.times = {point: time + late for point, time in item.times.items()}

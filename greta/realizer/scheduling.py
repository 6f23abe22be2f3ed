"""Casts a document's signals and gives them their times, before any conflict is settled."""

from collections.abc import Sequence
from dataclasses import replace

from greta.model.document import Document
from greta.model.speech import Utterance
from greta.realizer.casting import Caster
from greta.realizer.cue import Cue, playing
from greta.realizer.situation import Situation
from greta.realizer.whole_body import realize_body, share_body
from greta.timing.network import ElementTimes
from greta.timing.timeline import Timeline, lay_out

WHOLE_BODY = ("posture", "locomotion")


def timed_cues(
    document: Document, utterances: Sequence[Utterance], situation: Situation, offset: float
) -> tuple[list[Cue], Timeline]:
    """How long a walk or a posture takes, and where a target lies, depend on what has come before.

    So a document with either is timed again, once the order is known and once more when the pace is.
    """
    body, cues = realize_body((), situation), list[Cue]()
    moving = situation.underway.legs
    rounds = 3 if any(signal.modality in WHOLE_BODY for signal in document.signals) else 2 if moving else 1
    for round_ in range(rounds):
        if round_ == 2:  # What loses its body part takes the body nowhere.
            share_body(playing(cues, *WHOLE_BODY), situation.underway.bookings)
        if round_:
            body = realize_body(playing(cues, *WHOLE_BODY), situation)
        legs = moving.joined(body.legs, 0.0) if moving else body.legs
        caster, earlier = Caster(situation, document.dialect == "standard", legs), cues
        cues = caster.cast(document.signals, [cue.times for cue in earlier])
        for cue, before in zip(cues, earlier, strict=False):
            if cue.signal.modality in WHOLE_BODY:
                cue.phases = body.phases.get(before, before.phases)
        cast = replace(document, signals=tuple(cue.signal for cue in cues))
        timeline = lay_out(cast, utterances, [cue.phases for cue in cues], [not cue.plays for cue in cues])
        for cue, timed in zip(cues, timeline.signals, strict=True):
            _take_times(cue, timed, offset)
    return cues, timeline


def _take_times(cue: Cue, timed: ElementTimes, offset: float) -> None:
    cue.times = {point: time + offset for point, time in timed.times.items()}
    cue.asked = {point: time + offset for point, time in timed.asked.items()}
    if timed.fault:
        cue.note("dropped", f"It {timed.fault}.")
    elif cue.times["start"] < 0 and (cue.signal.modality != "gesture" or cue.lasting):
        known = {"start": 0.0} | {point: time for point, time in cue.asked.items() if point != "start"}
        cue.times = cue.phases.fill(known)
        late = max(-cue.times["start"], 0.0)
        cue.times = {point: time + late for point, time in cue.times.items()}

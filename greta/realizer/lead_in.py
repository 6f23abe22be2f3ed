"""How long a performance waits before the document's time 0, so that early movements can prepare."""

from math import ceil

from greta.timing.timeline import Timeline

_STEP_S = 0.04
LIPS_S = 0.12  # The mouth opens before the first sound.
STREAMED_LEAD_IN_S = 0.6  # One who waits for a streamed answer would rather see a quick first gesture.
_ONSET_S = 0.45


def lead_in(timeline: Timeline, earliest_planned: float) -> float:
    """It follows from the document and its speech alone, so that the conditions of an experiment share it."""
    if timeline.document.lead_in is not None:
        return timeline.document.lead_in
    if timeline.document.dialect == "standard":  # There, what needs time to prepare makes the rest wait.
        return 0.0
    starts = [earliest_planned, *(timed.times["start"] - LIPS_S for timed in timeline.speeches)]
    for signal, timed in zip(timeline.document.signals, timeline.signals, strict=True):
        if timed.fault or not timed.asked:
            continue
        typical = signal.modality == "gesture" or "start" in timed.asked
        starts.append(timed.times["start"] if typical else min(timed.asked.values()) - _ONSET_S)
    return round(ceil(round(max(0.0, -min(starts)) / _STEP_S, 6)) * _STEP_S, 6)

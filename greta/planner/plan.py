"""Plans a document's intentions by importance, then start, then duration."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from greta.characters.character import Character
from greta.library.entries import BehaviorSet, Gesture
from greta.library.lookup import find
from greta.model.chance import Draws
from greta.model.diagnostics import MAX_HINTS, Diagnostic, did_you_mean
from greta.model.document import NEUTRAL_TONE, Intention, Signal
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.planner.dynamic_line import COLOURING_TAGS, entry_for, gesture_values
from greta.planner.placement import ONSET_S, PREPARATION_S, Placer
from greta.planner.selection import Pick, Selector
from greta.planner.tones import ToneSpans
from greta.timing.timeline import Timeline

_MAX_COLOURS = 8
_ID = attrgetter("id")

_Spans = Sequence[tuple[float, float]]


@frozen
class Plan:
    signals: tuple[Signal, ...]
    """The planned ones; the document's own are not repeated."""
    served_by: tuple[tuple[str, ...], ...]
    """For each intention, the ids of its signals."""
    earliest: float
    """When the first preparation may have to start. No draw and no setting changes it."""
    diagnostics: tuple[Diagnostic, ...]


def plan(timeline: Timeline, character: Character, seed: int, guests: Mapping[str, Character]) -> Plan:
    """`guests` are the characters that intentions name, by the name as written."""
    intentions = timeline.document.intentions
    if not intentions:
        return Plan((), (), 0.0, ())
    spans = [(timed.times["start"], timed.times["end"]) for timed in timeline.intentions]
    playable = [index for index, timed in enumerate(timeline.intentions) if not timed.fault]
    by_start = sorted(playable, key=lambda index: spans[index][0])
    colours = _colours(intentions, by_start, spans)
    tones = ToneSpans([(intentions[index], spans[index]) for index in by_start])
    placer = _placer(timeline, character)
    planned: list[list[Signal]] = [[] for _ in intentions]
    diagnostics: list[Diagnostic] = []
    counts: dict[str, int] = {}
    taken = {signal.id for signal in timeline.document.signals}
    earliest, last_gesture = 0.0, ""
    for index in sorted(playable, key=lambda i: (-intentions[i].importance, spans[i][0], spans[i][1])):
        intention, (start, end) = intentions[index], spans[index]
        if (
            intention.tag == "ideationalunit"
            or intention.key.lower() == NEUTRAL_TONE
            or intention.intensity == 0
        ):
            continue
        planner = guests.get(intention.character, character)
        behaviors = _behaviors(intention, planner, diagnostics)
        earliest = min(earliest, _earliest(timeline, intention, behaviors, start, end))
        behaviors = tones.fitted(behaviors, intention, start, planner.libraries)
        coloured = [intention, *map(intentions.__getitem__, colours[index])]
        draws = Draws(seed, (intention.id, intention.key.lower(), index))
        for pick in Selector(planner, placer, coloured, (start, end), behaviors, draws).select(last_gesture):
            if pick.slot.modality in timeline.document.unplanned:
                continue
            count = counts.get(intention.id, 0)
            while (name := f"{intention.id}_{count}") in taken:
                count += 1
            counts[intention.id] = count + 1
            taken.add(name)
            signal = _signal(name, intention, behaviors, pick)
            placer.book(pick.placement, signal)
            planned[index].append(signal)
            last_gesture = signal.name if signal.modality == "gesture" else last_gesture
    served_by = [tuple(map(_ID, signals)) for signals in planned]
    for unit, inside in _ideas(intentions, by_start, spans):
        served_by[unit] = _share_idea([planned[i] for i in inside])
    signals = tuple(chain.from_iterable(planned))
    return Plan(signals, tuple(served_by), earliest, tuple(diagnostics))


def _placer(timeline: Timeline, character: Character) -> Placer:
    placer = Placer(timeline)
    for signal, timed in zip(timeline.document.signals, timeline.signals, strict=True):
        if not timed.fault and signal.modality != "laugh":
            match = find(character.libraries.of(signal.modality), signal.name, signal.lexeme)
            placer.book_written(signal, match.entry if match else None, timed.times)
    return placer


def _colours(intentions: Sequence[Intention], by_start: list[int], spans: _Spans) -> dict[int, list[int]]:
    """For each intention, the first few of those that overlap and colour it. It is one sweep through time."""
    colours = [index for index in by_start if intentions[index].tag in COLOURING_TAGS]
    starts = [spans[index][0] for index in colours]
    found: dict[int, list[int]] = {}
    running: list[int] = []
    begun = 0
    for index in by_start:
        start, end = spans[index]
        before, begun = begun, bisect_left(starts, start)
        running = [other for other in running + colours[before:begun] if spans[other][1] > start]
        over = running + colours[begun : bisect_left(starts, end)]
        found[index] = sorted([other for other in over if other != index])[:_MAX_COLOURS]
    return found


def _ideas(
    intentions: Sequence[Intention], by_start: list[int], spans: _Spans
) -> Iterator[tuple[int, list[int]]]:
    """Each ideational unit, and the intentions that start in it: its main one, and then in order."""
    starts = [spans[i][0] for i in by_start]
    for unit in sorted([index for index in by_start if intentions[index].tag == "ideationalunit"]):
        (start, end), main = spans[unit], intentions[unit].main
        inside = by_start[bisect_left(starts, start - 1e-6) : bisect_left(starts, end)]
        yield unit, sorted(inside, key=lambda i: intentions[i].id != main)


def _behaviors(
    intention: Intention, character: Character, diagnostics: list[Diagnostic]
) -> BehaviorSet | None:
    lexicon = character.libraries.intentions
    if own := lexicon.get(intention.key):
        return own
    behaviors = entry_for(lexicon, intention) or lexicon.get("*")
    typed = intention.key not in (intention.tag, f"{intention.tag}-", f"{intention.tag}-*")
    if not intention.target and (typed or behaviors is lexicon.get("*")):
        outcome = f'"{behaviors.name}" is used' if behaviors else "it is left out"
        hint = did_you_mean(intention.key, lexicon.names) if len(diagnostics) < MAX_HINTS else ""
        message = f'no intention "{intention.key}" in {character.name}\'s lexicon; {outcome}.{hint}'
        diagnostics.append(intention.source.at("type").warning("unknown-intention", message))
    return behaviors


def _earliest(
    timeline: Timeline, intention: Intention, behaviors: BehaviorSet | None, start: float, end: float
) -> float:
    if intention.tag in ("rest", "tone"):
        return start
    slots = behaviors.slots if behaviors else ()
    gestures = intention.target or "gesture" in [slot.modality for slot in slots]
    lead = PREPARATION_S if gestures else ONSET_S
    stresses = timeline.stresses_in(start, end)
    first = stresses[0][0] if stresses else start + min(lead, (end - start) / 2)
    return min(start, first - lead)


def _signal(name: str, intention: Intention, behaviors: BehaviorSet | None, pick: Pick) -> Signal:
    strength, note = max(intention.intensity, 0.0), pick.placement.note
    served = behaviors.name if behaviors and pick.entry else intention.key
    is_gesture = pick.slot.modality == "gesture"
    return Signal(
        id=name,
        modality=pick.slot.modality,
        name=pick.entry.name if pick.entry else "",
        sync=pick.placement.sync,
        # A gesture keeps its form at any intensity, and only grows smaller.
        amount=pick.slot.amount * (strength**0.5 if is_gesture else strength),
        target="" if pick.entry else intention.target,
        lasting=isinstance(pick.entry, Gesture) and pick.entry.kind == "rest",
        expressivity=gesture_values(pick.expressivity, intention) if is_gesture else pick.expressivity,
        place=intention.place if is_gesture else "",
        importance=intention.importance,
        intention=intention.id,
        reason=f"For {served}: {pick.why}{', ' if note else ''}{note}.",
        source=intention.source,
    )


def _share_idea(planned: list[list[Signal]]) -> tuple[str, ...]:
    """Tie the gestures of these intentions, in place, to the first of them."""
    ids: list[str] = []
    for signals in planned:
        for index, signal in enumerate(signals):
            if signal.modality == "gesture" and not signal.lasting:
                ids.append(signal.id)
                signals[index] = replace(signal, idea=ids[0])
    return tuple(ids)

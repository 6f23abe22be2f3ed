"""Plans a document's intentions by importance, then start, then duration."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from greta.characters.character import Character
from greta.library.entries import BehaviorSet, Gesture
from greta.library.lookup import find
from greta.model.chance import Dice
from greta.model.diagnostics import Diagnostic, did_you_mean
from greta.model.document import Intention, Signal
from greta.planner.dynamic_line import COLOURING_TAGS, entry_for
from greta.planner.placement import ONSET_S, PREPARATION_S, Placer
from greta.planner.selection import Pick, Selector
from greta.timing.timeline import Timeline

_MAX_COLOURS = 8
_MAX_HINTS = 20


@dataclass(frozen=True, slots=True)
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
    spans = [(timed.times["start"], timed.times["end"]) for timed in timeline.intentions]
    playable = [index for index, timed in enumerate(timeline.intentions) if not timed.fault]
    colours = [index for index in playable if intentions[index].tag in COLOURING_TAGS]
    placer = _placer(timeline, character)
    planned: list[list[Signal]] = [[] for _ in intentions]
    diagnostics: list[Diagnostic] = []
    counts: Counter[str] = Counter()
    taken = {signal.id for signal in timeline.document.signals}
    earliest, last_gesture = 0.0, ""
    for index in sorted(playable, key=lambda i: (-intentions[i].importance, spans[i][0], spans[i][1])):
        intention, (start, end) = intentions[index], spans[index]
        if intention.tag == "ideationalunit" or intention.intensity == 0:
            continue
        planner = guests.get(intention.character, character)
        behaviors = _behaviors(intention, planner, diagnostics)
        earliest = min(earliest, _earliest(timeline, intention, behaviors, start, end))
        over = _overlapping(index, colours, spans)
        coloured = [intention, *(intentions[other] for other in over)]
        dice = Dice(seed, (intention.id, intention.key, index))
        for pick in Selector(planner, placer, coloured, (start, end), behaviors, dice).select(last_gesture):
            while (name := f"{intention.id}_{counts[intention.id]}") in taken:
                counts[intention.id] += 1
            taken.add(name)
            signal = _signal(name, intention, behaviors, pick)
            placer.book(pick.placement, signal.id)
            planned[index].append(signal)
            last_gesture = signal.name if signal.modality == "gesture" else last_gesture
    served_by = [tuple(signal.id for signal in signals) for signals in planned]
    for unit in (index for index in playable if intentions[index].tag == "ideationalunit"):
        inside = [i for i in playable if spans[unit][0] - 1e-6 <= spans[i][0] < spans[unit][1]]
        inside.sort(key=lambda i: (intentions[i].id != intentions[unit].main, spans[i][0]))
        served_by[unit] = _share_idea([planned[i] for i in inside])
    signals = tuple(signal for signals in planned for signal in signals)
    return Plan(signals, tuple(served_by), earliest, tuple(diagnostics))


def _placer(timeline: Timeline, character: Character) -> Placer:
    placer = Placer(timeline)
    for signal, timed in zip(timeline.document.signals, timeline.signals, strict=True):
        if timeline.document.intentions and not timed.fault and signal.modality != "laugh":
            match = find(character.libraries.of(signal.modality), signal.name, signal.lexeme)
            placer.book_written(signal, match.entry if match else None, timed.times)
    return placer


def _overlapping(index: int, others: list[int], spans: list[tuple[float, float]]) -> list[int]:
    start, end = spans[index]
    return [i for i in others if spans[i][0] < end and spans[i][1] > start and i != index][:_MAX_COLOURS]


def _behaviors(
    intention: Intention, character: Character, diagnostics: list[Diagnostic]
) -> BehaviorSet | None:
    lexicon = character.libraries.intentions
    behaviors = entry_for(lexicon, intention) or lexicon.get("*")
    typed = intention.key not in (intention.tag, f"{intention.tag}-", f"{intention.tag}-*")
    if (
        lexicon.get(intention.key) is None
        and not intention.target
        and (typed or behaviors is lexicon.get("*"))
    ):
        outcome = f'"{behaviors.name}" is used' if behaviors else "it is left out"
        hint = did_you_mean(intention.key, lexicon.names) if len(diagnostics) < _MAX_HINTS else ""
        message = f'no intention "{intention.key}" in {character.name}\'s lexicon; {outcome}.{hint}'
        diagnostics.append(intention.source.warning("unknown-intention", message))
    return behaviors


def _earliest(
    timeline: Timeline, intention: Intention, behaviors: BehaviorSet | None, start: float, end: float
) -> float:
    if intention.tag == "rest":
        return start
    gestures = intention.target or any(
        s.modality == "gesture" for s in (behaviors.slots if behaviors else ())
    )
    lead = PREPARATION_S if gestures else ONSET_S
    stresses = timeline.stresses_in(start, end)
    first = stresses[0].time if stresses else start + min(lead, (end - start) / 2)
    return min(start, first - lead)


def _signal(name: str, intention: Intention, behaviors: BehaviorSet | None, pick: Pick) -> Signal:
    strength, note = max(intention.intensity, 0.0), pick.placement.note
    served = behaviors.name if behaviors and pick.entry else intention.key
    return Signal(
        id=name,
        modality=pick.slot.modality,
        name=pick.entry.name if pick.entry else "",
        sync=pick.placement.sync,
        # A gesture keeps its form at any intensity, and only grows smaller.
        amount=pick.slot.amount * (strength**0.5 if pick.slot.modality == "gesture" else strength),
        target="" if pick.entry else intention.target,
        lasting=isinstance(pick.entry, Gesture) and pick.entry.kind == "rest",
        expressivity=pick.expressivity,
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

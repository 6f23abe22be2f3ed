"""Chooses the signals for one intention from its behaviour set."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from greta.characters.character import Character
from greta.library.entries import BehaviorSet, Choice, Entry, Slot
from greta.library.lookup import find_exact
from greta.model.chance import Draws
from greta.model.document import Intention, Modality
from greta.model.frozen import frozen
from greta.planner.dynamic_line import Cause, DynamicLine, causes_of, dynamic_line
from greta.planner.placement import Placer, SignalPlacement


@frozen
class Pick:
    slot: Slot
    entry: Entry | None
    """None for a gaze or a pointing at the intention's target."""
    placement: SignalPlacement
    expressivity: Mapping[str, float]
    why: str


@frozen
class _SlotOptions:
    """A slot as it is for one character and intention."""

    slot: Slot
    line: DynamicLine
    weights: list[float]
    entries: list[Entry | None]
    """Both run parallel to its choices."""


class Selector:
    def __init__(
        self,
        character: Character,
        placer: Placer,
        intentions: Sequence[Intention],
        span: tuple[float, float],
        behaviors: BehaviorSet | None,
        draws: Draws,
    ) -> None:
        """`intentions` is the one being planned, then those that colour it."""
        self._placer, self._draws, self._avoid = placer, draws, ""
        self._picks: dict[int, Pick] = {}
        self._start, self._end = span
        self._importance = min(max(intentions[0].importance, 0.0), 1.0)
        self._options = _options(
            character, behaviors, _aimed(intentions[0]), causes_of(character, intentions)
        )
        self._order = list(range(len(self._options)))
        if len(self._order) > 1:
            # Core slots come first, then by preference; the seed orders those within a tenth of each other.
            ranks = draws.chances("order", len(self._order))
            for index, each in enumerate(self._options):
                ranks[index] = -(10 * each.slot.core + each.line.preference + 0.1 * ranks[index])
            self._order.sort(key=ranks.__getitem__)

    def select(self, avoid: str) -> list[Pick]:
        """`avoid` is the gesture chosen last, which comes again only if it has no alternative."""
        self._avoid = avoid
        for index in self._order:
            if self._options[index].slot.core:
                self._add(index, "a core signal")
            elif self._drawn(index):
                self._add(index, "drawn by activation")
        # The intention must show even if its draws failed, or if its gesture loses the hands.
        for index in self._order:
            if any(pick.placement.free for pick in self._picks.values()):
                break
            self._add(index, "the preferred signal that is free")
        for index in self._order:
            if self._picks:
                break
            self._add(index, "the only signal left", even_if_busy=True)
        return list(self._picks.values())

    def _drawn(self, index: int) -> bool:
        _, activation, liking = self._options[index].line
        odds = activation * (0.5 + 0.5 * self._importance) * (0.6 + 0.4 * liking)
        return self._draws.is_below("activation", index, odds)

    def _add(self, index: int, why: str, even_if_busy: bool = False) -> None:
        slot, picks = self._options[index].slot, self._picks
        if index in picks:
            return
        rivals: set[str] = set()
        for other in picks.values():
            if slot.id in other.slot.not_with or other.slot.id in slot.not_with:
                return
            rivals.update(other.placement.parts)
        pick = self._choose(index, why)
        if pick is None:
            return
        # The realizer may still fit a core gesture in, on the other hand or in less time.
        playable = even_if_busy or (slot.core and slot.modality == "gesture") or pick.placement.free
        if playable and rivals.isdisjoint(pick.placement.parts):
            picks[index] = pick
            for number in self._order if slot.needs else ():
                if self._options[number].slot.id in slot.needs:
                    self._add(number, f"needed by its {slot.modality}")

    def _choose(self, index: int, why: str) -> Pick | None:
        """The first alternative in the seed's order that exists and is free; else the first that exists."""
        options, fallback = self._options[index], None
        slot, order = options.slot, [0]
        choices, count = slot.choices, len(slot.choices)
        if count != 1:
            drawn = self._draws.by_weight(options.weights, "choice", index)
            order = [number for number in drawn if choices[number].name != self._avoid]
            order += [number for number in drawn if choices[number].name == self._avoid]
            why += f", one of {count} alternatives"
        for number in order:
            choice, entry = choices[number], options.entries[number]
            if entry is None and choice.name:
                continue
            placement = self._placer.place(slot.modality, entry, choice, self._start, self._end)
            pick = Pick(slot, entry, placement, options.line.expressivity, why)
            if placement.free and self._end - self._start >= choice.shortest:
                return pick
            fallback = fallback or pick
        return fallback


def _aimed(intention: Intention) -> tuple[Modality, ...]:
    """An intention with a target looks at it, and perhaps points, whatever its set says."""
    if not intention.target:
        return ()
    return ("gesture", "gaze") if intention.tag in ("deictic", "world") else ("gaze",)


@lru_cache(maxsize=1024)
def _options(
    character: Character,
    behaviors: BehaviorSet | None,
    aimed: tuple[Modality, ...],
    causes: tuple[Cause, ...],
) -> list[_SlotOptions]:
    slots = [slot for slot in (behaviors.slots if behaviors else ()) if slot.modality not in aimed]
    options = []
    for slot in slots + [Slot(modality, (Choice(""),), core=True) for modality in aimed]:
        shelf, line = character.libraries.of(slot.modality), dynamic_line(character, slot.modality, causes)
        entries = [find_exact(shelf, choice.name) for choice in slot.choices]
        options.append(_SlotOptions(slot, line, [choice.weight for choice in slot.choices], entries))
    return options

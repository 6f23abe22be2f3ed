"""Takes from a behaviour set what does not fit the tone in which it is said."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from greta.library.entries import BehaviorSet, Choice, Slot
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.library.smiles import is_smile
from greta.model.document import ASKED_FOR, GOOD_TONE, Intention

_BEFORE_BOUNDARY_S = 0.1  # A boundary has the tone of the words that it ends.
_TOUCHING_S = 1e-3


class ToneSpans:
    """A document's tones. Each governs up to its end, or to the start of the next."""

    def __init__(self, timed: Sequence[tuple[Intention, tuple[float, float]]]) -> None:
        """`timed` has intentions with their spans, by start."""
        self._tones = [(intention, span) for intention, span in timed if intention.tag == "tone"]
        self._starts = [start for _, (start, _) in self._tones]

    def fitted(
        self, behaviors: BehaviorSet | None, intention: Intention, start: float, libraries: Libraries
    ) -> BehaviorSet | None:
        """An intention that is asked for keeps its core signals."""
        time = start + (-_BEFORE_BOUNDARY_S if intention.tag == "boundary" else _TOUCHING_S)
        index = bisect_right(self._starts, time) - 1
        if behaviors is None or index < 0 or intention.tag == "tone":
            return behaviors
        tone, (_, end) = self._tones[index]
        if time > end or tone.key.lower() == GOOD_TONE:
            return behaviors
        unfit = tone.key.replace("tone", "unfit", 1)
        return _without_unfit(behaviors, libraries, unfit, intention.importance >= ASKED_FOR)


@lru_cache(maxsize=1024)
def _without_unfit(behaviors: BehaviorSet, libraries: Libraries, unfit: str, keeps_core: bool) -> BehaviorSet:
    listed = libraries.intentions.get(unfit)
    barred = {
        find_exact(libraries.of(slot.modality), choice.name)
        for slot in (listed.slots if listed else ())
        for choice in slot.choices
    }

    def fits(slot: Slot, choice: Choice) -> bool:
        entry = find_exact(libraries.of(slot.modality), choice.name)
        return (keeps_core and slot.core) or not (entry in barred or is_smile(entry, libraries))

    slots = (
        slot._replace(choices=tuple(c for c in slot.choices if fits(slot, c))) for slot in behaviors.slots
    )
    return replace(behaviors, slots=tuple(slot for slot in slots if slot.choices))

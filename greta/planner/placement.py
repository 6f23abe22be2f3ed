"""Where in an intention's span a signal goes, given what is already planned."""

from greta.library.entries import Choice, Entry, Gesture, Movement
from greta.library.parts import parts_of
from greta.model.document import Signal
from greta.model.frozen import frozen
from greta.model.sync import TimeRef
from greta.timing.bookings import Bookings
from greta.timing.timeline import Stress, Timeline

STROKE_LEAD_S = 0.03  # A stroke comes with or just before its stressed syllable (McNeill, 1992).
PREPARATION_S = 1.25
"""What an unhurried hand needs from rest to the stroke."""
ONSET_S = 0.35
"""The same for a head."""

_STRESSES_TRIED = 12
_LEG_S = 0.45  # A generous time for one leg of a stroke.
_LONGEST_HOLD_S = {"beat": 6.0, "emblem": 1.5, "adaptor": 3.0}
_SHORTEST_HOLD_S = {"face": 0.55, "head": 0.75, "gaze": 0.7}


@frozen
class SignalPlacement:
    sync: dict[str, TimeRef]
    parts: tuple[str, ...]
    span: tuple[float, float]
    """When it holds those parts."""
    free: bool
    note: str = ""


class Placer:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._bookings = timeline, Bookings()
        self._ranked: dict[tuple[float, float], list[Stress]] = {}

    def book(self, placement: SignalPlacement, signal: Signal) -> None:
        start, end = placement.span
        for part in placement.parts:
            self._bookings.book(part, start, end, signal.id)

    def book_written(self, signal: Signal, entry: Entry | None, times: dict[str, float]) -> None:
        """A signal of the document itself holds its part before any is planned."""
        if signal.modality == "gesture" and not signal.lasting:
            self._bookings.book("hands", times["strokeStart"] - 0.3, times["relax"], signal.id)
        for part in () if signal.lasting else parts_of(signal.modality, entry, signal.side):
            self._bookings.book(part, times["start"], times["end"], signal.id)

    def place(
        self, modality: str, entry: Entry | None, choice: Choice, start: float, end: float
    ) -> SignalPlacement:
        if isinstance(entry, Gesture) and entry.kind == "rest":
            return SignalPlacement({"start": self._timeline.refer_to(start)}, (), (start, end), True)
        if modality == "gesture":
            return self._gesture(entry if isinstance(entry, Gesture) else None, choice, start, end)
        parts = parts_of(modality, entry)
        if isinstance(entry, Movement) and not entry.holds:
            seconds = 0.27 * len(entry.poses) * entry.repeat / entry.tempo
            peak = "attackPeak" if modality == "shoulder" else "stroke"
            return self._on_stress(peak, parts, start, end, seconds)
        return self._held(modality, parts, choice, start, end)

    def _held(
        self, modality: str, parts: tuple[str, ...], choice: Choice, start: float, end: float
    ) -> SignalPlacement:
        shortest = _SHORTEST_HOLD_S.get(modality, 1.2)
        end = max(end, start + shortest)
        first, last = start, end
        for part in parts:
            first, last = self._bookings.longest_gap(part, first, last)
        free = last - first >= max(choice.shortest, shortest) - 1e-6
        if not free:
            first, last = start, end
        last = min(last, first + max(choice.longest, shortest))
        sync = {"start": self._timeline.refer_to(first), "relax": self._timeline.refer_to(last)}
        return SignalPlacement(sync, parts, (first, last + 0.25), free)

    def _gesture(self, gesture: Gesture | None, choice: Choice, start: float, end: float) -> SignalPlacement:
        seconds = _LEG_S * (max(len(gesture.poses) - 1, 1) * gesture.repeat if gesture else 1)
        placement = self._on_stress("stroke", ("hands",), start, end, seconds)
        stroke = placement.span[0] + ONSET_S
        longest = _LONGEST_HOLD_S.get(gesture.kind if gesture else "", 2.5)
        relax = min(end, stroke + min(choice.longest, seconds + longest))
        if relax > stroke + 1.5 * seconds + 0.3:
            placement.sync["relax"] = self._timeline.refer_to(relax)
        return placement

    def _on_stress(
        self, point: str, parts: tuple[str, ...], start: float, end: float, seconds: float
    ) -> SignalPlacement:
        """On the most prominent word of the span for which the parts are free."""
        stresses = self._by_prominence(start, end)
        for stress in stresses:
            if free := self._is_free(parts, stress[0] - STROKE_LEAD_S, seconds):
                break
        if stresses:
            stressed, word, speech, name = stress if free else stresses[0]
            time, ref = stressed - STROKE_LEAD_S, TimeRef(-STROKE_LEAD_S, speech, name)
            note = f'on "{word.text}"'
        else:
            time = start + min(PREPARATION_S if "hands" in parts else ONSET_S, (end - start) / 2)
            ref, note, free = self._timeline.refer_to(time), "", self._is_free(parts, time, seconds)
        return SignalPlacement({point: ref}, parts, (time - ONSET_S, time + seconds), free, note)

    def _by_prominence(self, start: float, end: float) -> list[Stress]:
        """Among equals an early word wins, so that the signal does not trail its meaning."""
        if (start, end) not in self._ranked:
            stresses = self._timeline.stresses_in(start, end)
            ranks = [0.12 * (time - start) - word.prominence for time, word, _, _ in stresses]
            order = sorted(range(len(ranks)), key=ranks.__getitem__)
            self._ranked[start, end] = [stresses[index] for index in order[:_STRESSES_TRIED]]
        return self._ranked[start, end]

    def _is_free(self, parts: tuple[str, ...], peak: float, seconds: float) -> bool:
        for part in parts:  # noqa: SIM110 (a generator takes longer than the test)
            if not self._bookings.is_free(part, peak - ONSET_S, peak + seconds):
                return False
        return True

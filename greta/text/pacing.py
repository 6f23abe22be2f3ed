"""Gives the hands to the cues that matter most, at a human rate and with no gesture twice running."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from greta.library.entries import BehaviorSet, Gesture, Slot
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact

_REMEMBERED = 2  # Meaningful gestures on each side, since the planner may leave one of them out.
_KEPT = 16
_ESSENTIAL = 1.0  # A cue of this weight may use another's gesture, as a farewell does the greeting's wave.
_LONG_STROKE_S = 2.4  # Of a wave, with its preparation.
_UNSURE_SLACK_S = 0.5  # Others may come this much nearer to a gesture that the planner may leave out.


class _Stroke(NamedTuple):
    time: float
    key: str
    slack: float


class _Use(NamedTuple):
    time: float
    key: str
    gestures: frozenset[str]


def behaviors_of(libraries: Libraries, key: str) -> BehaviorSet | None:
    return libraries.intentions.get(key) or libraries.intentions.get(f"{key.partition('-')[0]}-*")


class GesturePacer:
    """What the hands have been given so far. Times are estimates, on one clock for the whole talk."""

    def __init__(self, libraries: Libraries, pace: Mapping[str, float]) -> None:
        self._libraries, self._same_gap = libraries, pace["same_gap"]
        self._strokes: list[_Stroke] = []
        self._meant: list[_Use] = []
        self._gestures: dict[str, frozenset[str]] = {}

    def room_at(self, time: float, partner: float | None = None, nearer: float = 0.0) -> float:
        """The seconds to the nearest stroke. That at the time `partner` may be `nearer` seconds nearer."""
        strokes = self._around(time, 2)
        rooms = (abs(s.time - time) + s.slack + nearer * (s.time == partner) for s in strokes)
        return min(rooms, default=float("inf"))

    def is_crowded(self, time: float) -> bool:
        """Whether another gesture may still have the hands at this stroke."""
        return any(0 < abs(stroke.time - time) < _LONG_STROKE_S for stroke in self._around(time, 2))

    def fresh(self, keys: Sequence[str], time: float, weight: float = 0.0) -> str | None:
        """The first intention that cannot repeat a meaningful gesture; if it can be, not its neighbour's."""
        spent = {use.key for use in self._uses(time, _KEPT) if abs(use.time - time) < self._same_gap}
        neighbours = self._uses(time, _REMEMBERED) if weight < _ESSENTIAL else []
        recent = {gesture for use in neighbours for gesture in use.gestures}
        free = [key for key in keys if key not in spent and recent.isdisjoint(self._choices(key))]
        beside = {stroke.key for stroke in self._around(time, 1)}
        return next((key for key in free if key not in beside), free[0] if free else None)

    def points_at(self, target: str, time: float) -> bool:
        """Whether the meaningful gesture before or after this time does."""
        return any(use.key == f"@{target}" for use in self._uses(time, 1))

    def take(self, key: str, time: float, target: str = "") -> None:
        """For an intention, or for pointing at a target."""
        if target:
            self._book(f"@{target}", time, frozenset((f"@{target}",)), 0.0)
        elif slots := self._slots(key):
            sure = any(slot.core for slot in slots)
            self._book(key, time, self._choices(key), 0.0 if sure else _UNSURE_SLACK_S)

    def take_gesture(self, name: str, time: float) -> None:
        self._book(name, time, self._meaningful([name]), 0.0)

    def forget_the_far_past(self) -> None:
        del self._strokes[:-_KEPT], self._meant[:-_KEPT]

    def _book(self, key: str, time: float, gestures: frozenset[str], slack: float) -> None:
        insort(self._strokes, _Stroke(time, key, slack))
        if gestures:
            insort(self._meant, _Use(time, key, gestures), key=lambda use: use.time)

    def _around(self, time: float, count: int) -> list[_Stroke]:
        index = bisect_left(self._strokes, (time,))
        return self._strokes[max(index - count, 0) : index + count]

    def _uses(self, time: float, count: int) -> list[_Use]:
        index = bisect_left(self._meant, time, key=lambda use: use.time)
        return self._meant[max(index - count, 0) : index + count]

    def _slots(self, key: str) -> list[Slot]:
        behaviors = behaviors_of(self._libraries, key)
        return [slot for slot in behaviors.slots if slot.modality == "gesture"] if behaviors else []

    def _choices(self, key: str) -> frozenset[str]:
        """The meaningful gestures that the planner could choose for an intention."""
        if key not in self._gestures:
            self._gestures[key] = self._meaningful(c.name for slot in self._slots(key) for c in slot.choices)
        return self._gestures[key]

    def _meaningful(self, names: Iterable[str]) -> frozenset[str]:
        entries = (find_exact(self._libraries.of("gesture"), name) for name in names)
        gestures = (entry for entry in entries if isinstance(entry, Gesture))
        return frozenset(gesture.name for gesture in gestures if gesture.kind != "beat")

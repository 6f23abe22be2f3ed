"""Gives each hand to one stroke at a time; the more important gesture wins."""

from bisect import bisect, insort
from collections.abc import Sequence
from functools import lru_cache
from math import inf

from greta.body.arm import PROBE_POINTS, Arm, arm_of
from greta.body.reaching import ArmKey
from greta.library.entries import Gesture
from greta.realizer.behaviour import NOTICEABLE_S, Behaviour
from greta.realizer.gestures import OTHER_SIDE, rest_key
from greta.realizer.situation import Situation
from greta.realizer.stroke import Stroke
from greta.realizer.travel import travel

_TIED_LEEWAY_S = 0.06  # A stroke that is tied to a time moves no further than a viewer could tell.
_FREE_LEEWAY_S = 0.6


class HandUse:
    """One hand's part in a gesture."""

    __slots__ = ("closing", "item", "opening", "role", "stroke")

    def __init__(self, item: Behaviour, stroke: Stroke, role: int) -> None:
        self.item, self.stroke, self.role = item, stroke, role
        self.opening, self.closing = stroke.opening[role], stroke.closing[role]


def share_hands(items: Sequence[Behaviour], situation: Situation) -> dict[str, list[HandUse]]:
    """Each hand's gestures in order, with room between their strokes for the hand to travel."""
    arm = arm_of(situation.character.body)
    uses: dict[str, list[HandUse]] = {"left": [], "right": []}
    origins = {side: _origin(arm, situation, side) for side in uses}
    for item in sorted(items, key=lambda item: (-item.signal.importance, item.times["stroke"])):
        assert item.stroke is not None
        working = [side for side in uses if _at_work(situation, side, item)]
        rival = "its work" if working else ""
        for sides in _options(item, bool(working)):
            if any(side in working for side in sides):
                continue
            if len(sides) == 1 and item.side is None and (met := _meets(item, uses[OTHER_SIDE[sides[0]]])):
                rival = rival or f'"{met}"'
                continue
            mine = {side: HandUse(item, item.stroke, role) for role, side in enumerate(sides)}
            rooms = [_room(arm, uses[side], use, origins[side]) for side, use in mine.items()]
            earliest, before = max(room[0] for room in rooms)
            latest, after = min(room[1] for room in rooms)
            blocker = before if earliest > item.times["strokeStart"] else after
            if _fit(item, earliest, latest, blocker):
                if sides != item.sides:
                    item.note("played", f"Made with the {sides[0]} hand alone, as {rival} has the other.")
                item.sides = sides
                for side, use in mine.items():
                    insort(uses[side], use, key=_stroke_time)
                break
            rival = rival or blocker or after
        else:
            item.note("dropped", f"The hand is taken by {rival}, which comes first.")
    return uses


def _stroke_time(use: HandUse) -> float:
    return use.item.times["stroke"]


def _meets(item: Behaviour, others: list[HandUse]) -> str:
    """The gesture of the other hand alone, if any, that this one would run into at the midline."""
    index = bisect(others, item.times["stroke"], key=_stroke_time)
    for other in others[max(index - 1, 0) : index + 1]:
        times = other.item.times
        together = times["start"] < item.times["strokeEnd"] and item.times["start"] < times["strokeEnd"]
        alone = len(other.item.sides) == 1
        if together and alone and item.stroke and inmost(item.stroke) + inmost(other.stroke) < 0:
            return other.item.signal.id
    return ""


@lru_cache(maxsize=256)
def inmost(stroke: Stroke) -> float:
    """How near the midline any part of a stroke's first hand comes; negative beyond it."""
    keys = (stroke.opening[0], *(leg.goals[0] for leg in stroke.legs))
    probes_x = (key.values[0] + key.hand[0] @ key.values[PROBE_POINTS].reshape(3, -1) for key in keys)
    return min(float(x.min()) for x in probes_x)


def _origin(arm: Arm, situation: Situation, side: str) -> tuple[ArmKey, float]:
    """Where the hand is before this request's first gesture, and from when it is free."""
    underway = situation.underway.hands.get(side)
    if underway is None or not underway.curve.moves:
        return rest_key(situation, side), 0.0
    return underway.last_pose(arm), max(underway.free_from, 0.0)


def _at_work(situation: Situation, side: str, item: Behaviour) -> bool:
    spans = situation.busy_hands.get(side, ())
    return any(start < item.times["end"] and end > item.times["start"] for start, end in spans)


def _options(item: Behaviour, working: bool) -> list[tuple[str, ...]]:
    """A hand that nobody chose may be swapped; a beat, or a gesture during work, may make do with one."""
    gesture, first = item.entry, item.sides[0]
    if not isinstance(gesture, Gesture) or item.side is not None:
        return [item.sides]
    if gesture.hands == "dominant":
        return [item.sides, (OTHER_SIDE[first],)]
    if gesture.hands == "both" and (working or gesture.kind == "beat") and not gesture.other:
        return [item.sides, (first,), (OTHER_SIDE[first],)]
    return [item.sides]


def _room(
    arm: Arm, uses: list[HandUse], use: HandUse, origin: tuple[ArmKey, float]
) -> tuple[tuple[float, str], tuple[float, str]]:
    """The earliest start and latest end for this stroke, each with the gesture that sets it."""
    index = bisect(uses, _stroke_time(use), key=_stroke_time)
    way = travel(arm, origin[0], use.opening).shortest
    earliest, latest = (origin[1] + way, "an earlier request" * (origin[1] > 0)), (inf, "")
    if index > 0:
        other = uses[index - 1]
        way = travel(arm, other.closing, use.opening).shortest
        earliest = other.item.times["strokeEnd"] + way, f'"{other.item.signal.id}"'
    if index < len(uses):
        other = uses[index]
        way = travel(arm, use.closing, other.opening).shortest
        latest = other.item.times["strokeStart"] - way, f'"{other.item.signal.id}"'
    return earliest, latest


def _fit(item: Behaviour, earliest: float, latest: float, rival: str) -> bool:
    """Move or press the stroke into its room. A tied stroke is pressed first, and any other moved first."""
    times, tied = item.times, "stroke" in item.asked
    first, peak, last = times["strokeStart"], times["stroke"], times["strokeEnd"]
    if first >= earliest and last <= latest:
        return True
    least_before, least_after = item.phases.shortest[2:4]
    low, high = earliest + least_before, latest - least_after
    leeway = _TIED_LEEWAY_S if tied else _FREE_LEEWAY_S
    wish = 0.0 if tied else min(max(max(earliest - first, 0.0) + min(latest - last, 0.0), -leeway), leeway)
    shift = min(max(peak + wish, low), high) - peak
    # With no gesture before it, only the start of the performance is in the way, and that cannot give.
    if low > high or (abs(shift) > leeway + 1e-9 and (rival or shift < 0)):
        return False
    cause = f"to share the hand with {rival}" if rival else "to give the hand time to get there"
    times["stroke"] = peak + shift
    times["strokeStart"], times["strokeEnd"] = max(first + shift, earliest), min(last + shift, latest)
    times["ready"] = min(times["ready"] + shift, times["strokeStart"])
    times["start"] = min(times["start"] + min(shift, 0.0), times["ready"])
    late = max(times["strokeEnd"] - times["relax"], 0.0)
    times["relax"] += late
    times["end"] += late
    if abs(shift) > NOTICEABLE_S:
        way = "later" if shift > 0 else "earlier"
        item.note("moved", f"The stroke is {abs(shift):.2f} s {way}, {cause}.")
    if (last - first) - (times["strokeEnd"] - times["strokeStart"]) > NOTICEABLE_S:
        item.note("shortened", f"The stroke is quicker, {cause}.")
    return True

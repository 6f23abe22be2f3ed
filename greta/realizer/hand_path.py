"""One hand's whole way: from rest through each gesture, and on to the next one or home again."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from greta.body.arm import CHANNELS, Arm
from greta.body.reaching import ArmKey
from greta.model.arrays import Floats
from greta.model.curve import Curve
from greta.model.move_writer import MoveWriter
from greta.realizer.behaviour import NOTICEABLE_S
from greta.realizer.hand_conflicts import HandUse
from greta.realizer.hand_life import HandLife
from greta.realizer.stroke_moves import add_hold, add_stroke, leg_spans
from greta.realizer.transport import add_transport
from greta.realizer.travel import travel
from greta.realizer.underway import HandUnderway, TalkUnderway, key_at_end
from greta.timing.timeline import Accent

_LINK_S = 0.1  # A hand does not settle at home for less than this, at neutral fluidity.
_IDEA_LINK_S = 3.0
_BRIEF_S = 0.35  # A hand does not set off for a place that it would leave again this soon.
_REPLANNED_S = 1.0  # A way home that begins this shortly before a talk's next stop is left out.
_MOVES_A_GESTURE, _MOVES_A_STOP = 32, 5  # Usually enough room.


class HandStop(NamedTuple):
    """One hand's part in a RestStop."""

    leave: float
    arrive: float
    key: ArmKey | None
    """None is the hand's own rest."""


class HandPath:
    """Builds the curve in time order. All times are reckoned as if the hand made no stop for a talk."""

    def __init__(
        self,
        arm: Arm,
        rest: ArmKey,
        uses: Sequence[HandUse],
        new_rests: Sequence[HandUse],
        stops: Sequence[HandStop],
        accents: Sequence[Accent],
        life: HandLife,
    ) -> None:
        self._arm, self._uses, self._accents, self._life = arm, uses, accents, life
        self._base, self._rest, self._at = rest.values, rest, rest
        self._reckoned_at = rest
        self._stops = list(reversed(stops))
        self._talking_rest: ArmKey | None = None
        self._leaves = self._stroke_end = -inf
        self.end = 0.0
        """When all that this request asks of the hand is over."""
        self._new_rests = sorted(new_rests, key=lambda use: use.item.times["start"], reverse=True)
        self._free_from = self._earliest = 0.0
        self.moves = MoveWriter(CHANNELS, _MOVES_A_GESTURE * len(uses) + _MOVES_A_STOP * len(stops))
        self._plans = [dict(use.item.times) for use in uses]

    def write(self, underway: HandUnderway | None) -> None:
        uses, plans, moves = self._uses, self._plans, self.moves
        if underway is not None:
            self._take_over(underway, uses[0] if uses else None)
        for index, (use, times) in enumerate(zip(uses, plans, strict=True)):
            before = uses[index - 1] if index else None
            if before and _linked(before, plans[index - 1], use, times):
                self._flow(before, plans[index - 1], use, times)
            else:
                if before:
                    self._retract(before, plans[index - 1])
                self._change_rests(times["start"])
                self._prepare(use, times)
            self._at = self._reckoned_at = use.closing
            self._stroke_end = times["strokeEnd"]
        if uses:
            self._retract(uses[-1], plans[-1])
        self._change_rests(inf)
        for use, times in zip(uses, plans, strict=True):
            first, spans = len(moves), leg_spans(use.stroke, times)
            add_stroke(moves, self._arm, use, spans)
            self.end = max(self.end, moves.end_from(first))
            self._life.vary(moves, first, use, times, spans[use.stroke.accent])

    def underway(self, talk: TalkUnderway | None) -> HandUnderway:
        curve = Curve(self._base, self.moves.table() if self.moves else ())
        return HandUnderway(curve, self._stroke_end, self._leaves, talk)

    def correct_times(self) -> None:
        """Once both hands have their curves: give the gestures that this one leads the times it kept."""
        for use, times in zip(self._uses, self._plans, strict=True):
            if use.role == 0:
                use.item.times = times

    def _take_over(self, underway: HandUnderway, first: HandUse | None) -> None:
        """Go on from an earlier request, whose way home is left out if this one needs the hand soon."""
        curve = underway.curve
        self._stroke_end, self._leaves = underway.free_from, underway.leaves
        if self._stops:
            self._take_over_talk(underway)
            return
        if first is not None and underway.leaves >= 0:
            soon = first.item.times["start"] - curve.end < _pause(first)
            curve = curve.begun_before(underway.leaves) if soon else curve
        self._go_on_from(curve)
        has_left = curve.moves or not self._is_rest(curve.base)
        self._at = self._reckoned_at = key_at_end(self._arm, curve) if has_left else self._rest
        self._free_from = max(curve.end if first is None else underway.free_from, 0.0)
        self._earliest = max(underway.free_from, 0.0)

    def _take_over_talk(self, underway: HandUnderway) -> None:
        """The talk's stops replace whatever the hand would have done from the first of them on."""
        self._earliest = max(underway.free_from, 0.0)
        self._free_from = max(underway.leaves, self._earliest)
        still_out = underway.leaves >= max(self._stops[-1].leave - _REPLANNED_S, 0.0)
        cut = underway.leaves if still_out else max(self._stops[-1].leave, self._free_from)
        curve = underway.curve.begun_before(cut)
        self._go_on_from(curve)
        if not self._is_rest(curve.final if curve.moves else curve.base):
            self._at = key_at_end(self._arm, curve)
        self._reckoned_at = self._at if still_out else self._rest

    def _go_on_from(self, curve: Curve) -> None:
        self._base = curve.base
        self.moves.extend(curve.moves)

    def _is_rest(self, values: Floats) -> bool:
        return values is self._rest.values or values.tolist() == self._rest.values.tolist()

    def _go(self, goal: ArmKey, leave: float, arrive: float, homeward: bool) -> None:
        self._free_from, self.end = arrive, max(self.end, arrive)
        if self._at is not self._reckoned_at:
            shortest = travel(self._arm, self._at, goal).shortest
            leave = max(min(leave, arrive - shortest), self._earliest)
            arrive = max(arrive, leave + shortest)
        add_transport(self.moves, self._arm, self._at, goal, leave, arrive, homeward)
        self._at = self._reckoned_at = goal

    def _make_stops(self, until: float) -> None:
        """Go to each of the talk's stops that can be reached before the hand is needed again."""
        while self._stops and self._stops[-1].leave < until:
            stop = self._stops.pop()
            self._talking_rest, goal = stop.key, stop.key or self._rest
            leave = max(stop.leave, self._leaves, self._earliest)
            overtaken = self._stops and self._stops[-1].leave < leave + _BRIEF_S
            if goal is self._at or overtaken:
                continue
            arrive = max(stop.arrive, leave + 1.3 * travel(self._arm, self._at, goal).shortest)
            if leave + 0.7 * (arrive - leave) < until:
                add_transport(self.moves, self._arm, self._at, goal, leave, arrive, stop.key is None)
                self._at, self._reckoned_at = goal, self._rest

    def _prepare(self, use: HandUse, times: dict[str, float]) -> None:
        shortest = travel(self._arm, self._reckoned_at, use.opening).shortest
        start = max(min(times["start"], times["ready"] - shortest), self._earliest)
        if start - times["start"] > NOTICEABLE_S:
            use.item.note("shortened", "The preparation is quicker, as there is no time before it.")
        times["start"] = start
        times["ready"] = min(max(times["ready"], start + shortest), times["strokeStart"])
        # A fluent hand is still arriving when its stroke sets off.
        overlap = 0.06 * (1 + use.item.expressivity.fluidity) * (times["ready"] - start)
        self._go(use.opening, start, max(times["ready"] + min(overlap, 0.07), start + shortest), False)

    def _flow(
        self, before: HandUse, earlier: dict[str, float], use: HandUse, times: dict[str, float]
    ) -> None:
        way = travel(self._arm, self._at, use.opening)
        seconds = max(way.transport_seconds * use.item.expressivity.slowness**0.8, way.shortest)
        if use.item.signal.exact and "start" in use.item.asked:
            seconds = max(times["ready"] - use.item.asked["start"], way.shortest)
        arrive = min(max(times["ready"], earlier["strokeEnd"] + seconds), times["strokeStart"])
        leave = max(earlier["strokeEnd"], arrive - seconds)
        side = use.item.sides[use.role]
        cut = earlier["relax"] - leave > NOTICEABLE_S
        flows = f'The {side} hand flows into "{use.item.signal.id}" without a rest.'
        before.item.note("shortened" if cut else "played", flows)
        use.item.note("played", f'The {side} hand comes from "{before.item.signal.id}".')
        earlier["relax"], earlier["end"], times["start"], times["ready"] = leave, arrive, leave, arrive
        self._hold(before, earlier)
        self._go(use.opening, leave, max(arrive, leave + way.shortest), False)

    def _hold(self, use: HandUse, times: dict[str, float]) -> None:
        first = len(self.moves)
        add_hold(self.moves, self._arm, use, times, self._accents)
        self.end = max(self.end, self.moves.end_from(first))

    def _retract(self, use: HandUse, times: dict[str, float]) -> None:
        while self._new_rests and self._new_rests[-1].item.times["start"] < times["end"]:
            deferred = self._new_rests.pop()
            self._rest, self._stops, self._talking_rest = deferred.opening, [], None
            deferred.item.note("moved", f'A hand gets there only after "{use.item.signal.id}".')
        self._hold(use, times)
        way = travel(self._arm, self._at, self._rest)
        least = way.shortest if "end" in use.item.asked else 0.8 * way.transport_seconds
        times["end"] = max(times["end"], times["relax"] + max(least, way.shortest))
        self._leaves = leave = times["relax"]
        due = -inf
        while self._stops and self._stops[-1].leave < leave + _BRIEF_S:
            _, due, self._talking_rest = self._stops.pop()
        if self._talking_rest is None:
            self._go(self._rest, leave, times["end"], True)
            return
        way = travel(self._arm, self._at, self._talking_rest)
        arrive = min(
            max(due, leave + 1.2 * way.transport_seconds * use.item.expressivity.slowness), times["end"]
        )
        arrive = max(
            times["end"] if use.item.exact and "end" in use.item.asked else arrive, leave + way.shortest
        )
        add_transport(self.moves, self._arm, self._at, self._talking_rest, leave, arrive, True)
        self._at, self._reckoned_at, self._free_from = self._talking_rest, self._rest, times["end"]

    def _change_rests(self, until: float) -> None:
        """Take up the rest poses that can be reached before the hand is needed again."""
        while self._new_rests and self._new_rests[-1].item.times["start"] < until:
            use = self._new_rests[-1]
            self._make_stops(use.item.times["start"])
            leave = max(use.item.times["start"], self._free_from)
            seconds = use.item.times["end"] - use.item.times["start"]
            arrive = leave + max(seconds, travel(self._arm, self._reckoned_at, use.opening).shortest)
            if arrive > until:
                return
            self._rest, self._stops, self._talking_rest = self._new_rests.pop().opening, [], None
            self._go(self._rest, leave, arrive, False)
            self._stroke_end, self._leaves = arrive, -inf
        self._make_stops(until)


def _linked(before: HandUse, earlier: dict[str, float], use: HandUse, times: dict[str, float]) -> bool:
    tied = before.item.asked.keys() & ("relax", "end") or use.item.asked.keys() & ("start", "ready")
    if use.item.exact and tied:
        return times["start"] < earlier["end"] - NOTICEABLE_S
    one_idea = bool(use.item.signal.idea) and use.item.signal.idea == before.item.signal.idea
    return times["start"] - earlier["end"] < (_IDEA_LINK_S if one_idea else _pause(use))


def _pause(use: HandUse) -> float:
    return _LINK_S + 0.4 * use.item.expressivity.fluidity

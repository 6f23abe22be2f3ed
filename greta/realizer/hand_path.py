"""One hand's whole way: from rest through each gesture, and on to the next one or home again."""

from collections.abc import Sequence
from math import inf

from greta.body.arm import Arm
from greta.body.reaching import ArmKey
from greta.model.curve import Curve, CurveMove
from greta.realizer.behaviour import NOTICEABLE_S
from greta.realizer.hand_conflicts import HandUse
from greta.realizer.stroke_moves import hold_moves, stroke_moves
from greta.realizer.travel import transport, travel
from greta.realizer.underway import HandUnderway, key_at_end
from greta.timing.timeline import Accent

_LINK_S = 0.1  # A hand does not settle at home for less than this, at neutral fluidity.
_IDEA_LINK_S = 3.0


class HandPath:
    """Builds the curve in time order."""

    def __init__(
        self, arm: Arm, rest: ArmKey, new_rests: Sequence[HandUse], accents: Sequence[Accent]
    ) -> None:
        self._arm, self._accents = arm, accents
        self._base, self._rest, self._at = rest.values, rest, rest
        self._leaves = self._stroke_end = -inf
        self._new_rests = sorted(new_rests, key=lambda use: use.item.times["start"], reverse=True)
        self._free_from = self._earliest = 0.0
        self._moves: list[CurveMove] = []
        self._played: list[tuple[HandUse, dict[str, float]]] = []

    def through(self, uses: Sequence[HandUse], underway: HandUnderway | None) -> HandUnderway:
        plans = [dict(use.item.times) for use in uses]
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
            self._moves += stroke_moves(self._arm, use, times)
            self._at, self._stroke_end = use.closing, times["strokeEnd"]
        if uses:
            self._retract(uses[-1], plans[-1])
        self._change_rests(inf)
        self._played = list(zip(uses, plans, strict=True))
        return HandUnderway(Curve(self._base, self._moves), self._stroke_end, self._leaves)

    def correct_times(self) -> None:
        """Once both hands have their curves: give the gestures that this one leads the times it kept."""
        for use, times in self._played:
            if use.role == 0:
                use.item.times = times

    def _take_over(self, underway: HandUnderway, first: HandUse | None) -> None:
        """Go on from an earlier request, whose way home is left out if this one needs the hand soon."""
        curve = underway.curve
        self._stroke_end, self._leaves = underway.free_from, underway.leaves
        if first is not None and underway.leaves >= 0:
            soon = first.item.times["start"] - curve.end < _pause(first)
            curve = curve.begun_before(underway.leaves) if soon else curve
        self._base, self._moves = curve.base, list(curve.moves)
        has_left = curve.moves or (curve.base != self._rest.values).any()
        self._at = key_at_end(self._arm, curve) if has_left else self._rest
        self._free_from = max(curve.end if first is None else underway.free_from, 0.0)
        self._earliest = max(underway.free_from, 0.0)

    def _go(self, goal: ArmKey, leave: float, arrive: float, homeward: bool) -> None:
        self._moves += transport(self._arm, self._at, goal, leave, arrive, homeward)
        self._at, self._free_from = goal, arrive

    def _prepare(self, use: HandUse, times: dict[str, float]) -> None:
        shortest = travel(self._arm, self._at, use.opening).shortest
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
        arrive = min(max(times["ready"], earlier["strokeEnd"] + seconds), times["strokeStart"])
        leave = max(earlier["strokeEnd"], arrive - seconds)
        side = use.item.sides[use.role]
        cut = earlier["relax"] - leave > NOTICEABLE_S
        flows = f'The {side} hand flows into "{use.item.signal.id}" without a rest.'
        before.item.note("shortened" if cut else "played", flows)
        use.item.note("played", f'The {side} hand comes from "{before.item.signal.id}".')
        earlier["relax"], earlier["end"], times["start"], times["ready"] = leave, arrive, leave, arrive
        self._moves += hold_moves(self._arm, before, earlier, self._accents)
        self._go(use.opening, leave, max(arrive, leave + way.shortest), False)

    def _retract(self, use: HandUse, times: dict[str, float]) -> None:
        while self._new_rests and self._new_rests[-1].item.times["start"] < times["end"]:
            deferred = self._new_rests.pop()
            self._rest = deferred.opening
            deferred.item.note("moved", f'A hand gets there only after "{use.item.signal.id}".')
        self._moves += hold_moves(self._arm, use, times, self._accents)
        way = travel(self._arm, self._at, self._rest)
        least = way.shortest if "end" in use.item.asked else 0.8 * way.transport_seconds
        times["end"] = max(times["end"], times["relax"] + max(least, way.shortest))
        self._go(self._rest, times["relax"], times["end"], True)
        self._leaves = times["relax"]

    def _change_rests(self, until: float) -> None:
        """Take up the rest poses that can be reached before the hand is needed again."""
        while self._new_rests and self._new_rests[-1].item.times["start"] < until:
            use = self._new_rests[-1]
            leave = max(use.item.times["start"], self._free_from)
            seconds = use.item.times["end"] - use.item.times["start"]
            arrive = leave + max(seconds, travel(self._arm, self._at, use.opening).shortest)
            if arrive > until:
                return
            self._rest = self._new_rests.pop().opening
            self._go(self._rest, leave, arrive, False)
            self._stroke_end, self._leaves = arrive, -inf


def _linked(before: HandUse, earlier: dict[str, float], use: HandUse, times: dict[str, float]) -> bool:
    tied = before.item.asked.keys() & ("relax", "end") or use.item.asked.keys() & ("start", "ready")
    if use.item.exact and tied:
        return times["start"] < earlier["end"] - NOTICEABLE_S
    one_idea = bool(use.item.signal.idea) and use.item.signal.idea == before.item.signal.idea
    return times["start"] - earlier["end"] < (_IDEA_LINK_S if one_idea else _pause(use))


def _pause(use: HandUse) -> float:
    return _LINK_S + 0.4 * use.item.expressivity.fluidity

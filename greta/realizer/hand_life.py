"""What the hands do unasked: a gesture varies, the other hand echoes it, and resting hands beat."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from math import inf

from greta.body import arm as channel
from greta.body.arm import arm_of
from greta.body.captured import CAPTURED
from greta.geometry.kernel import Floats1, Index, Vec3, direct
from greta.geometry.vectors import length, scale
from greta.library.entries import Gesture
from greta.model.chance import Draws
from greta.model.move_writer import MoveWriter
from greta.realizer.gestures import OTHER_SIDE, hangs
from greta.realizer.hand_conflicts import HandUse, inmost
from greta.realizer.situation import Situation
from greta.realizer.talking_rests import RestStop
from greta.realizer.transport import KeyChange, change_between
from greta.realizer.travel import OPENING, at, is_loose
from greta.timing.timeline import Accent

# The most by which one use of a gesture differs from its entry, by eye.
_PLACE: float = 0.06  # In arm lengths.
_TILT_RAD: Vec3 = (0.25, 0.16, 0.1)
_WIDER: float = 0.2  # In arm lengths. Now and then the whole arm opens, and the elbow leaves the ribs.
_ELBOW_OUT_RAD = {"beat": 0.5, "metaphoric": 0.3}
_SMALLER: float = 0.28
_LARGER: float = 0.14
_BEND: float = 0.14  # Of the stroke's way.
_CURL_RAD: float = 0.12
_LAG_S = (0.03, 0.12)  # Of the second hand.
_NEAR_M: float = 0.025  # Hands that come this near the midline are about to meet.

_ECHO_BEFORE_S: float = 0.4  # The stroke's peak.
_ECHO_AFTER_S: float = 0.65
_ECHO_AT_REST: Vec3 = (0.6, 0.4, 0.7)
_ECHO_HANGING: Vec3 = (0.2, 0.2, 0.7)
_TURNING_UP: Floats1 = at(channel.WRIST, (0.3, 0.1, 0.0)) + 0.1 * OPENING
_BEAT_S = (0.22, 0.38)
_BEAT_GAP_S: float = 0.9
_BEAT_M: Floats1 = at(channel.POSITION, (0.0, -0.016, 0.008)) + 0.06 * OPENING

_POSITION: Index = channel.POSITION.start
_WRIST: Index = channel.WRIST.start
_SWIVEL: Index = channel.SWIVEL
_OPENING: Floats1 = OPENING


class HandLife:
    """All of it is added to the moves between the poses, which therefore need no solving anew."""

    def __init__(self, situation: Situation, accents: Sequence[Accent]) -> None:
        self._situation, self._accents = situation, accents
        self._arm = arm_of(situation.character.body)
        self._size = (1 - situation.character.manner.stillness) * situation.idle

    def vary(
        self, moves: MoveWriter, first: Index, use: HandUse, times: dict[str, float], accent: Sequence[float]
    ) -> None:
        """Makes a stroke come out as it does this time. The hand is back on its way by `end`.

        Its moves are those from `first` on, and `accent` is the span of its main leg.
        """
        gesture = use.item.entry
        if not self._size or not isinstance(gesture, Gesture) or _is_exact(use, gesture):
            return
        draws = Draws(self._situation.seed, (use.item.signal.id, gesture.name, len(self._accents), use.role))
        pose, grows = moves.count, not use.stroke.flowing and gesture.kind != "emblem"
        moves.begin(times["start"], max(times["strokeStart"], times["start"] + 0.3), 0.0)
        self._put_pose(moves, use, gesture, draws)
        if grows:
            self._add_growth(moves, use, accent[0], accent[1], draws)
        if use.role:
            moves.delay_from(first, self._size * (_LAG_S[0] + draws.chance("lag") * (_LAG_S[1] - _LAG_S[0])))
        # It begins to fade before the hand leaves, so that a request that joins finds the entry's own pose.
        moves.begin(min(times["relax"] - 0.01, times["end"] - 0.3), times["end"], 0.0)
        moves.take_back(pose)
        if grows:
            moves.take_back(pose + 1)

    def _put_pose(self, moves: MoveWriter, use: HandUse, gesture: Gesture, draws: Draws) -> None:
        """What this use adds to all of the entry's poses."""
        size: float = self._size
        arm_length: float = self._arm.length
        place: Vec3 = _signed(draws, 0, size), _signed(draws, 1, size), _signed(draws, 2, size)
        if gesture.kind not in _ELBOW_OUT_RAD:
            moves.put_vector(_POSITION, scale(place, _PLACE * arm_length))
            return
        carelessness: float = 1 + use.role  # The second hand is the less careful one.
        moves.put_vector(_POSITION, scale(place, _PLACE * arm_length * carelessness))
        tilt: Vec3 = _signed(draws, 3, size), _signed(draws, 4, size), _signed(draws, 5, size)
        moves.put_vector(_WRIST, (tilt[0] * _TILT_RAD[0], tilt[1] * _TILT_RAD[1], tilt[2] * _TILT_RAD[2]))
        if is_loose(use.opening) and is_loose(use.closing):
            moves.put_all(_OPENING, _signed(draws, 6, size) * _CURL_RAD)
        out: float = size * draws.chance("elbow out") ** 2
        moves.put(_POSITION, out * _WIDER * arm_length)
        moves.put(_SWIVEL, out * _ELBOW_OUT_RAD[gesture.kind])

    def _add_growth(self, moves: MoveWriter, use: HandUse, first: float, last: float, draws: Draws) -> None:
        """The main leg is longer or shorter, and bends."""
        stroke, size = use.stroke, self._size
        leg = stroke.legs[stroke.accent]
        before = stroke.legs[stroke.accent - 1].goals if stroke.accent else stroke.opening
        way: KeyChange = change_between(self._arm, before[use.role], leg.goals[use.role])
        growth: float = _signed(draws, 7, size)
        larger = _LARGER if last - first > (1.0 + _LARGER) * leg.shortest else 0.0
        moves.begin(first, last)
        moves.put_vector(_POSITION, scale(way.shift(), growth * (larger if growth > 0.0 else _SMALLER)))
        bend: Vec3 = _signed(draws, 8, size), _signed(draws, 9, size), _signed(draws, 10, size)
        moves.begin(first, last + 0.15, 0.0, 0.5)
        moves.put_vector(_POSITION, scale(bend, _BEND * length(way.shift())))

    def add_echoes(
        self, moves: MoveWriter, side: str, uses: dict[str, list[HandUse]], stops: list[RestStop]
    ) -> None:
        """This hand's share in the strokes that the other makes alone."""
        if not (self._size and uses[OTHER_SIDE[side]]) or not hangs(self._situation, side):
            return
        figures, own = CAPTURED["hands"], [(u.item.times["start"], u.item.times["end"]) for u in uses[side]]
        leaves, underway = [stop.leave for stop in stops], self._situation.underway.hands.get(side)
        free_from: float = max(underway.leaves, 0.0) if underway else 0.0
        for use in uses[OTHER_SIDE[side]]:
            peak: float = use.item.times["stroke"] + figures["echo_lag_s"]
            end: float = use.item.times["end"]
            first, last = peak - _ECHO_BEFORE_S, min(peak + _ECHO_AFTER_S, end)
            begun = bisect(own, (last, inf))
            if first < free_from or last - peak < _ECHO_BEFORE_S or (begun and own[begun - 1][1] > peak):
                continue
            metres = min(use.stroke.legs[use.stroke.accent].distance, 0.4) * self._arm.length
            size: float = self._size * figures["echo_share"] * metres
            index = bisect(leaves, first)
            moves.begin(first, last, 0.0, 0.5)
            if index and stops[index - 1].rest:
                moves.put_vector(_POSITION, scale(_ECHO_AT_REST, size))
                moves.put_all(_TURNING_UP, self._size)
            else:
                moves.put_vector(_POSITION, scale(_ECHO_HANGING, size))

    def beats(self, stops: Sequence[RestStop]) -> list[Accent]:
        """The stressed words that resting hands keep time with, both alike so that they stay in touch."""
        accents, beats = self._accents, []
        for stop, after in pairwise(stops):
            if stop.rest is None or stop.alone:
                continue
            least: float = 1 - self._situation.character.expressivity("gesture", {}).activation
            latest: float = -inf
            first = bisect(accents, (stop.arrive + _BEAT_S[0], inf))
            for accent in accents[first : bisect(accents, (after.leave - _BEAT_S[1], inf))]:
                if accent[0] - latest >= _BEAT_GAP_S and accent[1] >= least:
                    latest = accent[0]
                    beats.append(accent)
        return beats

    def add_beats(self, moves: MoveWriter, beats: Sequence[Accent]) -> None:
        extent = self._situation.character.expressivity("gesture", {}).extent if beats else 0.0
        for time, prominence in beats:
            moves.begin(time - _BEAT_S[0], time + _BEAT_S[1], 0.2, 0.5)
            moves.put_all(_BEAT_M, self._size * (0.5 + prominence) * (1 + 0.4 * extent))


@direct
def _signed(draws: Draws, index: int, size: float) -> float:
    draw: float = draws.chance("gesture", index)
    return size * (2.0 * draw - 1.0)


def _is_exact(use: HandUse, gesture: Gesture) -> bool:
    """Whether it points, touches, or has two hands that work closely together."""
    if (
        gesture.kind == "deictic"
        or use.opening.touches
        or any(leg.goals[0].touches for leg in use.stroke.legs)
    ):
        return True
    return len(use.item.sides) > 1 and bool(gesture.other or inmost(use.stroke) < _NEAR_M)

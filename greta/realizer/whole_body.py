"""Takes the body through a block's postures and walks, each from where the one before has left it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from greta.body.arm import arm_of
from greta.body.footsteps import Footsteps
from greta.library.entries import Movement
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.model.sync import HOLD_POINTS
from greta.realizer.arms import RestChange
from greta.realizer.behaviour import Behaviour, playing
from greta.realizer.gestures import rest_in, resting_key
from greta.realizer.legs import Legs
from greta.realizer.movements import as_posture, shift_seconds
from greta.realizer.poses import BodyPose, Rest, rest_of, stance_rest
from greta.realizer.situation import Situation
from greta.realizer.stances import Footing, stance_moves, stance_posture, stance_seconds
from greta.realizer.travel import travel
from greta.timing.bookings import Booking, Bookings
from greta.timing.phases import Phases, span_phases

LEGS = "pose of the legs"
"""Their name among the bookings."""

WHOLE_BODY = ("posture", "locomotion")

_HOLD_S = 1.5
_LEAST_S, _LEAN_S = 0.3, 0.9
_HURRY = 0.65  # The share of its natural time that a change of stance needs.
_LOWER_BODY = ("stance", "left_leg", "right_leg")
_ON_FOOT: dict[str, Any] = {name: getattr(BodyPose(), name) for name in _LOWER_BODY}


def share_body(items: Sequence[Behaviour], taken: Sequence[Booking]) -> list[Booking]:
    """Each part takes one pose at a time, and an earlier request keeps it until it is done."""
    if not (own := playing(items, *WHOLE_BODY)):
        return []
    bookings, made = Bookings(b._replace(start=-inf) for b in taken if b.part.startswith("pose")), []
    for item in sorted(own, key=lambda item: (-item.signal.importance, item.times["start"])):
        span = item.times["start"] + 1e-6, item.times["end"]
        parts = {LEGS if name in _LOWER_BODY else f"pose of the {name}" for name in _parts(item)}
        rivals = [(held[2], part) for part in sorted(parts) for held in bookings.holders(part, *span)]
        if rivals:
            item.note("dropped", '"{}" has the {} then.'.format(*rivals[0]))
        for part in () if rivals else parts:
            made.append(Booking(part, *span, item.signal.id))
            bookings.book(*made[-1])
    return made


def carriage(pose: BodyPose) -> Floats:
    """The pose's share of the posture channels."""
    held = [as_posture(m.poses[-1]) for m in (pose.torso, pose.head) if isinstance(m, Movement)]
    return sum(held, stance_posture(pose.stance))


def _wait_for_legs(items: Sequence[Behaviour], moving: Legs | None) -> None:
    """Steps or a stance that were cut off come to their end before new ones begin."""
    on_legs = [item for item in items if not _parts(item).keys().isdisjoint(_LOWER_BODY)]
    if moving and on_legs and (wait := moving.end - min(item.times["start"] for item in on_legs)) > 0:
        for item in on_legs:
            item.times = {point: time + wait for point, time in item.times.items()}


def _parts(item: Behaviour) -> dict[str, Any]:
    return _ON_FOOT if item.signal.modality == "locomotion" else item.pose


class WholeBody:
    """What the postures and walks among `items` come to."""

    def __init__(self, items: Sequence[Behaviour], situation: Situation) -> None:
        self.legs = Legs.still(situation.stance.footing, situation.character.body.skeleton)
        self.pose = situation.stance.pose
        """When all of it is over."""
        self.moves: list[CurveMove] = []
        """Of the posture curve."""
        self.rests: list[RestChange] = []
        self.phases: dict[Behaviour, Phases] = {}
        """How long each behaviour takes, now that it is known what it starts from."""
        self._situation, self._seat = situation, situation.stance.footing.seat
        self._stances: list[CurveMove] = []
        if own := playing(items, *WHOLE_BODY):
            self._rests = {side: rest_in(situation, side) for side in ("left", "right")}
            self._run(own)

    def _run(self, items: Sequence[Behaviour]) -> None:
        usual = stance_rest(self.legs.footing, self._situation.character)
        # A rest gesture of Greta's may have moved the arms since the last posture.
        arms = {
            f"{side}_arm": None if rest[0].name == usual.name else rest for side, rest in self._rests.items()
        }
        self.pose = self.pose.changed(arms)
        _wait_for_legs(items, self._situation.underway.legs)
        events = [(item.times["start"], True, item) for item in items]
        events += [(item.times["relax"], False, item) for item in items if "relax" in item.times]
        taken: dict[Behaviour, tuple[dict[str, Any], tuple[float, float]]] = {}
        for _, begins, item in sorted(events, key=lambda event: event[0]):
            if item.signal.modality == "locomotion":
                self._go(item)
            elif item.lasting:
                self.phases[item] = span_phases(*self._change(item, item.pose, "start", "end"))
            elif begins:
                before = {name: getattr(self.pose, name) for name in item.pose}
                taken[item] = before, self._change(item, item.pose, "start", "ready")
            else:
                before, there = taken[item]
                back = self._change(item, before, "relax", "end")
                natural, shortest = (there[0], _HOLD_S, back[0]), (there[1], 0.0, back[1])
                self.phases[item] = Phases(HOLD_POINTS, natural, shortest, (0.0, 1.0, 0.0))
        self.legs = replace(self.legs, stances=self.legs.stances.plus(self._stances))

    def _go(self, item: Behaviour) -> None:
        """Whoever is not on both feet gets up first."""
        from greta.body.paths import NoWayError
        from greta.realizer.locomotion import find_way

        signal, walk = item.signal, self.legs.walk
        scene, ahead = self._situation.scene, self._situation.listener_ahead
        try:
            way = find_way(walk.skeleton, walk.feet, scene, signal.target, signal.lexeme, ahead)
        except NoWayError as error:
            item.warn("no-way", f'there is no way to "{signal.target}": {error}.', drop=True)
            return
        rising = stance_seconds(self.legs.footing, Footing(self.legs.footing.feet))
        natural, shortest = way.seconds
        phases = self.phases[item] = span_phases(rising + natural, _HURRY * rising + shortest)
        item.times = phases.fill(item.times)
        start, end = item.times["start"], item.times["end"]
        if rising:
            risen = start + min(rising, max(_HURRY * rising, end - start - natural))
            self._move(item, self.pose.changed(_ON_FOOT), False, start, risen)
            start = risen
        if natural:
            walk = replace(walk, steps=(*walk.steps, *way.walked(start, end).steps))
            self.legs = Legs(walk, self.legs.stances, Footing(walk.feet))

    def _change(self, item: Behaviour, parts: dict[str, Any], first: str, last: str) -> tuple[float, float]:
        """Returns how long it naturally takes, and at the least."""
        pose, times = self.pose.changed(parts), item.times
        arms = not parts.keys().isdisjoint(("left_arm", "right_arm"))
        character, change = self._situation.character, carriage(pose) - carriage(self.pose)
        sits_down = pose.stance == "sitting" and self.pose.stance != "sitting"
        steps = self._choose_seat() if sits_down else None
        walking = steps.end if steps else 0.0
        stance = stance_seconds(self.legs.footing, self._footing_of(pose))
        ways = [
            travel(arm_of(character.body), *(resting_key(character, *r) for r in (self._rests[side], rest)))
            for side, rest in self._new_rests(pose, arms)
        ]
        least = max(_LEAST_S, _HURRY * stance, shift_seconds(change), *(way.shortest for way in ways))
        natural = max(_LEAN_S, stance, *(1.2 * way.transport_seconds for way in ways))
        least, natural = least + walking, natural + walking
        points = list(times)
        for point in points[points.index(last) :]:
            times[point] = max(times[point], times[first] + least)
        if steps and walking:
            walk = replace(self.legs.walk, steps=(*self.legs.walk.steps, *steps.retimed(times[first]).steps))
            self.legs = Legs(walk, self.legs.stances, Footing(walk.feet))
        self._move(item, pose, arms, times[first] + walking, times[last])
        return max(natural * item.expressivity.slowness, least), least

    def _choose_seat(self) -> Footsteps | None:
        """Gives the steps that take the body there, from time 0."""
        from greta.body.seating import seat_near, walk_to

        room, walk = self._situation.room, self.legs.walk
        here = Footsteps(walk.skeleton, walk.feet)
        known = (seat for seat in (self._situation.seat, self._seat) if seat and seat.is_behind(here.goal))
        self._seat = next(known, None) or seat_near(room, here.goal)
        if self._seat:
            self.legs = replace(self.legs, footing=replace(self.legs.footing, feet=walk.feet))
        if self._seat and not self._seat.is_behind(here.goal):
            if self.legs.footing.plain:
                return walk_to(room, self._seat, here, 0.0)
            self._seat = None
        return None

    def _move(self, item: Behaviour, pose: BodyPose, arms: bool, start: float, end: float) -> None:
        footing = self._footing_of(pose)
        self._stances += stance_moves(self.legs.footing, footing, start, end, self.legs.walk.skeleton)
        self.moves.append(CurveMove(start, end, carriage(pose) - carriage(self.pose), 0.5))
        span = {"start": start, "end": end}
        if "lying" in (pose.stance, self.pose.stance) and pose.stance != self.pose.stance:
            # Hanging hands would go through the floor, so they are up for as long as the body is low.
            span["end" if pose.stance == "lying" else "start"] = (start + end) / 2
        for side, rest in list(self._new_rests(pose, arms)):
            self.rests.append(RestChange(replace(item, times=dict(span)), side, rest))
            self._rests[side] = rest
        self.pose, self.legs = pose, replace(self.legs, footing=footing)

    def _footing_of(self, pose: BodyPose) -> Footing:
        seat = self._seat if pose.stance == "sitting" else None
        return Footing(self.legs.footing.feet, pose.stance, (pose.left_leg, pose.right_leg), seat)

    def _new_rests(self, pose: BodyPose, arms: bool) -> Iterator[tuple[str, Rest]]:
        character = self._situation.character
        if arms or pose.stance != self.pose.stance:
            for side, own in (("left", pose.left_arm), ("right", pose.right_arm)):
                rest = own or rest_of(stance_rest(self._footing_of(pose), character), side, character)
                if rest != self._rests[side]:
                    yield side, rest


def walking_spans(items: Sequence[Behaviour], situation: Situation) -> list[tuple[float, float]]:
    """When this request walks, or something earlier still has the legs."""
    walks = [(item.times["start"], item.times["end"]) for item in playing(items, "locomotion")]
    return walks + [(-inf, booking.end) for booking in situation.underway.bookings if booking.part == LEGS]

"""Object/Handover: two people meet, and the giver lets go of an object once the receiver has it.

Someone seated stays seated. It fails if the receiver's hands are full, or there is no way to meet.
"""

from contextlib import suppress
from dataclasses import replace
from math import copysign, hypot, remainder, tau

import numpy as np

from greta.body.blocks import Block
from greta.body.footsteps import Placement
from greta.body.grips import UP
from greta.body.sides import SIDES, Side
from greta.mmu import properties as p
from greta.mmu.carrying import carry
from greta.mmu.constraints import Geometry
from greta.mmu.fingers import GRASP_S, fingers_for
from greta.mmu.handling import let_go, move_hands
from greta.mmu.instruction import Instruction
from greta.mmu.meeting import meeting_point, plan_meeting
from greta.mmu.presenting import block_at, elbow_height, hold_out
from greta.mmu.unit import CannotError, SharedUnit
from greta.mmu.units.holding import Holding
from greta.mmu.units.walk import Walk
from greta.mmu.wrists import fit_to, grips_on, held_with
from greta.world.body import Body
from greta.world.poses import pose_on_floor, seen_from
from greta.world.view import AvatarLeftError

_OFFER_M_S = 0.6
_REACTION_S = 0.3  # From the giver's first move to the receiver's.
_SHARED_S = 0.2  # For which both hold it, as the load passes.
_CLEARING_S = 0.3  # For the giver's fingers to open.
_PATIENCE_S = 10.0  # With a live receiver, who first finishes other work.
_EARLY_S = 0.3  # They set off while the object still comes to the body.
_LAST_STEP_S = 0.7  # The hand is held out during it.
_NEXT_FRAME_S = 1e-6
_HALF_PALM_M = 0.035
_THERE_M, _THERE_RAD = 0.08, 0.3


class Handover(Holding, SharedUnit):
    motion_type = "Object/Handover"
    subject_property = "SubjectID"
    priority = 2.5  # Whatever else the receiver is due to start on the same frame comes first.
    properties = p.declare(
        SubjectID=p.thing(),
        TargetID=p.avatar("TargetName"),
        Hand=p.hands(both=True)._replace(required=False),
        ReceiverHand=p.hands(both=True)._replace(required=False),
    )

    _sides: tuple[Side, ...] = SIDES
    _takes_with: tuple[Side, ...] = ()
    _between = "", ""
    """The object and the receiver."""
    _walks: tuple[tuple[str, Walk], ...] = ()
    _reaching = _parted = False

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if instruction["TargetID"] == body.id:
            raise CannotError(f'"{body.id}" is both giver and receiver; name the giver as AvatarID')

    def partner(self, instruction: Instruction) -> str:
        return str(instruction["TargetID"])

    def check_prerequisites(self, instruction: Instruction, body: Body) -> str | None:
        hold = body.motion.holds.get(instruction["SubjectID"])
        self._sides = instruction["Hand"] or (tuple(hold.grips) if hold else _free(body)[:1] or ("right",))
        return super().check_prerequisites(instruction, body)

    def claims(self, instruction: Instruction) -> list[str]:
        return ["legs", *(f"{side} arm" for side in self._sides)]

    def assign(self, instruction: Instruction, body: Body) -> None:
        under_way = bool(self._takes_with)
        self.instruction = replace(instruction, values={**instruction.values, "Hand": self._sides})
        if under_way:
            if (self.subject, instruction["TargetID"]) != self._between:
                raise CannotError("a handover that is under way cannot take another object or receiver")
            return
        self._between = self.subject, instruction["TargetID"]
        receiver = self._receiver(body)
        if body.world.holder(self.subject) is receiver:
            raise CannotError(f'"{receiver.id}" has "{self.subject}" already')
        if body.world.block(self.subject) is None:
            raise CannotError(f'"{self.subject}" is a bare point, with nothing to take hold of')
        self._takes_with = self._hands_of(receiver)
        super().assign(self.instruction, body)

    def begin(self, body: Body) -> None:
        goal = body.goal_of(self._sides[0])
        self.then("_approach", body.time if goal and goal.on_body else carry(body, self.subject) - _EARLY_S)

    def step(self, body: Body) -> bool:
        self._walks = tuple(each for each in self._walks if not each[1].step(_named(body, each[0])))
        self._report_for_receiver(body)
        return super().step(body)

    def abort(self, body: Body) -> None:
        """Whoever has the object keeps it."""
        self.dismiss(body)
        for walk in (walk for name, walk in self._walks if name == body.id):
            walk.abort(body)
        body.look_at(None, "glance")
        if self.subject in body.motion.holds:
            _draw_in(body, self.subject)
        elif self._takes_with and not self._parted:
            let_go(body, [side for side in self._sides if not body.holding(side)])

    def dismiss(self, body: Body) -> bool:
        with suppress(AvatarLeftError):
            receiver = self._receiver(body)
            self._withdraw_offer(receiver)
            for walk in (walk for name, walk in self._walks if name == receiver.id):
                walk.abort(receiver)
            self._report_for_receiver(body)
            if self._reaching:
                receiver.look_at(None, "glance")
                if self.subject in receiver.motion.holds:
                    _draw_in(receiver, self.subject)
                else:
                    let_go(receiver, self._takes_with)
            return self.subject in receiver.motion.holds
        return False

    def _withdraw_offer(self, receiver: Body) -> None:
        if receiver.offer and receiver.offer[0] == self.subject:
            receiver.offer = None

    def _report_for_receiver(self, body: Body) -> None:
        """The events of its walk, such as waits, belong to this instruction."""
        while self.leads and (events := self._receiver(body).events):
            body.emit(*events.pop(0))

    def _has_lost_it(self, body: Body) -> bool:
        return self._phase not in ("_wait", "_part", "end") and super()._has_lost_it(body)

    def _receiver(self, body: Body) -> Body:
        return _named(body, self._between[1])

    def _hands_of(self, receiver: Body) -> tuple[Side, ...]:
        """As in a handshake, hands of the same name come at an object from opposite sides."""
        free = _free(receiver)
        sides: tuple[Side, ...] = self.instruction["ReceiverHand"] or self._sides
        if not self.instruction["ReceiverHand"] and len(sides) == len(free) == 1:
            sides = free
        if not set(sides) <= set(free):
            full = [f'"{receiver.holding(side)}" in the {side} hand' for side in SIDES if side not in free]
            raise CannotError(f'"{receiver.id}" cannot take "{self.subject}", with {" and ".join(full)}')
        return sides

    def _block(self, body: Body) -> Block:
        block = body.world.block(self.subject)
        assert block is not None
        return block

    def _approach(self, body: Body) -> None:
        receiver = self._receiver(body)
        # Two hands hold a thing by its middle, and keep its weight near.
        depth = 2 * float(self._block(body).extent(body.stands_at()[:3, 2])) * (len(self._sides) == 1)
        own, theirs = plan_meeting(body, receiver, depth, self.leads)
        for walker, place in ((receiver, theirs), (body, own))[not self.leads :]:
            if walk := self._walk(walker, place):
                self._walks += ((walker.id, walk),)
        self.then("_offer", body.time)

    def _walk(self, walker: Body, place: Placement) -> Walk | None:
        here = walker.motion.schedule.legs.goal
        turned = abs(remainder(place.heading - here.heading, tau))
        if hypot(place.x - here.x, place.z - here.z) < _THERE_M and (turned < _THERE_RAD or walker.seat):
            return None
        spot = Geometry("", seen_from(walker.world.from_scene, pose_on_floor(place)), True)
        values = {key: kind.default for key, kind in Walk.properties.items()}
        walk = Walk()
        walk.instruction = replace(
            self.instruction, values=values | {"TargetID": p.TargetRef("the meeting", spot)}
        )
        walk.started = walker.time
        walk.initialize(walker)
        walk.assign(walk.instruction, walker)
        return walk

    def _offer(self, body: Body) -> None:
        receiver = self._receiver(body)
        if not all(map(_is_arriving, (body, receiver)[: 1 + self.leads])):
            self.then("_offer", body.time + _NEXT_FRAME_S)
            return
        places = np.array([body.world.stands_at(each.id)[:3:2, 3] for each in (body, receiver)])
        point = meeting_point(body, receiver, places, float(self._block(body).extent(UP)))
        self._offered, self._pose = hold_out(body, self.subject, point, _OFFER_M_S)
        body.look_at(point, "glance", share=0.65)
        body.emit("Offered")
        if self.leads:
            receiver.look_at(point, "glance", share=0.65)
            self._reaching = True
        self.then("_reach" if self.leads else "_wait", body.time + _REACTION_S)

    def _reach(self, body: Body) -> None:
        receiver, sides = self._receiver(body), self._takes_with
        change = self._pose @ np.linalg.inv(body.world.pose(self.subject))
        others = [block_at(block, change) for block in held_with(receiver, self.subject, sides)]
        block = block_at(self._block(body), change)
        # Where its height leaves room, the taller one takes it above the other's hands, the shorter below.
        aside = np.clip(block.extent(UP) - _HALF_PALM_M, 0.0, 2 * _HALF_PALM_M) * (len(sides) == 2)
        block = replace(
            block, centre=block.centre + UP * copysign(aside, elbow_height(receiver) - elbow_height(body))
        )
        wrists = grips_on(receiver, receiver.stands_at(), block, sides, [*others, *body.world.obstacles()])
        arrives = move_hands(receiver, wrists, fit_to(receiver, wrists, self.subject), subject=self.subject)
        receiver.look_at(self._pose[:3, 3], "glance", share=0.65)
        for side in sides:
            receiver.shape_fingers(side, receiver.hand_shape("open"), 0.7 * (arrives - body.time))
        self.then("_grasp", max(arrives, self._offered))

    def _grasp(self, body: Body) -> None:
        receiver = self._receiver(body)
        for side in self._takes_with:
            receiver.shape_fingers(side, fingers_for(receiver, side, None, self.subject), GRASP_S)
        self.then("_pass", body.time + GRASP_S)

    def _pass(self, body: Body) -> None:
        self._receiver(body).take(self.subject, self._takes_with)
        self._wait(body)

    def _wait(self, body: Body) -> None:
        receiver = self._receiver(body)
        if self.subject in receiver.motion.holds:
            self._withdraw_offer(receiver)
            body.emit("Taken")
            self.then("_part", body.time + _SHARED_S)
        elif self.subject not in body.motion.holds:
            raise CannotError(f'"{self.subject}" was taken out of the hand')
        elif body.time > self._offered + _PATIENCE_S:
            raise CannotError(f'"{receiver.id}" has not taken "{self.subject}" within {_PATIENCE_S:.0f} s')
        else:
            if body.time >= self._offered and receiver.offer is None:
                receiver.offer = self.subject, self._takes_with
            self.then("_wait", body.time + _NEXT_FRAME_S)

    def _part(self, body: Body) -> None:
        receiver, done = self._receiver(body), let_go(body, self._sides)
        if self._reaching:
            done = max(done, carry(receiver, self.subject, delay=_CLEARING_S))
        for each in (body, receiver)[: 1 + self._reaching]:
            each.look_at(self._pose[:3, 3], "glance", body.time + 2 * _CLEARING_S)
        self._reaching, self._parted = False, True
        self.then("end", done)


def _free(body: Body) -> tuple[Side, ...]:
    """The right hand first."""
    return tuple(side for side in SIDES[::-1] if not body.holding(side))


def _is_arriving(body: Body) -> bool:
    plan = body.motion.walk_plan
    return body.motion.walk.end - body.time < _LAST_STEP_S and not (plan and plan.held_by)


def _named(body: Body, name: str) -> Body:
    other = body.home.bodies.get(name)
    if not isinstance(other, Body) or other.home is not body.home:
        raise AvatarLeftError(f'"{name}" is not in this scene')
    return other


def _draw_in(body: Body, name: str) -> None:
    with suppress(CannotError):  # It then stays where the hand has it.
        carry(body, name)

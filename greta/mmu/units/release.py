"""Object/Release: the hand opens, leaves its object where it is, and goes back to rest."""

from math import inf

from greta.body.sides import SIDES
from greta.mmu import properties as p
from greta.mmu.handling import let_go
from greta.mmu.instruction import Instruction
from greta.mmu.settling import Fall, hangs, settle
from greta.mmu.unit import DismissedUnit
from greta.world.body import Body
from greta.world.poses import pose_on_floor, seen_from

_PATIENCE_S = 3.0
_AT_OBJECT_M = 0.2  # From a wrist.


class Release(DismissedUnit):
    motion_type = "Object/Release"
    priority = 2
    properties = p.declare(
        Hand=p.hands(both=True),
        Velocity=p.number(1.0, 0.01, 10),
        AngularVelocity=p.degrees(0, 0),
        Trajectory=p.path(),
        EndBlendDuration=p.number(0.3, 0, 600),
        UseBlending=p.flag(),
    )

    _falls: tuple[Fall, ...] = ()

    def claims(self, instruction: Instruction) -> list[str]:
        return [f"{side} {part}" for side in instruction["Hand"] for part in ("arm", "fingers")]

    def assign(self, instruction: Instruction, body: Body) -> None:
        self._rests = inf
        self._open(body)

    def step(self, body: Body) -> bool:
        if self._rests == inf:
            self._open(body)
        self._falls = tuple(fall for fall in self._falls if not fall.step(body))
        return body.time >= self._rests and not self._falls

    def abort(self, body: Body) -> None:
        for fall in self._falls:
            fall._replace(start=-inf).step(body)

    def dismiss(self, body: Body) -> bool:
        self.abort(body)
        return True

    def _open(self, body: Body) -> None:
        """Nobody lets go in mid-air of what another is about to take."""
        given = self.instruction
        names = [name for name, hold in body.motion.holds.items() if {*hold.grips} <= {*given["Hand"]}]
        wanted = any(_is_reached_for(body, name) and hangs(body.home, name) for name in names)
        if wanted and body.time < self.started + _PATIENCE_S:
            return
        via = [point.pose(body.world)[:3, 3] for point in given["Trajectory"]]
        self._rests = let_go(body, given["Hand"], given["Velocity"], via, given["EndBlendDuration"])
        self._falls += tuple(fall for name in names if (fall := settle(body, name)))


def _is_reached_for(body: Body, name: str) -> bool:
    for other in body.world.others:
        full = {side for hold in other.motion.holds.values() for side in hold.grips}
        for moves in (other.motion.hands[side] for side in SIDES if side not in full):
            if moves and (goal := moves[-1].goal) and not goal.on_body and (block := body.world.block(name)):
                wrist = seen_from(pose_on_floor(body.origin), pose_on_floor(other.origin)) @ (
                    *goal.position,
                    1,
                )
                if block.distance(wrist[:3]) < _AT_OBJECT_M:
                    return True
    return False

"""Pose/Gaze: eyes and head stay on a target, wherever it or the body goes."""

from greta.geometry.rotation import length
from greta.mmu import properties as p
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.world.body import Body

_GLANCE_S = 0.16  # The eyes catch up with a moving target a few times a second.
_MOVED_M = 0.01
_SHORTEST_S = 1.2


class Gaze(Unit):
    motion_type = "Pose/Gaze"
    priority = 4
    properties = p.declare(
        TargetID=p.target("TargetName", required=True),
        LowerLimit=p.degrees(-20, -90, 0),
        UpperLimit=p.degrees(20, 0, 90),
    )

    def claims(self, instruction: Instruction) -> tuple[str, ...]:
        return ("gaze",)

    def assign(self, instruction: Instruction, body: Body) -> None:
        self._point, self._checked = instruction["TargetID"].pose(body.world)[:3, 3], body.time
        body.look_at(self._point, pitch=(instruction["LowerLimit"], instruction["UpperLimit"]))

    def step(self, body: Body) -> None:
        self.settled = body.time - self.started >= _SHORTEST_S
        if body.time >= self._checked + _GLANCE_S:
            self._checked = body.time
            if length(self.instruction["TargetID"].pose(body.world)[:3, 3] - self._point) > _MOVED_M:
                self.assign(self.instruction, body)

    def abort(self, body: Body) -> None:
        body.look_at(None)

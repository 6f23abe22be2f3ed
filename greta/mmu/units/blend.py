"""Blend: from what earlier instructions have left, to the posture beneath it; or into the present one."""

from greta.body.sides import SIDES
from greta.mmu import properties as p
from greta.mmu.handling import let_go
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.mpeg4.bap import JOINTS, decode_bap
from greta.world.body import Body


class Blend(Unit):
    motion_type = "Blend"
    properties = p.declare(BlendDuration=p.number(0.5, 0, 600), BlendType=p.choice("ToCurrent", "ToInitial"))

    def claims(self, instruction: Instruction) -> tuple[str, ...]:
        return ("posture",)

    def assign(self, instruction: Instruction, body: Body) -> None:
        seconds = instruction["BlendDuration"]
        if instruction["BlendType"] == "ToInitial":
            angles = dict(zip(JOINTS[1:], decode_bap(body.bap())[0][0, 1:], strict=True))
            self._done = body.time + body.hold_posture(angles, seconds)
            return
        self._done = body.time + body.hold_posture({}, seconds)
        resting = [s for s in SIDES if body.goal_of(s) and body.motion.hands[s][-1].end <= body.time]
        if empty := [side for side in resting if not body.holding(side)]:
            self._done = max(self._done, let_go(body, empty, least=seconds))

    def step(self, body: Body) -> bool:
        return body.time >= self._done

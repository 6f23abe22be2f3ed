"""Pose/Idle: breath, blinks and shifts of weight, also where they are otherwise switched off."""

from dataclasses import replace

from greta.mmu.instruction import Instruction
from greta.mmu.properties import declare
from greta.mmu.unit import Unit
from greta.performers.tracks.stance import LEGS_FADE_S
from greta.world.body import Body
from greta.world.unasked import life_in

_SHORTEST_S = 2.0  # So that a file with nothing else in it shows something.


class Idle(Unit):
    motion_type = "Pose/Idle"
    priority = 0
    properties = declare()

    def assign(self, instruction: Instruction, body: Body) -> None:
        before = body.motion.life
        start = before.start if before and before.end > body.time else body.time
        body.change(life=life_in(body.motion.situation, start))

    def step(self, body: Body) -> None:
        self.settled = body.time - self.started >= _SHORTEST_S

    def abort(self, body: Body) -> None:
        if body.motion.life and not body.motion.situation.idle:
            body.change(life=replace(body.motion.life, end=body.time + LEGS_FADE_S))

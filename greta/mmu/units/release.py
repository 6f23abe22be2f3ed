"""Object/Release: the hand opens, leaves its object where it is, and goes back to rest."""

from greta.mmu import properties as p
from greta.mmu.handling import let_go
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.world.body import Body


class Release(Unit):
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

    def claims(self, instruction: Instruction) -> list[str]:
        return [f"{side} {part}" for side in instruction["Hand"] for part in ("arm", "fingers")]

    def assign(self, instruction: Instruction, body: Body) -> None:
        via = [point.pose(body.world)[:3, 3] for point in instruction["Trajectory"]]
        self._rests = let_go(
            body, instruction["Hand"], instruction["Velocity"], via, instruction["EndBlendDuration"]
        )

    def step(self, body: Body) -> bool:
        return body.time >= self._rests

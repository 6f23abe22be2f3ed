"""What was gripped low cannot be held high until the palms slip round on it, and the reverse."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from greta.body.grips import Wrists
from greta.body.sides import Side
from greta.geometry.rotation import about
from greta.geometry.transform import to_matrices
from greta.mmu.stoop import Fit
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import seen_from

_SLIDES = np.radians([0, 25, -25, 50, -50, 75, -75])
_ROCKS = np.radians([25, -25, 50, -50])  # For a palm that lies on top.
_COST = 0.4  # Of any slip, and again of each radian: less than a squat, a deep bow or a raised elbow.


class Slips(NamedTuple):
    """The grips that the palms can come to on an object that they hold. The first is the present one."""

    name: str
    grips: dict[Side, Floats]
    """(slips, 4, 4)"""
    costs: Floats

    @classmethod
    def on(cls, body: Body, name: str, allowed: bool = True) -> "Slips":
        grips, palm = body.motion.holds[name].grips, np.array([0.0, -0.16 * body.arm.length, 0.0])
        out_of_palm, _, across = np.abs(body.wrist(next(iter(grips)))[1, :3])
        slides = _SLIDES if allowed else _SLIDES[:1]
        rocks = _ROCKS if allowed and len(grips) == 1 and out_of_palm > across else _ROCKS[:0]
        turns, angles = np.concatenate([about(0, slides), about(2, rocks)]), np.abs(np.append(slides, rocks))
        changes = to_matrices(palm - turns @ palm, turns)
        costs = _COST * (angles + (angles > 0))
        return cls(name, {side: changes @ grip for side, grip in grips.items()}, costs)

    def wrists(self, poses: Floats, costs: Floats) -> dict[Side, Wrists]:
        """For the object at one of these poses (poses, 4, 4): each with each slip."""
        costs = np.add.outer(costs, self.costs).ravel()
        wrists = {s: np.concatenate(poses[:, None] @ np.linalg.inv(each)) for s, each in self.grips.items()}
        return {side: Wrists(each[:, :3, 3], each[:, :3, :3], costs) for side, each in wrists.items()}

    def chosen(self, poses: Floats, fit: Fit) -> tuple[Floats, dict[Side, Floats]]:
        """The object's pose and the grips, for a fit to those `wrists`."""
        pose, slip = divmod(fit.choice, len(self.costs))
        return poses[pose], {side: grips[slip] for side, grips in self.grips.items()}

    def slide(self, body: Body, fit: Fit, until: float) -> None:
        if slip := fit.choice % len(self.costs):
            slide_hands(body, self.name, {side: grips[slip] for side, grips in self.grips.items()}, until)


def slide_hands(body: Body, name: str, grips: Mapping[Side, Floats], until: float) -> None:
    """The hands come to these grips on what they hold, as they move."""
    before = {side: seen_from(body.wrist(side), body.world.pose(name)) for side in grips}
    hold = body.motion.holds[name]._replace(grips=grips, slip=(body.time, until, before))
    body.change(holds={**body.motion.holds, name: hold})

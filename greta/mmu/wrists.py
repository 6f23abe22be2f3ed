"""Where the wrists may go for a target, and whether the body gets them there."""

from collections.abc import Mapping, Sequence
from math import degrees, radians

import numpy as np

from greta.body.blocks import Block
from greta.body.grips import Wrists, clear_of, one_hand, two_hands
from greta.body.sides import SIDES, Side
from greta.geometry.transform import to_matrices
from greta.mmu.properties import TargetRef
from greta.mmu.stoop import Fit, chests_in, fit_body
from greta.mmu.unit import CannotError
from greta.model.arrays import Floats
from greta.world.body import Body

_HALF_HAND = np.array([0.03, 0.14, 0.08])  # Through the palm, along it and across it, in arm lengths.
# A wrist target's +Y runs along the fingers and its -X out of the palm, as in MOSIM's skeleton.
FROM_TARGET = {"left": np.diag([1.0, -1.0, -1.0]), "right": np.diag([-1.0, -1.0, 1.0])}


def wrists_at(body: Body, target: TargetRef, sides: Sequence[Side]) -> dict[Side, Wrists]:
    """An object is gripped; a point or a constraint is where the wrist goes.

    Whoever cannot reach it from a seat gets up.
    """
    wrists = wrists_from(body, body.stands_at(), target, sides)
    if body.seat and not serves(_fit(body, wrists), target.slack):
        get_up(body)
        return wrists_from(body, body.stands_at(), target, sides)
    return wrists


def wrists_from(body: Body, place: Floats, target: TargetRef, sides: Sequence[Side]) -> dict[Side, Wrists]:
    """As `wrists_at`, for a body that stands at `place` (4, 4)."""
    if block := target.block(body.world):
        others = [*body.world.obstacles((target.name,)), *held_with(body, target.name, sides)]
        return grips_on(body, place, block, sides, others)
    if len(sides) == 2:
        raise CannotError(f'"{target.name}" is a point, and two hands need an object to hold')
    side = sides[0]
    pose = target.pose(body.world)[None]
    rotation = pose[:, :3, :3] @ FROM_TARGET[side] if target.is_turned(body.world) else None
    return {side: Wrists(pose[:, :3, 3], rotation, np.zeros(1))}


def grips_on(
    body: Body, place: Floats, block: Block, sides: Sequence[Side], others: Sequence[Block]
) -> dict[Side, Wrists]:
    """For a body that stands at `place` (4, 4). Those that touch the `others` cost more."""
    if len(sides) == 2:
        grips = two_hands(body.skeleton, block, place[:3, 3])
    else:
        shoulder = place[:3, :3] @ body.skeleton.points[f"{sides[0][0]}_shoulder"] + place[:3, 3]
        grips = {sides[0]: one_hand(body.skeleton, block, sides[0], shoulder)}
    return {side: clear_of(body.skeleton, wrists, others) for side, wrists in grips.items()}


def held_with(body: Body, name: str, sides: Sequence[Side]) -> list[Block]:
    """What is in the way of these hands at an object that is held: the rest of the load, and other hands."""
    world, holder, blocks = body.world, body.world.holder(name), []
    for held, hold in holder.motion.holds.items() if holder else ():
        if name in hold.family:
            own, half = world.family(name), body.arm.length * _HALF_HAND
            blocks += [part for each in hold.family if each not in own for part in world.parts(each)]
            grips = [grip for side, grip in hold.grips.items() if holder is not body or side not in sides]
            wrists = [world.pose(held) @ np.linalg.inv(grip) for grip in grips]
            blocks += [Block(at[:3, 3] - half[1] * at[:3, 1], at[:3, :3], half) for at in wrists]
    return blocks


def as_choice(pose: Floats, turned: bool = True) -> Wrists:
    return Wrists(pose[None, :3, 3], pose[None, :3, :3] if turned else None, np.zeros(1))


def _kept(body: Body) -> dict[Side, Wrists]:
    fixed = {side: goal for side in SIDES if (goal := body.goal_of(side)) and not goal.on_body}
    return {s: as_choice(to_matrices(goal.position, goal.rotation), goal.turned) for s, goal in fixed.items()}


def _fit(body: Body, wrists: Mapping[Side, Wrists]) -> Fit:
    wanted = _kept(body) | dict(wrists)
    return fit_body(body.arm, body.stands_at(), wanted, body.world.obstacles(), seat=body.seat)


def fit_arms(body: Body, wrists: Mapping[Side, Wrists]) -> Fit | None:
    """With the trunk and legs as they are, if the arms alone get there."""
    stoop = body.motion.stoop.final
    chests = chests_in(body.skeleton, np.array([np.zeros_like(stoop), stoop]))
    upright, bent = to_matrices(chests.shift, chests.rotation)
    place = body.stands_at() @ bent @ np.linalg.inv(upright)
    fit = fit_body(body.arm, place, _kept(body) | dict(wrists), upright=True)
    return fit._replace(stoop=stoop) if fit.reaches and not body.seat else None


def serves(fit: Fit, slack: tuple[float, float]) -> bool:
    return fit.reaches or (fit.short < slack[0] + 0.004 and fit.askew < slack[1] + radians(1))


def fit_to(body: Body, wrists: Mapping[Side, Wrists], what: str, slack: tuple[float, float] = (0, 0)) -> Fit:
    """The other hand keeps its goal. Raises CannotError."""
    fit = _fit(body, wrists)
    if body.seat and fit.short > slack[0] + 0.02:
        get_up(body)
        fit = _fit(body, wrists)
    if serves(fit, slack):
        return fit
    both = " while the other hand stays where it is" if _kept(body).keys() - wrists.keys() else ""
    raise out_of_reach(what, fit, both)


def out_of_reach(what: str, fit: Fit, when: str = "") -> CannotError:
    if fit.short > 0.004:
        return CannotError(f'"{what}" is out of reach{when}, by {max(100 * fit.short, 1):.0f} cm')
    return CannotError(f'the wrist cannot turn as "{what}" asks{when}; it is {degrees(fit.askew):.0f}° short')


def get_up(body: Body) -> float:
    """As `Body.stand_up`. Raises CannotError."""
    if body.seat and body.seat.obstacle:
        raise CannotError(f'there is no way off "{body.seat.name}": {body.seat.obstacle}')
    return body.stand_up()

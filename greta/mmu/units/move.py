"""Object/Move: an object is taken to a pose, along a path, or set down on another."""

from functools import partial
from itertools import product

import numpy as np

from greta.body.blocks import Block, intrusion
from greta.body.grips import UP, Wrists
from greta.body.sides import Side
from greta.geometry.rotation import about, length
from greta.geometry.transform import to_matrices
from greta.mmu import properties as p
from greta.mmu.handling import TOLERANCE, bulk_of, check_arrival, move_hands
from greta.mmu.instruction import Instruction
from greta.mmu.presenting import TURNS
from greta.mmu.slipping import Slips
from greta.mmu.unit import CannotError
from greta.mmu.units.holding import Holding
from greta.mmu.units.reach import too_far
from greta.mmu.wrists import fit_to
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import pose_on_floor

_MARGIN_M = 0.04  # From the edge of what it is set down on.
_SPOTS_M = np.array(list(product((0.0, -0.12, 0.12, -0.24, 0.24), (0.0,), (0.0, 0.12))))


class Move(Holding):
    motion_type = "Object/Move"
    subject_property = "SubjectID"
    properties = p.declare(
        SubjectID=p.thing(),
        Hand=p.hands(both=True),
        TargetID=p.target("TargetName"),
        Trajectory=p.path(),
        Velocity=p.number(0.5, 0.01, 10),
        AngularVelocity=p.degrees(0, 0),
        HoldDuration=p.number(0, 0, 7200),
        CollisionAvoidance=p.flag(),
    )

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if not instruction["TargetID"] and not instruction["Trajectory"]:
            raise CannotError("Object/Move needs a TargetID or a Trajectory")

    def assign(self, instruction: Instruction, body: Body) -> None:
        anchor = _anchor(instruction["TargetID"] or instruction["Trajectory"][-1])
        if anchor and anchor in body.home.load(self.subject):
            raise CannotError(f'"{anchor}" goes along with "{self.subject}", which can never get to it')
        super().assign(instruction, body)

    def begin(self, body: Body) -> None:
        given, world = self.instruction, body.world
        target = self._target = given["TargetID"] or given["Trajectory"][-1]
        if self.awaits_other_hand(body, _anchor(target), "begin", bare_top=not target.geometry):
            return
        if reason := too_far(body, target):
            if body.time >= body.motion.walk.end:
                raise CannotError(reason)
            self.then("begin", body.time + 0.2)
            return
        self._seen = target.pose(world)
        poses, costs = self._choices(body, target)
        slips = Slips.on(body, self.subject)
        wrists = slips.wrists(poses, costs)
        try:
            fit = fit_to(body, wrists, target.name, target.slack)
        except CannotError as failure:
            choices = partial(_wrists_from, body, slips, poses, costs)
            self.then("begin", self.approach.step_up(body, target, tuple(wrists), choices, failure))
            return
        via = [point.pose(world)[:3, 3] for point in given["Trajectory"]]
        self._goal = slips.chosen(poses, fit)[0]
        arrives = move_hands(body, wrists, fit, given["Velocity"], given["AngularVelocity"], via=via)
        slips.slide(body, fit, arrives)
        self.then("_arrived", arrives)

    def _arrived(self, body: Body) -> None:
        moved, held = self._target.pose(body.world) - self._seen, self._target.is_moving(body.world)
        # What a person holds is never quite still.
        if (length(moved[:3, 3]) > TOLERANCE[0]) if held else (np.abs(moved).max() > 0.005):
            if held:
                self.try_again(self._target.name)
            self.begin(body)
            return
        check_arrival(self._target.name, body.world.pose(self.subject), self._goal, True, self._target.slack)
        self.then("end", body.time + self.instruction["HoldDuration"])

    def _choices(self, body: Body, target: p.TargetRef) -> tuple[Floats, Floats]:
        """The object's poses to choose from, and their costs. Unless told otherwise, it stays level."""
        world, place = body.world, body.stands_at()
        pose, own = world.pose(self.subject), bulk_of(body, self.subject)
        other = target.block(world)
        # A target of the object's own size marks its place, as in MOSIM's scenes.
        surface = own and other and not np.allclose(own.half, other.half, atol=1e-3)
        if not surface and target.is_turned(world):
            return self._seen[None], np.zeros(1)
        level = place[:3, :3] @ pose_on_floor(body.placement())[:3, :3].T @ pose[:3, :3]
        rotations, costs = about(1, TURNS) @ level, 0.2 * np.abs(TURNS)
        if own is None or not surface:
            rotations = np.concatenate([self._seen[None, :3, :3], rotations])
            return to_matrices(self._seen[:3, 3], rotations), np.append(0.0, costs + 3)
        spots = _spots(body, own, world.parts(target.name), self.instruction["Hand"])
        if not len(spots):
            raise CannotError(f'there is no room for "{self.subject}" on "{target.name}"')
        centres = spots + pose[:3, 3] - own.centre
        return to_matrices(centres[:, None], rotations).reshape(-1, 4, 4), np.tile(costs, len(spots))


def _wrists_from(body: Body, slips: Slips, poses: Floats, costs: Floats, place: Floats) -> dict[Side, Wrists]:
    """For the body at another place. Of several poses, each turns with the body."""
    if len(poses) > 1:
        turn = place[:3, :3] @ body.stands_at()[:3, :3].T
        poses = to_matrices(poses[:, :3, 3], turn @ poses[:, :3, :3])
    return slips.wrists(poses, costs)


def _anchor(target: p.TargetRef) -> str:
    """The object that a target is, or is given on."""
    return target.geometry.parent if target.geometry else target.name


def _spots(body: Body, block: Block, parts: list[Block], sides: tuple[str, ...]) -> Floats:
    """The handiest free place, as (1, 3) or else (0, 3), for a block's centre, on top of any of the parts."""
    place, (width, height, depth) = body.stands_at(), block.extent(np.eye(3))
    across = 0.1 * (("left" in sides) - ("right" in sides))
    handy = place[:3, :3] @ (across, body.skeleton.points["l_elbow"][1], 0.4) + place[:3, 3]
    found, radius = [np.empty((0, 3))], min(width, depth)
    for part in (part for part in parts if np.sort(part.half)[1] > 0.6 * radius):
        room = np.maximum(part.half / (2**0.5 if part.round else 1) - max(width, depth) - _MARGIN_M, 0.0)
        local = np.clip((handy + _SPOTS_M @ place[:3, :3].T - part.centre) @ part.axes, -room, room)
        spots = part.centre + local @ part.axes.T
        spots[:, 1] = part.bounds[1, 1] + height
        if part.extent(np.eye(3))[::2].min() > 0.6 * radius:
            found.append(spots)
    spots = np.concatenate(found)
    if len(spots):
        spots = spots[intrusion(body.world.blocks(), spots + 0.002 * UP, min(radius, height)) == 0]
    best: Floats = spots[np.argsort(length(spots - handy), kind="stable")[:1]]
    return best

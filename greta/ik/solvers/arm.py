"""A shoulder, an elbow and perhaps a wrist found in a skeleton, posed in closed form by `place_limb`."""

import numpy as np

from greta.geometry.limb import Limb, place_limb, swivel_pole
from greta.geometry.rotation import (
    Floats,
    about,
    between,
    cross,
    dot,
    from_rotvec,
    inverse,
    length,
    perpendicular,
    rotate,
    unit,
)
from greta.ik.checks import IKError
from greta.ik.constraints.base import wrap
from greta.ik.goals import GoalKind
from greta.ik.problem import IKProblem
from greta.ik.solvers.socket import COINCIDENT, Socket, sockets_to

CLEAR_BEND = np.radians(10)
"""An elbow that is no hinge folds the way it is bent at rest, if by this much; otherwise forwards or back."""


class TwoBoneChain:
    """The limb that ends at a position goal. Raises `IKError` if there is none."""

    def __init__(self, problem: IKProblem, goal: int) -> None:
        self.problem, self.goal = problem, goal
        own = problem.goals[goal]
        turns = (n for n, other in enumerate(problem.goals) if other.kind is GoalKind.ORIENTATION)
        self.turn = next((n for n in turns if problem.goals[n].joint == own.joint), None)
        """The goal for the same joint's orientation."""
        self.name = problem.skeleton.names[own.joint]
        self.shoulder, self.elbow, self.wrist = self._find()
        frames = problem.linkage.forward(problem.rest)[0][:, 0]
        hand = frames[problem.links[goal]] @ problem.tools[goal]
        self.columns = self.shoulder.columns + self.elbow.columns
        if self.wrist is not None and (self.turn is not None or self._has_lever()):
            self.columns += self.wrist.columns
        if not all(problem.moving[owner] for owner in problem.space.owner[self.columns]):
            raise self._unfit("some of them are locked or outside its chain")
        tip = hand if self.wrist is None or self.turn is None else frames[self.wrist.links[0]]
        self._measure(frames, tip[:3, 3])

    def _unfit(self, why: str) -> IKError:
        return IKError(
            f'two_bone, a pole and a swivel need a ball joint and an elbow above "{self.name}", but {why}.'
        )

    def _has_lever(self) -> bool:
        return bool(length(self.problem.tools[self.goal, :3, 3]) > COINCIDENT * self.problem.space.scale)

    def _find(self) -> tuple[Socket, Socket, Socket | None]:
        sockets = sockets_to(self.problem.linkage, self.problem.links[self.goal])
        hand = len(sockets) > 2 and sockets[-2].hinge and sockets[-3].ball
        ends_in_wrist = hand or self.turn is not None or not self._has_lever()
        wrist = sockets.pop() if sockets and ends_in_wrist else None
        if len(sockets) < 2:
            raise self._unfit("there are not two bones with a length")
        shoulder, elbow = sockets[-2:]
        if not shoulder.ball or not (elbow.ball or elbow.hinge):
            raise self._unfit("its joints are of other kinds")
        if self.turn is not None and not (wrist and wrist.ball):
            raise self._unfit("an orientation also needs a wrist that turns every way")
        return shoulder, elbow, wrist

    def _measure(self, frames: Floats, tip: Floats) -> None:
        """Lay the bones in the plane of the elbow's turn. All vectors are in the elbow's constant frame."""
        elbow, space = self.elbow, self.problem.space
        frame = frames[elbow.parent] @ elbow.constant
        upper = elbow.constant[:3, 3] @ elbow.constant[:3, :3]
        lower = (tip - frame[:3, 3]) @ frame[:3, :3]
        self.bent = frame[:3, :3].T @ frames[elbow.links[-1], :3, :3]
        """The elbow's rotation at rest, from which its angle counts."""
        self.axis = np.array([0.0, 0.0, 1.0]) if elbow.hinge else cross(unit(upper), unit(lower))
        if length(self.axis) < np.sin(CLEAR_BEND):
            self.axis = cross(unit(upper), frame[2, :3])
            self.axis = self.axis if length(self.axis) > 0.1 else perpendicular(upper)
        self.axis = axis = unit(self.axis)
        self.tip = lower @ self.bent
        """In the frame of the elbow's last link."""
        self.aside = float((upper + lower) @ axis)
        """How far the tip is from the plane in which the shoulder lies."""
        upper, lower = upper - axis * (upper @ axis), lower - axis * (lower @ axis)
        sizes = float(length(upper)), float(length(lower))
        if min(sizes) < 1e-6 * space.scale:
            raise self._unfit("one of its bones has no length across the hinge")
        self.basis = elbow.constant[:3, :3] @ np.stack([axis, -unit(upper), cross(axis, -unit(upper))], -1)
        """The axes of `geometry.limb`, in the frame of the shoulder's last link."""
        self.straight = float(np.arctan2(cross(lower, upper) @ axis, lower @ upper))
        low, high = -np.pi, np.pi
        if elbow.hinge:
            column = elbow.columns[0]
            self.straight += self.problem.rest[0, column]
            self.straight = float(wrap(np.array(self.straight), space.middle[column]))
            low, high = space.low[column] - self.straight, space.high[column] - self.straight
        sides = [(max(low, 0), min(high, np.pi), 1.0), (max(-high, 0), min(-low, np.pi), -1.0)]
        sides.sort(key=lambda side: side[0] - side[1])
        self.limbs = [Limb(*sizes, *side) for side in sides if side is sides[0] or side[1] > side[0]]
        """One for each way the elbow can fold, the roomier first."""
        self.upright = frames[self.shoulder.parent, :3, :3].T @ frames[-1, :3, :3]

    def aim(self, frames: Floats, values: Floats) -> tuple[Floats, Floats, Floats | None]:
        """In the shoulder's constant frame: the tip's target, the elbow's direction, the wrist's rotation."""
        problem, value = self.problem, values[:, self.goal]
        base = frames[self.shoulder.parent] @ self.shoulder.constant
        back, origin = inverse(base[:, :3, :3]), base[:, :3, 3]
        place, hand = value[..., 3], None
        if self.turn is not None:
            hand = values[:, self.turn, :, :3] @ problem.tools[self.turn, :3, :3].T
            place, hand = place - hand @ problem.tools[self.goal, :3, 3], back @ hand
        middle = frames[self.elbow.links[-1], :, :3]
        elbow = rotate(back, middle[..., 3] - origin)
        now = elbow + rotate(back, middle[..., :3] @ self.tip)
        target = rotate(back, place - origin)
        tiny = COINCIDENT * problem.space.scale
        if (lost := length(target) < tiny).any():
            target[lost] = unit(elbow[lost]) * tiny
        axis = unit(target)
        steering = problem.goals[self.goal].steering
        if steering == "pole":
            pole = rotate(back, value[..., 0] - origin)
        elif steering == "swivel":
            level = self.upright.T @ self.shoulder.constant[:3, :3]
            pole = swivel_pole(axis @ level.T, value[:, 0, 0]) @ level
        else:
            # The elbow goes along with the shortest swing. A straight arm's is told by its hinge.
            now = unit(now)
            hinge = rotate(back, frames[self.elbow.parent, :, :3, :3] @ self.basis[:, 0])
            hint = cross(now, hinge) * (1e-3 * self.limbs[0].upper * self.limbs[0].hinge_sign)
            pole = rotate(between(now, axis), elbow + hint)
        pole = pole - axis * dot(pole, axis)[:, None]
        if (lost := length(pole) < tiny).any():
            pole[lost] = perpendicular(axis[lost])
        return target, unit(pole), hand

    def place(
        self, limb: Limb, q: Floats, target: Floats, pole: Floats, hand: Floats | None
    ) -> tuple[Floats, Floats]:
        """Coordinates (batch, poles, size) for poles (batch, poles, 3), unclamped, and the tip's miss."""
        target = flat = target[:, None]
        if abs(self.aside) > COINCIDENT * self.problem.space.scale:
            # Lean the plane away from the target, by as much as the tip stands out of it.
            axis, distance = unit(target), length(target)[..., None]
            reach = np.sqrt(np.maximum(distance**2 - self.aside**2, 0))
            reach = np.clip(reach, max(limb.span(limb.max_bend), 1e-9), limb.span(limb.min_bend))
            normal = cross(pole, axis) * limb.hinge_sign
            flat = (axis * reach - normal * self.aside) * (reach / np.hypot(reach, self.aside))
        pose = place_limb(limb, flat, pole)
        miss = np.abs(np.hypot(length(pose.tip), self.aside) - length(target))
        shoulder = (pose.rotation.reshape(-1, 3) @ self.basis.T).reshape(pose.rotation.shape)
        count, angle = pole.shape[:2], pose.hinge[:, :1] + self.straight
        result = np.repeat(q[:, None], count[1], axis=1)
        result[..., self.shoulder.columns] = self.shoulder.fit(shoulder.reshape(-1, 3, 3)).reshape(*count, -1)
        if self.elbow.hinge:
            result[..., self.elbow.columns[0]], elbow = angle, about(2, angle)
        else:
            elbow = from_rotvec(self.axis * angle[..., None]) @ self.bent
            result[..., self.elbow.columns] = self.elbow.fit(elbow[:, 0])[:, None]
        if self.wrist is not None and hand is not None:
            forearm = self.elbow.constant[:3, :3] @ elbow @ self.wrist.constant[:3, :3]
            wrist = inverse(shoulder @ forearm) @ hand[:, None]
            result[..., self.wrist.columns] = self.wrist.fit(wrist.reshape(-1, 3, 3)).reshape(*count, -1)
        elif self.wrist is not None and self._has_lever():
            result[..., self.wrist.columns] = self.problem.rest[0, self.wrist.columns]
        return result, miss

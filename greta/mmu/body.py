"""An avatar as units see it: where it is now, and the goals that they can give its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf, isfinite
from typing import TYPE_CHECKING, Any

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.footsteps import Placement, Walk
from greta.body.frame import MIRROR
from greta.body.gait import gait_curve
from greta.body.grips import SIDES, Side
from greta.body.hand import Hand, shape_hand
from greta.body.hand_track import Goal, Leg, still_counting
from greta.characters.character import Character
from greta.geometry.rotation import about
from greta.mmu.motion import (
    FINGER_CHANNELS,
    Hold,
    Look,
    Motion,
    frames_of,
    held_poses,
    poses_of,
    seen_from,
    wrists_of,
)
from greta.mmu.stoop import seconds_for
from greta.mmu.world import World
from greta.model.arrays import Floats, Ints
from greta.model.curve import Curve, Move
from greta.model.diagnostics import Source, did_you_mean
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, decode_bap
from greta.mpeg4.skeleton import Skeleton
from greta.performers.ensemble import PerformerState

if TYPE_CHECKING:
    from greta.mmu.properties import Target

_EYES, _HEAD = np.repeat(np.eye(2), 4, axis=1)
_JOINT_RAD_S = 4.5  # A mean speed whose peak keeps within the limits on motion.
_SACCADE_S, _HEAD_TURN_S = 0.14, 0.65


class Body:
    """Goals outlive the instruction that set them, until another replaces them.

    Poses are (4, 4), in metres, in the world. Only the members of `BodyView` are public.
    """

    def __init__(
        self,
        id: str,
        character: Character,
        world: World,
        talk: PerformerState,
        place: Placement,
        seed: int = 0,
    ) -> None:
        self.id, self.character, self.world, self.seed = id, character, world, seed
        self.time = 0.0
        self.dt = 0.0
        """Seconds since the frame before."""
        walk = Walk.standing(self.skeleton, place)
        self.motion = Motion(talk, walk, gait_curve(walk))
        self.events: list[tuple[str, str]] = []
        self._now: tuple[float, Ints, dict[Side, Floats]] | None = None

    @property
    def skeleton(self) -> Skeleton:
        return self.character.body.skeleton

    @property
    def arm(self) -> Arm:
        return self.motion.talk.arm

    @property
    def still_from(self) -> float:
        """When all that it is set to do is done."""
        motion = self.motion
        curves = (motion.stoop, *motion.fingers.values(), *(look.curve for look in motion.looks.values()))
        ends = [curve.end for curve in (*curves, motion.posture) if curve]
        return max(motion.walk.end, *ends, *(leg.end for legs in motion.hands.values() for leg in legs))

    def emit(self, event: str, reason: str = "") -> None:
        """Raise an event for the instruction whose unit is running."""
        self.events.append((event, reason))

    def change(self, **parts: Any) -> None:
        self.motion = replace(self.motion, **parts)

    def reset(self, time: float, motion: Motion) -> None:
        self.time, self.motion, self._now = time, motion, None

    def placement(self, ahead: float = 0.0) -> Placement:
        return Placement(*self.motion.gait.sample(np.array([self.time + ahead]))[0, :3].tolist())

    def stands_at(self) -> Floats:
        """The pose (4, 4) on the floor in which its walk ends."""
        return pose_on_floor(self.motion.walk.goal)

    def pose_of(self, target: "str | Target") -> Floats:
        if isinstance(target, str):
            return self.world.pose(self.world.find(target, Source())).copy()
        return target.pose(self.world).copy()

    def face(self) -> Floats:
        """The pose between the eyes of the upright body."""
        pose = pose_on_floor(self.placement())
        pose[:3, 3] += pose[:3, :3] @ (self.skeleton.points["l_eyeball_joint"] * (0, 1, 1))
        return pose

    def bap(self) -> Ints:
        """(1, 186): the body now."""
        return self._posed()[1]

    def wrist(self, side: Side) -> Floats:
        return np.array(self._posed()[2][side][0])

    def held(self) -> dict[str, Floats]:
        held = held_poses(self.motion.holds, self._posed()[2], np.array([self.time]))
        return {name: poses[0] for name, poses in held.items()}

    def holding(self, side: Side) -> str | None:
        return next((name for name, hold in self.motion.holds.items() if side in hold.grips), None)

    def goal_of(self, side: Side) -> Goal | None:
        legs = self.motion.hands[side]
        return legs[-1].goal if legs else None

    def rest_of(self, side: Side) -> Floats:
        """Where the wrist is, on the upright body, once its gestures are over."""
        score = self.motion.talk.score
        place: Floats = (score.left_arm if side == "left" else score.right_arm).final[channel.POSITION]
        return place if side == "left" else place * MIRROR

    def hand_shape(self, name: str) -> Hand:
        shape = self.character.libraries.hands.get(name)
        if shape is None:
            raise Source().error("unknown-hand", f'{self.character.name} has no hand shape "{name}".')
        return shape_hand(shape, self.skeleton)

    def is_open(self, side: Side) -> bool:
        """Whether the fingers are free, or only opened for a reach."""
        curve = self.motion.fingers.get(side)
        if curve is None or curve.final[-1] < 0.5:
            return True
        return np.allclose(curve.final[:-1], self.hand_shape("open").values)

    def set_joint(self, joint: str, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        """An H-Anim joint's angles in radians, for this frame. The unit that runs last has its way."""
        if joint not in JOINT_INDEX:
            raise Source().error("unknown-joint", f'no joint "{joint}".{did_you_mean(joint, JOINTS)}')
        if not isfinite(x + y + z):
            raise Source().error(
                "usage", f'the angles of "{joint}" are {x}, {y} and {z}; they must be finite.'
            )
        self.change(joints={**self.motion.joints, joint: np.array([x, y, z], float)})

    def walk(self, walk: Walk) -> None:
        walk = walk.since(self.time)
        self.change(walk=walk, gait=gait_curve(walk))

    def stoop(self, stoop: Floats, end: float, start: float | None = None) -> None:
        self.change(stoop=self._towards(self.motion.stoop, stoop, end, start))

    def straighten(self, seconds: float = 0.0, delay: float = 0.0) -> None:
        """Stand upright, unless a hand is still at work in the room."""
        if any((goal := self.goal_of(side)) and not goal.on_body for side in SIDES):
            return
        seconds = max(seconds, seconds_for(self.motion.stoop.final))
        self.stoop(np.zeros(4), self.time + delay + seconds, self.time + delay)

    def steer(self, side: Side, leg: Leg) -> None:
        self.change(
            hands={**self.motion.hands, side: (*still_counting(self.motion.hands[side], self.time), leg)}
        )

    def shape_fingers(
        self, side: Side, shape: Floats | Hand | None, seconds: float, delay: float = 0.0
    ) -> None:
        """None gives the fingers back to the rest pose and to gestures."""
        none = np.zeros(FINGER_CHANNELS.stop - FINGER_CHANNELS.start + 1)
        values = shape.values if isinstance(shape, Hand) else shape
        wanted, start = none if values is None else np.append(values, 1.0), self.time + delay
        curve = self._towards(self.motion.fingers.get(side, Curve(none)), wanted, start + seconds, start)
        self.change(fingers={**self.motion.fingers, side: curve})

    def hold_posture(self, angles: Mapping[str, Floats], seconds: float) -> float:
        """Bring these joints to these Euler angles, and give all others back. Gives the seconds it takes."""
        if angles or self.motion.posture:
            wanted = np.zeros((len(JOINTS), 4))
            for joint, values in angles.items():
                wanted[JOINT_INDEX[joint]] = np.append(values, 1.0)
            before = self.motion.posture or Curve(np.zeros(wanted.size))
            # A joint that is given back is taken to go to zero.
            held = before.final.reshape(-1, 4)[:, 3:] + wanted[:, 3:] > 1e-6
            turn = float(np.abs((wanted[:, :3] - decode_bap(self.bap())[0][0]) * held).max())
            seconds = max(seconds, turn / _JOINT_RAD_S)
            self.change(posture=self._towards(before, wanted.ravel(), self.time + seconds))
        return seconds

    def look_at(self, point: Floats | None, layer: str = "gaze", until: float = inf, **manner: Any) -> None:
        """Eyes first, then the head. None looks away. `manner` has the other fields of a Look."""
        now, before = self.time, self.motion.looks.get(layer)
        curve = before.curve.since(now).begun_before(now) if before else Curve(np.zeros(8))
        if point is not None and not curve.moves and curve.base[3] < 1e-6:
            curve = Curve(np.tile(np.append(point, 0.0), 2))
        away = np.tile([0.0, 0.0, 0.0, -1.0], 2)
        change = away * curve.final if point is None else np.tile(np.append(point, 1.0), 2) - curve.final
        moves = [*curve.moves, *_shift(now, change), *(_shift(until, away) if until < inf else ())]
        look = (before or Look(curve))._replace(curve=Curve(curve.base, moves), **manner)
        self.change(looks={**self.motion.looks, layer: look})

    def take(self, name: str, sides: Sequence[Side]) -> None:
        """From now on the object goes with these hands, as it lies in them now."""
        pose = self.world.pose(name)
        for body in self.world.bodies.values():
            body.drop(name)
        self.world.put(name, pose)
        family = {each: seen_from(pose, self.world.pose(each)) for each in self.world.families[name]}
        grips = {side: seen_from(self.wrist(side), pose) for side in sides}
        self.change(holds={**self.motion.holds, name: Hold(grips, family)})

    def drop(self, name: str) -> None:
        if name in self.motion.holds:
            self.world.put(name, self.held()[name])
            self.change(holds={other: hold for other, hold in self.motion.holds.items() if other != name})

    def tidy(self) -> None:
        """Forget what has faded out, which would cost time on every frame."""
        motion, now = self.motion, self.time
        hands = {side: still_counting(legs, now) for side, legs in motion.hands.items()}
        looks = {k: v for k, v in motion.looks.items() if v.curve.end > now or v.curve.final[3] > 1e-6}
        if looks.keys() != motion.looks.keys() or any(len(hands[s]) < len(motion.hands[s]) for s in SIDES):
            self.change(hands=hands, looks=looks)
        if motion.posture and motion.posture.end <= now and np.abs(motion.posture.final).max() < 1e-9:
            self.change(posture=None)

    def _towards(self, curve: Curve, wanted: Floats, end: float, start: float | None = None) -> Curve:
        start = self.time if start is None else start
        curve = curve.since(self.time).begun_before(start)
        change = wanted - curve.final
        return (
            Curve(curve.base, [*curve.moves, Move(start, end, change)])
            if np.abs(change).max() > 1e-9
            else curve
        )

    def _posed(self) -> tuple[float, Ints, dict[Side, Floats]]:
        # New goals never move the present pose, so one pose serves for the whole frame.
        if self._now is None or self._now[0] != self.time:
            bap = frames_of(self.motion, np.array([self.time]))[1]
            self._now = self.time, bap, wrists_of(self.skeleton, bap)
        return self._now


def pose_on_floor(place: Placement) -> Floats:
    return poses_of(np.array([place.x, 0.0, place.z]), about(1, place.heading))


def _shift(start: float, change: Floats) -> list[Move]:
    return [
        Move(start, start + _SACCADE_S, change * _EYES),
        Move(start, start + _HEAD_TURN_S, change * _HEAD, 0.4),
    ]

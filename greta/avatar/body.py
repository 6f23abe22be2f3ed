"""An avatar's bones as H-Anim joints, and their motion for BAP frames."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from greta.avatar.limbs import reach, rolled
from greta.geometry.rotation import about, from_euler, inverse, rotate, to_euler, to_quaternion
from greta.model.arrays import Floats, Ints
from greta.mpeg4.bap import ANGLE_UNIT_RAD, JOINT_INDEX, JOINTS, PARENTS, decode_bap, encode_bap
from greta.mpeg4.skeleton import Skeleton, WorldPose

SIDES = ("l_", "r_")
TWIST_BONES = {
    f"{side}{limb}_twist": side + joint
    for side in SIDES
    for limb, joint in (("upperarm", "shoulder"), ("forearm", "elbow"))
}
"""Bones that share out a limb's twist, and the joint that each hangs from."""

_ARM = ("shoulder", "elbow", "wrist")
_TWIST_SHARE = 0.5
_SAME_PLACE_M = 0.002


@dataclass(frozen=True, slots=True, eq=False)
class Bone:
    """A node that an H-Anim joint or a twist drives. "At rest" is as the file has it, once placed."""

    node: int
    above: str | None
    """The nearest driven bone that carries it."""
    to_zero: Floats
    """Its turn in the world from rest to the zero pose, (3, 3)."""
    position: Floats
    """In the world, at rest."""
    rotation: Floats
    """In its parent's frame, at rest."""
    parent: Floats
    """Its parent node's matrix in the world, at rest, (4, 4)."""


class _Table(NamedTuple):
    """What `BodyRig.move` needs of the bones, a row each."""

    above: list[int]
    to_zero: Floats
    into_parent: Floats
    at_rest: Floats
    origin: Floats
    """The bone above at rest, from the parent node."""
    unscale: Floats


@dataclass(frozen=True, eq=False)
class BodyRig:
    bones: Mapping[str, Bone]
    """By joint name, each after the bone above it."""
    own: Skeleton
    """The whole H-Anim skeleton with the avatar's proportions."""
    planned: Skeleton
    """The body that the frames were made for."""

    def move(self, fap: Ints, bap: Ints) -> tuple[dict[int, Floats], dict[int, Floats]]:
        """By node and in its parent's frame: quaternions (frames, 4) as x, y, z, w, and translations.

        Bones have translations as well, so a joint that the avatar lacks still moves those after it.
        """
        turns, places = self._in_world(fap, bap)
        table = self._table
        # One more row, which never moves, carries the bones that have none above them.
        deltas = np.stack([*map(turns.__getitem__, self.bones), np.broadcast_to(np.eye(3), (len(bap), 3, 3))])
        world = np.stack([*map(places.__getitem__, self.bones), np.zeros((len(bap), 3))])
        deltas[:-1] = deltas[:-1] @ table.to_zero[:, None]
        back = inverse(deltas[table.above])
        rotations = to_quaternion(table.into_parent[:, None] @ (back @ deltas[:-1]) @ table.at_rest[:, None])
        translations = (table.origin[:, None] + rotate(back, world[:-1] - world[table.above])) @ table.unscale
        nodes = [bone.node for bone in self.bones.values()]
        return dict(zip(nodes, rotations, strict=True)), dict(zip(nodes, translations, strict=True))

    @cached_property
    def _table(self) -> "_Table":
        rows, bones = {name: row for row, name in enumerate(self.bones)}, list(self.bones.values())
        above = [rows.get(bone.above or "", len(bones)) for bone in bones]
        parents = np.array([bone.parent for bone in bones])
        axes = orthogonal(parents[:, :3, :3])
        positions = np.array([*(bone.position for bone in bones), np.zeros(3)])
        return _Table(
            above,
            np.array([bone.to_zero for bone in bones]),
            inverse(axes),
            axes @ np.array([bone.rotation for bone in bones]),
            positions[above] - parents[:, :3, 3],
            inverse(np.linalg.inv(parents[:, :3, :3])),
        )

    def _in_world(self, fap: Ints, bap: Ints) -> tuple[dict[str, Floats], dict[str, Floats]]:
        """Each bone's turn from the zero pose, and its position."""
        bap = with_head_faps(fap, bap)
        pose = self.own.pose(bap)
        # Longer legs sink further for the same bend of the knees.
        legs = self.own.points["l_hip"][1] / self.planned.points["l_hip"][1]
        pose.positions[..., 1] += (legs - 1) * decode_bap(bap)[1][:, 1:2]
        if any(self._differs(side + joint) for side in SIDES for joint in _ARM):
            _place_hands(pose, self.planned.pose(bap))
        turns = {joint: pose.rotations[:, index] for index, joint in enumerate(JOINTS)}
        places = {joint: pose.positions[:, index] for index, joint in enumerate(JOINTS)}
        eyes_apart = self.own.points["l_eyeball_joint"][0] - self.own.points["r_eyeball_joint"][0]
        for k, side in enumerate(SIDES):
            eye, head = f"{side}eyeball_joint", turns["skullbase"]
            yaw, pitch = fap[:, 22 + k] * ANGLE_UNIT_RAD, fap[:, 24 + k] * ANGLE_UNIT_RAD
            turns[eye] = head @ about(1, yaw) @ about(0, pitch)
            places[eye] = places[eye] + head[..., 2] * fap[:, 26 + k, None] * eyes_apart / 1024
            self._share_twists(side, turns)
        for name, joint in TWIST_BONES.items():
            if name in self.bones:
                offset = self.bones[joint].to_zero @ (self.bones[name].position - self.bones[joint].position)
                places[name] = places[joint] + rotate(turns[joint], offset)
        return turns, places

    def _differs(self, joint: str) -> bool:
        return bool(np.abs(self.own.points[joint] - self.planned.points[joint]).max() > _SAME_PLACE_M)

    def _share_twists(self, side: str, turns: dict[str, Floats]) -> None:
        """Skin that takes a whole twist at one joint wrings to a point."""
        girdle, upper, fore, hand = (
            turns[side + joint] for joint in ("acromioclavicular", "shoulder", "elbow", "wrist")
        )
        turns[f"{side}upperarm_twist"] = rolled(upper, girdle, upper, -_TWIST_SHARE)
        # With no twist bone, the forearm itself rolls: half at the elbow, and half at the wrist.
        carrier = f"{side}forearm_twist" if f"{side}forearm_twist" in self.bones else f"{side}elbow"
        turns[carrier] = rolled(fore, fore, hand, _TWIST_SHARE)


def orthogonal(linear: Floats) -> Floats:
    """Matrices (..., 3, 3) without their scale. A mirror stays a mirror."""
    u, _, vt = np.linalg.svd(linear)
    result: Floats = u @ vt
    return result


def with_head_faps(fap: Ints, bap: Ints) -> Ints:
    """BAP frames with FAPs 48 to 50 added, half in the neck and half under the skull."""
    head = fap[:, 47:50].astype(np.float64) * ANGLE_UNIT_RAD
    if not head.any():
        return bap
    angles, travel = decode_bap(bap)
    neck, skull = JOINT_INDEX["vc4"], JOINT_INDEX["skullbase"]
    half = from_euler(head / 2)
    angles[:, neck] = to_euler(from_euler(angles[:, neck]) @ half)
    angles[:, skull] = to_euler(inverse(half) @ from_euler(head) @ from_euler(angles[:, skull]))
    return encode_bap(angles, travel)


def _place_hands(pose: WorldPose, planned: WorldPose) -> None:
    """Bring each wrist to where it was planned, so that other shoulders and arms still touch and point.

    The hands keep their directions.
    """
    for side in SIDES:
        shoulder, elbow, wrist = arm = [JOINT_INDEX[side + joint] for joint in _ARM]
        top, hinge, end = pose.positions[:, arm].swapaxes(0, 1)
        upper, fore = reach(pose.positions[:, arm], planned.positions[:, arm])
        pose.rotations[:, shoulder] = upper @ pose.rotations[:, shoulder]
        pose.rotations[:, elbow] = fore @ pose.rotations[:, elbow]
        pose.positions[:, elbow] = top + rotate(upper, hinge - top)
        shift = pose.positions[:, elbow] + rotate(fore, end - hinge) - end
        hand = {JOINTS[wrist]}
        for joint in JOINTS[wrist:]:
            if PARENTS[joint] in hand:
                hand.add(joint)
        pose.positions[:, [JOINT_INDEX[joint] for joint in hand]] += shift[:, None]

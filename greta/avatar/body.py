"""An avatar's bones as H-Anim joints, and their motion for BAP frames."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from greta.avatar.limbs import reach, rolled
from greta.geometry.rotation import about, from_euler, inverse, rotate, to_euler, to_quaternion
from greta.geometry.tree import subtrees
from greta.model.arrays import Floats, Ints
from greta.mpeg4.bap import ANGLE_UNIT_RAD, JOINT_INDEX, JOINTS, decode_bap, encode_bap
from greta.mpeg4.skeleton import PARENT_INDEX, BodySkeleton, WorldPose

SIDES = ("l_", "r_")
TWIST_BONES = {
    f"{side}{limb}_twist": side + joint
    for side in SIDES
    for limb, joint in (("upperarm", "shoulder"), ("forearm", "elbow"))
}
"""Bones that share out a limb's twist, and the joint that each hangs from."""

NodeProperty = Literal["rotation", "translation", "weights"]
NodeTracks = dict[tuple[int, NodeProperty], Floats]
"""What changes in an avatar's file, by node index and property. Each array has one row a frame."""

_ARM = ("shoulder", "elbow", "wrist")
_HANDS = {side: subtrees(PARENT_INDEX, [JOINT_INDEX[f"{side}wrist"]]) for side in SIDES}
_TWIST_SHARE = 0.5
_SAME_PLACE_M = 0.002


@dataclass(frozen=True, slots=True, eq=False)
class BodyRig:
    """The nodes that H-Anim joints and twists drive. Arrays have a row a bone, in the order of `nodes`.

    "At rest" is as the file has it, once placed.
    """

    nodes: Mapping[str, int]
    """By joint name, each after the bone above it."""
    above: list[int]
    """The row of the nearest bone that carries each, or -1."""
    to_zero: Floats
    """The turn in the world from rest to the zero pose."""
    into_parent: Floats
    """From the world's axes to the parent node's, at rest."""
    at_rest: Floats
    """The rotation in the world."""
    origin: Floats
    """The bone above at rest, from the parent node."""
    unscale: Floats
    """What takes a row vector from the world into the parent node's frame and units."""
    twist_offsets: Mapping[str, Floats]
    """Each twist bone from its joint, in the zero pose."""
    own: BodySkeleton
    """The whole H-Anim skeleton with the avatar's proportions."""
    planned: BodySkeleton
    """The body that the frames were made for."""

    def move(self, fap: Ints, bap: Ints) -> NodeTracks:
        """In the parent's frame: quaternions (frames, 4) as x, y, z, w of either sign, and translations.

        Bones have translations as well, so a joint that the avatar lacks still moves those after it.
        """
        turns, places = self._in_world(fap, bap)
        # One more bone, which never moves, carries those that have none above them.
        still = np.broadcast_to(np.eye(3), (len(bap), 3, 3))
        deltas = _by_bone([*map(turns.__getitem__, self.nodes), still])
        world = _by_bone([*map(places.__getitem__, self.nodes), np.zeros((len(bap), 3))])
        deltas[:-1] = self.to_zero.swapaxes(1, 2)[:, None] @ deltas[:-1]
        carrier = deltas[self.above]
        local = self.at_rest.swapaxes(1, 2)[:, None] @ np.einsum("bjif,bjkf->bikf", carrier, deltas[:-1])
        local = (self.into_parent @ local.reshape(len(local), 3, -1)).reshape(local.shape)
        rotations = to_quaternion(np.moveaxis(local, -1, 1))
        offsets = np.einsum("bjif,bjf->bif", carrier, world[:-1] - world[self.above])
        translations = (self.origin[..., None] + offsets).swapaxes(1, 2) @ self.unscale
        paths: tuple[NodeProperty, ...] = ("rotation", "translation")
        keys = [(node, path) for path in paths for node in self.nodes.values()]
        return dict(zip(keys, [*rotations, *translations], strict=True))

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
            if name in self.nodes:
                places[name] = places[joint] + rotate(turns[joint], self.twist_offsets[name])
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
        carrier = f"{side}forearm_twist" if f"{side}forearm_twist" in self.nodes else f"{side}elbow"
        turns[carrier] = rolled(fore, fore, hand, _TWIST_SHARE)


def _by_bone(values: list[Floats]) -> Floats:
    """(bones, ..., frames). With the frames last, numpy works on long rows, which is far quicker."""
    return np.array([each.transpose(*range(1, each.ndim), 0) for each in values])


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
    for side, hand in _HANDS.items():
        shoulder, elbow, _ = arm = [JOINT_INDEX[side + joint] for joint in _ARM]
        top, hinge, end = pose.positions[:, arm].swapaxes(0, 1)
        upper, fore = reach(pose.positions[:, arm], planned.positions[:, arm])
        pose.rotations[:, shoulder] = upper @ pose.rotations[:, shoulder]
        pose.rotations[:, elbow] = fore @ pose.rotations[:, elbow]
        pose.positions[:, elbow] = top + rotate(upper, hinge - top)
        shift = pose.positions[:, elbow] + rotate(fore, end - hinge) - end
        pose.positions[:, hand] += shift[:, None]

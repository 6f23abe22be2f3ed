"""A host's "intermediate skeleton", mirrored into our space, and the layout of its posture values."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from greta.geometry.rotation import from_quaternion, inverse, rotate, to_quaternion
from greta.geometry.transform import to_matrices
from greta.geometry.tree import to_local, to_world
from greta.integrations.mosim.structs import point, rotation
from greta.integrations.rpc import Struct
from greta.integrations.t_pose import MIRROR_POINT, MIRROR_QUATERNION
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Source
from greta.scene.placement import MAX_DISTANCE_M

ROOT, HEAD_TIP = 65, 17
WRISTS = {"left": 21, "right": 24}
FINGER_TYPES = {"left": tuple(range(25, 45)), "right": tuple(range(45, 65))}

_MAX_JOINTS = 200
_NEUTRAL = np.array([0.0, 0, 0, 0, 0, 0, 1])  # By MChannel: x, y and z, then a quaternion's x, y, z and w.
_MIRROR: Floats = np.concatenate([MIRROR_POINT, MIRROR_QUATERNION])


def _counterparts() -> Iterator[tuple[int, str]]:
    yield from zip(range(11, 17), ("sacroiliac", "vl1", "vt6", "vt1", "vc4", "skullbase"), strict=True)
    for side, leg, arm, hand in (("l_", 0, 0, 0), ("r_", 5, 3, 20)):
        for kind, joint in ((5, "hip"), (4, "knee"), (3, "subtalar"), (2, "metatarsal"), (1, "toe_tip")):
            yield kind + leg, side + joint
        for kind, joint in ((19, "shoulder"), (20, "elbow"), (21, "wrist")):
            yield kind + arm, side + joint
        for digit, first in (("thumb", 25), ("index", 29), ("middle", 33), ("ring", 37), ("pinky", 41)):
            # A finger's first joint has the second number.
            steps = (0, 1, 2, 3) if digit == "thumb" else (1, 0, 2, 3)
            for step, part in zip(steps, ("1", "2", "3", "_tip"), strict=True):
                yield first + step + hand, side + digit + part


COUNTERPARTS = dict(_counterparts())
"""For an MJointType, our joint that it turns with, or our tip."""


@dataclass(frozen=True, eq=False)
class HostSkeleton:
    """Joints in the order of their values. A joint's channels are (7,): x, y, z, then a quaternion."""

    avatar: str
    types: tuple[int, ...]
    parents: tuple[int, ...]
    offsets: Floats
    rests: Floats
    slots: Ints
    """For each posture value, its joint times 7 plus its channel."""

    @cached_property
    def zero(self) -> tuple[Floats, Floats]:
        """Positions (joints, 3) and rotations (joints, 3, 3) in the zero posture."""
        return self.forward(self.neutral)

    @property
    def neutral(self) -> Floats:
        return np.tile(_NEUTRAL, (len(self.types), 1))

    def index(self, kind: int) -> int:
        if kind not in self.types:
            raise Source(self.avatar).error("invalid", f"the zero posture has no joint of MJointType {kind}.")
        return self.types.index(kind)

    def forward(self, channels: Floats) -> tuple[Floats, Floats]:
        offsets = self.offsets + rotate(self.rests, channels[:, :3])
        turns = self.rests @ from_quaternion(channels[:, 3:])
        return to_world(self.parents, range(len(offsets)), offsets, turns, np.zeros(3))

    def channels_for(self, positions: Floats, turns: Floats) -> Floats:
        """The inverse of `forward`."""
        places, local = to_local(self.parents, positions, turns)
        back = inverse(self.rests)
        return np.hstack([rotate(back, places - self.offsets), to_quaternion(back @ local)])

    def root(self, channels: Floats) -> Floats:
        """(4, 4): how the root has moved from the zero posture's axes, and where it is."""
        rest = self.rests[0]
        turn = rest @ from_quaternion(channels[0, 3:]) @ rest.T
        return to_matrices(self.offsets[0] + rest @ channels[0, :3], turn)

    def values(self, channels: Floats) -> list[float]:
        values: list[float] = (channels * _MIRROR).ravel()[self.slots].tolist()
        return values

    def read(self, posture: Struct) -> Floats:
        """Channels (joints, 7). Joints that a partial posture leaves out are neutral."""
        slots = self.slots
        if posture.only_joints:
            slots = slots[self.among(posture.only_joints)[slots // 7]]
        values = np.array(posture.values)
        if len(values) != len(slots) or not (abs(values) <= MAX_DISTANCE_M).all():
            message = f"a posture of this avatar is {len(slots)} finite values; this one has {len(values)}."
            raise Source(self.avatar).error("invalid", message)
        channels = self.neutral
        channels.flat[slots] = values
        return channels * _MIRROR

    def among(self, kinds: Collection[int]) -> NDArray[np.bool_]:
        return np.isin(self.types, list(kinds))


def read_skeleton(description: Struct) -> HostSkeleton:
    """From an MAvatarDescription. As in MOSIM, the first joint is the root, and values go depth first."""
    joints, source = description.zero.joints, Source(description.avatar)
    if not 0 < len(joints) <= _MAX_JOINTS or len({joint.id for joint in joints}) < len(joints):
        raise source.error("invalid", f"a zero posture has 1 to {_MAX_JOINTS} joints, each with its own ID.")
    ordered: list[tuple[Struct, int]] = []

    def visit(joint: Struct, parent: int) -> None:
        index = len(ordered)
        ordered.append((joint, parent))
        for child in joints[1:]:
            if child.parent == joint.id:
                visit(child, index)

    visit(joints[0], -1)
    if len(ordered) < len(joints) or joints[0].type != ROOT:
        raise source.error("invalid", "a zero posture begins with the Root, and all joints hang from it.")
    if any(not 0 <= channel < 7 for joint in joints for channel in joint.channels or ()):
        raise source.error("invalid", "an MChannel is a number from 0 to 6.")
    return HostSkeleton(
        description.avatar,
        tuple(joint.type for joint, _ in ordered),
        tuple(parent for _, parent in ordered),
        np.array([point(joint.offset) for joint, _ in ordered]),
        np.array([rotation(joint.rotation) for joint, _ in ordered]),
        np.array([7 * i + c for i, (joint, _) in enumerate(ordered) for c in joint.channels or ()], np.int32),
    )

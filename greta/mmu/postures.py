"""The values of MOSIM's intermediate skeleton as angles of H-Anim joints."""

from collections.abc import Collection, Iterator, Sequence
from math import atan2, pi, sqrt
from typing import NamedTuple

import numpy as np

from greta.body.frame import MIRROR
from greta.geometry.rotation import about, from_euler, from_quaternion, to_euler
from greta.geometry.transform import to_matrices
from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.mpeg4.bap import BAPS, JOINTS, PARENTS, ROOT

DIGIT_NAMES = {"Middle": "middle", "Index": "index", "Ring": "ring", "Little": "pinky", "Thumb": "thumb"}
_H = sqrt(0.5)
_AXES = {joint: [b.axis for b in BAPS if b.joint == joint and not b.translates] for joint in JOINTS}


class _Joint(NamedTuple):
    name: str
    type: int
    parent: str
    channels: int
    ours: str = ""
    zero: tuple[float, float, float, float] = (0, 0, 0, 1)


def _skeleton() -> Iterator[_Joint]:
    """In the order of the values."""
    yield _Joint("Root", 65, "", 7)
    yield _Joint("PelvisCentre", 11, "Root", 7, ROOT, (0, _H, 0, _H))
    spine = ("PelvisCentre", "S1L5Joint", "T12L1Joint", "T1T2Joint", "C4C5Joint")
    for index, ours in enumerate(("vl5", "vt12", "vt1", "vc4")):
        yield _Joint(spine[index + 1], 12 + index, spine[index], 7, ours)
    yield _Joint("HeadJoint", 16, "C4C5Joint", 4, "skullbase", (0, -1, 0, 0))
    for side, s, sign, more in (("Left", "l_", 1, 0), ("Right", "r_", -1, 1)):
        shoulder = (-0.5 * sign, -0.5 * sign, 0.5, 0.5)
        yield _Joint(f"{side}Shoulder", 19 + 3 * more, "T1T2Joint", 7, f"{s}shoulder", shoulder)
        yield _Joint(f"{side}Elbow", 20 + 3 * more, f"{side}Shoulder", 4, f"{s}elbow", (0, sign * _H, 0, _H))
        yield _Joint(f"{side}Wrist", 21 + 3 * more, f"{side}Elbow", 4, f"{s}wrist", (0, sign * _H, 0, _H))
        for (digit, ours), first in zip(DIGIT_NAMES.items(), (33, 29, 37, 41, 25), strict=True):
            thumb, parent = digit == "Thumb", f"{side}Wrist"
            parts = ("Mid", "Meta", "Carpal", "Tip") if thumb else ("Proximal", "Meta", "Distal", "Tip")
            for n, (part, kind) in enumerate(
                zip(parts, (0, 1, 2, 3) if thumb else (1, 0, 2, 3), strict=True)
            ):
                zero = (-0.3827 * sign, 0, 0, 0.9239) if thumb and not n else (0, 0, 0, 1)
                name, own = side + digit + part, f"{s}{ours}{n + 1}" if n < 3 else ""
                yield _Joint(name, first + kind + 20 * more, parent, (7, 4, 4, 0)[n], own, zero)
                parent = name
    for side, s, more in (("Left", "l_", 0), ("Right", "r_", 5)):
        yield _Joint(f"{side}Hip", 5 + more, "PelvisCentre", 4, f"{s}hip", (0, 0, 1, 0))
        yield _Joint(f"{side}Knee", 4 + more, f"{side}Hip", 4, f"{s}knee")
        yield _Joint(f"{side}Ankle", 3 + more, f"{side}Knee", 4, f"{s}ankle", (0, 0, -0.5373, 0.8434))
        yield _Joint(f"{side}Ball", 2 + more, f"{side}Ankle", 4, f"{s}metatarsal", (0, 0, -0.2164, 0.9763))


_JOINTS = tuple(_skeleton())
JOINT_TYPES = {key: joint.name for joint in _JOINTS for key in (joint.name.lower(), str(joint.type))}
"""By lower-case name and by number."""


def read_posture(
    data: Sequence[float], partial: Collection[str], source: Source
) -> tuple[dict[str, Floats], Floats | None]:
    """Euler angles by H-Anim joint, and the root's pose on the floor if it is among the values."""
    given = [joint for joint in _JOINTS if not partial or joint.name in partial]
    count = sum(joint.channels for joint in given)
    if len(data) != count:
        raise source.error("invalid", f"PostureData has {len(data)} values; its joints take {count}.")
    ends = np.cumsum([joint.channels for joint in given])
    turns = {
        j.name: from_quaternion(np.roll(data[end - 4 : end], -1))
        for j, end in zip(given, ends, strict=True)
        if j.channels
    }
    flip, root = np.outer(MIRROR, MIRROR), None
    if "Root" in turns:
        x, _, z = (turns.pop("Root") * flip)[:, 2]
        root = to_matrices(np.array(data[:3]) * (-1, 0, 1), about(1, atan2(x, z)))
    zero, posed, wanted = {"": np.eye(3)}, {"": np.eye(3)}, {}
    for joint in _JOINTS:
        own = from_quaternion(np.array(joint.zero, float))
        zero[joint.name] = zero[joint.parent] @ own
        posed[joint.name] = posed[joint.parent] @ own @ turns.get(joint.name, np.eye(3))
        # Its zero posture holds the arms out, where ours lets them hang.
        out = (19 <= joint.type <= 64) * (pi / 2 if joint.name.startswith("Left") else -pi / 2)
        wanted[joint.ours] = (posed[joint.name] @ zero[joint.name].T * flip) @ about(2, out)
    wanted["sacroiliac"] = wanted[ROOT]  # The gait keeps the root, so the pelvis's turn goes to its children.
    angles, world = {}, {ROOT: np.eye(3)}
    for name in JOINTS[1:]:
        parent, angles[name] = world[PARENTS[name] or ROOT], np.zeros(3)
        if name in wanted:
            angles[name][_AXES[name]] = _euler(parent.T @ wanted[name], name)[_AXES[name]]
        world[name] = parent @ from_euler(angles[name])
    named = {joint.ours for joint in given} | ({"sacroiliac"} if not partial else set())
    return {name: angles[name] for name in angles if not partial or name in named}, root


def _euler(rotation: Floats, joint: str) -> Floats:
    if _AXES[joint] == [2]:  # A finger's hinge, which may bend past 90°.
        return np.array([0.0, 0.0, atan2(rotation[1, 0], rotation[0, 0])])
    return to_euler(rotation)

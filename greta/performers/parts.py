"""The parts of the body that a track's mask names, and the channels and joints of each."""

from enum import Flag, auto
from functools import cache
from typing import NamedTuple

import numpy as np

from greta.model.arrays import Floats
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, NECK, ROOT, SPINE
from greta.mpeg4.skeleton import PARENT_INDEX


class BodyPart(Flag):
    LEGS = auto()
    """With the root."""
    TORSO = auto()
    SHOULDER = auto()
    HEAD = auto()
    GAZE = auto()
    LEFT_ARM = auto()
    RIGHT_ARM = auto()
    FACE = auto()
    ALL = LEGS | TORSO | SHOULDER | HEAD | GAZE | LEFT_ARM | RIGHT_ARM | FACE


SHRUGS = ([P.LEFT_SHOULDER_UP, P.LEFT_SHOULDER_FORWARD], [P.RIGHT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD])
"""The left shoulder's posture channels, and the right's."""
HIPS = [P.WEIGHT, P.HIPS_LEFT, P.HIPS_FORWARD, P.HIPS_DOWN, P.HIPS_TURN]

_CHANNELS = {
    BodyPart.TORSO: [*HIPS, P.OTHER_LEG, P.LEAN, P.TURN, P.TILT, P.SLUMP, P.BREATH, P.SPEECH_BREATHING],
    BodyPart.SHOULDER: [*SHRUGS[0], *SHRUGS[1]],
    BodyPart.HEAD: [P.HEAD_DOWN, P.HEAD_LEFT, P.HEAD_TILT, P.HEAD_FORWARD],
    BodyPart.GAZE: [P.GAZE_LEFT, P.GAZE_UP, P.GAZE_NEARNESS],
}
_FIRST_JOINTS = {
    ROOT: BodyPart.LEGS,
    SPINE[0]: BodyPart.TORSO,
    NECK[0]: BodyPart.HEAD,
    "l_sternoclavicular": BodyPart.LEFT_ARM,
    "r_sternoclavicular": BodyPart.RIGHT_ARM,
}


class Shares(NamedTuple):
    """1 for what a mask covers, and 0 for the rest."""

    posture: Floats
    joints: Floats


@cache
def shares_of(mask: BodyPart) -> Shares:
    posture, joints = np.zeros(len(P)), np.zeros(len(JOINTS))
    for part, channels in _CHANNELS.items():
        posture[channels] = part in mask
    joints[joints_of(mask)] = 1.0
    return Shares(posture, joints)


@cache
def joints_of(mask: BodyPart) -> list[int]:
    """Their places in JOINTS."""
    parts: list[BodyPart] = []
    for joint, parent in zip(JOINTS, PARENT_INDEX, strict=True):
        parts.append(_FIRST_JOINTS.get(joint) or parts[parent])
    return [JOINT_INDEX[joint] for joint, part in zip(JOINTS, parts, strict=True) if part in mask]

"""One frame as messages of the VMC protocol: Unity's humanoid bones, and blend shapes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import numpy as np
from pythonosc.osc_bundle_builder import IMMEDIATELY, OscBundleBuilder
from pythonosc.osc_message import OscMessage
from pythonosc.osc_message_builder import build_msg

from greta.avatar.body import with_head_faps
from greta.avatar.presets import vowel_values
from greta.avatar.shapes import face_shapes
from greta.geometry.rotation import about, inverse, to_quaternion
from greta.geometry.tree import to_local
from greta.integrations.t_pose import MIRROR_POINT, MIRROR_QUATERNION, raised
from greta.model.arrays import Ints
from greta.mpeg4.bap import ANGLE_UNIT_RAD, JOINT_INDEX
from greta.mpeg4.skeleton import BodySkeleton

Shapes = Callable[[Ints], dict[str, float]]

_MESSAGES_A_BUNDLE = 16  # Of at most 84 bytes, they fit an Ethernet frame and are not fragmented.
_NOT_ARKIT = ("tongueUp", "noseNarrow", "noseWiden", "browInnerUpLeft", "browInnerUpRight")
_DIGITS = {"Thumb": "thumb", "Index": "index", "Middle": "middle", "Ring": "ring", "Little": "pinky"}


def _bones() -> Iterator[tuple[str, str, str, str]]:
    """Each bone, its parent, the joint that it sits at, and the joint that it turns with."""
    yield "Hips", "root", "sacroiliac", "sacroiliac"
    yield "Spine", "Hips", "vl5", "vl1"
    yield "Chest", "Spine", "vt12", "vt1"
    yield "UpperChest", "Chest", "vt6", "vt1"  # It does not bend, because many avatars lack it.
    yield "Neck", "UpperChest", "vc7", "vc4"
    yield "Head", "Neck", "skullbase", "skullbase"
    for side, s in (("Left", "l_"), ("Right", "r_")):
        chains = {
            ("Head", "Eye"): ["eyeball_joint"],
            ("Hips", "UpperLeg", "LowerLeg", "Foot", "Toes"): ["hip", "knee", "ankle:subtalar", "metatarsal"],
            ("UpperChest", "Shoulder", "UpperArm", "LowerArm", "Hand"): [
                *("sternoclavicular:acromioclavicular", "shoulder", "elbow", "wrist")
            ],
        }
        for digit, joint in _DIGITS.items():
            bones = (digit + part for part in ("Proximal", "Intermediate", "Distal"))
            chains[f"{side}Hand", *bones] = [f"{joint}{n}" for n in (1, 2, 3)]
        for (parent, *names), joints in chains.items():
            for name, joint in zip(names, joints, strict=True):
                yield side + name, parent, s + joint.split(":")[0], s + joint.split(":")[-1]
                parent = side + name


_BONES = tuple(_bones())
_NAMES = ["root", *(bone[0] for bone in _BONES)]
_PARENTS = [-1, *(_NAMES.index(bone[1]) for bone in _BONES)]
_PLACES, _TURNS = ([JOINT_INDEX[bone[column]] for bone in _BONES] for column in (2, 3))
_LOWERED = inverse(np.array([raised(bone[3]) for bone in _BONES]))
_EYES = [_NAMES.index("LeftEye"), _NAMES.index("RightEye")]


def arkit_shapes(fap: Ints) -> dict[str, float]:
    """ARKit's 52, with the capital that "perfect sync" avatars give them."""
    return {
        name[0].upper() + name[1:]: max(float(weights[0]), 0.0)
        for name, weights in face_shapes(fap[None]).items()
        if not name.startswith(_NOT_ARKIT)
    }


def vrm_shapes(fap: Ints) -> dict[str, float]:
    """The vowels and blinks that every VRM avatar has, by their VRM 0 names, which the protocol asks for."""
    shapes = arkit_shapes(fap)
    vowels = {
        name: float(value[0]) for name, value in zip("AIUEO", vowel_values(fap[None]).values(), strict=True)
    }
    return vowels | {"Blink_L": shapes["EyeBlinkLeft"], "Blink_R": shapes["EyeBlinkRight"]}


def vmc_messages(
    fap: Ints, bap: Ints, skeleton: BodySkeleton, time: float, shapes: Shapes
) -> Iterator[OscMessage]:
    """For FAPs (68,) and BAPs (186,). Bones are local and normalized: unturned, they form a T-pose."""
    pose = skeleton.pose(with_head_faps(fap[None], bap[None]))
    # The root is on the floor under the body's, turned the way that it faces.
    hips = pose.rotations[0, 0]
    facing = about(1, np.arctan2(hips[0, 2] - hips[2, 0], hips[0, 0] + hips[2, 2]))
    ground = (pose.positions[0, 0] - facing @ skeleton.offsets[0]) * (1, 0, 1)
    places = np.concatenate([ground[None], pose.positions[0, _PLACES]])
    turns = np.concatenate([facing[None], pose.rotations[0, _TURNS] @ _LOWERED])
    turns[_EYES] @= about(1, fap[22:24] * ANGLE_UNIT_RAD) @ about(0, fap[24:26] * ANGLE_UNIT_RAD)
    places, turns = to_local(_PARENTS, places, turns)
    rows = np.hstack([places * MIRROR_POINT, to_quaternion(turns) * MIRROR_QUATERNION]).tolist()
    yield build_msg("/VMC/Ext/OK", [1])
    for name, row in zip(_NAMES, rows, strict=True):
        yield build_msg("/VMC/Ext/Root/Pos" if name == "root" else "/VMC/Ext/Bone/Pos", [name, *row])
    for name, weight in shapes(fap).items():
        yield build_msg("/VMC/Ext/Blend/Val", [name, weight])
    yield build_msg("/VMC/Ext/Blend/Apply", [])
    yield build_msg("/VMC/Ext/T", [float(time)])


def bundles(messages: Iterable[OscMessage]) -> Iterator[bytes]:
    """The messages in order, as datagrams."""
    messages = iter(messages)
    while batch := list(islice(messages, _MESSAGES_A_BUNDLE)):
        bundle = OscBundleBuilder(IMMEDIATELY)
        for message in batch:
            bundle.add_content(message)
        yield bundle.build().dgram

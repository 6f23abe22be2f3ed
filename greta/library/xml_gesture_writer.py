"""Greta's gestuary and hand shapes, written."""

import math

import numpy as np

from greta.geometry.rotation import about, to_quaternion
from greta.library.entries import Gesture, HandPose, HandShape, Swing
from greta.library.greta_arm import Quaternion, hand_directions, mirrored, openness_of, turn_in_space
from greta.library.xml_gestures import GROWTHS, LOCATIONS, wrist_place
from greta.library.xml_output import Losses, MinorLoss, add
from greta.library.xml_shapes import THUMB_OUT_DEG
from greta.model.lxml_tree import Element

_NO_TURN = (0.0, 0.0, 0.0, 1.0)


def greta_name(gesture: Gesture) -> str:
    return gesture.name if "=" in gesture.name else f"{gesture.kind}={gesture.name}"


def write_gesture(root: Element, gesture: Gesture, losses: Losses) -> None:
    category, _, bare = greta_name(gesture).partition("=")
    element = add(root, "gesture", {"category": category, "id": bare})
    side = gesture.leads if gesture.hands == "both" else gesture.hands
    first, second = ("LEFT", "RIGHT") if side == "left" else ("RIGHT", "LEFT")
    tracks = {first: gesture.poses * gesture.repeat}
    if gesture.hands == "both":
        tracks[second] = (gesture.other or gesture.poses) * gesture.repeat
    for index in range(len(tracks[first])):
        phase = add(element, "phase")
        for name, poses in tracks.items():
            _hand(phase, name, poses[index], poses[index + 1].path if index + 1 < len(poses) else ())
    every = (*gesture.poses, *gesture.other)
    touches = any(pose.touch for pose in every)
    is_free = any(not pose.wrist and not (pose.palm and pose.fingers) for pose in every)
    losses.note(
        gesture,
        {
            MinorLoss("a dominant hand (the right one is written)"): gesture.hands == "dominant",
            "a gesture's accent, timing, body or expressivity": gesture.accent
            or gesture.body
            or gesture.expressivity
            or any(pose.seconds for pose in every),
            "places on the way to a pose": any(pose.through for pose in every),
            MinorLoss("a touch on our body (Greta needs a touch point of that name)"): touches,
            MinorLoss("a free palm or free fingers (an easy direction is written)"): is_free,
            "a wave that grows only in part": any(
                swing.growth not in GROWTHS.values() for pose in every for swing in pose.path
            ),
        },
    )


def _hand(phase: Element, side: str, pose: HandPose, onward: tuple[Swing, ...]) -> None:
    hand = add(phase, "hand", {"side": side, "openness": openness_of(pose.openness)})
    if pose.touch:
        add(hand, "touchPosition", {"value": pose.touch})
    else:
        position = add(hand, "uniformPosition")
        for name, value, fixed in zip(LOCATIONS, pose.position, pose.fixed, strict=True):
            add(position, name, {"value": value, "fixed": fixed})
    add(hand, "handShape", {"value": pose.shape})
    turn, in_space = _turn(pose)
    parts = dict(zip("xyzw", turn if side == "LEFT" else mirrored(turn), strict=True))
    add(hand, "wristOrientation", {**parts, "global": in_space})
    if onward:
        trajectory = add(hand, "trajectory", {"type": "Wave"})
        for swing in onward:
            growth = next(sign for sign, value in GROWTHS.items() if value == round(swing.growth))
            shift = swing.phase / math.tau + 0.5 * (swing.cycles < 0)
            wave = {"frequency": abs(swing.cycles), "shift": shift, "spatialVariation": growth}
            for axis, size in zip("XYZ", swing.size, strict=True):
                if size:
                    add(trajectory, "parameters", {"axis": axis, "amplitude": size, **wave})


def _turn(pose: HandPose) -> tuple[Quaternion, bool]:
    """As for a left hand, and whether it is in space or from the forearm."""
    if pose.wrist:
        twist, extension, deviation = np.array(pose.wrist)
        x, y, z, w = to_quaternion(about(1, twist) @ about(2, extension) @ about(0, deviation)).tolist()
        return (x, y, z, w), False
    if pose.palm and pose.fingers:
        return turn_in_space(pose.palm, pose.fingers), True
    ((palm, fingers),) = hand_directions([wrist_place(pose)], [pose.openness], [_NO_TURN], [False])
    if pose.palm:
        upward = np.add(fingers, (0.0, 0.8 * abs(pose.palm[2]), 0.0)) + 1e-6
        along = upward - np.dot(upward, pose.palm) * np.array(pose.palm)
        x, y, z = (along / np.linalg.norm(along)).tolist()
        return turn_in_space(pose.palm, (x, y, z)), True
    return turn_in_space(palm, pose.fingers or fingers), True


def write_hand_shape(root: Element, shape: HandShape, losses: Losses) -> None:
    element = add(root, "HandShape", {"id": shape.name})
    for joint, angles in {"thumb1": (0.0, 0.0, 0.0), **shape.angles}.items():
        x, y, z = (round(math.degrees(angle), 9) for angle in angles)
        add(element, f"r_{joint}", {"x": x + THUMB_OUT_DEG * (joint == "thumb1"), "y": y, "z": z})

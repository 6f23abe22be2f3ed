"""Greta's gestuary, read."""

import math
import re
from dataclasses import replace
from typing import get_args

from greta.library.entries import Gesture, GestureKind, HandPose, Swing, Vector
from greta.library.greta_arm import Quaternion, hand_directions, lift_of, mirrored
from greta.library.libraries import NOT_USED
from greta.library.sectors import TOUCH_SPOTS
from greta.library.two_hands import with_room
from greta.library.xml_entry import common, inside, required
from greta.model.frozen import frozen
from greta.model.xml_tree import Tag

LOCATIONS = ("horizontalLocation", "verticalLocation", "frontalLocation")
GROWTHS = {"=": 0.0, "+": 1.0, "-": -1.0}

_AXES = {name.lower(): axis for axis, name in enumerate(LOCATIONS)}
_SECTORS = (
    {"xoppc": -0.25, "xcc": 0.0, "xc": 0.25, "xp": 0.5, "xep": 0.8},
    {"ylowerep": -0.5, "ylowerp": -0.3, "ylowerc": 0.0, "ycc": 0.25}
    | {"yupperc": 0.6, "yupperp": 0.9, "yupperep": 1.2},
    {"znear": 0.4, "zmiddle": 0.65, "zfar": 0.95},
)
_UNKNOWN_SECTOR = 0.5
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_KINDS: dict[str, GestureKind] = {kind: kind for kind in get_args(GestureKind)} | {"adjectival": "iconic"}
_PARTS = (
    "symbolicposition",
    "uniformposition",
    "touchposition",
    "handshape",
    "wristorientation",
    "trajectory",
)
# Greta's touch points are offsets on one skeleton, so they are taken by name to spots on any body.
_SPOTS = {spot: spot for spot in TOUCH_SPOTS} | {
    **{"skulltop": "temple", "skullbase": "neck", "nose": "mouth", "shoulder": "chest"},
    **{"hipwide": "hip", "thive": "thigh", "knee": "thigh", "elbow": "belly", "wrist": "belly"},
}
# About where Greta's wrist is at each, which its orientation depends on.
_WRISTS = {"chest": (0.05, 0.35, 0.4), "belly": (0.15, -0.1, 0.4), "hip": (0.38, -0.15, 0.15)}
_WRIST_AT_HEAD, _RESTING = (0.1, 0.65, 0.3), (0.37, -0.45, 0.1)


@frozen
class _Hand:
    """One hand as the phases so far have left it. `turn` is as for a left hand."""

    pose: HandPose = HandPose(_RESTING, openness=lift_of(0))  # It is frozen.
    turn: Quaternion = (0.0, 0.0, 0.0, 1.0)
    in_space: bool = False
    onward: tuple[Swing, ...] = ()


def read_gesture(tag: Tag) -> Gesture | None:
    category, bare = tag.text("category"), required(tag, "id")
    name = f"{category}={bare}" if category else bare
    phases = [hands for phase in inside(tag, "phase") if (hands := _hands_of(phase))]
    if not phases:
        tag.warn(NOT_USED, f'gesture "{name}" has no hand pose, so it is left out.')
        return None
    sides = [side for side in ("right", "left") if any(side in phase for phase in phases)]
    tracks = [_track([phase.get(side) for phase in phases], side) for side in sides]
    rows = list(zip(tracks[0], tracks[-1], strict=True))
    if tracks[0] != tracks[-1]:  # The realizer sees to hands that mirror each other.
        rows = with_room(rows)
    # A phase that changes nothing would be a stroke with no movement in it.
    rows = [row for row, before in zip(rows, (None, *rows), strict=False) if row != before]
    poses, other = tuple(row[0] for row in rows), tuple(row[-1] for row in rows)
    differ = other != poses
    return Gesture(
        **common(tag, name, bare),
        kind=_KINDS.get(category.lower(), "metaphoric"),
        hands="both" if len(sides) == 2 else "left" if sides == ["left"] else "right",
        poses=poses,
        other=other if differ else (),
        leads="right" if differ else "dominant",
    )


def _hands_of(phase: Tag) -> dict[str, Tag]:
    sides = {"left": "left", "right": "right"}
    return {hand.choice("side", sides, "right"): hand for hand in inside(phase, "hand")}


def _track(tags: list[Tag | None], side: str) -> list[HandPose]:
    hands, hand = [], _Hand()
    for tag in tags:
        hand = _Hand(replace(hand.pose, path=hand.onward), hand.turn, hand.in_space)
        hands.append(hand := _changed(hand, tag, side) if tag is not None else hand)
    directions = hand_directions(
        [wrist_place(hand.pose) for hand in hands],
        [hand.pose.openness for hand in hands],
        [hand.turn for hand in hands],
        [hand.in_space for hand in hands],
    )
    return [
        replace(hand.pose, palm=palm, fingers=fingers)
        for hand, (palm, fingers) in zip(hands, directions, strict=True)
    ]


def wrist_place(pose: HandPose) -> Vector:
    if not pose.touch:
        return pose.position
    return _RESTING if pose.touch == "thigh" else _WRISTS.get(pose.touch, _WRIST_AT_HEAD)


def _changed(hand: _Hand, tag: Tag, side: str) -> _Hand:
    pose, turn, in_space, onward = hand.pose, hand.turn, hand.in_space, hand.onward
    pose = replace(pose, openness=lift_of(tag.number("openness", 0.0)))
    for part in inside(tag, *_PARTS):
        if part.name == "handshape":
            pose = replace(pose, shape=part.text("value") or pose.shape)
        elif part.name == "wristorientation":
            x, y, z, w = (part.number(key, 0.0, -1e6, 1e6) for key in "xyzw")
            turn = (x, y, z, w) if side == "left" else mirrored((x, y, z, w))
            in_space = part.choice("global", _FLAGS, False)
        elif part.name == "trajectory":
            onward = _trajectory(part)
        elif part.name == "touchposition":
            pose = _touching(pose, part)
        else:
            pose = _placed(pose, part)
    return _Hand(pose, turn, in_space, onward)


def _placed(pose: HandPose, tag: Tag) -> HandPose:
    position, fixed = list(wrist_place(pose)), [False] * 3
    for location in inside(tag, *_AXES):
        axis = _AXES[location.name]
        fixed[axis] = location.choice("fixed", _FLAGS, False)
        if location.attributes.get("value", "")[:1].isalpha():
            position[axis] = location.choice("value", _SECTORS[axis], _UNKNOWN_SECTOR)
        else:
            position[axis] = round(location.number("value", position[axis], -3, 3), 4) + 0.0
    x, y, z = position
    return replace(pose, position=(x, y, z), fixed=(fixed[0], fixed[1], fixed[2]), touch="")


def _touching(pose: HandPose, tag: Tag) -> HandPose:
    tag.attributes["value"] = re.sub(r"_[LRlr]$", "", required(tag, "value"))
    spot = tag.choice("value", _SPOTS, "")
    return replace(pose, position=(0.0, 0.0, 0.0), fixed=(False,) * 3, touch=spot) if spot else pose


def _trajectory(tag: Tag) -> tuple[Swing, ...]:
    if tag.text("type").lower() == "linear":
        return ()
    swings = []
    for wave in inside(tag, "parameters"):
        axis, size = wave.choice("axis", {"x": 0, "y": 1, "z": 2}, None), wave.number("amplitude", 0.0, -3, 3)
        cycles, shift = wave.number("frequency", 1.0, 0, 10), wave.number("shift", 0.0, -100, 100)
        if wave.text("temporalvariation") not in ("", "="):
            wave.warn(NOT_USED, "temporalVariation is not used: a trajectory's waves are evenly spaced.")
        if axis is not None and size and cycles:
            along = size * (axis == 0) + 0.0, size * (axis == 1) + 0.0, size * (axis == 2) + 0.0
            swings.append(
                Swing(along, cycles, math.tau * shift, wave.choice("spatialvariation", GROWTHS, 0.0))
            )
    return tuple(swings)

"""Greta's head and torso libraries, read."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greta.geometry.rotation import from_quaternion, to_euler
from greta.library.entries import Movement
from greta.library.xml_entry import common, content, inside, required
from greta.model.files import read_bytes
from greta.model.score import Posture as P
from greta.model.xml_tree import Tag, parse_xml
from greta.mpeg4.bap import JOINT_INDEX


class Axis(NamedTuple):
    channel: P
    positive: str
    negative: str
    usual_deg: float
    """Its interval in Greta's shipped files."""
    share: float
    """How much of the interval Greta's performer puts on the joints."""


AXES = {
    "head": {
        "SagittalTilt": Axis(P.HEAD_DOWN, "Forward", "Backward", 50, 0.9),
        "VerticalTorsion": Axis(P.HEAD_LEFT, "Leftward", "Rightward", 90, 0.9),
        "LateralRoll": Axis(P.HEAD_TILT, "Rightward", "Leftward", 60, 0.9),
    },
    "torso": {
        "SagittalTilt": Axis(P.LEAN, "Forward", "Backward", 45, 0.45),
        "VerticalTorsion": Axis(P.TURN, "Leftward", "Rightward", 45, 1.0),
        "LateralRoll": Axis(P.TILT, "Rightward", "Leftward", 45, 0.45),
        "Collapse": Axis(P.SLUMP, "Forward", "Backward", 30, 0.45),
    },
}
PASSING_LEXEMES = ("nod", "toss", "shake")
"""A lone key point is a pose to hold, unless its lexeme is one of these."""

Intervals = Mapping[tuple[str, str, str], float]
"""Degrees by part, axis and direction, all in lower case."""

_UPRIGHT = math.radians(1.5)


def read_intervals(path: Path) -> Intervals:
    root = Tag(parse_xml(read_bytes(path), str(path)), str(path), [])
    if root.name not in ("headintervals", "torsointervals"):
        raise root.error("unknown-format", "expected <HeadIntervals> or <TorsoIntervals>.")
    part, intervals = root.name.removesuffix("intervals"), {}
    for axis in root:
        for amount in axis:
            direction = (amount.text("direction") or axis.text("direction")).lower()
            for limit in (limit for limit in amount if limit.name == "max"):
                intervals[part, axis.name, direction] = abs(limit.to_number("max", content(limit)))
    return intervals


def full_degrees(part: str, name: str, direction: str, intervals: Intervals) -> float:
    """The angle that a value of 1 stands for."""
    axis = AXES[part][name]
    return intervals.get((part, name.lower(), direction.lower()), axis.usual_deg) * axis.share


def holds_last(part: str, poses: tuple[Mapping[P, float], ...], lexeme: str) -> bool:
    """Greta's torso stays at its last key point."""
    if len(poses) == 1:
        return lexeme.lower() not in PASSING_LEXEMES
    return part == "torso" and any(abs(angle) > _UPRIGHT for angle in poses[-1].values())


def read_movement(part: str, intervals: Intervals, tag: Tag) -> Movement:
    name, lexeme = required(tag, "id"), tag.text("lexeme")
    if tag.name.endswith("shift"):
        return Movement(**common(tag, name), poses=(_pose(part, tag, intervals, True),), holds=True)
    poses = tuple(_pose(part, point, intervals, part == "torso") for point in inside(tag, "keypoint")) or (
        {},
    )
    repeat = max(round(tag.number("repetition", 1.0, 0, 20)), 1) if part == "head" else 1
    return Movement(
        **common(tag, name, lexeme), poses=poses, holds=holds_last(part, poses, lexeme), repeat=repeat
    )


def _pose(part: str, tag: Tag, intervals: Intervals, widest: bool) -> dict[P, float]:
    """Unless `widest`, the middle of each range, about which spatial extent then varies it."""
    names = {name.lower(): name for name in AXES[part]}
    degrees: dict[P, float] = {}
    for child in inside(tag, *names, *["rotations"] * (part == "torso")):
        if child.name == "rotations":
            degrees |= _spine(child)
            continue
        axis, written = AXES[part][names[child.name]], child.text("direction")
        if not written:
            continue
        direction = axis.positive if written.lower() == axis.positive.lower() else axis.negative
        if written.lower() != direction.lower():
            direction = "Backward" if axis.negative == "Backward" else "Rightward"
            child.warn(
                "unknown-value", f'{names[child.name]} has no direction "{written}"; using {direction}.'
            )
        low, high = child.number("min", 0.0, -100, 100), child.number("max", 1.0, -100, 100)
        size = (high if widest else (low + high) / 2) * full_degrees(
            part, names[child.name], direction, intervals
        )
        degrees[axis.channel] = size if direction == axis.positive else -size
    rounded = {channel: min(max(round(angle, 2), -90), 90) for channel, angle in sorted(degrees.items())}
    return {channel: math.radians(angle) for channel, angle in rounded.items() if angle}


def _spine(tag: Tag) -> Iterable[tuple[P, float]]:
    """The chest's turn, which is then spread over our own spine."""
    turns = {}
    for joint in tag:
        if joint.name in JOINT_INDEX and joint.name.startswith(("vl", "vt")):
            turns[JOINT_INDEX[joint.name]] = np.array([joint.number(key, 0.0, -1e6, 1e6) for key in "xyzw"])
        else:
            joint.skip(tag)
    chest = np.eye(3)
    for index in sorted(turns):
        chest = chest @ from_quaternion(turns[index])
    return zip((P.LEAN, P.TURN, P.TILT), np.degrees(to_euler(chest)).tolist(), strict=True)

"""Movements of head, torso and shoulders, and directions of gaze, from YAML. Angles are degrees."""

from math import radians
from typing import Any

from greta.library.entries import GazeDirection, Movement
from greta.library.yaml_entry import entry_fields
from greta.model.document import Look
from greta.model.score import Posture as P
from greta.model.yaml_tree import Node

_AXES: dict[str, dict[str, tuple[P, ...]]] = {
    "head": {
        "down up": (P.HEAD_DOWN,),
        "left right": (P.HEAD_LEFT,),
        "tilt_right tilt_left": (P.HEAD_TILT,),
        "forward back": (P.HEAD_FORWARD,),
        "eyes_left eyes_right": (P.GAZE_LEFT,),
        "eyes_up eyes_down": (P.GAZE_UP,),
    },
    "torso": {
        "forward back": (P.LEAN,),
        "left right": (P.TURN,),
        "tilt_right tilt_left": (P.TILT,),
        "slump straighten": (P.SLUMP,),
    },
    "shoulders": {
        "up down": (P.LEFT_SHOULDER_UP, P.RIGHT_SHOULDER_UP),
        "forward back": (P.LEFT_SHOULDER_FORWARD, P.RIGHT_SHOULDER_FORWARD),
        "left_up left_down": (P.LEFT_SHOULDER_UP,),
        "right_up right_down": (P.RIGHT_SHOULDER_UP,),
        "left_forward left_back": (P.LEFT_SHOULDER_FORWARD,),
        "right_forward right_back": (P.RIGHT_SHOULDER_FORWARD,),
    },
}
# For each part: its words, with the channels that each moves and in which sense.
WORDS: dict[str, dict[str, tuple[float, tuple[P, ...]]]] = {
    part: {
        word: (sign, channels)
        for pair, channels in axes.items()
        for word, sign in zip(pair.split(), (1.0, -1.0), strict=True)
    }
    for part, axes in _AXES.items()
}
_INFLUENCES: dict[str, Any] = {word: word for word in ("auto", "eyes", "head", "shoulder", "torso", "whole")}


def read_movement(part: str, name: str, node: Node) -> Movement:
    common, fields = entry_fields(name, node, optional=("moves", "pose", "repeat", "tempo"))
    nodes = fields["moves"].items() if "moves" in fields else []
    if "pose" in fields:
        nodes = [*nodes, fields["pose"]]
    if not nodes:
        raise node.error('give "moves" to pass through, a "pose" to hold, or both.')
    return Movement(
        **common,
        poses=tuple(_pose(part, pose) for pose in nodes),
        holds="pose" in fields,
        repeat=round(fields["repeat"].number(1, 20)) if "repeat" in fields else 1,
        tempo=fields["tempo"].number(0.1, 5) if "tempo" in fields else 1.0,
    )


def read_body(node: Node | None) -> dict[P, float]:
    """`{head: {down: 5}, shoulders: {up: 10}}`"""
    parts = node.fields(optional=WORDS) if node else {}
    return {channel: angle for part, pose in parts.items() for channel, angle in _pose(part, pose).items()}


def _pose(part: str, node: Node) -> dict[P, float]:
    pose: dict[P, float] = {}
    for word, value in node.fields(optional=(*WORDS[part], *WORDS)).items():
        if word in WORDS:
            pose |= _pose(word, value)
            continue
        sign, channels = WORDS[part][word]
        for channel in channels:
            pose[channel] = pose.get(channel, 0.0) + sign * radians(value.number(-90, 90))
    return pose


def read_gaze(name: str, node: Node) -> GazeDirection:
    common, fields = entry_fields(name, node, optional=("left", "right", "up", "down", "influence", "glance"))
    left, right, up, down = (
        radians(fields[key].number(-120, 120)) if key in fields else 0.0
        for key in ("left", "right", "up", "down")
    )
    influence = fields["influence"].choice(_INFLUENCES) if "influence" in fields else _INFLUENCES["auto"]
    glance = "glance" in fields and fields["glance"].flag()
    return GazeDirection(**common, look=Look(left - right, up - down, influence, glance=glance))

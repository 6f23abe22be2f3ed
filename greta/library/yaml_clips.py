"""Gestures whose stroke is a stretch of a BVH, Collada, FBX or glTF clip."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from greta.model.yaml_tree import Node

CLIP_KEYS = ("clip", "from", "to", "shape")

_SPAN_S = (0.1, 30.0)


def clip_path(node: Node) -> Path:
    """It counts from the library file's folder."""
    return Path(node.file).parent / node.text().replace("\\", "/")


def read_clip_stroke(fields: Mapping[str, Node], hands: str) -> dict[str, Any]:
    """Fields of a Gesture. With no `hands`, those that move are taken."""
    from greta.library.captured import FPS, moving_sides, read_arms, timed_poses

    arms = read_arms(clip_path(fields["clip"]))
    frames = len(arms["left"].position)
    duration = round(frames / FPS, 1) + 0.1  # A length that was read off a player may be rounded up.
    first, last = (
        min(round(fields[key].number(0, duration) * FPS), frames - 1) if key in fields else default
        for key, default in (("from", 0), ("to", frames - 1))
    )
    if not _SPAN_S[0] <= (last - first) / FPS <= _SPAN_S[1]:
        message = f'"from" and "to" must span {_SPAN_S[0]:g} to {_SPAN_S[1]:g} s of the clip'
        raise fields.get("to", fields["clip"]).error(f"{message}, not {(last - first) / FPS:g}.")
    sides = moving_sides(arms, first, last)
    if hands == "both":
        sides = [sides[0], "left" if sides[0] == "right" else "right"]
    elif hands:
        sides = sides[:1] if hands == "dominant" else [hands]
    shape = fields["shape"].text() if "shape" in fields else "relaxed"
    poses = [timed_poses(arms[side], first, last, shape) for side in sides]
    if len(sides) == 1:
        return {"hands": hands or sides[0], "poses": poses[0]}
    return {"hands": "both", "leads": sides[0], "poses": poses[0], "other": poses[1]}

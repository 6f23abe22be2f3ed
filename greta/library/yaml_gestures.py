"""Gestures from YAML."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from greta.library import sectors
from greta.library.entries import Gesture, GestureKind, HandPose, Swing, Vector
from greta.library.sectors import AXES, PLANES
from greta.library.yaml_clips import CLIP_KEYS, read_clip_stroke
from greta.library.yaml_entry import entry_fields, expressivity_changes
from greta.library.yaml_movements import read_body
from greta.model.diagnostics import did_you_mean
from greta.model.yaml_tree import Node

_GESTURE_KEYS = ("kind", "hands", "repeat", "body", "expressivity", "flowing")
_POSE_KEYS = (
    *AXES,
    *("at", "by", "touch", "using", "fixed", "shape", "palm", "fingers", "wrist", "openness"),
    *("path", "through", "seconds", "accent"),
)
_FIRST = HandPose((*sectors.SECTORS["center"], sectors.DISTANCES["middle"]))


def read_gesture(name: str, node: Node) -> Gesture:
    captured = any(key.lower() == "clip" for key in node.mapping())
    required, own = ((), CLIP_KEYS) if captured else (("stroke",), ("other", "leads", "clip"))
    common, fields = entry_fields(name, node, required, (*own, *_GESTURE_KEYS))
    hands = _word(fields.get("hands"), ("dominant", "left", "right", "both"), "")
    return Gesture(
        **common,
        **(read_clip_stroke if captured else _stroke)(fields, hands),
        kind=_word(fields.get("kind"), get_args(GestureKind), "metaphoric"),
        repeat=round(fields["repeat"].number(1, 20)) if "repeat" in fields else 1,
        body=read_body(fields.get("body")),
        expressivity=expressivity_changes(fields.get("expressivity")),
        flowing="flowing" not in fields or fields["flowing"].flag(),
    )


def _stroke(fields: Mapping[str, Node], hands: str) -> dict[str, Any]:
    poses, accent = _poses(fields["stroke"])
    other = _poses(fields["other"])[0] if "other" in fields else ()
    if len(other) not in (0, 1, len(poses)):
        raise fields["other"].error(f'"other" needs one pose, or {len(poses)} as the stroke has.')
    if other and hands not in ("", "both"):
        raise fields["other"].error('"other" needs "hands: both".')
    return {
        "hands": hands or ("both" if other else "dominant"),
        "poses": poses,
        "other": other * len(poses) if len(other) == 1 else other,
        "leads": _word(fields.get("leads"), ("dominant", "left", "right"), "dominant"),
        "accent": accent,
    }


def _word(node: Node | None, words: tuple[str, ...], default: str) -> Any:
    return node.choice({word: word for word in words}) if node else default


def _poses(node: Node) -> tuple[tuple[HandPose, ...], int | None]:
    poses: list[HandPose] = []
    accent = None
    for item in node.items():
        fields = item.fields(optional=_POSE_KEYS)
        if "accent" in fields and fields["accent"].flag():
            accent = len(poses)
        for key in ("accent", "path", "through"):
            if key in fields and not poses:
                raise fields[key].error(f'"{key}" is about the way to a pose, so the first cannot have it.')
        poses.append(_pose(fields, poses[-1] if poses else _FIRST))
    if not poses:
        raise node.error("a stroke needs at least one pose.")
    return tuple(poses), accent


def _pose(fields: Mapping[str, Node], before: HandPose) -> HandPose:
    """What a pose leaves out carries over from the one before, but for the way to it."""
    changes: dict[str, Any] = {"path": (), "through": (), "seconds": None, **_place(fields, before)}
    if "shape" in fields:
        changes["shape"] = fields["shape"].text()
    if "wrist" in fields:
        angles = tuple(math.radians(angle) for angle in fields["wrist"].numbers(3, -180, 180))
        changes |= {"wrist": angles, "palm": None, "fingers": None}
    for key in ("palm", "fingers"):
        if key in fields:
            changes |= {key: _direction(fields[key]), "wrist": None}
    if "openness" in fields:
        changes["openness"] = math.radians(_measure(fields["openness"], sectors.OPENNESS_DEG, 120))
    if "fixed" in fields:
        fixed = {_word(axis, tuple(AXES), "") for axis in fields["fixed"].items()}
        changes["fixed"] = tuple(axis in fixed for axis in AXES)
    if "path" in fields:
        changes["path"] = tuple(swing for part in fields["path"].items() for swing in _path(part))
    if "through" in fields:
        places = [point.fields(optional=(*AXES, "at", "by")) for point in fields["through"].items()]
        if len(places) > 8 or before.touch or changes["touch"]:
            raise fields["through"].error("give at most 8 points, between poses that touch nothing.")
        changes["through"] = tuple(_place(place, before)["position"] for place in places)
    if "seconds" in fields:
        changes["seconds"] = fields["seconds"].number(0.04, 10)
    return replace(before, **changes)


def _place(fields: Mapping[str, Node], before: HandPose) -> dict[str, Any]:
    position, touch = list(before.position), before.touch
    if "touch" in fields:
        position, touch = [0.0, 0.0, 0.0], _word(fields["touch"], sectors.TOUCH_SPOTS, "")
    if any(key in fields for key in (*AXES, "at")):
        if "touch" in fields:
            raise fields["touch"].error('give "touch" or a place, not both; "by" moves off the spot.')
        position, touch = list(_FIRST.position if touch else position), ""
    if "at" in fields:
        position[:2] = fields["at"].choice(sectors.SECTORS)
    for axis, (key, words) in enumerate(AXES.items()):
        if key in fields:
            position[axis] = _measure(fields[key], words, 3)
    if "by" in fields:
        position = [a + b for a, b in zip(position, _shift(fields["by"]), strict=True)]
    using = _word(fields.get("using"), sectors.TOUCHING_PARTS, before.using)
    return {"position": tuple(position), "touch": touch, "using": using}


def _measure(node: Node, words: Mapping[str, float], limit: float) -> float:
    return node.choice(words) if node.text()[:1].isalpha() else node.number(-limit, limit)


def _shift(node: Node) -> Vector:
    """`{down: 0.2, forward: 0.1}` as a vector."""
    steps = [(sectors.DIRECTIONS[k], v.number(-3, 3)) for k, v in node.fields((), sectors.DIRECTIONS).items()]
    x, y, z = (sum(direction[axis] * size for direction, size in steps) for axis in range(3))
    return x, y, z


def _direction(node: Node) -> Vector | None:
    """A word, words joined by hyphens (`up-up-inward`), three numbers, or `free`."""
    if isinstance(node.value, list):
        x, y, z = node.numbers(3)
    elif node.text().lower() == "free":
        return None
    else:
        words = node.text().lower().split("-")
        for word in words:
            if word not in sectors.DIRECTIONS:
                raise node.error(f'"{word}" is no direction.{did_you_mean(word, sectors.DIRECTIONS)}')
        x, y, z = (sum(sectors.DIRECTIONS[word][axis] for word in words) for axis in range(3))
    size = math.hypot(x, y, z)
    if size < 1e-9:
        raise node.error("this direction points nowhere.")
    return x / size, y / size, z / size


def _path(node: Node) -> list[Swing]:
    if isinstance(node.value, str):
        return node.choice({"straight": []})
    fields = node.fields(optional=("arc", "wave", "circle", "spiral", "turns", "plane", "phase", "growth"))
    turns = fields["turns"].number(-10, 10) if "turns" in fields else None
    if turns == 0:
        raise fields["turns"].error("a path needs some turns.")
    if "arc" in fields:
        return [Swing(_shift(fields["arc"]))]
    if "wave" in fields:
        phase = math.radians(fields["phase"].number()) if "phase" in fields else 0.0
        growth = fields["growth"].number(-1, 1) if "growth" in fields else 0.0
        if turns is not None and turns < 0:  # The same wave, with the positive cycles that a Swing needs.
            turns, phase = -turns, math.pi - phase
        return [Swing(_shift(fields["wave"]), turns or 2.0, phase, growth)]
    kind = "circle" if "circle" in fields else "spiral"
    if kind not in fields:
        raise node.error("a path is straight, or has arc, wave, circle or spiral.")
    radius, turns = fields[kind].number(0, 1), turns or (1.0 if kind == "circle" else 2.0)
    across, up = fields["plane"].choice(PLANES) if "plane" in fields else PLANES["front"]
    growth = float(kind == "spiral")
    # From the top (or the far side) of the circle, outward or forward first; negative turns reverse it.
    return [
        Swing(_along(across, math.copysign(radius, turns)), abs(turns), 0.0, growth),
        Swing(_along(up, radius), abs(turns), math.pi / 2, growth),
    ]


def _along(axis: int, size: float) -> Vector:
    return size * (axis == 0), size * (axis == 1), size * (axis == 2)

"""A hand's poses as forms, and in the words of a library file."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from greta.library import sectors
from greta.library.entries import HandPose, Swing
from greta.library.sectors import AXES, PLANES
from greta.library.yaml_entry import given
from greta.studio.common.messages import Payload
from greta.studio.libraries.kind import Data, Vector, tidy

Reach = Annotated[float, Field(ge=-3, le=3)]
Place = tuple[Reach, Reach, Reach]
Axis = Literal["side", "height", "distance"]
Plane = Literal["front", "side", "flat"]

_STEPS = (("outward", "inward"), ("up", "down"), ("forward", "back"))
_PLANES: dict[tuple[int, ...], Any] = {axes: name for name, axes in PLANES.items()}
_MOST_WORDS = 5


class Bend(Payload):
    """A part of the way to a pose."""

    kind: Literal["arc", "wave", "circle", "spiral"]
    size: Place = (0, 0, 0)
    radius: float = Field(default=0.1, ge=0, le=1)
    plane: Plane = "front"
    turns: float = Field(default=1, ge=-10, le=10)
    phase: float = 0
    growth: float = Field(default=0, ge=-1, le=1)


class PoseForm(Payload):
    position: Place
    """Outward, up and forward in arm lengths; with `touch`, from that spot."""
    touch: str = ""
    using: str = "palm"
    shape: str = Field(default="relaxed", min_length=1)
    palm: Vector | None = None
    fingers: Vector | None = None
    wrist: Vector | None = None
    openness: float = Field(default=0, ge=-120, le=120)
    fixed: list[Axis] = Field(default=[])
    path: list[Bend] = Field(default=[], max_length=12)
    through: list[Place] = Field(default=[], max_length=8)
    seconds: float | None = Field(default=None, ge=0.04, le=10)


def pose_form(pose: HandPose) -> PoseForm:
    return PoseForm.model_construct(
        position=_tidy(pose.position),
        touch=pose.touch,
        using=pose.using,
        shape=pose.shape,
        palm=pose.palm and _tidy(pose.palm),
        fingers=pose.fingers and _tidy(pose.fingers),
        wrist=pose.wrist and _tidy(np.degrees(pose.wrist)),
        openness=tidy(math.degrees(pose.openness), 2),
        fixed=[axis for axis, fixed in zip(AXES, pose.fixed, strict=True) if fixed],
        path=list(_bends(pose.path)),
        through=[_tidy(point) for point in pose.through],
        seconds=pose.seconds and tidy(pose.seconds),
    )


def _tidy(vector: Sequence[float] | np.typing.NDArray[np.float64]) -> Vector:
    return tidy(vector[0]), tidy(vector[1]), tidy(vector[2])


def _bends(swings: Sequence[Swing]) -> Iterator[Bend]:
    while swings:
        first, size = swings[0], _tidy(swings[0].size)
        if len(swings) > 1 and (ring := _ring(first, swings[1])):
            yield ring
            swings = swings[2:]
            continue
        if first == Swing(first.size):
            yield Bend(kind="arc", size=size)
        else:
            phase = tidy(math.degrees(first.phase), 2)
            yield Bend(kind="wave", size=size, turns=first.cycles, phase=phase, growth=first.growth)
        swings = swings[1:]


def _ring(across: Swing, up: Swing) -> Bend | None:
    """The circle or spiral that two swings a quarter turn apart make."""
    plane = _PLANES.get(tuple(np.flatnonzero([across.size, up.size]) % 3))
    radius, sense = sum(up.size), sum(across.size)
    alike = (across.cycles, across.growth, abs(sense)) == (up.cycles, up.growth, radius)
    if not (plane and alike and (across.phase, up.phase) == (0, math.pi / 2)):
        return None
    if up.growth < 0 or up.growth % 1 or radius > 1 or up.cycles <= 0:
        return None
    turns = math.copysign(up.cycles, sense)
    return Bend(kind="spiral" if up.growth else "circle", radius=radius, plane=plane, turns=turns)


def poses_data(poses: Sequence[PoseForm]) -> list[Data]:
    """Each pose says only what differs from the one before."""
    return [_pose_data(pose, before) for before, pose in zip((None, *poses), poses, strict=False)]


def _pose_data(pose: PoseForm, before: PoseForm | None) -> Data:
    last = before or PoseForm(position=(0, 0, 0))
    if not pose.touch:
        data = _place(pose.position, None if before is None or before.touch else before.position)
    elif (pose.touch, pose.position) != (last.touch, last.position):
        data = given(touch=pose.touch, by=_step(pose.position))
    else:
        data = {}
    data |= {
        key: getattr(pose, key) for key in ("using", "fixed") if getattr(pose, key) != getattr(last, key)
    }
    if before is None or pose.shape != last.shape:
        data["shape"] = pose.shape
    if pose.wrist:
        data |= {"wrist": list(pose.wrist)} if pose.wrist != last.wrist else {}
    else:
        for key in ("palm", "fingers"):
            if last.wrist or getattr(pose, key) != getattr(last, key):
                data[key] = _direction(getattr(pose, key))
    if pose.openness != last.openness:
        data["openness"] = _word(pose.openness, sectors.OPENNESS_DEG)
    path = [_bend_data(bend) for bend in pose.path]
    through = [_place(point, None) for point in pose.through]
    return data | given(path=path[0] if len(path) == 1 else path, through=through, seconds=pose.seconds)


def _place(position: Vector, before: Vector | None) -> Data:
    moved = [before is None or before[axis] != position[axis] for axis in range(3)]
    data = {
        key: _word(value, words)
        for (key, words), value, changed in zip(AXES.items(), position, moved, strict=True)
        if changed
    }
    sector = next((name for name, place in sectors.SECTORS.items() if place == position[:2]), None)
    if sector and any(moved[:2]):
        return {"at": sector} | {key: value for key, value in data.items() if key == "distance"}
    return data


def _word(value: float, words: Mapping[str, float]) -> str | float:
    return next((word for word, meant in words.items() if meant == value), value)


def _step(vector: Vector) -> Data:
    return {names[size < 0]: abs(size) for names, size in zip(_STEPS, vector, strict=True) if size}


def _bend_data(bend: Bend) -> Data:
    if bend.kind == "arc":
        return {"arc": _step(bend.size)}
    if bend.kind == "wave":
        return {"wave": _step(bend.size), "turns": bend.turns} | given(phase=bend.phase, growth=bend.growth)
    return {bend.kind: bend.radius, "plane": bend.plane, "turns": bend.turns}


def _direction(vector: Vector | None) -> str | list[float]:
    return "free" if vector is None else _direction_words().get(_tidy(vector), list(vector))


@cache
def _direction_words() -> dict[Vector, str]:
    """The fewest words for each direction that words can give."""
    found: dict[Vector, str] = {}
    for count in range(1, _MOST_WORDS + 1):
        for words in combinations_with_replacement(sectors.DIRECTIONS, count):
            vector = np.sum([sectors.DIRECTIONS[word] for word in words], axis=0)
            if vector.any():
                found.setdefault(_tidy(vector / np.linalg.norm(vector)), "-".join(words))
    return found

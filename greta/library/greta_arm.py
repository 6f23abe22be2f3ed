"""The arm that Greta's gestures were written for, which gives their wrist angles a direction in space."""

import math
from collections.abc import Sequence

import numpy as np

from greta.geometry.limb import Limb, place_limb, swivel_pole
from greta.geometry.rotation import about, from_quaternion, to_quaternion
from greta.library.entries import Vector
from greta.model.arrays import Floats

Quaternion = tuple[float, float, float, float]

# Greta's own skeleton, in arm lengths: a left arm, in gesture space.
_LIMB = Limb(0.528, 0.472, math.radians(2), math.radians(165))
_SHOULDER = np.array([0.345, 0.528, 0.0])
_ELBOW_PULL = 0.65  # Its elbow swivels by about atan(0.65 · openness), as measured on the Java solver.
_OFF_THE_RIBS = 0.2  # How much of that swivel our elbow has anyway.
_DIGITS = 3


def lift_of(openness: float) -> float:
    """Greta's openness as HandPose has it, to a tenth of a degree."""
    return math.radians(round(math.degrees(math.atan(_ELBOW_PULL * openness) - _OFF_THE_RIBS), 1))


def openness_of(lift: float) -> float:
    return round(math.tan(min(max(lift + _OFF_THE_RIBS, -1.55), 1.55)) / _ELBOW_PULL, 5)


def mirrored(turn: Quaternion) -> Quaternion:
    """The same for the other hand."""
    return turn[0], -turn[1], -turn[2], turn[3]


def hand_directions(
    places: Sequence[Vector], lifts: Sequence[float], turns: Sequence[Quaternion], in_space: Sequence[bool]
) -> list[tuple[Vector, Vector]]:
    """Palm and fingers of left hands. A turn counts from the forearm unless it is `in_space`."""
    if not places:
        return []
    reach = np.array(places) - _SHOULDER + (0.0, 0.0, 1e-6)
    limb = place_limb(_LIMB, reach, swivel_pole(reach, np.array(lifts) + _OFF_THE_RIBS))
    forearm = np.where(np.array(in_space)[:, None, None], np.eye(3), limb.rotation @ about(0, limb.hinge))
    hands = -(forearm @ from_quaternion(np.array(turns)))
    return [_rounded(*pair) for pair in zip(hands[..., 0].tolist(), hands[..., 1].tolist(), strict=True)]


def turn_in_space(palm: Vector, fingers: Vector) -> Quaternion:
    """Of a left hand."""
    across = _square_to(palm, fingers)
    x, y = -np.array(across) / math.hypot(*across), -np.array(fingers)
    rotation: Floats = np.stack([x, y, np.cross(x, y)], axis=-1)
    a, b, c, w = to_quaternion(rotation).tolist()
    return a, b, c, w


def short_form(direction: Sequence[float]) -> Vector:
    """With its largest part at ±1, and few digits."""
    x, y, z = direction
    size = max(abs(x), abs(y), abs(z))
    return round(x / size, _DIGITS) + 0.0, round(y / size, _DIGITS) + 0.0, round(z / size, _DIGITS) + 0.0


def _rounded(palm: Sequence[float], fingers: Sequence[float]) -> tuple[Vector, Vector]:
    """Directions that come back the same from YAML's short numbers and from a quaternion."""
    along, facing = _unit(short_form(fingers)), short_form(palm)
    for _ in range(20):
        before, facing = facing, short_form(_square_to(facing, along))
        if facing == before:
            break
    return _unit(facing), along


def _square_to(palm: Vector, fingers: Vector) -> Vector:
    share = palm[0] * fingers[0] + palm[1] * fingers[1] + palm[2] * fingers[2]
    x, y, z = palm[0] - share * fingers[0], palm[1] - share * fingers[1], palm[2] - share * fingers[2]
    if math.hypot(x, y, z) > 1e-6:
        return x, y, z
    return _square_to((-1.0, 0.0, 0.0) if abs(fingers[0]) < 0.9 else (0.0, -1.0, 0.0), fingers)


def _unit(vector: Vector) -> Vector:
    size = math.hypot(*vector)
    return vector[0] / size, vector[1] / size, vector[2] / size

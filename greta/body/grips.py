"""The ways in which hands can hold an object, and how far each finger closes on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from greta.body.blocks import Block, intrusion
from greta.body.frame import MIRROR
from greta.body.hand import DIGITS, FINGER_AXES, PROBES, Hand, hand_length, probe_radii
from greta.body.sides import SIDES, Side
from greta.geometry.rotation import about, cross, length, rotate, unit
from greta.model.arrays import Floats
from greta.mpeg4.skeleton import BodySkeleton

MIRRORS = {"left": np.ones(3), "right": MIRROR}
"""Turns a point of the left side into one of this side."""
UP = np.array([0.0, 1.0, 0.0])

_SKIN = 0.11  # From the hand's bones to the surface of its palm, in hand lengths.
_SPAN = 0.62  # The thickest thing that one hand closes round, in hand lengths.
_PITCHES = np.radians([-32.0, -12.0, 4.0, 15.0, 32.0, 50.0, 70.0])  # Of the fingers, below level.
_TURNS = np.radians([-20.0, 0.0, 20.0, 40.0])  # Of the fingers, inwards from the line of reach.
# Balls from the forearm to the fingertips: how far past the wrist, and their radii, in hand lengths.
_ALONG_HAND = np.array([-0.5, -0.25, 0.0, 0.25, 0.5, 0.75, 0.95])
_HAND_RADII = np.array([0.17, 0.17, 0.17, 0.17, 0.15, 0.1, 0.07])
_OWNERS = [*(joint for joint, _ in FINGER_AXES), *PROBES * 3]
_OF_DIGIT = np.array([[owner.startswith(digit) for owner in _OWNERS] for digit in DIGITS])
_TIPS = [PROBES.index(f"{digit}_tip") for digit in DIGITS]


class Wrists(NamedTuple):
    """Poses of one wrist to choose from. A rotation is the hand's turn from hanging, palm to the thigh."""

    positions: Floats
    rotations: Floats | None
    """None where any will do."""
    costs: Floats
    sunk: Floats | None = None
    """How many metres deep the hand is in other things, where that is known."""


def hand_rotation(side: Side, palm: Floats, fingers: Floats) -> Floats:
    x = palm * (-1 if side == "left" else 1)
    return np.stack([x, -fingers, cross(x, -fingers)], axis=-1)


def one_hand(skeleton: BodySkeleton, block: Block, side: Side, shoulder: Floats) -> Wrists:
    """Grips from the side, as of a cup, and from above, as of something flat."""
    size, sign = hand_length(skeleton), 1 if side == "left" else -1
    towards = unit((block.centre - shoulder) * (1, 0, 1) + (0, 0, 1e-6))
    ahead = rotate(about(1, -sign * _TURNS), towards)
    if not block.round:
        faces = _level_axes(block)
        ahead = faces[np.argsort(-faces @ ahead[1])[:2]]
    askew = np.repeat(1 - ahead @ rotate(about(1, -sign * _TURNS[2] / 2), towards), len(_PITCHES))
    ahead, pitch = np.repeat(ahead, len(_PITCHES), axis=0), np.tile(_PITCHES, len(ahead))[:, None]
    fingers, inward = ahead * np.cos(pitch) - UP * np.sin(pitch), cross(ahead, UP) * sign
    height = 2 * float(block.extent(UP))
    # A hand at the side stays clear of what the object stands on, and takes a long one by its near end.
    near = -ahead * np.maximum(block.extent(ahead) - 0.3 * size, 0.0)[:, None]
    raised = UP * np.maximum(
        (0.3 + 0.2 * np.abs(np.sin(pitch))) * size - height / 2, (height / 2 - 0.3 * size) * np.sin(pitch)
    )
    beside = block.centre + near + raised - inward * (block.extent(inward) + _SKIN * size)[:, None]
    down = -UP * np.cos(pitch) - ahead * np.sin(pitch)
    above = block.centre + near + UP * max(height / 2, 0.3 * size - height / 2) - down * 1.5 * _SKIN * size
    thick = np.maximum(2 * block.extent(inward) / size - _SPAN, 0.0).clip(max=0.5)
    # A steep grip raises the elbow wherever the object goes next, but below the knees it spares a deep squat.
    low = block.centre[1] < skeleton.points["l_knee"][1]
    steep = 0.7 * (pitch[:, 0] - 1.0) ** 2 if low else 0.7 * pitch[:, 0] ** 2 + 0.5 * (pitch[:, 0] > 0.4)
    costs = 0.6 * askew + steep + thick
    flat = height < 0.35 * size
    return Wrists(
        np.concatenate([beside - 0.47 * size * fingers, above - 0.55 * size * fingers]),
        np.concatenate([hand_rotation(side, inward, fingers), hand_rotation(side, down, fingers)]),
        np.concatenate([costs + 2.0 * flat, costs + 1.0 * (not flat)]),
    )


def two_hands(skeleton: BodySkeleton, block: Block, middle: Floats) -> dict[Side, Wrists]:
    """The palms on opposite sides, for someone at `middle`. The two hands' choices go in pairs."""
    size, ahead = hand_length(skeleton), unit((block.centre - middle) * (1, 0, 1) + (0, 0, 1e-6))
    if not block.round:
        faces = _level_axes(block)
        ahead = faces[np.argmax(faces @ ahead)]
    left, pitch = cross(UP, ahead), _PITCHES[:, None]
    fingers = ahead * np.cos(pitch) - UP * np.sin(pitch)
    centre = block.centre - ahead * max(float(block.extent(ahead)) - 0.75 * size, 0.0) * (not block.round)
    raised = UP * np.maximum(block.extent(UP) - 0.3 * size, 0.0) * np.sin(pitch)
    centre = centre + raised - 0.5 * size * fingers
    out, costs = left * (block.extent(left) + _SKIN * size), 0.5 * (_PITCHES - 0.35) ** 2
    costs += 1.0 * (_PITCHES > 0.7)  # It would have to be carried on hanging arms, against the thighs.
    palms = np.tile(-left, (len(pitch), 1))
    return {
        side: Wrists(centre + sign * out, hand_rotation(side, sign * palms, fingers), costs)
        for side, sign in zip(SIDES, (1, -1), strict=True)
    }


def clear_of(skeleton: BodySkeleton, wrists: Wrists, obstacles: Sequence[Block]) -> Wrists:
    """With a cost on each pose in which the hand or the end of the forearm is in something."""
    if wrists.rotations is None:
        return wrists
    size = hand_length(skeleton)
    points = wrists.positions[:, None] - size * _ALONG_HAND[:, None] * wrists.rotations[:, None, :, 1]
    depth = intrusion(obstacles, points, size * _HAND_RADII).max(axis=1)
    return wrists._replace(costs=wrists.costs + np.minimum(120 * depth, 3.0), sunk=depth)


def closing(shapes: Sequence[Hand]) -> Floats:
    """(stages, channels): the hand as it closes through the shapes in turn."""
    keys = np.array([shape.values for shape in shapes])
    between = np.linspace(keys[:-1], keys[1:], 6, endpoint=False).swapaxes(0, 1)
    return np.vstack([*between, keys[-1]])


def close_on(skeleton: BodySkeleton, stages: Floats, side: Side, wrist: Floats, block: Block) -> Floats:
    """The fingers of a wrist (4, 4), each closed as far as it goes without entering the block."""
    gaps = block.distance(_probes(stages, side, wrist)) - probe_radii(skeleton)
    own = _OF_DIGIT[:, -len(PROBES) :]
    return _by_digit(stages, np.abs(gaps[:, _TIPS]) + 1.5 * np.maximum(-gaps, 0.0) @ own.T)


def close_to(stages: Floats, side: Side, wrist: Floats, tips: dict[str, Floats]) -> Floats:
    """The fingers with the tips of these digits nearest to points in the world. The others stay half open."""
    costs = np.tile(np.abs(np.arange(len(stages)) - len(stages) / 2)[:, None], len(DIGITS))
    for digit, point in tips.items():
        index = DIGITS.index(digit)
        costs[:, index] = length(_probes(stages, side, wrist)[:, _TIPS[index]] - point)
    return _by_digit(stages, costs)


def _probes(stages: Floats, side: Side, wrist: Floats) -> Floats:
    probes = stages[:, len(FINGER_AXES) :].reshape(len(stages), -1, 3, order="F")
    placed: Floats = (probes * MIRRORS[side]) @ wrist[:3, :3].T + wrist[:3, 3]
    return placed


def _by_digit(stages: Floats, costs: Floats) -> Floats:
    values: Floats = stages[0] + ((stages[costs.argmin(axis=0)] - stages[0]) * _OF_DIGIT).sum(axis=0)
    return values


def _level_axes(block: Block) -> Floats:
    """The four level directions that its sides face."""
    first = unit(block.axes.T[np.abs(block.axes[1]).argmin()] * (1, 0, 1))
    return np.array([first, -first, cross(UP, first), cross(first, UP)])

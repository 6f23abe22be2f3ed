"""Gives our body the host avatar's proportions, so that its hands and feet land where ours do."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from greta.geometry.rotation import between, length, rotate
from greta.integrations.mosim.skeleton import COUNTERPARTS, FINGER_TYPES, HEAD_TIP, HostSkeleton
from greta.integrations.t_pose import MIRROR_POINT, raised
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Source
from greta.mpeg4.bap import FINGERS, JOINT_INDEX
from greta.mpeg4.proportions import Proportions
from greta.mpeg4.skeleton import TIPS, BodySkeleton

_TYPES = {joint: kind for kind, joint in COUNTERPARTS.items()} | {"skull_tip": HEAD_TIP}
_DIGITS = ("thumb", *FINGERS)
_CHAINS = (
    *(("hip", "knee", "subtalar"), ("shoulder", "elbow", "wrist")),
    *([digit + part for part in ("1", "2", "3", "_tip")] for digit in _DIGITS),
)
_NEXT = {side + a: side + b for side in ("l_", "r_") for chain in _CHAINS for a, b in pairwise(chain)}
"""The joints whose bones are aimed along ours, and where each bone ends."""
_LANDMARKS = ("l_subtalar", "l_knee", "l_hip", "l_shoulder", "skullbase", "skull_tip")
_SIZE_RANGE = (0.3, 3.0)


@dataclass(frozen=True, slots=True, eq=False)
class Fitting:
    host: HostSkeleton
    body: Proportions
    carriers: list[int]
    """For each of the host's joints, the one of ours that carries it."""
    places: Floats
    turns: Floats
    """Each host joint's position (joints, 3) and rotation (joints, 3, 3) in its carrier's frame."""

    def world(self, bap: Ints, ground: Floats) -> tuple[Floats, Floats]:
        """The host's joints for BAPs (186,). Its root stays at `ground` (4, 4), where the body stands."""
        pose = self.body.skeleton.pose(bap[None])
        positions, turns = pose.positions[0, self.carriers], pose.rotations[0, self.carriers]
        positions[0], turns[0] = ground[:3, 3], ground[:3, :3]
        return positions + rotate(turns, self.places), turns @ self.turns

    def channels(self, bap: Ints, ground: Floats) -> Floats:
        """The same as channels (joints, 7). Fingers only turn, so the host's hands keep their build."""
        channels = self.host.channels_for(*self.world(bap, ground))
        channels[self.host.among(FINGER_TYPES["left"] + FINGER_TYPES["right"]), :3] = 0.0
        return channels

    def ground(self, channels: Floats) -> Floats:
        """Where a posture of the host's stands, (4, 4)."""
        root = self.host.root(channels)
        root[:3, 3] -= root[:3, :3] @ self.places[0]
        return root


def fit(host: HostSkeleton, template: Proportions) -> Fitting:
    """`template` gives what the host does not: the vertebrae, the eyes, the hands' build and the outline."""
    positions, rotations = host.zero
    positions = positions - (positions[host.index(5)] + positions[host.index(10)]) * (0.5, 0, 0.5)
    theirs = {joint: positions[host.index(kind)] for joint, kind in _TYPES.items()}
    body = _proportions(theirs, template, Source(host.avatar))
    points = body.skeleton.points
    carriers, places, turns = [0], [positions[0]], [rotations[0]]
    for index, kind in enumerate(host.types[1:], 1):
        name = COUNTERPARTS.get(kind)
        if name is None or name in TIPS:  # It only goes with its parent.
            parent = host.parents[index]
            lift = turns[parent] @ rotations[parent].T
            carriers.append(carriers[parent])
            places.append(places[parent] + lift @ (positions[index] - positions[parent]))
            turns.append(lift @ rotations[index])
            continue
        lift = raised(name)
        if name in _NEXT:
            child = _NEXT[name]
            lift = between(lift @ (points[child] - points[name]), theirs[child] - theirs[name]) @ lift
        carriers.append(JOINT_INDEX[name])
        places.append(np.zeros(3) if name[1] == "_" else positions[index] - points[name])
        turns.append(lift.T @ rotations[index])
    return Fitting(host, body, carriers, np.array(places), np.array(turns))


def _proportions(theirs: dict[str, Floats], template: Proportions, source: Source) -> Proportions:
    own = template.skeleton.points
    old, new = (np.array([0.0, *(points[name][1] for name in _LANDMARKS)]) for points in (own, theirs))
    size = new[-1] / old[-1]
    widths = [*(theirs[joint][0] / own[joint][0] for joint in ("l_hip", "l_shoulder")), size]
    upper, fore, hand, thigh, shin = lengths = [
        float(length(theirs[f"l_{a}"] - theirs[f"l_{b}"]))
        for a, b in (
            *(("shoulder", "elbow"), ("elbow", "wrist"), ("wrist", "middle_tip")),
            *(("hip", "knee"), ("knee", "subtalar")),
        )
    ]
    low, high = _SIZE_RANGE
    if (np.diff(new) <= 0).any() or min(lengths) < 0.02 or not low < min(widths) <= max(widths) < high:
        message = "the zero posture must be a person in metres, upright on the floor and facing +Z."
        raise source.error("invalid", message)

    def warped(x: Floats, y: Floats, z: Floats) -> Floats:
        height = np.where(y > old[-1], new[-1] + size * (y - old[-1]), np.interp(y, old, new))
        return np.stack([x * np.interp(y, old[3:6], widths), height, z * size], axis=-1)

    def outline(rows: Floats) -> Floats:
        width, y, back = warped(rows[:, 1], rows[:, 0], rows[:, 2]).T
        return np.stack([y, width, back, rows[:, 3] * size], axis=1)

    points = {name: warped(*place) for name, place in own.items()}
    down = np.array([0.0, -1.0, 0.0])
    points["l_shoulder"], points["l_hip"] = theirs["l_shoulder"], theirs["l_hip"]
    points["l_elbow"] = points["l_shoulder"] + upper * down
    points["l_wrist"] = points["l_elbow"] + fore * down
    scale = hand / length(own["l_middle_tip"] - own["l_wrist"])
    for name in (name for name in own if name.startswith(tuple(f"l_{digit}" for digit in _DIGITS))):
        points[name] = points["l_wrist"] + scale * (own[name] - own["l_wrist"])
    points["l_knee"] = points["l_hip"] + thigh * down
    ankle = points["l_ankle"] = points["l_subtalar"] = points["l_knee"] + shin * down
    ball = points["l_metatarsal"] = ankle + theirs["l_metatarsal"] - theirs["l_subtalar"]
    points["l_midtarsal"] = (ankle + ball) / 2
    points["l_toe_tip"] = (ankle + theirs["l_toe_tip"] - theirs["l_subtalar"]) * (1, 0, 1)
    points["l_heel"] = np.array([ankle[0], 0.0, points["l_heel"][2]])
    points |= {f"r_{name[2:]}": place * MIRROR_POINT for name, place in points.items() if name[:2] == "l_"}
    return Proportions(BodySkeleton(points), outline(template.trunk), outline(template.head))

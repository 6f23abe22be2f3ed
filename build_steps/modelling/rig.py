"""MakeHuman's rig as H-Anim bones, and the turn that takes each from the A-pose to the zero pose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import ramp
from greta.geometry.rotation import about, cross, unit
from greta.model.arrays import Floats
from greta.mpeg4.bap import JOINTS, PARENTS, ROOT

SOLE_M = 0.012
"""The thickness of a shoe under the foot."""

_DOWN = np.array([0.0, -1.0, 0.0])
_MIRROR = np.array([-1.0, 1.0, 1.0])
_THUMB = unit(np.array([-0.16, -0.78, 0.6]))  # Forward and down, just inside the plane of the palm.
_SHOULDER_DROP_RAD = np.radians(5)  # The collarbones sink as the arms come down from the A-pose.
_SHOULDER_SHIFT_M = (0.007, 0.008, 0.0)  # About MakeHuman's lower pivot, a hanging arm bulges.
_FINGERS = ("index", "middle", "ring", "pinky")

_MIDDLE = {
    ROOT: "spine05", "sacroiliac": "pelvis.L", "vl5": "spine04", "vl3": "spine03", "vt12": "spine02",
    "vt6": "spine01", "vc7": "neck01", "vc5": "neck02", "vc3": "neck03", "skullbase": "head",
}  # fmt: skip
_SIDED = {
    "eyeball_joint": "eye", "hip": "upperleg01", "knee": "lowerleg01", "ankle": "foot",
    "metatarsal": "toe3-1", "sternoclavicular": "clavicle", "acromioclavicular": "shoulder01",
    "shoulder": "upperarm01", "elbow": "lowerarm01", "wrist": "wrist",
    **{f"{finger}0": f"metacarpal{n}" for n, finger in enumerate(_FINGERS, 1)},
    **{f"{name}{k}": f"finger{n}-{k}" for n, name in enumerate(("thumb", *_FINGERS), 1) for k in (1, 2, 3)},
}  # fmt: skip
_SOURCES = _MIDDLE | {f"{s}_{joint}": f"{bone}.{s.upper()}" for s in "lr" for joint, bone in _SIDED.items()}
"""The MakeHuman bone that starts at each joint."""
_TWISTS = {
    f"{s}_{part}_twist": f"{s}_{joint}"
    for s in "lr"
    for part, joint in (("upperarm", "shoulder"), ("forearm", "elbow"))
}

BONES = (*(joint for joint in JOINTS if joint in _SOURCES or joint in ("vt9", "vt1")), *_TWISTS)
BONE_INDEX = {bone: index for index, bone in enumerate(BONES)}


def parent_bone(bone: str) -> str | None:
    parent = _TWISTS.get(bone) or PARENTS[bone]
    return parent if parent is None or parent in BONE_INDEX else parent_bone(parent)


def bones_from(bone: str) -> list[int]:
    """The indices of a bone and all that hang from it."""
    children = (child for child in BONES if parent_bone(child) == bone)
    return [BONE_INDEX[bone], *(index for child in children for index in bones_from(child))]


@dataclass(frozen=True, slots=True, eq=False)
class Rig:
    bind: Mapping[str, Floats]
    """Where each bone starts, and each fingertip is, in the A-pose."""
    zero: Mapping[str, Floats]
    """The same points in the zero pose."""
    turns: Mapping[str, Floats]
    """Each bone's rotation from the A-pose to the zero pose."""

    def stand(self, positions: Floats, weights: Floats) -> Floats:
        """Skinned vertices in the zero pose."""
        standing = np.zeros_like(positions)
        for bone, share in zip(BONES, weights.T, strict=True):
            rows = np.flatnonzero(share)
            moved = (positions[rows] - self.bind[bone]) @ self.turns[bone].T + self.zero[bone]
            standing[rows] += moved * share[rows, None]
        return standing

    def to_bind(self, moves: Floats, weights: Floats) -> Floats:
        """The moves of bound vertices that show as these moves in the zero pose."""
        blended = np.tensordot(weights, np.array([self.turns[bone] for bone in BONES]), 1)
        return np.asarray(np.linalg.solve(blended, moves[..., None])[..., 0], dtype=float)


def fit_rig(data: MakeHuman, vertices: Floats) -> Rig:
    """The rig inside a shaped mesh."""
    bind = _bind_points(data, vertices)
    turns = dict.fromkeys(BONES, np.eye(3)) | _leg_turns(bind) | _arm_turns(bind)
    turns |= {f"r_{b[2:]}": turn * np.outer(_MIRROR, _MIRROR) for b, turn in turns.items() if b[:2] == "l_"}
    zero: dict[str, Floats] = {}
    for name, point in bind.items():
        parent = name.replace("_tip", "3") if name.endswith("_tip") else parent_bone(name)
        zero[name] = point if parent is None else zero[parent] + turns[parent] @ (point - bind[parent])
    ankle_height = bind["l_ankle"][1] - vertices[data.members("body"), 1].min() + SOLE_M
    origin = zero["l_ankle"] * (0, 1, 1) - (0, ankle_height, 0)
    return Rig(bind, {name: point - origin for name, point in zero.items()}, turns)


def skin_weights(data: MakeHuman, rig: Rig, vertices: Floats) -> Floats:
    """(vertices, bones). A MakeHuman bone that we lack gives its weights to its nearest kept ancestor."""
    bones = data.bones()
    owners = {source: joint for joint, source in _SOURCES.items()} | {"root": ROOT, "pelvis.R": "sacroiliac"}
    for s in "lr":
        owners |= {f"toe{n}-1.{s.upper()}": f"{s}_metatarsal" for n in range(1, 6)}
        owners[f"eye.{s.upper()}"] = "skullbase"  # The sockets stay; our own eyeballs turn.
    weights = np.zeros((len(vertices), len(BONES)))
    for bone, pairs in data.weights().items():
        while bone not in owners:
            bone = bones[bone]["parent"]
        rows = np.array(pairs).reshape(-1, 2)
        weights[rows[:, 0].astype(int), BONE_INDEX[owners[bone]]] += rows[:, 1]

    def share(giver: str, taker: str, along: tuple[str, str], start: float, end: float) -> None:
        origin, axis = rig.bind[along[0]], rig.bind[along[1]] - rig.bind[along[0]]
        given = weights[:, BONE_INDEX[giver]] * ramp((vertices - origin) @ axis / (axis @ axis), start, end)
        weights[:, BONE_INDEX[giver]] -= given
        weights[:, BONE_INDEX[taker]] += given

    share("vt12", "vt9", ("vt12", "vt6"), 0.1, 0.9)
    share("vt6", "vt1", ("vt6", "vt1"), 0.3, 1.1)
    for s in ("l_", "r_"):
        # Skin that the arm carried from above the joint would cave in as the arm rose.
        share(f"{s}shoulder", f"{s}acromioclavicular", (f"{s}shoulder", f"{s}elbow"), 0.24, -0.14)
        share(f"{s}shoulder", f"{s}upperarm_twist", (f"{s}shoulder", f"{s}elbow"), 0.8, 0.15)
        share(f"{s}elbow", f"{s}forearm_twist", (f"{s}elbow", f"{s}wrist"), 0.1, 0.75)
    weights[weights.sum(axis=1) == 0, BONE_INDEX["skullbase"]] = 1
    normalised: Floats = weights / weights.sum(axis=1, keepdims=True)
    return normalised


def strongest_weights(weights: Floats) -> Floats:
    """Each vertex's four largest weights, in whole 255ths that add up to 1: what the file will hold."""
    ranked = np.argsort(-weights.round(9), axis=1, kind="stable")
    order, fifth = ranked[:, :4], np.take_along_axis(weights, ranked[:, 4:5], axis=1)
    # Less the fifth, so that a bone fades out before it drops out. A jump would crease the surface.
    largest = np.take_along_axis(weights, order, axis=1) - 0.99 * fifth
    steps = np.rint(255 * largest / largest.sum(axis=1, keepdims=True))
    steps[:, 0] += 255 - steps.sum(axis=1)
    kept = np.zeros(weights.shape)
    np.put_along_axis(kept, order, steps / 255, axis=1)
    return kept


def _bind_points(data: MakeHuman, vertices: Floats) -> dict[str, Floats]:
    def locate(end: dict[str, Any]) -> Floats:
        if end["strategy"] == "CUBE":
            return np.asarray(vertices[data.members(end["cube_name"])].mean(axis=0))
        return np.asarray(vertices[end.get("vertex_indices") or [end["vertex_index"]]].mean(axis=0))

    bones = data.bones()
    points = {joint: locate(bones[bone]["head"]) for joint, bone in _SOURCES.items()}
    points |= {joint: points[joint] * (0, 1, 1) for joint in _MIDDLE}
    points["l_shoulder"] = points["l_shoulder"] + _SHOULDER_SHIFT_M
    points["vt9"] = (points["vt12"] + points["vt6"]) / 2
    points["vt1"] = points["vc7"] + (points["vt6"] - points["vc7"]) / 7
    points["l_upperarm_twist"] = points["l_shoulder"]
    points["l_forearm_twist"] = (points["l_elbow"] + points["l_wrist"]) / 2
    points = {bone: points[bone] for bone in BONES if bone[:2] != "r_"}
    points |= {f"l_{f}_tip": locate(bones[_SOURCES[f"l_{f}3"]]["tail"]) for f in ("thumb", *_FINGERS)}
    return points | {f"r_{name[2:]}": point * _MIRROR for name, point in points.items() if name[:2] == "l_"}


def _hang(along: Floats, forward: Floats) -> Floats:
    """The rotation that points `along` down, with `forward` as near to +Z as it can be."""
    y = -unit(along)
    x = unit(cross(y, forward))
    return np.array([x, y, cross(x, y)])


def _swing(start: Floats, end: Floats) -> Floats:
    """The shortest rotation from one direction to another: two reflections."""
    half = unit(unit(start) + end)
    turn: Floats = (2 * np.outer(end, end) - np.eye(3)) @ (2 * np.outer(half, half) - np.eye(3))
    return turn


def _leg_turns(bind: Mapping[str, Floats]) -> dict[str, Floats]:
    hip, knee, ankle, ball = (bind[f"l_{joint}"] for joint in ("hip", "knee", "ankle", "metatarsal"))
    foot = _hang(_DOWN, ball - ankle)
    thigh, shin = _swing(knee - hip, _DOWN), _swing(ankle - knee, _DOWN)
    return {"l_hip": thigh, "l_knee": shin, "l_ankle": foot, "l_metatarsal": foot}


def _arm_turns(bind: Mapping[str, Floats]) -> dict[str, Floats]:
    upper, lower = bind["l_elbow"] - bind["l_shoulder"], bind["l_wrist"] - bind["l_elbow"]
    hinge = unit(cross(lower, upper))
    hand = _hang(bind["l_middle1"] - bind["l_wrist"], bind["l_index1"] - bind["l_pinky1"])
    forearm = _hang(lower, cross(lower, hinge))
    thumb_side = forearm @ hand[2]
    turns = {
        "l_sternoclavicular": about(2, -_SHOULDER_DROP_RAD),
        "l_acromioclavicular": about(2, -2 * _SHOULDER_DROP_RAD),
        "l_shoulder": _hang(upper, lower),
        "l_upperarm_twist": _hang(upper, lower),
        "l_elbow": forearm,
        "l_forearm_twist": about(1, -np.arctan2(thumb_side[0], thumb_side[2]) / 2) @ forearm,
        "l_wrist": hand,
        **{f"l_{finger}0": hand for finger in _FINGERS},
    }
    for finger in ("thumb", *_FINGERS):
        turn = hand
        for start, end in (("1", "2"), ("2", "3"), ("3", "_tip")):
            along = turn @ (bind[f"l_{finger}{end}"] - bind[f"l_{finger}{start}"])
            turns[f"l_{finger}{start}"] = turn = _swing(along, _THUMB if finger == "thumb" else _DOWN) @ turn
    return turns

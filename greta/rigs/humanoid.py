"""Which bone of a rig is which H-Anim joint, and how the rig stands in the MPEG-4 zero pose.

To drive a rig from H-Anim world rotations `R`, with `bones = recognise(...)`, `turns = zero_pose(...)`:

    world rotation of bones[joint] = R[joint] @ turns[bones[joint]] @ its world rotation at rest

A bone that stands for no joint keeps its rest rotation in its parent's frame.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import cos, radians
from typing import Any

import numpy as np

from greta.geometry.rotation import cross, length, unit
from greta.geometry.tree import lineage, nearest_among
from greta.ik.checks import IKError
from greta.model.arrays import Floats
from greta.rigs._bone_names import DIGITS, HANIM, NECK, ROOT, SIDES, SPINE, limb_bones, words

LIMBS = (("shoulder", "elbow", "wrist"), ("hip", "knee", "ankle"))
REQUIRED = (ROOT, "skullbase", *(side + joint for side in SIDES for limb in LIMBS for joint in limb))

_UP, _FORWARD = np.eye(3)[1:]
_THUMB = (-0.1, -0.8, 0.55)  # A hanging left hand's thumb: down, forward and a little inward.
_SQUARE = cos(radians(25))  # A rig this near to an axis was modelled along it, and merely leans.
_CLEARLY_BENT = cos(radians(20))  # A smaller bend says too little about the hinge's axis.


def recognise(
    names: Sequence[str], parents: Sequence[int], declared: Mapping[str, int] | None = None
) -> dict[str, int]:
    """H-Anim joint name to bone index, for the bones that can be told by name and place in the tree.

    Knows Mixamo, Ready Player Me, VRM, VRoid, Unreal, Rigify, Biped, Daz, SMPL, H-Anim and the usual
    motion-capture names. `declared` is from `vrm_bones`, and replaces the names. A parent is -1 at a root.
    The bone that carries the arms is "vt1"; other spine and neck bones get the vertebra at their middle.
    """
    if declared:
        labels = {index: name for name, index in declared.items()}
        names = [labels.get(index, "") for index in range(len(names))]
    spelt = {joint.lower(): joint for joint in HANIM}
    bare = (name.lower().removeprefix("hanim_") for name in names)
    exact = {spelt[name]: bone for bone, name in enumerate(bare) if name in spelt}
    if not missing_bones(exact) and "vt1" in exact:
        return exact
    lines = [lineage(parents, bone) for bone in range(len(names))]
    # Of two nodes with one name, the bone is on a long branch, and the mesh named after it is not.
    branch = {bone: len(line) for line in sorted(lines, key=len) for bone in line}
    order = sorted(range(len(names)), key=lambda bone: (-branch[bone], len(lines[bone])))
    bones = limb_bones(names, order, lines)
    middle = {words(names[bone]): bone for bone in reversed(order)}
    heads = [middle[key] for key in (("", "head"), ("", "skullbase")) if key in middle]
    if heads:
        bones["skullbase"] = heads[0]

    def fork(*joints: str) -> list[int]:
        """The line from the root to the last bone that carries all of these."""
        found = [lines[bones[joint]][:-1] for joint in joints if joint in bones]
        return [b for b in found[0] if all(b in line for line in found)] if len(found) == len(joints) else []

    to_pelvis, to_chest = fork("l_hip", "r_hip"), fork("l_shoulder", "r_shoulder")
    to_root = [bone for bone in to_pelvis if bone in to_chest]
    if to_root:
        bones[ROOT] = to_root[-1]
        if len(to_pelvis) > len(to_root):
            bones["sacroiliac"] = to_pelvis[-1]
    elif ("", "hips") in middle:
        bones[ROOT] = middle["", "hips"]
    spine = to_chest[len(to_root) :]
    if len(spine) > 1 and "neck" in words(names[spine[-1]])[1]:
        # Biped hangs the collarbones from the neck, but they move with the chest.
        spine.pop()
    if spine:
        below_chest = SPINE[: len(SPINE) * (len(spine) - 1) // len(spine)]
        bones |= _spread(spine[:-1], below_chest) | {"vt1": spine[-1]}
        if heads and spine[-1] in (line := lines[heads[0]]):
            bones |= _spread(line[line.index(spine[-1]) + 1 : -1], NECK)
    return {joint: bones[joint] for joint in HANIM if joint in bones}


def vrm_bones(document: Mapping[str, Any]) -> dict[str, int]:
    """The bones that a VRM 0.x or 1.0 file declares in its JSON, by VRM name; none for plain glTF."""
    extensions = document.get("extensions", {})
    if "humanoid" in (animation := extensions.get("VRMC_vrm_animation", {})):
        extensions = {"VRMC_vrm": animation}  # A .vrma file lists its bones as VRM 1.0 does.
    if "VRMC_vrm" in extensions:
        listed = extensions["VRMC_vrm"]["humanoid"]["humanBones"].items()
    else:
        bones = extensions.get("VRM", {}).get("humanoid", {}).get("humanBones", ())
        listed = [(bone["bone"], bone) for bone in bones if "node" in bone]
    # Exporters write -1 for a bone that the avatar lacks.
    return {name: bone["node"] for name, bone in listed if bone["node"] != -1}


def missing_bones(bones: Mapping[str, int]) -> list[str]:
    """The joints that a humanoid cannot do without, and that `bones` lacks."""
    return [joint for joint in REQUIRED if joint not in bones]


def require_humanoid(bones: Mapping[str, int], what: str) -> None:
    if missing := missing_bones(bones):
        raise IKError(
            f"cannot tell which bones of the {what} are {', '.join(missing)}. Name them in a bone map."
        )


def require_lengths(bones: Mapping[str, int], names: Sequence[str], positions: Floats) -> None:
    for side in SIDES:
        for limb in LIMBS:
            for upper, lower in pairwise(bones[side + joint] for joint in limb):
                if length(positions[lower] - positions[upper]) < 1e-6:
                    raise IKError(f'the bone "{names[upper]}" has no length; a limb needs one.')


def landmarks(bones: Mapping[str, int], parents: Sequence[int], positions: Floats) -> dict[str, Floats]:
    """The position of each joint, and of each fingertip that has a bone, by H-Anim name."""
    points = {joint: positions[bone] for joint, bone in bones.items()}
    for finger in (side + digit for side in SIDES for digit in DIGITS):
        if (last := bones.get(f"{finger}3")) in parents:
            points[f"{finger}_tip"] = positions[parents.index(last)]
    return points


def facing(bones: Mapping[str, int], positions: Floats) -> Floats:
    """The rotation that stands a rig up along +Y and faces it to +Z, from its bones' positions (bones, 3)."""
    at = {joint: positions[bones[joint]] for joint in REQUIRED}
    left = at["l_hip"] - at["r_hip"] + at["l_shoulder"] - at["r_shoulder"]
    up = at["skullbase"] - (at["l_hip"] + at["r_hip"]) / 2
    return _frame(_squared(up), _squared(left)).T


def zero_pose(
    bones: Mapping[str, int],
    parents: Sequence[int],
    positions: Floats,
    points: Mapping[str, Floats] | None = None,
) -> Floats:
    """The turn in the world, (bones, 3, 3), that takes each bone from a T or A pose to the zero pose.

    There the rig faces +Z with Y up; limbs and fingers hang straight, palms to the thighs; feet, trunk
    and head stay as modelled. `positions` (bones, 3) are in the world, and `bones` has all of REQUIRED.
    With `points` (an MPEG-4 skeleton's), hands and fingers lie as that skeleton's do.
    """
    whole = facing(bones, positions)
    positions = positions @ whole.T
    at = landmarks(bones, parents, positions)
    turns: dict[str, Floats] = {}
    for side in SIDES:
        for limb, folds in zip(LIMBS, (_FORWARD, -_FORWARD), strict=True):
            top, hinge, end = (side + joint for joint in limb)
            upper, lower = unit(at[hinge] - at[top]), unit(at[end] - at[hinge])
            if abs(upper @ lower) < _CLEARLY_BENT:
                turns[top] = _frame(-_UP, folds) @ _frame(upper, lower).T
            else:
                turns[top] = _aim(np.eye(3), upper, -_UP)
            turns[hinge] = _aim(turns[top], lower, -_UP)
        turns[f"{side}ankle"] = np.eye(3)
        turns |= _hand(side, turns[f"{side}elbow"], at, points or {})
    own = {-1: np.eye(3)} | {bones[joint]: turn for joint, turn in turns.items()}
    result: Floats = (
        np.array([own[nearest_among(parents, bone, own)] for bone in range(len(parents))]) @ whole
    )
    return result


def _hand(
    side: str, forearm: Floats, at: Mapping[str, Floats], points: Mapping[str, Floats]
) -> dict[str, Floats]:
    def wanted(start: str, end: str, default: Floats) -> Floats:
        return points[end] - points[start] if start in points and end in points else default

    wrist = f"{side}wrist"
    knuckles = [joint for digit in DIGITS[1:] if (joint := f"{side}{digit}1") in at]
    turns = {wrist: forearm}
    if len(knuckles) > 1:
        first, middle, last = knuckles[0], knuckles[(len(knuckles) - 1) // 2], knuckles[-1]
        goal = _frame(wanted(wrist, middle, -_UP), wanted(last, first, _FORWARD))
        turns[wrist] = goal @ _frame(at[middle] - at[wrist], at[first] - at[last]).T
    for digit in DIGITS:
        hanging = np.array(_THUMB) * (1 if side == "l_" else -1, 1, 1) if digit == "thumb" else -_UP
        turn = turns[wrist]
        chain = [joint for part in ("1", "2", "3", "_tip") if (joint := side + digit + part) in at]
        for start, end in pairwise(chain):
            turns[start] = turn = _aim(turn, at[end] - at[start], wanted(start, end, hanging))
    return turns


def _aim(turn: Floats, bone: Floats, goal: Floats) -> Floats:
    """`turn`, and then the least rotation that lays the turned bone along `goal`."""
    start, end = unit(turn @ bone), unit(goal)
    if length(start) < 0.5 or length(end) < 0.5:
        return turn
    axis = cross(start, end)
    axis = axis if length(axis) > 1e-9 else _FORWARD
    return _frame(end, axis) @ _frame(start, axis).T @ turn


def _frame(y: Floats, x: Floats) -> Floats:
    """A rotation whose Y is along `y`, and whose X is as near to `x` as can be."""
    y = unit(y) if length(y) > 1e-9 else _UP
    z = cross(unit(x), y)
    z = unit(z if length(z) > 1e-9 else cross(np.eye(3)[np.abs(y).argmin()], y))
    return np.stack([cross(y, z), y, z], axis=1)


def _squared(direction: Floats) -> Floats:
    direction = unit(direction)
    return np.round(direction) if np.abs(direction).max() > _SQUARE else direction


def _spread(chain: Sequence[int], joints: Sequence[str]) -> dict[str, int]:
    return {joints[int((k + 0.5) * len(joints) / len(chain))]: bone for k, bone in enumerate(chain)}

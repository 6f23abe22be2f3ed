"""Which joints of a robot stand for a person's head, trunk, arms and hands, by its shape and its names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from greta.geometry.rotation import cross, length, rotate, unit
from greta.geometry.tree import subtrees
from greta.ik.checks import IKError
from greta.ik.constraints import Hinge, Slider
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.rigs._bone_names import SIDES, words

ROBOT_JOINTS = ("skullbase", *(side + joint for side in SIDES for joint in ("shoulder", "elbow", "wrist")))
"""What a bone map names: the head's last hinge, and each arm's first, bending and last one."""

_HEAD = re.compile("head|neck|cervical|skull", re.IGNORECASE)
_FACE = re.compile("eye|jaw|lid|brow|mouth|lip|ear|antenna", re.IGNORECASE)
_ARM = re.compile("arm|shoulder|elbow", re.IGNORECASE)
_BELOW_TRUNK = re.compile("leg|knee|ankle|wheel|caster", re.IGNORECASE)
_LEG = re.compile("leg|knee|ankle|foot|calf", re.IGNORECASE)
_TRUNK = re.compile("hip|waist|torso|trunk|spine", re.IGNORECASE)
_FINGER = re.compile("finger|thumb|index|middle|(?<![a-z])ring|pinky|little", re.IGNORECASE)
_GRIPPER = re.compile("(hand|gripper|grip)(joint)?$")
_ASIDE_M = 0.02


@dataclass(frozen=True, slots=True)
class RobotArm:
    joints: tuple[int, ...]
    """From the shoulder to the wrist."""
    elbow: int
    fingers: tuple[int, ...]

    @property
    def placing(self) -> tuple[int, ...]:
        """Those that aim the upper arm and the forearm."""
        return self.joints[: self.joints.index(self.elbow) + 1]

    @property
    def wrist(self) -> tuple[int, ...]:
        return self.joints[len(self.placing) :]


@dataclass(frozen=True, slots=True, eq=False)
class RobotParts:
    """Joints that follow no other, each part's in order from the root."""

    skeleton: Skeleton
    trunk: tuple[int, ...]
    head: tuple[int, ...]
    arms: Mapping[str, RobotArm]
    """By side."""
    hangs: bool
    """Whether the root is in the chest, so that the trunk's joints lead down to the base."""
    facing: Floats
    """The turn that makes the robot face +Z."""

    @classmethod
    def of(cls, skeleton: Skeleton, bones: Mapping[str, int]) -> "RobotParts":
        """`bones` is as `recognise_robot` gives it, or a bone map's correction of that."""
        hinges = _hinges(skeleton)
        arms = {side: _arm(skeleton, bones, side) for side in SIDES if f"{side}shoulder" in bones}
        ends = [arm.joints[0] for arm in arms.values()] + [
            bones[end] for end in ("skullbase",) if end in bones
        ]
        if not ends:
            raise IKError(
                "found neither a head nor a pair of arms on the robot. "
                "Name its joints with `greta convert --bone-map`, or pose it with `greta ik`."
            )
        shared = [joint for joint in hinges if all(joint in skeleton.path(end)[:-1] for end in ends)]
        head = [joint for joint in skeleton.path(ends[-1]) if joint in hinges] if "skullbase" in bones else []
        head = [joint for joint in head if joint not in shared or _HEAD.search(skeleton.names[joint])]
        trunk = [j for j in shared if j not in head and not _BELOW_TRUNK.search(skeleton.names[j])]
        facing = _facing(skeleton)
        places = skeleton.forward()[0] @ facing.T
        lower = [] if trunk else _waist_below(skeleton, places, [j for j in hinges if j not in shared])
        return cls(skeleton, tuple(trunk or lower), tuple(head), arms, bool(lower), facing)

    def named(self) -> dict[str, Sequence[int]]:
        parts: dict[str, Sequence[int]] = {"head": self.head, "trunk": self.trunk}
        for side, word in zip(SIDES, ("left", "right"), strict=True):
            arm = self.arms.get(side)
            parts |= {f"{word} arm": arm.joints if arm else (), f"{word} hand": arm.fingers if arm else ()}
        return parts

    @property
    def driven(self) -> list[int]:
        return list(dict.fromkeys(joint for part in self.named().values() for joint in part))

    @property
    def unbounded(self) -> list[int]:
        """The driven joints that the file gives no speed."""
        return [joint for joint in self.driven if self.skeleton.paces[joint] == np.inf]

    def summary(self) -> dict[str, list[str]]:
        """The names of each part's joints, and of those that a performance does not move."""
        still = [joint for joint in motors(self.skeleton) if joint not in self.driven]
        parts = self.named() | {"held still": still}
        parts |= {"no speed limit": self.unbounded} if self.unbounded else {}
        return {part: [self.skeleton.names[joint] for joint in joints] for part, joints in parts.items()}


def motors(skeleton: Skeleton) -> list[int]:
    """The hinges and sliders that follow no other joint."""
    moving = (joint for joint in skeleton.order if isinstance(skeleton.constraints[joint], Hinge | Slider))
    return sorted(joint for joint in moving if joint not in skeleton.couplings)


def axis_of(skeleton: Skeleton, turns: Floats, joint: int) -> Floats:
    """A hinge's axis in the world."""
    limit = skeleton.constraints[joint]
    assert isinstance(limit, Hinge)
    return rotate(turns[joint], np.array(limit.axis))


def points_of(skeleton: Skeleton, world: tuple[Floats, Floats], tops: Sequence[int]) -> Floats:
    """The frames and centres of mass (..., points, 3) that these joints carry."""
    carried = subtrees(skeleton.parents, tops)
    places, turns = world[0][..., carried, :], world[1][..., carried, :, :]
    return np.concatenate([places, places + rotate(turns, skeleton.mass_centers[carried])], axis=-2)


def recognise_robot(skeleton: Skeleton) -> dict[str, int]:
    """Those of ROBOT_JOINTS that it has."""
    names, hinges, world = skeleton.names, _hinges(skeleton), skeleton.forward()
    heads = [joint for joint in hinges if _HEAD.search(names[joint]) and not _FACE.search(names[joint])]
    bones = {"skullbase": max(heads, key=lambda joint: len(skeleton.path(joint)))} if heads else {}
    taken = subtrees(skeleton.parents, heads)
    places = world[0] @ _facing(skeleton).T
    limbs = _limbs(skeleton, places, [joint for joint in hinges if joint not in taken])
    # With no head above them, only their names tell arms from a quadruped's legs.
    armlike = [limb for limb in limbs if heads or any(_ARM.search(names[joint]) for joint in limb)]
    by_height = sorted(armlike, key=lambda limb: places[limb[0], 1])
    arms = {"l_" if places[limb[1], 0] > 0 else "r_": limb for limb in by_height}
    if len(arms) < 2:  # A lone arm under a head gestures. One with no head is a tool, on a table or a wall.
        tops = [joint for joint in hinges if heads and joint not in taken and _ARM.search(names[joint])]
        chain = _chain(skeleton, tops[0]) if tops else []
        arms = {words(names[chain[0]])[0] or "r_": chain} if len(chain) > 1 else {}
    for side, chain in arms.items():
        bones |= {f"{side}shoulder": chain[0], f"{side}elbow": _elbow(skeleton, world, chain)}
        if chain[-1] != bones[f"{side}elbow"]:
            bones[f"{side}wrist"] = chain[-1]
    return bones


def robot_feet(skeleton: Skeleton) -> list[int]:
    """The last hinge of each leg."""
    names = skeleton.names
    legs = [joint for joint in _hinges(skeleton) if _LEG.search(names[joint])]
    above = {joint for leg in legs for joint in skeleton.path(leg)[:-1]}
    feet = [joint for joint in legs if joint not in above]
    if len(feet) < 2:
        raise IKError("found no legs on the robot. Name what it stands on in balance: {over: ...}.")
    return feet


def _facing(skeleton: Skeleton) -> Floats:
    """Not all keep to ROS's axes: iCub faces backward, and models of people have Y up. Names tell."""
    places, hinges = skeleton.forward()[0], _hinges(skeleton)
    left, right = ([joint for joint in hinges if words(skeleton.names[joint])[0] == side] for side in SIDES)
    if not left or len(left) != len(right):
        return np.eye(3)

    def along_axis(vector: Floats) -> Floats:
        return unit(np.where(np.arange(3) == np.abs(vector).argmax(), vector, 0))

    x, y = along_axis(places[left].mean(axis=0) - places[right].mean(axis=0)), np.eye(3)[1]
    if x[1] and (heads := [joint for joint in hinges if _HEAD.search(skeleton.names[joint])]):
        y = along_axis((places[heads[0]] - places[0]) * (1, 0, 1))
    return np.array([x, y, cross(x, y)]) if cross(x, y).any() else np.eye(3)


def _hinges(skeleton: Skeleton) -> list[int]:
    limits = skeleton.constraints
    return [j for j in motors(skeleton) if isinstance(limit := limits[j], Hinge) and limit.low < limit.high]


def _limbs(skeleton: Skeleton, places: Floats, hinges: Sequence[int]) -> Iterator[list[int]]:
    """Chains that lie wholly to one side, other than legs and wheels."""
    seen: set[int] = set()
    for top in hinges:
        carried = subtrees(skeleton.parents, [top])
        aside = places[[joint for joint in carried if joint in hinges and joint != top], 0]
        if top in seen or not len(aside) or not (aside.min() > _ASIDE_M or aside.max() < -_ASIDE_M):
            continue
        seen.update(carried)
        chain = _chain(skeleton, top)
        if len(chain) > 1 and not any(_BELOW_TRUNK.search(skeleton.names[joint]) for joint in chain):
            yield chain


def _chain(skeleton: Skeleton, top: int) -> list[int]:
    """The hinges from this one down to where the fingers begin."""
    leaders = {coupling.leader for coupling in skeleton.couplings.values()}
    carried, chain = subtrees(skeleton.parents, [top]), list[int]()
    below = [joint for joint in _hinges(skeleton) if joint in carried]
    for joint in below:
        name = skeleton.names[joint]
        is_finger = _FINGER.search(name) or _GRIPPER.search(words(name)[1])
        is_grip = joint in leaders and not _ARM.search(name)
        if chain and (is_finger or is_grip or chain[-1] not in skeleton.path(joint)):
            break
        if chain and any(joint not in skeleton.path(other) for other in below[len(chain) :]):
            break
        chain.append(joint)
    return chain


def _elbow(skeleton: Skeleton, world: tuple[Floats, Floats], chain: Sequence[int]) -> int:
    """The hinge whose axis is far from both the shoulder and the hand."""
    shoulder, hand = world[0][chain[min(1, len(chain) - 2)]], points_of(skeleton, world, chain[-1:])
    tip = hand[length(hand - world[0][chain[-1]]).argmax()]

    def leverage(joint: int) -> float:
        axis = axis_of(skeleton, world[1], joint)
        return float(length(cross(np.array([shoulder, tip]) - world[0][joint], axis)).min())

    named = [joint for joint in chain[1:] if "elbow" in skeleton.names[joint].lower()]
    return max(named or chain[1:], key=leverage)


def _arm(skeleton: Skeleton, bones: Mapping[str, int], side: str) -> RobotArm:
    shoulder, elbow = bones[f"{side}shoulder"], bones.get(f"{side}elbow", -1)
    last, hinges = bones.get(f"{side}wrist", elbow), _hinges(skeleton)
    path = [joint for joint in skeleton.path(max(last, 0)) if joint in hinges]
    if shoulder not in path or elbow not in path[path.index(shoulder) + 1 :]:
        raise IKError(
            f"{side}shoulder, {side}elbow and {side}wrist must be hinges of one arm, in that order."
        )
    hand = subtrees(skeleton.parents, [last])
    fingers = [joint for joint in motors(skeleton) if joint in hand and joint != last]
    closing = tuple(joint for joint in fingers if _closes(skeleton, joint))
    return RobotArm(tuple(path[path.index(shoulder) :]), elbow, closing)


def _closes(skeleton: Skeleton, joint: int) -> bool:
    """A finger's joint that turns about as far to either side spreads it, and does not close it."""
    limit = skeleton.constraints[joint]
    assert isinstance(limit, Hinge | Slider)
    leads = any(coupling.leader == joint for coupling in skeleton.couplings.values())
    return leads or abs(limit.low + limit.high) > 0.3 * (limit.high - limit.low)


def _waist_below(skeleton: Skeleton, places: Floats, hinges: Sequence[int]) -> list[int]:
    """Pepper's description has its root in the chest, and one column from there to the wheels."""
    named = [joint for joint in hinges if _TRUNK.search(skeleton.names[joint])]
    central = [joint for joint in named if abs(places[joint, 0]) < _ASIDE_M]
    column = [joint for joint in central if places[joint, 1] < places[0, 1] + _ASIDE_M]
    return [joint for joint in column if joint in skeleton.path(column[-1])]

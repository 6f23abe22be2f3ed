"""A captured clip's arms as timed poses."""

from pathlib import Path

import numpy as np

from greta.geometry.limb import swivel_pole
from greta.geometry.rotation import dot, inverse, length, rotate
from greta.library.entries import EASY_SWIVEL, HandPose, Vector
from greta.model.arrays import Floats
from greta.model.files import DEFAULTS
from greta.model.frozen import frozen
from greta.mpeg4.bap import PARENTS
from greta.mpeg4.clips import read_bap_clip
from greta.mpeg4.proportions import read_proportions
from greta.mpeg4.skeleton import WorldPose

FPS = 50

_STEP_S = 0.16  # Six poses a second hold all but the tremor of a gesture, which stays under 3 Hz.
_MOVING = 0.25  # A hand whose range is under this share of the other's takes no part.


@frozen(eq=False)
class CapturedArm:
    """One row a frame, in the terms of HandPose."""

    position: Floats
    palm: Floats
    fingers: Floats
    swivel: Floats


def read_arms(path: Path) -> dict[str, CapturedArm]:
    """By side, as the chest carries them. Places are in arm lengths, so any body serves to measure them."""
    skeleton = read_proportions(DEFAULTS / "characters" / "bodies" / "camille.yaml").skeleton
    world = skeleton.pose(read_bap_clip(path, skeleton, FPS)[0])
    return {"left": _arm(world, "l", 1.0), "right": _arm(world, "r", -1.0)}


def moving_sides(arms: dict[str, CapturedArm], first: int, last: int) -> list[str]:
    """The one that moves most comes first."""
    ranges = {
        side: float(length(np.ptp(arm.position[first : last + 1], axis=0))) for side, arm in arms.items()
    }
    sides = sorted(ranges, key=lambda side: -ranges[side])
    return [side for side in sides if ranges[side] >= _MOVING * ranges[sides[0]]]


def timed_poses(arm: CapturedArm, first: int, last: int, shape: str) -> tuple[HandPose, ...]:
    count = max(1, round((last - first) / FPS / _STEP_S))
    frames = np.linspace(first, last, count + 1).round().astype(int).tolist()
    return tuple(
        HandPose(
            _vector(arm.position[frame]),
            shape,
            _vector(arm.palm[frame]),
            _vector(arm.fingers[frame]),
            openness=float(arm.swivel[frame]) - EASY_SWIVEL,
            seconds=(frame - before) / FPS or None,
        )
        for before, frame in zip((first, *frames), frames, strict=False)
    )


def _arm(world: WorldPose, side: str, outward: float) -> CapturedArm:
    points, chest = world.skeleton.points, str(PARENTS[f"{side}_sternoclavicular"])
    joints = [f"{side}_{joint}" for joint in ("shoulder", "elbow", "wrist")]
    back, mirror = inverse(world.rotation(chest)), np.array([outward, 1.0, 1.0])
    shoulder, elbow, wrist = (
        (rotate(back, world.position(joint) - world.position(chest)) + points[chest]) * mirror
        for joint in joints
    )
    top, middle, end = (points[joint] for joint in joints)
    hand = back @ world.rotation(joints[2])
    down, out = (swivel_pole(wrist - shoulder, np.full(len(wrist), angle)) for angle in (0.0, np.pi / 2))
    swivel = np.arctan2(dot(elbow - shoulder, out), dot(elbow - shoulder, down))
    return CapturedArm(
        (wrist - (0.0, middle[1], top[2])) / (top[1] - end[1]),
        -outward * hand[..., 0] * mirror,
        -hand[..., 1] * mirror,
        np.clip(swivel, -0.6, 1.9),
    )


def _vector(row: Floats) -> Vector:
    x, y, z = row.tolist()
    return x, y, z

"""Poses as matrices (..., 4, 4), and where hands have the objects that they hold."""

from collections.abc import Mapping
from math import atan2
from typing import NamedTuple

import numpy as np

from greta.body.footsteps import Placement
from greta.body.sides import SIDES, Side
from greta.geometry.rotation import about, slerp
from greta.geometry.transform import to_matrices
from greta.model.arrays import Floats, Ints
from greta.mpeg4.skeleton import BodySkeleton


class Hold(NamedTuple):
    grips: Mapping[Side, Floats]
    """The object's pose (4, 4) in each wrist's frame."""
    family: Mapping[str, Floats]
    """The pose, in its own frame, of the object and all that goes with it: its `World.load`."""
    slip: tuple[float, float, Mapping[Side, Floats]] | None = None
    """From when to when the hands slide round on it, and the grips that they come from."""

    def grip(self, side: Side, times: Floats) -> Floats:
        if self.slip is None:
            return self.grips[side]
        start, end, before, after = *self.slip[:2], self.slip[2][side], self.grips[side]
        t = np.clip((times - start) / (end - start), 0.0, 1.0)
        share = t**3 * (10 + t * (6 * t - 15))  # As the hand moves, or the object would rock.
        position = before[:3, 3] + share[:, None] * (after - before)[:3, 3]
        return to_matrices(position, slerp(before[:3, :3], after[:3, :3], share))


def wrists_of(skeleton: BodySkeleton, bap: Ints) -> dict[Side, Floats]:
    """Each wrist's poses (frames, 4, 4) in the world."""
    posed = skeleton.pose(bap)
    return {s: to_matrices(posed.position(f"{s[0]}_wrist"), posed.rotation(f"{s[0]}_wrist")) for s in SIDES}


def held_poses(holds: Mapping[str, Hold], wrists: Mapping[Side, Floats], times: Floats) -> dict[str, Floats]:
    """Where the hands have their objects, (frames, 4, 4). Two hands share any disagreement."""
    poses: dict[str, Floats] = {}
    for hold in holds.values():
        pose, *other = (wrists[side] @ hold.grip(side, times) for side in hold.grips)
        for second in other:
            pose = to_matrices((pose + second)[:, :3, 3] / 2, slerp(pose[:, :3, :3], second[:, :3, :3], 0.5))
        poses |= {name: pose @ inner for name, inner in hold.family.items()}
    return poses


def seen_from(frame: Floats, pose: Floats) -> Floats:
    """A pose (4, 4) in another's frame."""
    return np.linalg.solve(frame, pose).astype(np.float64)


def place_of(pose: Floats) -> Placement:
    return Placement(float(pose[0, 3]), float(pose[2, 3]), atan2(pose[0, 2], pose[2, 2]))


def pose_on_floor(place: Placement) -> Floats:
    return to_matrices(np.array([place.x, 0.0, place.z]), about(1, place.heading))

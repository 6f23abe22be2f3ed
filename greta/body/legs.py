"""Places the legs so that the feet are where they are asked to be."""

import numpy as np

from greta.body.frame import Transform, joined
from greta.geometry.limb import Limb, place_limb
from greta.geometry.rotation import compose, inverse, rotate, to_euler
from greta.model.arrays import Floats
from greta.mpeg4.bap import JOINT_INDEX
from greta.mpeg4.skeleton import BodySkeleton

_KNEE_RANGE = (0.0, np.radians(150))


def leg_of(skeleton: BodySkeleton) -> Limb:
    hip, knee, ankle = (float(skeleton.points[f"l_{joint}"][1]) for joint in ("hip", "knee", "ankle"))
    return Limb(hip - knee, knee - ankle, *_KNEE_RANGE, hinge_sign=1.0)


def leg_length(skeleton: BodySkeleton) -> float:
    """From the hip to the ankle."""
    return float(skeleton.points["l_hip"][1] - skeleton.points["l_ankle"][1])


def place_legs(
    skeleton: BodySkeleton, pelvis: Transform, ankles: Floats, feet: Floats, angles: Floats
) -> None:
    """Write both legs into `angles` (frames, joints, 3).

    `ankles` (2, frames, 3) and the rotations `feet` (2, frames, 3, 3) are in the world, left then right;
    either may have one frame that serves for all.
    """
    count, local = len(angles), pelvis.inverted()
    # Both legs are one batch: the left leg's frames, then the right's.
    back, shift = joined(local.rotation, local.rotation), joined(local.shift, local.shift)
    shift[:count] -= skeleton.points["l_hip"]
    shift[count:] -= skeleton.points["r_hip"]
    ankles = joined(*np.broadcast_to(ankles, (2, count, 3)))
    foot = compose(back, joined(*np.broadcast_to(feet, (2, count, 3, 3))))
    # The knee points between the way the pelvis faces and the way the foot does.
    pole = foot[..., 2] + (0.0, 0.3, 1.0)
    leg = place_limb(leg_of(skeleton), rotate(back, ankles) + shift, pole)
    # The ankle turns by Ry·Rx and the subtalar joint, in the same place, by Rz.
    turn = compose(inverse(leg.lower), foot)
    ankle_x = np.arcsin(np.clip(-turn[..., 1, 2], -1, 1))
    ankle_y = np.arctan2(turn[..., 0, 2], turn[..., 2, 2])
    subtalar = np.arctan2(turn[..., 1, 0], turn[..., 1, 1])
    hip = to_euler(leg.rotation)
    for side, index in (("l", slice(count)), ("r", slice(count, None))):
        angles[:, JOINT_INDEX[f"{side}_hip"]] = hip[index]
        angles[:, JOINT_INDEX[f"{side}_knee"], 0] = leg.hinge[index]
        angles[:, JOINT_INDEX[f"{side}_ankle"], 0] = ankle_x[index]
        angles[:, JOINT_INDEX[f"{side}_ankle"], 1] = ankle_y[index]
        angles[:, JOINT_INDEX[f"{side}_subtalar"], 2] = subtalar[index]

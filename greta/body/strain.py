"""How long a movement must take once hands give way to the body and to each other."""

from collections.abc import Sequence

import numpy as np

from greta.body.arm import POSITION, Arm
from greta.body.both_arms import ELBOW, SHOULDER, solve_arms
from greta.body.frame import unmoved_parts
from greta.geometry.rotation import about, angle_between, from_euler, length
from greta.model.arrays import Floats
from greta.model.curve import Curve
from greta.model.limits import MAX_ARM_JOINT_RAD_S, MAX_WRIST_M_S, MAX_WRIST_M_S2

_FPS = 25  # The limits are for frames at this rate.
_MARGIN = 0.8
_SLOWER = (1.0, 1.25, 1.6, 2.0, 2.6, 3.4, 4.5, 6.0)


def least_seconds(arm: Arm, hands: Sequence[Curve], seconds: float) -> float:
    """`seconds`, or more if the limits need it. `hands` are one or two arms' moves from time 0 to 1."""
    if len(hands) == 1:
        aside = hands[0].base.copy()
        aside[POSITION] = arm.shoulder + (0.7 * arm.length, 0.0, 0.3 * arm.length)
        hands = [hands[0], Curve(aside)]
    for factor in _SLOWER:
        # Two frames to each of the output's, so that it does not matter where those fall.
        step = 1 / (2 * _FPS * seconds * factor)
        times = np.arange(-2 * step, 1 + 3 * step, step)
        if len(times) > 2000 or _keeps_limits(arm, [hand.sample(times) for hand in hands]):
            break
    return seconds * factor


def _keeps_limits(arm: Arm, hands: Sequence[Floats]) -> bool:
    values = np.concatenate(hands)
    shrug, upright = np.zeros((len(values), 2)), unmoved_parts(len(hands[0]))
    joints = solve_arms(arm, values, shrug, upright).reshape(2, len(upright), -1)
    upper, elbow = from_euler(joints[..., SHOULDER]), joints[..., ELBOW]
    wrist = -arm.limb.upper * upper[..., 1] - arm.limb.lower * (upper @ about(0, elbow))[..., 1]
    turn = max(angle_between(upper[:, 2:], upper[:, :-2]).max(), np.abs(elbow[:, 2:] - elbow[:, :-2]).max())
    steps = wrist[:, 2:] - wrist[:, :-2]
    return bool(
        turn * _FPS <= _MARGIN * MAX_ARM_JOINT_RAD_S
        and length(steps).max() * _FPS <= _MARGIN * MAX_WRIST_M_S
        and length(steps[:, 2:] - steps[:, :-2]).max() * _FPS**2 <= _MARGIN * MAX_WRIST_M_S2
    )

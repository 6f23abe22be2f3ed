"""What `greta ik` does otherwise for a robot."""

from collections.abc import Sequence

import numpy as np

from greta.ik import Hinge, Pose, Skeleton, Slider, Solver, Target
from greta.rigs.robot_parts import motors

_CROUCH = 0.04  # Of the leg's length.


def limits_of(skeleton: Skeleton, joint: int) -> str:
    """For --list. Empty for a link."""
    limit = skeleton.constraints[joint]
    if not isinstance(limit, Hinge | Slider):
        return ""
    scale, unit = (np.degrees(1), "°") if isinstance(limit, Hinge) else (1, " m")
    text = f"  {limit.low * scale + 0:.4g} to {limit.high * scale + 0:.4g}{unit}"
    if np.isfinite(speed := skeleton.speeds[joint]):
        text += f", {speed * scale:.4g}{unit}/s"
    if coupling := skeleton.couplings.get(joint):
        text += f", follows {skeleton.names[coupling.leader]}"
    return text


def knees_bent(skeleton: Skeleton, feet: Sequence[int]) -> Pose:
    """From straight knees no solver can tell that bending them would lower the body."""
    places, turns = skeleton.forward()
    legs = {joint for foot in feet for joint in skeleton.path(foot)}
    drop = np.array([0, _CROUCH * (places[0, 1] - places[feet[0], 1]), 0])
    solver = Solver(skeleton, locked=set(motors(skeleton)) - legs)
    raised = solver.solve([Target(foot, places[foot] + drop, turns[foot]) for foot in feet])
    return skeleton.pose(raised.angles, -drop)

"""A robot's poses as angles, with a column for every joint of its skeleton, and IK on some of them."""

from collections.abc import Sequence

import numpy as np

from greta.ik.constraints import Hinge
from greta.ik.couplings import narrowed
from greta.ik.skeleton import Skeleton
from greta.ik.solver import Solver
from greta.ik.target import Target
from greta.model.arrays import Floats
from greta.rigs.robot_parts import motors

_HALF_TURN_RAD = 3.1
_STOP_MARGIN = 1e-5  # So that rounding in a file cannot pass a limit.


def for_solving(skeleton: Skeleton, facing: Floats) -> Skeleton:
    """Speeds are kept afterwards, since a solver that keeps them can only lag. Endless joints get stops, or
    a wrist would wind up."""
    rest, stops = skeleton.rest.copy(), {}
    rest[0] = facing @ rest[0]
    for joint in motors(skeleton):
        limit = skeleton.constraints[joint]
        if isinstance(limit, Hinge) and limit.high - limit.low > 2 * _HALF_TURN_RAD:
            middle = (limit.low + limit.high) / 2
            stops[skeleton.names[joint]] = Hinge(limit.axis, middle - _HALF_TURN_RAD, middle + _HALF_TURN_RAD)
    return skeleton.replaced(rest=rest, speeds=np.full(len(skeleton), np.inf)).constrained(stops)


def ranges_of(skeleton: Skeleton) -> Floats:
    """Each joint's least and greatest angle, (2, joints), as far as its followers let it go."""
    ranges = np.array(
        [[getattr(limit, end, 0.0) for limit in skeleton.constraints] for end in ("low", "high")]
    )
    for joint, span in narrowed(skeleton.couplings, skeleton.constraints, skeleton.names).items():
        ranges[:, joint] = span
    return ranges


def within_ranges(skeleton: Skeleton, joints: Sequence[int], angles: Floats) -> Floats:
    """`angles` are (frames, these joints)."""
    low, high = ranges_of(skeleton)[:, joints]
    margin = np.minimum(_STOP_MARGIN, (high - low) / 2)
    return np.asarray(np.clip(angles, low + margin, high - margin))


def neutral_of(skeleton: Skeleton) -> Floats:
    low, high = ranges_of(skeleton)
    return np.asarray(np.clip(0.0, low, high))


def world_of(skeleton: Skeleton, angles: Floats) -> tuple[Floats, Floats]:
    return skeleton.forward(skeleton.pose(angles[..., skeleton.space.axial]))


def solver_of(skeleton: Skeleton, joints: Sequence[int]) -> Solver:
    others = [joint for joint in motors(skeleton) if joint not in joints]
    return Solver(skeleton, "dls", locked=others, tolerance=1e-4, angle_tolerance=1e-3)


def by_joint(skeleton: Skeleton, solved: Floats) -> Floats:
    """From the order of a solution's angles to a column for each joint."""
    angles = np.zeros((*solved.shape[:-1], len(skeleton)))
    angles[..., skeleton.space.axial] = solved
    return angles


def followed(
    skeleton: Skeleton, joints: Sequence[int], targets: Sequence[Target], posture: Floats, fps: float
) -> Floats:
    pose = skeleton.pose(posture[..., skeleton.space.axial])
    solution = solver_of(skeleton, joints).follow(targets, fps, posture=pose)
    return by_joint(skeleton, solution.angles)[:, joints]


def turned(skeleton: Skeleton, joints: Sequence[int], turns: Floats, fps: float) -> Floats:
    """The angles that turn the last of these joints from how it is at rest."""
    neutral = neutral_of(skeleton)
    target = Target(joints[-1], orientation=turns @ world_of(skeleton, neutral)[1][joints[-1]])
    return followed(skeleton, joints, [target], neutral, fps)

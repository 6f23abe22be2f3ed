from .checks import IKError
from .constraints import Ball, Constraint, EllipticalCone, Fixed, Hinge, PolygonalCone
from .conversions import (
    from_axis_angle,
    from_euler,
    from_quaternion,
    rotation_between,
    to_euler,
    to_quaternion,
)
from .skeleton import Pose, Skeleton
from .solution import Solution
from .solver import Solver, solve
from .target import Target

__all__ = [
    "Ball",
    "Constraint",
    "EllipticalCone",
    "Fixed",
    "Hinge",
    "IKError",
    "PolygonalCone",
    "Pose",
    "Skeleton",
    "Solution",
    "Solver",
    "Target",
    "from_axis_angle",
    "from_euler",
    "from_quaternion",
    "rotation_between",
    "solve",
    "to_euler",
    "to_quaternion",
]

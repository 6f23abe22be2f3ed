"""Inverse kinematics on numpy alone. Metres and radians, right-handed."""

from greta.ik.checks import IKError
from greta.ik.constraints import Ball, Constraint, EllipticalCone, Fixed, Hinge, PolygonalCone
from greta.ik.conversions import (
    from_axis_angle,
    from_euler,
    from_quaternion,
    rotation_between,
    to_euler,
    to_quaternion,
)
from greta.ik.skeleton import Pose, Skeleton
from greta.ik.solution import Solution
from greta.ik.solver import Solver, solve
from greta.ik.target import Target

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

"""Inverse kinematics on numpy alone. Metres and radians, right-handed."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

# Imported on first use: every command needs `rotation.py`, and should not pay for the solvers.
_HOMES = {
    "Ball": "constraints",
    "Constraint": "constraints",
    "EllipticalCone": "constraints",
    "Fixed": "constraints",
    "Hinge": "constraints",
    "IKError": "checks",
    "PolygonalCone": "constraints",
    "Pose": "skeleton",
    "Skeleton": "skeleton",
    "Solution": "solution",
    "Solver": "solver",
    "Target": "target",
    "from_axis_angle": "conversions",
    "from_euler": "conversions",
    "from_quaternion": "conversions",
    "rotation_between": "conversions",
    "solve": "solver",
    "to_euler": "conversions",
    "to_quaternion": "conversions",
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__

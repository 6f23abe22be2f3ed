"""A tree of joints, and where its joints are in a pose."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats, inverse, rotate, skew
from greta.geometry.tree import children_of, lineage, to_world
from greta.ik import checks
from greta.ik.checks import IKError
from greta.ik.constraints import Constraint, Hinge

Joint = str | int
"""A joint's name or its index."""

Constraints = Mapping[str, Constraint | None] | Sequence[Constraint | None]


@dataclass(frozen=True, eq=False)
class Pose:
    """Local rotations (..., joints, 3, 3), and how far the roots have moved (..., 3)."""

    rotations: Floats
    translation: Floats = field(default_factory=lambda: np.zeros(3))


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Skeleton:
    """Joints in any order. A joint sits at its offset in its parent's frame, and turns about that point.

    A local rotation includes the rest rotation, as in glTF. A constraint bounds restᵀ · local. Joints
    may share a point, as the three hinges of a robot's shoulder do.
    """

    names: tuple[str, ...]
    parents: tuple[int, ...]
    """-1 for a root."""
    offsets: Floats
    rest: Floats
    constraints: tuple[Constraint | None, ...]
    order: tuple[int, ...]
    """Every joint, parents before their children."""

    def __init__(
        self,
        names: Sequence[str],
        parents: Sequence[Joint | None],
        offsets: ArrayLike,
        rest: ArrayLike | None = None,
        constraints: Constraints | None = None,
    ) -> None:
        fields, count = vars(self), len(names)
        fields["names"] = tuple(names)
        if not count or len(parents) != count:
            raise IKError(f"a skeleton needs joints and a parent for each, not {count} and {len(parents)}.")
        if len(self._indices) != count:
            twice = next(name for i, name in enumerate(names) if self._indices[name] != i)
            raise IKError(f'two joints are named "{twice}"; rename one.')
        fields["parents"] = tuple(-1 if p is None or p == -1 else self.index(p) for p in parents)
        fields["order"] = self._sorted()
        fields["offsets"] = checks.numbers(offsets, (count, 3), "the offsets", batch=False)
        rest = np.tile(np.eye(3), (count, 1, 1)) if rest is None else rest
        fields["rest"] = checks.rotations(rest, (count,), "the rest rotations", batch=False)
        self.offsets.flags.writeable = self.rest.flags.writeable = False
        fields["constraints"] = self._listed(constraints or {}, [None] * count)

    @classmethod
    def chain(
        cls, lengths: ArrayLike, constraint: Constraint | None = None, axis: ArrayLike = (0, 1, 0)
    ) -> "Skeleton":
        """Bones in a line along `axis`, with the joints "joint0", "joint1", … and a last one, "tip"."""
        sizes = checks.numbers(lengths, (), "the bone lengths").ravel()
        if not len(sizes):
            raise IKError("a chain needs at least one bone.")
        if sizes.min() <= 0:
            raise IKError(f"bone {sizes.argmin()} has no length; give each bone a length above zero.")
        names = [*(f"joint{i}" for i in range(len(sizes))), "tip"]
        offsets = np.outer([0, *sizes], checks.direction(axis, "the chain's axis"))
        return cls(names, range(-1, len(sizes)), offsets, None, [*[constraint] * len(sizes), None])

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<Skeleton of {len(self)} joints from {self.names[self.order[0]]!r}>"

    def index(self, joint: Joint) -> int:
        """The number of a joint, given by its name or its number."""
        if isinstance(joint, str) and joint in self._indices:
            return self._indices[joint]
        if isinstance(joint, int | np.integer) and 0 <= joint < len(self):
            return int(joint)
        raise checks.unknown("joint", joint, self.names)

    def path(self, joint: Joint) -> list[int]:
        """The joints from the root down to this one."""
        return lineage(self.parents, self.index(joint))

    def constrained(self, constraints: Constraints) -> "Skeleton":
        """A copy with these joints' constraints replaced."""
        listed = self._listed(constraints, list(self.constraints))
        return Skeleton(self.names, self.parents, self.offsets, self.rest, listed)

    def forward(
        self, rotations: Floats | None = None, translation: ArrayLike | None = None
    ) -> tuple[Floats, Floats]:
        """World positions (..., joints, 3) and rotations (..., joints, 3, 3), by default at rest.

        `rotations` are local, (..., joints, 3, 3). `translation` (..., 3) is added to the roots' offsets.
        """
        local = self.rest if rotations is None else self._local(rotations)
        shift = checks.numbers((0, 0, 0) if translation is None else translation, (3,), "the translation")
        batch = checks.common_batch([local.shape[:-3], shift.shape[:-1]])
        local = np.broadcast_to(local, (*batch, len(self), 3, 3)).copy()
        return to_world(self.parents, self.order, self.offsets, local, shift)

    def jacobian(
        self, joint: Joint, rotations: Floats | None = None, offset: ArrayLike = (0, 0, 0)
    ) -> Floats:
        """How a point on `joint` moves as each joint turns about its own X, Y and Z: (..., 6, joints, 3).

        The six rows are linear, then angular, velocity in the world. For a hinge, multiply by its axis.
        """
        positions, world = self.forward(rotations)
        path = self.path(joint)
        lever = rotate(world[..., path[-1], :, :], checks.numbers(offset, (3,), "the offset"))
        point = positions[..., path[-1], :] + lever
        axes = world[..., path, :, :]
        result = np.zeros((*point.shape[:-1], len(self), 6, 3))
        result[..., path, :3, :] = skew(positions[..., path, :] - point[..., None, :]) @ axes
        result[..., path, 3:, :] = axes
        return result.swapaxes(-2, -3)

    def excess(self, rotations: Floats) -> Floats:
        """How far each joint is past its limit, (..., joints) in radians."""
        motion = inverse(self.rest) @ self._local(rotations)
        result = np.zeros(motion.shape[:-2])
        for joint, constraint in enumerate(self.constraints):
            if constraint is not None:
                result[..., joint] = constraint.excess(motion[..., joint, :, :])
        return result

    def project(self, rotations: Floats) -> Floats:
        """Local rotations (..., joints, 3, 3) brought within the limits."""
        return within_limits(self, self._local(rotations))

    def pose(self, angles: ArrayLike, translation: ArrayLike = (0, 0, 0)) -> Pose:
        """The pose with the hinges at `angles` (..., hinges), in their order, and other joints at rest."""
        values = checks.numbers(angles, (len(self._hinges),), "the hinges' angles")
        local = np.tile(self.rest, (*values.shape[:-1], 1, 1, 1))
        for number, (joint, hinge) in enumerate(self._hinges.items()):
            local[..., joint, :, :] = self.rest[joint] @ hinge.rotation(values[..., number])
        return Pose(local, checks.numbers(translation, (3,), "the translation"))

    def angles(self, rotations: Floats) -> Floats:
        """The hinges' angles (..., hinges) in local rotations."""
        motion = inverse(self.rest) @ self._local(rotations)
        angles = np.empty((*motion.shape[:-3], len(self._hinges)))
        for number, (joint, hinge) in enumerate(self._hinges.items()):
            angles[..., number] = hinge.angle(motion[..., joint, :, :])
        return angles

    @cached_property
    def _hinges(self) -> dict[int, Hinge]:
        return {joint: limit for joint, limit in enumerate(self.constraints) if isinstance(limit, Hinge)}

    def _local(self, rotations: Floats) -> Floats:
        return checks.numbers(rotations, (len(self), 3, 3), "the rotations")

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {name: i for i, name in enumerate(self.names)}

    def _sorted(self) -> tuple[int, ...]:
        children = children_of(self.parents)
        order = children[-1]
        for joint in order:
            order.extend(children[joint])
        if len(order) < len(self):
            joint = min(set(range(len(self))) - set(order))
            for _ in range(len(self) + 1):  # Going up from below a cycle ends inside it.
                joint = self.parents[joint]
            raise IKError(f'joint "{self.names[joint]}" is its own ancestor; break the cycle of parents.')
        return tuple(order)

    def _listed(self, given: Constraints, listed: list[Constraint | None]) -> tuple[Constraint | None, ...]:
        if isinstance(given, Mapping):
            for name, constraint in given.items():
                listed[self.index(name)] = constraint
        elif len(given) == len(self):
            listed = list(given)
        else:
            raise IKError(f"{len(given)} constraints for {len(self)} joints; give None for a free joint.")
        for name, constraint in zip(self.names, listed, strict=True):
            if not isinstance(constraint, Constraint | None):
                raise IKError(f'the constraint of "{name}" must be a Hinge, a cone, Fixed() or None.')
        return tuple(listed)


def within_limits(skeleton: Skeleton, rotations: Floats, spared: Collection[int] = ()) -> Floats:
    """A copy of local rotations (..., joints, 3, 3) within the limits, but for the `spared` joints'."""
    local = rotations.copy()
    for joint, constraint in enumerate(skeleton.constraints):
        if constraint is not None and joint not in spared:
            rest = skeleton.rest[joint]
            local[..., joint, :, :] = rest @ constraint.project(rest.T @ local[..., joint, :, :])
    return local

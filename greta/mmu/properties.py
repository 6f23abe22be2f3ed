"""The kinds of property that a unit can declare, and how each is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import inf, radians
from typing import Any, NamedTuple

import numpy as np

from greta.body.blocks import Block
from greta.body.sides import SIDES
from greta.mmu.constraints import Geometry, PostureConstraint
from greta.mmu.instruction import Instruction
from greta.model.arrays import Floats
from greta.model.diagnostics import did_you_mean
from greta.model.names import folded
from greta.model.yaml_tree import Node
from greta.world.body import Body
from greta.world.view import WorldView

__all__ = ["choice", "declare", "degrees", "flag", "hands", "number", "target", "text"]


class Property(NamedTuple):
    read: Callable[[Node, Instruction, Body], Any]
    default: Any = None
    required: bool = False
    also: tuple[str, ...] = ()
    """Its other names."""


@dataclass(frozen=True, slots=True, eq=False)
class TargetRef:
    """An object or avatar, or a geometry constraint."""

    name: str
    geometry: Geometry | None = None

    def pose(self, world: WorldView) -> Floats:
        if self.geometry is None:
            return world.pose(self.name)
        parent = self.geometry.parent
        return (world.pose(parent) if parent else world.from_scene) @ self.geometry.pose

    @property
    def slack(self) -> tuple[float, float]:
        return self.geometry.slack if self.geometry else (0.0, 0.0)

    def block(self, world: WorldView) -> Block | None:
        return None if self.geometry else world.block(self.name)

    def is_moving(self, world: WorldView) -> bool:
        name = self.geometry.parent if self.geometry else self.name
        return bool(name) and world.is_moving(name)

    def is_turned(self, world: WorldView) -> bool:
        """Whether it asks for a rotation as well as a place."""
        if self.geometry:
            return self.geometry.turned
        return not np.allclose(self.pose(world)[:3, :3], world.from_scene[:3, :3])


def declare(**properties: Property) -> Mapping[str, Property]:
    """For a unit's `properties`. An instruction that gives any other is refused."""
    return properties


def number(default: float | None = None, low: float = -inf, high: float = inf) -> Property:
    return Property(lambda node, *_: node.number(low, high), default)


def degrees(default: float | None = None, low: float = -3600, high: float = 3600) -> Property:
    """Written in degrees and given to the unit in radians."""
    default = None if default is None else radians(default)
    return Property(lambda node, *_: radians(node.number(low, high)), default)


def flag(default: bool = False) -> Property:
    return Property(lambda node, *_: node.flag(), default)


def text(default: str | None = None) -> Property:
    return Property(lambda node, *_: node.text(), default)


def choice(default: str, *others: str) -> Property:
    """One of these names, in any letter case. Gives it as it is spelt here."""
    options = {name.lower(): name for name in (default, *others)}
    return Property(lambda node, *_: node.choice(options), default)


def hands(both: bool = False) -> Property:
    """Required. Gives a tuple of "left", "right" or, with `both`, the two."""
    options = {"left": SIDES[:1], "right": SIDES[1:]} | ({"both": SIDES} if both else {})
    return Property(lambda node, *_: node.choice(options), required=True)


def target(*also: str, required: bool = False) -> Property:
    """A geometry constraint of the instruction, or else an object or avatar. `also` are other names."""

    def read(node: Node, instruction: Instruction, body: Body) -> TargetRef:
        name = node.text().strip()
        found = instruction.constraints.get(name)
        if found is None:
            return TargetRef(body.world.find(name, node.source, instruction.constraints))
        if not isinstance(found, Geometry):
            raise node.error(f'the constraint "{name}" is no GeometryConstraint, so it is no target.')
        return TargetRef(name, _placed(found, body.world))

    return Property(read, None, required, also)


def thing(*also: str) -> Property:
    """The name of an object that can be handled."""

    def read(node: Node, _instruction: Instruction, body: Body) -> str:
        name = body.world.find(node.text().strip(), node.source)
        if name not in body.world.names:
            raise node.error(f'"{name}" is an avatar, not an object.')
        return name

    return Property(read, None, True, also)


def avatar(*also: str) -> Property:
    """The ID of an avatar."""

    def read(node: Node, _instruction: Instruction, body: Body) -> str:
        name, known = node.text().strip(), list(body.home.bodies)
        found = (
            name if name in known else next((each for each in known if folded(each) == folded(name)), None)
        )
        if found is None:
            others = [each for each in known if each != body.id]
            advice = did_you_mean(name, others) or f" The others are: {', '.join(others) or 'none'}."
            what = (
                f'"{name}" is an object, not an avatar' if name in body.world.names else f'no avatar "{name}"'
            )
            raise node.source.error("unknown-avatar", f"{what}.{advice}")
        return found

    return Property(read, None, True, also)


def path() -> Property:
    """The ID of a path constraint. Gives its points as targets."""

    def read(node: Node, instruction: Instruction, body: Body) -> tuple[TargetRef, ...]:
        points = _constraint(node, instruction, tuple, "PathConstraint")
        return tuple(TargetRef(node.text(), _placed(point, body.world)) for point in points)

    return Property(read, ())


def posture(required: bool = False, shapes: bool = False) -> Property:
    """The ID of a posture constraint, or with `shapes` the name of a hand shape."""

    def read(node: Node, instruction: Instruction, body: Body) -> PostureConstraint | str:
        name, known = node.text().strip(), body.character.libraries.hands
        if shapes and name not in instruction.constraints:
            if known.get(name) is None:
                advice = did_you_mean(name, (*instruction.constraints, *known.names))
                raise node.source.error("unknown-target", f'no constraint or hand shape "{name}".{advice}')
            return name
        found: PostureConstraint = _constraint(node, instruction, PostureConstraint, "PostureConstraint")
        places = {joint: _placed(place, body.world) for joint, place in found.places.items()}
        return replace(found, places=places)

    return Property(read, None, required)


def _placed(geometry: Geometry, world: WorldView) -> Geometry:
    """With its parent as the scene spells it."""
    return replace(geometry, parent=geometry.parent and world.find(geometry.parent, geometry.source))


def read_properties(
    declared: Mapping[str, Property] | None, instruction: Instruction, body: Body
) -> dict[str, Any]:
    """A unit that declares none gets them all, as text."""
    given = {key: node for key, node in instruction.properties.items() if key.lower() != "mmuid"}
    if declared is None:
        return {key: node.text() for key, node in given.items()}
    names = {other.lower(): name for name, kind in declared.items() for other in (name, *kind.also)}
    values = {name: kind.default for name, kind in declared.items()}
    # A property's own name wins over its other names.
    for key in sorted(given, key=lambda key: key.lower() == names.get(key.lower(), "").lower()):
        node, name = given[key], names.get(key.lower())
        if name is None:
            advice = did_you_mean(key, (n for own, kind in declared.items() for n in (own, *kind.also)))
            message = f'{instruction.motion_type} has no property "{key}".{advice}'
            raise node.source.error("unknown-property", message)
        if node.value != "":
            values[name] = declared[name].read(node, instruction, body)
    for name in (name for name, kind in declared.items() if kind.required and values[name] is None):
        raise instruction.source.error("invalid", f'{instruction.motion_type} needs the property "{name}".')
    return values


def _constraint(node: Node, instruction: Instruction, kind: type, title: str) -> Any:
    name = node.text().strip()
    fitting = {key: found for key, found in instruction.constraints.items() if isinstance(found, kind)}
    if name not in fitting:
        message = f'no {title} "{name}" among the instruction\'s Constraints.{did_you_mean(name, fitting)}'
        raise node.source.error("unknown-target", message)
    return fitting[name]

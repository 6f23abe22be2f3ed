"""The scene that a host pushes, and the same as our scene tree.

As MOSIM's Unity side sends them, transforms are poses in the world even with a parent, the parent goes by
its name, and only a mesh collider is yet to be scaled.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field

import numpy as np

from greta.geometry.rotation import between
from greta.geometry.transform import to_matrices
from greta.integrations.mosim.structs import M, finite, point, pose, rotation
from greta.integrations.rpc import Struct
from greta.integrations.t_pose import MIRROR_POINT
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, quoted
from greta.model.limits import MAX_ELEMENTS, MAX_NESTING
from greta.scene.placement import MAX_MASS_KG
from greta.scene.tree import SceneNode, Shape, Solid
from greta.world.poses import seen_from

_ROOM_M = 3.0  # A mesh this wide and deep is a room or a terrain, and its box would bar every step.
_THINNEST_M = 0.001


@dataclass(frozen=True, slots=True, eq=False)
class HostObject:
    given: Struct
    """The MSceneObject."""
    pose: Floats
    solids: tuple[SceneNode, ...]


@dataclass(frozen=True, slots=True, eq=False)
class HostScene:
    objects: Mapping[str, HostObject] = field(default_factory=dict)
    """By ID."""
    build: int = 0
    """Goes up with each change but a move."""

    def updated(self, update: Struct) -> "HostScene":
        """After an MSceneUpdate. As in MOSIM, a change to an unknown object is skipped."""
        objects, rebuilt = dict(self.objects), bool(update.added or update.removed)
        for given in update.added or ():
            objects[given.id] = _host_object(given)
        for change in update.changed or ():
            if old := objects.get(change.id):
                given = _changed(old.given, change)
                reshaped = change.collider is not None or given.transform.scale != old.given.transform.scale
                objects[change.id] = (
                    _host_object(given) if reshaped else HostObject(given, pose(given.transform), old.solids)
                )
                rebuilt |= reshaped or _mass(given) != _mass(old.given)
        for name in update.removed or ():
            objects.pop(name, None)
        if len(objects) > MAX_ELEMENTS:
            raise Source().error("limit", f"the scene is over the limit of {MAX_ELEMENTS:,} objects.")
        return HostScene(objects, self.build + rebuilt)

    def named(self, name: str) -> str | None:
        """The ID of the first object of this name."""
        return next((key for key, thing in self.objects.items() if thing.given.name == name), None)

    def nodes(self) -> tuple[SceneNode, ...]:
        """Each object is named by its ID."""
        ids = {thing.given.name: key for key, thing in reversed(list(self.objects.items()))}
        children: dict[str | None, list[str]] = {}
        for key, thing in self.objects.items():
            parent = thing.given.transform.parent
            children.setdefault(ids.get(parent, parent if parent in self.objects else None), []).append(key)
        placed: set[str] = set()

        def branch(keys: list[str], outer: Floats, depth: int) -> Iterator[SceneNode]:
            for key in keys:
                if key not in placed:
                    placed.add(key)
                    thing, inner = self.objects[key], children.get(key, []) if depth < MAX_NESTING else []
                    parts = (*thing.solids, *branch(inner, thing.pose, depth + 1))
                    yield SceneNode(key, seen_from(outer, thing.pose), None, parts, _mass(thing.given))

        # Those left over have parents in a ring, which names that are not unique can cause.
        return tuple(branch([*children.get(None, []), *self.objects], np.eye(4), 0))


def _host_object(given: Struct) -> HostObject:
    scale = point(given.transform.scale) * MIRROR_POINT
    solids = tuple(_solids(given.collider, np.eye(4), scale)) if given.collider else ()
    return HostObject(given, pose(given.transform), solids)


def _mass(given: Struct) -> float | None:
    """A host may send 0 or NaN for an object that it has no mass for."""
    return float(given.physics.mass) if given.physics and 0 < given.physics.mass <= MAX_MASS_KG else None


def _changed(old: Struct, change: Struct) -> Struct:
    given, moved = copy(old), change.transform or M.TransformChange()
    transform = given.transform = copy(old.transform)
    for name, kind, count in (
        ("position", M.Vector, 3),
        ("rotation", M.Quaternion, 4),
        ("scale", M.Vector, 3),
    ):
        if (values := getattr(moved, name)) is not None:
            setattr(transform, name, kind(*finite(values, count, f"the {name} of {quoted(old.id)}").tolist()))
    transform.parent = transform.parent if moved.parent is None else moved.parent
    for name in ("name", "collider", "physics", "constraints"):
        if getattr(change, name) is not None:
            setattr(given, name, getattr(change, name))
    if change.properties:
        merged = {**(old.properties or {}), **{each.key: each.value for each in change.properties}}
        given.properties = {key: value for key, value in merged.items() if value is not None}
    return given


def _solids(collider: Struct, outer: Floats, scale: Floats) -> Iterator[SceneNode]:
    offset = point(collider.offset) if collider.offset else np.zeros(3)
    place = outer @ to_matrices(offset, rotation(collider.turn) if collider.turn else np.eye(3))
    for part in collider.parts or ():
        yield from _solids(part, place, scale)
    shape: Shape = "box"
    if collider.box:
        size = point(collider.box.size)
    elif collider.sphere:
        shape, size = "sphere", finite([2 * collider.sphere.radius] * 3, 3, "a sphere's size")
    elif rod := collider.capsule or collider.cylinder or collider.cone:
        height = max(rod.height, 2 * rod.radius) if collider.capsule else rod.height
        shape, size = "cylinder", finite([2 * rod.radius, height, 2 * rod.radius], 3, "a collider's size")
        if rod.axis:
            place = place @ to_matrices(0.0, between(np.array([0.0, 1.0, 0.0]), point(rod.axis)))
    elif collider.hull and collider.hull.vertices:
        corners = np.array([(vertex.x, vertex.y, vertex.z) for vertex in collider.hull.vertices])
        ends = finite([*corners.min(axis=0), *corners.max(axis=0)], 6, "a mesh's bounds").reshape(2, 3)
        low, high = ends * MIRROR_POINT * scale
        size, place = high - low, place @ to_matrices((low + high) / 2, np.eye(3))
        if np.median(abs(size)) > _ROOM_M:
            return
    else:
        return
    x, y, z = np.maximum(abs(size), _THINNEST_M).tolist()
    yield SceneNode("", place, Solid(shape, (x, y, z)))

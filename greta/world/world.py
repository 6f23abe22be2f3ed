"""The one world: a scene, where its objects are now, and the bodies in it.

A pose is a matrix (4, 4) without scale, at an object's centre, in the frame where the scene's agent starts.
"""

import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from greta.body.footsteps import Placement
from greta.body.sides import Side
from greta.geometry.rotation import length
from greta.geometry.transform import to_matrices
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.model.names import folded
from greta.scene.tree import Scene, SceneNode, SceneObject
from greta.world.motion import Motion
from greta.world.poses import Hold, pose_on_floor, seen_from

NO_SCENE = Scene()

_LOOSE_M = 0.1  # How far above a bin's floor a part may be written, and still be in the bin.


class Occupant(Protocol):
    """What a body shows to the others. Its poses count from its `origin`."""

    id: str
    origin: Placement
    motion: Motion
    home: "World"

    def face(self, time: float) -> Floats: ...
    def held(self) -> dict[str, Floats]: ...
    def change(self, **parts: Any) -> None: ...


@dataclass(eq=False)
class Layout:
    """A scene's objects as they start."""

    start: dict[str, Floats] = field(default_factory=dict)
    families: dict[str, list[str]] = field(default_factory=dict)
    """Each name, then the names within it."""
    parts: list[tuple[SceneObject, tuple[str, ...]]] = field(default_factory=list)
    """All that is drawn, each with the names that it lies within."""
    masses: dict[str, float] = field(default_factory=dict)
    """The kilograms of those that have any: their own, with their unnamed parts'."""

    def enter(self, scene: Scene, node: SceneNode, parent: Floats, owners: tuple[str, ...] = ()) -> None:
        transform = parent @ node.transform
        if node.name and node.name not in self.start:
            centre, axes = scene.locate(node.name), transform[:3, :3] / length(transform[:3, :3].T)
            assert centre is not None
            # The nearest rotation, since scales can shear and mirror.
            left, _, right = np.linalg.svd(axes * np.sign(np.linalg.det(axes)))
            self.start[node.name], owners = to_matrices(centre, left @ right), (*owners, node.name)
            for owner in owners:
                self.families.setdefault(owner, []).append(node.name)
        if node.mass is not None and owners:
            self.masses[owners[-1]] = self.masses.get(owners[-1], 0.0) + node.mass
        if node.solid is not None:
            self.parts.append((SceneObject(owners[-1] if owners else "", node.solid, transform), owners))
        for child in node.children:
            self.enter(scene, child, transform, owners)


class World:
    """Any thread may read it: `moved` and `attached` are replaced, never changed."""

    def __init__(self, scene: Scene | None = None, bodies: dict[str, Occupant] | None = None) -> None:
        """Worlds with the same `bodies` have objects of their own, but their bodies see each other."""
        self.scene = scene or NO_SCENE
        self.bodies = {} if bodies is None else bodies
        self.moved: Mapping[str, Floats] = {}
        """Where objects were last put."""
        self.attached: Mapping[str, str] = {}
        """What objects were fixed to, or "" once parted. Either overrides where the scene nests them."""
        self.version = 0
        """Goes up whenever something is put somewhere."""
        self._lock = threading.Lock()

    @cached_property
    def layout(self) -> Layout:
        layout, from_scene = Layout(), np.linalg.inv(self.scene.agent).astype(np.float64)
        for node in self.scene.nodes:
            layout.enter(self.scene, node, from_scene)
        return layout

    @property
    def occupants(self) -> list[Occupant]:
        """The bodies that can take its objects."""
        return [body for body in list(self.bodies.values()) if body.home is self]

    def with_scene(self, scene: Scene | None) -> "World":
        """The world for one of its bodies that goes to this scene, which others may be in already."""
        worlds = (self, *(body.home for body in list(self.bodies.values())))
        known = next((world for world in worlds if world.scene is (scene or NO_SCENE)), None)
        return known or World(scene, self.bodies)

    def find(self, name: str, source: Source, others: Collection[str] = ()) -> str:
        """The name of an object or avatar as the scene spells it."""
        known = (*self.layout.start, *self.bodies)
        found = (
            name if name in known else next((each for each in known if folded(each) == folded(name)), None)
        )
        if found is None:
            choices = (*others, *self.layout.start)
            advice = did_you_mean(name, choices) if choices else " There is no scene."
            raise source.error("unknown-target", f'no object or constraint "{name}".{advice}')
        return found

    def holder(self, name: str) -> Occupant | None:
        holds = ((body, hold) for body in self.occupants for hold in body.motion.holds.values())
        return next((body for body, hold in holds if name in hold.family), None)

    def resting(self, name: str) -> Floats:
        """Where an object was last put."""
        return self.moved.get(name, self.layout.start[name])

    def pose(self, name: str) -> Floats:
        holder = self.holder(name)
        held = holder.held().get(name) if holder else None  # Another thread may have let go meanwhile.
        return self.resting(name) if holder is None or held is None else pose_on_floor(holder.origin) @ held

    def placed(self, wanted: Callable[[tuple[str, ...]], bool]) -> dict[SceneObject, tuple[str, ...]]:
        """The parts whose owners are wanted, where they are now, with those owners."""
        placed, attached = {}, self.attached
        for part, owners in self.layout.parts:
            if attached:
                owners = owners[max((at for at, name in enumerate(owners) if name in attached), default=0) :]
            if not wanted(owners):
                continue
            if part.name in self.moved:
                change = self.pose(part.name) @ np.linalg.inv(self.layout.start[part.name])
                part = replace(part, transform=change @ part.transform)
            placed[part] = owners
        return placed

    def family(self, name: str) -> list[str]:
        """An object's name, then the names that are still within it."""
        families = self.layout.families
        parted = {inner for each in families[name][1:] if each in self.attached for inner in families[each]}
        return [each for each in families[name] if each not in parted]

    def fixed_to(self, name: str) -> str:
        """The object that it was attached to, else the one that the scene nests it in, if any."""
        if name in self.attached:
            return self.attached[name]
        outer = [other for other, family in self.layout.families.items() if name in family[1:]]
        return outer[-1] if outer else ""

    def assembly(self, name: str) -> list[str]:
        """An object's family, then all that is fixed to that or that it is fixed to."""
        found, links = self.family(name), [link for link in self.attached.items() if link[1]]
        for each in found:  # It grows meanwhile.
            for other in (link[link[0] == each] for link in links if each in link):
                found += [member for member in self.family(other) if member not in found]
        return found

    def load(self, name: str) -> list[str]:
        """All that goes with an object: its assembly, then what rests on or in that, and on that in turn."""
        holds = {held: hold for body in self.occupants for held, hold in body.motion.holds.items()}
        gripped = {each for held in holds for each in self.assembly(held)}
        taken_out = {each for held in self.family(name)[1:] if held in holds for each in self.family(held)}
        # What a hand has lifted with it stays on, however it is tilted.
        lifted = holds[name].family if name in holds else ()
        going = [each for each in dict.fromkeys((*self.assembly(name), *lifted)) if each not in taken_out]
        placed = self.placed(lambda _: True)
        while rider := self._rider(set(going), placed, gripped):
            going += [each for each in self.assembly(rider) if each not in going]
        return going

    def _rider(
        self, going: set[str], placed: Mapping[SceneObject, tuple[str, ...]], gripped: Collection[str]
    ) -> str | None:
        """One more object that those bear."""
        bearers = [part for part in placed if part.name in going]
        if not bearers:
            return None
        from greta.world.support import (
            TOUCH_M,
            containers_of,
            corners_of,
            in_line_with,
            plan_area,
            support_of,
        )

        extent = corners_of(bearers)
        near = in_line_with(extent, [part for part in placed if part.name not in going])
        for name in dict.fromkeys(owner for part in near for owner in placed[part]):
            members = set(self.assembly(name))
            own = [part for part in placed if part.name in members]
            if not own or name in gripped or not going.isdisjoint(members):
                continue
            corners = corners_of(own)
            if not extent[0, 1] - TOUCH_M < corners[0, 1] < extent[1, 1] + TOUCH_M:
                continue
            gap, under = support_of(corners, [part for part in placed if part.name not in members])
            within = corners[0, 1] < extent[1, 1] - TOUCH_M
            if under and gap < (_LOOSE_M if within else TOUCH_M) and going >= {part.name for part in under}:
                return name
            # One of the same size marks a place, as in MOSIM's scenes.
            if any(plan_area(c.bounds) > 1.1 * plan_area(corners) for c in containers_of(corners, bearers)):
                return name
        return None

    def put(self, name: str, pose: Floats, along: Collection[str]) -> None:
        """Those `along`, itself among them, keep their places on it. Hands lose them."""
        change = pose @ np.linalg.inv(self.pose(name))
        poses = {each: change @ self.pose(each) for each in along}
        self.shed(along)
        self.leave(poses)
        self.reload()

    def leave(self, poses: Mapping[str, Floats]) -> None:
        with self._lock:
            self.moved, self.version = {**self.moved, **poses}, self.version + 1

    def attach(self, name: str, to: str) -> None:
        """With "" it is fixed to nothing."""
        holds = [(held, self.assembly(held)) for body in self.occupants for held in body.motion.holds]
        self.leave({each: self.pose(each) for each in self.family(name)})
        with self._lock:
            self.attached = {**self.attached, name: to}
        for held, before in holds:
            kept = set(self.assembly(held))
            self.shed({each for lost in before if lost not in kept for each in self.load(lost)} - kept)
        self.reload()

    def give(self, body: Occupant, name: str, grips: Mapping[Side, Floats]) -> None:
        """From now on the object goes with these hands. Other hands lose it."""
        load = self.load(name)
        self.shed(load)
        body.change(holds={**body.motion.holds, name: Hold(grips, self._take_along(load, name))})

    def shed(self, names: Collection[str]) -> None:
        """These stay where they are, whether a hand holds them or they go with what it holds."""
        for body in self.occupants:
            if lost := [each for each in body.motion.carried if each in names]:
                self.leave({each: self.pose(each) for each in body.motion.carried})
                holds = {
                    name: hold._replace(family={n: at for n, at in hold.family.items() if n not in lost})
                    for name, hold in body.motion.holds.items()
                    if name not in lost
                }
                body.change(holds=holds)

    def reload(self) -> None:
        """Hands find out anew what goes with the objects that they hold."""
        for body in self.occupants:
            for name, hold in body.motion.holds.items():
                if set(load := self.load(name)) != hold.family.keys():
                    hold = hold._replace(family=self._take_along(load, name))
                    body.change(holds={**body.motion.holds, name: hold})

    def _take_along(self, names: Collection[str], held: str) -> dict[str, Floats]:
        """Their poses on the object that is held. From now on they are among what has moved."""
        poses = {each: self.pose(each) for each in names}
        self.leave(poses)
        return {each: seen_from(poses[held], pose) for each, pose in poses.items()}

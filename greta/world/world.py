"""The one world: a scene, where its objects are now, and the bodies in it.

A pose is a matrix (4, 4) without scale, at an object's centre, in the frame where the scene's agent starts.
"""

import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np

from greta.body.footsteps import Placement
from greta.geometry.rotation import length
from greta.geometry.transform import to_matrices
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.model.names import folded
from greta.scene.tree import Scene, SceneNode, SceneObject
from greta.world.motion import Motion

NO_SCENE = Scene()


class Occupant(Protocol):
    """What a body shows to the others. Its poses count from its `origin`."""

    id: str
    origin: Placement
    motion: Motion
    home: "World"

    def face(self, time: float) -> Floats: ...
    def held(self) -> dict[str, Floats]: ...
    def drop(self, name: str) -> None: ...


@dataclass(eq=False)
class Layout:
    """A scene's objects as they start."""

    start: dict[str, Floats] = field(default_factory=dict)
    families: dict[str, list[str]] = field(default_factory=dict)
    """Each name, then the names within it."""
    parts: list[tuple[SceneObject, tuple[str, ...]]] = field(default_factory=list)
    """All that is drawn, each with the names that it lies within."""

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
        if node.solid is not None:
            self.parts.append((SceneObject(owners[-1] if owners else "", node.solid, transform), owners))
        for child in node.children:
            self.enter(scene, child, transform, owners)


class World:
    """Any thread may read it: `moved` is replaced, never changed."""

    def __init__(self, scene: Scene | None = None, bodies: dict[str, Occupant] | None = None) -> None:
        """Worlds with the same `bodies` have objects of their own, but their bodies see each other."""
        self.scene = scene or NO_SCENE
        self.bodies = {} if bodies is None else bodies
        self.moved: Mapping[str, Floats] = {}
        """Where objects were last put."""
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

    def put(self, name: str, pose: Floats) -> None:
        with self._lock:
            change = pose @ np.linalg.inv(self.resting(name))
            family = {each: change @ self.resting(each) for each in self.layout.families[name]}
            self.moved, self.version = {**self.moved, **family}, self.version + 1

"""The world as one body finds it. Poses are (4, 4), in the frame from which that body's root is counted."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from greta.body.footsteps import Placement
from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.model.names import folded
from greta.scene.tree import Scene, SceneNode, SceneObject
from greta.world.motion import Motion
from greta.world.posed_window import PosedWindow
from greta.world.poses import place_of, pose_on_floor
from greta.world.world import NO_SCENE, Occupant

if TYPE_CHECKING:  # A body that only talks loads nothing of walking and sitting.
    from greta.body.blocks import Block
    from greta.body.seating import Bystander, Room

_HELD_FRAMES = 32  # Posed at once.

_STILL_EYES: "WeakKeyDictionary[Occupant, tuple[object, SceneNode]]" = WeakKeyDictionary()


class AvatarLeftError(Exception):
    """Fails the instruction that was aimed at it."""


class WorldView:
    def __init__(self, body: Occupant, time: float) -> None:
        self._body, self._world, self._time = body, body.home, time
        self._to_own = _inverse(body.origin)

    @property
    def names(self) -> Collection[str]:
        """Of the objects. Outer ones come first."""
        return self._world.layout.start

    @property
    def others(self) -> list[Occupant]:
        return [body for body in list(self._world.bodies.values()) if body is not self._body]

    @property
    def from_scene(self) -> Floats:
        return self._to_own @ np.linalg.inv(self._world.scene.agent).astype(np.float64)

    @property
    def version(self) -> int:
        """It changes whenever something is put somewhere."""
        return self._world.version

    def family(self, name: str) -> list[str]:
        """An object's name, then the names within it."""
        return self._world.family(name)

    def find(self, name: str, source: Source, others: Collection[str] = ()) -> str:
        return self._world.find(name, source, others)

    def holder(self, name: str) -> Occupant | None:
        return self._world.holder(name)

    def pose(self, name: str) -> Floats:
        """An avatar's is between its eyes."""
        if name not in self.names:
            body = self._avatar(name)
            return self._from(body) @ body.face(self._time)
        return self._to_own @ self._world.pose(name)

    def stands_at(self, avatar: str) -> Floats:
        """The pose on the floor in which it comes to stand or sit."""
        body = self._avatar(avatar)
        return self._from(body) @ pose_on_floor(body.motion.schedule.legs.goal)

    def room(self) -> "Room":
        from greta.body.seating import Room

        motion = self._body.motion
        return Room(self.scene(()) or NO_SCENE, motion.walk.skeleton, self.bystanders(), motion.carried)

    def bystanders(self) -> tuple["Bystander", ...]:
        """One that is on its way to a seat has taken it."""
        from greta.body.seating import Bystander

        found = []
        for body in self.others:
            seat = body.motion.situation.seat or body.motion.schedule.legs.footing.seat
            pose = self._from(body) @ pose_on_floor(seat.place if seat else body.motion.walk.goal)
            found.append(Bystander(body.id, place_of(pose), seat is not None))
        return tuple(found)

    def is_moving(self, name: str) -> bool:
        """Whether it may move without being put anywhere."""
        return name not in self.names or self.holder(name) is not None

    def objects(self, without: Collection[str] = ()) -> list[SceneObject]:
        """All that is drawn and that nobody holds."""
        gone = {*without, *(name for body in self._world.occupants for name in body.motion.carried)}
        return self._placed(gone.isdisjoint)

    def blocks(self, without: Collection[str] = ()) -> "list[Block]":
        """Of the same. A mesh is left out, since its box may be mostly air, like a shelf's or a room's."""
        return [_block(part) for part in self.objects(without) if part.solid.mesh is None]

    def obstacles(self, without: Collection[str] = ()) -> "list[Block]":
        """The same with the meshes, for a body to keep clear of."""
        from greta.body.surfaces import obstacle_of

        return [obstacle_of(part) for part in self.objects(without)]

    def near(self, point: Floats) -> "dict[str, Block]":
        """The named objects that have a part within a hand's length of a point."""
        blocks = ((part.name, _block(part)) for part in self._placed(bool))
        return {name: block for name, block in blocks if block.distance(point) < 0.25}

    def block(self, name: str) -> "Block | None":
        """None for a bare point."""
        from greta.body.blocks import Block

        pose = self.pose(name)
        if name not in self.names:
            half = np.array([0.6, pose[1, 3] / 2, 0.6])
            return Block(pose[:3, 3] * (1, 0.5, 1), np.eye(3), half, round=True)
        parts = self.parts(name)
        return Block.around(parts, pose[:3, :3]) if parts else None

    def parts(self, name: str) -> "list[Block]":
        return [_block(part) for part in self._placed(lambda owners: name in owners)]

    def scene(self, others: Collection[str] | None = None) -> Scene | None:
        """For a document to aim in: objects where they are, and a point between the eyes of each other body.

        What this body holds is where its walk will take it. It saves time to name the `others` that matter.
        """
        world, body = self._world, self._body
        names = None if others is None else {folded(name) for name in others}
        seen = [other for other in self.others if names is None or folded(other.id) in names]
        if not (seen or world.moved) and body.origin == Placement():
            return None if world.scene is NO_SCENE else world.scene
        agent = world.scene.agent @ pose_on_floor(body.origin)
        eyes = (_eyes_of(other, world.scene, self._time) for other in seen)
        scene = replace(world.scene, nodes=(*world.scene.nodes, *eyes), agent=agent)
        for name in (name for name in self.names if name in world.moved):
            pose = self.pose(name)
            if self.holder(name) is body:
                here = pose_on_floor(body.motion.schedule.legs.placement(self._time))
                pose = pose_on_floor(body.motion.walk.goal) @ np.linalg.solve(here, pose)
            scene = scene.moved(name, pose[:3, 3])
        return scene

    def moves(self, frame: int, fps: float) -> dict[str, Floats]:
        """For each object that has moved: the matrix from its place in the scene to that on this frame."""
        world = self._world
        if not world.moved:
            return {}
        poses = {name: self._to_own @ pose for name, pose in world.moved.items()}
        for holder in world.occupants:
            if (motion := holder.motion).holds:
                paths = _held_paths(motion, frame // _HELD_FRAMES, fps)
                poses |= {
                    name: self._from(holder) @ path[frame % _HELD_FRAMES] for name, path in paths.items()
                }
        return {
            name: pose @ np.linalg.inv(self._to_own @ world.layout.start[name])
            for name, pose in poses.items()
        }

    def _avatar(self, name: str) -> Occupant:
        if (body := self._world.bodies.get(name)) is None:
            raise AvatarLeftError(f'"{name}" has left the scene')
        return body

    def _from(self, body: Occupant) -> Floats:
        """Turns a pose as that body has it into one as this body has it."""
        return self._to_own @ pose_on_floor(body.origin)

    def _placed(self, wanted: Callable[[tuple[str, ...]], bool]) -> list[SceneObject]:
        """The parts whose owners are wanted, where they are now."""
        return [_seen_from(self._body.origin, part) for part in self._world.placed(wanted)]


def _eyes_of(body: Occupant, scene: Scene, time: float) -> SceneNode:
    """It is kept while the body stays, since in a crowd everyone asks for everyone's."""
    legs, known = body.motion.schedule.legs, _STILL_EYES.get(body)
    place = (scene, body.origin, legs, body.motion.situation.character) if legs.end <= time else None
    if place is None or known is None or known[0] != place:
        eyes = SceneNode(body.id, scene.agent @ pose_on_floor(body.origin) @ body.face(time))
        known = _STILL_EYES[body] = place, eyes
    return known[1]


@lru_cache(maxsize=1024)
def _inverse(origin: Placement) -> Floats:
    return np.linalg.inv(pose_on_floor(origin)).astype(np.float64)


@lru_cache(maxsize=8192)
def _seen_from(origin: Placement, part: SceneObject) -> SceneObject:
    return replace(part, transform=_inverse(origin) @ part.transform)


@lru_cache(maxsize=8192)
def _block(part: SceneObject) -> "Block":
    from greta.body.blocks import Block

    return Block.of(part)


@lru_cache(maxsize=64)
def _held_paths(motion: Motion, window: int, fps: float) -> Mapping[str, Floats]:
    """Kept, since every body in the world asks, on every frame."""
    return PosedWindow(motion, window * _HELD_FRAMES, _HELD_FRAMES, fps).held

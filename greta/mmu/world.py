"""The scene as it is now. A pose is a matrix (4, 4) without scale, at an object's centre."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from greta.body.blocks import Block
from greta.geometry.rotation import length
from greta.mmu.motion import poses_of
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.model.names import folded
from greta.scene.tree import Scene, SceneNode, SceneObject

if TYPE_CHECKING:
    from greta.mmu.body import Body


class World:
    def __init__(self, scene: Scene) -> None:
        self.bodies: dict[str, Body] = {}
        self.version = 0
        """Goes up whenever something is put somewhere."""
        self._fill(scene)

    def refill(self, scene: Scene) -> None:
        """Take another scene's objects. The bodies stay."""
        self._fill(scene)
        self.version += 1

    def _fill(self, scene: Scene) -> None:
        self.scene = scene
        self.moved: Mapping[str, Floats] = {}
        """Where objects were last put. It is replaced, never changed."""
        self.start: dict[str, Floats] = {}
        self.families: dict[str, list[str]] = {}
        """Each name, then the names within it."""
        self._parts: list[tuple[SceneObject, tuple[str, ...]]] = []
        self.from_scene: Floats = np.linalg.inv(scene.agent).astype(np.float64)
        for node in scene.nodes:
            self._enter(node, self.from_scene, ())
        self._blocks = [Block.of(part) for part, _ in self._parts]

    def find(self, name: str, source: Source, others: Collection[str] = ()) -> str:
        """The name of an object or avatar as the scene spells it."""
        if name in self.start or name in self.bodies:
            return name
        found = next((n for n in (*self.start, *self.bodies) if folded(n) == folded(name)), None)
        if found is None:
            advice = (
                did_you_mean(name, (*others, *self.start)) if self.start or others else " There is no scene."
            )
            raise source.error("unknown-target", f'no object or constraint "{name}".{advice}')
        return found

    def holder(self, name: str) -> "Body | None":
        holding = (b for b in self.bodies.values() for hold in b.motion.holds.values() if name in hold.family)
        return next(holding, None)

    def pose(self, name: str) -> Floats:
        """An avatar's is between its eyes."""
        if name not in self.start:
            return self.bodies[name].face()
        holder = self.holder(name)
        return holder.held()[name] if holder else self.moved.get(name, self.start[name])

    def is_moving(self, name: str) -> bool:
        """Whether it may move without being put anywhere."""
        return name not in self.start or self.holder(name) is not None

    def put(self, name: str, pose: Floats) -> None:
        change = pose @ np.linalg.inv(self.moved.get(name, self.start[name]))
        family = {each: change @ self.moved.get(each, self.start[each]) for each in self.families[name]}
        self.moved, self.version = {**self.moved, **family}, self.version + 1

    def objects(self, without: Collection[str] = ()) -> list[SceneObject]:
        """All that is drawn and that nobody holds."""
        return [self._placed(index) for index in self._resting(without)]

    def blocks(self, without: Collection[str] = ()) -> list[Block]:
        """Of the same. A mesh is left out, since its box may be mostly air, like a shelf's or a room's."""
        return [self._block(i) for i in self._resting(without) if self._parts[i][0].solid.mesh is None]

    def parts(self, name: str) -> list[Block]:
        return [self._block(index) for index, (_, owners) in enumerate(self._parts) if name in owners]

    def near(self, point: Floats) -> dict[str, Block]:
        """The named objects that have a part within a hand's length of a point."""
        blocks = ((owners[-1], self._block(i)) for i, (_, owners) in enumerate(self._parts) if owners)
        return {name: block for name, block in blocks if block.distance(point) < 0.25}

    def block(self, name: str) -> Block | None:
        """None for a bare point."""
        if name not in self.start:
            face = self.pose(name)
            return Block(
                face[:3, 3] * (1, 0.5, 1), np.eye(3), np.array([0.6, face[1, 3] / 2, 0.6]), round=True
            )
        parts = self.parts(name)
        return Block.around(parts, self.pose(name)[:3, :3]) if parts else None

    def scene_from(self, body: "Body", place: Floats, now: Floats) -> Scene:
        """The scene for a body that goes from the pose `now` to `place`, with what it holds."""
        scene, onward = self.scene, place @ np.linalg.inv(now)
        for name in (name for name in self.start if name in self.moved):  # Outer objects come first.
            pose = onward @ self.pose(name) if self.holder(name) is body else self.pose(name)
            scene = scene.moved(name, pose[:3, 3])
        return replace(scene, agent=scene.agent @ place)

    def _resting(self, without: Collection[str]) -> list[int]:
        gone = {*without, *(name for body in self.bodies.values() for name in body.motion.holds)}
        return [index for index, (_, owners) in enumerate(self._parts) if gone.isdisjoint(owners)]

    def _placed(self, index: int) -> SceneObject:
        part, owners = self._parts[index]
        if not owners or owners[-1] not in self.moved:
            return part
        change = self.pose(owners[-1]) @ np.linalg.inv(self.start[owners[-1]])
        return replace(part, transform=change @ part.transform)

    def _block(self, index: int) -> Block:
        part = self._placed(index)
        return self._blocks[index] if part is self._parts[index][0] else Block.of(part)

    def _enter(self, node: SceneNode, parent: Floats, owners: tuple[str, ...]) -> None:
        transform = parent @ node.transform
        if node.name and node.name not in self.start:
            centre, axes = self.scene.locate(node.name), transform[:3, :3] / length(transform[:3, :3].T)
            assert centre is not None
            # The nearest rotation, since scales can shear and mirror.
            left, _, right = np.linalg.svd(axes * np.sign(np.linalg.det(axes)))
            self.start[node.name], owners = poses_of(centre, left @ right), (*owners, node.name)
            for owner in owners:
                self.families.setdefault(owner, []).append(node.name)
        if node.solid is not None:
            self._parts.append((SceneObject(owners[-1] if owners else "", node.solid, transform), owners))
        for child in node.children:
            self._enter(child, transform, owners)

"""Our simulation of one of the host's avatars: with its proportions, in its place, among its objects."""

from dataclasses import replace
from math import atan2, hypot, radians, remainder, tau
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greta.body.footsteps import Placement, Walk
from greta.characters.character import Character
from greta.integrations.mosim.fitting import Fitting, fit
from greta.integrations.mosim.instructions import Fields
from greta.integrations.mosim.scene import HostScene
from greta.integrations.mosim.skeleton import read_skeleton
from greta.integrations.mosim.structs import matrix, seen_from
from greta.integrations.rpc import Struct
from greta.mmu.body import pose_on_floor
from greta.mmu.properties import read_properties
from greta.mmu.unit import Unit
from greta.model.arrays import Floats
from greta.model.result import Event
from greta.mpeg4.proportions import Proportions
from greta.runtime.actor import Actor
from greta.runtime.instructions import AvatarEntry, InstructionFile, read_script
from greta.runtime.preparer import Preparer
from greta.runtime.simulator import Checkpoint, Simulator
from greta.scene.tree import Scene, SceneNode

_AVATAR = "avatar"
_ELSEWHERE_M, _ELSEWHERE_RAD = 0.02, radians(2)  # More than a host's retargeting there and back adds.
_SAME = 1e-4  # Hosts keep poses as 32-bit floats.


class Stepped(NamedTuple):
    channels: Floats
    """The posture, (joints, 7)."""
    moved: dict[str, Floats]
    """The pivots of the objects that the avatar has moved."""
    events: tuple[Event, ...]


class _Fitted(Preparer):
    def __init__(self, preparer: Preparer, body: Proportions) -> None:
        super().__init__(preparer.manager, preparer.name, replace(preparer.options, scene=None))
        self._character = replace(preparer.character, body=body, scene=None)

    @property
    def character(self) -> Character:
        return self._character


class Double:
    def __init__(self, description: Struct, preparer: Preparer, folder: Path) -> None:
        self.fitting: Fitting = fit(read_skeleton(description), preparer.character.body)
        self.simulation = Simulator(_Fitted(preparer, self.fitting.body), record=False, within=folder)
        self.simulation.assign(InstructionFile("", (), avatars={_AVATAR: AvatarEntry()}))
        self.scene = HostScene()
        self.pivots: dict[str, Floats] = {}
        """Each object's pivot (4, 4), from its centre."""
        self._floor = 0.0
        self._seen: Placement | None = None
        self._told: dict[str, Floats] = {}

    @property
    def actor(self) -> Actor:
        return self.simulation.avatars[_AVATAR]

    def stand_as(self, channels: Floats) -> bool:
        """Go where the host has put the avatar. True if the host has moved it since the last call."""
        ground = self.fitting.ground(channels)
        place = Placement(float(ground[0, 3]), float(ground[2, 3]), atan2(ground[0, 2], ground[2, 2]))
        seen, actor = self._seen, self.actor
        unmoved = seen is not None and np.allclose(seen, place, atol=_SAME)
        self._seen = place
        if abs(ground[1, 3] - self._floor) > _ELSEWHERE_M:
            self._floor = float(ground[1, 3])
            self._rebuild(self.scene)
        if unmoved or actor.motion.walk.end >= actor.time > 0:
            return False
        here = actor.placement()
        turned = abs(remainder(here.heading - place.heading, tau))
        far = hypot(here.x - place.x, here.z - place.z) > _ELSEWHERE_M or turned > _ELSEWHERE_RAD
        if far or seen is None:
            actor.walk(Walk.standing(actor.skeleton, place))
            actor.reset(actor.time, actor.motion)
        return far and seen is not None

    def see(self, scene: HostScene) -> None:
        if scene.build != self.scene.build:
            self._rebuild(scene)
        elif scene is not self.scene:
            world, before, self.scene = self.actor.world, self.scene, scene
            for name in world.start:  # Parents come first, and take their children along.
                thing = scene.things.get(name)
                # What is held comes back from the host a frame late, and must not fall from the hand.
                if thing and thing is not before.things[name] and world.holder(name) is None:
                    centre = world.from_scene @ thing.pose @ np.linalg.inv(self.pivots[name])
                    if not np.allclose(centre, world.pose(name), atol=_SAME, rtol=0):
                        self.simulation.move(name, centre[:3, 3], centre[:3, :3])
                        self._told |= {each: world.pose(each) for each in world.families[name]}

    def assign(self, fields: Fields) -> str:
        return self.simulation.assign(read_script(fields, "instruction"))[0]

    def waits_for(self, fields: Fields, unit: type[Unit]) -> str | None:
        """The prerequisite that an instruction lacks."""
        instruction = read_script(fields, "instruction").instructions[0]
        instruction = replace(instruction, values=read_properties(unit.properties, instruction, self.actor))
        return unit().check_prerequisites(instruction, self.actor)

    def step(self, seconds: float) -> Stepped:
        moment, world = self.simulation.step(seconds), self.actor.world
        channels = self.fitting.channels(moment.bap, pose_on_floor(self.actor.placement()))
        channels[0, :3] += self.fitting.host.rests[0].T @ (0.0, self._floor, 0.0)
        held = (name for hold in self.actor.motion.holds.values() for name in hold.family)
        moved = {}
        for name in dict.fromkeys((*world.moved, *held)):
            centre = moment.objects[name]
            if name in self.scene.things and abs(centre - self._told[name]).max() > _SAME:
                self._told[name], moved[name] = centre, world.scene.agent @ centre @ self.pivots[name]
        return Stepped(channels, moved, moment.events)

    def restore(self, checkpoint: Checkpoint) -> None:
        self.simulation.restore(checkpoint)
        world = self.actor.world
        self._told = {name: world.pose(name) for name in world.start}

    def _rebuild(self, scene: HostScene) -> None:
        """The simulation keeps its World, so that is filled anew, with the avatar left in it."""
        world = self.actor.world
        needed = world.start if self.simulation.is_busy or self.actor.motion.looks else ()
        held = (name for hold in self.actor.motion.holds.values() for name in hold.family)
        # What a running instruction may aim at stays behind as a bare point.
        gone = dict.fromkeys(name for name in (*needed, *held) if name not in scene.things)
        points = (SceneNode(name, world.scene.agent @ world.pose(name)) for name in gone)
        world.refill(Scene((*scene.nodes(), *points), matrix((0, self._floor, 0), np.eye(3))))
        self.scene, self._told = scene, dict(world.start)
        self.pivots = {
            name: seen_from(centre, world.from_scene @ scene.things[name].pose)
            for name, centre in world.start.items()
            if name in scene.things
        }

"""Avatars in a scene that follow motion instructions, frame by frame or to the end."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from math import floor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from greta.export.stage import Output
from greta.mmu.agenda import Agenda
from greta.mmu.cosimulator import CoSimulator
from greta.mmu.forecast import refuse_overrun
from greta.mmu.motion import frames_of, held_poses, wrists_of
from greta.mmu.registry import Registry
from greta.mmu.unit import Unit
from greta.mmu.world import World
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.limits import MAX_DURATION_S
from greta.model.result import Event
from greta.performers.audio import sound_between
from greta.realizer.schedule import Schedule
from greta.runtime.actor import Actor, Said, Talk
from greta.runtime.cast import cast
from greta.runtime.history import Shot, film, recording_of
from greta.runtime.instructions import InstructionFile
from greta.runtime.preparer import Preparer
from greta.runtime.streaming import Frame
from greta.scene.tree import Scene

_TAIL_S = 0.2  # Of stillness, after the last movement.
_STREAM_WINDOW = 25
_KEPT_WARNINGS, _KEPT_TALKS = 100, 4  # When nothing is recorded.


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """What a step gives."""

    time: float
    avatars: Mapping[str, Frame]
    """Each frame's sound is that since the step before."""
    objects: Mapping[str, Floats]
    """Each named object's pose (4, 4), at its centre."""
    events: tuple[Event, ...]

    @property
    def fap(self) -> Ints:
        """Of the first avatar."""
        return next(iter(self.avatars.values())).fap

    @property
    def bap(self) -> Ints:
        return next(iter(self.avatars.values())).bap


@dataclass(frozen=True, slots=True, eq=False)
class Checkpoint:
    """It can be restored any number of times, in the simulation that made it."""

    world: World
    version: int
    steps: int
    shots: tuple[Shot, ...]
    agenda: tuple[Agenda, dict[str, Any]]
    actors: tuple[tuple[Actor, Schedule, tuple[Said, ...]], ...]
    events: tuple[Event, ...]
    diagnostics: tuple[Diagnostic, ...]


class Simulator:
    """What `Simulation` shows to users; its docstrings are there."""

    def __init__(
        self,
        preparer: Preparer,
        *,
        scene: Scene | None = None,
        units: Iterable[type[Unit]] = (),
        record: bool = True,
        within: Path | None = None,
    ) -> None:
        self._preparer, self._record, self._within, self._name = preparer, record, within, "simulation"
        self._given_scene = scene or preparer.options.scene
        scene = self._given_scene or self._preparer.situation().scene or Scene()
        self._co = CoSimulator(World(scene), Registry((*units, Talk)))
        self._shots: list[Shot] = []
        self._steps = 0
        self._events: list[Event] = []
        self._diagnostics: list[Diagnostic] = []

    @property
    def time(self) -> float:
        return self._co.time

    @property
    def avatars(self) -> Mapping[str, Actor]:
        return {name: body for name, body in self._world.bodies.items() if isinstance(body, Actor)}

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        actors = self.avatars.values()
        files = (d for a in actors for d in a.preparer.faults)
        said = (d for actor in actors for each in actor.said for d in each.report.diagnostics)
        return tuple(dict.fromkeys((*files, *self._world.scene.diagnostics, *self._diagnostics, *said)))

    @property
    def is_busy(self) -> bool:
        return not self._co.is_stalled

    def assign(self, script: InstructionFile) -> list[str]:
        before, bodies = self._world, dict(self._world.bodies)
        try:
            if script.scene is not None and self._given_scene is None:
                if bodies:
                    raise Source(script.name).error(
                        "usage", "a scene can come only with the first instructions."
                    )
                self._co.world = World(script.scene)
            cast(script, self._world, self._preparer, self._within)
            names = self._co.assign(script.instructions)
        except GretaError:
            self._co.world, before.bodies = before, bodies
            raise
        self._name = self._name if bodies else script.name
        return names

    def abort(self, instruction: str | None = None) -> None:
        self._co.abort(instruction)

    def move(self, name: str, position: ArrayLike, rotation: ArrayLike | None = None) -> None:
        name = self._world.find(name, Source())
        try:
            pose = self._world.pose(name).copy()
            pose[:3, 3] = np.reshape(position, 3)
            pose[:3, :3] = turn = pose[:3, :3] if rotation is None else np.reshape(rotation, (3, 3))
            valid = np.isfinite(pose).all() and np.allclose(turn.T @ turn, np.eye(3), atol=1e-4)
        except (TypeError, ValueError):
            valid = False
        if not valid or name not in self._world.start:
            raise Source().error("usage", "move takes an object, three finite numbers and a rotation matrix.")
        for body in self._world.bodies.values():
            body.drop(name)
        self._world.put(name, pose)

    def step(self, dt: float | None = None) -> Moment:
        before, fps = self.time, self._preparer.options.fps
        if dt is not None and not 0 < dt <= MAX_DURATION_S:
            raise Source().error("usage", f"dt is {dt}; it must be more than 0 and at most 2 hours.")
        events = self._tick(0.0) if not self._shots else []
        time = before + (dt or 1 / fps)
        on_frame = round(time * fps) / fps
        events += self._tick(on_frame if abs(time - on_frame) < 1e-9 else time)
        if self._co.is_stalled:
            self._co.warn_of_waiting()
            events += self._take_events()
        frames, objects = {}, {**self._world.start, **self._world.moved}
        for name, actor in self.avatars.items():
            fap, bap = frames_of(actor.motion, np.array([self.time]))
            sound = sound_between(actor.schedule.score.speech, before, self.time)
            frames[name] = Frame(self._steps - 1, fap[0], bap[0], sound)
            if actor.motion.holds:
                held = held_poses(actor.motion.holds, wrists_of(actor.skeleton, bap), np.array([self.time]))
                objects |= {thing: poses[0] for thing, poses in held.items()}
        return Moment(self.time, frames, {name: pose.copy() for name, pose in objects.items()}, tuple(events))

    def run(self) -> None:
        fps = self._preparer.options.fps
        for _ in self._ticks():
            skipped = floor(min(self._co.idle_until, MAX_DURATION_S) * fps) - 1 - self._frames
            if skipped > 0:
                self._tick((self._frames + skipped) / fps)
                self._steps += skipped

    def stream(self) -> Iterator[tuple[str, Frame]]:
        fps, first = self._preparer.options.fps, self._frames if self._shots else 0
        ticks, running = self._ticks(), True
        while running:
            shots = self._shots[-1:]
            running = False
            for _ in zip(range(_STREAM_WINDOW), ticks, strict=False):
                running = True
                shots += self._shots[-1:] if not shots or shots[-1] is not self._shots[-1] else []
            footage = film(shots, self._world, first, self._frames, fps)
            for row, number in enumerate(range(first, self._frames)):
                for name, actor in self.avatars.items():
                    speech = [key for said in actor.said for key in said.speech]
                    sound = sound_between(speech, number / fps, (number + 1) / fps)
                    yield name, Frame(number, footage.fap[name][row], footage.bap[name][row], sound)
            first = self._frames

    def takes(self) -> dict[str, Output]:
        if not self._record:
            raise Source().error("usage", "this simulation was made with record=False, and keeps no frames.")
        if not self._shots:
            self._tick(0.0)
        footage = film(self._shots, self._world, 0, self._frames, self._preparer.options.fps)
        return {
            name: Output(recording_of(actor, stem, footage, self._events, self.diagnostics), actor.stage)
            for (name, actor), stem in zip(self.avatars.items(), self._output_names(), strict=True)
        }

    def _output_names(self) -> list[str]:
        """For each avatar: the first instructions' name, and among several avatars its ID."""
        names = [re.sub(r"[^\w.-]+", "_", name)[:60] for name in self._world.bodies]
        if len({name.casefold() for name in names}) < len(names):
            names = [f"{number}-{name}" for number, name in enumerate(names, 1)]
        return [f"{self._name}-{name}" for name in names] if len(names) > 1 else [self._name]

    def checkpoint(self) -> Checkpoint:
        actors = tuple((actor, actor.schedule, actor.said) for actor in self.avatars.values())
        shots, past = (*self._shots, self._shot()), (self.events, tuple(self._diagnostics))
        return Checkpoint(
            self._world, self._world.version, self._steps, shots, self._co.agenda.saved(), actors, *past
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        *self._shots, now = checkpoint.shots
        world = checkpoint.world
        world.bodies, world.moved, world.version = {}, now.moved, checkpoint.version
        for actor, schedule, said in checkpoint.actors:
            actor.reset(now.time, now.motions[actor.id])
            world.bodies[actor.id], actor.schedule, actor.said = actor, schedule, said
        agenda, states = checkpoint.agenda
        self._co = CoSimulator(world, self._co.registry)
        self._co.agenda, self._co.time = agenda.restored(states), now.time
        self._steps, self._events = checkpoint.steps, [*checkpoint.events]
        self._diagnostics = [*checkpoint.diagnostics]

    @property
    def _world(self) -> World:
        return self._co.world

    @property
    def _frames(self) -> int:
        return floor(self.time * self._preparer.options.fps + 1e-6) + 1

    def _ticks(self) -> Iterator[None]:
        """Frame after frame, to the end. What can never happen is given up."""
        fps, ends = self._preparer.options.fps, None
        refuse_overrun(self._co.agenda, self.time)
        while ends is None or self.time < ends:
            self._tick(self._frames / fps if self._shots else 0.0)
            if self.time > MAX_DURATION_S:
                raise self._co.agenda.overrun(self.time)
            if not self._co.is_stalled or self._co.give_up_waiting():
                ends = None
            elif ends is None:
                ends = max(self.time, *(body.still_from for body in self._world.bodies.values())) + _TAIL_S
            yield
        self._co.finish()
        self._take_events()
        if self._preparer.options.strict and self.diagnostics:
            raise GretaError(*(replace(warning, severity="error") for warning in self.diagnostics))

    def _tick(self, time: float) -> list[Event]:
        if not self._world.bodies:
            cast(InstructionFile("", ()), self._world, self._preparer, self._within)
        self._co.step(time)
        self._steps += 1
        shot, last = self._shot(), self._shots[-1] if self._shots else None
        if last is None or shot.moved is not last.moved or shot.motions != last.motions:
            self._shots[len(self._shots) * self._record :] = [shot]
        return self._take_events()

    def _shot(self) -> Shot:
        return Shot(
            self.time, {name: body.motion for name, body in self._world.bodies.items()}, self._world.moved
        )

    def _take_events(self) -> list[Event]:
        events, self._co.events = self._co.events, []
        if self._record:
            self._events += events
        elif events:
            self._diagnostics = self._diagnostics[-_KEPT_WARNINGS:]
            for actor in self.avatars.values():
                actor.said = actor.said[-_KEPT_TALKS:]
        self._diagnostics += self._co.diagnostics
        self._co.diagnostics = []
        return events


def simulator_for(preparer: Preparer, script: InstructionFile) -> Simulator:
    simulator = Simulator(preparer)
    simulator.assign(script)
    return simulator


def simulate(preparer: Preparer, script: InstructionFile) -> list[Output]:
    """Each avatar's take of a whole script."""
    simulator = simulator_for(preparer, script)
    simulator.run()
    return list(simulator.takes().values())

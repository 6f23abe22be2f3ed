"""A live agent's motion instructions: a co-simulator whose one body is the agent's own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greta.body.gait import gait_curve
from greta.body.grips import SIDES
from greta.live.things import Things
from greta.mmu.cosimulator import CoSimulator
from greta.mmu.handling import let_go
from greta.mmu.instruction import Instruction, flattened
from greta.mmu.motion import Motion
from greta.mmu.registry import Registry
from greta.mmu.world import World
from greta.model.diagnostics import Diagnostic, GretaError
from greta.model.result import Event
from greta.realizer.legs import Legs
from greta.realizer.stances import Footing
from greta.runtime.actor import Actor, Said, Talk
from greta.runtime.instructions import AvatarEntry, InstructionFile
from greta.runtime.preparer import Preparer
from greta.runtime.session import Flow
from greta.scene.tree import Scene

_MAX_WAITING = 2000
_REMEMBERED = 2000  # Finished instructions, whose events later conditions may name.


class Orders(NamedTuple):
    """What to do before a step."""

    abort: bool = False
    script: InstructionFile | None = None
    scene: Scene | None = None
    """To start afresh in."""


class Stepped(NamedTuple):
    flow: Flow | None
    """None if the motion is as it was."""
    things: Things
    assigned: Sequence[str] | GretaError
    events: Sequence[Event]
    diagnostics: Sequence[Diagnostic]
    said: Sequence[Said]
    unfinished: frozenset[str]
    """Those that wait or are on their way. One that only holds what it has reached is not among them."""
    busy: bool


class Workshop:
    """Only one thread at a time may step it."""

    def __init__(self, id: str, preparer: Preparer, project: Path) -> None:
        self._id, self._preparer, self._project = id, preparer, project
        self._co = CoSimulator(World(Scene()), Registry((Talk,)))
        self._actor: Actor | None = None
        self._engaged = False

    def step(self, flow: Flow, orders: Orders) -> Stepped:
        """Take the instructions on to the flow's frame."""
        actor = self._embody(flow, orders.scene)
        co, schedule = self._co, flow.schedule
        # An actor aims its talk from its own place, so it must not know of the legs twice.
        actor.schedule = lent = schedule.on(Legs.still(Footing(), actor.skeleton))
        actor.reset(flow.now, before := flow.under(actor.motion))
        if orders.abort:
            co.abort()
            co.step(flow.now)
            self._let_go(actor)
            co.events.clear()
        assigned = self._assign(orders.script)
        co.step(flow.now)
        actor.tidy()
        if co.is_stalled:
            co.warn_of_waiting()
        motion, legs, tasks = actor.motion, schedule.legs, co.agenda.tasks
        if motion.walk is not before.walk:
            legs = Legs(motion.walk, legs.stances, replace(legs.footing, feet=motion.walk.feet))
        self._engaged = bool(tasks) or _in_use(motion, flow.now)
        changed = motion is not before or self._engaged != (flow.work is not None) or orders.abort
        if changed:
            schedule = schedule if actor.schedule is lent else actor.schedule
            flow.take_work(motion if self._engaged else None, schedule.on(legs))
        for name in list(co.agenda.history)[:-_REMEMBERED]:
            if name not in tasks:
                del co.agenda.history[name]
        stepped = Stepped(
            flow if changed else None,
            Things(co.world.start, co.world.moved),
            assigned,
            co.events,
            co.diagnostics,
            actor.said,
            frozenset(name for name, task in tasks.items() if not (task.running and co.is_stalled)),
            not co.is_stalled or (self._engaged and actor.still_from > flow.now),
        )
        co.events, co.diagnostics, actor.said = [], [], ()
        return stepped

    def _embody(self, flow: Flow, scene: Scene | None) -> Actor:
        actor, character = self._actor, flow.situation().character
        if scene is not None:
            self._co = CoSimulator(World(scene), self._co.registry)
        if actor is None or scene is not None or not self._engaged:
            old, actor = actor, Actor(self._id, AvatarEntry(), self._preparer, self._co.world, self._project)
            walk = flow.schedule.legs.walk
            actor.motion = replace(actor.motion, walk=walk, gait=gait_curve(walk))
            self._actor = self._co.world.bodies[self._id] = actor
            self._co.time = flow.now
            if old is not None and self._engaged:
                actor.reset(flow.now, flow.under(replace(old.motion, holds={})))
                self._let_go(actor)
        actor.character = character
        return actor

    def _assign(self, script: InstructionFile | None) -> Sequence[str] | GretaError:
        if script is None:
            return ()
        try:
            if len(self._co.agenda.tasks) + len(script.instructions) > _MAX_WAITING:
                message = f"the agent is over its limit of {_MAX_WAITING} instructions. Send fewer at a time."
                raise script.instructions[0].source.error("queue-full", message)
            names = self._co.assign(_for(self._id, each) for each in script.instructions)
        except GretaError as error:
            return error
        tasks = self._co.agenda.tasks
        return [each.id for each in flattened(tasks[name].instruction for name in names)]

    @staticmethod
    def _let_go(actor: Actor) -> None:
        """Goals outlive their instructions. After an interruption, only a hand that holds keeps its own."""
        let_go(actor, [side for side in SIDES if not actor.holding(side)])
        for layer in actor.motion.looks:
            actor.look_at(None, layer)
        actor.hold_posture({}, 1.0)
        actor.straighten(1.0)


def _for(avatar: str, instruction: Instruction) -> Instruction:
    children = tuple(_for(avatar, child) for child in instruction.children)
    return replace(instruction, avatar=avatar, children=children)


def _in_use(motion: Motion, now: float) -> bool:
    if any(motion.hands.values()) or motion.looks or motion.posture or motion.joints or motion.holds:
        return True
    curves = (motion.stoop, *motion.fingers.values())
    return any(curve.end > now or np.abs(curve.final).max() > 1e-6 for curve in curves)

"""What a live agent is and attends to between requests: its character, its gaze and its listening."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

import numpy as np

from greta.characters.manager import Loaded
from greta.live.conductor import Conductor
from greta.live.listening import Listener
from greta.live.playout import Playout
from greta.model.arrays import Floats
from greta.model.diagnostics import GretaError, Source, did_you_mean
from greta.realizer.casting import LISTENER_NAMES
from greta.realizer.situation import Stance
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene

Target = str | Sequence[float] | None
"""A name in the scene, a point in the agent's frame, or None for the listener."""

_PURSUIT_STEP_S = 0.12  # Each new aim makes the unsent frames anew, so a target is followed in steps.
_STILL_M = 0.005  # A target that has moved less gets no new aim.
_FARTHEST_M = 1e6


class Presence:
    """Its owner holds a lock around every call."""

    def __init__(
        self,
        preparer: Preparer,
        playout: Playout,
        conductor: Conductor,
        tell: Callable[[], None],
    ) -> None:
        """`tell` is called when the character, the faults of its files or the listening state change."""
        self.loaded = preparer.manager.load(preparer.name)
        self.faults = self.loaded.diagnostics
        self.character = playout.flow.character
        """The latest, which the motion takes on as soon as no plan is being made."""
        self.listener = Listener(preparer.options.seed)
        self.target: Target = None
        self.surroundings: Callable[[Scene | None], Scene | None] = lambda scene: scene
        """Turns the agent's own scene into the one that it sees."""
        self._preparer, self._playout, self._conductor = preparer, playout, conductor
        self._tell, self._looked = tell, -inf
        self._aim: Floats | None = None
        self._follows = self._switched = False

    def scene(self) -> Scene | None:
        return self._playout.things.within(
            self.surroundings(self._preparer.options.scene or self.character.scene)
        )

    def take(self, loaded: Loaded) -> None:
        """Go on with this character, be it another or this one as its files are now."""
        if loaded is self.loaded:
            return
        self.faults = loaded.diagnostics
        if loaded.character is not self.loaded.character:
            switches = loaded.character.name != self._preparer.name
            try:
                self.character = loaded.character.changed(self._preparer.options.changes)
            except GretaError as error:  # It lacks something that `set` names.
                if switches:
                    self.faults = self.loaded.diagnostics
                    raise
                self.faults = error.diagnostics
            self._switched |= switches
            self._preparer.name = self.character.name
        self.loaded = loaded
        self._tell()

    def listen(self, state: str) -> None:
        before = self.listener.state
        self.listener.tell(state, self._playout.time)
        if state != before:
            if "thinking" in (before, state):
                self._conductor.stop_showing()
            self._tell()

    def look_at(self, target: Target) -> None:
        if isinstance(target, str):
            scene = self.scene() or Scene()
            if scene.locate(target) is None and target.lower() not in LISTENER_NAMES:
                message = f'no object or agent "{target}" to look at.{did_you_mean(target, scene.names)}'
                raise Source().error("unknown-target", message)
        elif target is not None:
            target = tuple(map(float, target))
            if len(target) != 3 or not all(abs(value) < _FARTHEST_M for value in target):
                raise Source().error("usage", "a point is three finite numbers: x, y and z in metres.")
        self.target, self._follows = target, True

    def between_frames(self) -> None:
        playout, conductor = self._playout, self._conductor
        time, flow = playout.time, playout.flow
        if flow.character is not self.character:
            flow = playout.fork()
            stance = Stance() if self._switched else flow.stance
            flow.become(replace(self._preparer.situation(stance), character=self.character))
            self._switched = False
            playout.play(flow)
        elif flow.settles_at is not None and flow.settles_at <= time:
            flow = playout.fork()
            flow.settle()
            playout.play(flow)
        if self._follows and time >= self._looked + _PURSUIT_STEP_S - 1e-9:
            self._pursue()
        if self.listener.state != "idle" and conductor.performing:
            if self.listener.state == "thinking" and playout.spoken_until > time:  # It has its answer.
                self.listener.tell("idle", time)
                self._tell()
        elif self.listener.due <= time and not any(request.parts for request in conductor.requests):
            conductor.show(self.listener.respond(time), self.scene())

    def _pursue(self) -> None:
        target, playout = self.target, self._playout
        if isinstance(target, str):
            point = (self.scene() or Scene()).locate(target)
        else:
            point = None if target is None else np.array(target)
        point = point if point is None else playout.fork().sees(point)
        # A replacement or a switch forgets the stance, and the gaze with it.
        held = "gaze" in playout.flow.stance.postures
        moved = point is None or self._aim is None or np.abs(point - self._aim).max() > _STILL_M
        self._looked, self._follows = playout.time, target is not None
        if (moved or not held) and (point is not None or self._aim is not None or target is None):
            flow, self._aim = playout.fork(), point
            flow.look_at(point)
            playout.play(flow)

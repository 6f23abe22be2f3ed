"""Many live agents on one clock, in one scene, where each can look and point at the others."""

import re
import threading
from dataclasses import replace
from functools import partial
from itertools import count
from math import cos, sin
from typing import NamedTuple, Self

import numpy as np

from greta.agent.agent import Agent
from greta.export.stage import Staging
from greta.live.engine import MAIN, Engine
from greta.live.hosted import HostedAgent
from greta.live.pacer import Clock
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene, SceneNode

MAX_AGENTS = 64

_ID = re.compile(r"\w[\w.-]{0,63}")
_SPACING_M = 1.0


class Place(NamedTuple):
    """On the floor, from where the scene puts its agent: metres to the left and ahead, radians leftwards."""

    x: float = 0.0
    z: float = 0.0
    heading: float = 0.0

    @property
    def matrix(self) -> Floats:
        c, s = cos(self.heading), sin(self.heading)
        return np.array([[c, 0, s, self.x], [0, 1, 0, 0], [-s, 0, c, self.z], [0, 0, 0, 1]])


class Hub:
    """The agent "main" always exists. All take `agent`'s options; a `clock` works as for `LiveAgent`."""

    def __init__(
        self, agent: Agent | Engine, *, clock: Clock | None = None, max_agents: int = MAX_AGENTS
    ) -> None:
        """A running engine becomes "main" itself, and its clock is the hub's."""
        self._lock, self._numbers, self._max_agents = threading.Lock(), count(1), max_agents
        self.main = HostedAgent(agent, clock)
        self._members = {MAIN: (self.main, Place())}
        """Replaced whole at each change, so that it can be read without the lock."""
        self.main.engine.presence.surroundings = partial(self._seen_by, MAIN)

    @property
    def now(self) -> float:
        return self.main.now

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(self._members)

    def __getitem__(self, id: str) -> HostedAgent:
        return self._member(id)[0]

    def place(self, id: str) -> Place:
        return self._member(id)[1]

    def stage(self, id: str) -> Staging:
        """An agent's avatar, and the scene from where it stands."""
        agent, place = self._member(id)
        character, options = agent.character, agent.engine.preparer.options
        scene = options.scene or character.scene
        seen = scene and replace(scene, agent=scene.agent @ place.matrix)
        return Staging(character.body.skeleton, options.avatar or character.avatar, seen)

    def add(self, id: str, character: str | None = None, place: Place | None = None) -> HostedAgent:
        """A new agent, or the one of that id, given the character and place. New ones line up beside main."""
        if not _ID.fullmatch(id):
            raise Source().error("usage", "an agent's id is up to 64 letters, digits, _, . and -.")
        with self._lock:
            if id in self._members:
                agent, old = self._members[id]
                if character is not None:
                    agent.switch_character(character)
                self._members = {**self._members, id: (agent, place or old)}
                return agent
            if len(self._members) >= self._max_agents:
                message = f"there are {self._max_agents} agents, which is the limit. Remove one."
                raise Source().error("too-many-agents", message)
            # With one seed, they would all blink and sway together.
            model = self.main.engine.preparer
            options = replace(model.options, seed=model.options.seed + next(self._numbers))
            preparer = Preparer(model.manager, character or self.main.character.name, options)
            agent = HostedAgent(Engine(preparer, self.main.engine.pacer, id))
            agent.project = self.main.project
            agent.engine.presence.surroundings = partial(self._seen_by, id)
            self._members = {**self._members, id: (agent, place or self._free_place())}
            return agent

    def remove(self, id: str) -> None:
        if id == MAIN:
            raise Source().error("usage", 'the agent "main" cannot be removed.')
        with self._lock:
            agent = self[id]
            self._members = {name: member for name, member in self._members.items() if name != id}
        agent.close()

    def step(self) -> None:
        """With a given clock: send all that is due, for every agent."""
        self.main.engine.pacer.step()

    def close(self) -> None:
        for agent, _ in self._members.values():
            agent.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _member(self, id: str) -> tuple[HostedAgent, Place]:
        if (member := self._members.get(id)) is None:
            raise Source().error("unknown-agent", f'no agent "{id}".{did_you_mean(id, self._members)}')
        return member

    def _free_place(self) -> Place:
        taken = {place for _, place in self._members.values()}
        places = (Place(side * step * _SPACING_M) for step in count(1) for side in (1, -1))
        return next(place for place in places if place not in taken)

    def _seen_by(self, id: str, scene: Scene | None) -> Scene | None:
        """The scene from this agent's place, with a point between the eyes of each of the others."""
        members = self._members
        if id not in members or (len(members) == 1 and members[id][1] == Place()):
            return scene
        scene, others = scene or Scene(), []
        for name, (agent, place) in members.items():
            if name != id:
                eyes = place.matrix
                eyes[1, 3] = agent.character.body.skeleton.points["l_eyeball_joint"][1]
                others.append(SceneNode(name, scene.agent @ eyes))
        return replace(scene, nodes=(*scene.nodes, *others), agent=scene.agent @ members[id][1].matrix)

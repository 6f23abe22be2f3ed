"""Many live agents on one clock and in one world."""

import re
import threading
from itertools import count
from pathlib import Path
from typing import Self

from greta.body.footsteps import Placement
from greta.live.hosted import HostedAgent
from greta.live.session import LiveSession
from greta.live.ticker import Clock, Ticker
from greta.model.diagnostics import Source, did_you_mean
from greta.runtime.agent_limits import AgentLimits
from greta.runtime.preparer import Preparer
from greta.runtime.session import MAIN

MAX_AGENTS = 64

_ID = re.compile(r"\w[\w.-]{0,63}")
_SPACING_M = 1.0
_PRIVATE_SEEDS = 8  # They are not seen together, and those of one seed share their plans for idling.


class Hub:
    """The agent "main" always exists, and the others take its options."""

    def __init__(self, main: LiveSession, max_agents: int = MAX_AGENTS) -> None:
        self.main, self.project = HostedAgent(main), main.project
        self._first, self._max_agents = main, max_agents
        self._lock, self._numbers = threading.Lock(), count(1)
        self._private: frozenset[str] = frozenset()
        self._agents = {MAIN: self.main}
        """Replaced whole at each change, so that it can be read without the lock."""

    @classmethod
    def of(cls, preparer: Preparer, project: Path | None = None, clock: Clock | None = None) -> Self:
        """`project` is the one folder that requests may name files in. A `clock` works as for `LiveAgent`."""
        return cls(LiveSession(preparer, Ticker(clock), (project or Path.cwd()).resolve()))

    @property
    def now(self) -> float:
        return self.main.now

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(self._agents)

    @property
    def apart(self) -> set[str]:
        """The ids of those that were given no place."""
        return {id for id, agent in self._agents.items() if agent.is_apart}

    def __getitem__(self, id: str) -> HostedAgent:
        if (agent := self._agents.get(id)) is None:
            shared = [name for name in self._agents if name not in self._private]
            raise Source().error("unknown-agent", f'no agent "{id}".{did_you_mean(id, shared)}')
        return agent

    def add(
        self, id: str, character: str | None = None, place: Placement | None = None, create: bool = True
    ) -> HostedAgent:
        """A new agent, or the one of that id, given the character and place. New ones line up beside main."""
        if not _ID.fullmatch(id):
            raise Source().error("usage", "an agent's id is up to 64 letters, digits, _, . and -.")
        with self._lock:
            if agent := self._agents.get(id) if create else self[id]:
                if character is not None:
                    agent.switch_character(character)
                agent.move(place)
                return agent
            if len(self._agents) - len(self._private) >= self._max_agents:
                message = f"there are {self._max_agents} agents, which is the limit. Remove one."
                raise Source().error("too-many-agents", message)
            first, model = self._first, self.main.preparer
            # With one seed, they would all blink and sway together.
            preparer = model.changed(character, seed=model.options.seed + next(self._numbers), sit=None)
            origin = place or self._free_place()
            live = LiveSession(
                preparer, first.ticker, self.project, id, first.session.home, origin, voice=first.voice
            )
            live.session.is_apart = place is None
            agent = HostedAgent(live)
            self._agents = {**self._agents, id: agent}
            return agent

    def add_private(self, id: str, character: str | None, limits: AgentLimits) -> HostedAgent:
        """A new agent in a world of its own. It does not count towards the limit."""
        first, model = self._first, self.main.preparer
        seed = model.options.seed + 1 + next(self._numbers) % _PRIVATE_SEEDS
        preparer = model.changed(character, seed=seed)
        agent = HostedAgent(
            LiveSession(preparer, first.ticker, self.project, id, limits=limits, voice=first.voice)
        )
        with self._lock:
            self._agents, self._private = {**self._agents, id: agent}, self._private | {id}
        return agent

    def remove(self, id: str) -> None:
        if id == MAIN:
            raise Source().error("usage", 'the agent "main" cannot be removed.')
        with self._lock:
            agent = self[id]
            self._agents = {name: other for name, other in self._agents.items() if name != id}
            self._private -= {id}
            agent.close()

    def step(self) -> None:
        """With a given clock: send all that is due, for every agent."""
        self._first.ticker.step()

    def close(self) -> None:
        for agent in self._agents.values():
            agent.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _free_place(self) -> Placement:
        taken = {agent.place for id, agent in self._agents.items() if id not in self._private}
        places = (Placement(side * step * _SPACING_M) for step in count(1) for side in (1, -1))
        return next(place for place in places if place not in taken)

"""A live agent as the server and the wire adapters hold it."""

from pathlib import Path

from greta.agent.agent import Agent
from greta.characters.character import Character
from greta.live.agent import LiveAgent
from greta.live.engine import Engine
from greta.live.pacer import Clock


class HostedAgent(LiveAgent):
    """Adds what a host needs and the public class does not promise."""

    def __init__(self, source: Agent | Engine, clock: Clock | None = None) -> None:
        """An engine is running already, on its own clock."""
        if isinstance(source, Engine):
            self._attach(source)
        else:
            super().__init__(source, clock=clock)

    @property
    def engine(self) -> Engine:
        return self._engine

    @property
    def character(self) -> Character:
        return self._engine.presence.character

    @property
    def project(self) -> Path:
        """The one folder whose files a request can name. At first it is the working directory."""
        return self._engine.foreman.project

    @project.setter
    def project(self, folder: Path) -> None:
        self._engine.foreman.project = folder

"""An agent that lives in real time."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from greta.agent.driver import Driver
from greta.live.controls import LiveControls
from greta.live.session import LiveSession
from greta.live.ticker import Clock, Ticker
from greta.runtime.preparer import PathLike, Preparer

if TYPE_CHECKING:
    from greta.server.server import Server


class LiveAgent(LiveControls, Driver):
    """Makes frames without end, and performs what it is sent. Any thread may call it.

    It runs by itself until `close`. Given a `clock`, it starts no thread, and `step` sends what is due.
    The other keywords are those of `Agent`.
    """

    def __init__(
        self,
        character: str | Driver | None = None,
        ini: PathLike | None = None,
        seed: int = 0,
        *,
        clock: Clock | None = None,
        **options: Any,
    ) -> None:
        """In place of a character's name it takes an `Agent`, whose character and options it starts with."""
        if not isinstance(character, Driver):
            Driver.__init__(self, Preparer.of(character, ini, seed, **options))
        elif ini is not None or seed or options:
            raise TypeError("an Agent brings its own ini, seed and options. Give them to the Agent.")
        else:
            Driver.__init__(self, character)
        LiveControls.__init__(self, LiveSession(self._preparer, Ticker(clock), Path.cwd()))
        self._view: Server | None = None

    @property
    def url(self) -> str | None:
        """The page's address, once `show` serves it."""
        return self._view.page if self._view else None

    def show(self, *, port: int = 0, browse: bool = True) -> Self:
        """Serve this agent's page, at `url`, until `close`. Opens it in a browser, and waits for that."""
        from greta.server.view import open_view

        self._view = self._view or open_view(self._live, port, browse)
        return self

    def close(self) -> None:
        """End every request and subscription, and stop making frames."""
        super().close()
        if self._view:
            self._view.close()

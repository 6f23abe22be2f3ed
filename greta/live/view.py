"""A live agent with its page open in a browser."""

import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

from greta.live.access import Access
from greta.live.app import create_app
from greta.live.engine import Engine
from greta.live.hub import Hub
from greta.live.server import Server

_PATIENCE_S, _LOADING_S = 10.0, 1.0


@contextmanager
def viewing(engine: Engine, port: int, browse: bool) -> Iterator[str]:
    """Serves the page while the block lasts, and gives its address. The agent ends with it."""
    hub, access = Hub(engine), Access()
    with Server(create_app(hub, access=access), access, port, hub.close) as server:
        others = len(engine.audience)
        if browse and webbrowser.open(server.page):
            # What a script says next should be seen from its first word.
            deadline = time.monotonic() + _PATIENCE_S
            while len(engine.audience) <= others and time.monotonic() < deadline:
                time.sleep(0.05)
            time.sleep(_LOADING_S)
        yield server.page

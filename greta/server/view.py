"""A live agent with its page open in a browser."""

import time

from greta.live.hub import Hub
from greta.live.session import LiveSession
from greta.server.access import Access
from greta.server.app import create_app
from greta.server.browser import open_page
from greta.server.server import Server

_PATIENCE_S, _LOADING_S = 10.0, 1.0


def open_view(live: LiveSession, port: int, browse: bool) -> Server:
    """The server runs until it is closed, whether or not anyone keeps it."""
    hub, access, others = Hub(live), Access(), len(live.subscribers)
    server = Server(create_app(hub, access=access), access, port, hub.close).start()
    if browse and open_page(server.page):
        # What a script says next should be seen from its first word.
        deadline = time.monotonic() + _PATIENCE_S
        while len(live.subscribers) <= others and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(_LOADING_S)
    return server

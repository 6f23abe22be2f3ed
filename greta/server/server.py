"""Runs the application on a port: in the foreground until Ctrl-C, or on a thread."""

import contextlib
import socket
import threading
import time
from collections.abc import Callable
from typing import Self
from urllib.parse import quote

import uvicorn
from starlette.types import ASGIApp

from greta.model.diagnostics import Source
from greta.server.access import Access
from greta.server.keepalive import KeepaliveProtocol

_PING_S = 10.0
_SHUTDOWN_S = 1


class Server(uvicorn.Server):
    """It listens from the moment it is made; port 0 takes any free one. `start` serves on a thread."""

    def __init__(
        self, app: ASGIApp, access: Access, port: int = 0, stopping: Callable[[], None] = lambda: None
    ) -> None:
        """`stopping` is called before connections are waited for, to end those that wait for an agent."""
        self._socket, self._stopping = _listen(access.host, port), stopping
        self.port: int = self._socket.getsockname()[1]
        host = "localhost" if access.host in ("0.0.0.0", "::") else access.host
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
        self.page = f"{self.url}/?token={quote(access.token, safe='')}" if access.token else f"{self.url}/"
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="warning",
            access_log=False,
            lifespan="off",
            proxy_headers=False,
            ws=KeepaliveProtocol,
            ws_max_size=access.max_body,
            ws_ping_interval=_PING_S,
            ws_ping_timeout=2 * _PING_S,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_SHUTDOWN_S,
        )
        super().__init__(config)
        self._thread = threading.Thread(target=self.serve_forever, name="greta-server", daemon=True)

    def serve_forever(self) -> None:
        # Uvicorn raises the signal again once it has shut down.
        with self._socket, contextlib.suppress(KeyboardInterrupt):
            self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping()
        await super().shutdown(sockets)

    def start(self) -> Self:
        self._thread.start()
        while not self.started and self._thread.is_alive():
            time.sleep(0.005)
        return self

    def close(self) -> None:
        self.should_exit = True
        self._thread.join()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]  # The rest repeats the address.
        message = f"cannot listen on {host}, port {port}: {cause}. Give another --port or --host."
        raise Source().error("port", message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

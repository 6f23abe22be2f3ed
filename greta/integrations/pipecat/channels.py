"""Two ways to an agent that take the same messages: those of the WebSocket in docs/live.md."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from greta.live.controls import LiveControls
from greta.live.hosted import HostedAgent
from greta.model.diagnostics import GretaError, Source
from greta.server.access import Access
from greta.server.allowance import ClientBudget
from greta.server.conversation import Conversation
from greta.server.messages import read_message

JsonMessage = dict[str, Any]

_TIMEOUT_S = 5.0


class LocalChannel:
    """To an agent of this process."""

    def __init__(self, agent: LiveControls) -> None:
        self._agent = HostedAgent(agent._live)

    async def open(self) -> None:
        owner = Access()
        self._conversation = Conversation(self._agent, ClientBudget(owner.rate, owner.burst))
        self._events = self._agent.events(["feedback"])

    async def send(self, message: JsonMessage) -> None:
        await asyncio.to_thread(self._conversation.take, read_message(json.dumps(message)))

    async def feedback(self) -> AsyncIterator[JsonMessage]:
        async for event in self._events:
            yield event.to_json()  # type: ignore[union-attr]

    async def close(self) -> None:
        self._events.close()
        with suppress(GretaError):  # The agent was closed first.
            self._conversation.end_turn()


class SocketChannel:
    """To an agent of a running server."""

    def __init__(self, server: str, agent: str, token: str | None) -> None:
        url = urlsplit(server)
        if url.scheme not in ("http", "https", "ws", "wss") or not url.netloc:
            raise Source().error("usage", "give the server's address, such as http://127.0.0.1:8760.")
        self._source = Source(f"{url.scheme}://{url.netloc}")
        path = f"{url.path.rstrip('/')}/agents/{quote(agent, safe='')}/events"
        self._url = f"{url.scheme.replace('http', 'ws')}://{url.netloc}{path}?types=feedback"
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    async def open(self) -> None:
        try:
            self._socket: ClientConnection = await connect(
                self._url, additional_headers=self._headers, open_timeout=_TIMEOUT_S, compression=None
            )
        except InvalidStatus as error:
            cause = f"it answered {error.response.status_code}."
            with suppress(ValueError, LookupError, TypeError):
                cause = json.loads(error.response.body)["diagnostics"][0]["message"]
            raise self._source.error("connection", f"the server refused: {cause}") from None
        except (OSError, WebSocketException) as error:
            message = f"no answer ({error or 'timed out'}). Is greta serve running?"
            raise self._source.error("connection", message) from None

    async def send(self, message: JsonMessage) -> None:
        with suppress(ConnectionClosed):  # The end of `feedback` tells of it.
            await self._socket.send(json.dumps(message))

    async def feedback(self) -> AsyncIterator[JsonMessage]:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                yield json.loads(text)

    async def close(self) -> None:
        await self._socket.close()

"""The visitors of a public site: each has a private agent, and a token that opens only that."""

import secrets
import time
from dataclasses import dataclass

from greta.live.hub import Hub


@dataclass(slots=True, eq=False)
class Visitor:
    agent: str
    token: str
    expires: float
    """Seconds since 1970."""


class Visitors:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._by_token: dict[str, Visitor] = {}

    def admit(self, character: str | None, lifetime_s: float) -> Visitor:
        visitor = Visitor(f"v-{secrets.token_hex(8)}", secrets.token_urlsafe(24), time.time() + lifetime_s)
        self._hub.add_private(visitor.agent, character)
        self._by_token[visitor.token] = visitor
        return visitor

    def holder_of(self, token: str) -> Visitor | None:
        visitor = self._by_token.get(token)
        return visitor if visitor and time.time() < visitor.expires else None

"""The visitors of a public site: each has a private agent, and a token that opens only that."""

import contextlib
import logging
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from greta.live.hub import Hub
from greta.live.job_threads import start_thread
from greta.model.diagnostics import GretaError, Source
from greta.runtime.agent_limits import AgentLimits
from greta.server.access import Access
from greta.server.allowance import VisitorBudget

TOKEN_PREFIX, SCOPE_KEY = "visitor.", "greta.visitor"
FIRST_SOCKET_S, GRACE_S = 60.0, 10.0

ROUTES = frozenset(
    {
        ("GET", ""),
        ("PUT", ""),
        ("DELETE", ""),
        ("POST", "/requests"),
        ("POST", "/interrupt"),
        ("PUT", "/listening"),
        ("PUT", "/gaze"),
        ("GET", "/model.glb"),
        ("POST", "/recording"),
        ("POST", "/recording/stop"),
        ("GET", "/recording"),
        ("SOCKET", "/events"),
    }
)
"""All that a visitor's token opens, each after /agents/ID of its own agent."""

_LIMITS = AgentLimits(
    requests=16, clauses=300, samples=9_000_000, instructions=50, seconds=180.0, confined=True
)
_SWEEP_S = 0.25


@dataclass(slots=True, eq=False)
class Visitor:
    """Times are on the hub's clock."""

    agent: str
    token: str
    expires: float
    awaited_until: float
    """It counts while no socket is open."""
    budget: VisitorBudget = field(default_factory=VisitorBudget)
    open: Counter[bool] = field(default_factory=Counter)
    """How many sockets (True) and HTTP requests (False) it has."""

    def opens(self, method: str, path: str) -> bool:
        own = f"/agents/{self.agent}"
        return path.startswith(own) and (method, path.removeprefix(own)) in ROUTES

    def is_gone(self, now: float) -> bool:
        return now >= self.expires or (not self.open[True] and now >= self.awaited_until)


def visitor_of(request: HTTPConnection) -> Visitor | None:
    """None for the owner."""
    visitor: Visitor | None = request.scope.get(SCOPE_KEY)
    return visitor


class Visitors:
    """While there are any, a thread removes those that have gone."""

    def __init__(self, hub: Hub, access: Access) -> None:
        self.on_removal: list[Callable[[str], object]] = []
        """Each is called with the id of an agent that was removed."""
        self._hub, self._access = hub, access
        self._by_agent: dict[str, Visitor] = {}
        self._lock, self._sweeping = threading.Lock(), False

    def __contains__(self, agent: str) -> bool:
        return agent in self._by_agent

    def admit(self, character: str | None, lifetime_s: float) -> Visitor:
        id, limit = f"{self._access.name}-{secrets.token_hex(8)}", self._access.max_visitors
        with self._lock:
            if len(self._by_agent) >= limit:
                message = f"the server is full, with {limit} visitors. Try again in a moment."
                raise Source().error("server-full", message)
            self._hub.add_private(id, character, _LIMITS)
            token, now = f"{TOKEN_PREFIX}{id}.{secrets.token_urlsafe(24)}", self._hub.now
            visitor = self._by_agent[id] = Visitor(id, token, now + lifetime_s, now + FIRST_SOCKET_S)
            if not self._sweeping:
                self._sweeping = True
                start_thread(self._sweep)
        return visitor

    def holder_of(self, token: str) -> Visitor:
        visitor = self._by_agent.get(token.removeprefix(TOKEN_PREFIX).partition(".")[0])
        lasts = visitor is not None and not visitor.is_gone(self._hub.now)
        if (
            visitor
            and lasts
            and secrets.compare_digest(token.encode(errors="replace"), visitor.token.encode())
        ):
            return visitor
        raise Source().error("session-ended", "this visitor's session has ended. Ask the site for a new one.")

    @contextlib.contextmanager
    def serving(self, visitor: Visitor, is_socket: bool) -> Iterator[None]:
        """Around each of a visitor's sockets and requests, on the event loop."""
        budget = visitor.budget
        limit, kind = (budget.MAX_SOCKETS, "sockets") if is_socket else (budget.MAX_OPEN_REQUESTS, "requests")
        budget.calls.take()
        if visitor.open[is_socket] >= limit:
            message = f"a visitor may have {limit} {kind} open at once. Close one."
            raise Source().error("too-many-sockets" if is_socket else "too-fast", message)
        visitor.open[is_socket] += 1
        try:
            yield
        finally:
            if is_socket:
                visitor.awaited_until = self._hub.now + GRACE_S
            visitor.open[is_socket] -= 1

    def remove(self, agent: str) -> None:
        """Any agent of the hub. If it is a visitor's, the token goes first."""
        self._by_agent.pop(agent, None)
        self._hub.remove(agent)
        for forget in self.on_removal:
            forget(agent)

    def _sweep(self) -> None:
        while self._sweeping_on():
            time.sleep(_SWEEP_S)
            now = self._hub.now
            for agent in [id for id, visitor in self._by_agent.copy().items() if visitor.is_gone(now)]:
                try:
                    self.remove(agent)
                except GretaError:  # It was deleted meanwhile.
                    pass
                except Exception:
                    logging.getLogger(__name__).exception("A visitor's agent failed to close.")

    def _sweeping_on(self) -> bool:
        with self._lock:
            self._sweeping = bool(self._by_agent)
            return self._sweeping

"""Those who are called back with a co-simulator's events and postures."""

import ipaddress
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from greta.integrations.config import Address
from greta.integrations.link import Link, Send
from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct, client
from greta.model.diagnostics import Source, quoted

MAX_LISTENERS, MAX_TYPES = 32, 100
_BACKLOG = 2000

_Call = tuple[str, Struct]


def own_address(endpoint: Struct, caller: str) -> Address:
    """MOSIM connects to whatever a caller names. We go only to the caller, and look up no name."""
    calling = ipaddress.ip_address(caller)
    calling = getattr(calling, "ipv4_mapped", None) or calling
    try:
        named = ipaddress.ip_address(endpoint.host)
        allowed = named == calling or named.is_unspecified
    except ValueError:
        allowed = endpoint.host.lower() == "localhost" and calling.is_loopback
    if not allowed:
        message = f"callbacks go only to the caller's own address, {calling}, not to {quoted(endpoint.host)}."
        raise Source().error("foreign-address", message)
    if not 0 < endpoint.port < 65536:
        raise Source().error("invalid", f"{endpoint.port} is no port.")
    return Address(str(calling), endpoint.port)


class Listeners:
    """One connection to each, since a listener's server may take no more."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._links: dict[Address, Link[_Call]] = {}
        self._wanted: dict[Address, set[tuple[str, str]]] = {}
        """Pairs of an event type and an avatar, which may be empty for any."""

    def add(self, address: Address, kind: str, avatar: str) -> None:
        with self._lock:
            wanted = self._wanted.get(address, set())
            if address not in self._links and len(self._links) >= MAX_LISTENERS:
                for gone in [each for each, link in self._links.items() if not link.connected.is_set()]:
                    self._drop(gone)
            if len(wanted) >= MAX_TYPES or (address not in self._links and len(self._links) >= MAX_LISTENERS):
                raise Source().error(
                    "limit", f"the limit is {MAX_LISTENERS} listeners of {MAX_TYPES} types each."
                )
            if (kind, avatar) in wanted:  # The listener has been restarted, and our connection is dead.
                self._drop(address)
            if address not in self._links:
                link = Link(
                    f"MOSIM listener at {address}", partial(_connect, address), _BACKLOG, patient=True
                )
                self._links[address] = link.__enter__()
            self._wanted[address] = wanted | {(kind, avatar)}

    def remove(self, address: Address, kind: str, avatar: str) -> None:
        with self._lock:
            if address in self._wanted:
                self._wanted[address] -= {(kind, avatar)}
                if not self._wanted[address]:
                    self._drop(address)

    def tell(self, frame: Struct, posture: Struct) -> None:
        with self._lock:
            for address, wanted in self._wanted.items():
                kinds = {kind for kind, avatar in wanted if avatar in ("", posture.avatar)}
                for kind in dict.fromkeys(event.type for event in frame.events if event.type in kinds):
                    events = [event for event in frame.events if event.type == kind]
                    self._links[address].put(("OnEvent", M.FrameEvents(events, frame.time, frame.frame)))
                if "OnFrameEnd" in kinds:
                    self._links[address].put(("OnFrameEnd", posture))

    def close(self) -> None:
        with self._lock:
            for address in list(self._links):
                self._drop(address)

    def _drop(self, address: Address) -> None:
        del self._wanted[address]
        self._links.pop(address).close()


@contextmanager
def _connect(address: Address) -> Iterator[Send[_Call]]:
    def send(calls: list[_Call]) -> None:
        for method, argument in calls:
            getattr(listener, method)(argument)

    with client(M.Listener, address, "compact") as listener:
        yield send

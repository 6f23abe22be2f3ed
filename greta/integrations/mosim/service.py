"""Serves the adapter and the co-simulation access, and keeps both registered with MOSIM's launcher."""

import socket
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from math import inf

from greta.integrations.config import Address, Config
from greta.integrations.link import Link, Send
from greta.integrations.mosim import access, adapter
from greta.integrations.mosim.catalogue import descriptions
from greta.integrations.mosim.listeners import Listeners
from greta.integrations.mosim.sessions import Sessions
from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct, client
from greta.integrations.rpc_server import Service, serving
from greta.live.hosted import HostedAgent

REGISTER_PORT = 9009
_VERSION = " This adapter speaks MOSIM 2.1; the structs of 2021 differ."
_CHECK_S = 5.0  # The launcher forgets those that were slow to answer it.


@contextmanager
def run(agent: HostedAgent, config: Config) -> Iterator[None]:
    launcher, sessions = config.peer("MOSIM", REGISTER_PORT), Sessions()
    units = descriptions(config["MOSIM_NAME"].value)
    with ExitStack() as running:
        listeners = running.enter_context(closing(Listeners()))
        address = config.listener("MOSIM_ADAPTER_PORT")
        offered = {"Adapter": _description("GretaAdapter", address)}
        handler = adapter.Adapter(agent, config.folder, offered["Adapter"], units, sessions, listeners)
        service = Service(adapter.NAME, M.Adapter, "compact", lambda caller: handler, M.Answer, _VERSION)
        running.enter_context(serving(service, address))
        if config.is_on("MOSIM_ACCESS_PORT"):
            address = config.listener("MOSIM_ACCESS_PORT")
            offered["Service"] = _description("coSimulationAccess", address)
            for_caller = partial(access.CoSimulationAccess, offered["Service"], sessions, listeners)
            service = Service(access.NAME, M.Access, "compact", for_caller, M.Answer, _VERSION)
            running.enter_context(serving(service, address))
        running.enter_context(Link(f"MOSIM launcher at {launcher}", partial(_registered, launcher, offered)))
        yield


def _description(name: str, address: Address) -> Struct:
    """The ID is the same after a restart, so that the launcher does not list a dead twin."""
    key = uuid.uuid5(uuid.NAMESPACE_URL, f"greta-agent:{socket.gethostname()}:{address}")
    return M.Description(name, str(key), "Python", [M.Endpoint(*address)], {})


@contextmanager
def _registered(launcher: Address, offered: dict[str, Struct]) -> Iterator[Send[None]]:
    checked = -inf

    def check(_: list[None]) -> None:
        nonlocal checked
        if time.monotonic() < checked + _CHECK_S:
            return
        checked = time.monotonic()
        for kind, description in offered.items():
            if all(known.id != description.id for known in getattr(register, f"GetRegistered{kind}s")("")):
                answer = getattr(register, f"Register{kind}")(description)
                if not answer.ok:
                    raise ConnectionError(f"it refuses {description.name}: {' '.join(answer.log or ())}")

    with client(M.Register, launcher, "compact") as register:
        for endpoint in (description.addresses[0] for description in offered.values()):
            if endpoint.host in ("0.0.0.0", "::"):  # Hosts need an address that they can call.
                endpoint.host = register.own_host
        yield check
        with suppress(Exception):  # The launcher may have been closed first.
            for kind, description in offered.items():
                getattr(register, f"Unregister{kind}")(description)

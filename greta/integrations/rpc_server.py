"""Serves one Thrift service, a thread for each connection. A bad message costs only its own connection."""

import ipaddress
import os
import socket
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from thriftpy2.thrift import TApplicationException, TMessageType, TType

from greta.integrations.config import Address
from greta.integrations.log import note, warn
from greta.integrations.rpc import Channel, Encoding, Struct, missing_field
from greta.model.diagnostics import GretaError, Source

MAX_CONNECTIONS = 256  # A MOSIM host opens one for each unit of each avatar.
_STALL_S = 10.0


@dataclass(frozen=True, slots=True, eq=False)
class Service:
    name: str
    definition: Any
    encoding: Encoding
    handler: Callable[[str], object]
    """Gives the object with the service's methods, for a caller's IP address."""
    status: Any = None
    """The struct (ok, log) that some methods answer with. Those succeed by returning None, or raise."""
    version: str = ""
    """A sentence for callers whose structs lack a required field."""


@contextmanager
def serving(service: Service, address: Address) -> Iterator[None]:
    try:
        server = _Server(service, address)
    except OSError as error:
        advice = "Stop the program that has the port, or set another."
        message = f"{service.name} cannot listen on {address}: {error.strerror}. {advice}"
        raise Source().error("address", message) from None
    note(service.name, f"listening on {address}.")
    if not ipaddress.ip_address(server.socket.getsockname()[0]).is_loopback:
        warn(service.name, f"this protocol has no authentication: whoever reaches {address} can use it.")
    threading.Thread(target=server.serve_forever, args=(0.1,), name=service.name, daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
        for connection in list(server.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        server.server_close()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two programs share the port.

    def __init__(self, service: Service, address: Address) -> None:
        self.address_family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        self._service = service
        self.connections: set[socket.socket] = set()
        super().__init__(address, socketserver.BaseRequestHandler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        if len(self.connections) >= MAX_CONNECTIONS:
            warn(self._service.name, f"refused a connection over the limit of {MAX_CONNECTIONS}.")
            return False
        self.connections.add(request)
        return True

    def finish_request(self, request: Any, client_address: Any) -> None:
        service, caller = self._service, client_address[0]
        handler = service.handler(caller)
        channel = Channel(request, service.encoding)
        try:
            request.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            while not channel.ended():
                request.settimeout(_STALL_S)
                self._answer(handler, channel.protocol)
                request.settimeout(None)  # Unity may be silent for hours, and never reconnects.
        except ConnectionResetError:
            note(service.name, f"{caller} went away.")
        except Exception as error:  # Bytes that are not Thrift can fail anywhere in the decoder.
            warn(service.name, f"refused a message from {caller} and hung up: {error!r}")
        finally:
            channel.close()
            self.connections.discard(request)

    def _answer(self, handler: object, protocol: Any) -> None:
        service = self._service
        method, _, number = protocol.read_message_begin()
        if method not in service.definition.thrift_services:
            protocol.skip(TType.STRUCT)
            warn(service.name, f'there is no method "{method}".')
            unknown = TApplicationException(TApplicationException.UNKNOWN_METHOD, "no such method")
            return _reply(protocol, method, number, unknown)
        arguments = getattr(service.definition, f"{method}_args")()
        arguments.read(protocol)
        result = getattr(service.definition, f"{method}_result")()
        gives_status = service.status and result.thrift_spec.get(0, (None,) * 3)[2] is service.status
        try:
            if lacking := missing_field(arguments):
                raise Source().error("invalid", f"the required field {lacking} is missing.{service.version}")
            values = [getattr(arguments, field[1]) for field in arguments.thrift_spec.values()]
            result.success = getattr(handler, method)(*values)
            if gives_status and result.success is None:
                result.success = service.status(True)
        except Exception as error:  # A fault of ours must not cost the peer its only connection.
            reason = str(error) if isinstance(error, GretaError) else f"failed with {error!r}"
            warn(service.name, f"{method}: {reason}")
            if gives_status:
                result.success = service.status(False, [reason])
            else:
                result = TApplicationException(TApplicationException.INTERNAL_ERROR, reason)
        _reply(protocol, method, number, result)


def _reply(protocol: Any, method: str, number: int, result: Struct) -> None:
    failed = isinstance(result, TApplicationException)
    protocol.write_message_begin(method, TMessageType.EXCEPTION if failed else TMessageType.REPLY, number)
    result.write(protocol)
    protocol.trans.flush()

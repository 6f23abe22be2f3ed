"""Thrift over plain TCP, on thriftpy2, with the limits on size and connections that it lacks."""

import io
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import thriftpy2
from thriftpy2.protocol.binary import TBinaryProtocol
from thriftpy2.protocol.compact import TCompactProtocol
from thriftpy2.thrift import TClient

from greta.integrations.config import Address
from greta.model.limits import MAX_DOCUMENT_BYTES

Encoding = Literal["binary", "compact"]
Struct = Any
"""An instance of a class that thriftpy2 makes from a .thrift file."""

# Greta's commands hold at most a document. MOSIM's scenes hold meshes, at some 7 pieces a vertex.
_MAX_BYTES = {"binary": MAX_DOCUMENT_BYTES + 10_000, "compact": 64_000_000}
_MAX_PIECES = {"binary": 100_000, "compact": 10_000_000}
_MAX_STRUCTS = 500_000
_MAX_NUMBER_BYTES = 64  # A number has at most 10. Decoding an endless one would take quadratic time.
_REPLY_S = 5.0


def definitions(path: Path) -> Any:
    """A module with the file's structs and services."""
    text = io.StringIO(path.read_text(encoding="utf-8"))
    return thriftpy2.load_fp(text, f"greta_wire_{path.stem}_thrift")


class Channel:
    """One socket as a Thrift transport. `expect` starts a message's allowance."""

    def __init__(self, connection: socket.socket, encoding: Encoding) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket, self._encoding = connection, encoding
        self._in, self._out = connection.makefile("rb"), bytearray()
        kind: Any = TBinaryProtocol if encoding == "binary" else _Compact
        self.protocol = kind(self, strict_decode=True)
        self.expect()

    def expect(self) -> None:
        self._bytes, self._pieces = _MAX_BYTES[self._encoding], _MAX_PIECES[self._encoding]
        self._run, self.structs = 0, 0

    def ended(self) -> bool:
        """Waits for the next message, or for the peer to hang up."""
        return not self._in.peek(1)

    def read(self, size: int) -> bytes:
        self._bytes -= size
        self._pieces -= 1
        if size < 0 or self._bytes < 0:
            raise ValueError(f"a message is over the limit of {_MAX_BYTES[self._encoding] // 10**6} MB")
        if self._pieces < 0 or self.structs > _MAX_STRUCTS or self._run > _MAX_NUMBER_BYTES:
            raise ValueError("a message is over the limit on the number of its parts")
        data = self._in.read(size)
        if len(data) < size:
            raise ConnectionError("the peer hung up")
        self._run = self._run + 1 if size == 1 and data[0] > 127 else 0
        return data

    def write(self, data: bytes) -> None:
        self._out += data

    def flush(self) -> None:
        data, self._out = self._out, bytearray()
        self._socket.sendall(data)
        self.expect()

    def close(self) -> None:
        self._in.close()


class _Compact(TCompactProtocol):
    trans: Any

    def read_struct(self, obj: Struct) -> None:
        self.trans.structs += 1  # One byte makes an empty struct, which takes a hundred to hold.
        super().read_struct(obj)  # type: ignore[no-untyped-call]


@contextmanager
def client(service: Any, address: Address, encoding: Encoding) -> Iterator[Any]:
    """An object with the service's methods, and our end's IP address as `own_host`."""
    with socket.create_connection(address, _REPLY_S) as connection:
        if connection.getsockname() == connection.getpeername():
            raise ConnectionRefusedError("nothing listens there")  # TCP can join a socket to itself.
        channel = Channel(connection, encoding)
        try:
            peer: Any = TClient(service, channel.protocol)
            peer.own_host = connection.getsockname()[0]
            yield peer
        finally:
            channel.close()


def missing_field(value: Any) -> str | None:
    """The first required field that a struct, or anything in it, lacks. thriftpy2 does not check."""
    if isinstance(value, list):
        inner = value if value and hasattr(value[0], "thrift_spec") else ()
        return next(filter(None, map(missing_field, inner)), None)
    for _, name, *_, required in getattr(value, "thrift_spec", {}).values():
        field = getattr(value, name)
        if field is None and required:
            return f"{type(value).__name__}.{name}"
        if field is not None and (found := missing_field(field)):
            return found
    return None

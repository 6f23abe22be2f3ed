"""The other side of a Thrift connection, on Apache Thrift's own library and none of our definitions.

A struct is a dict by field id, as the protocols' descriptions give them. A Python type picks the wire type.
"""

import socket
import threading
from contextlib import suppress

from thrift.protocol.TBinaryProtocol import TBinaryProtocol
from thrift.protocol.TCompactProtocol import TCompactProtocol
from thrift.Thrift import TApplicationException, TMessageType, TType
from thrift.transport.TSocket import TSocket
from thrift.transport.TTransport import TBufferedTransport, TTransportException

HOST = "127.0.0.1"
BINARY, COMPACT = TBinaryProtocol, TCompactProtocol


class Long(int):
    """An i64."""


class Map(dict):
    """From string to string."""


_KINDS = {bool: "Bool", int: "I32", Long: "I64", float: "Double", str: "String", bytes: "Binary"}
_TYPES = {bool: 2, float: 4, int: 8, Long: 10, str: 11, bytes: 11, dict: 12, Map: 13, list: 15}
_SCALARS = {2: "Bool", 4: "Double", 8: "I32", 10: "I64"}


def write(protocol, value):
    if type(value) is dict:
        protocol.writeStructBegin("")
        for number, field in sorted(value.items()):
            protocol.writeFieldBegin("", _TYPES[type(field)], number)
            write(protocol, field)
            protocol.writeFieldEnd()
        protocol.writeFieldStop()
        protocol.writeStructEnd()
    elif type(value) is Map:
        protocol.writeMapBegin(TType.STRING, TType.STRING, len(value))
        for text in (text for pair in value.items() for text in pair):
            protocol.writeString(text)
        protocol.writeMapEnd()
    elif type(value) is list:
        protocol.writeListBegin(_TYPES[type(value[0])] if value else TType.STRUCT, len(value))
        for item in value:
            write(protocol, item)
        protocol.writeListEnd()
    else:
        getattr(protocol, f"write{_KINDS[type(value)]}")(value)


def read(protocol, kind=TType.STRUCT):
    if kind == TType.STRUCT:
        fields = {}
        protocol.readStructBegin()
        while (field := protocol.readFieldBegin())[1] != TType.STOP:
            fields[field[2]] = read(protocol, field[1])
            protocol.readFieldEnd()
        protocol.readStructEnd()
        return fields
    if kind == TType.MAP:
        key, item, count = protocol.readMapBegin()
        pairs = Map((read(protocol, key), read(protocol, item)) for _ in range(count))
        protocol.readMapEnd()
        return pairs
    if kind == TType.LIST:
        item, count = protocol.readListBegin()
        items = [read(protocol, item) for _ in range(count)]
        protocol.readListEnd()
        return items
    if kind == TType.STRING:
        data = protocol.readBinary()
        with suppress(UnicodeDecodeError):
            return data if data.startswith(b"RIFF") else data.decode()
        return data
    value = getattr(protocol, f"read{_SCALARS[kind]}")()
    return Long(value) if kind == TType.I64 else value


def _send(protocol, method, kind, number, fields):
    protocol.writeMessageBegin(method, kind, number)
    write(protocol, fields)
    protocol.writeMessageEnd()
    protocol.trans.flush()


class Client:
    def __init__(self, port, protocol):
        connection = TSocket(HOST, port)
        connection.setTimeout(60_000)
        self._protocol, self._number = protocol(TBufferedTransport(connection)), 0
        self._protocol.trans.open()

    def __call__(self, method, *arguments):
        """An argument that is None is left out, as C# does."""
        self._number += 1
        given = {number: value for number, value in enumerate(arguments, 1) if value is not None}
        _send(self._protocol, method, TMessageType.CALL, self._number, given)
        name, kind, number = self._protocol.readMessageBegin()
        result = read(self._protocol)
        self._protocol.readMessageEnd()
        assert (name, number) == (method, self._number)
        if kind == TMessageType.EXCEPTION:
            raise TApplicationException(result[2], result[1])
        return result.get(0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._protocol.trans.close()


class Server:
    """One connection at a time, like Unity's. `answer` gives a method's result for its first argument."""

    def __init__(self, protocol, answer=lambda method, argument: None, port=0):
        self.calls = []
        self._protocol, self._answer = protocol, answer
        self._listener, self._connection = socket.create_server((HOST, port)), None
        self.port = self._listener.getsockname()[1]
        self._open = True
        self._listener.settimeout(0.05)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def got(self, method):
        return [argument for name, argument in list(self.calls) if name == method]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open = False
        while self._thread.is_alive():
            with suppress(OSError, AttributeError):
                self._connection.shutdown(socket.SHUT_RDWR)
            self._thread.join(0.02)
        self._listener.close()

    def _serve(self):
        while self._open:
            with suppress(OSError, TTransportException):
                self._connection, transport = self._listener.accept()[0], TSocket()
                transport.setHandle(self._connection)
                protocol = self._protocol(TBufferedTransport(transport))
                with self._connection:
                    while True:
                        method, _, number = protocol.readMessageBegin()
                        argument = read(protocol).get(1)
                        protocol.readMessageEnd()
                        result = self._answer(method, argument)
                        self.calls.append((method, argument))
                        _send(
                            protocol,
                            method,
                            TMessageType.REPLY,
                            number,
                            {} if result is None else {0: result},
                        )


def free_ports(count):
    probes = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports

"""Writes Open Sound Control 1.0: messages of strings, integers and floats, and bundles of them."""

import struct
from collections.abc import Iterable, Iterator

_BUNDLE = b"#bundle\0" + struct.pack(">Q", 1)  # The time tag 1 means "at once".
_MAX_PACKET = 1400  # Fits an Ethernet frame, so nothing is lost to fragmentation.
_TAGS = {str: "s", int: "i", float: "f"}


def message(address: str, *arguments: str | int | float) -> bytes:
    tags = "".join(_TAGS[type(argument)] for argument in arguments)
    values = (
        _string(value) if isinstance(value, str) else struct.pack(f">{tag}", value)
        for tag, value in zip(tags, arguments, strict=True)
    )
    return b"".join([_string(address), _string(f",{tags}"), *values])


def bundles(messages: Iterable[bytes]) -> Iterator[bytes]:
    """The messages in order, in as few datagrams as hold them."""
    packet = _BUNDLE
    for content in messages:
        element = struct.pack(">i", len(content)) + content
        if len(packet) + len(element) > _MAX_PACKET and packet != _BUNDLE:
            yield packet
            packet = _BUNDLE
        packet += element
    if packet != _BUNDLE:
        yield packet


def _string(text: str) -> bytes:
    data = text.encode()
    return data + bytes(4 - len(data) % 4)

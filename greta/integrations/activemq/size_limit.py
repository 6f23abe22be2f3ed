"""Keeps oversized STOMP frames from stomp.py, which has no limit and would gather each one whole."""

import re
from collections.abc import Callable

from greta.model.limits import MAX_DOCUMENT_BYTES

_MAX_HEAD_BYTES = 100_000
_HEARTBEAT = b"\n"
_HEAD_END = re.compile(rb"\n\r?\n")
_LENGTH = re.compile(rb"^content-length:\s*(\d{1,18})", re.MULTILINE)
_TOPIC = re.compile(rb"^subscription:([^\r\n]*)", re.MULTILINE)


class FrameSizeLimit:
    """Stands between a socket and its reader. It holds at most one frame of the allowed size."""

    def __init__(self, receive: Callable[[], bytes | None], refuse: Callable[[str], None]) -> None:
        """`receive` gives the socket's next bytes, and `refuse` is told why a frame is left out."""
        self._receive, self._refuse = receive, refuse
        self._unread, self._head, self._body = b"", b"", bytearray()
        self._size = self._declared = 0

    def receive(self) -> bytes:
        """Whole frames, or nothing at the stream's end. Anything less becomes a heart-beat."""
        if not (data := self._receive()):
            return b""
        self._unread += data
        frames = []
        while (self._head or self._read_head()) and self._read_body():
            if self._size <= MAX_DOCUMENT_BYTES:
                frames += [self._head, bytes(self._body), b"\0"]
            else:
                topic = (
                    found[1].decode(errors="replace") if (found := _TOPIC.search(self._head)) else "no topic"
                )
                limit = f"{MAX_DOCUMENT_BYTES / 1e6:g} MB"
                self._refuse(f"refused a message on {topic}: it is over the limit of {limit}.")
            self._head, self._body, self._size = b"", bytearray(), 0
        if len(self._unread) > _MAX_HEAD_BYTES:  # With no end to the head, no later frame can be found.
            self._refuse(f"hung up on a message whose headers are over {_MAX_HEAD_BYTES:,} bytes.")
            return b""
        return b"".join(frames) or _HEARTBEAT

    def _read_head(self) -> bool:
        self._unread = self._unread.lstrip(b"\r\n")
        if (end := _HEAD_END.search(self._unread)) is None:
            return False
        self._head, self._unread = self._unread[: end.end()], self._unread[end.end() :]
        self._declared = int(length[1]) if (length := _LENGTH.search(self._head)) else 0
        return True

    def _read_body(self) -> bool:
        """A body ends at the first NUL after its declared length."""
        end = self._unread.find(b"\0", max(self._declared - self._size, 0))
        piece, self._unread = (
            (self._unread, b"") if end < 0 else (self._unread[:end], self._unread[end + 1 :])
        )
        self._size += len(piece)
        if self._size <= MAX_DOCUMENT_BYTES:
            self._body += piece
        return end >= 0

"""A visitor's socket, as light as can be, since it shares the cores with the server that it measures."""

import base64
import json
import socket
import time
from http.client import HTTPConnection
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame
from websockets.uri import parse_uri

RATE, PIECE_S = 24_000, 0.04  # The element cuts a stream into pieces of this length.


def call(port: int, token: str, route: str, method: str = "GET") -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request(method, route, headers={"Authorization": f"Bearer {token}"})
    answer = connection.getresponse()
    body = answer.read()
    connection.close()
    assert answer.status < 300, body
    return body


def sound_pieces(samples: bytes) -> list[str]:
    size = 2 * round(RATE * PIECE_S)
    return [base64.b64encode(samples[at : at + size]).decode() for at in range(0, len(samples), size)]


class VisitorClient:
    """It arrives as the element does: a session, its socket with poses, and the model."""

    def __init__(self, port: int, owner_token: str, clock_offset: float) -> None:
        """`clock_offset` turns `time.perf_counter` into the server's time."""
        session = json.loads(call(port, owner_token, "/sessions", "POST"))
        route, token = f"/agents/{session['agent']}", session["token"]
        call(port, token, f"{route}/model.glb")
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.frames: list[tuple[float, float]] = []
        self.sounds: list[tuple[float, float]] = []
        """For both: when each was due and when it came, by `time.perf_counter`."""
        self.warnings: list[str] = []
        self._offset, self._pieces_sent = clock_offset, 0
        address = f"ws://127.0.0.1:{port}{route}/events?pose=1&token={token}"
        self._protocol = ClientProtocol(parse_uri(address), max_size=None)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def read(self) -> None:
        data, now = self.socket.recv(1 << 16), time.perf_counter()
        assert data, "the server has closed a socket"
        self._protocol.receive_data(data)
        for message in self._protocol.events_received():
            head = bytes(message.data[:80]) if isinstance(message, Frame) else b""
            if head.startswith((b'{"type":"frame"', b'{"type":"audio"')):
                due = float(head.split(b'"time":')[1].split(b",")[0]) - self._offset
                (self.frames if head.startswith(b'{"type":"frame"') else self.sounds).append((due, now))
            elif isinstance(message, Frame) and b'"event":"warning"' in head:
                self.warnings.append(json.loads(bytes(message.data))["message"])
        self._flush()

    def talk(self, pieces: list[str], seconds: float) -> None:
        """Stream these in turn after turn, up to this long after the first piece."""
        while self._pieces_sent * PIECE_S <= seconds:
            turn, piece = divmod(self._pieces_sent, len(pieces))
            self._send({"type": "sound", "id": f"t{turn}", "rate": RATE, "data": pieces[piece]})
            if piece == len(pieces) - 1:
                self._send({"type": "end", "id": f"t{turn}"})
            self._pieces_sent += 1
        self._flush()

    def _send(self, message: dict[str, Any]) -> None:
        self._protocol.send_text(json.dumps(message).encode())

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self.socket.sendall(data)

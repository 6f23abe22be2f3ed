"""Drops a socket for an unanswered ping only if nothing else has come from it either."""

from math import inf

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class KeepaliveProtocol(WebSocketsSansIOProtocol):
    """The answer of a client that is read slowly waits behind all that it has sent before."""

    _received_at = -inf

    def data_received(self, data: bytes) -> None:
        self._received_at = self.loop.time()
        super().data_received(data)

    def keepalive_timeout(self) -> None:
        left = self._received_at + (self.ping_timeout or 0.0) - self.loop.time()
        if left > 0:
            self.pong_timer = self.loop.call_later(left, self.keepalive_timeout)
        else:
            super().keepalive_timeout()

"""One connection to a broker, through stomp.py."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import stomp  # type: ignore[import-untyped]

from greta.integrations.activemq.size_limit import FrameSizeLimit
from greta.integrations.config import Address
from greta.integrations.log import warn

NAME = "ActiveMQ"

Receive = Callable[[bytes, Mapping[str, str]], None]

_HEARTBEAT_MS = 2000
_SILENCE_S = 10.0


class Broker:
    def __init__(self, connection: Any, receivers: Mapping[str, Receive]) -> None:
        self._connection, self._receivers = connection, receivers

    def publish(self, topic: str, body: str | bytes, headers: Mapping[str, str]) -> None:
        # ActiveMQ makes a bytes message of whatever has a length, and Greta's text receivers drop those.
        length = {"content-length": str(len(body))} if isinstance(body, bytes) else {}
        self._connection.send(_destination(topic), body, headers={**headers, **length})

    def check(self) -> None:
        if not self._connection.is_connected():
            raise ConnectionError("the broker hung up")

    def on_message(self, frame: Any) -> None:
        topic = frame.headers.get("subscription", "")
        try:
            self._receivers[topic](frame.body, frame.headers)
        except Exception as error:  # It would end stomp.py's thread, and the connection with it.
            warn(NAME, f"refused a message on {topic}: {error}")

    def on_error(self, frame: Any) -> None:
        warn(NAME, f"the broker says: {frame.headers.get('message', 'error')}")


@contextmanager
def connected(
    address: Address, user: str, password: str, receivers: Mapping[str, Receive]
) -> Iterator[Broker]:
    """`receivers` has a function for each topic to listen on."""
    logging.getLogger("stomp.py").setLevel(logging.CRITICAL)  # It would log each retry.
    connection = stomp.Connection12(
        [tuple(address)],
        prefer_localhost=False,
        try_loopback_connect=False,
        reconnect_attempts_max=1,
        timeout=_SILENCE_S,
        heartbeats=(0, _HEARTBEAT_MS),
        heart_beat_receive_scale=_SILENCE_S * 1000 / _HEARTBEAT_MS,
        auto_decode=False,
        auto_content_length=False,
    )
    connection.transport.receive = FrameSizeLimit(connection.transport.receive, partial(warn, NAME)).receive
    broker = Broker(connection, receivers)
    connection.set_listener("greta", broker)
    try:
        try:
            connection.connect(user or None, password or None, wait=True)
        except stomp.exception.ConnectFailedException:
            raise ConnectionError("no STOMP broker answers, or it refuses the login") from None
        for topic in receivers:
            connection.subscribe(_destination(topic), topic)
        yield broker
    finally:
        connection.transport.disconnect_socket()


def _destination(topic: str) -> str:
    return topic if topic.startswith(("/topic/", "/queue/")) else f"/topic/{topic}"

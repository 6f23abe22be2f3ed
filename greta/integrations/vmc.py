"""Sends the live face and body to a "marionette" of the VMC protocol, over UDP."""

import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from greta.integrations.config import Address, Config
from greta.integrations.link import Link, Send
from greta.integrations.vmc_pose import Shapes, arkit_shapes, bundles, vmc_messages, vrm_shapes
from greta.live.controls import LiveControls
from greta.runtime.requests.events import Event, FrameEvent

MARIONETTE_PORT = 39539
_SHAPES: dict[str, Shapes] = {"arkit": arkit_shapes, "vrm": vrm_shapes}
_LONGEST_WAIT_S = 0.2


@contextmanager
def run(agent: LiveControls, config: Config) -> Iterator[None]:
    address, shapes = config.peer("VMC", MARIONETTE_PORT), config["VMC_SHAPES"].node.choice(_SHAPES)
    with ExitStack() as running:
        link = Link(f"VMC to {address}", partial(_connect, agent, address, shapes), patient=True)
        running.enter_context(link)
        running.callback(agent.subscribe(link.put, ["frame"]))
        yield


@contextmanager
def _connect(agent: LiveControls, address: Address, shapes: Shapes) -> Iterator[Send[Event]]:
    # Receivers listen on IPv4, so "localhost" must not mean ::1. A socket that is never connected
    # is not told that nobody listens, and so a receiver may come and go.
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    target = socket.getaddrinfo(*address, family, socket.SOCK_DGRAM)[0][4]

    def send(frames: list[Event]) -> None:
        for frame in frames:
            # Frames are made a little early and receivers show them at once: wait, or skip the overtaken.
            early = frame.time - agent.now
            if isinstance(frame, FrameEvent) and (frame is frames[-1] or early > -1 / agent.fps):
                skeleton = frame.character.body.skeleton
                packets = list(bundles(vmc_messages(frame.fap, frame.bap, skeleton, frame.time, shapes)))
                time.sleep(min(max(frame.time - agent.now, 0.0), _LONGEST_WAIT_S))
                for packet in packets:
                    out.sendto(packet, target)

    with socket.socket(family, socket.SOCK_DGRAM) as out:
        yield send

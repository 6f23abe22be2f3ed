"""Takes Greta's place beside its Unity plug-in: we serve commands, and Unity serves frames and sound."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from greta.integrations.config import Address, Config
from greta.integrations.greta_clock import FPS, NumberedPose, SoundClip, watching
from greta.integrations.link import Link, Send
from greta.integrations.rpc import Struct, client
from greta.integrations.rpc_server import Service, serving
from greta.integrations.unity.commands import NAME, Commands
from greta.integrations.unity.messages import G, audio_message, bap_message, fap_message
from greta.live.hosted import HostedAgent

T = TypeVar("T")

_MAX_FRAMES, _MAX_CLIPS = 250, 16  # That wait for a slow player.


@contextmanager
def run(agent: HostedAgent, config: Config) -> Iterator[None]:
    host, commands = config.host("THRIFT"), Commands(agent, config.folder)

    def link(stream: str, encode: Callable[[list[T], float], Struct], batch: int, capacity: int) -> Link[T]:
        address = Address(host, config.port(f"THRIFT_{stream}_PORT"))

        @contextmanager
        def connect() -> Iterator[Send[T]]:
            def send(items: list[T]) -> None:
                if not items:
                    player.isStarted()
                # Unity sets its clock by each message, so none may be long in the making.
                for first in range(0, len(items), batch):
                    player.send(encode(items[first : first + batch], agent.now))

            with client(G.SimpleCom, address, "binary") as player:
                yield send

        return Link(f"Thrift {stream} to {address}", connect, capacity)

    def send_pose(pose: NumberedPose) -> None:
        face.put(pose)
        body.put(pose)

    face, body = link("FAP", fap_message, FPS, _MAX_FRAMES), link("BAP", bap_message, FPS, _MAX_FRAMES)
    audio: Link[SoundClip] = link("AUDIO", lambda clips, now: audio_message(clips[0], now), 1, _MAX_CLIPS)
    service = Service(NAME, G.SimpleCom, "binary", lambda caller: commands)
    with ExitStack() as running:
        running.enter_context(agent.seeing(lambda scene: commands.scene.over(scene, agent.character)))
        running.callback(agent.subscribe(commands.follow, ["frame"]))
        running.enter_context(watching(agent, send_pose, audio.put))
        running.enter_context(serving(service, config.listener("THRIFT_COMMAND_PORT")))
        for stream in (face, body, audio):
            running.enter_context(stream)
        yield

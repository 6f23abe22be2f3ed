"""Takes Greta's place beside its Unity plug-in: we serve commands, and Unity serves frames and sound."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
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

_MAX_CLIPS = 16


@contextmanager
def run(agent: HostedAgent, config: Config) -> Iterator[None]:
    host, commands = config.host("THRIFT"), Commands(agent, config.folder)

    def link(stream: str, encode: Callable[[list[T]], Iterator[Struct]], capacity: int) -> Link[T]:
        address = Address(host, config.port(f"THRIFT_{stream}_PORT"))
        return Link(f"Thrift {stream} to {address}", partial(_connect, address, encode), capacity)

    def frames(
        message: Callable[[list[NumberedPose], float], Struct], poses: list[NumberedPose]
    ) -> Iterator[Struct]:
        # Unity sets its clock by each message, so none may be long in the making.
        return (message(poses[first : first + FPS], agent.now) for first in range(0, len(poses), FPS))

    def sounds(clips: list[SoundClip]) -> Iterator[Struct]:
        return (audio_message(clip, agent.now) for clip in clips)

    def send_pose(pose: NumberedPose) -> None:
        face.put(pose)
        body.put(pose)

    face, body = (
        link("FAP", partial(frames, fap_message), 250),
        link("BAP", partial(frames, bap_message), 250),
    )
    audio = link("AUDIO", sounds, _MAX_CLIPS)
    service = Service(NAME, G.SimpleCom, "binary", lambda caller: commands)
    with ExitStack() as running:
        running.enter_context(agent.seeing(lambda scene: commands.stage.over(scene, agent.character)))
        running.callback(agent.subscribe(commands.follow, ["frame"]))
        running.enter_context(watching(agent, send_pose, audio.put))
        running.enter_context(serving(service, config.listener("THRIFT_COMMAND_PORT")))
        for stream in (face, body, audio):
            running.enter_context(stream)
        yield


@contextmanager
def _connect(address: Address, encode: Callable[[list[T]], Iterator[Struct]]) -> Iterator[Send[T]]:
    def send(items: list[T]) -> None:
        if not items:
            player.isStarted()
        for message in encode(items):
            player.send(message)

    with client(G.SimpleCom, address, "binary") as player:
        yield send

"""The reference is the avatar's own pose for the FAPs and BAPs of each frame."""

import asyncio
import json

import numpy as np
import pytest

from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.runtime.preparer import Preparer
from greta.server.figures import Figures
from greta.server.frame_json import PosedFrames
from tests.avatar.playback import humanoid
from tests.live.stepped_agent import SteppedAgent
from tests.live.test_sound_stream import voice


def with_jaw_bone(path):
    humanoid(path)
    builder = GlbBuilder(gltf := read_gltf(path))
    builder.json["nodes"][gltf.names.index("Head")]["children"].append(builder.add("nodes", {"name": "Jaw"}))
    path.write_bytes(builder.encode())
    return path


@pytest.mark.parametrize("has_jaw", [False, True])
def test_a_socket_that_lags_gets_its_streamed_lips_though_another_closes_while_it_waits(tmp_path, has_jaw):
    clock, avatar = ManualClock(), with_jaw_bone(tmp_path / "own.glb") if has_jaw else None
    hub = Hub.of(Preparer.of("default", avatar=avatar), clock=clock)
    live, events, figure = SteppedAgent(hub.main, clock), hub.main.events("frame"), Figures(hub).of("main")
    live.run(0.4)
    with hub.main.turn() as turn:
        turn.sound(voice()[:24_000], 16_000)
    live.run(2.5)

    async def read():
        closing = asyncio.create_task(PosedFrames(figure, events).json(live.frames[0]))
        await asyncio.sleep(0)
        closing.cancel()
        poses = PosedFrames(figure, events)
        return [json.loads(await poses.json(events.get())) for _ in live.frames]

    sent = asyncio.run(read())
    assert bool(figure.avatar.jaw) == has_jaw and live.fap[:, 2].max() > 150
    assert [frame["fap"] for frame in sent] == live.fap.tolist()
    assert [frame["bap"] for frame in sent] == live.bap.tolist()
    for (node, path), values in figure.avatar.animate(live.fap, live.bap).items():
        posed = [frame["pose"][path.removesuffix("s") + "s"][str(node)] for frame in sent]
        assert np.abs(posed - values).max() < 6e-5

"""GretaProcessor in real Pipecat pipelines, between a TTS service and an output transport."""

import asyncio
import re
import socket
from pathlib import Path
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.settings import TTSSettings
from pipecat.services.tts_service import TTSService
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.workers.runner import WorkerRunner

from greta import Agent, LiveAgent
from greta.integrations.pipecat import GretaProcessor
from greta.live.hub import Hub
from greta.runtime.preparer import Preparer
from greta.server.access import Access
from greta.server.app import create_app
from greta.server.server import Server

RATE, JAW = 22050, 2
TEXT = "Papa bought a map."
pytestmark = pytest.mark.timeout(120)


@pytest.fixture(scope="module")
def speech():
    return np.trim_zeros(Agent().say(TEXT).audio.samples)


class RecordedVoice(TTSService):
    def __init__(self, samples):
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(push_start_frame=True, push_stop_frames=True, settings=settings)
        self.data = samples.tobytes()

    async def run_tts(self, text, context_id):
        for first in range(0, len(self.data), 4410):
            yield frames.TTSAudioRawFrame(self.data[first : first + 4410], RATE, 1, context_id=context_id)


class Loudspeaker(BaseOutputTransport):
    def __init__(self):
        super().__init__(TransportParams(audio_out_enabled=True, audio_out_end_silence_secs=0))
        self.played = b""

    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame):
        self.played += frame.audio
        return True


class FrameLog(FrameProcessor):
    def __init__(self):
        super().__init__()
        self.upstream = []

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        self.upstream += [frame] if direction == FrameDirection.UPSTREAM else []
        await self.push_frame(frame, direction)


class Bot:
    """Runs a script in a pipeline, and keeps what the agent did."""

    def __init__(self, agent, samples):
        self.agent, self.samples, self.events = agent, samples, []
        agent.subscribe(self.events.append)

    def run(self, script, target=None, **options):
        async def main():
            self.log, self.speaker = FrameLog(), Loudspeaker()
            body = self.body = GretaProcessor(target or self.agent, **options)
            pipeline = Pipeline([self.log, RecordedVoice(self.samples), body, self.speaker])
            params = PipelineParams(audio_out_sample_rate=RATE)
            self.worker = PipelineWorker(pipeline, params=params, enable_rtvi=False)
            runner = WorkerRunner(handle_sigint=False)
            await runner.add_workers(self.worker)
            running = asyncio.create_task(runner.run())
            await script(self)
            await self.send(frames.EndFrame())
            await running

        asyncio.run(main())
        return self

    async def send(self, *given):
        await self.worker.queue_frames(given)

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.01)

    def of(self, kind):
        return [event for event in self.events if kind in (event.type, getattr(event, "event", ""))]

    @property
    def heard(self):
        return np.trim_zeros(np.concatenate([event.audio.samples for event in self.of("audio")]))

    @property
    def statuses(self):
        return [end.details["status"] for end in self.of("end")]

    def went_upstream(self, kind):
        return [frame for frame in self.log.upstream if isinstance(frame, kind)]


async def speak(bot):
    await bot.send(frames.TTSSpeakFrame(TEXT))


async def begin_to_speak(bot):
    await speak(bot)
    await bot.until(lambda: bot.of("audio"))


@pytest.fixture
def live():
    with LiveAgent() as agent:
        yield agent


def test_the_voice_is_heard_once_and_whole_from_the_agent_whose_mouth_moves(live, speech):
    bot = Bot(live, speech).run(speak)
    assert np.array_equal(bot.heard, speech)
    assert np.ptp([frame.fap[JAW] for frame in bot.of("frame")]) > 50
    assert (bot.statuses, bot.of("end")[0].details["spoken"].strip()) == (["completed"], TEXT)
    assert len(bot.speaker.played) >= speech.nbytes
    assert not any(bot.speaker.played)
    assert bot.went_upstream(frames.BotStoppedSpeakingFrame)


def test_a_visitors_agent_is_fed_over_the_socket_and_the_transport_may_keep_the_sound(speech):
    access = Access(token="sesame")
    with Hub.of(Preparer.of()) as hub:
        server = Server(create_app(hub, access=access), access, 0, hub.close).start()
        try:
            url = re.match(r"http://[^/]+", server.page)[0]
            visitor = httpx.post(f"{url}/sessions?token=sesame", trust_env=False, timeout=60).json()
            bot = Bot(hub[visitor["agent"]], speech)
            bot.run(speak, url, agent=visitor["agent"], token=visitor["token"], plays="transport")
        finally:
            server.close()
    assert np.array_equal(bot.heard, speech)
    assert bot.speaker.played.startswith(speech.tobytes())


def test_an_interruption_silences_the_agent_and_the_next_answer_plays(live, speech):
    async def script(bot):
        await begin_to_speak(bot)
        await bot.send(frames.InterruptionFrame())
        await bot.until(lambda: bot.statuses)
        await bot.send(frames.TTSAudioRawFrame(np.repeat(speech, 2).tobytes(), RATE, 2))

    bot = Bot(live, np.tile(speech, 40)).run(script)
    assert bot.statuses == ["interrupted", "completed"]
    assert len(bot.heard) < 20 * len(speech)
    assert np.array_equal(bot.heard[-len(speech) :], speech)


def test_stopping_the_agent_interrupts_the_pipeline(live, speech):
    async def script(bot):
        await begin_to_speak(bot)
        live.interrupt()
        await bot.until(lambda: bot.went_upstream(frames.InterruptionFrame))

    assert Bot(live, np.tile(speech, 40)).run(script).statuses == ["interrupted"]


def test_a_cancelled_pipeline_leaves_the_agent_silent(live, speech):
    async def script(bot):
        await begin_to_speak(bot)
        await bot.worker.cancel()
        await bot.until(lambda: bot.statuses)

    assert Bot(live, np.tile(speech, 40)).run(script).statuses == ["interrupted"]


def test_it_listens_and_thinks_and_never_says_early_words_in_its_own_voice(live, speech):
    async def script(bot):
        for frame, state in (
            (frames.UserStartedSpeakingFrame(), "speaking"),
            (frames.VADUserStoppedSpeakingFrame(), "paused"),
            (frames.UserStoppedSpeakingFrame(), "thinking"),
        ):
            await bot.send(frame)
            await bot.until(lambda state=state: live.state.details["listening"] == state)
        # As a speech model gives them, with no announcement of the sentence.
        words, sound = (
            frames.TTSTextFrame(TEXT, "sentence"),
            frames.TTSAudioRawFrame(speech.tobytes(), RATE, 1),
        )
        for frame in (frames.TTSStartedFrame(), words, sound, frames.TTSStoppedFrame()):
            await bot.body.queue_frame(frame)
        await bot.until(lambda: bot.statuses)

    bot = Bot(live, speech).run(script)
    assert np.array_equal(bot.heard, speech)
    assert live.state.details["listening"] == "idle"


def test_without_its_server_the_voice_goes_to_the_transport_with_one_error(live, speech):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        bot = Bot(live, speech).run(speak, f"http://127.0.0.1:{unanswered.getsockname()[1]}")
    (error,) = bot.went_upstream(frames.ErrorFrame)
    assert "Is greta serve running?" in error.error
    assert bot.speaker.played.startswith(speech.tobytes())


def test_the_code_in_the_docs_builds_a_pipeline(live, monkeypatch):
    monkeypatch.setattr(LiveAgent, "show", lambda self: self.close() or live)
    manual, names = (Path(__file__).parents[2] / "docs/pipecat.md").read_text("utf-8"), {}
    exec(re.search("```python(.*?)```", manual, re.DOTALL)[1], names)
    transport = SimpleNamespace(input=FrameLog, output=FrameLog)
    assert names["with_body"](transport, *(FrameLog() for _ in range(5))).processors

"""A voice chat with a body, all on this machine. Only the first run needs a network, for its models.

pip install "greta-agent[pipecat,piper]" torch transformers
python examples/voice_chat/chat.py
"""

import argparse
import signal
import subprocess
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from socket import create_connection

import uvicorn
from fastapi import FastAPI, WebSocket
from fastapi.responses import HTMLResponse
from local_models import ChatModel, Recogniser, load
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import InputAudioRawFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.piper.tts import PiperTTSService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner

from greta.integrations.pipecat import GretaProcessor

GRETA = [sys.executable, "-m", "greta"]
VOICE = "en_US-ljspeech-medium"
MICROPHONE_RATE = 16000
PROMPT = "You are Camille, a friendly assistant. Answer in one or two short spoken sentences."


class Microphone(FrameSerializer):
    """The page sends bare samples. Nothing goes back, since the agent brings the sound with the picture."""

    async def deserialize(self, data):
        return InputAudioRawFrame(data, MICROPHONE_RATE, 1) if isinstance(data, bytes) else None

    async def serialize(self, frame):
        return None


def fetch_voice() -> Path:
    """The folder that has it."""
    told = subprocess.run([*GRETA, "voices", "--fetch", VOICE], stdout=subprocess.PIPE, text=True, check=True)
    return Path(told.stdout.partition(": checksum")[0]).parent


def make_app(origin: str, server: str, recogniser, chat, voices: Path) -> FastAPI:
    app = FastAPI()

    @app.get("/")
    def page() -> HTMLResponse:
        html = Path(__file__).with_name("chat.html").read_text("utf-8")
        return HTMLResponse(html.replace("http://127.0.0.1:8760", server))

    @app.websocket("/microphone")
    async def talk(socket: WebSocket) -> None:
        params = FastAPIWebsocketParams(
            audio_in_enabled=True, audio_out_enabled=True, serializer=Microphone(), allowed_origins=[origin]
        )
        transport = FastAPIWebsocketTransport(socket, params)
        context = LLMContext([{"role": "system", "content": PROMPT}])
        # A slow machine takes long to write a question down, and a cough needs no answer.
        listening = LLMUserAggregatorParams(
            vad_analyzer=SileroVADAnalyzer(), user_turn_stop_timeout=30, empty_user_turn=None
        )
        user, assistant = LLMContextAggregatorPair(context, user_params=listening)
        voice = PiperTTSService(
            settings=PiperTTSService.Settings(voice=VOICE), download_dir=voices, stop_frame_timeout_s=20
        )
        steps = [transport.input(), Recogniser(recogniser), user, ChatModel(chat), voice]
        steps += [GretaProcessor(server), transport.output(), assistant]
        worker = PipelineWorker(
            Pipeline(steps),
            params=PipelineParams(audio_in_sample_rate=MICROPHONE_RATE, audio_out_sample_rate=22050),
            enable_rtvi=False,
            cancel_on_idle_timeout=False,
        )

        @transport.event_handler("on_client_disconnected")
        async def leave(*_) -> None:
            await worker.cancel()

        await socket.accept()
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(worker)
        await runner.run()

    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--port", type=int, default=8770, help="of the page; the agent takes the next")
    parser.add_argument("--recogniser", default="openai/whisper-base", help="on Hugging Face, or a folder")
    parser.add_argument("--chat", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="the same")
    parser.add_argument("--no-open", action="store_true", help="open no browser")
    options = parser.parse_args()
    logger.remove()
    logger.add(sys.stderr, level="WARNING")

    origin, server = (f"http://127.0.0.1:{port}" for port in (options.port, options.port + 1))
    recogniser = load("automatic-speech-recognition", options.recogniser)
    app = make_app(origin, server, recogniser, load("text-generation", options.chat), fetch_voice())
    serve = ["serve", "--no-open", "--no-studio", "--port", str(options.port + 1), "--allow-origin", origin]
    # Uvicorn passes a signal on once it has stopped, and the agent's server must then go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with subprocess.Popen([*GRETA, *serve]) as body:
        try:
            wait_for(body, options.port + 1)
            print(f"Talk at {origin}", flush=True)
            if not options.no_open:
                threading.Timer(1, webbrowser.open, [origin]).start()
            uvicorn.run(app, port=options.port, log_level="warning")
        finally:
            body.terminate()


def wait_for(server: subprocess.Popen, port: int) -> None:
    while server.poll() is None:
        with suppress(OSError), create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.2)
    sys.exit("The agent's server did not start.")


if __name__ == "__main__":
    main()

"""Whisper and a small chat model as Pipecat processors. Any other service can take the place of either."""

import asyncio
import threading
from pathlib import Path

import numpy as np
import transformers
from huggingface_hub import try_to_load_from_cache
from pipecat.frames.frames import (
    LLMContextFrame,
    LLMFullResponseEndFrame,
    LLMFullResponseStartFrame,
    LLMTextFrame,
    TranscriptionFrame,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.utils.time import time_now_iso8601

REMEMBERED_MESSAGES = 8

transformers.logging.set_verbosity_error()


def load(task: str, name: str):
    """A model that was fetched before is read from its folder, so the hub is not asked again."""
    if not Path(name).is_dir():
        parts = [try_to_load_from_cache(name, file) for file in ("model.safetensors", "tokenizer.json")]
        name = str(Path(parts[0]).parent) if all(isinstance(part, str) for part in parts) else name
    return transformers.pipeline(task, name, dtype="float32")


class Recogniser(SegmentedSTTService):
    wants_wav_segments = False

    def __init__(self, whisper):
        super().__init__(settings=STTSettings(model=None, language=None), ttfs_p99_latency=3.0)
        self._whisper = whisper

    async def run_stt(self, audio):
        sound = np.frombuffer(audio, np.int16).astype(np.float32) / 32768
        heard = await asyncio.to_thread(
            self._whisper, sound, return_timestamps=True, generate_kwargs={"language": "en", "num_beams": 1}
        )
        if text := heard["text"].strip():
            print(f"You: {text}", flush=True)
            yield TranscriptionFrame(text, "", time_now_iso8601())


class ChatModel(FrameProcessor):
    def __init__(self, chat):
        super().__init__()
        self._chat = chat

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, LLMContextFrame):
            return await self.push_frame(frame, direction)
        prompt, *said = frame.context.get_messages()
        await self.push_frame(LLMFullResponseStartFrame())
        await self._answer([prompt, *said[-REMEMBERED_MESSAGES:]])
        await self.push_frame(LLMFullResponseEndFrame())

    async def _answer(self, messages):
        pieces = transformers.AsyncTextIteratorStreamer(
            self._chat.tokenizer, skip_prompt=True, skip_special_tokens=True
        )
        unwanted = threading.Event()

        def generate():
            try:
                stop = [lambda *_, **__: unwanted.is_set()]
                self._chat(messages, max_new_tokens=80, streamer=pieces, stopping_criteria=stop)
            except Exception:
                pieces.end()
                raise

        threading.Thread(target=generate, daemon=True).start()
        answer = ""
        try:
            async for piece in pieces:
                answer += piece
                await self.push_frame(LLMTextFrame(piece))
        finally:  # An interruption cancels this task, and the model then stops too.
            unwanted.set()
            print(f"Camille: {answer}", flush=True)

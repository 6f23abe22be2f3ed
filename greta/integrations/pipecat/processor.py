"""The Pipecat processor that follows a voice's frames with an agent's body."""

import asyncio
import copy
from contextlib import suppress
from typing import Any, Literal

from loguru import logger
from pipecat.frames import frames
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from greta.integrations.pipecat.channels import JsonMessage, LocalChannel, SocketChannel
from greta.integrations.pipecat.outbox import Outbox
from greta.integrations.pipecat.turns import VoiceTurns
from greta.live.controls import LiveControls
from greta.model.diagnostics import GretaError, Source

_LONGEST_THOUGHT_S = 20.0  # A cough starts a user's turn too, and gets no answer.
_PATIENCE_S, _RETRY_S = 5.0, 2.0


class GretaProcessor(FrameProcessor):
    """Goes between the voice and the output transport.

    `target` is a LiveAgent, or the address of a server that has `agent`. If the agent's page `plays` the
    sound, the transport gets silence of the same length, by which it still tells when the bot speaks.
    """

    def __init__(
        self,
        target: LiveControls | str,
        *,
        agent: str = "main",
        token: str | None = None,
        plays: Literal["page", "transport"] = "page",
        **options: Any,
    ) -> None:
        super().__init__(**options)
        if plays not in ("page", "transport"):
            raise Source().error("usage", f'plays is "{plays}". Give "page" or "transport".')
        self._channel = (
            SocketChannel(target, agent, token) if isinstance(target, str) else LocalChannel(target)
        )
        self._silences = plays == "page"
        self._outbox = Outbox()
        self._turns = VoiceTurns(self._outbox)
        self._connection: asyncio.Task[None] | None = None
        self._connected = False
        self._tried, self._turn_ended = asyncio.Event(), asyncio.Event()
        self._listening = "idle"
        self._thought: asyncio.TimerHandle | None = None

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.StartFrame):
            self._connection = self._connection or self.create_task(self._stay_connected())
        elif isinstance(frame, frames.EndFrame):
            await self._finish()
        elif isinstance(frame, frames.SystemFrame):
            self._follow_conversation(frame)
        elif direction == FrameDirection.DOWNSTREAM:
            await self._tried.wait()  # So that a greeting is not lost to the first connection.
            frame = self._follow_voice(frame) if self._connected else frame
        await self.push_frame(frame, direction)

    async def cleanup(self) -> None:
        await super().cleanup()  # type: ignore[no-untyped-call]
        if self._connection:
            await self.cancel_task(self._connection)
            self._connection = None

    def _follow_voice(self, frame: frames.Frame) -> frames.Frame:
        """The frame to pass on."""
        match frame:
            case frames.TTSStartedFrame():
                self._turns.begin()
            case frames.TTSStoppedFrame():
                self._turns.end()
            case frames.AggregatedTextFrame():
                self._turns.words(frame)
            case frames.TTSAudioRawFrame() | frames.SpeechOutputAudioRawFrame():
                if self._listening == "thinking":
                    self._listen("idle")
                self._turns.sound(frame)
                if self._silences:
                    silent = copy.copy(frame)
                    silent.audio = bytes(len(frame.audio))
                    return silent
        return frame

    def _follow_conversation(self, frame: frames.Frame) -> None:
        users_turn = self._listening in ("speaking", "paused")
        match frame:
            case frames.InterruptionFrame() if next(iter(self._turns.unfinished.values()), True):
                self._interrupt()
            case frames.UserStartedSpeakingFrame():
                self._listen("speaking")
            case frames.VADUserStartedSpeakingFrame() if users_turn:
                self._listen("speaking")
            case frames.VADUserStoppedSpeakingFrame() if users_turn:
                self._listen("paused")
            case frames.UserStoppedSpeakingFrame():
                self._listen("idle" if self._turns.unfinished else "thinking")
            case frames.BotStoppedSpeakingFrame() if self._turns.open and not self._turns.framed:
                self._turns.end()

    def _interrupt(self) -> None:
        """Pipecat interrupts whenever the user speaks; that must not end others' requests."""
        if self._turns.unfinished:
            self._outbox.put_first({"type": "interrupt"})
        self._turns.forget()
        self._turn_ended.set()

    def _listen(self, state: str) -> None:
        if self._thought:
            self._thought.cancel()
        if state == "thinking":
            self._thought = asyncio.get_running_loop().call_later(_LONGEST_THOUGHT_S, self._listen, "idle")
        if state != self._listening and self._connected:
            self._outbox.put_first({"type": "listening", "state": state})
        self._listening = state

    async def _finish(self) -> None:
        """The last words are heard before the pipeline ends."""
        self._turns.end()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._outbox.seconds_left + _PATIENCE_S):
                while self._turns.unfinished:
                    self._turn_ended.clear()
                    await self._turn_ended.wait()

    async def _stay_connected(self) -> None:
        """Without an agent the sound passes as it is. Each outage is one error."""
        told = False
        while True:
            try:
                await self._channel.open()
                told = False
                await self._converse()
                fault = "the agent has gone."
            except Exception as error:  # Whatever it is, the pipeline must not wait for this task.
                fault = str(error)
            self._tried.set()
            if not told:
                await self.push_error(f"greta-agent: {fault} The sound goes to the transport.")
            told = True
            await asyncio.sleep(_RETRY_S)

    async def _converse(self) -> None:
        self._connected = True
        self._tried.set()
        if self._listening != "idle":
            self._outbox.put_first({"type": "listening", "state": self._listening})
        sending = asyncio.create_task(self._send())
        try:
            async for feedback in self._channel.feedback():
                await self._take(feedback)
        finally:
            sending.cancel()
            self._interrupt()
            self._listen("idle")
            self._connected = False
            for message in self._outbox.take_urgent():
                with suppress(GretaError):  # The agent has gone.
                    await self._channel.send(message)
            await self._channel.close()

    async def _send(self) -> None:
        while True:
            try:
                await self._channel.send(await self._outbox.take())
            except GretaError as error:
                await self.push_error(f"greta-agent: {error}")

    async def _take(self, feedback: JsonMessage) -> None:
        if feedback.get("request") not in self._turns.unfinished:
            return
        if feedback["event"] == "warning" and feedback["severity"] == "error":
            await self.push_error(f"greta-agent: {feedback['message']}")
        elif feedback["event"] == "warning":
            logger.warning("greta-agent: {}", feedback["message"])
        elif feedback["event"] == "end":
            self._turns.ended(feedback["request"])
            self._turn_ended.set()
            if feedback["status"] in ("interrupted", "replaced"):  # As by a page's Stop button.
                self._turns.abandon()
                await self.broadcast_interruption()  # type: ignore[no-untyped-call]

"""Makes the agent's turns of a voice's frames."""

import base64
import secrets
from collections import deque

import numpy as np
from pipecat.frames.frames import AggregatedTextFrame, OutputAudioRawFrame, TTSTextFrame

from greta.integrations.pipecat.outbox import Outbox

_PIECE_S = 0.5
_REMEMBERED_CONTEXTS = 16


class VoiceTurns:
    def __init__(self, outbox: Outbox) -> None:
        self.unfinished: dict[str, bool] = {}
        """The turns that the agent has not ended, oldest first, and whether each may be interrupted."""
        self.framed = False
        """The voice has said that it began, and so will say when it stops."""
        self._outbox = outbox
        self._id: str | None = None
        """The latest turn, whose words may still come after its end."""
        self.open = False
        self._abandoned = False
        self._words = ""
        """They wait for sound: sent before it, the agent would say them itself."""
        self._half_frame = b""
        self._announced: deque[str | None] = deque(maxlen=_REMEMBERED_CONTEXTS)

    def begin(self) -> None:
        self._close()
        self._id, self.framed, self._abandoned = None, True, False

    def words(self, frame: AggregatedTextFrame) -> None:
        """A TTS service tells a sentence both before and after its sound; a speech model only once."""
        text = frame.text if frame.includes_inter_frame_spaces else f"{frame.text} "
        if not isinstance(frame, TTSTextFrame):
            if frame.will_be_spoken:
                self._announced.append(frame.context_id)
                self._words += f"{frame.text} "
        elif frame.context_id not in self._announced and not self._abandoned:
            self._words += text
            self._send_words()

    def sound(self, frame: OutputAudioRawFrame) -> None:
        if self._abandoned:
            return
        data, width = self._half_frame + frame.audio, 2 * frame.num_channels
        whole = len(data) - len(data) % width
        self._half_frame = data[whole:]
        channels = np.frombuffer(data[:whole], "<i2").reshape(-1, frame.num_channels)
        samples, rate = channels.mean(axis=1).astype("<i2"), frame.sample_rate
        step = max(round(_PIECE_S * rate), 1)
        for first in range(0, len(samples), step):
            if not self.open:
                self._id, self.open = f"pipecat-{secrets.token_hex(6)}", True
                self.unfinished[self._id] = frame.interruptible
            piece, text, self._words = samples[first : first + step], self._words, ""
            encoded = base64.b64encode(piece.tobytes()).decode()
            message = {"type": "sound", "id": self._id, "rate": rate, "data": encoded, "text": text}
            self._outbox.put(message, len(piece) / rate)

    def end(self) -> None:
        self._send_words()
        self._close()
        self._words, self.framed = "", False

    def forget(self) -> None:
        """After an interruption, or without an agent."""
        self._outbox.drop_sound()
        self.unfinished.clear()
        self._id, self.open, self.framed = None, False, False
        self._words, self._half_frame, self._abandoned = "", b"", False

    def abandon(self) -> None:
        """The agent was stopped first. What the voice sends until it learns of that is stale."""
        speaking = self.framed
        self.forget()
        self._abandoned = speaking

    def ended(self, id: str) -> None:
        """By the agent. If the voice was only slow, its next sound begins another turn."""
        del self.unfinished[id]
        self.open = self.open and id != self._id

    def _send_words(self) -> None:
        if self._id and self._words:
            self._outbox.put({"type": "text", "id": self._id, "text": self._words})
            self._words = ""

    def _close(self) -> None:
        if self.open:
            self._outbox.put({"type": "end", "id": self._id})
        self.open, self._half_frame = False, b""

"""One answer that arrives in pieces. It is one request, whose clauses are spoken as they are complete."""

import threading
from collections.abc import Sequence
from functools import partial
from typing import Protocol, Self

import numpy as np

from greta.characters.character import Character
from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import Document
from greta.model.speech import Audio, Utterance
from greta.runtime.agent_limits import MAX_SAMPLES
from greta.runtime.plain_text import TextStream, document_of
from greta.runtime.requests.recent_speech import RecentSpeech
from greta.runtime.requests.request import Part, Request, Ticket
from greta.runtime.requests.sound_pieces import PieceReader, SoundData
from greta.runtime.requests.word_hints import MAX_HINT_CHARS
from greta.scene.tree import Scene
from greta.text.syntax import STOPS

MAX_CHUNK_CHARS = 20_000
_LONGEST_WORD_S, _MOST_LETTERS_A_SECOND = 1.0, 40


class TurnHost(Protocol):
    """The session that plays a turn. Any thread may call it."""

    voice: RecentSpeech

    def extend(self, request: Request, parts: Sequence[Part], last: bool) -> None: ...
    def feed(self, request: Request, audio: Audio | None, text: str) -> None: ...
    def warn(self, request: Request, diagnostic: Diagnostic) -> None: ...


class SpeakingTurn:
    """Once it has been interrupted or replaced, pieces that still arrive are left unsaid."""

    def __init__(
        self,
        request: Request,
        host: TurnHost,
        character: Character,
        scene: Scene | None,
    ) -> None:
        self._request, self._host = request, host
        self._character, self._scene, self._language = character, scene, request.language
        self._text: TextStream | None = None
        self._sounds: list[Audio] = []
        self._written = ""
        """The text so far, in case that sound comes for it."""
        self._pieces = PieceReader(Source(request.ticket.id))
        self._streaming = False
        self.sounded = False
        """It was given `sound`, so its text is not spoken."""
        self._lock = threading.RLock()

    @property
    def ticket(self) -> Ticket:
        return self._request.ticket

    @property
    def open(self) -> bool:
        return self._request.open

    @property
    def expired(self) -> bool:
        """It was ended because nothing came for too long."""
        return any(warning.code == "turn-timeout" for warning in self.ticket.diagnostics)

    @property
    def has_own_voice(self) -> bool:
        """Its sender has one, as far as it shows. A turn that never began shows what the one before did."""
        return self.sounded or (self._request.awaits_sound and self._request.start is None)

    def text(self, chunk: str | None) -> None:
        """Any piece of the text. Chat APIs send None for pieces that hold none."""
        self._check(chunk or "")
        with self._lock:
            if self.sounded:
                self._host.feed(self._request, None, chunk or "")
            elif self.open:
                self._request.voiced, self._streaming = True, False
                self._written += (chunk or "")[: MAX_HINT_CHARS - len(self._written)]
                self._text = self._text or TextStream(
                    self._character, language=self._language, scene=self._scene, name=self.ticket.id
                )
                self._host.extend(self._request, self._spoken(self._text.feed(chunk or "")), False)

    def sound(self, data: SoundData, rate: int, text: str = "") -> None:
        """A piece of another voice, which plays at once: bytes of 16-bit mono samples, or an array.

        `text` has whole words that begin in it. From now on all the turn's text is a hint for gestures and
        captions, and is not spoken.
        """
        self._check(text)
        with self._lock:
            self.sounded = True
            if self.open:
                self._stream(data, rate, text)

    def audio(self, audio: Audio, text: str = "") -> None:
        """Speech from another voice. A piece without text waits for the next that has some.

        That text gives the words of all the sound since the text before, and the lips follow them.
        """
        self._check(text)
        with self._lock:
            if not self.open:
                return
            self._request.awaits_sound = False
            if self._streaming:
                return self._stream(audio.samples, audio.rate, text)
            source, sounds = Source(self.ticket.id), [*self._sounds, audio]
            if audio.rate != sounds[0].rate:
                raise source.error(
                    "audio", f"the piece's rate is not {sounds[0].rate}, as that of the one before."
                )
            if (samples := sum(len(sound.samples) for sound in sounds)) > MAX_SAMPLES:
                raise source.error(
                    "limit", f"over {MAX_SAMPLES:,} samples came without text. Send their words."
                )
            if not text.strip():
                self._sounds += [audio] if len(audio.samples) else []
                self._request.unplayed = bool(self._sounds)
                return self._host.extend(self._request, [], False)
            whole = Audio(np.concatenate([sound.samples for sound in sounds]), audio.rate)
            self._sounds, self._request.unplayed = [], False
            if not _is_clause(whole, text):
                self._hand_in_text()
                return self._stream(whole.samples, whole.rate, text)
            document = document_of(
                text, self._character, language=self._language, scene=self._scene, name=self.ticket.id
            )
            part = Part(document, partial(_aligned, whole, document, self._character), samples)
            self._host.extend(self._request, [*self._rest(), part], False)

    def end(self) -> Ticket:
        with self._lock:
            if self.open and self._sounds:
                self._hand_in_text()
                self._stream(b"", self._sounds[0].rate, "")
                self._warn('the last audio came without text, and waited for it. Send it as "sound".')
            if self.open and self._pieces.odd_byte:
                self._warn("the sound ends in half a sample, which is left out. Send 16-bit samples.")
            if self.open:
                self._host.extend(self._request, self._rest(), True)
        return self.ticket

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def _stream(self, data: SoundData, rate: int, text: str) -> None:
        request, feed = self._request, self._host.feed
        if not self._streaming:  # Even a turn whose pieces are all refused is one of sound, and so fails.
            feed(request, None, self._written)
            self._written, self._text, self._streaming, request.voiced = "", None, True, False
        held, self._sounds, request.unplayed = self._sounds, [], False
        for sound in held:
            feed(request, self._pieces.read(sound.samples, sound.rate), "")
        feed(request, self._pieces.read(data, rate), text)

    def _hand_in_text(self) -> None:
        """Text between pieces of `audio` is for our voice, and stays so."""
        self._host.extend(self._request, self._rest(), False)
        self._written, self._request.voiced = "", False

    def _warn(self, message: str) -> None:
        self._host.warn(self._request, Source(self.ticket.id).warning("audio", message))

    def _rest(self) -> list[Part]:
        text, self._text = self._text, None
        return self._spoken(text.close()) if text else []

    def _spoken(self, clauses: Sequence[Document]) -> list[Part]:
        return [Part(clause, partial(self._host.voice.speak, clause, self._character)) for clause in clauses]

    def _check(self, text: str) -> None:
        if len(text) > MAX_CHUNK_CHARS:
            message = f"the piece is over the limit of {MAX_CHUNK_CHARS:,} characters. Split it."
            raise Source(self.ticket.id).error("limit", message)


def _is_clause(audio: Audio, text: str) -> bool:
    """Whether the two can be aligned: the text is no lone word, nor far more than the sound says."""
    goes_on = len(text.split()) == 1 and text.strip()[-1] not in STOPS and audio.duration < _LONGEST_WORD_S
    return not goes_on and sum(map(str.isalnum, text)) <= _MOST_LETTERS_A_SECOND * audio.duration


def _aligned(audio: Audio, document: Document, character: Character) -> list[Utterance]:
    from greta.speech.recordings.recording import RecordingVoice

    voice = RecordingVoice(audio, character.voice, source=Source(document.name))
    return [voice.speak(speech) for speech in document.speeches]

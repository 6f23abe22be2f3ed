"""One answer that arrives in pieces. It is one request, whose clauses are spoken as they are complete."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import numpy as np

from greta.characters.character import Character
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.speech import Audio, Utterance
from greta.runtime.plain_text import TextStream, document_of
from greta.runtime.requests.recent_speech import RecentSpeech
from greta.runtime.requests.request import MAX_SAMPLES, Part, Request, Ticket
from greta.scene.tree import Scene

MAX_CHUNK_CHARS = 20_000


class SpeakingTurn:
    """Once it has been interrupted or replaced, pieces that still arrive are left unsaid."""

    def __init__(
        self,
        request: Request,
        add: Callable[[Request, Sequence[Part], bool], None],
        voice: RecentSpeech,
        character: Character,
        scene: Scene | None,
        language: str | None,
    ) -> None:
        self._request, self._add, self._voice = request, add, voice
        self._character, self._scene, self._language = character, scene, language
        self._text: TextStream | None = None
        self._sounds: list[Audio] = []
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

    def text(self, chunk: str | None) -> None:
        """Any piece of the text. Chat APIs send None for pieces that hold none."""
        self._check(chunk or "")
        with self._lock:
            if self.open:
                self._text = self._text or TextStream(
                    self._character, language=self._language, scene=self._scene, name=self.ticket.id
                )
                self._add(self._request, self._spoken(self._text.feed(chunk or "")), False)

    def audio(self, audio: Audio, text: str = "") -> None:
        """Speech from another voice. A piece without text waits for the next that has some.

        That text gives the words of all the sound since the text before, and the lips follow them.
        """
        self._check(text)
        with self._lock:
            if not self.open:
                return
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
                return self._add(self._request, [], False)
            self._sounds, whole = [], Audio(np.concatenate([sound.samples for sound in sounds]), audio.rate)
            document = document_of(
                text, self._character, language=self._language, scene=self._scene, name=self.ticket.id
            )
            part = Part(document, partial(_aligned, whole, document, self._character), samples)
            self._add(self._request, [*self._rest(), part], False)

    def end(self) -> Ticket:
        with self._lock:
            if self.open:
                parts, source = self._rest(), Source(self.ticket.id)
                if self._sounds:
                    message = "the last sound came without text, and is not played. Send its words with it."
                    parts.append(
                        Part(Document(source.file, diagnostics=(source.warning("audio", message),)), list)
                    )
                self._add(self._request, parts, True)
        return self.ticket

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def _rest(self) -> list[Part]:
        text, self._text = self._text, None
        return self._spoken(text.close()) if text else []

    def _spoken(self, clauses: Sequence[Document]) -> list[Part]:
        return [Part(clause, partial(self._voice.speak, clause, self._character)) for clause in clauses]

    def _check(self, text: str) -> None:
        if len(text) > MAX_CHUNK_CHARS:
            message = f"the piece is over the limit of {MAX_CHUNK_CHARS:,} characters. Split it."
            raise Source(self.ticket.id).error("limit", message)


def _aligned(audio: Audio, document: Document, character: Character) -> list[Utterance]:
    from greta.speech.recordings.recording import RecordingVoice

    voice = RecordingVoice(audio, character.voice, source=Source(document.name))
    return [voice.speak(speech) for speech in document.speeches]

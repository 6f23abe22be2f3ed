"""Speech kept on disk, so that a slow voice says each text once."""

import hashlib
import json
import logging
import os
from collections.abc import Iterable
from dataclasses import fields, replace
from functools import cache
from importlib.metadata import version
from operator import attrgetter
from pathlib import Path

import numpy as np

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import GretaError, Source
from greta.model.disk_cache import DiskCache
from greta.model.files import cache_folder
from greta.model.speech import Phoneme, Speech, Utterance, Word
from greta.speech.sound_buffer import SoundBuffer
from greta.speech.voice import Voice

DEFAULT_MEGABYTES = 500


def with_cache(voice: Voice, identity: str) -> Voice:
    """The voice behind the cache that the environment sets."""
    size = os.environ.get("GRETA_CACHE_MB", "").strip() or str(DEFAULT_MEGABYTES)
    if not (size.isdecimal() and len(size) < 10):
        raise Source().error("voice", f'GRETA_CACHE_MB is "{size}". Give a whole number of megabytes.')
    folder = cache_folder()
    if folder is None:
        return voice
    return CachedVoice(voice, identity, folder / "speech", int(size) * 1_000_000)


class CachedVoice:
    """`identity` must change whenever the voice would sound different."""

    def __init__(self, voice: Voice, identity: str, folder: Path, max_bytes: int) -> None:
        self._voice, self._identity = voice, identity
        self._kept = DiskCache(folder, ".speech", max_bytes)
        self._warned = False
        self.fingerprint = getattr(voice, "fingerprint", None)

    def speak(self, speech: Speech) -> Utterance:
        said = replace(speech, id="", sync={}, source=Source())
        key = (_code_digest(), self._identity, said)
        if entry := self._kept.read(key):
            return _unpack(entry, speech.source)
        utterance = self._voice.speak(speech)
        check_cancelled()
        try:
            self._kept.write(key, _pack(utterance))
        except GretaError as error:
            self._warn_once(error.diagnostic.message)
        return utterance

    def _warn_once(self, cause: str) -> None:
        """Not a Diagnostic: the report must be the same with and without a cache."""
        if not self._warned:
            message = "%s: warning: speech is not cached: %s Set GRETA_CACHE to another folder, or to off."
            logging.getLogger(__name__).warning(message, self._kept.folder, cause)
        self._warned = True


@cache
def _code_digest() -> str:
    """Entries made by other code, or other versions of its libraries, are never used."""
    libraries = ("espeakng-loader", "numpy", "Babel", "num2words")
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    return hashlib.sha256(sources).hexdigest() + repr([version(name) for name in libraries])


def _pack(utterance: Utterance) -> bytes:
    """The length of the JSON, the JSON, then the samples."""
    head = (
        utterance.audio.rate,
        _rows(Word, utterance.words),
        _rows(Phoneme, utterance.phonemes),
        dict(utterance.markers),
        [(diagnostic.code, diagnostic.message) for diagnostic in utterance.diagnostics],
    )
    line = json.dumps(head, default=lambda number: number.item()).encode()
    samples = np.ascontiguousarray(utterance.audio.samples, "<i2").data
    return b"".join([len(line).to_bytes(4), line, samples])


def _rows(kind: type[Word | Phoneme], entries: Iterable[Word | Phoneme]) -> list[tuple[object, ...]]:
    """`dataclasses.astuple` copies each value, and takes a second over a long speech."""
    return list(map(attrgetter(*(field.name for field in fields(kind))), entries))


def _unpack(entry: memoryview, source: Source) -> Utterance:
    head = 4 + int.from_bytes(entry[:4])
    rate, words, phonemes, markers, warnings = json.loads(bytes(entry[4:head]))
    with SoundBuffer(source) as buffer:
        buffer.append(np.frombuffer(entry, "<i2", offset=head).astype(np.int16, copy=False))
        audio = buffer.audio(rate)
    return Utterance(
        audio,
        tuple(Word(*word) for word in words),
        tuple(Phoneme(*phoneme) for phoneme in phonemes),
        markers,
        tuple(source.warning(code, message) for code, message in warnings),
    )

"""Speech kept on disk, so that a slow voice says each text once.

An entry is one file, moved into place whole and checked when read, so processes need no lock. The
folder has no index, unlike diskcache's, so it can be deleted or damaged at any time.
"""

import contextlib
import hashlib
import json
import logging
import os
import zlib
from collections.abc import Iterable
from dataclasses import fields, replace
from functools import cache
from importlib.metadata import version
from operator import attrgetter
from pathlib import Path

import numpy as np

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import GretaError, Source
from greta.model.files import cache_folder, write_files
from greta.model.speech import Phoneme, Speech, Utterance, Word
from greta.speech.sound_buffer import SoundBuffer
from greta.speech.voice import Voice

DEFAULT_MEGABYTES = 500
_SUFFIX = ".speech"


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
    """`identity` must change whenever the voice would sound different. The least recently used go first."""

    def __init__(self, voice: Voice, identity: str, folder: Path, max_bytes: int) -> None:
        self._voice, self._identity, self._folder, self._max_bytes = voice, identity, folder, max_bytes
        self._warned = False
        self.fingerprint = getattr(voice, "fingerprint", None)

    def speak(self, speech: Speech) -> Utterance:
        said = replace(speech, id="", sync={}, source=Source())
        key = hashlib.sha256(ascii((_code_digest(), self._identity, said)).encode()).hexdigest()
        path = self._folder / f"{key}{_SUFFIX}"
        # A missing or damaged entry is simply made again.
        with contextlib.suppress(OSError, ValueError):
            utterance = _unpack(path.read_bytes(), speech.source)
            with contextlib.suppress(OSError):
                os.utime(path)
            return utterance
        utterance = self._voice.speak(speech)
        check_cancelled()
        self._store(path, _pack(utterance))
        return utterance

    def _store(self, path: Path, entry: bytes) -> None:
        if len(entry) > self._max_bytes:
            return
        try:
            write_files({path: entry}, flush=False)
        except GretaError as error:
            # Windows refuses to replace an entry that another process has made and is now reading.
            if self._warned or os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
                return
            self._warned = True
            # Not a Diagnostic: the report must be the same with and without a cache.
            message = "%s: warning: speech is not cached: %s Set GRETA_CACHE to another folder, or to off."
            logging.getLogger(__name__).warning(message, self._folder, error.diagnostic.message)
            return
        with contextlib.suppress(OSError):
            self._trim()

    def _trim(self) -> None:
        entries = []
        for path in self._folder.iterdir():
            with contextlib.suppress(OSError):  # Another process may have removed it.
                status = path.stat()
                if path.suffix == _SUFFIX:
                    entries.append((status.st_mtime_ns, status.st_size, path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self._max_bytes:
                with contextlib.suppress(OSError):
                    path.unlink()


@cache
def _code_digest() -> str:
    """Entries made by other code, or other versions of its libraries, are never used."""
    libraries = ("espeakng-loader", "numpy", "Babel", "num2words")
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    return hashlib.sha256(sources).hexdigest() + repr([version(name) for name in libraries])


def _pack(utterance: Utterance) -> bytes:
    """A checksum, a line of JSON, then the samples."""
    head = (
        utterance.audio.rate,
        _rows(Word, utterance.words),
        _rows(Phoneme, utterance.phonemes),
        dict(utterance.markers),
        [(diagnostic.code, diagnostic.message) for diagnostic in utterance.diagnostics],
    )
    line = json.dumps(head, default=lambda number: number.item()).encode() + b"\n"
    samples = np.ascontiguousarray(utterance.audio.samples, "<i2").data
    return b"".join([zlib.crc32(samples, zlib.crc32(line)).to_bytes(4), line, samples])


def _rows(kind: type[Word | Phoneme], entries: Iterable[Word | Phoneme]) -> list[tuple[object, ...]]:
    """`dataclasses.astuple` copies each value, and takes a second over a long speech."""
    return list(map(attrgetter(*(field.name for field in fields(kind))), entries))


def _unpack(entry: bytes, source: Source) -> Utterance:
    if zlib.crc32(memoryview(entry)[4:]).to_bytes(4) != entry[:4]:
        raise ValueError("damaged entry")
    head = entry.index(b"\n", 4) + 1
    rate, words, phonemes, markers, warnings = json.loads(entry[4:head])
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

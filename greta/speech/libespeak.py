"""The eSpeak NG library through ctypes, loaded afresh for each use so that no call affects the next."""

import _ctypes
import ctypes
import locale
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache, lru_cache
from pathlib import Path
from types import FrameType
from typing import Any

import espeakng_loader
import numpy as np

from greta.model.arrays import Samples
from greta.model.cancellation import check_cancelled, holding
from greta.model.diagnostics import Source

RATE = 22050
DATA = Path(espeakng_loader.__file__).parent / "espeak-ng-data"

# From speak_lib.h.
_SYNCHRONOUS, _IPA_EVENTS_AND_NO_EXIT, _UTF8, _IPA = 2, 0x8003, 1, 2
_PHONEMES = 0x100
_PHONEME_EVENT, _CLAUSE_END_EVENT = 7, 5
_MAX_FOLDER_BYTES = 159 - len(f"/{DATA.name}")  # N_PATH_HOME, in speech.h.
_ASCII_NAMES = str.maketrans("ADENOSTXZ", "ɑðɛŋɔʃθχʒ")

# The library's state belongs to the process, and two threads in it crash.
_LOCK = threading.Lock()
# Held while waiting for _LOCK, so that a thread that lets go cannot take it again ahead of one that waits.
_NEXT_IN_LINE = threading.Lock()
_CHARS_A_LOAD = 800  # Some 60 ms of work, against 1 ms to load the library again.


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("id", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("audio_position", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("name", ctypes.c_char * 8),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))


def as_phonemes(names: str) -> str:
    """Text that the engine reads as its own phoneme names. No token can hold the control characters."""
    return f"\x02{names}\x03"


class Espeak:
    """One loaded library with its voice set. Get it from `espeak`."""

    def __init__(self, library: ctypes.CDLL, voice: str) -> None:
        self._library, self._language = library, re.split("[-+]", voice)[0]
        self._blocks: list[bytes] = []
        self._events: list[tuple[str, int]] = []
        self._interrupted = False
        self._callback = _Callback(self._receive)
        library.espeak_SetSynthCallback(self._callback)
        # It takes microseconds, so it keeps the GIL, which would take 5 ms to win back from a busy thread.
        quick = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.c_void_p, ctypes.c_int, ctypes.c_int)
        self._text_to_phonemes = quick(("espeak_TextToPhonemes", library))

    def _receive(self, samples: int | None, count: int, events: Any) -> int:
        if samples and count > 0:
            self._blocks.append(ctypes.string_at(samples, 2 * count))
        index = 0
        while kind := (event := events[index]).type:
            if kind == _PHONEME_EVENT:
                self._events.append((_decode(event.name, self._language), event.sample))
            elif kind == _CLAUSE_END_EVENT:
                self._events.append(("", event.sample))
            index += 1
        return int(self._interrupted)  # 1 stops the synthesis.

    @contextmanager
    def _holding_interrupt(self) -> Iterator[None]:
        """ctypes prints and drops what a callback raises, so Ctrl-C waits until the library has returned."""
        handler = signal.getsignal(signal.SIGINT)
        if not callable(handler) or threading.current_thread() is not threading.main_thread():
            yield
            return
        held: list[FrameType | None] = []

        def hold(_number: int, frame: FrameType | None) -> None:
            held.append(frame)
            # Another handler may let the program go on, and then the speech must be whole.
            self._interrupted = handler is signal.default_int_handler

        signal.signal(signal.SIGINT, hold)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, handler)
            self._interrupted = False
            for frame in held:
                handler(signal.SIGINT, frame)

    def synthesise(self, text: str) -> tuple[Samples, list[tuple[str, int]]]:
        """The audio, and each phoneme's name and first sample. An empty name is a silence."""
        check_cancelled()
        self._blocks, self._events = [], []
        data = self._encode(text)
        size = ctypes.c_size_t(len(data) + 1)
        with self._holding_interrupt():
            status = self._library.espeak_Synth(data, size, 0, 1, 0, _UTF8 | _PHONEMES, None, None)
        if status:
            raise Source().error("voice", f"eSpeak NG failed with status {status}. Try another voice.")
        blocks, self._blocks = self._blocks, []  # It is in a cycle with its callback, and is freed late.
        return np.frombuffer(b"".join(blocks), np.int16), self._events

    def transcribe(self, text: str) -> str:
        """The text in IPA."""
        check_cancelled()
        data = self._encode(text)
        rest = ctypes.c_char_p(data)
        clauses = []
        while rest:  # Null after the last clause.
            clauses.append(self._text_to_phonemes(ctypes.byref(rest), _UTF8, _IPA) or b"")
        return _decode(b" ".join(clauses), self._language)

    @staticmethod
    def _encode(text: str) -> bytes:
        text = text.replace("[[", "[ [").replace("[[", "[ [").replace("\x02", "[[").replace("\x03", "]]")
        return text.encode(errors="ignore")


@lru_cache(maxsize=512)
def _decode(names: bytes, language: str) -> str:
    """Some languages' tables leave a name in ASCII, and Russian's "y" is not IPA's rounded one."""
    ipa = names.decode(errors="ignore").translate(_ASCII_NAMES)
    return ipa.replace("y", "ɨ") if language == "ru" else ipa


@contextmanager
def espeak(voice: str) -> Iterator[Espeak]:
    """Sole use of a fresh library. Only unloading clears its state: initialising again does not."""
    with ExitStack() as stack:
        with holding(_NEXT_IN_LINE):
            stack.enter_context(holding(_LOCK))
        library = _load()
        stack.callback(_unload, library)
        # eSpeak sets the process's locale, on which the default encoding of `open` depends.
        stack.callback(locale.setlocale, locale.LC_CTYPE, locale.setlocale(locale.LC_CTYPE))
        path = _data_folder(stack)
        if library.espeak_Initialize(_SYNCHRONOUS, 1000, path, _IPA_EVENTS_AND_NO_EXIT) != RATE:
            raise Source(str(DATA)).error(
                "voice", "eSpeak NG cannot read its data. Reinstall espeakng-loader."
            )
        stack.callback(library.espeak_Terminate)
        library.espeak_ng_SetRandSeed(ctypes.c_long(1))
        session = Espeak(library, voice)
        if not _set_voice(library, voice):
            raise Source().error("unknown-voice", f'eSpeak NG cannot load "{voice}". See `greta voices`.')
        yield session


class EspeakLease(AbstractContextManager["EspeakLease"]):
    """The library for many phrases, given up now and then so that other threads can speak in between.

    Loading it again shifts the next phrase by a few samples. So only the texts decide when that happens, and
    not whether a thread waits.
    """

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._voice, self._chars = "", 0

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def engine(self, voice: str, text: str) -> Espeak:
        """The engine to say this text with. It is good until the next call."""
        if voice != self._voice or self._chars >= _CHARS_A_LOAD:
            self._stack.close()
            self._engine = self._stack.enter_context(espeak(voice))
            self._voice, self._chars = voice, 0
        self._chars += len(text)
        return self._engine


def _set_voice(library: ctypes.CDLL, voice: str) -> bool:
    """Given a name, eSpeak reads all its 250 voices' files, which takes four times as long as all else.

    It puts a file's path in lower case, so the file goes by its descriptor, where the system has such paths.
    """
    language, plus, variant = voice.partition("+")
    if path := language_files().get(language):
        with Path(path).open("rb", buffering=0) as file:
            if not library.espeak_SetVoiceByFile(f"/dev/fd/{file.fileno()}{plus}{variant}".encode()):
                return True
    return not library.espeak_SetVoiceByName(voice.encode())


@cache
def language_files() -> Mapping[str, str]:
    """By eSpeak's tag, in lower case."""
    found = sorted((folder, name) for folder, _, names in os.walk(DATA / "lang") for name in names)
    return {name.lower(): f"{folder}{os.sep}{name}" for folder, name in found}


def _load() -> ctypes.CDLL:
    try:
        return ctypes.CDLL(espeakng_loader.get_library_path())
    except OSError as error:
        remedy = "Install the Visual C++ runtime" if os.name == "nt" else "Reinstall espeakng-loader"
        raise Source().error("voice", f"cannot load eSpeak NG: {error}. {remedy}.") from None


def _unload(library: ctypes.CDLL) -> None:
    if sys.platform == "win32":
        _ctypes.FreeLibrary(library._handle)
    else:
        _ctypes.dlclose(library._handle)


def _data_folder(stack: ExitStack) -> bytes:
    """The folder that holds the data. eSpeak's buffer for it is small, so a deep one is reached by a link."""
    if len(path := _for_fopen(DATA.parent)) <= _MAX_FOLDER_BYTES:
        return path
    import shutil
    import tempfile

    link = Path(stack.enter_context(tempfile.TemporaryDirectory())) / DATA.name
    try:
        link.symlink_to(DATA, target_is_directory=True)
    except OSError:  # Windows grants links only to some users.
        shutil.copytree(DATA, link)
    return _for_fopen(link.parent)


def _for_fopen(path: Path) -> bytes:
    """On Windows, C reads a path in a code page, which eSpeak changes as it starts. An 8.3 name is ASCII."""
    if sys.platform == "win32" and not str(path).isascii():
        short = ctypes.create_unicode_buffer(1024)
        ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short))
        return short.value.encode("mbcs", "replace")
    return os.fsencode(path)

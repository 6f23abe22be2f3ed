"""The operating system's voices through pyttsx3. They give no times, so the aligner finds them."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE

from greta.model.cancellation import call_cancellably
from greta.model.diagnostics import Source, did_you_mean
from greta.model.speech import Speech, Utterance
from greta.speech.assembly import SpokenPhrase, assemble
from greta.speech.espeak import WORDS_A_MINUTE, check_in_other_voice, say_phrase
from greta.speech.languages import (
    base_language,
    choose_language,
    espeak_name,
    find_language,
    language_named,
    languages_in,
    own_language,
)
from greta.speech.libespeak import espeak
from greta.speech.recordings.aligner import Aligner, moved
from greta.speech.recordings.audio_file import decode_audio, is_silent
from greta.speech.reshape import reshape
from greta.speech.script import Phrase, Token, unheard_sounds
from greta.speech.voice import TIMEOUT_S, VoiceSettings


@dataclass(frozen=True, slots=True)
class SystemVoiceInfo:
    id: str
    name: str
    language: str
    """eSpeak's tag; empty where the system does not say."""
    gender: str


def system_voices(timeout: float = TIMEOUT_S) -> list[SystemVoiceInfo]:
    return [
        SystemVoiceInfo(v["id"], v["name"], find_language((v["languages"] or [""])[0]) or "", v["gender"])
        for v in json.loads(_run({}, timeout))
    ]


class SystemVoice:
    """The voice is the id or name of a system voice, or a part of its name."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._voices = system_voices(settings.timeout)
        self._named = self._find(settings.voice) if settings.voice else None
        self._language = (self._named and self._named.language) or own_language(settings.language)
        self.fingerprint = repr(self._voices)

    def speak(self, speech: Speech) -> Utterance:
        language, diagnostics = choose_language(speech, self._language)
        for tag in languages_in(speech, language):
            if self._best(tag) is None and any(known.language for known in self._voices):
                message = f'the system has no voice for "{tag}", so its default speaks. Install one.'
                diagnostics += (speech.source.warning("voice-language", message),)
        diagnostics += unheard_sounds(speech, "pyttsx3")
        check_in_other_voice([speech], language, self._settings.rate, self._say)
        return assemble(speech, language, self._say, diagnostics)

    def _say(self, phrase: Phrase) -> SpokenPhrase:
        language = language_named(phrase.language, self._language)
        voice = best.id if (best := self._best(language)) else ""
        plain = Phrase(tuple(Token(token.text, token.position, token.say) for token in phrase.tokens))
        with espeak(espeak_name(language)) as engine:
            reference = say_phrase(engine, plain, self._settings.rate)
        if not reference.phonemes:
            return reference
        # Windows reads "<" as the start of its markup, and macOS reads "[[" as a command.
        text = phrase.text.replace("<", " ").replace("[[", "[ ").replace("[[", "[ ")
        request = {"text": text, "voice": voice, "rate": round(WORDS_A_MINUTE * self._settings.rate)}
        audio = decode_audio(_run(request, self._settings.timeout), "pyttsx3")
        if is_silent(audio):
            raise Source().error("voice", f'the system voice said nothing for "{text[:40]}". Try another.')
        spans = Aligner(audio, reference.audio, reference.phonemes).spans()
        phonemes = moved(reference.phonemes, spans, audio.duration)
        spoken = reference._replace(audio=audio, phonemes=tuple(phonemes))
        return reshape(spoken, phrase, pitch=self._settings.pitch)

    def _find(self, name: str) -> SystemVoiceInfo:
        wanted = name.casefold()
        found = [v for v in self._voices if wanted in (v.id.casefold(), v.name.casefold())]
        found += [v for v in self._voices if wanted in v.name.casefold()]
        if not found:
            hint = did_you_mean(name, (v.name for v in self._voices)) or " `greta voices pyttsx3` lists them."
            raise Source().error("unknown-voice", f'the system has no voice "{name}".{hint}')
        return found[0]

    def _best(self, language: str) -> SystemVoiceInfo | None:
        if self._named and language == self._language:
            return self._named
        voices = [v for v in self._voices if base_language(v.language) == base_language(language)]
        male = self._settings.male
        return min(voices, key=lambda v: ((v.gender == "male") != male, v.language != language), default=None)


def _run(request: dict[str, object], timeout: float) -> bytes:
    """What the child process wrote."""
    if find_spec("pyttsx3") is None:
        raise Source().error("voice", "pyttsx3 is not installed. Run: pip install pyttsx3")
    try:
        return _ask_child(request, timeout)
    except OSError as error:
        message = f"cannot run pyttsx3 ({error}). Try the voice espeak."
        raise Source().error("voice", message) from None


def _ask_child(request: dict[str, object], timeout: float) -> bytes:
    # On Windows, a child that was killed can hold its file a moment longer.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "answer.wav"
        command = [sys.executable, "-P", str(Path(__file__).with_name("system_child.py"))]
        question = json.dumps({**request, "path": str(path)}).encode()
        child = subprocess.Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=PIPE)
        try:
            _, errors = call_cancellably(partial(child.communicate, question, timeout))
        except subprocess.TimeoutExpired:
            message = f"pyttsx3 gave no answer in {timeout:g} s. Raise VOICE_TIMEOUT, or use another voice."
            raise Source().error("voice", message) from None
        finally:
            child.kill()
            child.wait()
        if child.returncode or not path.is_file():
            lines = errors.decode(errors="replace").strip().splitlines()
            cause = lines[-1][:200] if lines else f"status {child.returncode}"
            raise Source().error("voice", f"pyttsx3 failed ({cause}). Try the voice espeak.")
        return path.read_bytes()

"""Piper's neural voices, run without noise so that the same text gives the same bytes."""

import re
import threading
from dataclasses import replace
from functools import partial
from importlib import metadata
from pathlib import Path

from greta.model.cancellation import call_cancellably
from greta.model.diagnostics import Source, nearest
from greta.model.input_files import note_input
from greta.model.speech import Speech, Utterance
from greta.speech.assembly import SpokenPhrase, assemble
from greta.speech.espeak import EspeakVoice, check_in_other_voice
from greta.speech.languages import base_language, choose_language, languages_in, own_language
from greta.speech.libespeak import EspeakLease
from greta.speech.piper_config import read_config
from greta.speech.piper_model import PiperModel
from greta.speech.piper_store import CHECKED, installed, missing_extra, ranked
from greta.speech.reshape import reshape
from greta.speech.script import Phrase
from greta.speech.voice import VoiceSettings

_MODEL_AND_SPEAKER = re.compile(r"(.*\.onnx|[^:]*)(?::(.*))?$", re.DOTALL)


class PiperVoice:
    """The voice is the name of a fetched one, or the path of an .onnx file. ":SPEAKER" may follow."""

    def __init__(self, settings: VoiceSettings) -> None:
        try:
            versions = [metadata.version(package) for package in ("piper-tts", "onnxruntime")]
        except metadata.PackageNotFoundError:
            raise missing_extra() from None
        self._settings = settings
        self._installed = installed()
        name, speaker = _MODEL_AND_SPEAKER.findall(settings.voice)[0]
        self._path = self._choose(name.strip())
        config = read_config(self._path)
        self._language, self._speaker = config.language, config.speaker(speaker.strip())
        if not (name.strip() or speaker.strip()):
            self._speaker = self._usual_speaker(self._path)
        self._models: dict[Path, PiperModel] = {}
        self._loading = threading.Lock()
        models = [self._path, *self._installed.values()]
        files = [file for model in models for file in (model, Path(f"{model}.json"))]
        note_input(self._path, Path(f"{self._path}.json"))
        self.fingerprint = repr((versions, [(f, f.stat().st_size, f.stat().st_mtime_ns) for f in files]))

    def speak(self, speech: Speech) -> Utterance:
        language, diagnostics = choose_language(speech, self._language)
        for tag in languages_in(speech, language):
            if self._path_for(tag) is None:
                message = f'no Piper voice for "{tag}" is here, so eSpeak speaks. See `greta voices`.'
                diagnostics += (speech.source.warning("voice-language", message),)
        check_in_other_voice([speech], language, self._settings.rate, self._say)
        return assemble(speech, language, self._say, diagnostics)

    def _path_for(self, language: str) -> Path | None:
        same = base_language(language) == base_language(self._language)
        return self._path if same else self._best(language)

    def _say(self, phrase: Phrase) -> SpokenPhrase:
        if (path := self._path_for(phrase.language)) is None:
            stand_in = EspeakVoice(replace(self._settings, name="espeak", language=phrase.language))
            with EspeakLease() as lease:
                return stand_in.say(phrase, lease)
        speaker = self._speaker if path == self._path else self._usual_speaker(path)
        spoken = call_cancellably(partial(self._model, path)).say(phrase, self._settings.rate, speaker)
        return reshape(spoken, phrase, pitch=self._settings.pitch)

    def _usual_speaker(self, path: Path) -> int | None:
        """In a model that was chosen for the character, the speaker of the character's gender."""
        voice = CHECKED.get(path.stem)
        if voice and voice.speaker and (voice.gender == "male") == self._settings.male:
            return read_config(path).speaker(voice.speaker)
        return None

    def _model(self, path: Path) -> PiperModel:
        """Loading takes a second, which a cached speech never needs. Cancelling does not stop it."""
        with self._loading:
            if path not in self._models:
                self._models[path] = PiperModel(path)
            return self._models[path]

    def _choose(self, name: str) -> Path:
        if name.endswith(".onnx"):
            if not Path(name).expanduser().is_file():
                raise Source(name).error("unknown-voice", "no such Piper model. Check the path.")
            return Path(name).expanduser().resolve()
        language = own_language(self._settings.language)
        if path := self._installed.get(name) if name else self._best(language):
            return path
        if name:
            near = nearest(name, [*self._installed, *CHECKED], cutoff=0.85) or name
            remedy = (
                f'Did you mean "{near}"?' if near in self._installed else f"Run: greta voices --fetch {near}"
            )
            raise Source().error("unknown-voice", f'the Piper voice "{name}" is not here. {remedy}')
        offered = ranked(CHECKED, language, self._settings.male)
        remedy = f"Run: greta voices --fetch {offered[0] if offered else 'NAME'}"
        raise Source().error("unknown-voice", f'no Piper voice for "{language}" is here. {remedy}')

    def _best(self, language: str) -> Path | None:
        names = ranked(self._installed, language, self._settings.male)
        return self._installed[names[0]] if names else None

"""The machine's choice of Piper in place of eSpeak, for characters whose voice nobody has named."""

import json
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from greta.model.diagnostics import Diagnostic, Source
from greta.model.files import write_files
from greta.speech.languages import find_language
from greta.speech.piper_store import CHECKED, installed, ranked, voices_folder
from greta.speech.voice import VoiceSettings

_VERSION = 1


def _choice_file() -> Path:
    return voices_folder() / "choice.json"


def choose(natural: bool) -> None:
    write_files({_choice_file(): json.dumps({"version": _VERSION, "natural": natural}).encode()})


def chosen(diagnostics: list[Diagnostic] | None = None) -> bool | None:
    """None if the user has never chosen."""
    with suppress(OSError, ValueError, RecursionError):
        try:
            choice = json.loads(_choice_file().read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        match choice:
            case {"version": version, "natural": bool(natural)} if version == _VERSION:
                return natural
    if diagnostics is not None:
        message = "this choice of voice cannot be read, so eSpeak speaks. Run: greta voices --natural"
        diagnostics.append(Source(str(_choice_file())).warning("voice-fallback", message))
    return None


def default_voice(language: str, male: bool) -> str | None:
    """It is of the other gender where the language has no choice."""
    return next(iter(ranked(CHECKED, find_language(language) or "", male)), None)


def in_place_of(voice: VoiceSettings, diagnostics: list[Diagnostic]) -> VoiceSettings:
    """Piper, if it is chosen and installed, and a voice that suits is here."""
    if not (chosen(diagnostics) and find_spec("piper")):
        return voice
    here = installed()
    name = next(iter(ranked(here, find_language(voice.language) or "", voice.male)), "")
    default = default_voice(voice.language, voice.male)
    if not name or (default and name in CHECKED and CHECKED[name].gender != CHECKED[default].gender):
        return voice
    speaker = CHECKED[name].speaker if name in CHECKED else ""
    # An open voice is kept by its settings, and must be opened anew to find further languages.
    options = (*voice.options, ("PIPER_FETCHED", " ".join(here)))
    return replace(voice, name=f"piper:{name}:{speaker}".removesuffix(":"), options=options)

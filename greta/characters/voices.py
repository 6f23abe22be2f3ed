"""A character's voice, with a stand-in for one that is not here."""

from dataclasses import replace

from greta.characters.file_store import LoadPass
from greta.characters.ini import Setting
from greta.characters.keys import from_greta
from greta.characters.settings import Settings
from greta.speech import natural
from greta.speech.engines import OTHER_NAMES, PITCH_RANGE, RATE_RANGE
from greta.speech.piper_store import voices_folder
from greta.speech.voice import VoiceSettings

_VENDORS = {"marytts": "MaryTTS", "cereproc": "CereProc", "voxygen": "Voxygen", "acapela": "Acapela"}
_CONNECT_TIMEOUT_S = 1.0


def names_voice(settings: Settings) -> bool:
    """Whether a file of the user's has a VOICE, which goes before the machine's natural voice."""
    return not settings.is_shipped(settings["VOICE"])


def read_voice(settings: Settings, reading: LoadPass) -> VoiceSettings:
    theirs = _greta_voice(settings)
    language = settings["LANGUAGE"]
    if theirs and settings.is_shipped(language):
        language = settings.get(theirs.key.replace("_VOICE", "_LANG")) or language
    voice = VoiceSettings(
        name=settings["VOICE"].value,
        language=language.value,
        gender=settings["GENDER"].node.choice({"female": "female", "male": "male"}),
        rate=settings["VOICE_RATE"].node.number(*RATE_RANGE),
        pitch=settings["VOICE_PITCH"].node.number(*PITCH_RANGE),
        options=tuple((setting.key, setting.value) for setting in settings.in_effect()),
    )
    blamed = settings["VOICE"]
    if not names_voice(settings):
        reading.watch(voices_folder())
        voice = natural.in_place_of(voice, reading.diagnostics)
    if theirs and not names_voice(settings):
        # A Greta character lists a voice for every engine, and a running platform picks the engine.
        vendor = _VENDORS[theirs.key.partition("_")[0].lower()]
        advice = "Set VOICE = mary to use your server" if vendor == "MaryTTS" else "Set VOICE to choose"
        blamed, cause = theirs, f'the {vendor} voice "{theirs.value}" is not built in'
    elif cause := _absence(voice, theirs is not None):
        voice, advice = replace(voice, name="espeak"), "See `greta voices` for others"
    else:
        return voice
    engine = "Piper" if voice.engine == "piper" else "eSpeak"
    message = f"{cause}, so {engine} speaks ({voice.language}, {voice.gender}). {advice}."
    reading.diagnostics.append(blamed.source.warning("voice-fallback", message))
    return voice


def _greta_voice(settings: Settings) -> Setting | None:
    """The voice that an install gives this character: MaryTTS before others, and English first."""
    if not any(from_greta(layer.settings) for layer in settings.layers):
        return None
    for layer in reversed(settings.layers):
        keys = [
            key
            for vendor in _VENDORS
            for key in sorted(layer.settings, key=lambda key: "_EN_" not in key)
            if key.startswith(vendor.upper()) and key.endswith("_VOICE") and layer.settings[key].value
        ]
        if keys:
            return layer.settings[keys[0]]
    return None


def _absence(voice: VoiceSettings, install: bool) -> str:
    """Why the voice that VOICE names cannot speak, where a stand-in is better than an error."""
    if OTHER_NAMES.get(voice.engine, voice.engine) == "mary":
        host, port = voice.option("MARY_HOST", "localhost"), voice.option("MARY_PORT", "59125")
        return f"no MaryTTS server answers at {host}:{port}" if install and not _answers(host, port) else ""
    if voice.engine in _VENDORS:
        from greta.speech.plugins import plugins

        return "" if voice.engine in plugins() else f"no plug-in for {_VENDORS[voice.engine]} is installed"
    return ""


def _answers(host: str, port: str) -> bool:
    import socket

    try:
        with socket.create_connection((host, int(port)), _CONNECT_TIMEOUT_S):
            return True
    except (OSError, ValueError, OverflowError):
        return False

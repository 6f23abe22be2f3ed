"""The table of speech engines."""

from importlib import import_module

from greta.model.diagnostics import Source, did_you_mean
from greta.speech.voice import Voice, VoiceSettings

ENGINES = {
    "espeak": "greta.speech.espeak:EspeakVoice",
    "piper": "greta.speech.piper:PiperVoice",
    "pyttsx3": "greta.speech.system:SystemVoice",
    "mary": "greta.speech.mary:MaryVoice",
}
OTHER_NAMES = {"espeak-ng": "espeak", "system": "pyttsx3", "marytts": "mary", "openmary": "mary"}
RATE_RANGE, PITCH_RANGE = (0.5, 2.5), (0.5, 2.0)  # What every engine can do and a listener can follow.


def open_voice(settings: VoiceSettings) -> Voice:
    """The voice that the settings name, or an error that says what to do.

    A voice with a `fingerprint` is cached on disk. eSpeak has none, being about as fast as the disk.
    """
    factors = (("rate", settings.rate, RATE_RANGE), ("pitch", settings.pitch, PITCH_RANGE))
    for name, factor, (low, high) in factors:
        if not low <= factor <= high:
            raise Source().error("voice", f"the voice's {name} is {factor:g}. Give {low:g} to {high:g}.")
    voice = _open(settings)
    if (fingerprint := getattr(voice, "fingerprint", None)) is None:
        return voice
    from greta.speech.cache import with_cache

    return with_cache(voice, repr((settings, fingerprint)))


def _open(settings: VoiceSettings) -> Voice:
    engine = OTHER_NAMES.get(settings.engine, settings.engine)
    if engine in ENGINES:
        module, name = ENGINES[engine].split(":")
        voice: Voice = getattr(import_module(module), name)(settings)
        return voice
    from greta.speech.plugins import PluginVoice, plugins

    found = plugins()
    if engine not in found:
        hint = did_you_mean(engine, [*ENGINES, *found])
        raise Source().error("unknown-voice", f'no speech engine "{engine}".{hint}')
    return PluginVoice(found[engine], settings)

"""A MaryTTS server, found through the keys of a Greta install."""

import http.client
import math
from contextlib import closing
from urllib.parse import urlencode

from lxml import etree

from greta.model.cancellation import call_cancellably
from greta.model.diagnostics import GretaError, Source
from greta.model.speech import Phoneme, Speech, Utterance
from greta.speech.assembly import SILENT, SpokenPhrase, assemble
from greta.speech.espeak import check_in_other_voice
from greta.speech.languages import base_language, choose_language, espeak_name, language_named, own_language
from greta.speech.libespeak import espeak
from greta.speech.phonemes import find_owners, is_vowel, letters, parse_symbol
from greta.speech.recordings.audio_file import decode_audio, is_silent
from greta.speech.reshape import reshape
from greta.speech.sampa import to_ipa
from greta.speech.script import Phrase, unheard_sounds
from greta.speech.voice import VoiceSettings

_MAX_ANSWER_BYTES = 50_000_000
_OVERRUN_S = 0.3  # The times of a phrase may pass its audio by this much before they are called wrong.
_STRESS = {"1": 2, "2": 1}  # MaryXML's 1 is primary.


class MaryVoice:
    """The voice is the server's name for it; without one, MARYTTS_<LANGUAGE>_VOICE or the server chooses."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._language = own_language(settings.language)
        self._host, port = settings.option("MARY_HOST", "localhost"), settings.option("MARY_PORT", "59125")
        if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 65536):
            raise Source().error("voice", f'MARY_PORT is "{port}". Give a number from 1 to 65535.')
        self._port = int(port)
        self.fingerprint = f"{self._host}:{self._port}"

    def speak(self, speech: Speech) -> Utterance:
        language, diagnostics = choose_language(speech, self._language)
        diagnostics += unheard_sounds(speech, "MaryTTS")
        check_in_other_voice([speech], language, self._settings.rate, self._say)
        return assemble(speech, language, self._say, diagnostics)

    def voices(self) -> list[str]:
        """The server's lines: name, locale, gender and kind."""
        return self._ask("/voices", None).decode(errors="replace").splitlines()

    def _say(self, phrase: Phrase) -> SpokenPhrase:
        language = language_named(phrase.language, self._language)
        with espeak(espeak_name(language)) as engine:
            transcriptions = [engine.transcribe(token.say) for token in phrase.tokens]
        if not letters("".join(transcriptions)):
            return SILENT
        form = {"INPUT_TEXT": phrase.text, "INPUT_TYPE": "TEXT", **self._choice(language)}
        phonemes = self._phonemes(self._ask("/process", form | {"OUTPUT_TYPE": "REALISED_ACOUSTPARAMS"}))
        sound = self._ask("/process", form | {"OUTPUT_TYPE": "AUDIO", "AUDIO": "WAVE_FILE"})
        audio = decode_audio(sound, f"MaryTTS at {self.fingerprint}")
        if is_silent(audio) or not phonemes or phonemes[-1].end > audio.duration + _OVERRUN_S:
            raise self._failure("gave no speech, or times that do not fit it. Try another of its voices")
        phonemes = [
            Phoneme(p.symbol, p.start, min(p.end, audio.duration), p.stress)
            for p in phonemes
            if p.start < audio.duration
        ]
        spoken = SpokenPhrase(audio, tuple(phonemes), find_owners(phonemes, transcriptions))
        return reshape(spoken, phrase, self._settings.rate, self._settings.pitch)

    def _choice(self, language: str) -> dict[str, str]:
        base = base_language(language)
        keys = f"MARYTTS_{base.upper()}"
        named = self._settings.voice if base == base_language(self._language) else ""
        voice = named or self._settings.option(f"{keys}_VOICE")
        usual = {"en-gb": "en_GB"}.get(language, "en_US" if base == "en" else base)
        locale = self._settings.option(f"{keys}_LANG", usual).replace("-", "_")
        return {"LOCALE": locale} | ({"VOICE": voice} if voice else {})

    def _phonemes(self, maryxml: bytes) -> list[Phoneme]:
        """Durations are summed, since the `end` of a phoneme starts again with each sentence."""
        phonemes, time = [], 0.0
        try:
            root = etree.fromstring(maryxml, etree.XMLParser(resolve_entities=False, no_network=True))
            for element in root.iter("{*}ph", "{*}boundary"):
                seconds = float(element.get("d") or element.get("duration") or 0) / 1000
                if not 0 <= seconds < math.inf:
                    raise ValueError(seconds)
                symbol, _ = parse_symbol(to_ipa(element.get("p", "")))
                syllable = element.getparent()
                if symbol and seconds and syllable is not None:
                    stress = _STRESS.get(syllable.get("stress", ""), 0) * is_vowel(symbol)
                    phonemes.append(Phoneme(symbol, time, time + seconds, stress))
                time += seconds
        except (etree.XMLSyntaxError, ValueError):
            raise self._failure("did not answer in MaryXML. Check MARY_HOST and MARY_PORT") from None
        return phonemes

    def _ask(self, path: str, form: dict[str, str] | None) -> bytes:
        def exchange() -> tuple[int, bytes]:
            connection = http.client.HTTPConnection(self._host, self._port, timeout=self._settings.timeout)
            with closing(connection):
                kind = {"Content-Type": "application/x-www-form-urlencoded; charset=UTF-8"}
                body = urlencode(form, errors="ignore") if form else None
                connection.request("POST" if form else "GET", path, body, kind)
                response = connection.getresponse()
                return response.status, response.read(_MAX_ANSWER_BYTES)

        try:
            status, answer = call_cancellably(exchange)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise self._failure(
                f"does not answer ({error}). Start it, or set MARY_HOST and MARY_PORT"
            ) from None
        if status != http.HTTPStatus.OK:
            asked = " ".join((form or {}).get(key, "") for key in ("VOICE", "LOCALE")).strip() or path
            raise self._failure(f'refused "{asked}" with status {status}. See `greta voices mary`')
        return answer

    def _failure(self, message: str) -> GretaError:
        return Source().error("voice", f"MaryTTS at {self.fingerprint} {message}.")

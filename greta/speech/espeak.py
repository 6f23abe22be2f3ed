"""eSpeak NG, the embedded default voice."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from math import log2

import numpy as np

from greta.model.arrays import Samples
from greta.model.diagnostics import Source, did_you_mean
from greta.model.speech import Audio, Phoneme, Speech, Utterance
from greta.speech.assembly import SpokenPhrase, assemble, too_long
from greta.speech.espeak_ipa import espeak_phonemes
from greta.speech.languages import choose_language, espeak_name, find_language, language_named, own_language
from greta.speech.length import is_too_long, spoken_seconds
from greta.speech.libespeak import DATA, RATE, Espeak, EspeakLease
from greta.speech.phonemes import (
    CLOSURE_S,
    find_owners,
    is_modifier,
    parse_symbol,
    with_closures,
    with_modifiers,
    with_time_for_all,
)
from greta.speech.reshape import with_tone
from greta.speech.script import Phrase, join_words
from greta.speech.voice import VoiceSettings

WORDS_A_MINUTE = 165  # eSpeak's own 175 is brisker than conversation.
_RATE_RANGE = (80, 449)  # Above it, eSpeak's events drift from its audio.
_PITCH_STEPS_AN_OCTAVE = 62  # Of eSpeak's 0 to 99, measured around 50.
_VOLUME = 80  # Leaves room for an accent below clipping.
_OTHER_STRETCHES = (0.5, 1.5)  # The least and the most that another voice is taken to need of eSpeak's time.


def variants() -> list[str]:
    return sorted(os.listdir(DATA / "voices" / "!v"), key=str.casefold)  # noqa: PTH208 (Paths take a millisecond)


class EspeakVoice:
    """The voice is a variant ("f3"), a language ("fr") or both ("fr+f3")."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        language, _, variant = settings.voice.rpartition("+")
        names = {name.casefold(): name for name in variants()} if variant else {}
        if variant and variant.casefold() not in names:
            if language or not find_language(variant):
                hint = did_you_mean(variant, names.values()) or " `greta voices` lists them."
                raise Source().error("unknown-voice", f'eSpeak NG has no voice "{variant}".{hint}')
            language, variant = variant, ""
        self._language = own_language(language or settings.language)
        self._variant = f"+{names[variant.casefold()]}" if variant else "" if settings.male else "+f2"

    def speak(self, speech: Speech) -> Utterance:
        language, diagnostics = choose_language(speech, self._language)
        self.check_length([speech])
        with EspeakLease() as lease:
            return assemble(speech, language, partial(self.say, lease=lease), diagnostics)

    def say(self, phrase: Phrase, lease: EspeakLease) -> SpokenPhrase:
        language = language_named(phrase.language, self._language)
        engine = lease.engine(espeak_name(language) + self._variant, phrase.text)
        return with_tone(say_phrase(engine, phrase, self._settings.rate, self._settings.pitch), phrase.tone)

    def check_length(self, speeches: Sequence[Speech]) -> None:
        """Refuse speeches that would pass the limit together, before any long work."""
        if self.would_pass_limit(speeches):
            raise too_long(speeches[0])

    def would_pass_limit(self, speeches: Sequence[Speech], stretch: float = 1.0) -> bool:
        """If their sounds took `stretch` times as long as in this voice."""
        rate, pitch = self._settings.rate, self._settings.pitch
        named = {speech.language: speech for speech in speeches}
        languages = {name: choose_language(speech, self._language)[0] for name, speech in named.items()}
        with EspeakLease() as lease:

            def seconds(phrase: Phrase, language: str) -> float:
                engine = lease.engine(espeak_name(language) + self._variant, phrase.text)
                return stretch * spoken_seconds(_sounds(engine, phrase, rate, pitch)[1])

            return is_too_long(speeches, [languages[s.language] for s in speeches], rate, seconds)


def check_in_other_voice(
    speeches: Sequence[Speech],
    language: str,
    rate: float,
    say: Callable[[Phrase], SpokenPhrase] | None = None,
) -> None:
    """eSpeak is far quicker to ask, so the voice's own `say` is tried only where eSpeak leaves a doubt."""
    reference = EspeakVoice(VoiceSettings(language=language, rate=rate))
    if not reference.would_pass_limit(speeches, _OTHER_STRETCHES[1]):
        return
    if reference.would_pass_limit(speeches, _OTHER_STRETCHES[0]) or (
        say
        and is_too_long(
            speeches, [language] * len(speeches), rate, lambda p, _: spoken_seconds(say(p).phonemes)
        )
    ):
        raise too_long(speeches[0])


def say_phrase(engine: Espeak, phrase: Phrase, rate: float = 1.0, pitch: float = 1.0) -> SpokenPhrase:
    samples, phonemes = _sounds(engine, phrase, rate, pitch)
    owners = find_owners(phonemes, [token.ipa or engine.transcribe(token.say) for token in phrase.tokens])
    return SpokenPhrase(Audio(samples, RATE), tuple(phonemes), owners)


def _sounds(engine: Espeak, phrase: Phrase, rate: float, pitch: float) -> tuple[Samples, list[Phoneme]]:
    parts, current = [], ""
    for token, following in zip_longest(phrase.tokens, phrase.tokens[1:]):
        # With a command between "a" and a number, eSpeak would say the name of the letter.
        is_article = token.say in ("a", "A") and following and following.say[:1].isdigit()
        slower, higher, louder = (following if is_article else token).delivery
        commands = _commands(rate * slower, pitch * higher, louder)
        sounds = espeak_phonemes(engine, token.ipa) if token.ipa else ""
        say = sounds + token.punctuation if sounds else token.say
        parts.append(say if commands == current else commands + say)
        current = commands
    text = join_words(parts)
    samples, events = engine.synthesise(text)
    room = round(CLOSURE_S * RATE)  # For the closure of a first stop.
    samples = np.concatenate([np.zeros(room, np.int16), samples])
    phonemes = _time_phonemes(samples, [(name, sample + room) for name, sample in events])
    return samples, with_modifiers(phonemes, engine.transcribe(text))


def _commands(rate: float, pitch: float, volume: float) -> str:
    """eSpeak's embedded commands for speed, pitch and amplitude. Unlike SSML, they need no escaping."""
    speed = min(max(round(WORDS_A_MINUTE * rate), _RATE_RANGE[0]), _RATE_RANGE[1])
    height = min(max(round(50 + _PITCH_STEPS_AN_OCTAVE * log2(max(pitch, 0.1))), 0), 99)
    return f"\x01{speed}S\x01{height}P\x01{min(max(round(_VOLUME * volume), 0), 200)}A"


def _time_phonemes(samples: Samples, events: Sequence[tuple[str, int]]) -> list[Phoneme]:
    phonemes: list[Phoneme] = []
    for (name, first), (_, stop) in zip(events, [*events[1:], ("", len(samples))], strict=False):
        symbol, stress = parse_symbol(name)
        start, end = min(first, len(samples)) / RATE, min(stop, len(samples)) / RATE
        if is_modifier(symbol):
            if phonemes and phonemes[-1].end == start:
                phonemes[-1] = replace(phonemes[-1], symbol=phonemes[-1].symbol + symbol, end=end)
        elif symbol:
            phonemes.append(Phoneme(symbol, start, end, stress))
    return with_closures(with_time_for_all(phonemes))

"""What an engine is given: a speech cut into short phrases of tokens, each with its prosody."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Diagnostic
from greta.model.speech import Accent, Speech
from greta.speech.languages import base_language, language_named
from greta.speech.normalization.abbreviations import unabbreviated
from greta.speech.normalization.spoken_forms import spoken_as, spoken_words

SENTENCE_GAP_S = 0.35  # About what eSpeak leaves after a full stop.
CLAUSE_GAP_S = 0.15  # And after a comma.
BREATH_GAP_S = 0.06  # Where we cut a sentence that is too long.
MAX_PHRASE_CHARS = 280  # Aligning a phrase is quadratic, and eSpeak cuts longer clauses anywhere.
# eSpeak drops what passes 1,000 phonemes in a clause, and a digit, symbol or capital can take ten.
_MAX_PHRASE_SOUNDS, _SPELT_SOUNDS = 500, 10
_MAX_TOKEN_CHARS = 60  # eSpeak drops the end of a very long word.

# An accent of strength 1 is about a fifth longer, 3 semitones higher and 2 dB louder, as in read English.
_ACCENT_STRENGTH = {"none": 0.0, "reduced": 0.5, "moderate": 1.0, "strong": 1.5}
_ACCENT_LENGTH, _ACCENT_SEMITONES, _ACCENT_VOLUME = 0.22, 3.0, 0.25

_HAN = "\u3400-\u9fff"
_WIDE_STOPS = "。，、！？；："
_CLOSERS = "\"'”’»)]」』 "
_STOPS = ".!?…。！？؟।"
_COMMAS = ",;:—–，、；：،"
_TRAILING = _CLOSERS + _STOPS + _COMMAS


class Token(NamedTuple):
    """A word as written at `position`, and what to `say` for it. Rate, pitch and volume are factors."""

    text: str
    position: int
    say: str
    accent: Accent | None = None
    rate: float = 1.0
    pitch: float = 1.0
    volume: float = 1.0
    ipa: str = ""
    """Its sounds, for an engine that can be told them."""
    language: str = ""
    """eSpeak's tag."""

    @property
    def punctuation(self) -> str:
        return self.say[len(self.say.rstrip(_TRAILING)) :]

    @property
    def last(self) -> int:
        """The offset of its last letter: a place up to there belongs to it, and a later one to the next."""
        return self.position + max(len(self.text.rstrip(_TRAILING)), 1) - 1

    @property
    def is_chinese(self) -> bool:
        return _HAN[0] <= self.text[:1] <= _HAN[-1]

    @property
    def delivery(self) -> tuple[float, float, float]:
        """Rate, pitch and volume, with the accent's share."""
        if self.accent is None:
            return self.rate, self.pitch, self.volume
        strength = _ACCENT_STRENGTH.get(self.accent.level, 1.0)
        direction = -1 if "lstar" in self.accent.tone.lower() else 1
        return (
            self.rate / (1 + _ACCENT_LENGTH * strength),
            self.pitch * 2 ** (direction * _ACCENT_SEMITONES * strength / 12),
            self.volume * (1 + _ACCENT_VOLUME * strength),
        )

    @property
    def ends_clause(self) -> bool:
        return self.say.rstrip(_CLOSERS).endswith(tuple(_STOPS + _COMMAS))


class Phrase(NamedTuple):
    """Tokens said in one go. `pause` is the silence that the document asks for after them, if any."""

    tokens: tuple[Token, ...]
    pause: float | None = None
    tone: str = ""

    @property
    def text(self) -> str:
        return join_words(token.say for token in self.tokens)

    @property
    def language(self) -> str:
        return self.tokens[0].language

    @property
    def gap(self) -> float:
        """The silence before the next phrase."""
        if self.pause is not None:
            return self.pause
        last = self.tokens[-1]
        if last.text.rstrip(_CLOSERS).endswith(tuple(_STOPS)):
            return SENTENCE_GAP_S
        return CLAUSE_GAP_S if last.text.rstrip(_CLOSERS).endswith(tuple(_COMMAS)) else BREATH_GAP_S


class Script(NamedTuple):
    """`lead` is the silence before the first phrase, in seconds."""

    phrases: tuple[Phrase, ...]
    lead: float = 0.0


def join_words(words: Iterable[str]) -> str:
    """Chinese goes back together, since a character's reading depends on its neighbours."""
    text = " ".join(words)
    return text if text.isascii() else re.sub(f"(?<=[{_HAN}]) (?=[{_HAN}])", "", text)


def unheard_sounds(speech: Speech, engine: str) -> tuple[Diagnostic, ...]:
    """The warning of an engine that cannot be told a word's sounds."""
    message = f"{engine} cannot be given <phoneme>, so the word is said as written. Use <sub>."
    return (speech.source.warning("unsupported", message),) if any(r.ipa for r in speech.readings) else ()


def write_script(speech: Speech, language: str) -> Script:
    tokens = _with_prosody(list(_tokens(speech, language)), speech)
    lasts = [token.last for token in tokens]
    pauses: dict[int, float] = {}
    tones: dict[int, str] = {}
    for pause in speech.pauses:
        before = bisect_left(lasts, pause.position) - 1
        pauses[before] = pauses.get(before, 0.0) + max(pause.seconds, 0.0)
        tones[before] = pause.tone.upper() or tones.get(before, "")
    phrases = []
    for first, last in _cuts(tokens, pauses):
        tone = tones.get(last, "")
        ending = _with_tone(tokens[last], tone, goes_on=last < len(tokens) - 1)
        phrases.append(Phrase((*tokens[first:last], ending), pauses.get(last), tone))
    return Script(tuple(phrases), pauses.get(-1, 0.0))


def _tokens(speech: Speech, language: str) -> Iterator[Token]:
    """Punctuation that stands alone joins the word before it."""
    held: Token | None = None
    for token, is_plain in _written_words(speech, language):
        check_cancelled()
        if held and is_plain and not token.say.strip(_TRAILING) and len(held.say) < MAX_PHRASE_CHARS:
            text = speech.text[held.position : token.position + len(token.text)]
            held = held._replace(text=text, say=held.say + token.say)
            continue
        if held:
            yield held
        held = token
    if held:
        yield held


def _written_words(speech: Speech, language: str) -> Iterator[tuple[Token, bool]]:
    """Each, and whether it is plain text, for which the document gives no reading."""
    done = 0
    pattern, pauses = _token_pattern(speech.text, language), sorted(pause.position for pause in speech.pauses)
    # A space beside a pause is not one between thousands.
    parts = (speech.text[start:stop] for start, stop in pairwise([0, *pauses, None]))
    text = "".join(re.sub("^ | $", "\n", part) for part in parts)

    changes = [change.position for change in speech.language_changes]
    tags = [language, *(language_named(change.language, language) for change in speech.language_changes)]

    def language_before(end: int) -> str:
        return tags[bisect_left(changes, end)]

    def plain(stop: int) -> Iterator[tuple[Token, bool]]:
        # A number at the end of one line has nothing to do with the word that starts the next.
        matches = pattern.finditer(text, done, stop)
        groups = groupby(matches, key=lambda m: (bisect_right(pauses, m.start()), language_before(m.end())))
        for (_, tag), group in groups:
            found = list(group)
            words = ["".join(match[0].split()) for match in found]  # Without the spaces between thousands.
            says = spoken_words(unabbreviated(words, base_language(tag)), tag)
            yield from (
                (Token(m[0], m.start(), say, language=tag), True) for m, say in zip(found, says, strict=True)
            )

    for reading in sorted(speech.readings, key=lambda reading: reading.start):
        if done <= reading.start < reading.end:
            yield from plain(reading.start)
            written, tag = speech.text[reading.start : reading.end], language_before(reading.end)
            say = spoken_as(reading.kind, written, reading.order, tag) if reading.kind else reading.say
            say = re.sub(r"[\s\x00-\x1f]+", " ", written if reading.ipa else say)
            yield Token(written, reading.start, say, ipa=reading.ipa[:MAX_PHRASE_CHARS], language=tag), False
            done = reading.end
    yield from plain(len(speech.text))


def _token_pattern(text: str, language: str) -> re.Pattern[str]:
    """Chinese has no spaces: each character is a token. A dash or an ellipsis also parts two words.

    "12 500" is one number, except in English, where only a group such as "000" shows that it is.
    """
    han = _HAN[0] if text.isascii() else _HAN  # The whole range takes milliseconds to compile.
    stops = f"{_WIDE_STOPS}—…"
    sure = r"(?=[0-9 ]{2,12} 0|[0-9] 0)" if base_language(language) == "en" else ""
    grouped = rf"(?<![\w.,+])(?<![0-9)] ){sure}[1-9][0-9]{{0,2}}(?:[ \xa0\u202f][0-9]{{3}}){{1,4}}(?! ?[0-9])"
    letter = rf"{grouped}|[^\s\x00-\x1f{han}{stops}]"
    return re.compile(rf"[{han}]|(?:{letter}){{1,{_MAX_TOKEN_CHARS}}}|[{stops}]{{1,9}}")


def _with_prosody(tokens: list[Token], speech: Speech) -> list[Token]:
    lasts = [token.last for token in tokens]
    starts = [token.position for token in tokens]
    accents: list[Accent | None] = [None] * len(tokens)
    for accent in speech.accents:
        first = bisect_left(lasts, accent.start)
        # An accent of no length falls on the next word.
        stop = min(max(bisect_left(starts, accent.end), first + 1), len(tokens))
        accents[first:stop] = [accent] * (stop - first)
    tokens = [t._replace(accent=a) if a else t for t, a in zip(tokens, accents, strict=True)]
    for span in speech.prosody:
        check_cancelled()
        for index in range(bisect_left(lasts, span.start), bisect_left(starts, span.end)):
            t = tokens[index]
            tokens[index] = t._replace(
                rate=t.rate * span.rate, pitch=t.pitch * span.pitch, volume=t.volume * span.volume
            )
    return tokens


def _cuts(tokens: Sequence[Token], pauses: dict[int, float]) -> Iterator[tuple[int, int]]:
    """The first and last token of each phrase."""
    first = size = sounds = 0
    for index, token in enumerate(tokens):
        check_cancelled()
        size += len(token.say) + 1
        sounds += sum(_SPELT_SOUNDS if _is_spelt(c) else 1 for c in token.say)
        following = tokens[index + 1].text if index + 1 < len(tokens) else None
        stop = token.say.rstrip(_CLOSERS)[-1:]
        # "3 p.m. today" goes on after its full stop.
        ends_sentence = stop in tuple(_STOPS) and not (stop == "." and (following or "")[:1].islower())
        too_long = size > MAX_PHRASE_CHARS or (token.ends_clause and size > MAX_PHRASE_CHARS / 2)
        ends_language = following is None or tokens[index + 1].language != token.language
        if ends_language or index in pauses or ends_sentence or too_long or sounds > _MAX_PHRASE_SOUNDS:
            yield first, index
            first, size, sounds = index + 1, 0, 0


def _is_spelt(sign: str) -> bool:
    ordinary = unicodedata.category(sign) in ("Ll", "Lo", "Mn", "Mc", "Zs") or sign in _TRAILING
    return not ordinary or _HAN[0] <= sign <= _HAN[-1]


def _with_tone(token: Token, tone: str, goes_on: bool) -> Token:
    """Punctuation is how every engine is told a phrase's tune."""
    if tone.endswith(("H", "L")):
        return token._replace(say=token.say.rstrip(_TRAILING) + ("?" if tone.endswith("H") else "."))
    return token._replace(say=token.say + ",") if goes_on and not token.ends_clause else token

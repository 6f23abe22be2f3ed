"""Warns of what is left in a script that its language cannot say: signs, and the letters of other scripts."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice

from greta.model.diagnostics import Diagnostic, Source, quoted
from greta.speech.languages import espeak_name
from greta.speech.libespeak import Espeak, EspeakLease, espeak
from greta.speech.phonemes import letters
from greta.speech.script import Script

UNREADABLE = "unreadable-script"
_MEANINGFUL_PUNCTUATION = "%‰‱&@§#′″"
_BESIDE_NUMBERS = r"(?<=[0-9])[-–*](?=[0-9])|(?<=[0-9])/|/(?=[0-9])"
_MAX_NAMED = 20
_LONG_NAME = 8  # Sounds. No letter or syllable is read as so many; "Chinese letter" has 11.
_SPELT_PACE = 3  # Sounds for each letter, past which a word may have been spelt.


def unsaid(script: Script, source: Source) -> tuple[Diagnostic, ...]:
    """eSpeak is asked for every voice: Piper reads through it, and the others tell nothing."""
    said: dict[str, list[str]] = defaultdict(list)
    for phrase in script.phrases:
        said[phrase.language] += [token.say for token in phrase.tokens if not token.ipa]
    checks = (_unsaid_signs, _unread_words)
    return tuple(
        w for tag, says in said.items() for check in checks for w in check(" ".join(says), tag, source)
    )


def _unread_words(text: str, language: str, source: Source) -> Iterator[Diagnostic]:
    if text.isascii():
        return
    runs = ("".join(run) for is_word, run in groupby(text, key=_is_letter) if is_word)
    words = [word for word in dict.fromkeys(runs) if not word.isascii()]
    with EspeakLease() as lease:
        unread = (word for word in words if _is_unread(lease.engine(espeak_name(language), word), word))
        named = " ".join(islice(unread, _MAX_NAMED))
    if named:
        fault = f'eSpeak NG cannot read {quoted(named)} in "{language}", and names or skips the letters'
        yield source.warning(UNREADABLE, f"{fault}. Check the language, or write it as it sounds.")


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign)[0] in "LM"


def _is_unread(engine: Espeak, word: str) -> bool:
    """eSpeak has no list of what a language reads, but what it makes of a word shows it."""
    if len(word) == 1 and unicodedata.name(word, "").startswith(("LATIN", "GREEK")):
        return False  # Its name is how a reader says it, as with π.
    if len(word) == 1 and unicodedata.name(word, "").startswith("CYRILLIC"):
        word += "а"  # Alone, it is named in every language.
    ipa = engine.transcribe(word)
    sounds = letters(ipa)
    if not sounds:
        return any(map(str.isalpha, word))
    if 1 < len(word) <= len(ipa.split()):  # Each letter became a word.
        return True
    size = len(unicodedata.normalize("NFD", word))  # A Korean syllable is several letters.
    if len(sounds) < _LONG_NAME or len(sounds) <= size + _SPELT_PACE:
        return False
    shortest = 2 if len(sounds) > _SPELT_PACE * size else _LONG_NAME
    names = (letters(engine.transcribe(letter)) for letter in set(word) if not letter.isascii())
    return any(len(name) >= shortest and name in sounds for name in names)


def _unsaid_signs(text: str, language: str, source: Source) -> tuple[Diagnostic, ...]:
    text = re.sub(r"<([^\W\d][^<>]{0,40})(?<! )>", r"\1", text)  # These are brackets.
    trials = {sign: f"2 {sign} 2" for sign in dict.fromkeys(text) if _has_meaning(sign)}
    trials |= {sign: f"2{sign}2" for sign in re.findall(_BESIDE_NUMBERS, text)}
    if not trials:
        return ()
    with espeak(espeak_name(language)) as engine:
        without = _sounds(engine.transcribe("2 2"))
        heard = {sign: engine.transcribe(trial) for sign, trial in trials.items()}
    # "(en)" is eSpeak's note that it falls back on the English word.
    unsaid = [sign for sign, ipa in heard.items() if len(_sounds(ipa)) <= len(without) or "(en)" in ipa]
    message = f'the voice has no word for {" ".join(unsaid[:_MAX_NAMED])} in "{language}". Write it in words.'
    return (source.warning("unspoken", message),) if unsaid else ()


def _has_meaning(sign: str) -> bool:
    return unicodedata.category(sign) in ("Sm", "Sc", "So", "No") or sign in f"^{_MEANINGFUL_PUNCTUATION}"


def _sounds(ipa: str) -> list[str]:
    return [letter for letter in ipa if unicodedata.category(letter) == "Ll"]

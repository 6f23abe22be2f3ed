"""Warns of the signs that are left in a script and that its language has no word for."""

import re
import unicodedata

from greta.model.diagnostics import Diagnostic, Source
from greta.speech.languages import espeak_name
from greta.speech.libespeak import espeak
from greta.speech.script import Script

_MEANINGFUL_PUNCTUATION = "%‰‱&@§#′″"
_BETWEEN_NUMBERS = r"(?<=[0-9])[-–/*](?=[0-9])"
_MAX_NAMED = 20


def unsaid_signs(script: Script, language: str, source: Source) -> tuple[Diagnostic, ...]:
    """eSpeak is asked for every voice: Piper reads through it, and the others tell nothing."""
    text = " ".join(token.say for phrase in script.phrases for token in phrase.tokens if not token.ipa)
    text = re.sub(r"<([^\W\d][^<>]{0,40})(?<! )>", r"\1", text)  # These are brackets.
    trials = {sign: f"2 {sign} 2" for sign in dict.fromkeys(text) if _has_meaning(sign)}
    trials |= {sign: f"2{sign}2" for sign in re.findall(_BETWEEN_NUMBERS, text)}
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

"""The SSML elements that change how a stretch of text is said: prosody, sub, say-as and phoneme."""

import re
from collections.abc import Mapping

from greta.model.diagnostics import quoted
from greta.model.speech import READING_KINDS, Prosody, Reading
from greta.model.xml_tree import Tag
from greta.speech.sampa import to_ipa

# SSML names the steps and leaves their sizes to the engine.
_RATES = {"x-slow": 0.6, "slow": 0.8, "medium": 1.0, "fast": 1.25, "x-fast": 1.6}
_PITCHES = {"x-low": 0.75, "low": 0.87, "medium": 1.0, "high": 1.15, "x-high": 1.33}
_VOLUMES = {"silent": 0.0, "x-soft": 0.35, "soft": 0.6, "medium": 1.0, "loud": 1.4, "x-loud": 1.8}
_FACTORS = {"rate": (_RATES, 0.3, 3.0), "pitch": (_PITCHES, 0.5, 2.0), "volume": (_VOLUMES, 0.0, 2.5)}
_AMOUNT = re.compile(r"([+-]?)([0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+) ?(%|st|db|hz|)")
_USUAL_PITCH_HZ = 170  # Between a man's and a woman's, since the voice is not known while reading.

_KINDS = {
    **{kind: kind for kind in READING_KINDS},
    **dict.fromkeys(("spell-out", "verbatim", "letters"), "characters"),
    **dict.fromkeys(("number", "unit", "currency"), "cardinal"),
}
# Letters of Latin and IPA, modifiers and diacritics, and the signs for stress, tones and breaks.
_NOT_IPA = re.compile(r"[^a-z0-9¹²³⁴⁵ß-\u036fβεθχ\u1d00-\u1effⁿⱱ ':,.()/\[\]|‖‿↗↘↑↓’-]")
_DATE_FORMAT = re.compile(r"[dmy]{1,10}")


def read_prosody(tag: Tag, start: int, end: int) -> Prosody:
    factors = {name: _factor(tag, name, *limits) for name, limits in _FACTORS.items()}
    for name in ("contour", "range", "duration"):
        if tag.text(name):
            tag.warn("unsupported", f"the {name} of <prosody> has no effect. Use rate, pitch or volume.")
    tag.finish(_FACTORS)
    return Prosody(start, end, **factors)


def read_reading(tag: Tag, start: int, end: int) -> Reading | None:
    """For <sub>, <say-as> and <phoneme>. None, with a warning, where the text is to be said as written."""
    if tag.name == "say-as":
        named = "interpret-as" in tag.attributes
        kind, order = tag.choice("interpret-as", _KINDS, ""), tag.text("format").lower()
        tag.finish(("interpret-as", "format", "detail"))
        if not named:
            tag.warn("missing-attribute", "<say-as> has no interpret-as, so its text is said as written.")
        order = "".join(dict.fromkeys(order)) if kind == "date" and _DATE_FORMAT.fullmatch(order) else ""
        return Reading(start, end, "", kind=kind, order=order) if kind else None
    attribute = "alias" if tag.name == "sub" else "ph"
    value = " ".join(tag.text(attribute).split())
    alphabet = tag.text("alphabet").lower() if tag.name == "phoneme" else ""
    tag.finish((attribute,))
    if not value:
        tag.warn("missing-attribute", f"<{tag.name}> has no {attribute}, so its text is said as written.")
        return None
    if tag.name == "sub":
        return Reading(start, end, value)
    if alphabet in ("x-sampa", "sampa"):
        value = to_ipa(value)
    elif alphabet not in ("", "ipa"):
        tag.warn("unsupported", f"the alphabet {quoted(alphabet)} is not read. Write ipa or x-sampa.")
        return None
    if strange := _NOT_IPA.search(value):
        fault = f"{quoted(strange[0])} in the ph of <phoneme> is not {alphabet or 'ipa'}"
        tag.warn("unknown-value", f"{fault}, so its text is said as written. Check the alphabet.")
        return None
    return Reading(start, end, "", ipa=value) if value else None


def attributes_of_prosody(prosody: Prosody) -> dict[str, str]:
    changes = {name: getattr(prosody, name) - 1 for name in _FACTORS}
    return {name: f"{100 * change:+g}%" for name, change in changes.items() if change}


def attributes_of_reading(reading: Reading) -> tuple[str, dict[str, str]]:
    """The element's name too."""
    if reading.ipa:
        return "phoneme", {"alphabet": "ipa", "ph": reading.ipa}
    if reading.kind:
        return "say-as", {"interpret-as": reading.kind, "format": reading.order}
    return "sub", {"alias": reading.say}


def _factor(tag: Tag, name: str, steps: Mapping[str, float], low: float, high: float) -> float:
    written = tag.text(name)
    text = written.lower().replace(",", ".").replace("−", "-")
    if text in ("", "default") or text in steps:
        return steps.get(text, 1.0)
    amount = _AMOUNT.fullmatch(text)
    factor = _from_amount(name, *amount.groups()) if amount else None
    if factor is None:
        advice = f'Write a change such as "+20%", or one of: {", ".join(steps)}.'
        tag.warn("unknown-value", f"{name}={quoted(written)} is not known, and is ignored. {advice}")
        return 1.0
    used = min(max(factor, low), high)
    if used != factor:
        tag.warn("out-of-range", f"{name}={quoted(written)} is past what a voice can do; using {used:.0%}.")
    return used


def _from_amount(name: str, sign: str, digits: str, unit: str) -> float | None:
    number = float(sign + digits)
    if unit == "%" or (name, unit) == ("volume", ""):  # SSML 1.0 counts a volume from 0 to 100.
        return bool(sign) + number / 100
    if (name, unit) == ("pitch", "st"):
        return float(2 ** (number / 12))
    if (name, unit) == ("pitch", "hz"):
        return bool(sign) + number / _USUAL_PITCH_HZ
    if (name, unit) == ("volume", "db"):
        return float(10 ** (min(number, 100) / 20))
    return number if (name, unit, sign) == ("rate", "", "") else None

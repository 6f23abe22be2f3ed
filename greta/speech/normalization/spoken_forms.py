"""Words for what engines read badly: the written forms in plain text, and what `<say-as>` marks."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

from greta.model.cancellation import check_cancelled

if TYPE_CHECKING:
    from greta.speech.normalization.wordings import Wording

_STYLES = ("<wide>", "<font>", "<circle>", "<square>", "<sub>")  # As Unicode tags a character's variants.
_MAY_HAVE_FORM = "|".join(
    (
        r"[0-9<>=^±×÷²³\u2070-\u207b\u2200-\u22ff⩽⩾№#]|\+/-|[a-z]\s-\s[a-z]\b|(?<![\w-])--?[a-zA-Z]",
        r"\b(?:[IVX]{2}|Ier|[VXL]+[IVX]*e?\b|M[CM]|[ivx]{2,4}\b|WWI)|\b[A-ZÉ]\w+\sI\b|[et]\sI\b",
        r"\w\s?–|(?:day|di|tag|\b[A-Z][a-z]{1,2})\s?-|\b(?:Mon|Tues?|Wed|Thu|Thurs|Fri)\b",
    )
)
_ADDRESS = r"://|\bwww\.|\w@\w"


def spoken_words(written: Sequence[str], language: str) -> list[str]:
    """What to say for each of the words of a stretch of plain text. Most stay as they are."""
    words = [word if word.isascii() else "".join(map(_plain, word)).strip() for word in written]
    addresses = {index: word for index, word in enumerate(words) if re.search(_ADDRESS, word)}
    text = "\t".join("_" if index in addresses else word for index, word in enumerate(words))
    if re.search(_MAY_HAVE_FORM, text):
        text = _in_words(text, language)
    return [addresses.get(index) or " ".join(said.split()) for index, said in enumerate(text.split("\t"))]


def _in_words(text: str, language: str) -> str:
    from greta.speech.normalization.wordings import wording_for

    wording = wording_for(language)
    if wording is None:  # Engines take a hyphen for a dash, but have a word for a true minus.
        return re.sub(r"(?<![^\s(])-(?=[0-9])", "−", text)
    # These take 0.1 s to load, which text without numbers is spared.
    from greta.speech.normalization.dates import DATE_FORMS, TIME_FORMS, YEAR
    from greta.speech.normalization.numerals import FRACTION_FORMS, ORDINAL_FORMS
    from greta.speech.normalization.quantities import QUANTITY_FORMS
    from greta.speech.normalization.signs import POWER_FORMS, SIGN_FORMS, TELEPHONE_FORMS

    # A form comes before those that would take a part of it: a date before a range, and that before a minus.
    first = (*DATE_FORMS, *TELEPHONE_FORMS, *ORDINAL_FORMS, *SIGN_FORMS)
    for form in (*first, *TIME_FORMS, *QUANTITY_FORMS, *POWER_FORMS, *FRACTION_FORMS, YEAR):
        check_cancelled()
        text = form.apply(text, wording)
    return text


def _plain(character: str) -> str:
    """Engines skip "℃", "２" or "𝐛", or read out their code. Punctuation shapes the phrase, and stays."""
    category = unicodedata.category(character)
    styled = unicodedata.decomposition(character).startswith(_STYLES) and not category.startswith("P")
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return f" {unicodedata.normalize('NFKC', character)}"
    if styled or category == "Nl" or character in "℃℉％":
        return unicodedata.normalize("NFKC", character)
    return character


def spoken_as(kind: str, written: str, order: str, language: str) -> str:
    """The text of a `<say-as>`. What does not have the form that `kind` names is said as plain text."""
    from greta.speech.normalization.numerals import ordinal
    from greta.speech.normalization.signs import telephone_words
    from greta.speech.normalization.wordings import wording_for

    digits, wording = re.findall(r"[0-9]+", written[:200]), wording_for(language)
    if kind == "characters":
        # Hyphens make each letter a word of its own, with no pause between them.
        runs = ([c.upper() for c in word if unicodedata.category(c)[0] in "LN"] for word in written.split())
        spelt = ", ".join(re.sub(r"(?<=[0-9])-", " ", "-".join(run)) for run in runs if run)
        spelt = re.sub(r"-(?=[0-9])", ", ", spelt)
        return f"{spelt}-" if len(spelt) == 1 else spelt or written
    if kind in ("digits", "telephone") and digits:
        return telephone_words(written[:200])
    if kind == "ordinal" and wording and len(digits) == 1 and len(digits[0]) < 10:
        return ordinal(int(digits[0]), wording.language)
    if kind == "date" and not any(map(str.isalpha, written)):
        return _date(written, order, wording)
    return " ".join(spoken_words(written.split(), language))


def _date(written: str, order: str, wording: "Wording | None") -> str:
    from greta.speech.normalization.dates import date_words

    fields = re.findall(r"[0-9]{1,4}", written)
    if len(order) == 3 and re.fullmatch("[0-9]{8}", written):
        packed = re.fullmatch("".join("(....)" if key == "y" else "(..)" for key in order), written)
        fields = list(packed.groups()) if packed else []
    if len(fields) != (len(order) or 3):
        return written
    return (date_words(fields, order, wording) if wording else None) or " ".join(fields)

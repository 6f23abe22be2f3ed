"""Abbreviations in words. Their full stop would end the sentence, and engines would spell many."""

import re
from collections.abc import Sequence
from itertools import pairwise

# One that may end a sentence keeps its full stop. One of two parts may be written with a space: "z. B.".
ABBREVIATIONS = {
    "en": {
        "Mr.": "Mister", "Mrs.": "Missus", "Ms.": "Miz", "Dr.": "Doctor", "Prof.": "Professor",
        "St.": "Saint", "Mt.": "Mount", "Jr.": "Junior.", "Ave.": "Avenue.", "Rd.": "Road.",
        "Blvd.": "Boulevard.", "e.g.": "for example", "i.e.": "that is", "vs.": "versus",
        "approx.": "approximately", "w/": "with", "w/o": "without",
    },
    "fr": {
        "M.": "Monsieur", "MM.": "Messieurs", "Mme.": "Madame", "Dr.": "Docteur", "Pr.": "Professeur",
        "p.ex.": "par exemple", "env.": "environ", "c.-à-d.": "c'est-à-dire",
    },
    "de": {
        "Dr.": "Doktor", "Prof.": "Professor", "St.": "Sankt", "z.B.": "zum Beispiel", "d.h.": "das heißt",
        "u.a.": "unter anderem", "z.T.": "zum Teil", "u.U.": "unter Umständen", "v.a.": "vor allem",
        "v.Chr.": "vor Christus.", "n.Chr.": "nach Christus.", "bzw.": "beziehungsweise", "ca.": "circa",
        "inkl.": "inklusive", "zzgl.": "zuzüglich", "ggf.": "gegebenenfalls", "evtl.": "eventuell",
        "vgl.": "vergleiche", "usw.": "und so weiter.", "MwSt.": "Mehrwertsteuer.", "Tel.": "Telefon",
    },
    "es": {
        "Sr.": "señor", "Sra.": "señora", "Dr.": "doctor", "Dra.": "doctora", "p.ej.": "por ejemplo",
        "aprox.": "aproximadamente.", "EE.UU.": "Estados Unidos.",
    },
}  # fmt: skip
BEFORE_NUMBER = {
    "en": {
        "No.": "number", "Fig.": "Figure", "fig.": "figure", "p.": "page", "pp.": "pages", "Vol.": "Volume",
        "vol.": "volume", "Ch.": "Chapter", "Apt.": "Apartment", "ext.": "extension",
    },
    "fr": {"p.": "page", "art.": "article"},
    "de": {"Nr.": "Nummer", "Abs.": "Absatz", "Art.": "Artikel", "S.": "Seite", "Str.": "Straße"},
    "es": {"pág.": "página", "núm.": "número"},
    "nl": {"Nr.": "nummer", "nr.": "nummer"},
}  # fmt: skip
SENTENCE_OPENERS = "i|you|s?he|it|we|his|her|the[ny]?|there|th(?:is|at)|in|an?|but|after|when|turn"
_STREETS = {"St.": "Street.", "Dr.": "Drive."}


def unabbreviated(written: Sequence[str], language: str) -> list[str]:
    """One entry for each written word."""
    table, words = ABBREVIATIONS.get(language, {}), list(written)
    bare = [word.lstrip('("“„').rstrip(",;:)") for word in written] + [""]

    def replace(index: int, said: str) -> None:
        goes_on = not written[index].endswith(".") or re.match("[a-z]|[NS][EW]", bare[index + 1])
        words[index] = words[index].replace(bare[index], said.removesuffix(".") if goes_on else said)

    for index, (word, following) in enumerate(pairwise(bare)):
        if (
            re.fullmatch(r"\w{1,2}\.", word)
            and following
            and (pair := table.get(_uncapitalised(word) + following))
        ):
            first, second = pair.split()
            replace(index, first)
            replace(index + 1, second)
        elif language == "en" and word in _STREETS and _is_street(written, index):
            replace(index, _STREETS[word])
        elif said := table.get(word) or table.get(_uncapitalised(word)):
            replace(index, said)
    return words


def _uncapitalised(word: str) -> str:
    """As it is written within a sentence."""
    return word[0].lower() + word[1:] if word[1:2] == "." or word.istitle() else word


def _is_street(words: Sequence[str], index: int) -> bool:
    """A street follows its name, and a saint or a doctor comes before theirs."""
    *_, number, name = "", "", *words[max(index - 2, 0) : index]
    named = re.fullmatch(r"[A-Z]\w+|[0-9]+(?:st|nd|rd|th)", name) is not None
    following = "".join(words[index + 1 : index + 2]) if words[index].endswith(".") else ""
    before_name = following[:1].isupper() and not re.fullmatch(SENTENCE_OPENERS, following.lower())
    has_house = re.fullmatch("[0-9]{1,3}[A-Z]?", number) is not None
    return named and (has_house or not before_name)

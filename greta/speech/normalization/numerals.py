"""Ordinals, fractions and Roman numerals in words. Engines read plain cardinals rightly."""

import re

from greta.speech.normalization.abbreviations import SENTENCE_OPENERS
from greta.speech.normalization.forms import (
    END,
    START,
    Form,
    Found,
    is_among,
    is_near,
    word_after,
    word_before,
)
from greta.speech.normalization.wordings import Wording

_ROMAN = r"(?=[MDCLXVI])M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})(?<=[MDCLXVI])"
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
NUMBERED = (
    "chapter|part|act|scene|book|volume|vol\\.|section|article|title|phase|stage|type|class|grade|level|tier"
    "|episode|appendix|table|figure|bowl|step|option|day|week|round|chapitre|partie|acte|scène|livre|tome"
    "|étape|jour|kapitel|teil|akt|band|stufe|typ|klasse|schritt|tag|cap[ií]t[ou]lo|parte|fase|hoofdstuk|deel"
)
"""What a number after it counts."""
_QUEENS = "[eé]li[sz]abet(?:h|ta)|isabel|catherine|katharina|mary"
_RULERS = (
    "henr[yi]|heinrich|enrique|louis|lu[ií]s|ludwig|luigi|lodewijk|charles|karl|carlos?"
    "|georges?|edward|[eé]d[o]?uardo?|william|wilhelm|willem|richard|james|john|paul|jean"
    "|philip(?:pe?)?|felipe|fr[eé]d[eé]ric?k?|friedrich|fran[cç]ois|francis|napol[eé]on|alexand(?:er|re)|otto"
    "|nich?olas|ivan|ram[e]?s[eè]s|benedi[ck]t|benoît|pius|pie|l[eé]on?|gregory?|alfonso"
    "|emanuele|juan|joão|pedro|peter"
)
_TITLES = (
    "king|queen|pope|emperor|empress|tsar|pharaoh|roi|reine|pape|könig(?:in)?|kaiser|papst|rey|reina|papa"
)
_INTRAVENOUS = "fluids?|drips?|lines?|therapy|antibiotics|access|bags?|infusions?|injections?|medications?"
_RATINGS = (
    "rat(?:ed?|ing)|scored?|g[ai]ve|got|stars?|points?|note|étoiles?|sterne?n?|punkte?n?|page|seite|step"
)

# German writes an ordinal as "3.", and the word before it gives its ending.
_GERMAN_EN = "am|im|vom|zum|zur|beim|dem|den|des|(?:[mdsk]?ein|ihr|unser|jed|dies)e[mnrs]"
_GERMAN_E = "der|die|das|ins|ans|(?:[mdsk]?ein|ihr|unser|jed|dies)e"
_GERMAN_PREPOSITIONS = "ab|bis|seit|und|oder|in|an|auf|aus|bei|mit|nach|von|vor|zu|während"
_GERMAN_DATIVE = "ab|aus|bei|in|mit|nach|seit|von|vor|zu"
_GERMAN_ACCUSATIVE = "durch|für|gegen|ohne|um|pro|kostet|dauert"
_GERMAN_MASCULINE = ".*(?:meter|liter|löffel|euro|dollar|cent|tag|monat|punkt)"
_GERMAN_MONTHS = (
    "(?:jan|febr)uar|jänner|märz|april|mai|ju[nl]i|august|oktober|(?:sept|nov|dez)ember"
    "|jan|feb|apr|aug|sept?|okt|nov|dez"
)
_GERMAN_RANKED = "jahrhunderts?|platz|stock|etage|klasse|geburtstag|auflage|liga|bundesliga|quartal"
_GERMAN_OPENERS = (
    "d(?:e[rmns]|ie|as|ann|a|ort|och|u)|da(?:nach|mit|her|bei|für|zu)|dies\\w*|eine?|ich|er|sie|es|wir|ihr|man"
    "|und|aber|oder|also|so|jetzt|nun|bitte|danke|wie|was|wer|wo|wenn|i[mn]|a[mn]|ist|hier|deshalb|außerdem"
)


def number_words(number: int, language: str, kind: str = "cardinal") -> str:
    from num2words import num2words

    return str(num2words(number, lang=language, to=kind))


def ordinal(number: int, language: str) -> str:
    return number_words(number, language, "ordinal_num" if language == "en" else "ordinal")


def counted(amount: str, noun: str, wording: Wording, before: str = "") -> str:
    """The amount as it is said before the noun: engines would say "eins Stunde"."""
    if amount != "1":
        return amount
    noun = noun.split()[0]
    feminine = is_among(noun, wording.feminine)
    if wording.language == "de" and is_among(before, _GERMAN_DATIVE):
        return "einer" if feminine else "einem"
    if (
        wording.language == "de"
        and is_among(before, _GERMAN_ACCUSATIVE)
        and is_among(noun, _GERMAN_MASCULINE)
    ):
        return "einen"
    return wording.one[feminine]


def is_german_month(text: str) -> bool:
    """Whether the text starts with one."""
    return re.match(rf"(?:{_GERMAN_MONTHS})\b", text, re.IGNORECASE) is not None


def is_german_ordinal(before: str, after: str) -> bool:
    """Whether the full stop of a number between these words makes it an ordinal, and so ends no sentence."""
    if after[:1].islower() or is_among(after, f"{_GERMAN_MONTHS}|{_GERMAN_RANKED}"):
        return True
    declined = is_among(before, f"{_GERMAN_EN}|{_GERMAN_E}|[mds]?ein|ihr|unser")
    return declined and after[:1].isalpha() and not is_among(after, _GERMAN_OPENERS)


def german_ending(found: Found) -> str:
    before = word_before(found)
    dative = before == "der" and is_among(word_before(found, 2), _GERMAN_PREPOSITIONS)
    if dative or is_among(before, f"{_GERMAN_EN}|{_GERMAN_PREPOSITIONS}"):
        return "n"
    feminine = is_among(word_after(found), ".*(?:e|liga)")
    return "" if feminine or is_among(before, _GERMAN_E) else "r"


def _german_ordinal(found: Found, _: Wording) -> str | None:
    if not is_german_ordinal(word_before(found), word_after(found)):
        return None
    numbers = (int(n) if n.isdigit() else _roman_value(n) for n in found.groups() if n)
    return " bis ".join(ordinal(number, "de") + german_ending(found) for number in numbers)


def _suffixed_ordinal(found: Found, wording: Wording) -> str | None:
    number, suffix = found.groups()
    if number in ("L", "C", "D", "M") or found[0] in ("Ie", "Ver", "Vers", "Ire", "Ides"):  # "Le", "Ces".
        return None
    said = ordinal(int(number) if number.isdigit() else _roman_value(number), wording.language)
    if suffix.startswith("nd"):
        return f"seco{suffix}"
    if wording.language == "fr":
        return said.replace("premier", "première") if "re" in suffix else said
    if suffix.endswith("ª"):
        return re.sub(r"o\b", "a", said)
    return said.removesuffix("o") if suffix.endswith("er") else said


def _roman_value(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral.upper()]
    return sum(-v if v < following else v for v, following in zip(values, [*values[1:], 0], strict=True))


def _roman(found: Found, wording: Wording) -> str | None:
    """eSpeak says "Roman two" for some and spells the others. Many are also words or initials."""
    numeral, stop, before, after = found[1], found[2], word_before(found), word_after(found)
    number, small = _roman_value(numeral), set(numeral) <= set("IVX")
    titled = is_among(word_before(found, 2), _TITLES)
    if small and before.istitle() and (titled or is_among(before, f"{_RULERS}|{_QUEENS}")):
        is_subject = word_before(found, 2) in ("", "under", "of") and is_among(after, "was|is|\\w+ed|became")
        pronoun = numeral == "I" and after not in ("", "of") and not (stop or is_subject)
        initial = len(numeral) == 1 and stop and after.istitle() and not is_among(after, SENTENCE_OPENERS)
        if wording.language == "en" and (pronoun or initial) and not titled:
            return None
        return _ruler(number, wording, is_among(before, _QUEENS)) + (
            "" if wording.language == "de" and after.islower() else stop
        )
    war = f"{word_before(found, 2)} {before}".lower() in ("world war", "guerra mundial")
    counts = war or is_among(before, NUMBERED)
    if len(numeral) == 1:
        pronoun = not before.istitle() or (bool(after) and is_among(before, "day|week|round|step|book|table"))
        is_number = small and counts and not (numeral == "I" and wording.language == "en" and pronoun)
    elif numeral == "IV" and is_among(after, _INTRAVENOUS):
        is_number = False
    elif numeral in ("IV", "VI", "XX", "XXX"):
        is_number = counts or (before.istitle() and not is_among(before, "an?|the|your|two"))
    elif numeral == "XL" or not set(numeral) <= set("IVXL"):
        is_number = numeral.startswith(("MCM", "MMX")) or is_among(before, "chapter|bowl|chapitre|kapitel")
    else:
        is_number = counts or small or len(numeral) > 3
    if wording.language == "it" and is_number and not counts:
        return ordinal(number, "it") + stop
    return f"{number}{stop}" if is_number else f"I-V{stop}" if numeral == "IV" else None


def _small_roman(found: Found, _: Wording) -> str:
    return "I-V" if is_among(word_after(found), _INTRAVENOUS) else str(_roman_value(found[0]))


def _ruler(number: int, wording: Wording, is_queen: bool) -> str:
    language = wording.language
    if number > {"fr": 1, "es": 10, "pt": 10}.get(language, number):
        return str(number)
    article = {"en": "the ", "de": "die " if is_queen else "der ", "nl": "de "}.get(language, "")
    said = number_words(number, language, "ordinal")
    return article + (re.sub("o$", "a", said).replace("premier", "première") if is_queen else said)


def _fraction(top: int, bottom: int, noun: str, wording: Wording) -> str:
    language, name = wording.language, number_words(bottom, wording.language, "ordinal")
    if language == "de":
        name = f"{name.removeprefix('ein') if bottom > 99 else name}l"
    name = name.removeprefix("one ")
    plural = f"{name[:-1]}i" if language == "it" else name if language in ("de", "nl") else f"{name}s"
    forms = wording.parts.get(bottom, (name, plural))
    if (top, bottom) == (1, 2):
        feminine = is_among(noun, wording.feminine)
        if language == "de" and noun.istitle():
            masculine = is_among(noun, _GERMAN_MASCULINE)
            return "eine halbe" if feminine else "ein halber" if masculine else "ein halbes"
        if language in ("es", "it", "pt") and len(noun) > 3:
            return forms[0][:-1] + "a" if feminine else forms[0]
        if language == "fr" and feminine:
            return "une demi"
    return f"{wording.one[0]} {forms[0]}" if top == 1 else f"{top} {forms[1]}"


def _slashed(found: Found, wording: Wording) -> str | None:
    """A fraction, a mark, a division, or two numbers such as "24/7" and "120/80"."""
    whole, slash, top, bottom = found["whole"] or "", found["slash"], int(found["top"]), int(found["bottom"])
    if found[0] in ("24/7", "9/11", "50/50", "20/20") or len(found["top"]) == 4:
        return f"{whole}{top} {bottom}"
    if is_near(found, "odds"):
        return f"{whole}{top} {wording.signs['score']} {bottom}"
    rated = is_near(found, _RATINGS) or is_among(word_after(found), _RATINGS)
    marked = (
        not whole
        and word_after(found) != "of"
        and (rated or top == bottom or (top > 1 and bottom in (10, 20, 100)))
    )
    if slash == "/" and top <= bottom and marked:
        return f"{top} {wording.signs['out']} {bottom}"
    if 10 <= top == bottom - 1 and bottom % 16:  # "Windows 10/11".
        return f"{whole}{top} {bottom}"
    if 0 < top < bottom and (slash != "/" or bottom <= 12 or bottom in (16, 32, 64, 100, 1000)):
        said = _fraction(top, bottom, "" if whole else word_after(found), wording)
        if whole and wording.language == "en":
            said = re.sub("^1 (?!e)", "a ", said)
        return f"{whole.replace('-', ' ')}{wording.signs['and']} {said}" if whole else said
    return f"{whole}{top} {wording.signs['/']} {bottom}"


_GERMAN_NUMBER = "([0-9]{1,3}|[IVX]{2,5})"
ORDINAL_FORMS = (
    Form(r"\bWW(II?)\b", lambda found, _: f"World War {len(found[1])}", "en"),
    Form(
        r"\b([IVX]{1,4})([-–/])([IVX]{2,4})\b",
        lambda f, _: f"{_roman_value(f[1])}{f[2].replace('/', ' ')}{_roman_value(f[3])}",
    ),
    Form(rf"{START}({_ROMAN})(?![\w'’]|(?<!I[IV])-\w|\.\w|[/&+#])(\.?)", _roman, "en fr es it pt nl"),
    Form(rf"{START}({_ROMAN})(?=['’]s\b)()", _roman, "en"),
    Form(rf"(?<=[a-z]\t)({_ROMAN})(?![\w'’]|-\w|\.\w|\.\tJahrh)(\.?)", _roman, "de"),
    Form(rf"{START}(?:([0-9]{{1,3}})\.?\s?[-–]\s?)?{_GERMAN_NUMBER}\.(?=\s)", _german_ordinal, "de"),
    Form(
        rf"{START}([0-9]{{1,4}}|{_ROMAN})(ers?|è?res?|(?:i?[èe]m)?es?|(?<=2)nde?)\b", _suffixed_ordinal, "fr"
    ),
    Form(rf"{START}([0-9]{{1,3}})(\.?(?:[ºª]|er\b)|(?<=\b1)°(?=\s[a-z]))", _suffixed_ordinal, "es it pt"),
    Form(rf"{START}([0-9]{{1,4}})(e|de|ste)\b", _suffixed_ordinal, "nl"),
    Form(r"(?<![\w./-])(?:i{2,3}|iv|vi{2,3}|ix|xi{2,3}|xi?v)(?![\w/-])", _small_roman),
)
FRACTION_FORMS = (
    Form(
        rf"{START}([0-9]{{1,2}}[.,][0-9]{{1,2}})/(5|10|20){END}",
        lambda f, w: f"{f[1]} {w.signs['out']} {f[2]}",
    ),
    Form(
        rf"{START}(?P<whole>[0-9]{{1,3}}[\s-])?(?P<top>[0-9]{{1,4}})(?P<slash>[/⁄])(?P<bottom>[0-9]{{1,4}})"
        rf"(?:(?:st|nd|rd|th)s?)?{END}",
        _slashed,
    ),
)

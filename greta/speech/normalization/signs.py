"""Words for the signs among numbers: minus, ranges, comparisons, arithmetic and telephone numbers."""

import re
import unicodedata
from collections.abc import Callable

from greta.speech.normalization.abbreviations import BEFORE_NUMBER
from greta.speech.normalization.forms import (
    END,
    NUMBER,
    START,
    Form,
    Found,
    is_among,
    is_calculation,
    is_near,
    text_after,
    text_before,
    word_after,
    word_before,
)
from greta.speech.normalization.numerals import NUMBERED
from greta.speech.normalization.wordings import Wording

_CALLING = (
    "call|dial|text|fax|(?:tele)?phone|t[eé]l\\.?|t[eé]l[eé](?:phone|fon[oe]?|foon)|appel\\w+|composez|ruf\\w*"
    "|llam\\w+|chiam\\w+|ligue|bel"
)
_SCORING = (
    "w[io]ns?|lost|beat|leads?|led|drew|scored?|vote[ds]?|gagn\\w+|perdu|battu|gew[aio]nn\\w*"
    "|verlor\\w*|steht|stand|endete|ergebnis|sieg\\w*|gan[óo]\\w*|vinto|venceu"
)
_RATIOS = r"ratios?|odds|\w*verhältnis|rapport|propor\w+|relación|verhouding"
_SCALES = r"scale[ds]?|dilu\w+|mix\w*|leverage|maßstab|verdünn\w+|(?:l['’])?échelle|e?scala|schaal"
_BEFORE_TIME = "at|around|before|after|by|until|um|gegen|bis|ab|à|vers|las?"
_COMPASS = {"N": "north", "S": "south", "E": "east", "W": "west"}
_BOOKS = "genesis|exodus|psalms?|proverbs|isaiah|matthew|mark|luke|john|acts|romans|corinthians|revelation"
_SAME = {
    "<=": "≤", "⩽": "≤", ">=": "≥", "⩾": "≥", "<<": "<", ">>": ">", "!=": "≠", "==": "=", "+/-": "±",
    "+-": "±", "~": "≈", "≃": "≈", "*": "×", "·": "×", "⋅": "×", "/": "÷", "→": "to", "->": "to", "№": "#",
}  # fmt: skip


def telephone_words(written: str, language: str = "") -> str:
    """Digit by digit, with a pause after each group. French says its pairs as numbers."""
    groups = re.findall("[0-9]+", written)
    said = (group if language == "fr" and len(group) == 2 else " ".join(group) for group in groups)
    return "+ " * written.lstrip("(").startswith("+") + ", ".join(said)


def _telephone(found: Found, wording: Wording) -> str:
    *first, last = (telephone_words(word, wording.language) for word in found[0].split("\t"))
    return "".join(f"{said},\t" if said else "\t" for said in first) + last


def _long_telephone(found: Found, wording: Wording) -> str | None:
    return _telephone(found, wording) if sum(map(str.isdigit, found[0])) >= 9 else None


def _local_telephone(found: Found, wording: Wording) -> str | None:
    """Round numbers, as in "500-1000", are a range."""
    is_range = re.fullmatch("[0-9]{2}0-[1-9][0-9]{2}0|[0-9]{2}5-[1-9][0-9][05]0", found[0])
    return None if is_range else _telephone(found, wording)


def _called(found: Found, wording: Wording) -> str | None:
    return _telephone(found, wording) if is_near(found, _CALLING) else None


def _dashed(found: Found, wording: Wording) -> str | None:
    """A range, a score or a subtraction. The match ends before the second number."""
    low, high, spaced = found["low"], found["high"], "\t" in found["dash"]
    plain = low.isdigit() and high.isdigit() and not found["unit"]
    rises = not plain or int(low) < int(high) or (len(low) == 4 and int(low[2:]) < int(high) < 100)
    if low.isdigit() and re.fullmatch("[0-9]/[0-9]+", high):  # "1-1/2" is one number.
        return None
    titled = word_before(found).istitle()
    counts = not rises and re.match(r"[0-9]+\s(?!equals|gives|makes)[^\W\d]{4}", text_after(found))
    labelled = counts and (titled or re.fullmatch("(?:19|20)[0-9]{2}", low)) and not is_near(found, _SCORING)
    if spaced and (labelled or (titled and is_among(word_before(found), NUMBERED))):
        return f"{low}{found['unit']},{found['dash'].replace('-', '').replace('–', '')}"
    if is_calculation(found) and not found["unit"]:
        word = wording.signs["−"]
    elif (low == high and not spaced) or (low, high) == ("24", "7"):
        word = ""
    elif rises:
        word = wording.signs["to"]
    elif spaced and not is_near(found, _SCORING):
        word = wording.signs["−"]
    elif len(low) <= 3:
        word = wording.signs["score"]
    else:
        return None
    return low + found["unit"] + _between(found["dash"], word)


def _between(written: str, word: str) -> str:
    """The word in place of a sign, with the gaps that the sign has on either side."""
    return (
        f"{written[0] if written[0].isspace() else ' '}{word}{written[-1] if written[-1].isspace() else ' '}"
    )


def _ratio(found: Found, wording: Wording) -> str | None:
    """What has two digits after its colon is taken for a time, and a verse follows the name of its book."""
    cues = f"{_RATIOS}|{_SCALES}" if found[1] == "1" else _RATIOS
    named = is_among(word_after(found), cues)
    scored = named or is_near(found, cues) or (wording.language != "en" and is_near(found, _SCORING))
    timed = (is_among(word_before(found), _BEFORE_TIME) and not named) or is_among(
        word_after(found), "[ap]m?|uhr"
    )
    if re.fullmatch("[0-2]?[0-9]:[0-5][0-9]", found[0]) and (timed or not scored):
        return None
    is_length = re.fullmatch(r"[0-5][0-9](?:[.,][0-9]{1,2})?", found[2]) and not scored
    is_pair = is_length or is_among(word_before(found), _BOOKS)
    return found[0].replace(":", " " if is_pair else f" {wording.signs['score']} ")


def _chain(found: Found, wording: Wording) -> str:
    """As in "a 4-4-2 formation"."""
    return found[0].replace("-", f" {wording.signs['−']} " if is_calculation(found) else " ")


def _heart(found: Found, wording: Wording) -> str | None:
    before, after = word_before(found), word_after(found)
    ends = not after and not is_among(before, r"is|are|be|was|stays?|\w|[0-9]+")
    return wording.signs["♥"] if ends or is_among(before, "i|we") or is_among(after, "you|u") else None


def _comparison(found: Found, wording: Wording) -> str | None:
    sign, signs = _SAME.get(found["sign"], found["sign"]), wording.signs
    before, after = text_before(found)[-3:], text_after(found)[:3]
    has_left = re.search(r"(?:[0-9)%]|(?<!\w)[b-zB-HJ-Z])\s?$", before)
    if re.match(r"\s?[-−+$€£~.]?[0-9]", after):
        return f" {signs[sign if has_left else sign + 'n']} "
    spaced = before[-1:].isspace() and after[:1].isspace()
    if sign == ">" and spaced and not has_left and after[1:].istitle():  # A path through menus.
        return ","
    in_formula = (has_left or re.search(r"\ba$", before)) and re.match(r"\s?(?:\(|[a-z](?![\w>]))", after)
    return f" {signs[sign]} " if spaced or in_formula or sign in "≤≥" else None


def _sign(found: Found, wording: Wording) -> str:
    return f" {wording.signs[_SAME.get(found[0], found[0])]} "


def _word(key: str) -> Callable[[Found, Wording], str]:
    return lambda found, wording: _between(found[0], wording.signs[key])


def _by_or_times(found: Found, wording: Wording) -> str:
    is_product = is_calculation(found) or re.match(r"[0-9.,]+\s?(?:[mk]?g|m[lL])\b", text_after(found))
    return _between(found[0], wording.signs["×" if is_product else "x"])


def _before_number(found: Found, wording: Wording) -> str | None:
    said = BEFORE_NUMBER.get(wording.language, {}).get(found[0])
    return said and f"{said} "


def _power(found: Found, wording: Wording) -> str | None:
    if found[0][0] != "^" and re.search(r"[^\W\d]{4}$", word_before(found)):  # A footnote.
        return None
    exponent = unicodedata.normalize("NFKC", found[0]).lstrip("^")
    named = {"2": "²", "3": "³"}.get(exponent)
    return f" {wording.signs[named]}" if named else f" {wording.signs['^']} {exponent}"


_GROUPS = r"(?:[\s./-]?\([0-9]{1,4}\)|[\s./-]?[0-9]{1,9}(?![0-9])){1,6}"
_OPERAND = r"(?:(?<=[0-9)²³])|(?<=\b[b-z])|(?<=[0-9][a-z]))"
TELEPHONE_FORMS = (
    Form(rf"(?<![\w+])(?:\+[1-9][0-9]{{0,14}}(?![0-9]){_GROUPS}|\+[1-9][0-9]{{9,14}}){END}", _long_telephone),
    Form(rf"{START}(?:0[0-9]{{1,4}}(?![0-9])|\(0[0-9]{{1,4}}\)){_GROUPS}{END}", _long_telephone),
    Form(
        rf"{START}(?:1[-.\s])?(?:\([0-9]{{3}}\)\s?|[0-9]{{3}}[-.\s])[0-9]{{3}}[-.\s][0-9]{{4}}{END}",
        _telephone,
    ),
    Form(rf"{START}(?:[0-9]{{3}}-[0-9]{{4}}|[0-9]{{7,12}}|911|999|988){END}(?!-)", _called),
    Form(rf"{START}(?<![$€£])[0-9]{{3}}-[0-9]{{4}}{END}(?!-)", _local_telephone),
    Form(rf"{START}1-8[0-9]{{2}}(?=-[A-Z]{{3}})", _telephone),
    Form(rf"(?<=,\t[A-Z]{{2}}\t)[0-9]{{5}}(?:-[0-9]{{4}})?{END}", _telephone, "en"),  # A ZIP code.
)
_BOUND = rf"{NUMBER}(?:[:/⁄h][0-9]+)?"
_SUFFIX = r"[%€$°]|°[CF]|[ap]\.?m\.?|[AP]M|st|nd|rd|th|h|[kKM]|[kcm]?[mg]"
_LOW = rf"{START}(?P<low>{_BOUND})(?P<unit>\s?(?:{_SUFFIX})|)"
SIGN_FORMS = (
    Form(r"(?<![\w.,)!?])(?=\.[0-9])", lambda *_: "0", "en"),
    Form(
        rf"{START}([0-9]+\.[0-9]+|[0-9]+(?=.[-+−]))[eE]([-+−]?[0-9]{{1,3}}){END}",
        lambda f, _: f"{f[1]} × 10^{f[2]}",
    ),
    Form(
        rf"{_LOW}(?P<dash>\s[-–]\s|[-–])(?=[$€£]?(?P<high>[-−]?{_BOUND})(?![0-9]|-[0-9]|-[A-Z]{{3}}))",
        _dashed,
    ),
    Form(rf"{START}([0-9]{{1,3}}(?:[.,][0-9]{{1,2}})?):({NUMBER}){END}", _ratio),
    Form(rf"{START}[1-9]?[0-9](?:-[1-9]?[0-9]){{2,3}}{END}(?!-)", _chain),
    Form(r"(?<=[0-9n])!(?=\t=)", lambda *_: " factorial", "en"),
    Form(r"(?<!\S)<3(?![\w.,%])", _heart),
    Form(r"(?<![-=<>])(?P<sign><=|>=|<<?|>>?|[≤≥⩽⩾])(?![<>=])", _comparison),
    Form(
        r"\+/-|\+-(?=[0-9])|(?<![=!<>])[=!]?=(?![=>])|[≠≈≃±×÷√∞⋅№]|~(?=\s?[-−$€£]?[0-9])|[#§](?=\s?[0-9]+\b)",
        _sign,
    ),
    Form(r"(?<=[0-9%]\t)(?:[*/·→]|->)(?=\t[-−($€£]?[0-9])|(?<=[0-9%])(?:[*·→]|->)(?=[0-9])", _sign),
    Form(r"([$€£])[-−](?=[0-9])", lambda found, _: f"−{found[1]}"),
    Form(r"(?<![\w.%°)-])[-–](?=[$€£]?[0-9])|(?<=UTC|GMT)-(?=[0-9])|−", _word("−")),
    Form(rf"{_OPERAND}\t-\t(?=[0-9(]|[b-z]\b)|(?<=[0-9][a-z])-(?=[0-9]+\s?=)", _word("−")),
    Form(r"(?:(?<=\b[xyn])|(?<=[0-9][xy])|(?<=[²³]))-(?=[0-9])", _word("−")),
    Form(r"(?<![\w-])-(?=[a-z]\s?[+^²±]|[a-z]\s(?:equals|plus)\b)|(?<=equals\s\t)-(?=[a-z]\b)", _word("−")),
    Form(r"(?<=[0-9])(?<!\b0)\s?x\s?(?=[0-9])", _by_or_times),
    Form(
        r"(?<=[0-9])\t?x(?=/[a-z]{3}|\t(?:\w+(?:er|ly|lich)|more|less|as|the|a|mehr|so|pro|par|al|am)\b)",
        lambda found, wording: _word("×")(found, wording).rstrip(" "),
    ),
    Form(r"(?<![\w.])\w{1,4}\.(?=\s?[0-9])", _before_number),
    Form(r"\b[nN]\.?[°º](?=\s?[0-9])", lambda _, wording: f"{wording.signs['#']} "),
    Form(r"(?<=[a-z])str\.(?=\s[0-9])", lambda *_: "straße", "de"),
    Form(r"(?<=\b[A-G])#(?![\w#])", lambda *_: " sharp"),
    Form(
        r"(?<!\S)--(?=[a-z]{2})|(?<=\w\t)-(?!(?:and|but|the|not|yet|so|or|I)\b)(?=[a-zA-Z]{1,3}\b)",
        lambda f, _: "dash " * len(f[0]),
        "en",
    ),
    Form(r"(?<=[0-9]°)\s?[NSEW]\b", lambda f, _: f" {_COMPASS[f[0][-1]]}", "en"),
)
POWER_FORMS = (
    Form(r"(?<=[\w)])(?:\^[23](?![0-9]|[.,][0-9])|⁻?[⁰¹²³⁴-⁹]+)", _power),
    Form(r"(?<=[\w)])\s?\^\s?(?=[\w(+ ])", _word("^")),
    Form("−", _word("−")),
)

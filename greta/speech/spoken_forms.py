"""Words for what engines read badly: dates, sums of money, ranges, and what `<say-as>` marks."""

import re
import unicodedata
from typing import NamedTuple


class _Words(NamedTuple):
    months: str
    date: str
    to: str
    about: str
    money: dict[str, tuple[str, str]]


_WORDS = {
    "en": _Words(
        "January February March April May June July August September October November December",
        "{m} {d} {y}",
        "to",
        "about",
        {"$": ("dollar", "dollars"), "€": ("euro", "euros"), "£": ("pound", "pounds")},
    ),
    "fr": _Words(
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "{d} {m} {y}",
        "à",
        "environ",
        {"$": ("dollar", "dollars"), "€": ("euro", "euros"), "£": ("livre", "livres")},
    ),
    "de": _Words(
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "{d} {m} {y}",
        "bis",
        "etwa",
        {"$": ("Dollar", "Dollar"), "€": ("Euro", "Euro"), "£": ("Pfund", "Pfund")},
    ),
    "es": _Words(
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "{d} de {m} de {y}",
        "a",
        "unos",
        {"$": ("dólar", "dólares"), "€": ("euro", "euros"), "£": ("libra", "libras")},
    ),
}
_TOKEN = (
    r"(?P<open>[(\"“]?)(?P<about>~)?(?:"
    r"(?P<date>[0-9]{4}-[01][0-9]-[0-3][0-9])"
    r"|(?P<sign>[$€£])(?P<whole>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.(?P<cents>[0-9]{2}))?"
    r"|(?P<low>[0-9]{1,4})[-–](?P<high>[0-9]{1,4})(?P<unit>%?)"
    r"|(?P<plain>[0-9][0-9.,]*?%?)"
    r")(?P<close>[.,;:!?)\"”]*)"
)
_SCALES = ("thousand", "million", "billion", "trillion")
_STYLES = ("<wide>", "<font>", "<circle>", "<square>")  # As Unicode tags the variants of a character.


def spoken_token(written: str, language: str, following: str = "") -> str:
    """A token of plain text; most stay as they are. `following` is the text after it."""
    written = written if written.isascii() else "".join(map(_plain, written))
    found = re.fullmatch(_TOKEN, written) if re.search("[0-9]", written) else None
    words = _WORDS.get(language)
    if found is None or words is None:
        return written
    if found["date"]:
        said = _date(found["date"], "ymd", language)
    elif found["sign"]:
        if following.lstrip().startswith(_SCALES):  # "$3 million" has its unit last.
            return written
        cents = (found["cents"] or "").lstrip("0")
        said = f"{found['whole']} {words.money[found['sign']][found['whole'] != '1']} {cents}".rstrip()
    elif found["low"] and int(found["low"]) < int(found["high"]) and len(found["low"] + found["high"]) != 7:
        said = f"{found['low']} {words.to} {found['high']}{found['unit']}"  # Seven digits are a telephone's.
    elif found["plain"]:
        said = found["plain"]
    else:
        return written
    return f"{found['open']}{words.about + ' ' if found['about'] else ''}{said}{found['close']}"


def _plain(character: str) -> str:
    """Engines skip "℃", "２" or "𝐛", or read out their code. Punctuation shapes the phrase, and stays."""
    category = unicodedata.category(character)
    styled = unicodedata.decomposition(character).startswith(_STYLES) and not category.startswith("P")
    if styled or category == "Nl" or character in "℃℉％":
        return unicodedata.normalize("NFKC", character)
    return character


def spoken_as(kind: str, written: str, order: str, language: str) -> str:
    """The text of a `<say-as>`. What does not have the form that `kind` names is said as written."""
    digits = re.findall(r"[0-9]+", written[:200])
    if kind == "characters":
        # Hyphens make each letter a word of its own, with no pause between them.
        runs = ([c.upper() for c in word if unicodedata.category(c)[0] in "LN"] for word in written.split())
        spelt = ", ".join(re.sub(r"(?<=[0-9])-", " ", "-".join(run)) for run in runs if run)
        spelt = re.sub(r"-(?=[0-9])", ", ", spelt)
        return f"{spelt}-" if len(spelt) == 1 else spelt or written
    if kind in ("digits", "telephone") and digits:
        return "+ " * written.startswith("+") + ", ".join(" ".join(group) for group in digits)
    if kind == "ordinal" and len(digits) == 1 and len(digits[0]) < 10:
        return _ordinal(int(digits[0]), language)
    if kind == "date":
        return _date(written, order, language)
    if kind == "time":
        return re.sub(r"(?<=[0-9]):00\b", "", written).replace(":", " ") if language != "en" else written
    return " ".join(spoken_token(token, language) for token in written.split())


def _ordinal(number: int, language: str) -> str:
    if language == "en":
        teen = 10 <= number % 100 <= 19
        return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
    if language == "fr":
        return "premier" if number == 1 else f"{number}ième"
    if language == "de":  # Engines read "3." as a number and a full stop.
        from num2words import num2words

        return str(num2words(number, lang="de", to="ordinal"))
    return f"{number}º" if language in ("es", "it", "pt") else str(number)


def _date(written: str, order: str, language: str) -> str:
    fields, words = re.findall(r"[0-9]{1,4}", written), _WORDS.get(language)
    if len(order) == 3 and re.fullmatch("[0-9]{8}", written):
        packed = re.fullmatch("".join("(....)" if key == "y" else "(..)" for key in order), written)
        fields = list(packed.groups()) if packed else []
    if not order and len(fields) == 3:
        month_first = language == "en" and int(fields[0]) <= 12
        order = "ymd" if len(fields[0]) == 4 else "mdy" if month_first else "dmy"
    if not fields or len(order) != len(fields) or any(map(str.isalpha, written)):
        return written
    parts = {key: int(field) for key, field in zip(order, fields, strict=True)}
    if words is None or not (1 <= parts.get("m", 1) <= 12 and 1 <= parts.get("d", 1) <= 31):
        return " ".join(fields)
    day, year = parts.get("d"), str(parts.get("y", ""))
    ordinal = day and (language in ("en", "de") or (language == "fr" and day == 1))
    said = words.date.format(
        d=_ordinal(day, language) if day and ordinal else day or "",
        m=words.months.split()[parts["m"] - 1] if "m" in parts else "",
        y=f"{year[:2]} {year[2:]}" if language == "en" and len(year) == 4 and year[2] != "0" else year,
    )
    return re.sub(r"^(?:de )+|(?: de)+$", "", " ".join(said.split()))

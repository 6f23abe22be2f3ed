"""Sums of money and measures in words. The names of units, currencies and scales are CLDR's."""

import re
from functools import cache

from babel.numbers import format_compact_decimal, get_currency_name
from babel.units import format_unit

from greta.speech.normalization.forms import (
    END,
    NUMBER,
    START,
    Form,
    Found,
    is_among,
    text_before,
    word_after,
    word_before,
)
from greta.speech.normalization.numerals import NUMBERED, counted
from greta.speech.normalization.wordings import WORDINGS, Wording

# CLDR's own short forms include too many words ("in", "c", "bar"), so the symbols are chosen here.
_UNITS = {
    "kilometer": "km", "meter": "m", "centimeter": "cm", "millimeter": "mm", "micrometer": "µm μm",
    "nanometer": "nm", "mile": "mi", "foot": "ft", "yard": "yd", "hectare": "ha", "square-meter": "m² m2",
    "square-kilometer": "km² km2", "square-centimeter": "cm²", "square-foot": "ft² sqft",
    "cubic-meter": "m³ m3", "cubic-centimeter": "cm³", "liter": "l L", "milliliter": "ml mL",
    "centiliter": "cl cL", "deciliter": "dl dL", "gallon": "gal", "teaspoon": "tsp TL",
    "tablespoon": "tbsp Tbsp EL", "kilogram": "kg", "gram": "g", "milligram": "mg", "microgram": "µg μg mcg",
    "pound": "lb lbs", "ounce": "oz", "hour": "h hr hrs Std", "minute": "min mins Min",
    "second": "s sec secs Sek", "millisecond": "ms", "microsecond": "µs μs", "nanosecond": "ns",
    "year": "yr yrs", "month": "mo", "week": "wk wks",
    "kilometer-per-hour": "km/h kph kmh", "mile-per-hour": "mph",
    "meter-per-square-second": "m/s²", "celsius": "°C ºC", "fahrenheit": "°F ºF", "permille": "‰",
    "millimole-per-liter": "mmol/L mmol/l", "watt": "W", "kilowatt": "kW", "megawatt": "MW",
    "gigawatt": "GW", "kilowatt-hour": "kWh", "volt": "V", "milliampere": "mA", "ohm": "Ω Ω",
    "kilocalorie": "kcal", "kilojoule": "kJ", "horsepower": "hp", "hertz": "Hz", "kilohertz": "kHz",
    "megahertz": "MHz", "gigahertz": "GHz", "pixel": "px", "hectopascal": "hPa", "kilopascal": "kPa",
    "millimeter-ofhg": "mmHg", "newton-meter": "Nm", "kilobyte": "kB KB Ko ko", "megabyte": "MB Mo",
    "gigabyte": "GB Go", "terabyte": "TB To", "megabit": "Mb Mbit", "gigabit": "Gb Gbit",
    "kilobit": "kbit", "inch-ofhg": "inHg", "millibar": "mbar", "pound-force-per-square-inch": "psi",
    "fluid-ounce": "floz", "square-mile": "sqmi",
}  # fmt: skip
_BY_SYMBOL = {symbol: unit for unit, symbols in _UNITS.items() for symbol in symbols.split()}
_ONLY_IN = {
    "en": ("mi", "mo", "gal"),
    "fr": ("Ko", "ko", "Mo", "Go", "To"),
    "de": ("TL", "EL", "Std", "Min", "Sek"),
}
"""They are words elsewhere."""
_NOT_IN_CLDR = {
    "en": {"dB": "decibel", "mAh": "milliamp hour", "Wh": "watt hour", "IU": "international unit"},
    "fr": {"dB": "décibel"},
    "de": {"dB": "Dezibel"},
    "es": {"dB": "decibelio"},
}
_CURRENCIES = {
    "US$": "USD", "R$": "BRL", "A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "NZ$": "NZD",
    "HK$": "HKD", "¥": "JPY", "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY", "₪": "ILS", "₴": "UAH",
    "₦": "NGN", "₱": "PHP",
}  # fmt: skip
_POWERS = {
    "k": 3, "tsd": 3, "m": 6, "mn": 6, "mio": 6, "mln": 6, "b": 9, "bn": 9, "md": 9, "mds": 9, "mrd": 9,
    "t": 12,
}  # fmt: skip

_CURRENCY = (
    rf"(?P<sign>[$€£¢]|{'|'.join(map(re.escape, _CURRENCIES))}"
    r"|(?:USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|INR|BRL|MXN|SEK|NOK|DKK|PLN)(?![^\W\d]))"
)
_MILLIONS = r"(?:[mMbB]|[tT]r)il(?:l?i|[jhl])(?:on|ón|ard|oen|ão|ões)(?:e?s|en|[eio])?"
_SCALE = (
    rf"(?:(?P<scale>[\s-](?i:(?:mil\s)?{_MILLIONS}|hundred|thousand|mille|mila?|tausend|duizend|lakh|crore))\b"
    r"|(?P<short>[kKmMBT]|\s?(?:[bm]n|Mds?|Mio|Mrd|Tsd|mln)|\s[kM](?=[$€£]))(?!\w)(?:\.(?=\s[€$A-Z]))?)?"
)
_TO = "|".join({wording.signs["to"] for wording in WORDINGS.values()})
_COUNTED = "people|users|customers|views|followers|subscribers|downloads|copies|units|years|tokens|parameters"
_SIZED = "screen|display|monitor|laptop|tablet|TV|pan|pipe|wide|long|tall|thick|deep|of"
_LABELS = "iphone|model|size|figure|section|seat|row|room|gate|apartment|flat"
_DETERMINERS = r"an?|the|this|its|their|our|your|(?!(?:it|that|t?here|what|s?he)['’])\w+['’]s"
_ADJECTIVES = "new|huge|massive|record|proposed|planned|annual|monthly|small|flat|single|standard|\\w+-year"
_NOT_NOUNS = (
    r"to|of|for|in|on|at|by|from|with|and|or|but|that|which|is|are|was|were|will|ha[sd]|i|you|s?he|we|they|it"
    r"|the|an?|back|each|per|went|goes|\w{3,}ed"
)
_NOT_COUNTED = "para|como|pero|hasta|contra|cuando|quando|sono|sopra|fino|dopo|hacia|estaba|\\w*[ai]d[oa]"
_PER = r"(?P<per>(?:/[^\W\d]+[²³]?)*)"


def _unit_name(symbol: str, count: int, language: str) -> str | None:
    if name := _NOT_IN_CLDR.get(language, {}).get(symbol):
        return name + "s" * (count > 1 and language != "de")
    foreign = any(symbol in symbols for other, symbols in _ONLY_IN.items() if other != language)
    return None if foreign or symbol not in _BY_SYMBOL else _cldr_name(_BY_SYMBOL[symbol], count, language)


@cache
def _cldr_name(unit: str, count: int, language: str) -> str:
    return " ".join(format_unit(count, unit, "long", locale=language).replace(str(count), "").split())


def _per(slashed: str, wording: Wording) -> str:
    """From "/kg/day" to " per kilogram per day"."""
    names = (_unit_name(word, 1, wording.language) or word for word in slashed.split("/")[1:])
    return "".join(f" {wording.signs['per']} {name}" for name in names)


def _is_attribute(found: Found) -> bool:
    """English has "a 5 dollar bill", with no plural."""
    before, after = word_before(found), word_after(found)
    if is_among(before, _ADJECTIVES):
        before = word_before(found, 2)
    elif before == "to" and word_before(found, 2).isdigit():
        before = word_before(found, 3)
    return is_among(before, _DETERMINERS) and after[:1].isalpha() and not is_among(after, _NOT_NOUNS)


def _scaled(found: Found, wording: Wording) -> str:
    """The amount with its scale word."""
    amount, scale = found["amount"], (found["scale"] or "").replace("-", " ")
    if amount == "1" and found["short"] in ("k", "K"):  # "Un mille" is not said.
        return "1000"
    if short := found["short"]:
        size = (1 if amount == "1" else 2) * 10 ** _POWERS[short.strip().lower()]
        name = format_compact_decimal(size, format_type="long", locale=wording.language).lstrip("12").strip()
        scale = ("\t" if "\t" in short else " ") + name
    return counted(amount, scale, wording, word_before(found)) + scale if scale else amount


def _money(found: Found, wording: Wording) -> str:
    sign, language = found["sign"], wording.language
    code = _CURRENCIES.get(sign, sign)
    names = wording.money.get(sign) or [get_currency_name(code, count, language) for count in (1, 2)]
    amount, cents = _scaled(found, wording), ""
    if language == "es" and re.fullmatch(r"\$[0-9]{1,3}(?:,[0-9]{3})+", found[0]):  # As Mexico writes it.
        amount = amount.replace(",", "")
    if split := re.fullmatch(r"([0-9.,'’]+)[.,]([0-9]{2})", amount):
        amount, cents = re.sub("[^0-9]", "", split[1]), split[2].lstrip("0")
    name = names[amount != "1" and not (language == "en" and _is_attribute(found))]
    if wording.of and re.search(f"{_MILLIONS}$", amount):
        name = f"d'{name}" if language == "fr" and name[0] == "e" else f"{wording.of} {name}"
    gap = "\t" if found[0].count("\t") > amount.count("\t") else " "
    said = f"{counted(amount, name, wording, word_before(found))}{gap}{name}"
    small = f"{counted(cents, 'cent', wording)} {wording.money['¢'][cents != '1']}"
    if cents and amount == "0" and sign in ("$", "€"):
        said = small
    elif cents:
        said += f" {wording.signs['and']} {small}" if len(cents) == 1 and sign in ("$", "€") else f" {cents}"
    return said + _per(found["per"], wording)


def _money_range(found: Found, _: Wording) -> str:
    """The currency is said once, after "$3 to $5 billion"."""
    return f"{found['low']}{found['sign']}"


def _measure(found: Found, wording: Wording) -> str | None:
    amount, symbol, language = found["amount"], found["symbol"], wording.language
    attribute = language == "en" and (found["gap"] == "-" or _is_attribute(found))
    is_part = re.fullmatch("[0-9][/⁄][0-9]+", amount) and not word_before(found).isdigit()
    name = _unit_name("".join(symbol.split()), 1 if amount == "1" or attribute or is_part else 2, language)
    is_verb = symbol == "ha" and word_after(found) and language in ("es", "it")
    is_plural = found[0] == f"{amount}s" and len(amount) > 2 and amount.isdigit()
    is_label = len(symbol) == 1 and found["gap"] == "" and is_among(word_before(found), _LABELS)
    if name is None or is_verb or is_plural or is_label:
        return None
    if symbol == "m" and word_after(found) == "ago":
        name = _cldr_name("minute", 1 if amount == "1" else 2, language)
    gap = "\t" if found["gap"] == "\t" else " "
    return f"{counted(amount, name, wording, word_before(found))}{gap}{name}{_per(found['per'], wording)}"


def _duration(found: Found, _: Wording) -> str:
    """Parts "2h30m" into measures, where "m" is no metre."""
    parts = re.sub(r"(?<=[a-z])(?=[0-9])", " ", found[0])
    return re.sub(r"m\b", "min", parts)


def _two_measures(found: Found, wording: Wording) -> str:
    """The same in other units, as "200 g/7 oz", or a rate, as "5 mg/5 mL"."""
    converts = any(is_among(symbol, "°f|oz|lbs?|mi|mph|ft") for symbol in (found[1], found[2]))
    return f"{found[1]}, " if converts else f"{found[1]} {wording.signs['per']} "


def _one(found: Found, wording: Wording) -> str | None:
    """Before a noun, as far as its capital or its ending shows one."""
    before, noun, language = word_before(found), word_after(found), wording.language
    if language == "de":
        is_noun = noun.istitle() and (
            not (before.isalpha() and before.istitle()) or word_before(found, 2)[-1:] in ".!?:"
        )
    else:
        is_noun = language == "fr" or (is_among(noun, r"\w{3,}[ao]") and not is_among(noun, _NOT_COUNTED))
    is_label = is_among(before, f"{NUMBERED}|gleis|platz|gruppe|raum|linie|n[uú]m+[eé]ro?|el|la|il")
    return counted("1", noun, wording, before) if noun and is_noun and not is_label else None


def _rate(found: Found, wording: Wording) -> str | None:
    """Of the words after a slash, only a unit makes a rate: "3 times/day", but "2 cats/dogs"."""
    periods = ("second", "minute", "hour", "day", "week", "month", "year")
    names = [_cldr_name(f"duration-{period}", 1, wording.language) for period in periods]
    is_rate = found[2][1:] in names or _unit_name(found[2][1:], 1, wording.language)
    return found[1] + _per(found[2], wording) if is_rate else None


def _inches(found: Found, _: Wording) -> str | None:
    if '"' in found[0] and re.search(r'(?<!\S)"[^"]*$', text_before(found)):
        return None
    return " inch" if word_before(found) == "1" or is_among(word_before(found, 2), "an?") else " inches"


_AMOUNT = rf"(?P<amount>{NUMBER})(?:[.,][-–]{{1,2}}(?!\w))?{_SCALE}"
_SYMBOL = "|".join([r"°\s[CF]|sq\s(?:ft|mi)|fl\soz|dB|mAh|Wh|IU", *sorted(_BY_SYMBOL, key=len, reverse=True)])
_MINUTES_SECONDS = r"[0-9]{1,2}m(?:in)?\s?[0-9]{1,2}s"
QUANTITY_FORMS = (
    Form(
        rf"{START}(?:[0-9]{{1,3}}h\s?(?:{_MINUTES_SECONDS}|[0-9]{{1,2}}m(?:in)?|(?<=h)[0-5][0-9])|{_MINUTES_SECONDS})\b",
        _duration,
    ),
    Form(r"(?<=[0-9\t])([kKMG])(?:bps|(B)ps)\b", lambda f, _: f"{f[1].replace('K', 'k')}{f[2] or 'bit'}/s"),
    Form(
        r"\b(?:24\s?h/24|7\s?j/7)\b",
        lambda f, _: "7 jours sur 7" if "j" in f[0] else "24 heures sur 24",
        "fr",
    ),
    Form(rf"(?<=[0-9\t])({_SYMBOL})/(?={NUMBER}\s?({_SYMBOL})\b)", _two_measures),
    Form(rf"{_CURRENCY}(?P<low>{NUMBER} (?:{_TO}) )(?P=sign)?(?=[0-9])", _money_range),
    Form(rf"{_CURRENCY}(?P<low>{NUMBER}\s(?:{_TO})\s)(?P=sign)?(?={NUMBER}\s{_MILLIONS}\b)", _money_range),
    Form(rf"(?<![\w$])(?<![0-9]\s(?=.\s)){_CURRENCY}\s?{_AMOUNT}{END}{_PER}", _money),
    Form(rf"{START}{_AMOUNT}\s?{_CURRENCY}{_PER}", _money),
    Form(
        rf"{START}(?P<amount>{NUMBER})(?P<scale>)(?P<short>[mMB](?=\s(?:{_COUNTED})\b)|(?<=\.[0-9])[MB]\b"
        r"|\s?(?:bn|Mio|Mrd)\b)(?:(?<=[od])\.(?=\s))?",
        _scaled,
    ),
    Form(rf"{START}(?P<amount>1)(?P<scale>\s(?:{_MILLIONS}))\b(?P<short>)", _scaled),
    Form(
        rf"{START}(?P<amount>{NUMBER}(?:[/⁄][0-9]+)?)(?P<gap>-|\s*)(?P<symbol>{_SYMBOL})"
        rf"(?![\w'’&]|-\w|\.\w){_PER}(?:\.(?=\t[a-z])|(?<=Std|Min)\.(?=\t[0-9]))?",
        _measure,
    ),
    Form(r"([0-9]\s[^\W\d]+)(/[^\W\d]+)\b", _rate),
    Form(rf"{START}([1-8])['’′]\s?(1[01]|[0-9])(?:[\"”″]|''|\b)", lambda f, _: f"{f[1]} foot {f[2]}", "en"),
    Form(
        rf'(?<=[0-9])(?:″|(?<=/[0-9])"|"(?=\s(?:{_SIZED})\b)|\tin(?:\.(?=\t[a-z])|(?=\t(?:of|tall|thick)\b)))',
        _inches,
        "en",
    ),
    Form(rf"{START}(?<! )1(?=\t)", _one, "de fr es it pt"),
)

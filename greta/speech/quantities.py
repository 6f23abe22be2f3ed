"""Sums of money and measures in words. The names of units, currencies and scales are CLDR's."""

import re

from babel.numbers import format_compact_decimal, get_currency_name
from babel.units import format_unit

from greta.speech.forms import END, NUMBER, START, Form, Found, is_among, word_after, word_before
from greta.speech.numerals import counted
from greta.speech.wordings import WORDINGS, Wording

# CLDR's own short forms include too many words ("in", "c", "bar"), so the symbols are chosen here.
_UNITS = {
    "kilometer": "km", "meter": "m", "centimeter": "cm", "millimeter": "mm", "micrometer": "µm μm",
    "nanometer": "nm", "mile": "mi", "foot": "ft", "yard": "yd", "hectare": "ha", "square-meter": "m² m2",
    "square-kilometer": "km² km2", "square-centimeter": "cm²", "square-foot": "ft² sqft",
    "cubic-meter": "m³ m3", "cubic-centimeter": "cm³", "liter": "l L", "milliliter": "ml mL",
    "centiliter": "cl cL", "deciliter": "dl dL", "gallon": "gal", "teaspoon": "tsp",
    "tablespoon": "tbsp Tbsp", "kilogram": "kg", "gram": "g", "milligram": "mg", "microgram": "µg μg mcg",
    "pound": "lb lbs", "ounce": "oz", "hour": "h hr hrs", "minute": "min mins", "second": "s sec secs",
    "millisecond": "ms", "year": "yr yrs", "microsecond": "µs μs", "nanosecond": "ns", "month": "mo",
    "week": "wk", "kilometer-per-hour": "km/h kph kmh", "mile-per-hour": "mph",
    "meter-per-square-second": "m/s²", "celsius": "°C ºC", "fahrenheit": "°F ºF", "permille": "‰",
    "millimole-per-liter": "mmol/L mmol/l", "watt": "W", "kilowatt": "kW", "megawatt": "MW",
    "gigawatt": "GW", "kilowatt-hour": "kWh", "volt": "V", "milliampere": "mA", "ohm": "Ω Ω",
    "kilocalorie": "kcal", "kilojoule": "kJ", "horsepower": "hp", "hertz": "Hz", "kilohertz": "kHz",
    "megahertz": "MHz", "gigahertz": "GHz", "pixel": "px", "hectopascal": "hPa", "kilopascal": "kPa",
    "millimeter-ofhg": "mmHg", "newton-meter": "Nm", "kilobyte": "kB KB Ko ko", "megabyte": "MB Mo",
    "gigabyte": "GB Go", "terabyte": "TB To", "megabit": "Mb Mbit", "gigabit": "Gb Gbit",
    "fluid-ounce": "floz", "square-mile": "sqmi",
}  # fmt: skip
_BY_SYMBOL = {symbol: unit for unit, symbols in _UNITS.items() for symbol in symbols.split()}
_ONLY_IN = {"fr": ("Ko", "ko", "Mo", "Go", "To"), "en": ("mi", "mo", "gal")}  # Words elsewhere.
_CURRENCIES = {
    "US$": "USD", "R$": "BRL", "A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "NZ$": "NZD",
    "HK$": "HKD", "¥": "JPY", "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY", "₪": "ILS", "₴": "UAH",
    "₦": "NGN", "₱": "PHP",
}  # fmt: skip
_POWERS = {
    "k": 3,
    "tsd": 3,
    "m": 6,
    "mn": 6,
    "mio": 6,
    "mln": 6,
    "b": 9,
    "bn": 9,
    "md": 9,
    "mds": 9,
    "mrd": 9,
    "t": 12,
}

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
_SIZED = "screen|display|monitor|wide|long|tall|thick|deep"
_PER = r"(?P<per>(?:/[^\W\d]+[²³]?)*)"


def _unit_name(unit: str, count: int, language: str) -> str:
    return " ".join(format_unit(count, unit, "long", locale=language).replace(str(count), "").split())


def _unit_of(symbol: str, language: str) -> str | None:
    foreign = any(symbol in symbols for other, symbols in _ONLY_IN.items() if other != language)
    return None if foreign else _BY_SYMBOL.get(symbol)


def _per(slashed: str, wording: Wording) -> str:
    """From "/kg/day" to " per kilogram per day"."""
    units = [(word, _unit_of(word, wording.language)) for word in slashed.split("/")[1:]]
    names = (_unit_name(unit, 1, wording.language) if unit else word for word, unit in units)
    return "".join(f" {wording.signs['per']} {name}" for name in names)


def _is_attribute(found: Found) -> bool:
    """English has "a 5 dollar bill", with no plural."""
    return is_among(word_before(found), "an?") and word_after(found).islower()


def _scaled(found: Found, wording: Wording) -> str:
    """The amount with its scale word."""
    amount, scale = found["amount"], (found["scale"] or "").replace("-", " ")
    if amount == "1" and found["short"] in ("k", "K"):  # "Un mille" is not said.
        return "1000"
    if short := found["short"]:
        size = (1 if amount == "1" else 2) * 10 ** _POWERS[short.strip().lower()]
        name = format_compact_decimal(size, format_type="long", locale=wording.language).lstrip("12").strip()
        scale = ("\t" if "\t" in short else " ") + name
    return counted(amount, scale, wording) + scale if scale else amount


def _money(found: Found, wording: Wording) -> str:
    sign, language = found["sign"], wording.language
    code = _CURRENCIES.get(sign, sign)
    names = wording.money.get(sign) or [get_currency_name(code, count, language) for count in (1, 2)]
    amount, cents = _scaled(found, wording), ""
    if split := re.fullmatch(r"([0-9.,'’]+)[.,]([0-9]{2})", amount):
        amount, cents = re.sub("[^0-9]", "", split[1]), split[2].lstrip("0")
    name = names[amount != "1" and not (language == "en" and _is_attribute(found))]
    if wording.of and re.search(f"{_MILLIONS}$", amount):
        name = f"d'{name}" if language == "fr" and name[0] == "e" else f"{wording.of} {name}"
    gap = "\t" if found[0].count("\t") > amount.count("\t") else " "
    said = f"{counted(amount, name, wording)}{gap}{name}"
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
    unit = _unit_of("".join(symbol.split()), language)
    if unit is None or (symbol == "ha" and word_after(found) and language in ("es", "it")):
        return None
    if found[0] == f"{amount}s" and (
        (len(amount) > 2 and amount.isdigit()) or word_before(found) == "iPhone"
    ):
        return None  # A plural or a name.
    attribute = language == "en" and (found["gap"] == "-" or _is_attribute(found))
    is_part = re.fullmatch("[0-9][/⁄][0-9]", amount) and not word_before(found).isdigit()
    single = amount == "1" or attribute or is_part
    name = _unit_name(unit, 1 if single else 2, language)
    gap = "\t" if found["gap"] == "\t" else " "
    return f"{counted(amount, name, wording)}{gap}{name}{_per(found['per'], wording)}"


def _rate(found: Found, wording: Wording) -> str | None:
    """Of the words after a slash, only a unit makes a rate: "3 times/day", but "2 cats/dogs"."""
    periods = ("second", "minute", "hour", "day", "week", "month", "year")
    names = [_unit_name(f"duration-{period}", 1, wording.language) for period in periods]
    is_rate = found[2][1:] in names or _unit_of(found[2][1:], wording.language)
    return found[1] + _per(found[2], wording) if is_rate else None


def _height(found: Found, _: Wording) -> str:
    return f"{found[1]} foot {found[2]}"


_AMOUNT = rf"(?P<amount>{NUMBER})(?:[.,][-–]{{1,2}}(?!\w))?{_SCALE}"
_SYMBOL = "|".join([r"°\s[CF]|sq\s(?:ft|mi)|fl\soz", *sorted(_BY_SYMBOL, key=len, reverse=True)])
QUANTITY_FORMS = (
    Form(rf"{_CURRENCY}(?P<low>{NUMBER} (?:{_TO}) )(?P=sign)?(?=[0-9])", _money_range),
    Form(rf"{_CURRENCY}(?P<low>{NUMBER}\s(?:{_TO})\s)(?P=sign)?(?={NUMBER}\s{_MILLIONS}\b)", _money_range),
    Form(rf"(?<![\w$])(?<![0-9]\s(?=.\s)){_CURRENCY}\s?{_AMOUNT}{END}{_PER}", _money),
    Form(rf"{START}{_AMOUNT}\s?{_CURRENCY}{_PER}", _money),
    Form(
        rf"{START}(?P<amount>{NUMBER})(?P<scale>)(?P<short>[mMB](?=\s(?:{_COUNTED})\b)|(?<=\.[0-9])[MB]\b"
        r"|\s?(?:bn|Mio|Mrd)\b)(?:(?<=[od])\.(?=\s))?",
        _scaled,
    ),
    Form(rf"{START}(?P<amount>1)(?P<scale>\s(?:{_MILLIONS}|Euro|euro|Dollar|Prozent))\b(?P<short>)", _scaled),
    Form(
        rf"{START}(?P<amount>{NUMBER}(?:[/⁄][0-9]+)?)(?P<gap>-|\s*)(?P<symbol>{_SYMBOL})"
        rf"(?![\w'’&]|-\w|\.\w){_PER}",
        _measure,
    ),
    Form(r"([0-9]\s[^\W\d]+)(/[^\W\d]+)\b", _rate),
    Form(rf"{START}([1-8])['’′]\s?(1[01]|[0-9])(?:[\"”″]|''|\b)", _height, "en"),
    Form(
        rf'(?<=[0-9])(?:″|(?<=/[0-9])"|"(?=\s(?:{_SIZED})\b)|\tin\.(?=\t[a-z]))', lambda *_: " inches", "en"
    ),
)

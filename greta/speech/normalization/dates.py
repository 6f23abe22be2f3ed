"""Dates, years and clock times in words. The months, and the order of a date's words, are CLDR's."""

import re
from functools import cache

from babel.dates import get_date_format, get_day_names, get_month_names
from babel.units import format_unit

from greta.speech.normalization.forms import (
    END,
    START,
    Form,
    Found,
    is_among,
    text_after,
    word_after,
    word_before,
)
from greta.speech.normalization.numerals import german_ending, number_words, ordinal
from greta.speech.normalization.wordings import Wording

_BEFORE_YEAR = "in|since|until|year|circa|early|late|jahre?"
_MAYBE_BEFORE_YEAR = "from|to|by|born|died|before|after|between|and"
_GERMAN_LABELS = (
    r"\w*(?:raum|zimmer|nummer)|seite|zeile|linie|zug|flug|platz|pin|code|fehler|port|paragraf|ice?"
)
_BEFORE_DECADE = "the|his|her|their|my|your|our|(?:early|late|mid|low|high|upper)-?|and|or|to"
_PLURAL = r"\w{2,}[^s]s|people|men|women|children|feet"
_NO_DATE = "version|v|build|release|section|ip|abschnitt|kapitel"


@cache
def _month_numbers(language: str) -> dict[str, int]:
    """By name and by abbreviation, in lower case."""
    names = (get_month_names(width, locale=language) for width in ("abbreviated", "wide"))
    return {"sept": 9} | {name.lower().rstrip("."): n for months in names for n, name in months.items()}


@cache
def _full_names(language: str) -> dict[str, str]:
    """Of weekdays and months, by name and by abbreviation, in lower case."""
    days = get_day_names("wide", locale=language)
    short = get_day_names("abbreviated", locale=language)
    names = {name.lower().rstrip("."): days[day] for week in (short, days) for day, name in week.items()}
    return {name: _month(number, language) for name, number in _month_numbers(language).items()} | names


def _month(number: int, language: str) -> str:
    return str(get_month_names("wide", locale=language)[number])


def _year(year: str, language: str) -> str:
    if len(year) == 4 and language == "en" and year[2] != "0":
        return f"{year[:2]} {year[2:]}"
    by_hundreds = len(year) == 4 and language in ("en", "de") and 1100 <= int(year) < 2000
    return number_words(int(year), language, "year") if by_hundreds else year


def _day(day: int, language: str, ending: str = "") -> str:
    if language == "de":
        return ordinal(day, language) + ending
    return ordinal(day, language) if language == "en" or (language in ("fr", "it") and day == 1) else str(day)


def date_words(fields: list[str], order: str, wording: Wording, ending: str = "r") -> str | None:
    """`order` is such as "dmy", or empty for the language's own. None if the fields are no date."""
    if not order:
        day_first = int(fields[0]) > 12 or (wording.day_first and int(fields[1]) <= 12)
        order = (
            "ymd" if len(fields[0]) == 4 else "my" if len(fields[1]) == 4 else "dmy" if day_first else "mdy"
        )
    parts, language = dict(zip(order, fields, strict=False)), wording.language
    if not (1 <= int(parts.get("m", 1)) <= 12 and 1 <= int(parts.get("d", 1)) <= 31):
        return None
    said = str(get_date_format("long", language).format) % {
        "d": _day(int(parts["d"]), language, ending) if "d" in parts else "",
        "MMMM": _month(int(parts["m"]), language) if "m" in parts else "",
        "y": _year(parts.get("y", ""), language),
    }
    return re.sub(r"^(?:de )+|(?: de)+$", "", " ".join(re.sub("[.,]", "", said).split()))


def _numeric_date(found: Found, wording: Wording) -> str | None:
    if is_among(word_before(found), _NO_DATE):
        return None
    said = date_words(re.findall("[0-9]+", found[0]), "", wording, german_ending(found))
    return said and said + ", " * found[0].endswith("T")


def _date_without_year(found: Found, wording: Wording) -> str | None:
    """Only the word before tells "on 3/4" from a fraction."""
    is_part = re.fullmatch("1/[234]|2/3|3/4", found[0]) and word_after(found) not in ("", "at", "and", "à")
    if is_part or found[0] == "24/7" or not is_among(word_before(found), wording.before_date):
        return None
    said = _numeric_date(found, wording)
    return said and said + "." * (found[0].endswith(".") and not word_after(found))


def _month_first(found: Found, _: Wording) -> str | None:
    month = _month_numbers("en").get(found["month"].lower())
    days = [int(day) for day in (found["day"], found["last"]) if day]
    if month is None or max(days) > 31 or (found["stop"] and found["month"] == _month(month, "en")):
        return None
    if is_among(word_before(found), "in") and is_among(word_after(found), _PLURAL):  # "In May 5 people left".
        return None
    said = f"{_month(month, 'en')} {' to '.join(ordinal(day, 'en') for day in days)}".strip()
    return said.replace(" ", "\t", 1) + (found["gap"] + _year(found["year"], "en") if found["year"] else "")


def _day_first(found: Found, wording: Wording) -> str | None:
    language, name = wording.language, found["month"]
    month = _month_numbers(language).get(name.lower())
    if month is None or not 1 <= int(found["day"]) <= 31 or (language == "en" and name.islower()):
        return None
    day, full = found["day"] + found["dot"], _month(month, language)
    if name.lower() != full.lower() and not (found["stop"] or name.istitle()):  # "3 mar", "2 set".
        return None
    if language == "en":
        if found["dot"]:
            return None
        day = f"{'' if is_among(word_before(found), 'the') else 'the '}{ordinal(int(day), 'en')} of"
    elif day == "1" and language != "de":
        day = _day(1, language)
    goes_on = name.lower() != full.lower() and word_after(found) and not word_after(found).istitle()
    return f"{day}\t{full}{'' if goes_on else found['stop']}"


def _named_range(found: Found, wording: Wording) -> str | None:
    """From one weekday or month to another."""
    first, last = (_full_names(wording.language).get(found[group].lower()) for group in (1, 3))
    gap = found[2] or " "
    return f"{first}{gap}{wording.signs['to']}{gap}{last}" if first and last else None


def _lone_year(found: Found, wording: Wording) -> str | None:
    """A noun after it shows that it is an amount. German nouns have a capital."""
    before, after, language = word_before(found), word_after(found), wording.language
    if found["decade"]:
        return _year(found["year"], "de") + found["decade"] if language == "de" else None
    if is_among(before, _BEFORE_YEAR) or before.lower() in _month_numbers(language):
        is_year = True
    elif language == "de":
        is_year = not (after.istitle() or found[0].endswith("00") or is_among(before, _GERMAN_LABELS))
    else:
        likely = found[0].startswith("19") or is_among(before, _MAYBE_BEFORE_YEAR) or after == "to"
        is_year = likely and (after == "was" or not is_among(after, _PLURAL))
    return _year(found[0], language) if is_year else None


def _decade(found: Found, _: Wording) -> str | None:
    if len(found[2]) == 2 and not found[1] and not is_among(word_before(found), _BEFORE_DECADE):
        return None
    said = number_words(int(found[2]), "en", "year")
    return f"{said[:-1]}ies" if said.endswith("y") else f"{said}s"


def _clock(found: Found, wording: Wording) -> str | None:
    parts, language = found.groupdict(), wording.language
    hour, minute, second = (int(parts.get(key) or 0) for key in "hms")
    half = (parts.get("half") or "").upper()
    if hour > 24:
        return None
    hours, minutes = str(hour), f"oh {minute}" if language == "en" and minute < 10 else str(minute)
    if language == "fr":
        hours = re.sub("un$", "une", number_words(hour, "fr"))
    elif hour == 1:
        hours = wording.one[language != "de"]
    if half:
        said = f"{hours} {minutes + ' ' if minute else ''}{half}M"
    elif language == "en" and not minute and not 1 <= hour <= 12:
        said = f"{hour} hundred" if hour % 24 else "midnight"
    else:
        said = wording.clock[minute > 0].format(h=hours, m=minutes)
    if second:
        said += f" {wording.signs['and']} {format_unit(second, 'duration-second', locale=language)}"
    goes_on = re.match(r"[,;:)!?]|\s(?:[a-z(]|[A-Z]{2}|\w+day\b)", text_after(found))
    return said + "." * (found[0].endswith(".") and not goes_on)


_DAY, _YEAR = "[0-3]?[0-9]", "[12][0-9]{3}"
_HOUR, _MINUTE = f"{START}(?P<h>[0-2]?[0-9])", "(?P<m>[0-5][0-9])"
_HALF = r"\s?(?P<half>[apAP])(?:[mM]\b|\.\s?[mM]\b\.?)"
_HOUR_WORD = r"\s?(?:Uhr|uur|h|hrs|horas|heures?|o['’]clock)\b"
DATE_FORMS = (
    Form(r"\b([^\W\d]{2,10})(\t?)[-–]\2([^\W\d]{2,10})\b", _named_range),
    Form(
        r"\b(?:Mon|Tues?|Wed|Thu|Thurs|Fri)(?:\.?(?=,|\t[0-9]|\t\w+\.?\t[0-9])|$)"
        r"|\bS(?:at|un)(?=,?\t(?:[0-9]{1,2}(?:/|\t[JFMASOND])|[JFMASOND]\w+\.?\t[0-9]))",
        lambda found, _: _full_names("en")[found[0][:3].lower()],
        "en",
    ),
    Form(rf"{START}{_YEAR}([-/.])[01]?[0-9]\1{_DAY}(?:T(?=[0-9])|{END}(?!-[0-9]))", _numeric_date),
    Form(rf"{START}{_DAY}([-/.]|\.\t){_DAY}\1{_YEAR}{END}", _numeric_date),
    Form(rf"{START}(?:{_DAY}/{_DAY}/|[0-3][0-9]\.[01][0-9]\.)[0-9]{{2}}{END}", _numeric_date),
    Form(rf"{START}(?:0[1-9]|1[0-2])/(?:19|20)[0-9]{{2}}{END}", _numeric_date),
    Form(rf"{START}{_DAY}/{_DAY}{END}", _date_without_year),
    Form(rf"{START}{_DAY}\.[01]?[0-9]\.(?![0-9])", _date_without_year, "de"),
    Form(
        rf"{START}(?<![-–:])(?P<day>{_DAY})(?P<dot>\.?)\t(?P<month>[^\W\d]{{3,10}})\b(?P<stop>\.?)",
        _day_first,
    ),
    Form(
        rf"\b(?P<month>[A-Z][a-z]{{2,8}})(?P<stop>\.?)\t(?P<day>{_DAY})(?:st|nd|rd|th)?"
        rf"(?:[-–](?P<last>{_DAY})(?:st|nd|rd|th)?)?(?:(?P<gap>,?\t)(?P<year>{_YEAR}))?{END}(?!%)",
        _month_first,
        "en",
    ),
    Form(r"(?<![\w.,])(['’]?)((?:1[0-9]|20)[0-9]0|[2-9]0)['’]?s\b", _decade, "en"),
)
TIME_FORMS = (
    Form(rf"{_HOUR}(?:[:.]{_MINUTE}(?::(?P<s>[0-5][0-9]))?)?{_HALF}", _clock, "en"),
    Form(rf"{_HOUR}:{_MINUTE}(?::(?P<s>[0-5][0-9]))?(?:{_HOUR_WORD}|(?=Z\b)|{END})", _clock),
    Form(rf"{_HOUR}\.{_MINUTE}\s?(?:Uhr|uur)\b", _clock),
    Form(rf"{START}(?P<h>1)\sUhr\b", _clock, "de"),
    Form(rf"{_HOUR}\s?[hH]\s?{_MINUTE}(?:\s?min)?{END}", _clock, "fr pt"),
)
YEAR = Form(rf"{START}(?P<year>1[1-9][0-9]{{2}})(?P<decade>ern?)?{END}", _lone_year, "en de")

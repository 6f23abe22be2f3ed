"""From a language as people write it ("french", "français", "fr_FR") to eSpeak's name for it."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from greta.model.diagnostics import Diagnostic, Source, did_you_mean
from greta.model.speech import Speech
from greta.speech.libespeak import DATA, language_files

# What eSpeak's own files do not list: languages' names for themselves, and common other tags.
_OTHER_NAMES = {
    "en": "en english anglais eng englisch ingles",
    "en-gb": "en-gb british en-uk",
    "en-us": "en-us american",
    "fr": "french francais fra fre franzosisch frances",
    "de": "deutsch allemand deu ger",
    "es": "spanish espanol castellano espagnol spa",
    "es-419": "es-mx",
    "it": "italiano italien ita",
    "pt": "portuguese portugues",
    "nl": "nederlands",
    "sv": "svenska",
    "da": "dansk",
    "nb": "no norwegian norsk",
    "fi": "suomi",
    "pl": "polski",
    "cs": "cestina",
    "hu": "magyar",
    "tr": "turkce",
    "el": "greek ελληνικα",
    "ru": "русскии rus",
    "uk": "украінська",
    "ar": "العربية",
    "cmn": "chinese mandarin zh 中文 普通话 汉语",
    "yue": "cantonese zh-hk",
    "ja": "日本語",
}
_CRASHING = ("kl",)  # Greenlandic ends the whole process on a number as plain as 8.


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFD", name.strip().casefold().replace("_", "-"))
    return "".join(c for c in letters if not unicodedata.combining(c))


@cache
def espeak_languages() -> Mapping[str, str]:
    """Each of eSpeak's tags, in lower case, and the English name of its language."""
    found = {}
    for tag, path in language_files().items():
        if tag not in _CRASHING:
            lines = Path(path).read_text(encoding="utf-8", errors="replace").splitlines()
            pairs = (line.split("//")[0].split(maxsplit=1) for line in reversed(lines))
            fields = {pair[0]: pair[1].strip() for pair in pairs if len(pair) == 2}
            dictionary = fields.get("dictionary") or base_language(fields["language"].split()[0])
            if (DATA / f"{dictionary}_dict").is_file():  # The wheel lacks a few, which would say nothing.
                found[tag] = fields.get("name", Path(path).name)
    return found


_OWN_TAGS = {other: tag for tag, others in _OTHER_NAMES.items() for other in _plain(others).split()}


@cache
def _espeak_tags() -> Mapping[str, str]:
    """By tag, and by English name with and without its region."""
    known = {tag: tag for tag in espeak_languages()}
    for tag, title in sorted(espeak_languages().items()):
        known.setdefault(_plain(title), tag)
        known.setdefault(_plain(title.partition(" (")[0]), tag)
    return known


def find_language(name: str) -> str | None:
    """eSpeak's tag for the language, or None. An unknown region gives the language without it."""
    name = _plain(name[:100]).partition(".")[0]
    while name:
        # Our own names come first, which spares the usual case the reading of 140 files.
        if tag := _OWN_TAGS.get(name) or _espeak_tags().get(name):
            return tag
        name = name.rpartition("-")[0]
    return None


def espeak_name(tag: str) -> str:
    """eSpeak's British voice is plain "en"; we keep "en-gb" apart so that "english" can mean any English."""
    return "en" if tag == "en-gb" else tag


def base_language(tag: str) -> str:
    return tag.partition("-")[0]


def own_language(name: str) -> str:
    """The tag of a character's language, which must be known."""
    tag = find_language(name or "en-us")
    if tag is None:
        raise Source().error("unknown-language", f'no language "{name}" for the voice.{_hint(name)}')
    return tag


def choose_language(speech: Speech, own: str) -> tuple[str, tuple[Diagnostic, ...]]:
    """The speech's language, and a warning for each name in it that is not known."""
    language, warnings = language_named(speech.language, own), []
    for name in dict.fromkeys([speech.language, *(change.language for change in speech.language_changes)]):
        if name.strip() and not find_language(name):
            message = f'no language "{name}"; speaking {language}.{_hint(name)}'
            warnings.append(speech.source.warning("unknown-language", message))
    return language, tuple(warnings)


def language_named(name: str, own: str) -> str:
    """Its tag, in the accent of `own` where it names no other. An unknown or empty name gives `own`."""
    tag = find_language(name)
    return tag if tag and tag != base_language(own) else own


def languages_in(speech: Speech, language: str) -> list[str]:
    """The tags of all that is said in a speech of this language."""
    names = [change.language for change in speech.language_changes] or [""]
    return list(dict.fromkeys(language_named(name, language) for name in names))


def _hint(name: str) -> str:
    titles = sorted({title.partition(" (")[0].lower() for title in espeak_languages().values()})
    return did_you_mean(name, titles) or " `greta voices --languages` lists them."

"""The inflected forms of listed words, from simplemma's dictionaries.

A dictionary takes up to a second and 100 MB to load, so the few forms that a list needs are kept as a table:
in the package for the shipped lists, and in the cache for others.
"""

import contextlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from greta.model.diagnostics import GretaError
from greta.model.files import BUILT, cache_folder, write_files
from greta.model.hashes import sha256_of

Inflections = dict[str, str]
"""By folded form, its lemmas with spaces between."""

BUILT_TABLES = BUILT / "inflections"
SEPARABLE_VERB = re.compile(
    r"(auseinander|zusammen|zurück|weiter|vorbei|(?:her|hin)(?:auf|aus|ab|an|ein|unter|über|zu)?|hoch|runter"
    r"|durch|nach|fort|fest|weg|los|auf|aus|ein|mit|vor|dazu|ab|an|um|zu)(\w{3,}[elr]n)"
)
"""German: the particle and the verb."""

_TABLE_VERSION = 1


class Lemmatizer:
    """Knows only the words of the texts in `lists`. Each has its own table, read on first use."""

    def __init__(self, language: str, lists: Iterable[str]) -> None:
        self._language, self._lists = language, tuple(filter(None, lists))

    def lemmas(self, forms: Sequence[str]) -> list[str]:
        return [lemma for table in self._tables for form in forms for lemma in table.get(form, "").split()]

    @cached_property
    def _tables(self) -> list[Inflections]:
        return [inflections_of(self._language, listed) for listed in self._lists]


def inflections_of(language: str, listed: str) -> Inflections:
    """Of every word in the text `listed`. A table that is missing or damaged is made again."""
    name = table_name(language, listed)
    if (table := _read(BUILT_TABLES / name)) is not None:
        return table
    if (cache := cache_folder()) is None:
        return look_up(language, listed)
    path = cache / "inflections" / name
    if (table := _read(path)) is None:
        table = look_up(language, listed)
        with contextlib.suppress(GretaError):  # The result is the same without a cache.
            write_files({path: json.dumps(table).encode()}, flush=False)
    return table


def table_name(language: str, listed: str) -> str:
    digest = sha256_of(listed.encode())
    return f"{language}-{_TABLE_VERSION}-{digest[:16]}.json"


def look_up(language: str, listed: str) -> Inflections:
    """Empty for a language that has no dictionary."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    try:
        dictionary = DefaultDictionaryFactory().get_dictionary(language)
    except ValueError:
        return {}
    wanted = _words(listed)
    if language == "de":
        wanted |= {verb[2] for word in wanted if (verb := SEPARABLE_VERB.fullmatch(word))}
    lemmas = defaultdict(set)
    for form, lemma in dictionary.items():
        if lemma.casefold() in wanted and form.casefold() != lemma.casefold():
            lemmas[form.casefold()].add(lemma.casefold())
    return {form: " ".join(sorted(found)) for form, found in lemmas.items()}


def _words(listed: str) -> set[str]:
    return set(re.findall(r"\w+", listed.casefold()))


def _read(path: Path) -> Inflections | None:
    try:
        table = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    return table if isinstance(table, dict) and set(map(type, table.values())) <= {str} else None

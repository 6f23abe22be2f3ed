"""The rules that find meaning in text: the shipped files, with those of TEXT_RULES laid over them."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from greta.characters.character import Character
from greta.characters.file_store import Stamp, stamp
from greta.characters.text_rules import LISTS, Rule, RuleFile, fold, read_rule_file
from greta.model.diagnostics import Diagnostic, did_you_mean
from greta.model.files import DEFAULTS
from greta.model.frozen import frozen
from greta.speech.languages import base_language
from greta.text.inflections import Lemmatizer
from greta.text.tone_words import ToneVocabulary
from greta.text.vocabulary import ListedPhrase, Vocabulary
from greta.text.word_forms import CHINESE

_Stamped = tuple[tuple[Path, Stamp], ...]

SHIPPED = DEFAULTS / "lexicons" / "text"
_SHARED = ("common", "acts", "concepts")
# Rules of release 0.1.0, which a user's file may name, and the concepts that now have their words.
_SUCCESSORS = {
    "big": ("wide",),
    "containing": ("inside",),
    "cycle": ("repeat",),
    "halting": ("stop",),
    "joining": ("join",),
    "less": ("down", "shrink"),
    "more": ("up", "grow"),
    "part": ("half", "cut"),
    "parting": ("part",),
    "present": ("now",),
    "similarity": ("equal",),
    "slow": ("gradual",),
    "small": ("narrow",),
    "whole": ("all",),
}


@frozen(eq=False, slots=False)
class Rules:
    """Those of one language."""

    language: str
    concepts: Mapping[str, Rule]
    vocabulary: Vocabulary
    tone_words: ToneVocabulary
    patterns: Mapping[str, Rule]
    tags: Mapping[str, str]
    emoji: Mapping[str, str]
    pace: Mapping[str, float]
    symbols: Mapping[str, str]
    function_words: frozenset[str]
    joiners: frozenset[str]
    articles: frozenset[str]
    abbreviations: frozenset[str]
    opposites: frozenset[frozenset[str]]
    """Pairs of concepts."""
    ordinals: tuple[str, ...]
    counting: tuple[str, ...]
    murmurs: tuple[str, ...]
    model_choices: frozenset[str]
    diagnostics: tuple[Diagnostic, ...]


def shipped_rule_files() -> list[Path]:
    """Lowest first."""
    return sorted(SHIPPED.rglob("[!.]*.yaml"), key=lambda file: (file.stem not in _SHARED, file.name))


@cache
def _shipped_folders() -> tuple[Path, ...]:
    return tuple(SHIPPED.glob("**/"))


@lru_cache(maxsize=32)
def _shipped_named(names: tuple[str, ...], _folder_stamps: tuple[Stamp, ...]) -> list[Path]:
    return [path for path in shipped_rule_files() if path.stem in names]


def rules_for(character: Character, language: str) -> Rules:
    base = base_language(language)
    return _layered(base, _shipped_for(base), character.text_rules)


def layered_files(character: Character, language: str) -> list[RuleFile]:
    """Those that `rules_for` goes by, lowest first."""
    base = base_language(language)
    return _files(base, _shipped_for(base), character.text_rules)


def replaced_by(file: RuleFile) -> set[str]:
    """The concepts whose earlier words its rules drop."""
    return {each for name in file.rules for each in (name, *_SUCCESSORS.get(name, ()))}


def _shipped_for(base: str) -> _Stamped:
    names = (*_SHARED, "zh" if base == "cmn" else base)  # The voice calls Chinese by Mandarin's tag.
    paths = _shipped_named(names, tuple(map(stamp, _shipped_folders())))
    return tuple((path, stamp(path)) for path in paths)


def _files(language: str, shipped: _Stamped, own: tuple[RuleFile, ...]) -> list[RuleFile]:
    files = [*(read_rule_file(path) for path, _ in shipped), *own]
    return [file for file in files if file.language in ("", language)]


@lru_cache(maxsize=32)
def _layered(language: str, shipped: _Stamped, own: tuple[RuleFile, ...]) -> Rules:
    files = _files(language, shipped, own)
    lists = {key: [file.lists[key] for file in files if key in file.lists] for key in LISTS}

    def names(key: str) -> dict[str, str]:
        merged = {name: value for file in files for name, value in file.names[key].items()}
        return {name: value for name, value in merged.items() if value}

    def words(key: str) -> frozenset[str]:
        return frozenset(fold(word) for given in lists[key] for line in given for word in line.split())

    concepts = _concepts(files)
    return Rules(
        language=language,
        concepts=concepts,
        vocabulary=Vocabulary(language, _entries(files, concepts), _lemmatizer(files, language, "words")),
        tone_words=ToneVocabulary(language, files, _lemmatizer(files, language, "tone")),
        patterns={name: rule for file in files for name, rule in file.patterns.items()},
        tags=names("tags"),
        emoji={sign: tag for signs, tag in names("emoji").items() for sign in signs.replace("\ufe0f", "")},
        pace={name: value for file in files for name, value in file.pace.items()},
        symbols=names("symbols"),
        function_words=words("function_words"),
        joiners=words("joiners"),
        articles=words("articles"),
        abbreviations=words("abbreviations"),
        model_choices=words("model_choices"),
        opposites=frozenset(frozenset(fold(pair).split()) for given in lists["opposites"] for pair in given),
        ordinals=tuple(lists["ordinals"][-1]) if lists["ordinals"] else (),
        counting=tuple(lists["counting"][-1]) if lists["counting"] else (),
        murmurs=tuple(lists["murmurs"][-1]) if lists["murmurs"] else (),
        diagnostics=tuple(_undefined(files, concepts)),
    )


def _concepts(files: list[RuleFile]) -> dict[str, Rule]:
    """A rule is a concept that brings its own words."""
    return {name: rule for file in files for name, rule in (file.concepts | file.rules).items()}


def _entries(files: list[RuleFile], concepts: Mapping[str, Rule]) -> Iterator[ListedPhrase]:
    """Each phrase with its concept. A rule drops the words that earlier files gave to its name."""
    # A concept that is switched off has no `means`, and leaves its words to others.
    active = {name: rule for name, rule in concepts.items() if rule.intentions or rule.means}
    replaced: set[str] = set()
    for depth, file in enumerate(reversed(files)):
        lists = [*((name, _as_written(rule)) for name, rule in file.rules.items()), *file.words.items()]
        for name, phrases in lists:
            if name in active and name not in replaced:
                yield from (ListedPhrase(phrase, active[name], depth) for phrase in phrases)
        replaced |= replaced_by(file)


def _as_written(rule: Rule) -> tuple[tuple[str, ...], ...]:
    """A rule's words match no inflections."""
    return tuple(
        tuple(word if word.endswith("*") else f"={word}" for word in phrase) for phrase in rule.words
    )


def _lemmatizer(files: list[RuleFile], language: str, key: str) -> Lemmatizer:
    """A table for each file, so that a user's words leave the shipped table good."""
    return Lemmatizer(language, () if language in CHINESE else (file.listed(key) for file in files))


def _undefined(files: list[RuleFile], concepts: Mapping[str, Rule]) -> Iterator[Diagnostic]:
    for file in files:
        for name, node in file.written["words"].mapping().items():
            if name.lower() not in concepts:
                message = f'these words are left out: there is no concept "{name}".'
                yield node.source.warning("unknown-concept", message + did_you_mean(name, concepts))
        for rule in (file.concepts | file.rules).values():
            for name in sorted(rule.rules_out - concepts.keys()):
                message = f'"{rule.name}" rules out "{name}", which is no concept.'
                yield rule.source.warning("unknown-concept", message + did_you_mean(name, concepts))
        for node in file.written["opposites"].items() if "opposites" in file.written else ():
            pair = fold(node.text()).split()
            hint = "".join(did_you_mean(name, concepts) for name in pair if name not in concepts)
            if len(pair) != 2 or not concepts.keys() >= set(pair):
                yield node.source.warning("unknown-concept", f'"{node.text()}" is not two concepts.{hint}')

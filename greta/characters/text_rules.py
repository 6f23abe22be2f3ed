"""The files of rules that find meaning in text. `greta.text` lays them over one another."""

import unicodedata
from collections.abc import Iterator
from dataclasses import field, replace
from pathlib import Path
from typing import Literal

from greta.characters.file_store import LoadPass
from greta.characters.settings import Settings
from greta.library.cache import read_cached
from greta.model.diagnostics import GretaError, Source
from greta.model.files import decode
from greta.model.frozen import frozen
from greta.model.hashes import sha256_of
from greta.model.yaml_tree import Node, check_version, parse_yaml
from greta.speech.languages import base_language, find_language

RULES_VERSION = 1

Place = Literal["anywhere", "start", "alone"]
Denial = Literal["", "words", "clause", "claims"]
Reach = Literal["word", "phrase", "sentence"]

_PLACES: dict[str, Place] = {"anywhere": "anywhere", "start": "start", "alone": "alone"}
_REACHES: dict[str, Reach] = {"word": "word", "phrase": "phrase", "sentence": "sentence"}
_DENIALS: dict[str, Denial] = {"clause": "clause", "claims": "claims"}
_PATTERNS = ("beat", "stress", "question", "exclamation", "series", "bullet", "step", "object")
_TABLES = ("concepts", "words", "tone", "rules", "patterns", "tags", "emoji", "pace", "symbols")
LISTS = (
    *("function_words", "joiners", "articles", "abbreviations"),
    *("ordinals", "counting", "model_choices", "opposites", "murmurs"),
)
RULE_FILE_KEYS = ("language", *_TABLES, *LISTS)
_OPTIONS = ("means", "weight", "place", "reach", "intensity", "negates", "contrastive")
_COMPOSING = ("takes", "lends", "utmost", "compares", "gap", "rules_out")
_COMPARED = ("subjects", "neighbours", "subject")
_QUALITIES = ("size", "speed", "place")
TONE_KINDS = ("grief", "bad", "warning", "trouble", "good", "pleasant", "courtesy", "wanted")
SCOPE_KINDS = ("denial", "late_denial", "forbidding", "wish", "regret", "condition", "contrast", "link")
_TONE_KEYS = (*TONE_KINDS, *SCOPE_KINDS, "label", "measure", "plain")
_PACE = ("gesture_gap", "beat_gap", "stress_gap", "opposite_gap", "same_gap")


@frozen
class Qualities:
    """What a concept lends to the stroke of another."""

    size: float = 0.0
    speed: float = 0.0
    place: str = ""
    """The gesture whose hand and side the stroke takes."""
    degree: float = 0.0
    """A factor on what its neighbour says, as in "very slowly"; 0 for none."""


@frozen(eq=False)
class Rule:
    name: str
    intentions: tuple[str, ...]
    """Lexicon keys; the first that would not repeat a gesture is taken."""
    weight: float = 0.5
    words: tuple[tuple[str, ...], ...] = ()
    place: Place = "anywhere"
    reach: Reach = "phrase"
    intensity: float = 1.0
    negates: Denial = ""
    source: Source = field(default_factory=Source)
    means: str = ""
    contrastive: bool = False
    """It is shown only under stress or in a contrast, as a pronoun is."""
    takes: frozenset[str] = frozenset()
    """The qualities that its stroke takes from other words."""
    lends: Qualities = Qualities()
    utmost: str = ""
    """The intention for a high degree of it."""
    compares: str = ""
    """What it sets against each other: one of _COMPARED."""
    gap: float = 0.0
    """If given, the least seconds to other strokes, in place of the pace. Its gesture may then repeat."""
    rules_out: frozenset[str] = frozenset()
    """The concepts that are not shown near it."""


@frozen(eq=False)
class RuleFile:
    language: str
    """Empty for all."""
    concepts: dict[str, Rule]
    """Rules without words, which all languages share."""
    words: dict[str, tuple[tuple[str, ...], ...]]
    """The phrases of each concept."""
    tone: dict[str, tuple[tuple[str, ...], ...]]
    """The phrases of each kind."""
    rules: dict[str, Rule]
    patterns: dict[str, Rule]
    names: dict[str, dict[str, str]]
    pace: dict[str, float]
    lists: dict[str, list[str]]
    digest: str
    written: dict[str, Node]
    """By key, for the lines of its faults."""

    def listed(self, key: str) -> str:
        """All that is written under "words" or "tone"."""
        lists = self.written[key].mapping().values()
        return " ".join(node.text() for words in lists for node in words.items())


def fold(word: str) -> str:
    """The form in which words are compared."""
    return unicodedata.normalize("NFC", word).casefold().replace("’", "'")


def own_rule_files(settings: Settings, reading: LoadPass) -> Iterator[RuleFile]:
    """What TEXT_RULES names, lowest first. A file that has never been good is reported and left out."""
    for path in _paths(settings, reading):
        try:
            yield reading.read(path, read_rule_file)
        except GretaError as error:
            message = f"{error.diagnostic.message} The text rules of this file are left out."
            reading.diagnostics.append(replace(error.diagnostic, severity="warning", message=message))


def _paths(settings: Settings, reading: LoadPass) -> Iterator[Path]:
    for _, path in settings.libraries(["TEXT_RULES"]):
        yield from sorted(reading.files_of(path), key=lambda file: file.stem != "common")


def read_rule_file(path: Path) -> RuleFile:
    return read_cached(path, parse_rule_file, "text rules")


def parse_rule_file(data: bytes, path: Path) -> RuleFile:
    text = decode(data, str(path))
    root = parse_yaml(text, str(path))
    check_version(root, RULES_VERSION)
    fields = root.fields(("version",), RULE_FILE_KEYS)
    tables = {key: fields.get(key, Node("", root.file, None)) for key in _TABLES}
    language = ""
    if "language" in fields and not (language := find_language(fields["language"].text()) or ""):
        raise fields["language"].error(f'no language "{fields["language"].value}".')
    return RuleFile(
        language=base_language(language),
        concepts={name.lower(): _rule(name, node, ()) for name, node in tables["concepts"].mapping().items()},
        words={name.lower(): _phrases(node, ",") for name, node in tables["words"].mapping().items()},
        tone={kind: _phrases(node, ",") for kind, node in tables["tone"].fields((), _TONE_KEYS).items()},
        rules={
            name.lower(): _rule(name, node, ("intention", "words"))
            for name, node in tables["rules"].mapping().items()
        },
        patterns={name: _rule(name, node) for name, node in tables["patterns"].fields((), _PATTERNS).items()},
        names={
            key: {fold(name): node.text() for name, node in tables[key].mapping().items()}
            for key in ("tags", "emoji", "symbols")
        },
        pace={name: node.number(0.3, 600) for name, node in tables["pace"].fields((), _PACE).items()},
        lists={key: [item.text() for item in fields[key].items()] for key in LISTS if key in fields},
        digest=sha256_of(text.encode()),
        written=tables | fields,
    )


def _rule(name: str, node: Node, required: tuple[str, ...] = ("intention",)) -> Rule:
    """An empty rule switches off the one of that name below it."""
    if node.value == "":
        return Rule(name, ())
    fields = node.fields(required, ("intention", *_OPTIONS, *_COMPOSING))
    keys = fields["intention"].items() if "intention" in fields else []
    takes = fields["takes"].items() if "takes" in fields else []
    ruled_out = fields["rules_out"].items() if "rules_out" in fields else []
    return Rule(
        name=name,
        intentions=tuple(_key(item.text()) for item in keys),
        weight=fields["weight"].number(0, 1) if "weight" in fields else 0.5,
        words=_phrases(fields["words"]) if "words" in fields else (),
        place=fields["place"].choice(_PLACES) if "place" in fields else "anywhere",
        reach=fields["reach"].choice(_REACHES) if "reach" in fields else "phrase",
        intensity=fields["intensity"].number(0, 1) if "intensity" in fields else 1.0,
        negates=_denial(fields["negates"]) if "negates" in fields else "",
        contrastive="contrastive" in fields and fields["contrastive"].flag(),
        source=node.source,
        means=fields["means"].text() if "means" in fields else "",
        takes=frozenset(item.choice({each: each for each in _QUALITIES}) for item in takes),
        lends=_qualities(fields["lends"]) if "lends" in fields else Qualities(),
        utmost=_key(fields["utmost"].text()) if "utmost" in fields else "",
        compares=fields["compares"].choice({each: each for each in _COMPARED})
        if "compares" in fields
        else "",
        gap=fields["gap"].number(0.3, 600) if "gap" in fields else 0.0,
        rules_out=frozenset(item.text().lower() for item in ruled_out),
    )


def _qualities(node: Node) -> Qualities:
    fields = node.fields((), (*_QUALITIES, "degree"))
    size, speed = (fields[key].number(-1, 1) if key in fields else 0.0 for key in ("size", "speed"))
    place = fields["place"].text() if "place" in fields else ""
    return Qualities(size, speed, place, fields["degree"].number(0.1, 3) if "degree" in fields else 0.0)


def _denial(node: Node) -> Denial:
    return _DENIALS.get(node.text().lower()) or ("words" if node.flag() else "")


def _phrases(node: Node, separator: str = "") -> tuple[tuple[str, ...], ...]:
    """With a separator, one item may hold many phrases, which is quicker to write and to read."""
    items = [fold(item.text()) for item in node.items()]
    phrases = separator.join(items).split(separator) if separator else items
    return tuple(filter(None, (tuple(phrase.split()) for phrase in phrases)))


def _key(intention: str) -> str:
    """An element with no type, such as "beat", has the key "beat-*"."""
    return intention if "-" in intention else f"{intention}-*"

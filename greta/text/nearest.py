"""Finds the gesture or concept whose `means` is nearest to a phrase, with the model that TEXT_MODEL names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, pairwise, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greta.characters.character import Character
from greta.characters.file_store import Stamp, stamp
from greta.characters.text_rules import Rule
from greta.library.libraries import DEPICT, Libraries
from greta.model.diagnostics import Diagnostic, GretaError, did_you_mean
from greta.model.files import DEFAULTS
from greta.text.cues import TextCue
from greta.text.encoder import SentenceEncoder, Vectors
from greta.text.encoder_store import KNOWN, folder_of
from greta.text.markup import Passage
from greta.text.pacing import behaviors_of
from greta.text.phrasing import Phrase, Phrasing, WrittenWord, phrase_passage
from greta.text.rules import Rules, rules_for
from greta.text.senses import listed_words

# Shares of the way from the usual similarity of two `means` to 1, since each model has a scale of its own.
# They were tuned on bench/replies, and on phrases written for new gestures.
_NEAR_ENOUGH = 0.45
_NEAR_ENOUGH_FOR_A_SIGN = 0.65
_MARGIN = 0.18  # Over anything that would be shown in another way.
_TOO_ALIKE = 0.6  # Opposites, such as "louder" and "quieter", are at least as near as this.
_THING = re.compile(r"\b(?:an?|the|its) \w+", re.IGNORECASE)
_SAME_WORDS = 0.85  # A similarity that only the means in other words, or in another language, reaches.
_GESTURE = "gesture:"
_SIGNS = ("emblem", "adaptor")
_WEIGHT = 0.45  # Above a beat, and below the concepts that words are listed for.


class _Meaning(NamedTuple):
    rule: Rule
    shows: frozenset[str]
    """The gestures that it may be shown by."""
    own: bool
    """It is the user's."""


@dataclass(frozen=True, slots=True)
class _Index:
    """One row for each text. What may never be chosen has a row too, and keeps its phrases from the rest."""

    encoder: SentenceEncoder
    meanings: Sequence[_Meaning]
    vectors: Vectors
    least: Vectors
    """The similarity from which each row is chosen; infinite if never."""
    margin: float


class MeaningFinder:
    """For one talk. Once the model has failed, it finds nothing, and `take_untold` says why."""

    def __init__(self, character: Character, rules: Rules) -> None:
        self._setting, self._rules = character.settings["TEXT_MODEL"], rules
        self._index: _Index | None = None
        self._untold: tuple[Diagnostic, ...] = ()
        name = self._setting.value
        folder = folder_of(name) if name in KNOWN else character.settings.path("TEXT_MODEL")
        if name in KNOWN and KNOWN[name].language not in ("", rules.language):
            self._give_up(f'it does not know the language "{rules.language}". `greta models` lists others.')
        elif isinstance(encoder := _open(folder, _stamps(folder)), str):
            self._give_up(encoder + _advice(name, folder))
        else:
            try:
                english = rules_for(character, "en")
                self._index = _index(encoder, character.libraries, rules, english, _shipped_names(character))
            except GretaError as error:
                self._give_up(error.diagnostic.message)

    def cues(self, text: str, phrasing: Phrasing, diagnostics: list[Diagnostic]) -> list[TextCue]:
        """At most one for each phrase."""
        found = []
        if (index := self._index) and (phrases := dict(_open_phrases(phrasing, self._rules))):
            words = phrasing.words
            try:
                vectors = index.encoder.encode(
                    [text[words[at[0]].start : words[at[-1]].end] for at in phrases]
                )
                for said, (phrase, free) in zip(vectors, phrases.items(), strict=True):
                    found.append(
                        _nearest(
                            index, said, phrase, {at: text[words[at].start : words[at].end] for at in free}
                        )
                    )
            except GretaError as error:
                found.clear()
                self._give_up(error.diagnostic.message)
        diagnostics += self._untold
        self._untold = ()
        return [cue for cue in found if cue]

    def _give_up(self, cause: str) -> None:
        message = f'the model "{self._setting.value}" is not used: {cause}'
        self._index, self._untold = None, (self._setting.source.warning("text-model", message),)


def _open_phrases(phrasing: Phrasing, rules: Rules) -> Iterator[tuple[Phrase, list[int]]]:
    """Each with its words that no list has. An encoder overlooks a "not", and mistakes "up" for "down"."""
    words = phrasing.words
    starts = [at for at, word in enumerate(words) if word.opens]
    for clause in starmap(range, pairwise([*starts, len(words)])):
        matches = list(listed_words(words, clause, rules))
        if any(match.rule.negates for match in matches):
            continue
        listed = {at: match.rule.name for match in matches for at in match.words}
        for phrase in dict.fromkeys(map(phrasing.phrase_at, clause)):
            free = [at for at in phrase if words[at].content and at not in listed]
            has_letters = any(words[at].forms[0][0].isalpha() for at in free)
            if has_letters and not _has_opposite(words, phrase, listed, rules):
                yield phrase, free


def _nearest(index: _Index, said: Vectors, phrase: Phrase, free: Mapping[int, str]) -> TextCue | None:
    """`said` is the phrase's vector, and `free` has the words that may take the stroke."""
    similarities = index.vectors @ said
    passing = np.flatnonzero(similarities >= index.least)
    if not len(passing):
        return None
    row = passing[similarities[passing].argmax()]
    best = index.meanings[row]
    rivals = [other is not best and best.shows.isdisjoint(other.shows) for other in index.meanings]
    if similarities[row] - similarities[rivals].max(initial=0) < index.margin:
        return None
    # "The door is red" is near "Knocks on a door", but nearer still to "a door".
    things = [thing for thing in _THING.findall(best.rule.means) if thing != _texts(best.rule.means)[-1]]
    parts = index.encoder.encode([*free.values(), *things])
    if similarities[row] < min((parts[len(free) :] @ said).max(initial=0), _SAME_WORDS):
        return None
    word = list(free)[int((parts[: len(free)] @ index.vectors[row]).argmax())]
    confidence = min(float(similarities[row]), 1.0)
    span = range(word, phrase.stop)
    return TextCue("words", best.rule, word, span, _WEIGHT, confidence=confidence)


def _advice(name: str, folder: Path) -> str:
    if name in KNOWN:
        return f" To get or mend it, run: greta models --fetch {name}"
    return "" if stamp(folder) else did_you_mean(name, KNOWN)


def _stamps(folder: Path) -> tuple[Stamp, ...]:
    """They change when a model is fetched or mended, which a running agent then takes up."""
    try:
        return tuple(stamp(path) for path in sorted(folder.glob("*")))
    except (OSError, ValueError):
        return ()


@lru_cache(maxsize=2)
def _open(folder: Path, stamps: tuple[Stamp, ...]) -> SentenceEncoder | str:
    """Or why it cannot be opened, which may take as long to learn."""
    try:
        return SentenceEncoder(folder)
    except GretaError as error:
        return error.diagnostic.message


@lru_cache(maxsize=16)
def _index(
    encoder: SentenceEncoder, libraries: Libraries, rules: Rules, english: Rules, shipped: frozenset[str]
) -> _Index:
    rows = [(each, text) for each in _meanings(libraries, rules, shipped) for text in _texts(each.rule.means)]
    meanings = [meaning for meaning, _ in rows]
    own = [text for meaning, text in rows if meaning.own]
    # The shipped ones are kept apart, so that an edit of the user's does not have all worked out again.
    vectors = encoder.encode_once([text for meaning, text in rows if not meaning.own])
    usual = float(np.median(vectors @ vectors.T))
    if own:
        vectors = np.concatenate([vectors, encoder.encode(own)])

    def scaled(share: float) -> float:
        return usual + share * (1 - usual)

    def may_be_chosen(meaning: _Meaning, vector: Vectors) -> bool:
        if not meaning.own:
            return meaning.rule.name in rules.model_choices
        alike = (meanings[row] for row in np.flatnonzero(vectors @ vector >= scaled(_TOO_ALIKE)))
        has_twin = any(
            other.own and other.shows.isdisjoint(meaning.shows) for other in alike if other is not meaning
        )
        return not has_twin and not _means_has_opposite(meaning.rule.means, english)

    barred = {each for each, vector in zip(meanings, vectors, strict=True) if not may_be_chosen(each, vector)}
    least = [np.inf if each in barred else scaled(_share_needed(each, libraries)) for each in meanings]
    return _Index(encoder, meanings, vectors, np.array(least, np.float32), _MARGIN * (1 - usual))


def _shipped_names(character: Character) -> frozenset[str]:
    """An entry that the user has only edited, such as `thumbs_down`, still has its opposite."""
    gestures = (entry for file in character.library_files for entry in file.sections.get("gestures", ()))
    ours = str(DEFAULTS / "lexicons")
    names = [_GESTURE + entry.name for entry in gestures if entry.source.file.startswith(ours)]
    return frozenset((*names, *rules_for(replace(character, text_rules=()), "en").concepts))


def _meanings(libraries: Libraries, rules: Rules, shipped: frozenset[str]) -> list[_Meaning]:
    """The user's come last."""
    described = [rule for rule in rules.concepts.values() if rule.means and rule.intentions]
    for gesture in libraries.gestures:
        if gesture.means and gesture.kind not in ("beat", "rest") and not gesture.greta:
            name = gesture.name.lower()
            described.append(Rule(_GESTURE + name, (DEPICT + name,), _WEIGHT, means=gesture.means))
    meanings = (_Meaning(rule, _gestures_of(rule, libraries), rule.name not in shipped) for rule in described)
    return sorted(meanings, key=lambda meaning: meaning.own)


def _gestures_of(rule: Rule, libraries: Libraries) -> frozenset[str]:
    behaviors = behaviors_of(libraries, rule.intentions[0])
    slots = [slot for slot in behaviors.slots if slot.modality == "gesture"] if behaviors else []
    return frozenset(choice.name.lower() for slot in slots for choice in slot.choices)


def _texts(means: str) -> list[str]:
    """After a semicolon or a comma there often follows how the hands move, which no phrase will say."""
    head = means.replace(";", ",").partition(",")[0].strip(" .")
    return [means, head] if head else [means]


def _has_opposite(words: Sequence[WrittenWord], span: range, listed: Mapping[int, str], rules: Rules) -> bool:
    """`listed` has the words' concepts. A bare "down" has too many senses to be listed, but counts."""
    named = {name for at in span for name in (*words[at].keys, listed.get(at))}
    return not named.isdisjoint(chain(*rules.opposites))


def _means_has_opposite(means: str, english: Rules) -> bool:
    words = phrase_passage(Passage(_texts(means)[-1]), english, 0.0, {}).words
    span = range(len(words))
    listed = {match.words[0]: match.rule.name for match in listed_words(words, span, english)}
    return _has_opposite(words, span, listed, english)


def _share_needed(meaning: _Meaning, libraries: Libraries) -> float:
    """A sign or a self-touch in the wrong place says something false."""
    gestures = filter(None, map(libraries.gestures.get, meaning.shows))
    is_sign = any(gesture.kind in _SIGNS for gesture in gestures)
    return _NEAR_ENOUGH_FOR_A_SIGN if is_sign else _NEAR_ENOUGH

"""Adds intentions to passages of speech, and remembers what has been said and shown."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from greta.characters.character import Character
from greta.model.chance import by_weight
from greta.model.diagnostics import Diagnostic, did_you_mean
from greta.model.document import Document, WordCause
from greta.model.speech import Speech
from greta.scene.tree import Scene
from greta.text.assertion import find_scopes
from greta.text.composing import compose
from greta.text.cues import TextCue, find_cues
from greta.text.draft import SpeechDraft
from greta.text.markup import Passage
from greta.text.notes import NoteFollower, show_without_hands
from greta.text.pacing import GesturePacer
from greta.text.phrasing import Phrasing, WrittenWord, phrase_passage
from greta.text.places import PlaceKeeper
from greta.text.rules import Rules
from greta.text.tone import ToneReader

_SHOWN_WITHOUT_HANDS = 0.6  # From this weight, a cue that loses the hands still shows in face or head.
_URGENT = 0.75  # From this weight, a cue may come as near to another as a stressed word may.
_MEANINGFUL = 0.4  # Below this weight, a cue is spaced as a beat is.
_GIVEN_FACTOR = 0.8  # On the rank of a word that has just been said.
_PAIR_BONUS = 0.1  # Added to the rank of two opposites.
_QUIET_GAP_S = 1.0
_MAX_HEARD = 4000


class Annotator:
    """One talk. Give it the passages in the order in which they are said."""

    def __init__(self, character: Character, rules: Rules, scene: Scene | None = None) -> None:
        self._libraries, self._rules = character.libraries, rules
        self._objects = scene.names if scene else ()
        self._hands = GesturePacer(character.libraries, rules.pace)
        self._notes = NoteFollower(character.libraries, self._hands, self._objects)
        self._tone = ToneReader(character.libraries, rules)
        self._places = PlaceKeeper(rules)
        self._heard: dict[str, float] = {}
        self._counts: Counter[str] = Counter()
        self._clock = 0.0
        self._open_wish = ""
        self._untold = rules.diagnostics
        self._model = None
        if character.settings.get("TEXT_MODEL"):
            from greta.text.nearest import MeaningFinder

            self._model = MeaningFinder(character, rules)

    def annotate(
        self, speech: Speech, passage: Passage, taken: Collection[str] = (), more: bool = False
    ) -> Document:
        """The speech with what is added to it. `taken` are ids that are already in use; `more` may follow."""
        phrasing = phrase_passage(passage, self._rules, self._clock, self._heard)
        draft = SpeechDraft(speech, phrasing.words, self._counts, taken)
        for position in passage.falls:
            draft.end_phrase(position)
        felt = self._notes.follow(passage.notes, phrasing, draft)
        cues = find_cues(passage, phrasing, self._rules, self._objects)
        tone_words = self._rules.tone_words.find([(word.forms, word.keys) for word in phrasing.words])
        scopes = find_scopes(phrasing, tone_words, cues, self._open_wish)
        self._open_wish = scopes.open_wish
        cues = compose(scopes.asserted(cues), phrasing.words)
        cues = self._places.arrange(cues, phrasing, passage.text)
        cues, diagnostics = self._known([cue for cue in cues if cue.rule.intentions])
        if self._model:
            cues += self._model.cues(passage.text, phrasing, diagnostics)
        cues = self._tone.filter(cues, scopes, phrasing, passage.text, draft, more)
        # The writer's own tag says more about a feeling than any word does.
        self._choose([c for c in cues if c.word not in felt or not c.is_feeling], phrasing, draft)
        self._clock = phrasing.end
        self._hands.forget_the_far_past()
        if len(self._heard) > _MAX_HEARD:
            self._heard = dict(sorted(self._heard.items(), key=lambda item: item[1])[-_MAX_HEARD // 2 :])
        untold, self._untold = self._untold, ()
        return replace(draft.finish(), diagnostics=(*untold, *diagnostics))

    def _known(self, cues: list[TextCue]) -> tuple[list[TextCue], list[Diagnostic]]:
        """A rule whose intention the lexicon lacks is reported where it was written, and left out."""
        lexicon, diagnostics, broken = self._libraries.intentions, [], set()
        for rule in dict.fromkeys(cue.rule for cue in cues):
            for key in rule.intentions:
                if lexicon.get(key) is None:
                    hint = did_you_mean(key, lexicon.names)
                    message = f'rule "{rule.name}" is left out: the lexicon has no intention "{key}".{hint}'
                    diagnostics.append(rule.source.warning("unknown-intention", message))
                    broken.add(rule)
        return [cue for cue in cues if cue.rule not in broken], diagnostics

    def _choose(self, cues: list[TextCue], phrasing: Phrasing, draft: SpeechDraft) -> None:
        hands, pace, words = self._hands, self._rules.pace, phrasing.words
        stressed = {cue.word: cue.span for cue in cues if cue.kind == "stress"}
        chosen: dict[int, tuple[TextCue, str]] = {}
        quiet: list[float] = []
        opposite = _opposites(cues, phrasing, self._rules)
        ranks = {cue: _rank(cue, words[cue.word], stressed) for cue in cues}
        ranks |= {cue: max(ranks[cue], ranks[other]) + _PAIR_BONUS for cue, other in opposite.items()}
        for cue in sorted(cues, key=lambda cue: (-ranks[cue], cue.word)):
            if cue.word in chosen:
                continue
            time, key = words[cue.word].time, None
            urgent = cue.word in stressed or cue.weight >= _URGENT
            gap = "stress_gap" if urgent else "beat_gap" if cue.weight < _MEANINGFUL else "gesture_gap"
            answered = words[opposite[cue].word].time if cue in opposite else None
            least = cue.rule.gap or pace[gap]
            if hands.room_at(time, answered, max(least - pace["opposite_gap"], 0.0)) >= least:
                wanted = _in_turn(cue, words[cue.word])
                key = wanted[0] if cue.target or cue.rule.gap else hands.fresh(wanted, time, cue.weight)
            if key and not (cue.target and hands.points_at(cue.target, time)):
                hands.take(key, time, cue.target)
                chosen[cue.word] = cue, key
            elif (cue.weight >= _SHOWN_WITHOUT_HANDS or cue.is_feeling) and _is_far(time, quiet):
                key, intensity = cue.rule.intentions[0], cue.rule.intensity
                if show_without_hands(
                    self._libraries, key, cue.word, cue.span, draft, intensity, _importance(cue)
                ):
                    insort(quiet, time)
        self._write(chosen, stressed, words, draft)

    def _write(
        self,
        chosen: Mapping[int, tuple[TextCue, str]],
        stressed: Mapping[int, range],
        words: Sequence[WrittenWord],
        draft: SpeechDraft,
    ) -> None:
        order = [-1, *sorted(chosen), len(words)]
        for previous, word, following in zip(order, order[1:], order[2:], strict=False):
            cue, key = chosen[word]
            # The planner strikes on the span's most prominent word for which the hands are free. A word
            # stands alone if it has no accent, or if its picture could slip to another word.
            span = range(word, word + 1)
            pictures = cue.kind in ("words", "item", "object") and not cue.is_feeling
            may_slip = pictures and self._hands.is_crowded(words[word].time)
            if words[word].content and draft.accent(span, "reduced") and not may_slip:
                rivals = [previous, following, *(at for at in cue.span if at in stressed)]
                start = max(cue.span.start, *(at + 1 for at in rivals if at < word))
                stop = min(cue.span.stop, *(at for at in rivals if at > word))
                span = range(start, max(stop, word + 1))
            importance = _importance(cue)
            said = draft.written(cue.said or (word,))
            cause = WordCause(said, cue.rule.name.lower(), round(cue.confidence, 2))
            draft.intend(
                key,
                span,
                cause=cause,
                importance=importance,
                intensity=cue.rule.intensity,
                target=cue.target,
                size=cue.size,
                speed=cue.speed,
                place=cue.place,
            )
        for span in stressed.values():
            draft.accent(span, "moderate")


def _in_turn(cue: TextCue, word: WrittenWord) -> Sequence[str]:
    """Beats come in a varied order; other rules prefer their first intention."""
    keys = cue.rule.intentions
    if cue.kind != "beat":
        return keys
    return [keys[index] for index in by_weight([1.0] * len(keys), 0, "beat", word.forms, round(word.time, 2))]


def _opposites(cues: Sequence[TextCue], phrasing: Phrasing, rules: Rules) -> dict[TextCue, TextCue]:
    """Each cue that has one in its sentence, with that opposite."""
    found: dict[TextCue, TextCue] = {}
    latest: dict[str, TextCue] = {}
    for cue in (cue for cue in cues if cue.kind == "words"):
        start = phrasing.sentence_at(cue.word)[0].start
        latest = {name: other for name, other in latest.items() if other.word >= start and other not in found}
        if name := next((name for name in latest if {name, cue.rule.name} in rules.opposites), None):
            found[cue], found[latest[name]] = latest[name], cue
        latest[cue.rule.name] = cue
    return found


def _rank(cue: TextCue, word: WrittenWord, stressed: Collection[int]) -> float:
    """A word that the writer stressed shows what it means, if anything, before it shows plain stress."""
    is_given = cue.kind == "words" and word.content and not word.new
    return cue.weight * (_GIVEN_FACTOR if is_given else 1) + (
        cue.word in stressed and cue.kind in ("words", "object")
    )


def _importance(cue: TextCue) -> float:
    return round(0.3 + 0.6 * cue.weight, 2)


def _is_far(time: float, others: Sequence[float]) -> bool:
    index = bisect_left(others, time - _QUIET_GAP_S)
    return index == len(others) or others[index] >= time + _QUIET_GAP_S

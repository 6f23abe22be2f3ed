"""Gives each sentence of a reply its tone, and leaves out the cues that would show what is not meant."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from greta.characters.text_rules import TONE_KINDS
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.library.smiles import is_smile
from greta.model.document import GOOD_TONE, NEUTRAL_TONE
from greta.text.assertion import Scopes, naming_numbers, within
from greta.text.cues import TextCue
from greta.text.draft import SpeechDraft
from greta.text.pacing import behaviors_of
from greta.text.phrasing import Phrasing
from greta.text.rules import Rules
from greta.text.tone_words import DENIALS, GLAD, ToneWord

_GRAVE = ("grief", "bad", "warning")  # The first outweighs the others.
# How the intentions start that a tone does not let the shipped words bring.
_PLAYFUL = (
    *("iconic-money", "iconic-drink", "iconic-bounce", "iconic-easy", "iconic-difficult", "imageschema-over"),
    *("adjectival-bad", "adjectival-good", "adjectival-toomuch", "adjectival-huge", "adjectival-wide"),
    *("certainty-uncertain", "metacognitive-idea", "performative-wish"),
)
_DRASTIC = (
    *("imageschema-grow", "imageschema-spread", "imageschema-away", "imageschema-full", "imageschema-out"),
    *("iconic-break", "iconic-slice", "iconic-spin", "iconic-flow", "iconic-zigzag", "iconic-take"),
    *("adjectival-sudden", "adjectival-sizeable", "adjectival-deep", "performative-dismiss"),
)
# In a condolence, sizes and movements are figures of speech: "a huge void".
_FIGURES = ("adjectival-", "imageschema-", "iconic-", "deictic-past", "deictic-back", "certainty-")
_TACTLESS = {
    "tone-warning": _PLAYFUL,
    "tone-bad": _PLAYFUL + _DRASTIC,
    "tone-grief": _PLAYFUL + _DRASTIC + _FIGURES,
}
_DENYING = "performative-negation"
_COLD_IN_GRIEF = frozenset(("performative-apologize", _DENYING))
_USERS_RULE = "rule"
_FAINT = 0.6  # The intensity of a tone that is only carried over or only friendly.


class ToneReader:
    """One reply. What it has read stays in force, so bad news lasts to the end of a stream."""

    def __init__(self, libraries: Libraries, rules: Rules) -> None:
        self._libraries, self._rules = libraries, rules
        self._heard: set[str] = set()
        """The kinds of word in the reply so far."""
        self._sentences = 0

    def filter(
        self,
        cues: Sequence[TextCue],
        scopes: Scopes,
        phrasing: Phrasing,
        text: str,
        draft: SpeechDraft,
        more: bool,
    ) -> list[TextCue]:
        """Writes the tones into the draft, and returns the cues that fit. `more` may follow."""
        words, found = phrasing.words, scopes.found
        counts = [c for c in cues if c.kind == "words" and set(c.rule.intentions) & set(self._rules.counting)]
        names = naming_numbers(counts, words, found, text)
        cues = sorted(scopes.asserted(c for c in cues if c.kind != "words" or c.word not in names), key=_word)
        read: list[tuple[range, list[ToneWord]]] = []
        asked: set[int] = set()
        for phrases in phrasing.sentences:
            sentence = range(phrases[0].start, phrases[-1].stop)
            own = within(sentence, found, _start)
            asks = any(sign in words[sentence[-1]].after for sign in "?？")
            asked.update(phrases[-1] if asks else ())
            evidence = [*own, *self._smiling(within(sentence, cues, _word), own, scopes)]
            read.append((sentence, [each._replace(kind=_as_said(each, scopes, asks)) for each in evidence]))
        earlier = set(self._heard)
        self._sentences += len(phrasing.sentences)
        self._heard.update(each.kind for _, evidence in read for each in evidence)
        tones: list[tuple[str, float]] = []
        for sentence, evidence in read:
            earlier.update(each.kind for each in evidence)
            tones += self._tones(sentence, evidence, phrasing, "warning" in earlier, more)
            _write(tones, sentence, draft)
        # "Isn't it lovely?" denies nothing.
        cues = [cue for cue in cues if cue.word not in asked or _DENYING not in cue.rule.intentions]
        return [cue for cue in cues if self._fits(cue, tones[cue.word][0])]

    def _smiling(
        self, cues: Sequence[TextCue], own: Sequence[ToneWord], scopes: Scopes
    ) -> Iterator[ToneWord]:
        """A rule that smiles is evidence too, unless the tone's own words say what these are."""
        listed = {index for each in own if each.kind in TONE_KINDS for index in each.words} | scopes.openers
        for cue in cues:
            matched = range(cue.span.start, cue.word + 1)
            if cue.kind == "words" and listed.isdisjoint(matched) and self._smiles(cue):
                # A rule with words of its own is a user's, who means them to show.
                yield ToneWord(_USERS_RULE if cue.rule.words else "courtesy", matched)

    def _tones(
        self, sentence: range, evidence: Sequence[ToneWord], phrasing: Phrasing, warned: bool, more: bool
    ) -> list[tuple[str, float]]:
        """For each word, the tone's key and its intensity."""
        kinds, heard = {each.kind for each in evidence}, self._heard
        own = next((kind for kind in _GRAVE if kind in kinds), "")
        reply = next((kind for kind in _GRAVE if kind in heard), "")
        if "good" in kinds and (not reply or (reply == "warning" and not warned)):
            return [(GOOD_TONE, 1.0)] * len(sentence)
        if reply:
            kind = reply if reply == "grief" else own or reply
            return [(f"tone-{kind}", 1.0 if own else _FAINT)] * len(sentence)
        untroubled = "good" in heard or "trouble" not in heard
        unreserved = kinds.isdisjoint(("trouble", *DENIALS, "contrast"))
        friendly = self._friendly_kinds(phrasing.words[sentence[-1]].after, more)
        smiling = {
            index
            for each in evidence
            if untroubled and unreserved and each.kind in friendly
            for word in (each.words.start, each.words[-1])
            for index in phrasing.phrase_at(word)
        }
        return [(GOOD_TONE, _FAINT) if index in smiling else (NEUTRAL_TONE, 1.0) for index in sentence]

    def _friendly_kinds(self, ending: str, more: bool) -> tuple[str, ...]:
        """The kinds of word that earn a smile. Bad news opens with thanks or "I'm glad" as often as good."""
        is_lively = any(sign in ending for sign in "!！?？") or (self._sentences == 1 and not more)
        is_harmless = not more and self._heard.isdisjoint((*DENIALS, "contrast"))
        if "good" in self._heard or (is_lively and is_harmless):
            return _USERS_RULE, "pleasant", "courtesy"
        return (_USERS_RULE, "pleasant") if is_lively else (_USERS_RULE,)

    def _fits(self, cue: TextCue, tone: str) -> bool:
        if tone == GOOD_TONE:
            return True
        if tone == NEUTRAL_TONE:
            return not (cue.is_feeling and self._smiles(cue))
        keys = cue.rule.intentions
        if cue.kind == "words" and not cue.rule.words and keys[0].startswith(_TACTLESS[tone]):
            return False
        if tone == "tone-grief" and not _COLD_IN_GRIEF.isdisjoint(keys):
            return False
        return not cue.is_feeling

    def _smiles(self, cue: TextCue) -> bool:
        """Whether a smile is at the core of its intention."""
        libraries = self._libraries
        behaviors = behaviors_of(libraries, cue.rule.intentions[0]) if cue.rule.intentions else None
        faces = (
            [slot for slot in behaviors.slots if slot.core and slot.modality == "face"] if behaviors else []
        )
        entries = (find_exact(libraries.of("face"), choice.name) for slot in faces for choice in slot.choices)
        return any(is_smile(entry, libraries) for entry in entries)


def _as_said(found: ToneWord, scopes: Scopes, asks: bool) -> str:
    """Its kind where it is denied, wished or supposed: "not good" is bad, "not toxic" no warning."""
    kind, first = found.kind, found.words.start
    denied, supposed = first in scopes.just_denied and not found.is_negative, first in scopes.supposed
    if kind in _GRAVE:
        is_denial = first in scopes.openers and len(found.words) == 1
        return "trouble" if (denied and not is_denial) or (supposed and kind != "warning") else kind
    if kind in (*GLAD, "wanted") and (denied or found.words[-1] in scopes.denied_later):
        return "trouble" if supposed or asks else "bad"
    if kind == "good" and first in scopes.regretted:
        return "bad"
    if kind in GLAD and (supposed or asks or first in scopes.after or first in scopes.before):
        return "plain"
    return "trouble" if kind == "regret" else kind


def _write(tones: Sequence[tuple[str, float]], sentence: range, draft: SpeechDraft) -> None:
    """Under a face that the writer asked for, a tone shows none of its own."""

    def shown(word: int) -> tuple[str, float]:
        return (tones[word][0], 0.0) if word in draft.tagged_faces else tones[word]

    for (key, intensity), run in groupby(sentence, key=shown):
        words = list(run)
        draft.set_tone(key, range(words[0], words[-1] + 1), intensity=intensity)


def _start(found: ToneWord) -> int:
    return found.words.start


def _word(cue: TextCue) -> int:
    return cue.word

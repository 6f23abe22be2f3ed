"""Does what the writer's tags and emoji ask for. They come before anything that the words suggest."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from math import radians

from greta.library.entries import Movement
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.library.smiles import is_smile
from greta.model.document import ASKED_FOR, GOOD_TONE, NEUTRAL_TONE, Look
from greta.text.draft import SpeechDraft
from greta.text.markup import Note
from greta.text.pacing import GesturePacer, behaviors_of
from greta.text.phrasing import Phrasing
from greta.text.syntax import STOPS
from greta.text.tags import LOOKS, POINTING

_LINGER_S = 0.5  # An expression outlasts its words.
_TO_VOWEL_S = 0.06  # From a word's start to about its first vowel.
_LOOK_S, _LOOK_DEGREES = 1.3, 20
_LAUGH_AMOUNT = 0.5
_FEELING = "intention:emotion-"


def show_without_hands(
    libraries: Libraries,
    key: str,
    word: int,
    span: range,
    draft: SpeechDraft,
    intensity: float = 1.0,
    importance: float = ASKED_FOR,
) -> bool:
    """Shows the face and the head movement at the core of an intention. False if it has neither."""
    behaviors, shown = behaviors_of(libraries, key), False
    tone = draft.tones.get(word, GOOD_TONE) if importance < ASKED_FOR else GOOD_TONE
    for slot in behaviors.slots if behaviors else ():
        name = max(slot.choices, key=lambda choice: choice.weight).name
        entry = find_exact(libraries.of(slot.modality), name)
        # A grave tone has a face of its own.
        if (
            slot.modality == "face"
            and tone != GOOD_TONE
            and (tone != NEUTRAL_TONE or is_smile(entry, libraries))
        ):
            continue
        # Raised brows are what marks a question, though the lexicon leaves them to chance.
        if entry and slot.modality == "face" and (slot.core or key == "performative-ask"):
            start, end = draft.times(span, _LINGER_S)
            amount = round(min(slot.amount * intensity, 1.0), 3)
            draft.show(
                "face", entry.name, word, {"start": start, "relax": end}, amount=amount, importance=importance
            )
            shown = True
        elif slot.core and slot.modality == "head" and isinstance(entry, Movement) and not entry.holds:
            draft.show("head", entry.name, word, {"stroke": draft.before(word).shifted(_TO_VOWEL_S)})
            shown = True
    return shown


class NoteFollower:
    def __init__(self, libraries: Libraries, hands: GesturePacer, objects: Collection[str]) -> None:
        self._libraries, self._hands, self._objects = libraries, hands, objects
        self._feeling = ""
        """A tagged feeling whose sentence had not ended with the last passage."""

    def follow(self, notes: Sequence[Note], phrasing: Phrasing, draft: SpeechDraft) -> set[int]:
        """Returns the words that a tagged feeling covers."""
        words, felt, carried = phrasing.words, set[int](), ""
        starts = [word.start for word in words]
        placed = dict.fromkeys((bisect_left(starts, n.position), n.tag, n.looks_back) for n in notes)
        changes = [word for word, tag, looks_back in placed if tag.startswith(_FEELING) and not looks_back]
        if self._feeling and words and 0 not in changes[:1]:
            span = _ahead(phrasing, 0, changes)
            show_without_hands(self._libraries, self._feeling, 0, span, draft)
            felt.update(span)
            carried = self._feeling if span.stop == len(words) else ""
        for word, tag, looks_back in placed:
            kind, _, name = tag.partition(":")
            behind = word > 0 and (looks_back or word == len(words))
            span = phrasing.phrase_at(word - 1) if behind else _ahead(phrasing, word, changes)
            span = range(span.start, word) if behind else span
            if kind == "intention":
                self._intention(name, span, phrasing, draft)
            else:
                word -= behind and looks_back
                time = words[word].time if word < len(words) else phrasing.end
                self._signal(kind, name, word, span, time, draft)
            if tag.startswith(_FEELING):
                felt.update(span)
                carried = name if span.stop == len(words) and not behind else ""
        self._feeling = "" if words and any(sign in STOPS for sign in words[-1].after) else carried
        draft.tagged_faces |= felt
        return felt

    def _intention(self, key: str, span: range, phrasing: Phrasing, draft: SpeechDraft) -> None:
        if span:
            word = phrasing.focus(range(span.start, min(phrasing.phrase_at(span.start).stop, span.stop)))
            time = phrasing.words[word].time
            repeats = key.startswith("emotion-") and not self._hands.fresh([key], time)
            if repeats and show_without_hands(self._libraries, key, span.start, span, draft):
                return
            self._hands.take(key, time)
            draft.accent(range(word, word + 1), "reduced")  # Any gesture of the intention lands on it.
        draft.intend(key, span, linger=_LINGER_S * (span.stop == len(phrasing.words)), importance=ASKED_FOR)

    def _signal(self, kind: str, name: str, word: int, span: range, time: float, draft: SpeechDraft) -> None:
        if kind in ("face", "laugh"):
            start, end = draft.times(span if kind == "face" else range(word, word), _LINGER_S)
            if kind == "face":
                draft.tagged_faces.update(span)
                draft.show("face", name, word, {"start": start, "relax": end})
            else:
                draft.show("laugh", "", word, {"start": start, "end": end}, amount=_LAUGH_AMOUNT)
            return
        now = draft.before(word)
        stroke = {"stroke": now.shifted(_TO_VOWEL_S)}
        if kind == "point" and name not in self._objects and (entry := self._pointing(name)):
            kind, name = "gesture", entry
        if kind == "gesture":
            self._hands.take_gesture(name, time)
            draft.show("gesture", name, word, stroke)
        elif kind in ("head", "torso"):
            draft.show("head" if kind == "head" else "torso", name, word, stroke)
        elif kind == "shoulder":
            draft.show("shoulder", name, word, {"attackPeak": stroke["stroke"]}, side="both")
        else:
            left, up = (0, 0) if name in self._objects else LOOKS.get(name.lower(), (0, 0))
            look = Look(left * radians(_LOOK_DEGREES), up * radians(_LOOK_DEGREES))
            sync = {"ready": now, "relax": now.shifted(_LOOK_S)}
            draft.show("gaze", "", word, sync, target="" if left or up else name, look=look)
            if kind == "point":
                self._hands.take("", time, name)
                draft.show("gesture", "", word, stroke, target=name)

    def _pointing(self, direction: str) -> str:
        """The library's gesture for a direction, such as "point_left"."""
        entry = find_exact(self._libraries.of("gesture"), f"{POINTING}{direction}")
        return entry.name if entry else ""


def _ahead(phrasing: Phrasing, word: int, changes: Sequence[int]) -> range:
    """From a word to the end of its sentence, or to where another feeling is tagged."""
    if word >= len(phrasing.words):
        return range(word, word)
    later = bisect_left(changes, word + 1)
    return range(word, min([phrasing.sentence_at(word)[-1].stop, *changes[later : later + 1]]))

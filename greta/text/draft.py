"""One speech while intentions and signals are added to it, with a marker for each word that they name."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from greta.model.document import Document, Intention, Modality, Signal
from greta.model.speech import Accent, Mark, Speech
from greta.model.sync import TimeRef
from greta.text.markup import LINE_GAP_S
from greta.text.phrasing import WrittenWord

_ALONE_S = 1.5  # How long a tag shows where it has no words.
_OPENERS = "\"'“‘([$€£~#¿¡"


class SpeechDraft:
    """`counts` numbers the ids and outlives the draft, so that each clause gets draws of its own."""

    def __init__(
        self, speech: Speech, words: Sequence[WrittenWord], counts: Counter[str], taken: Collection[str]
    ) -> None:
        self._speech, self._words, self._counts = speech, words, counts
        self._taken = {*taken, *(mark.name for mark in speech.marks)}
        self.tones: dict[int, str] = {}
        """By word."""
        self.tagged_faces: set[int] = set()
        """The words over which the writer asked for a face or a feeling."""
        self._places: set[int] = set()
        self._accents: dict[int, Accent] = {}
        self._intentions: list[tuple[int, Intention]] = []
        self._signals: list[tuple[int, Signal]] = []

    def before(self, word: int) -> TimeRef:
        """The start of a word; past the last, the end of the speech."""
        return self._at(self._token_start(word) if word < len(self._words) else len(self._speech.text))

    def times(self, span: range, linger: float = 0.0) -> tuple[TimeRef, TimeRef]:
        """The start and the end of some words."""
        start = self.before(span.start)
        if not span:
            return start, start.shifted(_ALONE_S)
        end = self._at(self._token_end(span[-1])) if self._words[span[-1]].after else self.before(span.stop)
        return start, end.shifted(linger)

    def written(self, words: Sequence[int]) -> str:
        """As they stand in the text, with "…" for what is left out between them."""
        text, first, last = self._speech.text, self._words[words[0]], self._words[words[-1]]
        if words[-1] - words[0] < len(words):
            return text[first.start : last.end]
        return f"{text[first.start : first.end]} … {text[last.start : last.end]}"

    def accent(self, span: range, level: str) -> bool:
        """False for a speech that came with accents, which keeps just those."""
        if self._speech.accents:
            return False
        accent = Accent(self._token_start(span.start), self._token_end(span[-1]), level)
        for word in span:  # Any longer accent that it overlaps gives way whole.
            if (old := self._accents.get(word)) and old.end - old.start > accent.end - accent.start:
                return True
        self._accents.update(dict.fromkeys(span, accent))
        return True

    def intend(self, key: str, span: range, linger: float = 0.0, **fields: Any) -> None:
        self._intend(key, span.start, *self.times(span, linger), **fields)

    def set_tone(self, key: str, span: range, **fields: Any) -> None:
        self.tones.update(dict.fromkeys(span, key))
        self.intend(key, span, **fields)

    def end_phrase(self, position: int) -> None:
        """A pause with a tone is a boundary, which is an intention too."""
        start = self._at(position)
        self._intend("boundary-LL", -1, start, start.shifted(LINE_GAP_S))

    def show(
        self, modality: Modality, name: str, word: int, sync: Mapping[str, TimeRef], **fields: Any
    ) -> None:
        signal = Signal("", modality, name, sync, name, source=self._speech.source, **fields)
        self._signals.append((word, signal))

    def finish(self) -> Document:
        """All in the order of the text, with the boundaries first, as a reader of FML would give them."""
        names = {str(position): self._new_id("tm") for position in sorted(self._places)}

        def named(sync: Mapping[str, TimeRef]) -> dict[str, TimeRef]:
            return {key: TimeRef(ref.offset, ref.owner, names[ref.point or ""]) for key, ref in sync.items()}

        marks = (*self._speech.marks, *(Mark(name, int(place)) for place, name in names.items()))
        accents = self._speech.accents or sorted(set(self._accents.values()), key=lambda accent: accent.start)
        speech = replace(
            self._speech, marks=tuple(sorted(marks, key=lambda mark: mark.position)), accents=tuple(accents)
        )
        intentions = [
            replace(intention, id=self._new_id("i", self._stem(word)), sync=named(intention.sync))
            for word, intention in sorted(self._intentions, key=lambda pair: pair[0])
        ]
        signals = [
            replace(signal, id=self._new_id(signal.modality), sync=named(signal.sync))
            for _, signal in sorted(self._signals, key=lambda pair: pair[0])
        ]
        return Document(speech.source.file, (speech,), tuple(intentions), tuple(signals))

    def _intend(self, key: str, word: int, start: TimeRef, end: TimeRef, **fields: Any) -> None:
        tag = "belief-relation" if key.startswith("belief-relation-") else key.partition("-")[0]
        sync = {"start": start, "end": end}
        self._intentions.append((word, Intention("", tag, key, sync, source=self._speech.source, **fields)))

    def _at(self, position: int) -> TimeRef:
        """Until `finish`, a marker is named by its position."""
        self._places.add(position)
        return TimeRef(0.0, self._speech.id, str(position))

    def _token_start(self, word: int) -> int:
        text, start = self._speech.text, self._words[word].start
        floor = self._token_end(word - 1) if word else 0
        while start > floor and text[start - 1] in _OPENERS:
            start -= 1
        return start

    def _token_end(self, word: int) -> int:
        text, end = self._speech.text, self._words[word].end
        stop = self._words[word + 1].start if word + 1 < len(self._words) else len(text)
        space = text.find(" ", end, stop)
        return stop if space < 0 else space

    def _stem(self, word: int) -> str:
        """The planner draws by an intention's id, so one named for its word varies from text to text."""
        letters = re.sub("[^a-z]", "", self._words[word].forms[-1]) if 0 <= word < len(self._words) else ""
        return f"{letters[:12]}_i" if letters else ""

    def _new_id(self, series: str, stem: str = "") -> str:
        while True:
            self._counts[series] += 1
            if (name := f"{stem or series}{self._counts[series]}") not in self._taken:
                return name

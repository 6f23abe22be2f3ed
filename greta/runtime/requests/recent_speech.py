"""The speech of a hub's agents, with the latest kept in memory: conversation repeats itself."""

import threading
from collections import OrderedDict
from dataclasses import replace

from greta.characters.character import Character
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.speech import Utterance
from greta.runtime.preparer import Preparer
from greta.speech.languages import find_language
from greta.speech.normalization.spoken_forms import spoken_words

_KEPT_SAMPLES, _KEPT_UTTERANCES = 1_000_000, 64


class RecentSpeech:
    def __init__(self, preparer: Preparer) -> None:
        self._preparer = preparer
        self._kept: OrderedDict[str, Utterance] = OrderedDict()
        self._lock = threading.Lock()

    def load_number_forms(self) -> None:
        """The first speech with a number in it would wait a tenth of a second for them."""
        spoken_words(["1999"], find_language(self._preparer.character.voice.language) or "en")

    def speak(self, document: Document, character: Character) -> list[Utterance]:
        return [self._say(replace(document, speeches=(speech,)), character) for speech in document.speeches]

    def _say(self, document: Document, character: Character) -> Utterance:
        if document.speeches[0].recorded:
            return self._preparer.speak(document, character)[0]
        key = repr((character.voice, replace(document.speeches[0], id="", sync={}, source=Source())))
        with self._lock:
            said = self._kept.pop(key, None)
        said = said or self._preparer.speak(document, character)[0]
        with self._lock:
            if not said.diagnostics:  # They name the place where it was written.
                self._kept[key] = said
            while (
                len(self._kept) > _KEPT_UTTERANCES
                or sum(len(kept.audio.samples) for kept in self._kept.values()) > _KEPT_SAMPLES
            ):
                self._kept.popitem(last=False)
        return said

"""A live agent's speech, with the latest kept in memory: conversation repeats itself."""

from collections import OrderedDict
from dataclasses import replace

from greta.characters.character import Character
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.speech import Utterance
from greta.runtime.preparer import Preparer

_KEPT_SAMPLES, _KEPT_UTTERANCES = 1_000_000, 64


class Voicing:
    def __init__(self, preparer: Preparer) -> None:
        self._preparer = preparer
        self._kept: OrderedDict[str, Utterance] = OrderedDict()

    def speak(self, document: Document, character: Character) -> list[Utterance]:
        utterances = []
        for speech in document.speeches:
            key = repr((character.voice, replace(speech, id="", sync={}, source=Source())))
            said = self._kept.pop(key, None)
            said = said or self._preparer.speak(replace(document, speeches=(speech,)), character)[0]
            if not said.diagnostics:  # They name the place where it was written.
                self._kept[key] = said
            while (
                len(self._kept) > _KEPT_UTTERANCES
                or sum(len(kept.audio.samples) for kept in self._kept.values()) > _KEPT_SAMPLES
            ):
                self._kept.popitem(last=False)
            utterances.append(said)
        return utterances

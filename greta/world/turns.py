"""What others can hear and see of a document that a body performs. Times are on the body's clock."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.library.smiles import is_smile, raises_lip_corners
from greta.model.document import NEUTRAL_TONE, Intention
from greta.model.score import SpeechKey
from greta.realizer.realize import Realization
from greta.speech.intonation import heard_phrases

GRAVE_FEELING = "tone-bad"

_PAUSE_S = 0.14  # A comma's is longer, and the closure of a stop is shorter.
_LEAST_SMILE_S = 0.5


class SpokenTurn(NamedTuple):
    """One without speech starts and ends at the same time."""

    start: float
    end: float
    pauses: tuple[float, ...] = ()
    tones: tuple[tuple[float, str], ...] = ()
    """When each sets in. A feeling that has no smile counts as a grave one."""
    smiles: tuple[tuple[float, float], ...] = ()
    goes_on: bool = False
    """It is a clause, and more are to come."""
    streamed: bool = False
    """Its sound is still coming, so its end is not known, and a pause only while it lasts."""

    def tone_at(self, time: float) -> str:
        return next((tone for start, tone in reversed(self.tones) if start <= time), NEUTRAL_TONE)


def turn_of(
    realization: Realization, now: float, offset: float, libraries: Libraries, goes_on: bool
) -> SpokenTurn | None:
    """None if it neither speaks nor smiles. `offset` is the lead-in."""
    score, timeline = realization.score, realization.timeline
    spans = sorted(span for key in score.speech for span in _sounding(key))
    smiles = tuple(
        (now + key.start, now + key.end)
        for key in score.faces
        if _LEAST_SMILE_S < key.end - key.start < inf and raises_lip_corners(key.units, libraries)
    )
    if not spans:
        return SpokenTurn(now, now, smiles=smiles) if smiles else None
    pauses = tuple(now + end for (_, end), (start, _) in pairwise(spans) if start - end > _PAUSE_S)
    tones = [
        (now + offset + timed.times["start"], tone)
        for intention, timed in zip(timeline.document.intentions, timeline.intentions, strict=True)
        if not timed.fault and (tone := _tone_of(intention, libraries))
    ]
    tones.sort(key=lambda each: (round(each[0], 2), each[1] != NEUTRAL_TONE))
    return SpokenTurn(now + spans[0][0], now + spans[-1][1], pauses, tuple(tones), smiles, goes_on)


def _sounding(key: SpeechKey) -> list[tuple[float, float]]:
    said = key.utterance.words or heard_phrases(key.utterance.audio)
    return [(key.start + each.start, key.start + each.end) for each in said]


def _tone_of(intention: Intention, libraries: Libraries) -> str:
    if intention.tag == "tone":
        return intention.key.lower()
    feeling = libraries.intentions.get(intention.key) if intention.tag == "emotion" else None
    if feeling is None or intention.importance < 0.5 or "surprise" in feeling.name:
        return ""
    faces = (choice.name for slot in feeling.slots if slot.core for choice in slot.choices)
    smiling = any(is_smile(find_exact(libraries.of("face"), name), libraries) for name in faces)
    return "" if smiling else GRAVE_FEELING

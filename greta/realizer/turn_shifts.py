"""A speaker shifts the weight above all as a turn or a topic begins (Cassell et al., 2001)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from greta.model.chance import chance
from greta.model.move_writer import MoveWriter
from greta.model.result import MovementRecord
from greta.model.score import Posture as P
from greta.model.score import SpeechKey

_SHIFT_S = 1.5
_LEAST_STAY_S = 4.0
_TOPIC_PAUSE_S = 0.3  # Where there is no text to tell, a new topic follows a longer pause.
_AT_A_TURN, _AT_A_TOPIC = 0.7, 0.45


def add_turn_shifts(moves: MoveWriter, speech: Sequence[SpeechKey], seed: int) -> list[MovementRecord]:
    """They come in pairs: an odd one is taken back as the turn ends."""
    records = []
    for number, (start, when) in enumerate(found for key in speech for found in _starts(key, seed)):
        moves.add(start, start + _SHIFT_S, P.OTHER_LEG, (-1) ** number, 0.0)
        reason = f"A speaker often changes legs as {when}."
        records.append(MovementRecord(start, start + _SHIFT_S, "legs", "weight shift", reason))
    return records


def _starts(key: SpeechKey, seed: int) -> Iterator[tuple[float, str]]:
    if not (words := key.utterance.words):
        return
    last, count, free_from = key.start + words[-1].end + 0.4 - _SHIFT_S, 0, 0.0
    topics = [word for before, word in pairwise(words) if word.start - before.end > _TOPIC_PAUSE_S]
    for word, likelihood in ((words[0], _AT_A_TURN), *((word, _AT_A_TOPIC) for word in topics)):
        start = max(key.start + word.start - 0.4, 0.0)
        fits = free_from <= start <= last - _LEAST_STAY_S
        if fits and chance(seed, "turn shift", word.position, word.text, len(words)) < likelihood:
            yield start, "the turn begins" if word is words[0] else "a topic begins"
            count, free_from = count + 1, start + _LEAST_STAY_S
    if count % 2:
        yield last, "the turn ends"

"""One length for all conditions of an experiment, though larger or slower gestures end later."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from greta.model.document import Document
from greta.model.speech import Utterance
from greta.realizer.situation import Situation
from greta.realizer.underway import Underway
from greta.runtime.preparation import Prepared
from greta.runtime.preparer import Preparer

_SLACK_S = 2.0  # On Greta's examples, the slowest or most repeated gestures need 1.4 s.
_KEYS_THAT_KEEP_TIMES = frozenset(
    ("stillness", "eye_contact", "talking_rests", "automatic_faces", "automatic_gestures")
)


def changes_times(preparer: Preparer) -> bool:
    """Whether its `--set` can make a movement end at another time."""
    return bool(_keys_that_change_times(preparer))


def slack(preparer: Preparer) -> float:
    """The seconds that a condition's file gets for movements that end late. The other hand needs none."""
    return _SLACK_S if _keys_that_change_times(preparer) - {"handedness"} else 0.0


def _keys_that_change_times(preparer: Preparer) -> set[str]:
    return {key.lower() for key in preparer.options.changes} - _KEYS_THAT_KEEP_TIMES


def usual_length(
    preparer: Preparer,
    document: Document,
    utterances: Sequence[Utterance],
    situation: Situation,
    lead_in: Callable[[float], float] | None = None,
) -> float:
    """The seconds that a document takes without `--set`, and with nothing else under way."""
    return usual(preparer, document, utterances, situation, lead_in).report.duration


def usual(
    preparer: Preparer,
    document: Document,
    utterances: Sequence[Utterance],
    situation: Situation,
    lead_in: Callable[[float], float] | None = None,
) -> Prepared:
    plain = preparer.changed(changes={}, strict=False)
    stance = replace(situation.stance, rests={})
    alone = replace(situation, character=plain.character, stance=stance, underway=Underway())
    return plain.prepare(document, utterances, alone, lead_in)

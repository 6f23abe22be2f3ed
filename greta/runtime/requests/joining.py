"""Plans a part into the running motion. It changes nothing, so frames go out meanwhile."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from greta.model.document import Document, block_warning
from greta.model.score import SpeechKey
from greta.model.speech import Utterance
from greta.realizer.lead_in import LIPS_S, STREAMED_LEAD_IN_S
from greta.runtime.requests.request import Part, Request
from greta.runtime.session import MotionPlan, Session
from greta.world.motion import Motion

_OVERLAP_S = 0.05  # Speeches that share less than this only touch.
_PLANNING_S_A_CHARACTER, _PLANNING_S_AN_ELEMENT = 1e-4, 1e-3


class Joined(NamedTuple):
    plan: MotionPlan
    muted: frozenset[int] = frozenset()
    """The speeches that are not said, by index."""


def planning_seconds(document: Document) -> float:
    """About how long `join` takes. A long document starts that much later, so that no frame waits for it."""
    characters = sum(len(speech.text) for speech in document.speeches)
    elements = len(document.signals) + len(document.intentions)
    return characters * _PLANNING_S_A_CHARACTER + elements * _PLANNING_S_AN_ELEMENT


def join(
    session: Session, motion: Motion, time: float, request: Request, part: Part, known: Mapping[str, float]
) -> Joined:
    """`known` are the sync points of earlier blocks."""
    assert part.utterances is not None
    document, utterances, earlier = part.document, part.utterances.result(), motion.schedule.score.speech
    document = replace(document, known_times=known) if known else document
    wait = max([0.0, *(key.end for key in earlier), *(sound.end for sound in session.sounds)]) - time
    if request.hurried and request.start is None:
        # It waits only for the lips. They set out from rest, which the frame before has shown already.
        longest = max(LIPS_S - 1 / session.fps, 0.0)
    else:
        longest = STREAMED_LEAD_IN_S if request.start is None else LIPS_S
    lead_in = partial(_short_lead_in, wait, longest) if request.streamed or request.hurried else None
    more = request.open or any(other is not part and other.speaks for other in request.parts)
    plan = session.plan(document, utterances, time, motion, lead_in, more_to_say=more)
    streams_until = max((inf if sound.open else sound.end for sound in session.sounds), default=-inf)
    clashes = frozenset(
        index
        for index, key in enumerate(plan.realization.score.speech)
        if any(_overlap(replace(key, start=key.start + time), other) for other in earlier)
        or (key.utterance.words and key.start + time < streams_until - _OVERLAP_S)
    )
    if clashes:
        plan = session.plan(*_muted(document, utterances, clashes), time, motion, lead_in, more_to_say=more)
    return Joined(plan, clashes)


def _overlap(one: SpeechKey, other: SpeechKey) -> bool:
    if not (one.utterance.words and other.utterance.words):
        return False
    return min(one.end, other.end) - max(one.start, other.start) > _OVERLAP_S


def _short_lead_in(wait: float, longest: float, wanted: float) -> float:
    return max(wait, min(wanted, longest))


def _muted(
    document: Document, utterances: Sequence[Utterance], clashes: frozenset[int]
) -> tuple[Document, list[Utterance]]:
    """There is one mouth, and the earlier block keeps it. Behaviours tied to the speech keep their times."""
    muted, warnings = list(utterances), []
    for index in sorted(clashes):
        said, speech = muted[index], document.speeches[index]
        silence = replace(said.audio, samples=said.audio.samples * 0)
        muted[index] = replace(said, audio=silence, words=(), phonemes=())
        message = f'"{speech.id}" is not said, as an earlier block is speaking. Append it to hear both.'
        warnings.append(block_warning(speech.source, "IMPOSSIBLE_TO_SCHEDULE", message, speech.id))
    return replace(document, diagnostics=(*document.diagnostics, *warnings)), muted

"""Settles the conflicts between a document's timed signals, and writes the score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isfinite

from greta.model.curve import Curve, CurveMove
from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import ActionUnit, Document
from greta.model.limits import MAX_DURATION_S
from greta.model.result import SignalRecord
from greta.model.score import FaceKey, Score, SpeechKey, posture
from greta.model.speech import Utterance
from greta.realizer.arms import realize_arms
from greta.realizer.cue import NOTICEABLE_S, Cue, playing
from greta.realizer.faces import face_keys, head_only, lasting_faces
from greta.realizer.feedback import behaviour_warnings, speech_records
from greta.realizer.gaze import gaze_moves
from greta.realizer.habits import Habits, speaking_habits
from greta.realizer.laugh import laugh
from greta.realizer.legs import Legs
from greta.realizer.part_conflicts import share_parts
from greta.realizer.postures import posture_moves, standing_posture
from greta.realizer.scheduling import WHOLE_BODY, timed_cues
from greta.realizer.situation import Situation, Stance
from greta.realizer.underway import HandUnderway
from greta.realizer.whole_body import carriage, realize_body, share_body
from greta.timing.bookings import Booking, Bookings
from greta.timing.timeline import Timeline

TAIL_S = 0.08  # The last frames are still.
_AFTER_SPEECH_S = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Realization:
    score: Score
    duration: float
    signals: tuple[SignalRecord, ...]
    timeline: Timeline
    """On the request's clock, without the lead-in."""
    stance: Stance
    hands: dict[str, HandUnderway]
    legs: Legs
    bookings: tuple[Booking, ...]
    """What it holds of the other parts."""
    diagnostics: tuple[Diagnostic, ...]


def realize(
    document: Document, utterances: Sequence[Utterance], situation: Situation, offset: float
) -> Realization:
    """`offset` is the lead-in: the document's time 0, in seconds from frame 0."""
    cues, timeline = timed_cues(document, utterances, situation, offset)
    spoken = zip(timeline.speeches, utterances, strict=True)
    speech = tuple(
        SpeechKey(timed.times["start"] + offset, said) for timed, said in spoken if not timed.fault
    )
    result = _write_score(cues, speech, timeline, situation, offset)
    if result.duration > MAX_DURATION_S:
        raise Source(document.name).error("limit", "the performance is over the limit of 2 hours.")
    for cue in cues:
        _account(cue, situation)
    records = tuple(cue.record() for cue in cues)
    if document.dialect != "standard":
        warnings = (cue.signal.source.warning(*fault) for cue in cues for fault in cue.faults)
        return replace(result, signals=records, diagnostics=(*warnings, *timeline.diagnostics))
    diagnostics = (*timeline.diagnostics, *behaviour_warnings(cues, timeline, situation.without))
    return replace(result, signals=(*speech_records(timeline, offset), *records), diagnostics=diagnostics)


def _write_score(
    cues: Sequence[Cue],
    speech: tuple[SpeechKey, ...],
    timeline: Timeline,
    situation: Situation,
    offset: float,
) -> Realization:
    """Every modality is worked out even if it is left out, so that the others stay as they are."""
    without, taken = situation.without, situation.underway.bookings
    passing = [cue for cue in playing(cues, "head", "torso", "shoulder", "gaze", "laugh") if not cue.lasting]
    busy = share_parts(passing, taken)
    bookings = (*(b for b in busy if b not in taken), *share_body(playing(cues, *WHOLE_BODY), taken))
    body = realize_body(playing(cues, *WHOLE_BODY), situation)
    arms = realize_arms(playing(cues, "gesture"), body.rests, timeline.accents(offset), situation)
    held = dict(situation.stance.postures)
    moves = arms.trunk + posture_moves(playing(cues, "head", "torso", "shoulder", "gesture"), held)
    if body.moves:
        moves, held["pose"] = moves + body.moves, carriage(body.pose)
    looking = [cue for cue in playing(cues, "gaze", "head") if cue.aim is not None]
    looks, blinks, held["gaze"] = gaze_moves(looking, held.get("gaze", posture()))
    faces, face = _faces(playing(cues, "face"), situation)
    for shaking, grinning in (laugh(cue) for cue in playing(cues, "laugh") if "laugh" not in without):
        moves += shaking
        faces += grinning
    motion = [*moves, *looks, *(move for hand in arms.hands.values() for move in hand.curve.moves)]
    duration = _duration(cues, motion, speech, timeline, offset)
    habits = _habits(cues, speech, busy, situation)
    moves += habits.moves + ([] if "gaze" in without else looks + habits.gaze_moves)
    hands = arms.hands
    if "gesture" in without:
        hands = {side: replace(hand, curve=Curve(hand.curve.base)) for side, hand in hands.items()}
    score = Score(
        hands["left"].curve,
        hands["right"].curve,
        Curve(standing_posture(situation), moves),
        head_only(faces) if "face" in without else (*faces, *habits.faces),
        speech,
        tuple(sorted(habits.blinks + blinks)) if situation.idle else (),
    )
    stance = Stance(arms.rests, held, face, body.legs.footing, body.pose)
    return Realization(score, duration, (), timeline, stance, hands, body.legs, bookings, ())


def _faces(cues: Sequence[Cue], situation: Situation) -> tuple[list[FaceKey], tuple[ActionUnit, ...]]:
    """The keys, and the face that remains."""
    keys, face = lasting_faces([cue for cue in cues if cue.lasting], situation)
    return keys + [key for cue in cues if not cue.lasting for key in face_keys(cue, situation.seed)], face


def _habits(cues: Sequence[Cue], speech: Sequence[SpeechKey], busy: Bookings, situation: Situation) -> Habits:
    if not situation.idle:
        return Habits()
    for cue in playing(cues, "gaze"):
        busy.book("gaze", cue.times["start"], cue.times["end"], cue.signal.id)
    return speaking_habits(speech, busy, situation)


def _duration(
    cues: Sequence[Cue],
    moves: Sequence[CurveMove],
    speech: Sequence[SpeechKey],
    timeline: Timeline,
    offset: float,
) -> float:
    document, spans = timeline.document, (*timeline.speeches, *timeline.intentions)
    ends = [document.until and document.until + offset, *[move.end for move in moves]]
    ends += [cue.times["end"] for cue in cues if cue.plays]
    ends += [key.end + _AFTER_SPEECH_S for key in speech if key.utterance.words]
    ends += [timed.times["end"] + offset for timed in spans if not timed.fault]
    last = max(filter(isfinite, ends), default=0.0)
    return last + TAIL_S if last > 0 or document.dialect == "standard" else last


def _account(cue: Cue, situation: Situation) -> None:
    """Say what the steps before have not: that it was left out, or that a time asked for was not kept."""
    if cue.signal.modality in situation.without:
        cue.note("dropped", f"The {cue.signal.modality} modality is left out.")
    point, missed = cue.missed()
    if cue.status == "played" and abs(missed) > NOTICEABLE_S:
        way = "later" if missed > 0 else "earlier"
        cause = "" if cue.notes else ", to stay within the limits on speed"
        cue.note("moved", f"Its {point} is {abs(missed):.2f} s {way} than asked{cause}.")

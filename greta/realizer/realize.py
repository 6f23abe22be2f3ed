"""Settles the conflicts between a document's timed signals, and writes the score."""

from collections.abc import Sequence
from math import inf, isfinite

from greta.model.curve import Curve, CurveMove
from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import Document
from greta.model.duration_limit import longest_in_words, longest_s
from greta.model.frozen import frozen
from greta.model.move_writer import MoveWriter
from greta.model.replacing import replace
from greta.model.result import MovementRecord, SignalRecord
from greta.model.score import POSTURE_CHANNELS, Score, SpeechKey, posture
from greta.model.speech import Utterance
from greta.realizer.arms import realize_arms
from greta.realizer.behaviour import NOTICEABLE_S, Behaviour, playing
from greta.realizer.faces import head_only, realize_faces
from greta.realizer.gaze import add_looks
from greta.realizer.habits import AFTER_SPEECH_S, Habits
from greta.realizer.laugh import laugh
from greta.realizer.part_conflicts import share_parts
from greta.realizer.postures import add_postures, standing_posture
from greta.realizer.resolver import LISTENER_NAMES
from greta.realizer.schedule import Schedule
from greta.realizer.scheduling import timed_behaviours
from greta.realizer.situation import Situation, Stance
from greta.realizer.turn_shifts import add_turn_shifts
from greta.realizer.whole_body import WholeBody, carriage, share_body, walking_spans
from greta.speech.intonation import heard_phrases
from greta.timing.timeline import Accent, Timeline

TAIL_S = 0.08  # The last frames are still.
_MOVES_A_SIGNAL, _MOVES_AN_ACCENT = 8, 4  # Usually enough room in the posture curve.
_UPPER_BODY = ("head", "torso", "shoulder", "gaze", "laugh")


@frozen(eq=False)
class Realization(Schedule):
    """One request's schedule, whose times count from its frame 0, and what there is to report of it."""

    duration: float
    timeline: Timeline
    """On the request's clock, without the lead-in."""
    movements: tuple[MovementRecord, ...] = ()
    """The larger ones that it makes unasked."""
    nods: Sequence[CurveMove] = ()
    """The moves of the head's signals that pass."""
    signals: tuple[SignalRecord, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()


def realize(
    document: Document, utterances: Sequence[Utterance], situation: Situation, offset: float
) -> Realization:
    """`offset` is the lead-in: the document's time 0, in seconds from frame 0."""
    items, timeline = timed_behaviours(document, utterances, situation, offset)
    result = _write_score(items, timeline, situation, offset)
    if result.duration > longest_s():
        raise Source(document.name).error(
            "limit", f"the performance is over the limit of {longest_in_words()}."
        )
    for item in items:
        _account(item, situation)
    records = tuple(map(Behaviour.record, items))
    if document.dialect != "standard":
        warnings = (item.place_of(code).warning(code, why) for item in items for code, why in item.faults)
        return replace(result, signals=records, diagnostics=(*warnings, *timeline.diagnostics))
    from greta.realizer.feedback import behaviour_warnings, speech_records

    diagnostics = (*timeline.diagnostics, *behaviour_warnings(items, timeline, situation.without))
    return replace(result, signals=(*speech_records(timeline, offset), *records), diagnostics=diagnostics)


def _write_score(
    items: Sequence[Behaviour], timeline: Timeline, situation: Situation, offset: float
) -> Realization:
    """Every modality is worked out even if it is left out, so that the others stay as they are."""
    without, taken = situation.without, situation.underway.bookings
    spoken = zip(timeline.speeches, timeline.utterances, strict=True)
    speech = [SpeechKey(timed.times["start"] + offset, said) for timed, said in spoken if not timed.fault]
    voiced = [key for key in speech if key.utterance.words or heard_phrases(key.utterance.audio)]
    busy = share_parts([item for item in playing(items, *_UPPER_BODY) if not item.lasting], taken)
    bookings = (*(b for b in busy if b not in taken), *share_body(items, taken))
    body = WholeBody(items, situation)
    gestures, walks = playing(items, "gesture"), walking_spans(items, situation)
    accents = sorted((*timeline.accents(offset), *_heard_accents(voiced)))
    arms = realize_arms(gestures, body.rests, walks, voiced, accents, situation)
    held = dict(situation.stance.postures)
    moves = MoveWriter(POSTURE_CHANNELS, _MOVES_A_SIGNAL * len(items) + _MOVES_AN_ACCENT * len(accents))
    gaze = MoveWriter(POSTURE_CHANNELS) if "gaze" in without else moves
    nods = add_postures(moves, playing(items, "head", "torso", "shoulder", "gesture"), held)
    if body.moves:
        moves.extend(body.moves)
        held["pose"] = carriage(body.pose)
    looking = [item for item in playing(items, "gaze", "head") if item.aim is not None]
    blinks, held["gaze"] = add_looks(gaze, looking, held.get("gaze", posture()), situation.seed)
    faces, face = realize_faces(playing(items, "face"), situation, timeline.document.is_grave)
    for shaking, grinning in (laugh(item) for item in playing(items, "laugh") if "laugh" not in without):
        moves.extend(shaking)
        faces += grinning
    still_from = max(arms.end, moves.end_from(0), gaze.end_from(0))
    duration = _duration(items, still_from, voiced, timeline, offset)
    for item in playing(items, "gaze"):
        busy.book("gaze", item.times["start"], item.times["end"], item.signal.id)
    habits = Habits(situation, busy, moves, gaze)
    for number, key in enumerate(speech if situation.idle else ()):
        habits.add(number, key)
    shift_records = add_turn_shifts(moves, speech if situation.shifts_weight else (), situation.seed)
    brows = habits.faces if situation.character.manner.automatic_faces else []
    score = Score(
        Curve(standing_posture(situation), moves.table()),
        head_only(faces) if "face" in without else (*faces, *brows),
        tuple(speech),
        tuple(sorted(habits.blinks + blinks)) if situation.idle else (),
    )
    stance = Stance(arms.rests, held, face, body.legs.footing, body.pose)
    movements = [movement for movement in (*shift_records, *habits.movements) if movement.part not in without]
    movements += [] if "gesture" in without else arms.movements
    aimed = (item for item in looking if item.signal.target.lower() not in ("", *LISTENER_NAMES))
    aims_until = max((item.times["end"] for item in aimed), default=-inf)
    shown = () if "head" in without else nods
    parts = score, stance, arms.hands, body.legs, bookings
    return Realization(*parts, duration, timeline, tuple(sorted(movements)), shown, aims_until=aims_until)


def _heard_accents(speech: Sequence[SpeechKey]) -> list[Accent]:
    """Of the speeches that have no words, each with the prominence of a content word or more."""
    return [
        (key.start + accent.time, 0.5 + 0.5 * accent.strength)
        for key in speech
        if not key.utterance.words
        for phrase in heard_phrases(key.utterance.audio)
        for accent in phrase.accents
    ]


def _duration(
    items: Sequence[Behaviour],
    still_from: float,
    voiced: Sequence[SpeechKey],
    timeline: Timeline,
    offset: float,
) -> float:
    document, spans = timeline.document, (*timeline.speeches, *timeline.intentions)
    ends = [document.until and document.until + offset, still_from]
    ends += [item.times["end"] for item in items if item.plays]
    ends += [key.end + AFTER_SPEECH_S for key in voiced]
    ends += [timed.times["end"] + offset for timed in spans if not timed.fault]
    last = max(filter(isfinite, ends), default=0.0)
    return last + TAIL_S if last > 0 or document.dialect == "standard" else last


def _account(item: Behaviour, situation: Situation) -> None:
    """Say what the steps before have not: that it was left out, or that a time asked for was not kept."""
    if item.signal.modality in situation.without:
        item.note("dropped", f"The {item.signal.modality} modality is left out.")
    point, missed = item.missed()
    if item.status == "played" and abs(missed) > NOTICEABLE_S:
        way = "later" if missed > 0 else "earlier"
        cause = "" if item.notes else ", to stay within the limits on speed"
        item.note("moved", f"Its {point} is {abs(missed):.2f} s {way} than asked{cause}.")

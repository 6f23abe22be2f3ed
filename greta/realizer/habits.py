"""What a speaker does unasked: breathes for each phrase, marks accents, looks away to think."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import radians
from typing import NamedTuple

from greta.characters.character import Character
from greta.characters.manner import Expressivity
from greta.model.chance import Draws
from greta.model.curve import CurveMove
from greta.model.document import ActionUnit, Look
from greta.model.score import FaceKey, SpeechKey, posture
from greta.model.score import Posture as P
from greta.model.speech import Word
from greta.realizer.gaze import aim_at, shift_moves
from greta.realizer.situation import Situation
from greta.timing.bookings import Bookings

_PAUSE_S = 0.14
_LONGEST_PHRASE_S = 4.0
_NOD_GAP_S = 0.5
_BROWS = (ActionUnit(1), ActionUnit(2))


@dataclass(slots=True)
class Habits:
    moves: list[CurveMove] = field(default_factory=list)
    gaze_moves: list[CurveMove] = field(default_factory=list)
    faces: list[FaceKey] = field(default_factory=list)
    blinks: list[float] = field(default_factory=list)


class _Speaker(NamedTuple):
    character: Character
    head: Expressivity
    face: Expressivity
    gaze: Expressivity
    size: float
    """Of the head's movements."""

    @classmethod
    def of(cls, character: Character) -> "_Speaker":
        head, face, gaze = (character.expressivity(modality, {}) for modality in ("head", "face", "gaze"))
        return cls(
            character, head, face, gaze, 1.3 * (1 - character.manner.stillness) * (1 + 0.5 * head.extent)
        )


def speaking_habits(speech: Sequence[SpeechKey], busy: Bookings, situation: Situation) -> Habits:
    """They give way to signals that hold the head or the gaze. All end within 0.4 s of the speech."""
    habits, speaker = Habits(), _Speaker.of(situation.character)
    for number, key in enumerate(speech):
        phrases = list(_phrases(key.utterance.words))
        if phrases:
            _breathe(habits, key.start, phrases)
        for index, phrase in enumerate(phrases):
            # The words are in the key, or each clause of a stream would move as the one before.
            event = (number, index, phrase[0].text, len(phrase))
            draws = Draws(situation.seed, event)
            _take_bearing(habits, key.start, phrase, speaker, draws)
            _mark_accents(habits, key.start, phrase, busy, speaker, situation.seed, event)
            _look_away(habits, key.start, phrase, index == len(phrases) - 1, busy, speaker, draws)
            if draws.chance("blink") < 0.4:
                habits.blinks.append(key.start + phrase[-1].end - 0.05)
    return habits


def _phrases(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    first = 0
    for index, word in enumerate(words):
        last = index + 1 == len(words)
        if (
            last
            or words[index + 1].start - word.end > _PAUSE_S
            or word.end - words[first].start > _LONGEST_PHRASE_S
        ):
            yield words[first : index + 1]
            first = index + 1


def _breathe(habits: Habits, origin: float, phrases: Sequence[Sequence[Word]]) -> None:
    """A quick breath in before each phrase, as deep as the phrase is long, and a slow one out."""
    first, last = origin + phrases[0][0].start, origin + phrases[-1][-1].end
    driven = posture((P.SPEECH_BREATHING, 1.0))
    habits.moves += [
        CurveMove(max(first - 0.6, 0.0), first + 0.3, driven),
        CurveMove(last - 0.4, last + 0.4, -driven),
    ]
    for phrase in phrases:
        start, end = origin + phrase[0].start, origin + phrase[-1].end
        breath = posture((P.BREATH, min(0.45 + 0.3 * (end - start), 1.4)))
        full = max(start + 0.05, 0.4)
        habits.moves += [
            CurveMove(full - 0.4, full, breath, 0.3),
            CurveMove(full, max(end, full + 0.3), -breath, 0.0),
        ]


def _take_bearing(
    habits: Habits, origin: float, phrase: Sequence[Word], speaker: _Speaker, draws: Draws
) -> None:
    """The head takes a slightly new bearing for each phrase (McClave, 2000)."""
    start, end = origin + phrase[0].start, origin + phrase[-1].end
    left, tilt, up = (draws.chance("bearing", axis) - 0.5 for axis in range(3))
    bearing = posture(
        (P.HEAD_LEFT, 0.15 * left), (P.HEAD_TILT, 0.11 * tilt), (P.HEAD_DOWN, 0.04 * up - 0.015)
    )
    habits.moves.append(CurveMove(max(start - 0.4, 0.0), end + 0.4, bearing * speaker.size, 0.0, cycles=0.5))


def _mark_accents(
    habits: Habits,
    origin: float,
    phrase: Sequence[Word],
    busy: Bookings,
    speaker: _Speaker,
    seed: int,
    event: object,
) -> None:
    head, face, latest = speaker.head, speaker.face, -1.0
    half = 0.22 * head.slowness**0.5
    for word in phrase:
        time = origin + word.stress
        if time - latest < _NOD_GAP_S or word.prominence < 0.35 or time < 0.1:
            continue
        draws = Draws(seed, (event, word.position))
        if draws.chance("nod") < head.activation * (0.55 + word.prominence):
            latest = time
            if not busy.holders("head movement", time - 0.3, time + 0.4):
                depth = radians(1.2 + 3.2 * word.prominence) * speaker.size * (1 + 0.3 * head.power)
                nod = posture((P.HEAD_DOWN, depth), (P.HEAD_LEFT, depth * (draws.chance("aside") - 0.5)))
                habits.moves.append(
                    CurveMove(max(time - 0.8 * half, 0.0), time + 1.4 * half, nod, 0.2, cycles=0.5)
                )
        if draws.chance("brows") < face.activation * word.prominence**2:
            strength = (0.15 + 0.3 * word.prominence) * (1 + 0.3 * face.extent)
            habits.faces.append(
                FaceKey(_BROWS, max(time - 0.25, 0.0), time, time + 0.08, time + 0.4, strength)
            )


def _look_away(
    habits: Habits,
    origin: float,
    phrase: Sequence[Word],
    final: bool,
    busy: Bookings,
    speaker: _Speaker,
    draws: Draws,
) -> None:
    """Speakers look away as they start a phrase, and back before they yield the turn (Kendon, 1967)."""
    character, manner = speaker.character, speaker.gaze
    if draws.chance("away") < character.manner.eye_contact:
        return
    start, end = max(origin + phrase[0].start - 0.2, 0.1), origin + phrase[-1].end
    back = min(start + 0.6 + 0.7 * draws.chance("away for"), end - (0.8 if final else 0.2))
    if back - start < 0.45 or busy.holders("gaze", start - 0.6, back + 0.9):
        return
    side = 1 if draws.chance("away side") < 0.5 else -1
    look = Look(side * radians(11 + 7 * draws.chance("away far")), radians(16 * draws.chance("away up") - 8))
    aim = aim_at(None, look, character.body.skeleton, manner)
    habits.gaze_moves += [
        *shift_moves(aim, start, start + 0.45, manner),
        *shift_moves(-aim, back, back + 0.35, manner),
    ]
    habits.blinks += [back] if draws.chance("away blink") < 0.5 else []

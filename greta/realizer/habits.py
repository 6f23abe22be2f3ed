"""What a speaker does unasked: breathes for each phrase, marks accents, looks away to think."""

from collections.abc import Iterator, Sequence
from math import radians

from greta.model.chance import Draws
from greta.model.curve import CurveMove
from greta.model.document import ActionUnit, Look
from greta.model.result import MovementRecord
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


class Habits:
    """They give way to signals that hold the head or the gaze. All end within 0.4 s of the speech."""

    def __init__(self, situation: Situation, busy: Bookings) -> None:
        self.moves: list[CurveMove] = []
        self.gaze_moves: list[CurveMove] = []
        self.looks_away: list[MovementRecord] = []
        self.faces: list[FaceKey] = []
        self.blinks: list[float] = []
        self._character, self._seed, self._busy = situation.character, situation.seed, busy
        manners = (self._character.expressivity(modality, {}) for modality in ("head", "face", "gaze"))
        self._head, self._face, self._gaze = manners
        self._head_size = 1.3 * (1 - self._character.manner.stillness) * (1 + 0.5 * self._head.extent)

    def add(self, number: int, key: SpeechKey) -> None:
        """For the request's speech of this number."""
        phrases = list(_phrases(key.utterance.words))
        spans = [(key.start + phrase[0].start, key.start + phrase[-1].end) for phrase in phrases]
        if spans:
            self._breathe(spans)
        for index, (phrase, (start, end)) in enumerate(zip(phrases, spans, strict=True)):
            # The words are in the key, or each clause of a stream would move as the one before.
            event = (number, index, phrase[0].text, len(phrase))
            draws = Draws(self._seed, event)
            self._take_bearing(start, end, draws)
            self._mark_accents(key.start, phrase, event)
            self._look_away(start, end, index == len(phrases) - 1, draws)
            if draws.chance("blink") < 0.4:
                self.blinks.append(end - 0.05)

    def _breathe(self, phrases: Sequence[tuple[float, float]]) -> None:
        """A quick breath in before each phrase, as deep as the phrase is long, and a slow one out."""
        first, last = phrases[0][0], phrases[-1][1]
        driven = posture((P.SPEECH_BREATHING, 1.0))
        self.moves.append(CurveMove(max(first - 0.6, 0.0), first + 0.3, driven))
        self.moves.append(CurveMove(last - 0.4, last + 0.4, -driven))
        for start, end in phrases:
            breath = posture((P.BREATH, min(0.45 + 0.3 * (end - start), 1.4)))
            full = max(start + 0.05, 0.4)
            self.moves.append(CurveMove(full - 0.4, full, breath, 0.3))
            self.moves.append(CurveMove(full, max(end, full + 0.3), -breath, 0.0))

    def _take_bearing(self, start: float, end: float, draws: Draws) -> None:
        """The head takes a slightly new bearing for each phrase (McClave, 2000)."""
        left, tilt, up = (draws.chance("bearing", axis) - 0.5 for axis in range(3))
        angles = (P.HEAD_LEFT, 0.15 * left), (P.HEAD_TILT, 0.11 * tilt), (P.HEAD_DOWN, 0.04 * up - 0.015)
        bearing = posture(*angles) * self._head_size
        self.moves.append(CurveMove(max(start - 0.4, 0.0), end + 0.4, bearing, 0.0, cycles=0.5))

    def _mark_accents(self, origin: float, phrase: Sequence[Word], event: object) -> None:
        head, face, latest = self._head, self._face, -1.0
        half = 0.22 * head.slowness**0.5
        for word in phrase:
            time = origin + word.stress
            if time - latest < _NOD_GAP_S or word.prominence < 0.35 or time < 0.1:
                continue
            draws = Draws(self._seed, (event, word.position))
            if draws.chance("nod") < head.activation * (0.55 + word.prominence):
                latest = time
                if not self._busy.holders("head movement", time - 0.3, time + 0.4):
                    depth = radians(1.2 + 3.2 * word.prominence) * self._head_size * (1 + 0.3 * head.power)
                    nod = posture((P.HEAD_DOWN, depth), (P.HEAD_LEFT, depth * (draws.chance("aside") - 0.5)))
                    start = max(time - 0.8 * half, 0.0)
                    self.moves.append(CurveMove(start, time + 1.4 * half, nod, 0.2, cycles=0.5))
            if draws.chance("brows") < face.activation * word.prominence**2:
                strength = (0.15 + 0.3 * word.prominence) * (1 + 0.3 * face.extent)
                start = max(time - 0.25, 0.0)
                self.faces.append(FaceKey(_BROWS, start, time, time + 0.08, time + 0.4, strength))

    def _look_away(self, start: float, end: float, final: bool, draws: Draws) -> None:
        """Speakers look away as they start a phrase, and back before they yield the turn (Kendon, 1967)."""
        if draws.chance("away") < self._character.manner.eye_contact:
            return
        away = max(start - 0.2, 0.1)
        back = min(away + 0.6 + 0.7 * draws.chance("away for"), end - (0.8 if final else 0.2))
        if back - away < 0.45 or self._busy.holders("gaze", away - 0.6, back + 0.9):
            return
        side = 1 if draws.chance("away side") < 0.5 else -1
        left, up = (
            side * radians(11 + 7 * draws.chance("away far")),
            radians(16 * draws.chance("away up") - 8),
        )
        aim = aim_at(None, Look(left, up), self._character.body.skeleton, self._gaze)
        self.gaze_moves += shift_moves(aim, away, away + 0.45, self._gaze)
        self.gaze_moves += shift_moves(-aim, back, back + 0.35, self._gaze)
        reason = "A speaker looks away as a phrase starts, and back before it ends."
        self.looks_away.append(MovementRecord(away, back + 0.35, "gaze", "look away", reason))
        self.blinks += [back] if draws.chance("away blink") < 0.5 else []


def _phrases(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    first = 0
    for index, word in enumerate(words):
        pauses = index + 1 == len(words) or words[index + 1].start - word.end > _PAUSE_S
        if pauses or word.end - words[first].start > _LONGEST_PHRASE_S:
            yield words[first : index + 1]
            first = index + 1

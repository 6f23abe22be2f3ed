"""What a speaker does unasked: breathes for each phrase, moves with the voice, looks away to think."""

from collections.abc import Sequence
from math import radians

from greta.model.chance import Draws
from greta.model.document import Look
from greta.model.move_writer import MoveWriter
from greta.model.result import MovementRecord
from greta.model.score import FaceKey, SpeechKey
from greta.model.score import Posture as P
from greta.realizer.gaze import aim_at
from greta.realizer.gaze_shifts import add_shift, shift_blinks
from greta.realizer.situation import Situation
from greta.realizer.speaking_head import SpeakingHead, with_words
from greta.speech.intonation import heard_phrases
from greta.timing.bookings import Bookings

AFTER_SPEECH_S = 0.4
_SHORT_TURN_S = 1.0  # A word or two are said eye to eye.
_YIELDING_S = 0.5  # Of a turn's end, for which the eyes are on the addressee.
_CONTACT_S = 1.0  # The least between two looks away.


class Habits:
    """They give way to signals that hold the head or the gaze. All end within 0.4 s of the speech."""

    def __init__(self, situation: Situation, busy: Bookings, moves: MoveWriter, gaze: MoveWriter) -> None:
        """Both writers are of the posture channels, and may be the same."""
        self._moves, self._gaze_moves = moves, gaze
        self.faces: list[FaceKey] = []
        self.blinks: list[float] = []
        self.movements: list[MovementRecord] = []
        self._situation, self._busy = situation, busy
        self._gaze = situation.character.expressivity("gaze", {})
        self._looked_back = -_CONTACT_S

    def add(self, number: int, key: SpeechKey) -> None:
        """For the request's speech of this number."""
        audio = key.utterance.audio
        phrases = with_words(heard_phrases(audio), key.utterance.words)
        if not phrases:
            return
        spans = [(key.start + phrase.start, key.start + phrase.end) for phrase in phrases]
        silent_from = spans[-1][1]
        self._breathe(spans)
        head = SpeakingHead(self._situation, self._busy, self._moves, key.start, key.end + AFTER_SPEECH_S)
        for index, (phrase, (start, end)) in enumerate(zip(phrases, spans, strict=True)):
            # The length is in the key, or each clause of a stream would move as the one before.
            draws = Draws(self._situation.seed, (number, index, len(audio.samples)))
            head.follow(phrase, draws)
            if not (number == index == 0 and self._look_away_to_begin(start, silent_from, draws)):
                self._look_away(start, min(end - 0.2, silent_from - 0.8), draws)
            if draws.chance("blink") < 0.3:
                self.blinks.append(end - 0.05)
        head.come_to_rest(silent_from)
        self.faces += head.faces
        self.movements += head.movements

    def _breathe(self, phrases: Sequence[tuple[float, float]]) -> None:
        """A quick breath in before each phrase, as deep as the phrase is long, and a slow one out."""
        first, last = phrases[0][0], phrases[-1][1]
        self._moves.add(max(first - 0.6, 0.0), first + 0.3, P.SPEECH_BREATHING, 1.0)
        self._moves.add(last - 0.4, last + 0.4, P.SPEECH_BREATHING, -1.0)
        for start, end in phrases:
            depth, full = min(0.45 + 0.3 * (end - start), 1.4), max(start + 0.05, 0.4)
            self._moves.add(full - 0.4, full, P.BREATH, depth, 0.3)
            self._moves.add(full, max(end, full + 0.3), P.BREATH, -depth, 0.0)

    def _look_away(self, start: float, back_by: float, draws: Draws) -> None:
        """Speakers look away as they start a phrase, and back before they yield the turn (Kendon, 1967)."""
        eye_contact = self._situation.character.manner.eye_contact
        if draws.chance("away") < eye_contact or self._situation.looks_away == "never":
            return
        away = max(start - 0.2, 0.1, self._looked_back + _CONTACT_S)
        back = min(away + 0.7 + 0.8 * draws.chance("away for"), back_by)
        if back - away < 0.55 or not self._busy.is_free("gaze", away - 0.6, back + 0.9):
            return
        self._avert(away, back, draws, "A speaker looks away as a phrase starts, and back before it ends.")

    def _look_away_to_begin(self, start: float, silent_from: float, draws: Draws) -> bool:
        """One who takes the turn does so before the first word, and is back before any planned look."""
        if self._situation.looks_away != "to begin" or self._situation.character.manner.eye_contact >= 1:
            return False
        if silent_from - start < _SHORT_TURN_S:
            return False
        away = max(start - 0.55, 0.1)
        latest = min(start + 0.6 + 0.8 * draws.chance("away for"), silent_from - _YIELDING_S)
        backs = (latest - 0.1 * step for step in range(int((latest - away - 0.45) / 0.1) + 1))
        back = next((time for time in backs if self._busy.is_free("gaze", away, time + 0.05)), None)
        if back is None or back - away < 0.45:
            return False
        self._avert(away, back, draws, "A speaker looks away to begin a turn, and back to yield it.")
        return True

    def _avert(self, away: float, back: float, draws: Draws, reason: str) -> None:
        character, self._looked_back = self._situation.character, back
        side = 1 if draws.chance("away side") < 0.5 else -1
        left = side * radians(11 + 9 * draws.chance("away far"))
        up = radians(16 * draws.chance("away up") - 8)
        aim = aim_at(None, Look(left, up, influence="head"), character.body.skeleton, self._gaze)
        is_free = self._busy.is_free
        held = not (is_free("head pose", away, back + 0.5) and is_free("head movement", away, back + 0.5))
        for channel in (P.HEAD_LEFT, P.HEAD_DOWN):
            aim[channel] *= 0.0 if held else 1 - character.manner.stillness
        for change, time in ((aim, away), (-aim, back)):
            angle = add_shift(self._gaze_moves, change, time, time + 0.5, self._gaze)
            self.blinks += shift_blinks(angle, time, self._situation.seed)
        self.movements.append(MovementRecord(away, back + 0.5, "gaze", "look away", reason))

"""A head and brows that follow the voice. They need no words, which only refine what was heard."""

from bisect import bisect
from collections.abc import Sequence
from math import copysign, radians

from greta.geometry.kernel import Flag, direct, kernel_class
from greta.model.chance import Draws
from greta.model.document import ActionUnit
from greta.model.move_writer import MoveWriter
from greta.model.result import MovementRecord
from greta.model.score import FaceKey
from greta.model.score import Posture as P
from greta.model.speech import Word
from greta.realizer.situation import Situation
from greta.speech.intonation import HeardAccent, HeardPhrase
from greta.timing.bookings import Bookings

# The sizes are for a STILLNESS of 0. They were set by eye, beside the speeds and spectra of captured talkers.
_MELODY_RAD: float = radians(2.9)  # For each spread of the voice's pitch.
_NOD_RAD: float = radians(4.5)
_QUESTION_RAD: float = radians(6)
_PHRASE_TURN_RAD: float = radians(8.5)
_ACCENT_TURN_RAD: float = radians(7)
_TILT_SHARE: float = 0.5  # Of an accent's turn, as the captured talkers' speeds are.
_UNDER_SIGNAL: float = 0.3  # What is left of a pose while a signal directs the head or the gaze.
_REPORTED_TURN_RAD: float = radians(7)
_REPORTED_LIFT_RAD: float = radians(2)
_NOD_GAP_S: float = 0.6
_BROWS_GAP_S: float = 0.9
_BROWS = (ActionUnit(1), ActionUnit(2))
_QUESTION_MARKS = frozenset("?？؟")


@kernel_class
class SpeakingHead:
    """Writes its moves for one speech, whose sound starts at `origin`. All are over at `until`."""

    faces: list[FaceKey]
    movements: list[MovementRecord]
    moves: MoveWriter
    busy: Bookings
    origin: float
    until: float
    size: float
    activation: float
    power: float
    slowness: float
    pace: float
    """The factor on its durations."""
    brow_size: float
    brow_activation: float
    up: float
    left: float
    tilt: float
    nodded: float
    raised: float
    """Both are when it last did."""

    def __init__(
        self, situation: Situation, busy: Bookings, moves: MoveWriter, origin: float, until: float
    ) -> None:
        self.go_on(busy, moves)
        self.origin, self.until = origin, until
        character = situation.character
        head, face = character.expressivity("head", {}), character.expressivity("face", {})
        liveliness = 1 - character.manner.stillness
        self.size = liveliness * (1 + 0.5 * head.extent)
        self.activation, self.power, self.slowness = head.activation, head.power, head.slowness
        self.pace = self.slowness**0.5
        self.brow_size = min(1.5 * liveliness, 1.0) * (1 + 0.3 * face.extent)
        self.brow_activation = face.activation
        self.up = self.left = self.tilt = 0.0
        self.nodded = self.raised = -1.0

    def go_on(self, busy: Bookings, moves: MoveWriter) -> None:
        """For a further stretch of a stream, whose faces are then the only ones that it holds."""
        self.busy, self.moves, self.faces, self.movements = busy, moves, [], []

    def follow(self, phrase: HeardPhrase, draws: Draws, begins: Flag = True) -> None:
        """The head holds still in the pause after it (Hadar et al., 1983)."""
        start: float = self.origin + phrase.start
        end: float = self.origin + phrase.end
        rise: float = phrase.rise
        if begins:
            self._take_bearing(start, draws)
        # The head rises and falls with the pitch (Yehia, Kuratate and Vatikiotis-Bateson, 2002).
        time: float
        pitch: float
        for time, pitch in phrase.melody:
            if not rise or time < phrase.end - 0.4:
                self._lift(self.origin + time - 0.38, 0.48, _MELODY_RAD * pitch)
        for index, accent in enumerate(phrase.accents):
            time = self.origin + accent.time
            if not rise or time < end - 0.45:
                if time - self.nodded > _NOD_GAP_S:
                    self._nod(time, accent.strength, draws, index)
                if time - self.raised > _BROWS_GAP_S:
                    self._raise_brows(time, accent.strength, accent.pitch, draws, index)
            if start + 0.4 < time < self.until - 0.9:
                self._swing(time, accent.strength, draws, index)
        if rise:
            self._ask(end, rise)

    @direct
    def come_to_rest(self, silent_from: float) -> None:
        """Whatever signal has the head by then, since nothing of a speech may outlast it."""
        end = min(silent_from + 0.8, self.until)
        self.moves.add(silent_from, end, P.HEAD_DOWN, self.up, 0.0)
        self.moves.add(max(silent_from - 0.5, 0.0), end, P.HEAD_LEFT, -self.left, 0.0)
        self.moves.put(P.HEAD_TILT, -self.tilt)

    @direct
    def _take_bearing(self, start: float, draws: Draws) -> None:
        """A new one for each phrase, mostly on the other side (McClave, 2000)."""
        seconds: float = (0.5 + 0.3 * draws.chance("bearing for")) * self.pace
        begins, before = max(start - 0.25, 0.0), self.left
        if not self._is_free(begins, begins + seconds):
            return
        crosses = draws.is_below("bearing", None, 0.8 if self.left else 0.5)
        side = copysign(1.0, self.left) * (-1.0 if crosses else 1.0)
        left = side * _PHRASE_TURN_RAD * (0.25 + 0.75 * draws.chance("bearing far"))
        self._turn(begins, seconds, left, _PHRASE_TURN_RAD * (2 * draws.chance("bearing tilt") - 1), 0.0)
        if abs(self.left - before) > _REPORTED_TURN_RAD:
            reason = "A speaker's head takes a new bearing for a new phrase."
            self.movements.append(MovementRecord(begins, begins + seconds, "head", "turn", reason))

    @direct
    def _swing(self, time: float, strength: float, draws: Draws, index: int) -> None:
        """Accents also turn and tilt the head, so that its nods go aslant (Graf et al., 2002)."""
        seconds = 0.55 * self.pace
        start = time - 0.55 * seconds
        odds = self.activation + 0.5 * strength
        if self._is_free(start, start + seconds) and draws.is_below("swing", index, odds):
            reach = _ACCENT_TURN_RAD * (0.4 + strength)
            aside: float = draws.chance("aside", index)
            aslant: float = draws.chance("aslant", index)
            self._turn(start, seconds, reach * (2 * aside - 1), _TILT_SHARE * reach * (2 * aslant - 1), 0.5)

    @direct
    def _nod(self, time: float, strength: float, draws: Draws, index: int) -> None:
        """The head goes down through the accented syllable, and comes back more slowly."""
        seconds = 0.24 * self.pace
        start, lowest = time - 0.65 * seconds, time + 0.35 * seconds
        end = min(lowest + 1.8 * seconds, self.until)
        odds = 2.2 * self.activation * strength
        if start >= 0.0 and self._is_free(start, end) and draws.is_below("nod", index, odds):
            nod = _NOD_RAD * strength * self.size * (1.0 + 0.3 * self.power)
            self.moves.add(start, lowest, P.HEAD_DOWN, nod, 0.3)
            self.moves.add(lowest, end, P.HEAD_DOWN, -nod, 0.0)
            self.nodded = time

    @direct
    def _raise_brows(self, time: float, strength: float, pitch: float, draws: Draws, index: int) -> None:
        """They come with peaks of pitch, though not with each (Cavé et al., 1996)."""
        height = min(pitch, 1.5) * strength
        if draws.is_below("brows", index, 1.5 * self.brow_activation * height):
            self._show_brows(time, time + 0.08, 0.18 + 0.22 * height)

    @direct
    def _ask(self, end: float, rise: float) -> None:
        start, before = max(end - 0.45, 0.0), self.up
        self._show_brows(end - 0.15, end + 0.1, 0.45 * rise)
        self._lift(start, 0.45, _QUESTION_RAD * rise)
        if self.up > max(before, _REPORTED_LIFT_RAD):
            reason = "The phrase ends as a question does."
            self.movements.append(MovementRecord(start, start + 0.45, "head", "lift", reason))

    @direct
    def _show_brows(self, peak: float, relax: float, strength: float) -> None:
        if peak > 0.1 and self.brow_size:
            start, end = max(peak - 0.25, 0.0), min(relax + 0.35, self.until)
            self.faces.append(FaceKey(_BROWS, start, peak, relax, end, strength * self.brow_size))
            self.raised = peak

    @direct
    def _lift(self, start: float, seconds: float, up: float) -> None:
        start = max(start, 0.0)
        if self._is_free(start, start + seconds):
            up *= self._size_during(start, start + seconds)
            self.moves.add(start, start + seconds, P.HEAD_DOWN, self.up - up, 0.0)
            self.up = up

    @direct
    def _turn(self, start: float, seconds: float, left: float, tilt: float, kept: float) -> None:
        """To these angles, plus a share of the present ones. Slow turns go further."""
        size: float = self._size_during(start, start + seconds) * self.slowness
        left, tilt = size * left + kept * self.left, size * tilt + kept * self.tilt
        self.moves.add(start, start + seconds, P.HEAD_LEFT, left - self.left, 0.3)
        self.moves.put(P.HEAD_TILT, tilt - self.tilt)
        self.left, self.tilt = left, tilt

    @direct
    def _is_free(self, start: float, end: float) -> Flag:
        """Whether the head may move then: a signal's nod or shake must be seen alone."""
        return self.size > 0.0 and end <= self.until and self.busy.is_free("head movement", start, end)

    @direct
    def _size_during(self, start: float, end: float) -> float:
        free = self.busy.is_free("head pose", start, end) and self.busy.is_free("gaze", start, end)
        return self.size if free else self.size * _UNDER_SIGNAL


def with_words(phrases: Sequence[HeardPhrase], words: Sequence[Word]) -> list[HeardPhrase]:
    """Accents count for less on slight words. A question mark counts as a rise, which many voices lack."""
    if not words:
        return list(phrases)
    starts, refined = [word.start for word in words], []
    for phrase in phrases:
        accents = []
        for time, strength, pitch in phrase.accents:
            prominence: float = words[bisect(starts, time, 1) - 1].prominence
            accents.append(HeardAccent(time, min(strength * (0.55 + 0.9 * prominence), 1.0), pitch))
        last = words[bisect(starts, phrase.end - 0.1, 1) - 1]
        asks = not _QUESTION_MARKS.isdisjoint(last.text) and last.end < phrase.end + 0.25
        rise = max(phrase.rise, 0.7) if asks else phrase.rise
        refined.append(HeardPhrase(phrase.start, phrase.end, phrase.melody, tuple(accents), rise))
    return refined

"""A speaker's habits for sound whose end is not known, added to a schedule stretch by stretch."""

from collections.abc import Sequence
from math import inf

from greta.body.arm import CHANNELS
from greta.model.chance import Draws
from greta.model.curve import CurveMove
from greta.model.move_writer import MoveWriter
from greta.model.replacing import replace
from greta.model.score import BLINK_MEMORY_S, POSTURE_CHANNELS, FaceKey
from greta.realizer.habits import Habits
from greta.realizer.hand_life import HandLife
from greta.realizer.schedule import Schedule
from greta.realizer.situation import Situation
from greta.realizer.speaking_head import SpeakingHead
from greta.speech.intonation import HeardPhrase
from greta.timing.bookings import Bookings

_HURRY = 0.8  # A move that is already due begins now, and takes at least this share of its time.
_LEAST_PHRASE_S = 1.8  # Taken for one whose end has not come.
_PAUSE_S = 0.15
_BEAT_GAP_S = 0.7


class StreamHabits(Habits):
    """Each stretch leaves the head on its way to rest, which the next takes back if it comes in time."""

    def __init__(self, situation: Situation) -> None:
        moves = MoveWriter(POSTURE_CHANNELS)
        super().__init__(situation, Bookings(), moves, moves)
        self._head = SpeakingHead(situation, self._busy, moves, 0.0, inf)
        self._homeward: list[CurveMove] = []
        self._phrase_end = self._breath_end = self._beaten = -inf

    def follow(
        self, schedule: Schedule, phrases: Sequence[HeardPhrase], now: float, known: float, rest: float
    ) -> Schedule:
        """`phrases` have what is new, on the body's clock, up to `known`. It rests from `rest` on."""
        self._busy, self._moves, self.blinks = Bookings(schedule.bookings), MoveWriter(POSTURE_CHANNELS), []
        self._gaze_moves = MoveWriter(POSTURE_CHANNELS) if "gaze" in self._situation.without else self._moves
        if all(move.start >= now for move in self._homeward):
            self._head.go_on(self._busy, self._moves)
            self._moves.extend([move._replace(change=-move.change) for move in self._homeward])
        else:
            self._head = SpeakingHead(self._situation, self._busy, self._moves, 0.0, inf)
        head = self._head
        for phrase in phrases:
            self._follow_phrase(phrase, now, ended=phrase.end < known - _PAUSE_S, rest=rest)
        count = len(self._moves)
        head.come_to_rest(max(rest, now + 0.5))
        written = list(self._moves.table())
        self._homeward, self.movements = written[count:], []
        moves = [_from(move, now) for move in written]
        manner, score = self._situation.character.manner, schedule.score
        shows = manner.automatic_faces and "face" not in self._situation.without
        if brows := [_brows_from(key, now) for key in head.faces if shows]:
            score = replace(score, faces=(*(key for key in score.faces if key.end > now), *brows))
        blinks = [time for time in score.blinks if time > now - BLINK_MEMORY_S]
        blinks += [max(time, now) for time in self.blinks]
        score = replace(score, posture=score.posture.since(now - 1).plus(moves), blinks=tuple(sorted(blinks)))
        return replace(schedule, score=score)

    def beat(self, schedule: Schedule, time: float, strength: float, now: float) -> Schedule:
        """With a small beat of hands that wait before the body, for an accent that came too late to plan."""
        hands, moves = schedule.hands, MoveWriter(CHANNELS, 1)
        HandLife(self._situation, ()).add_beats(moves, [(time, 0.5 + strength)])
        move = _from(moves.table()[0], now)
        waiting = all(
            h.talk and h.talk.rest and h.free_from < now and move.end < h.talk.end for h in hands.values()
        )
        if not waiting or time < self._beaten + _BEAT_GAP_S:
            return schedule
        self._beaten = time
        return replace(
            schedule, hands={side: replace(h, curve=h.curve.plus([move])) for side, h in hands.items()}
        )

    def _follow_phrase(self, phrase: HeardPhrase, now: float, ended: bool, rest: float) -> None:
        draws = Draws(self._situation.seed, ("stream", round(phrase.end, 2)))
        begins, self._phrase_end = phrase.start > self._phrase_end + _PAUSE_S, phrase.end
        self._head.follow(phrase if ended else phrase._replace(rise=0.0), draws, begins)
        if begins:
            start = max(phrase.start, now + 0.2)
            end = max(phrase.end, start + (0.3 if ended else _LEAST_PHRASE_S))
            self._look_away(start, min(end - 0.2, rest), draws)
            if start > self._breath_end + 1.0:
                self._breathe([(start, end)])
                self._breath_end = end
        if ended and draws.chance("blink") < 0.3:
            self.blinks.append(phrase.end - 0.05)


def _from(move: CurveMove, now: float) -> CurveMove:
    if move.start >= now:
        return move
    return move._replace(start=now, end=max(move.end, now + _HURRY * (move.end - move.start)))


def _brows_from(key: FaceKey, now: float) -> FaceKey:
    late = max(now - key.start, 0.0)
    peak, relax, end = (time + _HURRY * late for time in (key.peak, key.relax, key.end))
    return replace(
        key, start=key.start + late, peak=max(peak, now + 0.1), relax=max(relax, now + 0.1), end=end
    )

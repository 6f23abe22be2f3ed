"""Moves the body with streamed sound. Each change has it posed anew, so there is about one a second.

Sound that has come ahead of its time is planned as a recording is. Sound that comes in real time is
answered as it swells, just before it is heard.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from greta.model.document import Document
from greta.model.speech import Audio, Speech, Utterance, Word
from greta.realizer.stream_habits import StreamHabits
from greta.runtime.requests.word_hints import PlacedClause
from greta.runtime.session import MotionPlan, Session
from greta.runtime.sound_alone import heard_beats
from greta.runtime.sound_stream import SoundStream
from greta.speech.intonation import HeardAccent, HeardPhrase, heard_phrases
from greta.speech.pauses import PauseFinder
from greta.speech.words import time_markers
from greta.timing.timeline import lay_out
from greta.world.motion import Motion

_AHEAD_S, _LEAST_AHEAD_S, _CONTEXT_S = 4.0, 0.7, 2.0
_UNSURE_S = 0.3  # Whether this last part of the known sound has an accent depends on what follows.
_CHANGE_GAP_S, _CLAUSE_GAP_S = 0.9, 0.4
_LATE_S = 0.2  # What is older than this gets no movement.
_NEXT_STRESS_S = 0.55  # A beat needs time to prepare, so in real time it aims at the stress after this one.
_LIVE_TALK_S = 1.5
_BEAT_GAP_S = 1.5
_LEAST_WORDS = 3  # Fewer, cut from their clause, may mean something else.
_SILENT_RATE = 100


class Followed(NamedTuple):
    motion: Motion
    plan: MotionPlan | None
    """Of the gestures, if any were planned."""


class _SoundStretch(NamedTuple):
    """What one change answers. Times are on the body's clock."""

    now: float
    sound: Audio
    sound_start: float
    start: float
    end: float
    live: bool
    last: bool
    clause: PlacedClause | None
    origin: float


class SoundFollower:
    def __init__(self, session: Session, stream: SoundStream, heard: PauseFinder) -> None:
        self.clauses: deque[PlacedClause] = deque(maxlen=4)
        self._session, self._stream, self._heard = session, stream, heard
        self._habits = StreamHabits(session.motion.situation)
        self._followed = 0.0
        """In seconds of the sound."""
        self._changed = self._hands_until = self._beaten = -inf
        self._plans = 0
        self._before = self._followed, self._hands_until, self._beaten
        self._clause: PlacedClause | None = None

    def next_change(self) -> Callable[[], Followed] | None:
        """The work for a job, if any is due. There must be only one at a time."""
        stream, heard, now = self._stream, self._heard, self._session.time
        time, since = now - stream.origin, now - self._changed
        first_sent = stream.runs[0][0] + 1 / self._session.fps  # No job shall hold up the first sound.
        if since < _CLAUSE_GAP_S or not first_sent < now < stream.end:
            return None
        known = min(stream.received / stream.rate, time + _AHEAD_S)
        last = not stream.open and known == stream.received / stream.rate
        live = not last and known < time + _LEAST_AHEAD_S
        end = known if last or live else known - _UNSURE_S
        if live:
            due = since >= _CHANGE_GAP_S and heard.swelled > max(time, self._followed)
        else:
            runs_out = self._followed < time + _LEAST_AHEAD_S and (last or since >= _CHANGE_GAP_S)
            due = runs_out and self._followed < min(end, heard.sounded)
        if not (due or self.clauses):
            return None
        self._before = self._followed, self._hands_until, self._beaten
        first, origin = (
            max(round((time - _CONTEXT_S) * stream.rate), stream.received - stream.waiting),
            stream.origin,
        )
        sound = Audio(stream.samples(first, round(known * stream.rate)), stream.rate)
        start, self._followed, self._changed = (
            max(self._followed, time - _LATE_S),
            max(end, self._followed),
            now,
        )
        clause = self._clause = self.clauses.popleft() if self.clauses else None
        stretch = _SoundStretch(
            now, sound, origin + first / stream.rate, origin + start, origin + end, live, last, clause, origin
        )
        return partial(self._follow, stretch, self._session.motion)

    def take_back(self) -> None:
        """The last change was not used, so the next has to answer the same sound."""
        self._followed, self._hands_until, self._beaten = self._before
        self._habits = StreamHabits(self._session.motion.situation)
        if self._clause is not None:
            self.clauses.appendleft(self._clause)

    def _follow(self, stretch: _SoundStretch, motion: Motion) -> Followed:
        now, phrases = stretch.now, _new_phrases(stretch)
        plan = self._plan_clause(stretch, motion) or self._plan_beats(stretch, phrases, motion)
        if plan is not None:  # Its speech only stood for the stream's, which has the sound and the lips.
            schedule = plan.motion.schedule
            score = replace(schedule.score, speech=motion.schedule.score.speech)
            motion = replace(plan.motion, schedule=replace(schedule, score=score), lips=motion.lips)
        if not (motion.situation.idle and phrases):
            return Followed(motion, plan)
        rest = phrases[-1].end + (2 * _CHANGE_GAP_S if stretch.live else 0.0)
        schedule = self._habits.follow(
            motion.schedule, phrases, now, stretch.end + _UNSURE_S * stretch.last, rest
        )
        if stretch.live and phrases[-1].accents:
            schedule = self._habits.beat(schedule, *phrases[-1].accents[-1][:2], now)
        return Followed(motion.playing(schedule, now), plan)

    def _plan_clause(self, stretch: _SoundStretch, motion: Motion) -> MotionPlan | None:
        """Words that are over get no gesture."""
        if (clause := stretch.clause) is None:
            return None
        start = max(stretch.origin + clause.words[0].start, stretch.now) if clause.words else stretch.now
        document, shift = clause.document, stretch.origin - start
        said = _silent(document.speeches[0], [_shifted(word, shift) for word in clause.words])
        spans = zip(document.intentions, lay_out(document, [said]).intentions, strict=True)
        intentions = tuple(each for each, timed in spans if timed.times["end"] > 0 or not clause.words)
        self._hands_until = max(self._hands_until, start + said.audio.duration)
        document = replace(document, intentions=intentions, diagnostics=())
        return self._plan(document, said, start, stretch, motion)

    def _plan_beats(
        self, stretch: _SoundStretch, phrases: Sequence[HeardPhrase], motion: Motion
    ) -> MotionPlan | None:
        now = stretch.now
        if not phrases or self._hands_until > (now if stretch.live else now + _LEAST_AHEAD_S):
            return None
        seconds, accents = phrases[-1].end - now, [each for phrase in phrases for each in phrase.accents]
        if stretch.live:  # It goes on for about as long as it has lasted.
            seconds = min(self._heard.talk, _LIVE_TALK_S)
            accents = [
                each._replace(time=now + _NEXT_STRESS_S) for each in accents[-1:] if seconds > _NEXT_STRESS_S
            ]
        earliest = max(self._beaten + _BEAT_GAP_S, self._hands_until)
        accents = [each._replace(time=each.time - now) for each in accents if each.time > max(earliest, now)]
        self._plans, self._hands_until = self._plans + 1, now + seconds
        beats = tuple(heard_beats(accents, self._session.character, self._plans))
        self._beaten = max(
            [self._beaten, *(now + beat.sync["end"].offset - _NEXT_STRESS_S for beat in beats)]
        )
        stresses = [Word("", time, time + 0.1, 0, time, 0.5 + strength / 2) for time, strength, _ in accents]
        speech = Speech("s1", "")
        said = _silent(
            speech, [*stresses, Word("", max(seconds, 0.1), max(seconds, 0.1), 0, max(seconds, 0.1), 0.0)]
        )
        return self._plan(Document("sound", (speech,), beats), said, now, stretch, motion)

    def _plan(
        self, document: Document, said: Utterance, start: float, stretch: _SoundStretch, motion: Motion
    ) -> MotionPlan:
        more = not stretch.last or self._hands_until < stretch.end - _LIVE_TALK_S
        return self._session.plan(
            document, [said], stretch.now, motion, lambda _: start - stretch.now, more_to_say=more
        )


def has_meaning(clause: PlacedClause, time: float) -> bool:
    """Whether it is worth planning, now that the sound is at this time."""
    in_time = not clause.words or clause.words[-1].end > time + _LATE_S
    return in_time and (clause.whole or len(clause.words) >= _LEAST_WORDS or not clause.words)


def _new_phrases(stretch: _SoundStretch) -> list[HeardPhrase]:
    """With only those notes and accents that lie in the stretch."""
    shift, start, end, phrases = stretch.sound_start, stretch.start, stretch.end, []
    for phrase in heard_phrases(stretch.sound):
        if shift + phrase.end > start and shift + phrase.start < end:
            melody = tuple(
                (shift + time, pitch) for time, pitch in phrase.melody if start < shift + time <= end
            )
            accents = tuple(
                a._replace(time=shift + a.time) for a in phrase.accents if start < shift + a.time <= end
            )
            rise = phrase.rise * (shift + phrase.end <= end)
            phrases.append(
                HeardPhrase(shift + phrase.start, min(shift + phrase.end, end), melody, accents, rise)
            )
    if stretch.live and not (phrases and phrases[-1].accents) and stretch.clause is None:
        # The swell that called for this change has only begun.
        phrase = phrases.pop() if phrases else HeardPhrase(end - 0.05, end, (), (), 0.0)
        pitch = phrase.melody[-1][1] if phrase.melody else 0.5
        phrases.append(phrase._replace(accents=(HeardAccent(end, 0.5, pitch),)))
    return phrases


def _shifted(word: Word, seconds: float) -> Word:
    start, end, stress = (max(time + seconds, 0.0) for time in (word.start, word.end, word.stress))
    return replace(word, start=start, end=end, stress=stress, prominence=word.prominence * (stress > 0))


def _silent(speech: Speech, words: Sequence[Word]) -> Utterance:
    """It gives the planner and the hands their times."""
    samples = np.zeros(round(max((word.end for word in words), default=0.0) * _SILENT_RATE), np.int16)
    return Utterance(Audio(samples, _SILENT_RATE), tuple(words), (), time_markers(speech, words))

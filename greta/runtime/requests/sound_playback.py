"""Plays the sound of one turn as it comes. Its owner holds a lock around every call."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil, inf

from greta.model.diagnostics import Diagnostic, Source
from greta.model.result import Report
from greta.model.speech import Audio
from greta.runtime.plain_text import TextStream
from greta.runtime.requests.sound_follower import Followed, SoundFollower, has_meaning
from greta.runtime.requests.word_hints import MAX_HINT_CHARS, WordHints
from greta.runtime.session import Session
from greta.runtime.sound_stream import SoundStream
from greta.speech.pauses import PauseFinder

_RESERVE_S = 0.12  # One frame at 25 a second, and 80 ms by which a later piece may be late without a gap.
_PAUSES_AHEAD_S = 15.0  # The longest clause.
_MANY_RUNS = 5
_LEAST_SPEECH, _JUDGED_AFTER_S = 0.15, 1.5  # The share of the talk that must sound like speech.


class SoundPlayback:
    def __init__(self, session: Session, ahead: float, name: str, language: str | None) -> None:
        """Frames are sent `ahead` seconds before they are due."""
        self.stream: SoundStream | None = None
        """From its first sample on."""
        self.open = True
        self._session, self._source, self._earliest = session, Source(name), 0.0
        self._delay = ahead + max(_RESERVE_S, 1 / session.fps + _RESERVE_S / 2)
        character, scene = session.latest_character, session.scene()
        self._hints = WordHints(
            lambda: TextStream(character, language=language, scene=scene, name=name), session.jobs
        )
        self._seen = -inf
        self._told: tuple[Diagnostic, ...] = ()

    @property
    def runs(self) -> list[tuple[float, float]]:
        return self.stream.runs if self.stream else []

    @property
    def needs_time(self) -> bool:
        """Sound or words of it are still to be played."""
        return bool(self.runs) and (self._hints.pending or self._session.time < self.runs[-1][1])

    def add(self, audio: Audio | None, text: str, now: float) -> None:
        time, stream = self._session.time, self.stream
        before = stream.received / stream.rate if stream else 0.0
        if audio is not None and len(audio.samples):
            if stream is None:
                stream = self.stream = SoundStream(audio.rate)
                self._earliest, self._heard = now + self._delay, PauseFinder(audio.rate)
                self._follower = SoundFollower(self._session, stream, self._heard)
            stream.append(audio.samples, time, max(now + self._delay, time))
        if len(self._hints.unread) + len(text) > MAX_HINT_CHARS:
            message = f"over {MAX_HINT_CHARS:,} characters wait for their sound, so these are left out."
            raise self._source.error("queue-full", message)
        if text:
            self._hints.add(text, before, now, with_sound=audio is not None)

    def begin(self, earliest: float) -> None:
        """It shares no frame with earlier speech, whose rate may be another."""
        session, fps = self._session, self._session.fps
        assert self.stream is not None
        free = ceil(max(session.spoken_until, earliest) * fps - 1e-6) / fps
        self.stream.play_from(max(self._earliest, free, session.time))
        session.sounds = (*session.sounds, self.stream)

    def close(self) -> None:
        self.open = False
        if self.stream:
            self.stream.open = False

    def listen(self, now: float) -> list[Report]:
        """Once a frame. Gives reports of the words that are due, with times from the session's."""
        session, stream = self._session, self.stream
        if stream is None or not stream.runs or session.time == self._seen:
            return []
        self._seen, time, heard = session.time, session.time - stream.origin, self._heard
        hops = (
            min(stream.received, round((time + _PAUSES_AHEAD_S) * stream.rate)) - heard.samples
        ) // heard.hop
        if hops > 0:
            heard.feed(stream.samples(heard.samples, heard.samples + hops * heard.hop))
        reports, end = [], inf if stream.open else stream.received / stream.rate
        if faults := tuple(fault for fault in self._faults() if fault not in self._told):
            self._told += faults
            reports.append(replace(self.empty_report(), diagnostics=faults))
        while self._hints.pending and (clause := self._hints.place(heard, time, now, end)):
            words = [replace(word, start=word.start - time, end=word.end - time) for word in clause.words]
            duration, warnings = max([0.0, *(word.end for word in words)]), clause.document.diagnostics
            reports.append(replace(self.empty_report(), duration=duration, words=words, diagnostics=warnings))
            if has_meaning(clause, time):
                self._follower.clauses.append(clause)
        return reports

    def empty_report(self) -> Report:
        session = self._session
        return Report(0.0, session.fps, character=session.character.name, seed=session.preparer.options.seed)

    def next_change(self) -> Callable[[], Followed] | None:
        return self._follower.next_change() if self.runs and not self._is_no_speech() else None

    def take_back_change(self) -> None:
        self._follower.take_back()

    def _faults(self) -> list[Diagnostic]:
        """What a sender should know of the sound so far."""
        messages = {}
        if len(self.runs) >= _MANY_RUNS:
            messages["slow-sound"] = (
                "the sound comes more slowly than it plays, so it has gaps. Check its rate."
            )
        if self._is_no_speech():
            messages["no-speech"] = (
                "little or no speech is heard in the sound. Check its rate and its format."
            )
        return [self._source.warning(code, message) for code, message in messages.items()]

    def _is_no_speech(self) -> bool:
        if self.stream is None or self.stream.lips.spoken > _JUDGED_AFTER_S or not self.runs:
            return False
        talk = self._heard.talk_by(min(self._session.time, self.stream.end) - self.stream.origin)
        return talk > _JUDGED_AFTER_S and self.stream.lips.spoken < _LEAST_SPEECH * talk

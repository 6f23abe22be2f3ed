# cython: boundscheck=False
"""The moves of lips, jaw and tongue that say an utterance's phonemes."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

import numpy as np

from greta.geometry.kernel import (
    Bits,
    Flag,
    Floats1,
    Index,
    Indices1,
    OutFloats1,
    OutRows,
    Rows,
    Shorts1,
    kernel,
    kernel_class,
)
from greta.model.arrays import Floats
from greta.model.curve import Curve, MoveTable
from greta.model.score import SpeechKey
from greta.model.speech import Audio, Phoneme
from greta.performers.mouth import (
    CHANNELS,
    CLOSURE,
    COLUMNS,
    INNER_LIPS,
    IS_OPENING,
    IS_SHAPE,
    IS_TONGUE,
    IS_UPPER_LIP,
    SHAPE,
    SPEAKING,
)
from greta.performers.phonemes import LETTERS, articulations
from greta.speech.sound_buffer import release

# The mouth moves before its sound, and viewers mind a late one far more than an early one (ITU-R BT.1359).
_LEAD_S: float = 0.035
_CLOSURE_LEAD_S: float = 0.02
_OPENING_S: float = 0.12
_SHAPE_S: float = 0.17  # Rounding starts well ahead of its vowel, and lingers (Benguerel and Cowan, 1974).
_CLOSING_S: float = 0.05
_SHUT_S: float = 0.046  # The lips stay shut for longer than one frame at 25 a second.
_PAUSE_S: float = 0.12
_SHORTEST_VOWEL_S: float = 0.07
_LONG_VOWEL_S: float = 0.09
_STRESS_OPENING = (0.9, 0.96, 1.05)
# How far loudness, and not the viseme, sets the opening. Tuned on eSpeak and Piper in six languages.
_QUIET_OPENING: float = 0.18
_LOUDEST: float = 1.15
_LEVELLING: float = 0.35
_LEAST_GAP: float = 100.0  # In FAP units.
_MIDDLE_GAP: float = 460.0  # That of "e".
_SAMPLE_STEP: Index = 7  # A level is taken from every seventh sample.
_BLOCK: Index = 2048  # Sounds that are read at once from a long speech, which lies in a file.

_FIRST_OF_SHAPE: Index = SHAPE.start
_INNER_LIP: Index = INNER_LIPS.start
_IS_OPENING: Floats1 = np.asarray(IS_OPENING, np.float64)
_IS_UPPER_LIP: Floats1 = np.asarray(IS_UPPER_LIP, np.float64)

# Every articulation as a row of these tables.
_ALL = tuple(LETTERS.values())
_ROW = {id(articulation): row for row, articulation in enumerate(_ALL)}
_MOUTHS = np.array([each.faps[COLUMNS] for each in _ALL], np.float64)
_MOUTH: Rows = _MOUTHS
_VOWEL: Indices1 = np.array([each.vowel for each in _ALL], np.intp)
_CLOSES: Indices1 = np.array([each.closes for each in _ALL], np.intp)
_DENTAL: Indices1 = np.array([each.dental for each in _ALL], np.intp)
_DOMINANCE = (
    IS_TONGUE
    + np.outer([each.shape_dominance for each in _ALL], IS_SHAPE)
    + np.outer([each.opening_dominance for each in _ALL], 1 - IS_TONGUE - IS_SHAPE)
)
_OWN: Rows = _DOMINANCE * _MOUTHS
_FROM_VOWELS: Rows = (1 - _DOMINANCE) * (0.7 + 0.3 * IS_SHAPE)


def lip_curve(speech: Sequence[SpeechKey]) -> Curve:
    """The mouth's FAPs, then how shut the lips must be, and how far speech has the mouth."""
    tables = [_LipMoves(key).table() for key in speech if key.utterance.phonemes]
    if len(tables) > 1:
        tables = [MoveTable.joined(tables)]
    return Curve(np.zeros(CHANNELS), *tables)


@lru_cache(maxsize=4096)
def _rows(symbol: str, vowel_parts: int) -> tuple[int, ...]:
    """A diphthong glides through its letters, and a long vowel is cut up so that it can fade."""
    parts = articulations(symbol)
    repeats = vowel_parts if len(parts) == 1 and parts[0].vowel else 1
    return tuple([_ROW[id(part)] for part in parts]) * repeats


def _sounds(phonemes: Sequence[Phoneme]) -> Floats:
    """(4, sounds): the row, start, length and stress's share in the opening of each part of each phoneme."""
    parts = [_rows(each.symbol, max(round((each.end - each.start) / _LONG_VOWEL_S), 1)) for each in phonemes]
    sounds = np.empty((4, sum(map(len, parts))))
    out: OutRows = sounds
    sound: Index = 0
    for number, rows in enumerate(parts):
        phoneme = phonemes[number]
        start: float = phoneme.start
        end: float = phoneme.end
        stress: float = _STRESS_OPENING[phoneme.stress]
        count: Index = len(rows)
        seconds = (end - start) / count
        for part in range(count):
            out[0, sound], out[1, sound] = rows[part], start + seconds * part
            out[2, sound], out[3, sound] = seconds, stress
            sound += 1
    return sounds


@kernel_class
class _LipMoves:
    """Those of one speech. A run is a stretch between pauses, in which the mouth does not come to rest."""

    origin: float
    row: Indices1
    start: OutFloats1
    end: OutFloats1
    seconds: Floats1
    stress: Floats1
    level: OutFloats1
    mouths: OutRows
    """That of the sound before, and that of this one."""
    timing: OutRows
    changes: OutRows
    count: Index

    def __init__(self, key: SpeechKey) -> None:
        row, start, seconds, stress = _sounds(key.utterance.phonemes)
        self.origin, self.row = key.start, row.astype(np.intp)
        self.start, self.end, self.seconds, self.stress = start, start + seconds, seconds, stress
        self.mouths, self.count = np.zeros((2, CLOSURE)), 0
        self.lengthen_short_vowels()
        self.level = self.levels(key.utterance.audio)

    def levels(self, audio: Audio) -> Floats:
        """Each sound's, against the utterance's loud ones."""
        levels = np.empty(len(self.row))
        out: OutFloats1 = levels
        samples: Shorts1 = np.asarray(audio.samples, np.int16)[::_SAMPLE_STEP]
        rate: float = audio.rate / 1.0 / _SAMPLE_STEP
        for sound in range(len(self.row)):
            out[sound] = _level(samples, self.start[sound] * rate, self.end[sound] * rate)
            if sound % _BLOCK == _BLOCK - 1:
                release(audio)
        release(audio)
        loud = np.sort(levels)[int(0.9 * len(levels))]
        return np.minimum(levels / loud, _LOUDEST) if loud else np.ones(len(levels))

    def table(self) -> MoveTable:
        size = self.size()
        timing, changes = np.zeros((6, size)), np.zeros((size, CHANNELS))
        self.timing, self.changes = timing, changes
        first: Index = 0
        for sound in range(len(self.row)):
            if self.ends_run(sound):
                self.say(first, sound)
                first = sound + 1
        return MoveTable(timing, changes)

    @kernel
    def lengthen_short_vowels(self) -> None:
        """Some engines count a vowel's transitions to its consonants, which leaves it no time to open."""
        inner = len(self.row) - 1
        for sound in range(1, inner):
            self.start[sound] -= min(self.lack(sound), self.spare(sound - 1))
            self.end[sound] += min(self.lack(sound), self.spare(sound + 1))
        for sound in range(1, inner):
            if self.lack(sound) > 0.0:
                self.end[sound - 1] = min(self.end[sound - 1], self.start[sound])
        for sound in range(1, inner):
            if self.lack(sound) > 0.0:
                self.start[sound + 1] = max(self.start[sound + 1], self.end[sound])

    @kernel
    def lack(self, sound: Index) -> float:
        return max(_SHORTEST_VOWEL_S - self.seconds[sound], 0.0) / 2.0 if self.is_vowel(sound) else 0.0

    @kernel
    def spare(self, sound: Index) -> float:
        return 0.0 if self.is_vowel(sound) else self.seconds[sound] / 3.0

    @kernel
    def is_vowel(self, sound: Index) -> Flag:
        vowel: Index = _VOWEL[self.row[sound]]
        return vowel != 0

    @kernel
    def ends_run(self, sound: Index) -> Flag:
        return sound + 1 == len(self.row) or self.start[sound + 1] - self.end[sound] > _PAUSE_S

    @kernel
    def size(self) -> Index:
        moves: Index = 0
        for sound in range(len(self.row)):
            moves += 2 + 2 * _CLOSES[self.row[sound]] + (4 if self.ends_run(sound) else 0)
        return moves

    @kernel
    def say(self, first: Index, last: Index) -> None:
        """One run. Into and out of silence the mouth takes its time."""
        ahead: Index = self.vowel_from(first, last)
        behind: Index = ahead
        following: Index = ahead
        for sound in range(first, last + 1):
            if 0 <= following < sound:
                following = self.vowel_from(sound, last)
                if following >= 0:
                    behind, ahead = ahead, following
            self.aim(sound, ahead, behind)
            self.open(sound)
            self.go(self.origin - _LEAD_S + self.start[sound], 1.6 if sound == first else 1.0, 1.0)
            if _CLOSES[self.row[sound]]:
                self.close(sound)
        begin, stop = self.origin - _LEAD_S + self.start[first], self.origin - _LEAD_S + self.end[last]
        for channel in range(CLOSURE):
            self.mouths[1, channel] = 0.0
        self.go(stop, 1.0, 3.0)
        self.changes[self.add(begin - 0.1, begin + 0.05, 0.0), SPEAKING] = 1.0
        self.changes[self.add(stop - 0.05, stop + 0.3, 0.0), SPEAKING] = -1.0

    @kernel
    def vowel_from(self, first: Index, last: Index) -> Index:
        """-1 if there is none."""
        for sound in range(first, last + 1):
            if self.is_vowel(sound):
                return sound
        return -1

    @kernel
    def aim(self, sound: Index, ahead: Index, behind: Index) -> None:
        """A consonant's mouth is drawn towards the vowels around it in its run."""
        row = self.row[sound]
        if ahead < 0:
            for channel in range(CLOSURE):
                self.mouths[1, channel] = _MOUTH[row, channel]
            return
        ahead, behind = self.row[ahead], self.row[behind]
        for channel in range(CLOSURE):
            vowels = 0.6 * _MOUTH[ahead, channel] + 0.4 * _MOUTH[behind, channel]
            self.mouths[1, channel] = _OWN[row, channel] + vowels * _FROM_VOWELS[row, channel]

    @kernel
    def open(self, sound: Index) -> None:
        """The jaw drops with the loudness of the voice (Schulman, 1989), whatever the vowel."""
        if _DENTAL[self.row[sound]]:  # The teeth must show on f, v and th, however faint they are.
            return
        gap = max(-(self.mouths[1, _INNER_LIP] + self.mouths[1, _INNER_LIP + 1]), _LEAST_GAP)
        loudness = _QUIET_OPENING + (1.0 - _QUIET_OPENING) * self.level[sound]
        factor: float = (_MIDDLE_GAP / gap) ** _LEVELLING * loudness
        factor = factor * self.stress[sound] if self.is_vowel(sound) else min(factor, 1.0)
        for channel in range(CLOSURE):
            if _IS_OPENING[channel]:
                # The upper lip does not hang on the jaw, so it follows loudness less.
                self.mouths[1, channel] *= sqrt(factor) if _IS_UPPER_LIP[channel] else factor

    @kernel
    def go(self, time: float, early: float, late: float) -> None:
        """From the mouth before to this one. `early` and `late` stretch the way on either side of `time`."""
        opening = self.add(time - early * _OPENING_S / 2.0, time + late * _OPENING_S / 2.0, 0.3)
        shape = self.add(time - 0.6 * _SHAPE_S, time + late * 0.4 * _SHAPE_S, 0.3)
        for channel in range(CLOSURE):
            move = opening if channel < _FIRST_OF_SHAPE else shape
            self.changes[move, channel] = self.mouths[1, channel] - self.mouths[0, channel]
            self.mouths[0, channel] = self.mouths[1, channel]

    @kernel
    def close(self, sound: Index) -> None:
        start = self.origin - _CLOSURE_LEAD_S + self.start[sound]
        end = self.origin - _CLOSURE_LEAD_S + self.end[sound]
        shut = min(start, end - _SHUT_S + _CLOSURE_LEAD_S / 2.0)
        opens = max(end, shut + _SHUT_S)
        self.changes[self.add(shut - _CLOSING_S, shut, 0.0), CLOSURE] = 1.0
        self.changes[self.add(opens, opens + _CLOSING_S, 0.0), CLOSURE] = -1.0

    @kernel
    def add(self, start: float, end: float, sharpness: float) -> Index:
        """A move that changes nothing yet."""
        move = self.count
        self.timing[0, move], self.timing[1, move], self.timing[2, move] = start, end, sharpness
        self.count += 1
        return move


@kernel
def _level(samples: Shorts1, start: float, end: float) -> float:
    """The root mean square between two places. With 0 first, `max` turns a NaN into that."""
    first: Index = int(min(max(0.0, start), len(samples)))
    stop: Index = int(min(max(0.0, end + 1.0), len(samples)))
    stop = max(stop, first + 1)
    energy: Bits = 0
    for index in range(first, min(stop, len(samples))):
        sample: Index = int(samples[index])
        energy += sample * sample
    return sqrt(float(energy) / (stop - first))

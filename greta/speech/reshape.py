"""Changing the rate, pitch and loudness of speech already said, for engines that cannot be told to.

The method is pitch-synchronous overlap-add (Moulines and Charpentier, 1990).
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from greta.model.arrays import Floats
from greta.model.cancellation import check_cancelled
from greta.model.speech import Audio
from greta.speech.assembly import SpokenPhrase
from greta.speech.phonemes import is_vowel
from greta.speech.pitch import HOP_S, PITCH_RANGE_HZ, frame_times, loudness, median, track_pitch
from greta.speech.script import Phrase

_JUMP = 0.1  # Of the pitch, from one frame to the next.
_VOICELESS = "ptkfsθʃhxçχ"
_SMOOTHING_FRAMES = 5
_TONE_SEMITONES = {"H": 6.0, "L": -4.0}
_TONE_S = 0.3  # A boundary tone moves over about the last syllable.
_MURMUR_S = 0.1
_FACTOR_RANGE = (0.3, 3.0)


def reshape(spoken: SpokenPhrase, phrase: Phrase, rate: float = 1.0, pitch: float = 1.0) -> SpokenPhrase:
    """The phrase with its tokens' prosody and accents, its boundary tone, and these overall factors."""
    deliveries = np.array([token.delivery for token in phrase.tokens]) * (rate, pitch, 1.0)
    # These engines place light accents themselves, and one more is not worth the harm of resynthesis.
    heavy = (
        t._replace(accent=None) if t.accent and t.accent.level == "reduced" else t for t in phrase.tokens
    )
    if spoken.phonemes and (rate != 1 or pitch != 1 or any(token.delivery != (1, 1, 1) for token in heavy)):
        times = frame_times(spoken.audio)
        sound = np.searchsorted([p.start for p in spoken.phonemes[1:]], times, side="right")
        rates, pitches, volumes = (_smooth(column) for column in deliveries[np.array(spoken.owners)[sound]].T)
        spoken = _resynthesise(
            spoken, track_pitch(spoken.audio), np.clip(rates, *_FACTOR_RANGE), pitches, volumes
        )
    return with_tone(spoken, phrase.tone)


def at_rate(audio: Audio, rate: float) -> Audio:
    """Said so many times faster, at the same pitch."""
    hertz = track_pitch(audio)
    ones = np.ones(len(hertz))
    return _resynthesise(SpokenPhrase(audio, (), ()), hertz, rate * ones, ones, ones).audio


def with_tone(spoken: SpokenPhrase, tone: str) -> SpokenPhrase:
    """The phrase with its last syllable rising for H or falling for L. A question mark alone often won't."""
    vowels = [p for p in spoken.phonemes if is_vowel(p.symbol)]
    if tone[-1:] not in _TONE_SEMITONES or not vowels:
        return spoken
    times, hertz = frame_times(spoken.audio), track_pitch(spoken.audio)
    last = max(p.end for p in spoken.phonemes if p.symbol[0] not in _VOICELESS or is_vowel(p.symbol))
    # The voice goes on a little after its phoneme, for as long as its pitch makes no jump.
    jumps = np.abs(np.diff(hertz, prepend=0)) >= _JUMP * hertz
    voiced = np.flatnonzero((hertz > 0) & (np.cumsum(jumps & (times > last)) == 0))
    if len(voiced) < _SMOOTHING_FRAMES:
        return spoken
    end = times[voiced[-1]]
    moving = voiced[times[voiced] >= min(end - _TONE_S, vowels[-1].start)]
    # The tone leaves from the speaker's middle pitch, since the engine may have begun a fall of its own.
    progress = np.linspace(0, 1, len(moving))
    wanted = median(hertz[voiced]) * 2 ** (_TONE_SEMITONES[tone[-1]] * progress / 12)
    pitches, ones = np.ones(len(times)), np.ones(len(times))
    bounds = (1.0, 2.0) if tone[-1] == "H" else (0.6, 1.0)  # Where the engine goes further, it stands.
    pitches[moving] = np.clip(wanted / hertz[moving], *bounds) ** np.minimum(progress * 5, 1)
    pitches[moving[-1] :] = pitches[moving[-1]]
    # The murmur as the voice dies away is too faint to track, and must not slip back to the old pitch.
    level = loudness(spoken.audio.samples.astype(np.float64), times * spoken.audio.rate, spoken.audio.rate)
    hertz[(times > end) & (times < end + _MURMUR_S) & (level < level.max() / 4)] = hertz[moving[-1]]
    return _resynthesise(spoken, hertz, ones, pitches, ones)


def _smooth(values: Floats) -> Floats:
    padded = np.pad(values, _SMOOTHING_FRAMES // 2, mode="edge")
    return np.asarray(sliding_window_view(padded, _SMOOTHING_FRAMES).mean(axis=1))


def _pitch_marks(sound: Floats, hertz: Floats, rate: int) -> list[int]:
    """One sample a period, each where the wave looks most like it did at the one before."""
    marks = [0]
    while marks[-1] < len(sound):
        check_cancelled()
        mark = marks[-1]
        pitch = hertz[min(round(mark / rate / HOP_S), len(hertz) - 1)]
        period = round(rate / pitch) if pitch else round(rate * HOP_S / 2)
        half, slack = period // 2, period // 8
        if pitch and half <= mark < len(sound) - 2 * period:
            ahead = sound[mark + period - half - slack : mark + period + half + slack]
            if hertz[max(round((mark - period) / rate / HOP_S), 0)]:
                period += int(np.argmax(np.correlate(ahead, sound[mark - half : mark + half]))) - slack
            else:  # The voice starts: find the pulse.
                period += int(np.argmax(np.abs(ahead))) - half - slack
        marks.append(mark + period)
    return marks


@lru_cache(maxsize=1024)
def _grain_window(left: int, right: int) -> Floats:
    """A Hann window that rises over `left` samples and falls over `right`."""
    phase = np.concatenate([np.arange(-left, 0) / max(left, 1), np.arange(right) / right])
    return 0.5 + 0.5 * np.cos(np.pi * phase)


def _resynthesise(
    spoken: SpokenPhrase, hertz: Floats, rates: Floats, pitches: Floats, volumes: Floats
) -> SpokenPhrase:
    """The factors are given every `HOP_S` of the phrase."""
    rate, sound = spoken.audio.rate, spoken.audio.samples.astype(np.float64)
    before = np.arange(len(hertz) + 1) * HOP_S
    after = np.concatenate([[0.0], np.cumsum(HOP_S / rates)])
    pitches = np.where(hertz > 0, np.clip(pitches, *_FACTOR_RANGE), 1.0)
    marks = np.array(_pitch_marks(sound, hertz, rate))
    places = np.interp(marks / rate, before, after) * rate
    nearest = (places[:-1] + places[1:]) / 2
    length = round(np.interp(spoken.audio.duration, before, after) * rate)
    room = round(2 * rate / PITCH_RANGE_HZ[0])
    sound, output = np.pad(sound, room), np.zeros(length + 2 * room + 1)
    place = 0.0
    while place < length:
        check_cancelled()
        index = min(int(np.searchsorted(nearest, place)), len(marks) - 2)
        mark = marks[index]
        left, right = mark - marks[max(index - 1, 0)], marks[index + 1] - mark
        frame = min(round(mark / rate / HOP_S), len(hertz) - 1)
        grain = sound[room + mark - left : room + mark + right] * _grain_window(left, right)
        at = room + round(place)
        output[at - left : at + right] += grain
        place += right / pitches[frame]
    output = output[room : room + length]
    # Overlapping periods partly cancel, so the loudness is set afterwards.
    wanted = loudness(sound[room:-room], before[:-1] * rate, rate) * volumes
    gains = np.minimum((wanted + 1) / (loudness(output, after[:-1] * rate, rate) + 1), _FACTOR_RANGE[1])
    output *= np.interp(np.arange(length), after[:-1] * rate, _smooth(gains))
    samples = np.clip(np.round(output), -32768, 32767).astype(np.int16)
    spans = np.interp([(p.start, p.end) for p in spoken.phonemes], before, after).tolist()
    phonemes = (replace(p, start=s, end=e) for p, (s, e) in zip(spoken.phonemes, spans, strict=True))
    return SpokenPhrase(Audio(samples, rate), tuple(phonemes), spoken.owners)

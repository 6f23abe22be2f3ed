"""Tiers of utterances, words and phones as speech: in the recording, or else for a voice to say."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf

import numpy as np

from greta.annotations.tiers import Annotation
from greta.model.arrays import Samples
from greta.model.diagnostics import Source
from greta.model.result import Said
from greta.model.speech import Audio, Phoneme, Speech, Utterance, Word
from greta.speech.phonemes import parse_symbol
from greta.speech.recordings.recording import RecordingVoice
from greta.speech.recordings.times import Timed, Times
from greta.speech.reshape import at_rate
from greta.speech.voice import Voice, VoiceSettings
from greta.speech.words import strongest

# Noises, comments and the lengths of pauses, as transcribers and aligners write them.
_UNSAID = re.compile(
    r"<[^<>]*>|\{[^{}]*\}|\[[^\[\]]*\]|\(\([^()]*\)\)|\([\d.]*\)|#\w+#|^(?:sil|sp|spn|SIL|SP)$"
)
_QUICKEST, _SLOWEST_CUE, _SLOWEST_WORD = 0.05, 1.25, 4.0  # Factors on the time that a voice takes.
_FADE_S = 0.003
_SILENCE_RATE = 16000
_PLAIN_WORD = 0.3  # The prominence of a word that eSpeak does not say.
_POINT_PHONE_S = 0.15


def timed_text(utterances: Sequence[Annotation], words: Sequence[Annotation]) -> list[Timed]:
    """Each aligned word, spelt as its utterance has it, and as cues the rest."""
    words, utterances = _said(words), _said(utterances)
    middles = [word.middle for word in words]
    entries = []
    for utterance in utterances:
        inside = range(bisect_left(middles, utterance.start), bisect_left(middles, utterance.end))
        if not inside:
            entries.append(_timed(utterance, is_cue=True))
        written = utterance.label.split()
        for index in inside:
            spellings = list(map(_bare, written[:4]))
            if (bare := _bare(words[index].label)) in spellings:
                words[index] = replace(words[index], label=written[spellings.index(bare)])
                del written[: spellings.index(bare) + 1]
    for within, group in groupby(words, key=lambda word: word.within):
        if within:
            entries.append(Timed(" ".join(word.label for word in group), within[0], within[1], is_cue=True))
        else:
            entries += [_timed(word, is_cue=" " in word.label) for word in group]
    return sorted(entries, key=lambda entry: entry.start)


def recorded_speech(
    audio: Audio, text: Sequence[Timed], phones: Sequence[Timed], voice: VoiceSettings, source: Source
) -> Speech:
    """The whole recording as one speech. What the tiers do not time is found in the sound."""
    speech = Speech("s1", " ".join(entry.text for entry in text), voice.language, source=source)
    recording = RecordingVoice(audio, voice, Times(tuple(text), tuple(phones), source), source)
    if not text:
        return replace(speech, recorded=Utterance(audio, (), tuple(map(_phoneme, phones)), {}))
    said = recording.speak(speech)
    return replace(speech, recorded=replace(said, words=_on_their_times(said, text)))


def synthesised_speech(
    voice: Voice, text: Sequence[Timed], phones: Sequence[Timed], language: str, source: Source
) -> Speech:
    """For want of a recording: the voice's words, each stretched to its time. Phones alone make no sound."""
    speech = Speech("s1", " ".join(entry.text for entry in text), language, source=source)
    said = voice.speak(speech) if text else Utterance(Audio(np.zeros(0, np.int16), _SILENCE_RATE), (), (), {})
    rate, middles = said.audio.rate, [(p.start + p.end) / 2 for p in said.phonemes]
    pieces, words, phonemes = [], [], []
    for entry, following, (_, own) in zip(text, [*text[1:], None], _own_words(said, text), strict=False):
        if not own:
            continue
        first, last = own[0].start, own[-1].end
        room = (entry.end or (following.start if following else inf)) - entry.start
        fills = entry.end is not None and not entry.is_cue
        factor = max(min(room / (last - first), _SLOWEST_WORD if fills else _SLOWEST_CUE), _QUICKEST)
        shift = entry.start - factor * first
        words += [_scaled(replace(word, stress=shift + factor * word.stress), factor, shift) for word in own]
        sounds = said.phonemes[bisect_left(middles, first) : bisect_left(middles, last)]
        phonemes += [_scaled(each, factor, shift) for each in sounds]
        sound = Audio(said.audio.samples[round(first * rate) : round(last * rate)], rate)
        pieces.append((round(entry.start * rate), _faded(at_rate(sound, 1 / factor))))
    phonemes = list(map(_phoneme, phones)) or phonemes
    ends = [round(rate * each.end) for each in phonemes] + [at + len(piece) for at, piece in pieces]
    samples = np.zeros(max(ends, default=0), np.int16)
    for at, piece in pieces:
        samples[at : at + len(piece)] = piece
    said = replace(said, audio=Audio(samples, rate), words=tuple(words), phonemes=tuple(phonemes))
    return replace(speech, recorded=replace(said, words=_on_their_times(said, text)))


def _scaled(said: Said, factor: float, shift: float) -> Said:
    return replace(said, start=shift + factor * said.start, end=shift + factor * said.end)


def _faded(audio: Audio) -> Samples:
    steps = np.arange(len(audio.samples))
    gains = np.minimum(np.minimum(steps, steps[::-1]) / (_FADE_S * audio.rate), 1)
    return np.asarray(audio.samples * gains, np.int16)


def _own_words(said: Utterance, text: Sequence[Timed]) -> Iterator[tuple[int, Sequence[Word]]]:
    """For each entry, its place in the whole text, and the words that the voice made of it."""
    positions, start = [word.position for word in said.words], 0
    for entry in text:
        end = start + len(entry.text) + 1
        yield start, said.words[bisect_left(positions, start) : bisect_left(positions, end)]
        start = end


def _on_their_times(said: Utterance, text: Sequence[Timed]) -> tuple[Word, ...]:
    """The voice gives each word the span of its sounds, and an annotator may have given it another."""
    middles = [(p.start + p.end) / 2 for p in said.phonemes]
    words: list[Word] = []
    for entry, (position, found) in zip(text, _own_words(said, text), strict=True):
        if entry.is_cue or entry.end is None:
            words += found
            continue
        sounds = said.phonemes[bisect_left(middles, entry.start) : bisect_left(middles, entry.end)]
        stress = max(strongest(sounds).start, entry.start) if sounds else entry.start
        prominence = max((word.prominence for word in found), default=_PLAIN_WORD)
        words.append(Word(entry.text, entry.start, entry.end, position, stress, prominence))
    return tuple(words)


def _said(annotations: Sequence[Annotation]) -> list[Annotation]:
    plain = (replace(each, label=" ".join(_UNSAID.sub(" ", each.label).split())) for each in annotations)
    return [each for each in plain if _bare(each.label)]


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _timed(annotation: Annotation, is_cue: bool) -> Timed:
    end = annotation.end if annotation.end > annotation.start else None
    return Timed(annotation.label, annotation.start, end, is_cue)


def _phoneme(phone: Timed) -> Phoneme:
    symbol, stress = parse_symbol(phone.text)
    return Phoneme(symbol, phone.start, phone.end or phone.start + _POINT_PHONE_S, stress)

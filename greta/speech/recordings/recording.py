"""A recording as a voice: the audio is given, and the times of its text are found in it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

from greta.model.arrays import Floats
from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Source
from greta.model.files import read_bytes
from greta.model.speech import Audio, Phoneme, Speech, Utterance, Word
from greta.speech.espeak import EspeakVoice
from greta.speech.phonemes import find_owners, is_vowel, letters, parse_symbol
from greta.speech.recordings.aligner import Aligner, moved
from greta.speech.recordings.audio_file import decode_audio, is_silent
from greta.speech.recordings.cloud_times import read_times
from greta.speech.recordings.times import Timed, Times
from greta.speech.recordings.word_times import aligned_in_cues, find_partners, stretched
from greta.speech.voice import VoiceSettings, check_audio
from greta.speech.words import strongest, time_markers

_MAX_BYTES = 2_000_000_000
_MAX_STRETCH = 6  # Nobody speaks that many times faster than eSpeak.
_LATE_START_S = 0.5  # Encoders trim a little of the audio that the times describe, and recognisers lag.
_LATE_END_S = 30  # Whisper may end the last word anywhere in its window.
_LAST_PHONEME_S = 0.15  # The most that a phoneme without an end may last.


def open_recording(audio: Path, settings: VoiceSettings, times: Path | None = None) -> "RecordingVoice":
    """`settings` give the language. `times` is a file for `read_times`."""
    sound = read_recording(audio)
    return RecordingVoice(sound, settings, read_times(times) if times else None, Source(str(audio)))


def read_recording(path: Path) -> Audio:
    return decode_audio(read_bytes(path, _MAX_BYTES), str(path))


def check_sounding(audio: Audio, source: Source) -> None:
    if is_silent(audio):
        raise source.error("audio", "the recording is silent. Check the microphone or the export.")


def align_audio(speech: Speech, audio: Audio, settings: VoiceSettings) -> Utterance:
    """The utterance for an engine that gives only audio: the times are found in the sound."""
    check_audio(audio)
    return RecordingVoice(audio, settings).speak(speech)


class RecordingVoice:
    """Speaks with the audio untouched, so the document's pauses and prosody do not change it."""

    def __init__(
        self, audio: Audio, settings: VoiceSettings, times: Times | None = None, source: Source | None = None
    ) -> None:
        self._audio, self._times, self._source = audio, times or Times(), source or Source()
        self._reference = EspeakVoice(VoiceSettings(language=settings.language, gender="male"))
        check_sounding(audio, self._source)
        self._check_fit(self._times.phonemes or self._times.words[:1])

    def speak(self, speech: Speech) -> Utterance:
        reference = self._reference.speak(replace(speech, pauses=(), prosody=()))
        if not reference.words:
            raise speech.source.error("audio", "the recording needs its text. Give the words that it says.")
        if reference.audio.duration > _MAX_STRETCH * self._audio.duration:
            raise self._source.error("audio", "the recording is far too short for the text. Check both.")
        diagnostics = reference.diagnostics
        starts = [word.start for word in reference.words]
        owners = [bisect_right(starts, phoneme.start) - 1 for phoneme in reference.phonemes]
        if self._times.phonemes:
            phonemes, partners = self._given_phonemes(reference.phonemes)
            owners = [owners[partner] for partner in partners]
        else:
            aligner = Aligner(self._audio, reference.audio, reference.phonemes)
            if self._times.words:
                phonemes = self._on_given_words(reference, owners, aligner)
            else:
                phonemes = moved(reference.phonemes, aligner.spans(), self._audio.duration)
            if not self._times.words and aligner.sounds_unlike():
                message = "the recording sounds unlike the text, so lips may be off. Check text and language."
                diagnostics += (self._source.warning("poor-alignment", message),)
        words = _words(reference.words, phonemes, owners)
        return Utterance(self._audio, tuple(words), tuple(phonemes), time_markers(speech, words), diagnostics)

    def _given_phonemes(self, expected: Sequence[Phoneme]) -> tuple[list[Phoneme], tuple[int, ...]]:
        """The service's phonemes, and for each the index of the expected one that it stands for."""
        given = self._times.phonemes
        phonemes = []
        for entry, following in zip(given, [*(entry.start for entry in given[1:]), np.inf], strict=True):
            symbol, stress = parse_symbol(entry.text)
            end = entry.start + _LAST_PHONEME_S if entry.end is None else entry.end
            if letters(symbol) and symbol.lower() not in ("sil", "sp", "pau"):
                phonemes.append(Phoneme(symbol, entry.start, min(end, following), stress))
        if not phonemes or any(c.isupper() for p in phonemes for c in p.symbol):
            raise self._times.source.error("times", "the phonemes are not IPA. Give IPA, or only the words.")
        partners = find_owners(phonemes, [phoneme.symbol for phoneme in expected])
        if not any(phoneme.stress for phoneme in phonemes):
            stresses = (expected[partner].stress for partner in partners)
            phonemes = [
                replace(p, stress=s * is_vowel(p.symbol)) for p, s in zip(phonemes, stresses, strict=True)
            ]
        return moved(phonemes, _spans(phonemes), self._audio.duration), partners

    def _on_given_words(self, reference: Utterance, owners: list[int], aligner: Aligner) -> list[Phoneme]:
        duration = self._audio.duration
        partners = find_partners(reference.words, self._times)
        # Whisper may make up words after the sound, but those are not in the text.
        self._check_fit([self._times.words[entries[0]] for entries in partners.values()])
        given = [replace(t, end=None) if (t.end or 0) > duration else t for t in self._times.words]
        phonemes = moved(reference.phonemes, aligner.spans(), duration)
        spans = stretched(_spans(phonemes), _words(reference.words, phonemes, owners), given, partners)
        return moved(phonemes, aligned_in_cues(spans, owners, given, partners, aligner), duration)

    def _check_fit(self, entries: Sequence[Timed]) -> None:
        duration = self._audio.duration
        if any(t.start > duration + _LATE_START_S or (t.end or 0) > duration + _LATE_END_S for t in entries):
            last = max(t.end or t.start for t in entries)
            message = f"the times run to {last:g} s, but the recording lasts {duration:.2f} s."
            raise self._times.source.error("times", f"{message} Give seconds, for this recording.")


def _spans(phonemes: Sequence[Phoneme]) -> Floats:
    return np.array([(p.start, p.end) for p in phonemes])


def _words(words: Sequence[Word], phonemes: Sequence[Phoneme], owners: Sequence[int]) -> list[Word]:
    timed = []
    for owner, group in groupby(zip(owners, phonemes, strict=True), key=lambda pair: pair[0]):
        check_cancelled()
        sounds = [phoneme for _, phoneme in group]
        stress = strongest(sounds).start
        timed.append(replace(words[owner], start=sounds[0].start, end=sounds[-1].end, stress=stress))
    return timed

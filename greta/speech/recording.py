"""A recording as a voice: the audio is given, and the times of its text are found in it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Source
from greta.model.files import read_bytes
from greta.model.speech import Audio, Phoneme, Speech, Utterance, Word
from greta.speech.aligner import align, in_order
from greta.speech.audio_file import decode_audio, is_silent
from greta.speech.cloud_times import Timed, Times, read_times
from greta.speech.espeak import EspeakVoice
from greta.speech.phonemes import find_owners, is_vowel, letters, match, parse_symbol
from greta.speech.voice import VoiceSettings, check_audio
from greta.speech.words import strongest, time_markers

POOR_MATCH = 0.28  # The aligner's cost on Piper's voices: up to 0.26 for the right text, 0.27 to 0.39 if not.
_MAX_BYTES = 2_000_000_000
_MAX_STRETCH = 6  # Nobody speaks that many times faster than eSpeak.
_OVERRUN_S = 0.25  # Encoders trim a little of the audio that the times describe.
_LAST_PHONEME_S = 0.15  # The most that a phoneme without an end may last.


def open_recording(audio: Path, settings: VoiceSettings, times: Path | None = None) -> "RecordingVoice":
    """`settings` give the language. `times` is a file for `read_times`."""
    sound = decode_audio(read_bytes(audio, _MAX_BYTES), str(audio))
    return RecordingVoice(sound, settings, read_times(times) if times else None, Source(str(audio)))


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
        if is_silent(audio):
            raise self._source.error("audio", "the recording is silent. Check the microphone or the export.")
        last = max((t.end or t.start for t in self._times.words + self._times.phonemes), default=0.0)
        if last > audio.duration + _OVERRUN_S:
            message = f"the times run to {last:g} s, but the recording lasts {audio.duration:.2f} s."
            raise self._times.source.error("times", f"{message} Give seconds, for this recording.")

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
            phonemes, cost = align(self._audio, reference.audio, reference.phonemes)
            if self._times.words:
                phonemes = self._on_given_words(phonemes, _words(reference.words, phonemes, owners))
            elif cost > POOR_MATCH:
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
        return self._moved(phonemes, [(p.start, p.end) for p in phonemes]), partners

    def _on_given_words(self, phonemes: list[Phoneme], words: list[Word]) -> list[Phoneme]:
        """The aligned phonemes, stretched so that each word starts and ends when the service says."""
        ours, theirs = _spelling(words), _spelling(self._times.words)
        pairs = match("".join(c for c, _ in ours), "".join(c for c, _ in theirs))
        same = [(ours[i][1], self._times.words[theirs[j][1]]) for i, j in pairs if ours[i][0] == theirs[j][0]]
        if len(same) < len(ours) / 2 or not same:
            raise self._times.source.error("times", "the timed words are not those of the text. Check both.")
        starts: list[tuple[float, float]] = []  # Our time, and theirs.
        ends: list[tuple[float, float]] = []
        previous: Timed | None = None
        for index, group in groupby(same, key=lambda pair: pair[0]):
            word, entries = words[index], [entry for _, entry in group]
            if entries[0] is previous:  # One entry covers both words, as in Chinese.
                ends.pop()
            else:
                if ends and ends[-1][1] > entries[0].start:
                    ends[-1] = (ends[-1][0], entries[0].start)
                starts.append((word.start, entries[0].start))
            previous = entries[-1]
            ends.append(
                (word.end, previous.start + word.end - word.start if previous.end is None else previous.end)
            )
        # Where one word ends as the next starts, a nudge tells the two anchors apart.
        nudge = 1e-7
        anchors = np.array(sorted([(a + nudge, b) for a, b in starts] + [(a - nudge, b) for a, b in ends]))
        spans = np.array([(p.start + nudge, p.end - nudge) for p in phonemes])
        moved = spans + np.interp(spans, anchors[:, 0], anchors[:, 1] - anchors[:, 0])
        return self._moved(phonemes, moved.tolist())

    def _moved(self, phonemes: list[Phoneme], spans: Sequence[Sequence[float]]) -> list[Phoneme]:
        ordered = in_order(np.array(spans), self._audio.duration).tolist()
        return [replace(p, start=start, end=end) for p, (start, end) in zip(phonemes, ordered, strict=True)]


def _spelling(words: Sequence[Word | Timed]) -> list[tuple[str, int]]:
    return [(c, index) for index, word in enumerate(words) for c in word.text.casefold() if c.isalnum()]


def _words(words: Sequence[Word], phonemes: Sequence[Phoneme], owners: Sequence[int]) -> list[Word]:
    timed = []
    for owner, group in groupby(zip(owners, phonemes, strict=True), key=lambda pair: pair[0]):
        check_cancelled()
        sounds = [phoneme for _, phoneme in group]
        stress = strongest(sounds).start
        timed.append(replace(words[owner], start=sounds[0].start, end=sounds[-1].end, stress=stress))
    return timed

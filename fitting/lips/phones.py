"""The times of English phones, by PocketSphinx. Those that Piper gives are often half a consonant off."""

import csv
import re
import wave
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from pocketsphinx import Decoder

from greta.model.speech import Audio, Phoneme, Utterance

_RATE, _FRAMES_A_SECOND = 16_000, 100
_ARPABET = dict(
    re.findall(
        r"(\w+):(\w+)",
        "AA:ɑ AE:æ AH:ə AO:ɔ AW:aaʊ AY:aaɪ B:b CH:ʃ D:d DH:ð EH:ɛ ER:ɚ EY:eeɪ F:f G:g HH:h IH:ɪ IY:i JH:ʒ "
        "K:k L:l M:m N:n NG:ŋ OW:ooʊ OY:ɔɔɪ P:p R:ɹ S:s SH:ʃ T:t TH:θ UH:ʊ UW:u V:v W:w Y:j Z:z ZH:ʒ",
    )
)
_NEAREST = {letters[0]: name for name, letters in reversed(_ARPABET.items())} | {
    "a": "AA",
    "ɡ": "G",
    "ɾ": "D",
}


def recorded(path: Path) -> Utterance:
    """A WAV file, beside which a .phones.tsv has the start, end and ARPAbet name of each phone."""
    with wave.open(str(path)) as sound:
        audio = Audio(np.frombuffer(sound.readframes(sound.getnframes()), "<i2"), sound.getframerate())
    rows = csv.reader(path.with_suffix(".phones.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return _labelled(audio, ((float(start), float(end), name) for start, end, name in rows))


def is_known(word: str) -> bool:
    return _decoder().lookup_word(word.lower()) is not None


def aligned(audio: Audio, text: str) -> Utterance | None:
    """None if the sound does not fit the text."""
    decoder, sound = _decoder(), soxr.resample(np.array(audio.samples), audio.rate, _RATE).tobytes()
    try:
        decoder.set_align_text(" ".join(re.findall(r"[a-z]+", text.lower())))
        _decode(sound)
        decoder.set_alignment()
        _decode(sound)
    except RuntimeError:
        return None
    phones = (
        (phone.start / _FRAMES_A_SECOND, (phone.start + phone.duration) / _FRAMES_A_SECOND, phone.name)
        for word in decoder.get_alignment()
        for phone in word
    )
    return _labelled(audio, phones)


def realigned(said: Utterance) -> Utterance | None:
    """A word that the dictionary lacks is taken as the voice said it."""
    for word in said.words:
        if not is_known(name := word.text.lower().strip(".?!")):
            own = (p.symbol[0] for p in said.phonemes if word.start <= (p.start + p.end) / 2 < word.end)
            _decoder().add_word(name, " ".join(_NEAREST.get(letter, "AH") for letter in own) or "AH")
    return aligned(said.audio, " ".join(word.text for word in said.words))


def _labelled(audio: Audio, phones: Iterable[tuple[float, float, str]]) -> Utterance:
    phonemes = (Phoneme(_ARPABET[name], start, end) for start, end, name in phones if name in _ARPABET)
    return Utterance(audio, (), tuple(phonemes), {})


def _decode(sound: bytes) -> None:
    _decoder().start_utt()
    _decoder().process_raw(sound, full_utt=True)
    _decoder().end_utt()


@cache
def _decoder() -> Decoder:
    return Decoder(samprate=_RATE, lm=None, bestpath=False, loglevel="FATAL")

"""One loaded Piper model, which says a phrase and gives its phoneme times."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from greta.model.cancellation import call_cancellably
from greta.model.diagnostics import Source
from greta.model.speech import Audio, Phoneme
from greta.speech.assembly import SILENT, SpokenPhrase
from greta.speech.phonemes import VOWELS, find_owners, is_modifier, is_vowel, parse_symbol, with_time_for_all
from greta.speech.piper_config import read_config
from greta.speech.piper_store import missing_extra
from greta.speech.script import Phrase, Token, join_words

LAG_S = 0.055  # How far the model's durations run behind its sound; measured on en_US-ljspeech-medium.
_LOUDNESS, _PEAK = 0.1, 0.75  # Root mean square and peak, of full scale. The rest is room for accents.
_PAUSE_S = 0.15  # A longer space between words is a silence.
_AS_LEARNT = str.maketrans("g':", "ɡˈː", "[]/.")
_DIPHTHONGS = ("aɪ", "aʊ", "eɪ", "oʊ", "əʊ", "ɔɪ", "tʃ", "dʒ")  # One sound each, as eSpeak gives them.


class _CancellableSession:
    """An ONNX session as Piper calls it. One run takes up to seconds."""

    def __init__(self, session: Any) -> None:
        self._session = session

    def run(self, outputs: None, inputs: dict[str, Any]) -> Any:
        from onnxruntime import RunOptions  # type: ignore[import-untyped]

        options = RunOptions()
        try:
            return call_cancellably(lambda: self._session.run(outputs, inputs, options))
        finally:
            options.terminate = True  # A run that was left behind stops at its next node.


class PiperModel:
    def __init__(self, path: Path) -> None:
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
        except ImportError:
            raise missing_extra() from None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Sums then come in one order, whatever the machine's cores.
        options.log_severity_level = 4
        self._source, fields = Source(str(path)), read_config(path).fields
        try:
            config = PiperConfig.from_dict(fields)
            model = _with_durations(path.read_bytes())
            session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        except Exception:  # onnxruntime's errors share no base class.
            message = f"the voice is damaged or no Piper voice. Run: greta voices --fetch {path.stem}"
            raise self._source.error("voice", message) from None
        self._voice = PiperVoice(_CancellableSession(session), config)

    def say(self, phrase: Phrase, rate: float, speaker: int | None) -> SpokenPhrase:
        from piper import SynthesisConfig

        config = self._voice.config
        signs = self._signs(join_words(map(_written, phrase.tokens)))
        if not any(parse_symbol(sign)[0] for sign in signs):
            return SILENT
        quiet = SynthesisConfig(
            speaker_id=speaker, length_scale=config.length_scale / rate, noise_scale=0, noise_w_scale=0
        )
        ids = self._voice.phonemes_to_ids(signs)
        try:
            sound, counts = self._voice.phoneme_ids_to_audio(ids, quiet, include_alignments=True)
            # Every sign's ids are followed by one of padding, and the start sign comes first.
            stops = np.cumsum([len(config.phoneme_id_map[sign]) + 1 for sign in ["^", *signs]])
            edges = np.cumsum(np.asarray(counts))[stops - 1] / config.sample_rate
        except Exception as error:
            raise self._source.error("voice", f"Piper failed: {error}. Try another voice.") from None
        gain = min(_LOUDNESS / (np.std(sound) + 1e-9), _PEAK / (np.abs(sound).max() + 1e-9))
        audio = Audio(np.round(sound * gain * 32767).astype(np.int16), config.sample_rate)
        phonemes = _phonemes(signs, np.maximum(edges - LAG_S, 0).tolist())
        owners = find_owners(phonemes, ["".join(self._signs(_written(token))) for token in phrase.tokens])
        return SpokenPhrase(audio, tuple(phonemes), owners)

    def _signs(self, text: str) -> list[str]:
        try:
            sentences = self._voice.phonemize(text)
        except RuntimeError as error:  # The voice's settings name a language that Piper's eSpeak lacks.
            raise self._source.error("voice", f"Piper failed: {error}. Try another voice.") from None
        signs = [sign for sentence in sentences for sign in (" ", *sentence)][1:]
        return [sign for sign in signs if sign in self._voice.config.phoneme_id_map]


def _written(token: Token) -> str:
    """Piper reads what stands between "[[" and "]]" as sounds. It wants a stress just before its vowel."""
    ipa = unicodedata.normalize("NFD", token.ipa).translate(_AS_LEARNT)
    if not ipa:
        return re.sub(r"\[(?=\[)", "[ ", token.say)
    ipa = re.sub(f"([ˈˌ])([^{''.join(sorted(VOWELS))} ]+)", r"\2\1", ipa)
    return f"[[{ipa}{token.punctuation.replace(']', '')}]]"


def _phonemes(signs: Sequence[str], edges: Sequence[float]) -> list[Phoneme]:
    """Piper times single signs, stress marks and spaces too. Each gives its time to a real sound."""
    phonemes: list[Phoneme] = []
    stress, early = 0, None
    before = ""
    for sign, start, end in zip(signs, edges, edges[1:], strict=False):
        symbol, marked = parse_symbol(sign)
        last = phonemes[-1] if phonemes and phonemes[-1].end == start else None
        if marked:
            stress, early = marked, start if early is None else early
        elif last and before != " " and (is_modifier(symbol) or last.symbol + sign in _DIPHTHONGS):
            phonemes[-1] = replace(last, symbol=unicodedata.normalize("NFC", last.symbol + symbol), end=end)
        elif symbol and not is_modifier(symbol):
            vowel = is_vowel(symbol)
            phonemes.append(Phoneme(symbol, start if early is None else early, end, stress * vowel))
            stress *= not vowel
            early = None
        elif last and sign == " " and end - start < _PAUSE_S:
            phonemes[-1] = replace(last, end=end)
        before = sign
    return with_time_for_all(phonemes)


def _with_durations(model: bytes) -> bytes:
    """The ONNX model with the durations, the output of its one Ceil node, as a second output.

    Protocol buffers merge when joined, so a graph with only that output is appended.
    """
    node = model[: model.index(b'"\x04Ceil')][-300:]
    outputs = re.finditer(rb"\x12(.)(?=([ -~]+))", node, re.DOTALL)
    name = [found[2][: found[1][0]] for found in outputs][-1]
    for tag in b"\x0a\x62\x3a":  # ValueInfoProto.name, in GraphProto.output, in ModelProto.graph.
        name = bytes([tag, len(name)]) + name
    return model + name

"""Speech with the times of its phonemes, from synthetic voices. It is kept on disk, since they are slow."""

import pickle
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

import numpy as np

from fitting.lips.kokoro import kokoro_says
from fitting.lips.phones import aligned, is_known, realigned
from greta.model.speech import Speech, Utterance
from greta.speech.engines import open_voice
from greta.speech.espeak import variants
from greta.speech.voice import VoiceSettings

KEPT = Path(tempfile.gettempdir()) / "lips-speech"
PIPER = {"en_US-ljspeech-medium": 90, "en_US-john-medium": 90, "en_GB-cori-high": 38}
"""Each with its number of sentences."""
ESPEAK_SENTENCES = 240
_LANGUAGES = "en-US en-US en-GB fr de es it pt nl pl cs fi tr sv hu ro id sw"
_SMALL_WORDS = (
    "the the a a of to and in it was he she we you I my me by be but that had not on up him "
    "how now oh more who all out about mom map bob pop father time may boy too knew long off go saw them no"
)


@cache
def _vocabulary() -> tuple[list[str], list[float]]:
    pages = sorted((Path(__file__).parents[2] / "docs").glob("*.md"))
    counts = Counter(re.findall(r"(?<= )[a-z]{3,11}(?= )", " ".join(p.read_text("utf-8") for p in pages)))
    words = list(filter(is_known, counts))
    weights = np.array([counts[word] ** 0.3 * (1 + len(re.findall("[pbm]", word))) for word in words])
    return words, (weights / weights.sum()).tolist()


def _sentence(random: np.random.Generator, length: int) -> Speech:
    """Words at random: sense is of no use to a model that hears a third of a second."""
    words, shares = _vocabulary()
    drawn = [
        random.choice(_SMALL_WORDS.split()) if random.random() < 0.45 else random.choice(words, p=shares)
        for _ in range(length)
    ]
    return Speech("s", " ".join(drawn) + random.choice(list("...?!")))


def said_by(voice: str, numbers: Iterable[int]) -> list[Utterance]:
    """`voice` is one of Piper's, or "espeak" or "kokoro", which give each sentence another speaker."""
    said = (_kept(f"{voice}-{n}-labelled", partial(_labelled, voice, n)) for n in numbers)
    return [utterance for utterance in said if utterance]


def _labelled(voice: str, number: int) -> Utterance | None:
    random = np.random.default_rng([number, *voice.encode()])
    if voice == "kokoro":
        text = _sentence(random, 15).text
        return aligned(kokoro_says(text, number, random.uniform(1.0, 1.2)), text)
    speech = _sentence(random, int(random.integers(8, 16)))
    if voice == "espeak":
        name = f"espeak:{random.choice(_LANGUAGES.split())}+{random.choice(variants())}"
        settings = VoiceSettings(name, rate=random.uniform(0.8, 1.3), pitch=random.uniform(0.7, 1.5))
    else:
        settings = VoiceSettings(f"piper:{voice}")
    said = _kept(f"{voice}-{number}", lambda: _open(settings).speak(speech))
    return realigned(said) if said and voice != "espeak" else said


def _kept(name: str, make: Callable[[], Utterance | None]) -> Utterance | None:
    path = KEPT / f"{name}.pickle"
    if not path.exists():
        KEPT.mkdir(exist_ok=True)
        path.write_bytes(pickle.dumps(make()))
    said: Utterance | None = pickle.loads(path.read_bytes())
    return said


_open = cache(open_voice)

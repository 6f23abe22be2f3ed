"""Speech with the times of its phonemes, from our own voices. It is kept on disk, since Piper is slow."""

import pickle
import re
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from greta.model.speech import Speech, Utterance
from greta.speech.engines import open_voice
from greta.speech.espeak import variants
from greta.speech.voice import VoiceSettings

KEPT = Path(tempfile.gettempdir()) / "lips-speech"
PIPER = {"en_US-ljspeech-medium": 90, "en_US-john-medium": 90, "en_GB-cori-high": 38}
"""Each with its number of sentences."""
ESPEAK_SENTENCES = 240
_LANGUAGES = [
    "en-US",
    "en-US",
    "en-GB",
    "fr",
    "de",
    "es",
    "it",
    "pt",
    "nl",
    "pl",
    "cs",
    "fi",
    "tr",
    "sv",
    "hu",
    "ro",
    "id",
    "sw",
]
_SMALL_WORDS = [
    "the",
    "the",
    "a",
    "a",
    "of",
    "to",
    "and",
    "in",
    "it",
    "was",
    "he",
    "she",
    "we",
    "you",
    "I",
    "my",
    "me",
    "by",
    "be",
    "but",
    "that",
    "had",
    "not",
    "on",
    "up",
    "him",
    "how",
    "now",
    "oh",
    "more",
    "who",
    "all",
    "out",
    "about",
    "mom",
    "map",
    "bob",
    "pop",
    "father",
    "time",
    "may",
    "boy",
    "too",
    "knew",
    "long",
    "off",
    "go",
    "saw",
    "them",
    "no",
]


@cache
def _vocabulary() -> tuple[list[str], list[float]]:
    pages = sorted((Path(__file__).parents[2] / "docs").glob("*.md"))
    counts = Counter(re.findall(r"(?<= )[a-z]{3,11}(?= )", " ".join(p.read_text("utf-8") for p in pages)))
    weights = np.array(list(counts.values())) ** 0.3
    return list(counts), (weights / weights.sum()).tolist()


def _sentence(random: np.random.Generator) -> Speech:
    """Words at random: sense is of no use to a model that hears a third of a second."""
    words, shares = _vocabulary()
    drawn = [
        random.choice(_SMALL_WORDS) if random.random() < 0.45 else random.choice(words, p=shares)
        for _ in range(random.integers(8, 16))
    ]
    return Speech("s", " ".join(drawn) + random.choice(list("...?!")))


def said_by(voice: str, number: int) -> Utterance:
    """`voice` is "espeak", which takes another variant and language for each number, or one of Piper's."""
    path = KEPT / f"{voice}-{number}.pickle"
    if not path.exists():
        random = np.random.default_rng([number, *voice.encode()])
        speech = _sentence(random)
        if voice == "espeak":
            name = f"espeak:{random.choice(_LANGUAGES)}+{random.choice(variants())}"
            settings = VoiceSettings(name, rate=random.uniform(0.8, 1.3), pitch=random.uniform(0.7, 1.5))
        else:
            settings = VoiceSettings(f"piper:{voice}")
        KEPT.mkdir(exist_ok=True)
        path.write_bytes(pickle.dumps(_open(settings).speak(speech)))
    said: Utterance = pickle.loads(path.read_bytes())
    return said


_open = cache(open_voice)

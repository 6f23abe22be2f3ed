"""Time from text to a document: under 3 ms a sentence, whole or streamed, and no worse for a long text."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.workloads import verdict
from greta.characters.manager import CharacterManager
from greta.runtime.plain_text import TextStream, document_of
from greta.text.encoder_store import KNOWN, fetch, folder_of

MAX_MS, MAX_LONG_S = 3.0, 2.0
REPEATS, CHUNK_CHARS, LONG_CHARS = 30, 4, 50_000
SENTENCES = (
    "[joy] Great question! 😊\n\n",
    "Here are **three** simple ways to sleep better:\n\n",
    "1. Go to bed at the same time every day, even on weekends.\n",
    "2. Avoid screens for about an hour, because blue light delays sleep.\n",
    "3. Keep your room cool, dark, and quiet.\n\n",
    "If that doesn't help, maybe talk to Dr. Lee, or see [the guide](https://example.com/sleep). ",
    "Would you like a small plan for tonight?",
)
BY_LANGUAGE = {
    "en": "Prices climbed quickly last year, but they have not fallen since. Turn left at the huge gate. ",
    "fr": "Les prix ont vite grimpé, mais ils n'ont pas baissé. Tournez à gauche à l'énorme porte. ",
    "de": "Die Preise stiegen schnell an, aber sie sanken nicht. Biegen Sie am riesigen Tor links ab. ",
    "es": "El precio subió rápido ayer, pero no ha bajado. Gire a la izquierda en la puerta enorme. ",
    "it": "I prezzi sono saliti in fretta, ma non sono scesi. Giri a sinistra dopo l'enorme porta. ",
    "pt": "Os preços subiram depressa no ano passado, mas não caíram. Vire à esquerda no portão enorme. ",
    "zh": "去年价格上涨得很快，但是后来没有下降。在巨大的门前向左转。",
}
"""Two sentences each."""
SMALL_MODEL, MAX_MODEL_MS = "all-MiniLM-L6-v2", 20.0
STORY = (
    "The old sailor told us about the harbour, the lighthouse and the storm that winter. ",
    "A barrel of powder exploded on the deck, and the cook hurled his pans at the gulls. ",
    "His daughter played the fiddle while the crew mended their nets by the fire. ",
)
"""Every phrase of these goes to the model, as none is denied or has a direction."""


def main() -> bool:
    character, text = CharacterManager().load().character, "".join(SENTENCES)

    def streamed() -> None:
        stream = TextStream(character)
        for start in range(0, len(text), CHUNK_CHARS):
            stream.feed(text[start : start + CHUNK_CHARS])
        stream.close()

    met = True
    print(f"first use, which reads the rules: {_seconds(lambda: document_of(text, character)) * 1000:.1f} ms")
    for name, work in (("whole", lambda: document_of(text, character)), ("streamed", streamed)):
        ms = 1000 * sum(_seconds(work) for _ in range(REPEATS)) / REPEATS / len(SENTENCES)
        met &= verdict(f"A sentence, {name}", f"{ms:.2f} ms", f"< {MAX_MS:g} ms", ms < MAX_MS)
    for language, two in BY_LANGUAGE.items():
        annotate = partial(document_of, two, character, language=language)
        first = 1000 * _seconds(annotate)
        ms = 1000 * sum(_seconds(annotate) for _ in range(REPEATS)) / REPEATS / 2
        figures = f"{ms:.2f} ms, after {first:.0f} ms for the first use"
        met &= verdict(f"A sentence in {language}", figures, f"< {MAX_MS:g} ms", ms < MAX_MS)
    met &= _with_models()
    seconds = _seconds(lambda: document_of(("a big word and more " * LONG_CHARS)[:LONG_CHARS], character))
    label = f"{LONG_CHARS:,} characters without punctuation"
    return verdict(label, f"{seconds:.2f} s", f"< {MAX_LONG_S:g} s", seconds < MAX_LONG_S) and met


def _with_models() -> bool:
    """The small model is fetched if need be; the others are timed if they are here."""
    met = True
    fetch(SMALL_MODEL)
    for name in KNOWN:
        if not any(folder_of(name).glob("*.onnx")):
            print(f"{name} is not timed. Run: greta models --fetch {name}")
            continue
        with tempfile.TemporaryDirectory() as folder:
            ini = Path(folder) / "Greta.ini"
            ini.write_text(f"TEXT_MODEL = {name}\n")
            annotate = partial(document_of, "".join(STORY), CharacterManager(ini).load().character)
        first = _seconds(annotate)
        ms = 1000 * sum(_seconds(annotate) for _ in range(REPEATS)) / REPEATS / len(STORY)
        figures = f"{ms:.2f} ms, after {first:.1f} s for the first use"
        works = not annotate().diagnostics
        met &= verdict(
            f"A sentence with {name}", figures, f"< {MAX_MODEL_MS:g} ms", works and ms < MAX_MODEL_MS
        )
    return met


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start

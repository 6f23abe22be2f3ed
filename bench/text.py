"""Time from text to a document: under 3 ms a sentence, whole or streamed, and no worse for a long text."""

import time
from collections.abc import Callable

from bench.workloads import verdict
from greta.characters.manager import CharacterManager
from greta.runtime.plain_text import TextStream, document_of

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
    seconds = _seconds(lambda: document_of(("a big word and more " * LONG_CHARS)[:LONG_CHARS], character))
    label = f"{LONG_CHARS:,} characters without punctuation"
    return verdict(label, f"{seconds:.2f} s", f"< {MAX_LONG_S:g} s", seconds < MAX_LONG_S) and met


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start

"""A video's subtitles, which name the speakers. Phrases are as in web/src/player/captions.ts."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from greta.model.speech import Word

_MAX_LETTERS = 64
_PAUSE_S = 0.6  # A silence this long starts a new caption; the last one stays as long.
_SENTENCE_END = re.compile(r'[.!?…。！？]["”»)]*$')
_AS_TEXT = str.maketrans("<>{}\\", "‹›()/")


def encode_srt(speakers: Mapping[str, Sequence[Word]], duration: float) -> bytes:
    """Those who talk at once share a cue, since MP4 shows one at a time."""
    lines = sorted(
        (round(1000 * start), round(1000 * min(end, duration)), " ".join(f"{name}: {text}".split()))
        for name, words in speakers.items()
        for start, end, text in _phrases(words)
    )
    edges = sorted({time for start, end, _ in lines for time in (start, end)})
    shown: list[list[str]] = [[] for _ in edges]
    for start, end, text in lines:
        for index in range(bisect_left(edges, start), bisect_left(edges, end)):
            shown[index].append(text.translate(_AS_TEXT))
    cues = [(*span, "\n".join(texts)) for span, texts in zip(pairwise(edges), shown, strict=False) if texts]
    blocks = (
        f"{n}\n{_stamp(start)} --> {_stamp(end)}\n{text}\n\n" for n, (start, end, text) in enumerate(cues, 1)
    )
    return "".join(blocks).encode(errors="replace")


def _phrases(words: Sequence[Word]) -> Iterator[tuple[float, float, str]]:
    phrase: list[Word] = []
    for word, following in pairwise([*words, None]):
        assert word is not None
        phrase.append(word)
        text = " ".join(each.text for each in phrase)
        end = word.end + _PAUSE_S
        if following is not None and following.start < end:
            if len(f"{text} {following.text}") < _MAX_LETTERS and not _SENTENCE_END.search(text):
                continue
            end = following.start
        yield phrase[0].start, end, text
        phrase = []


def _stamp(ms: int) -> str:
    return f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02},{ms % 1000:03}"

"""A written form, such as a date or a sum of money: its pattern, and the function that puts it into words.

Forms are found in text that has a tab between two written words. What is said keeps those tabs, so that each
written word keeps its own sounds, and has spaces between the words that one of them becomes.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from greta.speech.normalization.wordings import Wording

Found = re.Match[str]

NUMBER = r"[0-9]+(?:[.,'’][0-9]+)*"
START = r"(?<![\w/^])(?<![0-9][.,:'’])(?<!\w[-.])"
"""Not within a word, a name such as "A-5", or a longer number."""
END = r"(?!\w|[.,:/][0-9])"
_EDGES = "\"'“”‘’«»()[],;:"
_REACH = 80  # Characters, for the words on either side.


class Form(NamedTuple):
    pattern: str
    say: Callable[[Found, Wording], str | None]
    """None leaves the text as it is."""
    languages: str = ""
    """Empty for all."""

    def apply(self, text: str, wording: Wording) -> str:
        def said(found: Found) -> str:
            words = self.say(found, wording) or found[0]
            gaps = found[0].count("\t")
            words = "\t".join(words.rsplit(" ", gaps - words.count("\t")))
            return words + "\t" * (gaps - words.count("\t"))

        applies = not self.languages or wording.language in self.languages.split()
        return re.sub(self.pattern, said, text) if applies else text


def text_before(found: Found) -> str:
    return found.string[max(found.start() - _REACH, 0) : found.start()]


def word_before(found: Found, back: int = 1) -> str:
    words = text_before(found).split()
    return words[-back].strip(_EDGES) if len(words) >= back else ""


def text_after(found: Found) -> str:
    return found.string[found.end() : found.end() + _REACH]


def word_after(found: Found) -> str:
    """Empty where punctuation or the end comes first."""
    word = re.match(r"\s([\w'’]+)", text_after(found))
    return word[1] if word else ""


def is_among(word: str, words: str) -> bool:
    return bool(word and re.fullmatch(words, word.lower()))


def is_near(found: Found, words: str) -> bool:
    """Whether one of the four words before it, in its sentence, is among these."""
    for back in range(1, 5):
        word = word_before(found, back)
        if is_among(word, words):
            return True
        if word.endswith((".", "!", "?")):
            break
    return False


def is_calculation(found: Found) -> bool:
    """Whether a sign of arithmetic stands beside it."""
    after = re.match(r"[-0-9\s)]*(?:[=×÷]|\+\s?[0-9])", text_after(found)[:20])
    return bool(after or re.search(r"[=+×÷]\s$|[=×÷]$", text_before(found)))

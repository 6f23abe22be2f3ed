"""Leaves out what a language model writes for itself or for a tool, wherever its text is cut."""

import re

_NAMES = (
    "think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis|inner_monologue|tool_calls?|tool_use"
    "|tool_response|tool_result|function_calls?|function_results?"
)
_NAME = rf"(?:\w{{1,12}}:)?(?:{_NAMES})"
# A tag that follows a backtick is quoted.
_MARK = re.compile(rf"(?P<ticks>`+)<?|<(?P<name>{_NAME})(?:\s[^<>]{{0,200}})?(?<!/)>", re.IGNORECASE)
_UNFINISHED = re.compile(rf"(?:`+|`*<(?:[\w:]{{0,30}}|{_NAME}\s[^<>]{{0,200}}))\Z", re.IGNORECASE)
_LONGEST_TAG = 250


class ThoughtFilter:
    def __init__(self) -> None:
        self.open = ""
        """The name of the block that is being left out."""
        self._held = ""
        self._in_code = False

    def feed(self, chunk: str) -> str:
        """What is now sure to lie outside such blocks."""
        text, at = self._held + chunk, 0
        kept: list[str] = []
        unfinished = _UNFINISHED.search(text, max(len(text) - _LONGEST_TAG, 0))
        sure = unfinished.start() if unfinished else len(text)
        while True:
            if self.open:
                closing = re.compile(rf"</{self.open} ?>", re.IGNORECASE).search(text, at)
                if closing is None:
                    self._held = text[max(at, len(text) - _LONGEST_TAG) :]
                    return "".join(kept)
                self.open, at = "", closing.end()
            mark = _MARK.search(text, at, sure)
            if mark is None:
                self._held = text[max(at, sure) :]
                return "".join(kept) + text[at:sure]
            self._in_code ^= len(mark["ticks"] or "") >= 3
            self.open = "" if self._in_code else mark["name"] or ""
            kept.append(f"{text[at : mark.start()]} " if self.open else text[at : mark.end()])
            at = mark.end()

    def close(self) -> str:
        return "" if self.open else self._held


def without_thoughts(text: str) -> tuple[str, str]:
    """What is left of a whole text, and the name of a block that it never closes."""
    thoughts = ThoughtFilter()
    text = thoughts.feed(text) + thoughts.close()
    # Some chat templates put the opening tag in the prompt, so the answer has only the closing one.
    return re.split(r"(?<!`)</think>", text, maxsplit=1)[-1], thoughts.open

"""Cuts text that arrives in pieces into clauses. Where it cuts does not depend on how the pieces fall."""

import re
from collections.abc import Collection

from greta.characters.text_rules import fold
from greta.text.syntax import BLOCK, CLOSERS, COMMAS, FENCE, HAN, INLINE, OPENER, STOPS, is_wrapped

_LATER_CLAUSE_CHARS = 40  # Once speech is under way, a short clause waits for the next and shares its tune.
_UNPUNCTUATED_CHARS = 200  # About 13 seconds of speech.
_LONGEST_CHARS = 2400  # Past the reach of any construct.
_WIDE = "。！？，；："
_GAP = re.compile(rf"\s|(?<=[{_WIDE}])[^{_WIDE}{re.escape(CLOSERS)}*]|(?<=[{HAN}])[{HAN}]")
_DOTTED = re.compile(r"(?:[^\W\d_]\.){2,}|[^\W\d_aI]\.")
_ENDINGS = CLOSERS + "*_~` \u00a0\u202f"


def is_abbreviation(word: str, abbreviations: Collection[str]) -> bool:
    """Whether the word's full stop is its own: "Dr.", "e.g.", or the initial in "J. Smith"."""
    word = word.lstrip("([\"'“‘«*_")
    return fold(word) in abbreviations or _DOTTED.fullmatch(word) is not None


class Cutter:
    """Each clause keeps the white space before it, and one that ends a line keeps the line break too."""

    def __init__(self, abbreviations: Collection[str]) -> None:
        self._abbreviations = abbreviations
        self._held = ""
        self._searched = 0
        self._line = ""
        """What has been given out of the current line."""
        self._fence = ""
        self._speaking = False

    def feed(self, chunk: str) -> list[str]:
        clauses = []
        # In slices, so that a whole book in one chunk is not copied for each clause.
        for start in range(0, len(chunk), _LONGEST_CHARS):
            self._held += chunk[start : start + _LONGEST_CHARS].replace("\r", "")
            while self._skip_code() and (cut := self._next_cut()):
                clause, self._held, self._searched = self._held[:cut], self._held[cut:], 0
                self._line = (self._line + clause).rpartition("\n")[2][:_UNPUNCTUATED_CHARS]
                self._speaking |= any(map(str.isalnum, clause))
                clauses.append(clause)
        return clauses

    def close(self) -> str:
        rest, self._held, self._searched = self._held, "", 0
        return "" if self._fence else rest

    def _skip_code(self) -> bool:
        """Drops fenced code. False while more text is needed to tell."""
        while self._fence or (not self._line and FENCE.match(self._held)):
            line, newline, rest = self._held.partition("\n")
            if not newline:
                return False
            self._held, self._searched = rest, 0
            if not self._fence:
                self._fence = line.lstrip()[:3]
            elif line.lstrip().startswith(self._fence):
                self._fence = ""
        return True

    def _next_cut(self) -> int:
        held = self._held
        for gap in _GAP.finditer(held, self._searched, _LONGEST_CHARS):
            at = self._searched = gap.start()
            if gap[0] == "\n":
                following = held[at + 1 :].lstrip(" \t")[:1]
                if not following:
                    return 0
                if not is_wrapped((self._line + held[:at]).rpartition("\n")[2], following):
                    return at + 1
            if at and self._may_end(held[:at], gap[0]):
                return at
        return _LONGEST_CHARS if len(held) > _LONGEST_CHARS else 0

    def _may_end(self, clause: str, gap: str) -> bool:
        bare = clause.rstrip(_ENDINGS)
        last = bare[-1:]
        if last and last in STOPS:
            opening = BLOCK.match(self._line + clause + " ")
            numbers_a_line = opening is not None and opening.end() > len(self._line + clause)
            ends = not numbers_a_line and not is_abbreviation(bare.split()[-1], self._abbreviations)
        elif last and last in COMMAS:
            # "May 3, 2024" is one date.
            ends = not bare[-2:-1].isdigit() and (not self._speaking or len(clause) >= _LATER_CLAUSE_CHARS)
        else:
            ends = False
        ends = ends and clause.count("«") <= clause.count("»")  # French sets a space before the "»".
        if not ends and len(clause) < _UNPUNCTUATED_CHARS * (1 if gap.isspace() else 0.3):
            return False
        return len(clause) > 2 * _UNPUNCTUATED_CHARS or not _is_open(clause)


def _is_open(clause: str) -> bool:
    left = INLINE.sub(lambda match: match[0] if match.lastgroup in ("noise", "tag") else "x", clause)
    return OPENER.search(re.sub(r"\[[^\[\]]*\](?!\()", "x", left)) is not None

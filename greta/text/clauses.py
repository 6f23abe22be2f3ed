"""Cuts text that arrives in pieces into clauses. Where it cuts does not depend on how the pieces fall."""

import re

from greta.characters.text_rules import fold
from greta.speech.normalization.abbreviations import ABBREVIATIONS, BEFORE_NUMBER
from greta.speech.normalization.numerals import is_german_ordinal
from greta.text.rules import Rules
from greta.text.syntax import BLOCK, CLOSERS, COMMAS, FENCE, INLINE, OPENER, STOPS, han_range, is_wrapped
from greta.text.thoughts import ThoughtFilter

_LATER_CLAUSE_CHARS = 40  # Once speech is under way, a short clause waits for the next and shares its tune.
_UNPUNCTUATED_CHARS = 200  # About 13 seconds of speech.
_LONGEST_CHARS = 2400  # Past the reach of any construct.
_WIDE = "。！？，；："
_GAP = rf"\s|(?<=[{_WIDE}])[^{_WIDE}{re.escape(CLOSERS)}*]"
_DOTTED = re.compile(r"(?:[^\W\d_]\.){2,}|[^\W\d_aI]\.")
_ENDINGS = CLOSERS + "*_~` \u00a0\u202f"
_BEFORE_DAY_OR_HOUSE = (
    r"(?:Mon|Tues?|Wed|Thu|Fri|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|O[ck]t|Nov|De[cz]|avr|juil|sept|\w+str)\."
)
_SHORT_UNIT = r"(?:[tT]b?sp|oz|lbs?|ft|[mM]in|hrs?|Std|Sek)\."
_NEXT_WORD = re.compile(r"\s*[*_]*(\w{0,40})")


def is_abbreviation(word: str, rules: Rules) -> bool:
    """Whether the word's full stop is its own: "Dr.", "e.g.", or the initial in "J. Smith"."""
    word = word.lstrip("([\"'“‘«*_")
    said = ABBREVIATIONS.get(rules.language, {}).get(word)
    is_listed = fold(word) in rules.abbreviations or (said is not None and not said.endswith("."))
    return is_listed or _DOTTED.fullmatch(word) is not None


class Cutter:
    """Each clause keeps the white space before it, and one that ends a line keeps the line break too."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._thoughts = ThoughtFilter()
        self._held = ""
        self._searched = 0
        self._line = ""
        """What has been given out of the current line."""
        self._fence = ""
        self._speaking = False

    def feed(self, chunk: str) -> list[str]:
        clauses, chunk = [], self._thoughts.feed(chunk)
        # In slices, so that a whole book in one chunk is not copied for each clause.
        for start in range(0, len(chunk), _LONGEST_CHARS):
            self._held += chunk[start : start + _LONGEST_CHARS].replace("\r", "")
            while self._skip_code() and (cut := self._next_cut()):
                clause, self._held, self._searched = self._held[:cut], self._held[cut:], 0
                self._line = (self._line + clause).rpartition("\n")[2][:_UNPUNCTUATED_CHARS]
                self._speaking |= any(map(str.isalnum, clause))
                clauses.append(clause)
        return clauses

    def flush(self) -> str:
        """The whole words that it holds, though their clause goes on. Markup that is open has to wait."""
        clause = self._held[: self._held.rfind(" ") + 1]
        if self._fence or not any(map(str.isalnum, clause)) or _is_open(clause):
            return ""
        self._held, self._searched = self._held[len(clause) :], 0
        self._line = (self._line + clause).rpartition("\n")[2][:_UNPUNCTUATED_CHARS]
        return clause

    def close(self) -> str:
        rest, self._held, self._searched = self._held, "", 0
        # The reader of markup names a block that was never closed.
        unclosed = f"<{self._thoughts.open}>" if self._thoughts.open else self._thoughts.close()
        return "" if self._fence else rest + unclosed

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
        han = han_range(held)
        for gap in re.compile(f"{_GAP}|(?<=[{han}])[{han}]").finditer(held, self._searched, _LONGEST_CHARS):
            at = self._searched = gap.start()
            if gap[0] == "\n":
                following = held[at + 1 :].lstrip(" \t")[:1]
                if not following:
                    return 0
                if not is_wrapped((self._line + held[:at]).rpartition("\n")[2], following):
                    return at + 1
            if at and self._may_end(held[:at], gap[0]):
                goes_on = self._goes_on(held[:at], held[at : at + 50])
                if not goes_on and (at > 2 * _UNPUNCTUATED_CHARS or not _is_open(held[:at])):
                    return 0 if goes_on is None else at
        return _LONGEST_CHARS if len(held) > _LONGEST_CHARS else 0

    def _may_end(self, clause: str, gap: str) -> bool:
        bare = clause.rstrip(_ENDINGS)
        last = bare[-1:]
        if last and last in STOPS:
            opening = BLOCK.match(self._line + clause + " ")
            numbers_a_line = opening is not None and opening.end() > len(self._line + clause)
            *_, before, word = "", *bare.split()
            is_short = is_abbreviation(word, self._rules) or is_abbreviation(before + word, self._rules)
            ends = not numbers_a_line and not is_short and word != "EE."
        elif last and last in COMMAS:
            # "May 3, 2024" is one date.
            ends = not bare[-2:-1].isdigit() and (not self._speaking or len(clause) >= _LATER_CLAUSE_CHARS)
        else:
            ends = False
        ends = ends and clause.count("«") <= clause.count("»")  # French sets a space before the "»".
        return ends or len(clause) >= _UNPUNCTUATED_CHARS * (1 if gap.isspace() else 0.3)

    def _goes_on(self, clause: str, rest: str) -> bool | None:
        """Whether a cut would part "3. Oktober" or "$3 billion". None while more text is needed to tell."""
        *_, before, last = "", "", *clause.split()
        last, language = last.lstrip('(*_"„'), self._rules.language
        is_ordinal = language == "de" and re.search(r"(?:\b[0-9]{1,3}|\b[IVX]{2,5})\.$", last)
        is_scale, is_factorial = last in ("Mio.", "Mrd."), re.fullmatch("(?:[0-9]+|n)!", last)
        before_number = last in BEFORE_NUMBER.get(language, ()) or re.fullmatch(_BEFORE_DAY_OR_HOUSE, last)
        may_end = (
            re.fullmatch(_SHORT_UNIT, last) or {last, before + last} & ABBREVIATIONS.get(language, {}).keys()
        )
        is_short = is_scale or is_factorial or before_number or may_end
        unpunctuated = rest[0].isspace() and not clause.rstrip(_ENDINGS).endswith(tuple(STOPS + COMMAS))
        if len(clause) > 2 * _UNPUNCTUATED_CHARS or not (is_ordinal or is_short or unpunctuated):
            return False
        following = _NEXT_WORD.match(rest)
        assert following is not None
        if following.end() == len(rest) < 50 and (is_ordinal or not following[1]):
            return None
        if is_ordinal:
            return is_german_ordinal(before, following[1])
        if is_factorial:
            return rest.lstrip().startswith("=")
        if is_short:
            return is_scale or following[1][:1].isdigit() or bool(may_end and following[1][:1].islower())
        return (
            not (last.isalpha() and following[1][:1].isalpha())
            or following[1][0] in "IVX"
            or _has_digit(before)
        )


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))


def _is_open(clause: str) -> bool:
    left = INLINE.sub(
        lambda match: match[0] if match.lastgroup in ("noise", "tag") and match[0][0] != "<" else "x", clause
    )
    return OPENER.search(re.sub(r"\[[^\[\]]*\](?!\()", "x", left)) is not None

"""Conditions such as `(walk:end && look:start + 0.5) || stop:start`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from greta.model.diagnostics import GretaError, Source
from greta.model.frozen import frozen
from greta.model.limits import MAX_DURATION_S, MAX_NESTING

_TERM = re.compile(r"(.+):\s*([^\s:+]+)\s*(?:\+\s*(\d+(?:[.,]\d*)?|[.,]\d+)\s*s?)?", re.DOTALL)


class Term(NamedTuple):
    instruction: str
    event: str
    delay: float


@frozen
class Condition:
    parts: "tuple[Condition | Term, ...]"
    needs_all: bool

    def due(self, time_of: Callable[[Term], float]) -> float:
        """When it turns true, from when each term's event happens. Infinity stands for never."""
        times = [time_of(p) + p.delay if isinstance(p, Term) else p.due(time_of) for p in self.parts]
        return max(times) if self.needs_all else min(times)

    def respelt(self, spelling: Callable[[str], str]) -> "Condition":
        parts = (
            p._replace(instruction=spelling(p.instruction)) if isinstance(p, Term) else p.respelt(spelling)
            for p in self.parts
        )
        return Condition(tuple(parts), self.needs_all)

    def terms(self) -> Iterator[Term]:
        for part in self.parts:
            yield from (part,) if isinstance(part, Term) else part.terms()


def read_condition(text: str, source: Source) -> Condition:
    tokens = [token for part in re.split(r"(&&|\|\||[()])", text) if (token := part.strip())][::-1]

    def fault(cause: str) -> GretaError:
        return source.error("condition", f'in the condition "{text[:80]}", {cause}')

    def joined(operator: str, depth: int) -> Condition:
        parts = []
        while True:
            parts.append(joined("&&", depth) if operator == "||" else operand(depth))
            if not tokens or tokens[-1] != operator:
                return Condition(tuple(parts), operator == "&&")
            tokens.pop()

    def operand(depth: int) -> Condition | Term:
        token = tokens.pop() if tokens else ""
        if token == "(":
            if depth >= MAX_NESTING:
                raise fault(f"nesting is over the limit of {MAX_NESTING} levels.")
            inner = joined("||", depth + 1)
            if not tokens or tokens.pop() != ")":
                raise fault('a ")" is missing.')
            return inner
        term = _TERM.fullmatch(token) if len(token) < 500 and not {"&", "|"} & set(token) else None
        if term is None:
            raise fault(
                f'expected ID:event or ID:event + seconds, not "{token[:40]}". Join terms with && or ||.'
            )
        delay = float((term[3] or "0").replace(",", "."))
        if delay > MAX_DURATION_S:
            raise fault("the delay is over the limit of 2 hours.")
        return Term(term[1].strip(), term[2], delay)

    condition = joined("||", 0)
    if tokens:
        raise fault(f'"{tokens[-1][:40]}" is left over.')
    return condition

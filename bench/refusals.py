"""How long it takes to refuse input that is past a limit, where only some work can show that it is."""

import random
import re
import time
from collections.abc import Callable, Iterable
from math import inf

from bench.workloads import lecture, verdict
from greta import Agent, GretaError

_SENTENCES_IN_TWO_HOURS = 2630  # Of those below, as the default character says them.


def block(*parts: Iterable[str]) -> str:
    content = "\n".join(element for part in parts for element in part)
    return f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{content}</bml>'


def chain(count: int) -> list[str]:
    return [f'<head lexeme="NOD" id="n{n}" start="{f"n{n - 1}:end" if n else 0}"/>' for n in range(count)]


def before(first: str, second: str) -> str:
    return f'<constraint><before ref="{second}"><sync ref="{first}"/></before></constraint>'


def speech(excess: float) -> str:
    """Sentences that all differ, which is the slowest kind to measure."""
    draw, words = random.Random(0), re.findall(r"(?<=[ >])[a-z]+(?=[ .?])", lecture(5))
    lines = (" ".join(draw.choices(words, k=draw.randint(5, 12))) for _ in range(9000))
    sentences = [f"{line.capitalize()}." for line in lines][: round(_SENTENCES_IN_TWO_HOURS * (1 + excess))]
    return f"<bml><speech>{' '.join(sentences)}</speech></bml>"


def instructions(count: int, seconds: float) -> str:
    return "\n".join(
        f"- {{ID: b{n}, MotionType: Blend, Properties: {{BlendDuration: {seconds}}}, "
        f"StartCondition: '{f'b{n - 1}:end' if n else ''}'}}"
        for n in range(count)
    )


def waits(count: int) -> list[str]:
    return [f'<wait id="n{n}" duration="0.5"/>' for n in range(count)]


def dense_conflicts() -> str:
    draw = random.Random(0)
    pairs = (draw.sample(range(500), 2) for _ in range(6400))
    return block(waits(500), (before(f"n{a}:end", f"n{b}:start") for a, b in pairs))


def conflicts_from_the_end() -> str:
    links = (before(f"n{n}:end", f"n{n + 1}:start") for n in reversed(range(2799)))
    return block(waits(2800), links, (before("n2799:end", f"n{n}:start") for n in range(2799)))


CASES: dict[str, Callable[[], str]] = {
    "Speech 100% over two hours": lambda: speech(1.0),
    "Speech 10% over": lambda: speech(0.1),
    "Speech 5% over": lambda: speech(0.05),
    "13 instructions of ten minutes": lambda: instructions(13, 600),
    "1,500 instructions of five seconds": lambda: instructions(1500, 5),
    "A chain of 15,000 nods": lambda: block(chain(15_000)),
    "6,400 constraints at random on 500 waits": dense_conflicts,
    "5,600 conflicting constraints, last first": conflicts_from_the_end,
}


def seconds_to_refuse(agent: Agent, document: str) -> float:
    runs = []
    for _ in range(2):
        start = time.process_time()
        try:
            agent.perform(document)
        except GretaError as error:
            if error.diagnostic.code != "limit":
                raise
            runs.append(time.process_time() - start)
    return min(runs, default=inf)


def main() -> bool:
    agent, results = Agent(), []
    for label, make in CASES.items():
        seconds = seconds_to_refuse(agent, make())
        results.append(verdict(label, f"{seconds:.2f} s", "≤ 2 s", seconds <= 2))
    # So near the limit, only saying much of it can tell that it does not fit.
    print(f"{'Speech 1% over':48} {seconds_to_refuse(agent, speech(0.01)):12.2f} s")
    return all(results)

"""Whether one live agent's work holds up another's frames, and how soon speech follows an interruption."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from bench.workloads import verdict
from greta.live.hub import Hub
from greta.runtime.preparer import Preparer
from greta.runtime.requests.events import Event, Feedback
from greta.runtime.requests.request import Ticket

GAP_S, SPEECH_S = 0.15, 0.2
AGENTS, SIGNALS, WORDS = 48, 19_600, 10_000

_SIGNALS = ('gesture lexeme="offer"', 'head lexeme="nod"', 'face lexeme="joy"', 'gaze lexeme="left"')
_PATIENCE_S = 120


@contextmanager
def hub_of(agents: int) -> Iterator[Hub]:
    """Main has spoken once, so the voice and the text rules are loaded."""
    with Hub.of(Preparer.of()) as hub:
        for number in range(agents):
            hub.add(f"a{number}", ("camille", "victor")[number % 2])
        hub.main.say("Ready.").wait(_PATIENCE_S)
        yield hub


def longest_gap(hub: Hub, load: Callable[[Hub], Sequence[Ticket]]) -> float:
    """Between two of main's frames, from before the load until a second after all of it has started."""
    arrivals, started = list[float](), set[str]()

    def note_start(event: Event) -> None:
        if isinstance(event, Feedback) and event.event == "start":
            started.add(event.agent)

    hub.main.subscribe(lambda _: arrivals.append(time.perf_counter()), "frame")
    for id in hub.ids[1:]:
        hub[id].subscribe(note_start, "feedback")
    time.sleep(0.5)
    tickets = load(hub)
    while len(started) < len(tickets):
        assert not any(ticket.ending and not ticket.ending.details["started"] for ticket in tickets)
        time.sleep(0.1)
    time.sleep(1)
    return max(later - earlier for earlier, later in pairwise(arrivals))


def many_sentences(hub: Hub) -> list[Ticket]:
    return [hub[id].say(f"Hello! I am glad that you came to see number {id[1:]}.") for id in hub.ids[1:]]


def large_block(hub: Hub) -> list[Ticket]:
    signals = (f'<{_SIGNALS[n % 4]} id="s{n}" start="{0.35 * n:.2f}"/>' for n in range(SIGNALS))
    return [hub["a0"].submit(f"<bml>{''.join(signals)}</bml>")]


def speech_after_interruption(hub: Hub, after_s: float) -> float:
    """Seconds from an interruption until the first sound of the next speech is sent."""
    agent, stamp = hub.main, time.time_ns()  # It keeps the speeches out of every cache.
    agent.say(
        " ".join(f"We looked at plan {stamp % 997 + n % 7} again this morning." for n in range(WORDS // 8))
    )
    time.sleep(after_s)
    began = time.perf_counter()
    agent.interrupt()
    with agent.events("audio") as sounds:
        ticket = agent.say(f"Hello {stamp % 997}")
        assert sounds.get(_PATIENCE_S)
        seconds = time.perf_counter() - began
    ticket.wait(_PATIENCE_S)
    return seconds


def main() -> bool:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    met = []
    for label, agents, load in (
        (f"Longest gap, {AGENTS} agents get a sentence", AGENTS, many_sentences),
        (f"Longest gap, one gets {SIGNALS:,} signals", 1, large_block),
    ):
        with hub_of(agents) as hub:
            gap = longest_gap(hub, load)
        met.append(verdict(label, f"{gap:.3f} s", f"< {GAP_S} s", gap < GAP_S))
    with hub_of(0) as hub:
        worst = max(speech_after_interruption(hub, seconds) for seconds in (0.05, 0.5, 2.0, 5.0))
    label = f"Speech after {WORDS:,} words are interrupted"
    return verdict(label, f"{worst:.3f} s", f"< {SPEECH_S} s", worst < SPEECH_S) and all(met)

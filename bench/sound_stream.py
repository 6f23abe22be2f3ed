"""Streamed sound: how soon it leaves, what it costs, and whether that grows over an hour."""

import time
from collections.abc import Iterator
from functools import partial
from queue import SimpleQueue

import numpy as np
import psutil

from bench.workloads import verdict
from greta import Agent, LiveAgent
from greta.live.ticker import ManualClock
from greta.model.arrays import Samples
from greta.speech.sound_buffer import resample

RATE, PIECE_S = 24_000, 0.02
_TEXT = "Hello, my name is Bob. I have a very big problem for you. Maybe you and I can mend it tomorrow. "


def speech() -> Samples:
    audio = Agent().say(_TEXT).audio
    assert audio is not None
    return resample(np.trim_zeros(audio.samples), audio.rate, RATE)


def milliseconds_to_leave(agent: LiveAgent, samples: Samples) -> float:
    """On the real clock, with a first piece of 20 ms."""
    left: SimpleQueue[float] = SimpleQueue()
    leave = agent.subscribe(lambda _: left.put(time.perf_counter()), ["audio"])
    with agent.turn() as turn:
        began = time.perf_counter()
        for piece in np.split(samples[: RATE // 2], 25):
            turn.sound(piece, RATE)
            time.sleep(PIECE_S)
    turn.ticket.wait(10)
    leave()
    time.sleep(0.21)
    return 1000 * (left.get() - began)


def shares(samples: Samples, ahead: float, words: bool, seconds: float) -> Iterator[float]:
    """Of a core, for each stretch of so many seconds. The sender keeps `ahead` of the clock."""
    clock, size, sent = ManualClock(), round(RATE * PIECE_S), 0
    pieces = [samples[first : first + size].tobytes() for first in range(0, len(samples) - size, size)]
    with LiveAgent(clock=clock) as agent, agent.turn() as turn:
        while True:
            began, until = time.process_time(), clock() + seconds
            while clock() < until:
                while sent * PIECE_S <= clock() + ahead + PIECE_S / 2:
                    number, sent = sent % len(pieces), sent + 1
                    turn.sound(pieces[number], RATE, _TEXT if words and not number else "")
                agent.step()
                clock.advance(2 * PIECE_S)
            yield (time.process_time() - began) / seconds


def main() -> bool:
    samples = speech()
    with LiveAgent() as agent:
        worst = max(map(partial(milliseconds_to_leave, agent), [samples] * 8))
    met = [verdict("First sound leaves, slowest of 8 turns", f"{worst:.0f} ms", "< 150 ms", worst < 150)]
    for name, ahead, words in (("in real time", 0, False), ("with words", 0, True), ("20 s ahead", 20, True)):
        stretches = shares(samples, ahead, words, 30)
        next(stretches)
        share = next(stretches)
        met.append(verdict(f"Share of a core, {name}", f"{share:.2%}", "< 2%", share < 0.02))
    stretches = shares(samples, 20, True, 600)
    costs, sizes = zip(
        *((next(stretches), psutil.Process().memory_info().rss) for _ in range(6)), strict=True
    )
    print(f"Every ten minutes: {', '.join(f'{cost:.2%}' for cost in costs)} of a core")
    growth = (sizes[-1] - sizes[0]) / 1e6
    return all(
        [*met, verdict("Memory gained from minute 10 to 60", f"{growth:.1f} MB", "< 5 MB", growth < 5)]
    )

"""Streamed sound: how soon it leaves, what it costs, and whether that grows over twenty minutes."""

import select
import time
from collections.abc import Iterator

import numpy as np
import psutil

from bench.visitor_client import PIECE_S as CLIENT_PIECE_S
from bench.visitor_client import RATE, VisitorClient, sound_pieces
from bench.visitors import FPS, serving
from bench.workloads import verdict
from greta import Agent, LiveAgent
from greta.live.ticker import ManualClock
from greta.model.arrays import Samples
from greta.speech.sound_buffer import resample

PIECE_S = 0.02
_TEXT = "Hello, my name is Bob. I have a very big problem for you. Maybe you and I can mend it tomorrow. "


def speech() -> Samples:
    audio = Agent().say(_TEXT).audio
    assert audio is not None
    return resample(np.trim_zeros(audio.samples), audio.rate, RATE)


def turn_on_socket(visitor: VisitorClient, pieces: list[str], number: int) -> tuple[float, int]:
    """Milliseconds until its first sound is back, and how many frames of its sound are late or missing."""
    visitor.sounds.clear()
    began, seconds = time.perf_counter(), (len(pieces) - 0.5) * CLIENT_PIECE_S
    # The rest after it puts the next turn at another place between two frames.
    while (now := time.perf_counter() - began) < seconds + 0.445:
        visitor.talk(pieces, number * len(pieces) * CLIENT_PIECE_S + min(now + 1e-6, seconds))
        if select.select([visitor.socket], [], [], 0.001)[0]:
            visitor.read()
    due, came = np.array(visitor.sounds).T
    missing = max(round((due[-1] - due[0]) * FPS) + 1, len(pieces)) - len(due)
    return 1000 * (came[0] - began), missing + int((came > due).sum())


def on_new_server(samples: Samples) -> list[bool]:
    pieces = sound_pieces(samples[: 2 * RATE].astype("<i2").tobytes())
    with serving() as server:
        visitor = server.visit()
        while not visitor.frames:
            visitor.read()
        waits, gaps = zip(*(turn_on_socket(visitor, pieces, number) for number in range(8)), strict=True)
    first, worst = waits[0], max(waits)
    return [
        verdict("First sound is back, from a new server", f"{first:.0f} ms", "< 150 ms", first < 150),
        verdict("The slowest of 8 turns", f"{worst:.0f} ms", "< 150 ms", worst < 150),
        verdict("Frames of sound late or missing", str(sum(gaps)), "0", not any(gaps)),
    ]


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
    met = on_new_server(samples)
    for name, ahead, words in (("in real time", 0, False), ("with words", 0, True), ("20 s ahead", 20, True)):
        stretches = shares(samples, ahead, words, 30)
        next(stretches)
        share = next(stretches)
        met.append(verdict(f"Share of a core, {name}", f"{share:.2%}", "< 2%", share < 0.02))
    stretches = shares(samples, 20, True, 240)
    costs, sizes = zip(
        *((next(stretches), psutil.Process().memory_info().rss) for _ in range(5)), strict=True
    )
    print(f"Every four minutes: {', '.join(f'{cost:.2%}' for cost in costs)} of a core")
    growth = (sizes[-1] - sizes[0]) / 1e6
    return all([*met, verdict("Memory gained from minute 4 to 20", f"{growth:.1f} MB", "< 5 MB", growth < 5)])

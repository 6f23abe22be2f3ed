"""The live agent: how soon a request shows, how many agents one core carries, and memory over 8 hours."""

import gc
import os
import random
import sys
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from statistics import median

from greta.agent.live_agent import LiveAgent
from greta.live.hosted import HostedAgent
from greta.live.hub import Hub
from greta.live.session import LiveSession
from greta.live.ticker import ManualClock, Ticker
from greta.runtime.preparer import Preparer
from greta.runtime.requests.events import Event, Feedback, FrameEvent

CACHED_MS, FRESH_MS = 30, 100
AGENTS, LATE_SHARE, TALK_S = 200, 0.01, 20
TALKING_SHARE = 0.8
"""Of the frames. A full core puts off synthesis, and silent agents keep up easily."""
_ARRIVING_S, _BATCHES = 15, 50
HOURS, GROWTH_SHARE = 8, 0.02

_SENTENCES = (
    "Hello! I am glad that you came to see number {}.",
    "No, I really do not think that {} is too many for all of us.",
    "Well, maybe we could look at all {} of them, one after another?",
    "Thank you very much, that makes {}, and it is a huge help.",
)


def first_frame_ms(cached: bool) -> list[float]:
    """By the wall clock, from the call to the first frame that holds the request."""
    times, pick = [], random.Random(0)
    with LiveAgent() as agent, agent.events(("frame", "feedback")) as events:
        for number in range(-len(_SENTENCES), 24):
            text = _SENTENCES[number % len(_SENTENCES)].format(7 if cached else 20 + number)
            began = time.perf_counter()
            ticket = agent.say(text)
            next(
                e
                for e in events
                if isinstance(e, Feedback) and e.event == "prediction" and e.request == ticket.id
            )
            next(e for e in events if isinstance(e, FrameEvent))
            times += [1000 * (time.perf_counter() - began)] * (number >= 0)
            time.sleep(0.1)
            agent.interrupt()
            time.sleep(0.2 + 0.04 * pick.random())
    return sorted(times)


def crowd(size: int = AGENTS, seconds: float = TALK_S) -> tuple[float, float, float]:
    """In real time: the share of frames sent after they were due, of frames with speech, and of a core."""
    counts, numbers = {"frame": 0, "audio": 0, "feedback": 0, "late": 0}, count()
    with Hub(LiveSession(Preparer.of(), Ticker(), Path.cwd()), size) as hub:
        agents = [hub.main, *(hub.add(f"a{n}", ("camille", "victor")[n % 2]) for n in range(1, size))]

        def keep_talking(talkers: Sequence[HostedAgent]) -> None:
            """Each has a request in hand for when its own is over. A round takes a second."""
            for first in range(_BATCHES):
                for agent in talkers[first::_BATCHES]:
                    if len(agent.state.details["requests"]) < 2:
                        pair = next(numbers), next(numbers)
                        agent.say(" ".join(_SENTENCES[n % len(_SENTENCES)].format(n) for n in pair))
                time.sleep(1 / _BATCHES)

        def note(event: Event) -> None:
            counts[event.type] += 1
            counts["late"] += isinstance(event, FrameEvent) and hub.now > event.time

        for second in range(1, _ARRIVING_S + 1):
            keep_talking(agents[: size * second // _ARRIVING_S])
        leaving = [agent.subscribe(note) for agent in agents]
        began, used = time.perf_counter(), time.process_time()
        while (elapsed := time.perf_counter() - began) < seconds:
            keep_talking(agents)
        core = (time.process_time() - used) / elapsed
        for leave in leaving:
            leave()
    # A frame that never came is late too.
    missing = max(int(size * elapsed * hub.main.fps) - counts["frame"], 0)
    return (counts["late"] + missing) / (counts["frame"] + missing), counts["audio"] / counts["frame"], core


def memory_by_hour() -> list[tuple[int, float]]:
    """Python's allocated blocks and the resident megabytes, with a subscriber that never reads."""
    clock, pick, sizes = ManualClock(), random.Random(0), []
    with LiveAgent(clock=clock) as agent, agent.events():

        def live(seconds: float) -> None:
            clock.advance(seconds)
            agent.step()

        for _ in range(HOURS):
            for minute in range(60):
                agent.look_at((pick.uniform(-1, 1), 1.6, 2))
                for state, seconds in (("speaking", 10), ("paused", 2), ("thinking", 3)):
                    agent.listen(state)
                    live(seconds)
                agent.stream(sentence.format(pick.randrange(1000)) + " " for sentence in _SENTENCES)
                live(10)
                if minute % 3 == 0:
                    agent.interrupt()
                if minute % 10 == 0:
                    agent.switch_character(pick.choice(("camille", "victor")))
                live(35)
            gc.collect()
            sizes.append((sys.getallocatedblocks(), _resident_mb()))
    return sizes


def _resident_mb() -> float:
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6 if status.exists() else 0.0


def main() -> bool:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    met = []
    for name, cached, target in (("cached", True, CACHED_MS), ("not cached", False, FRESH_MS)):
        times = first_frame_ms(cached)
        print(f"First frame, {name}: median {median(times):.1f} ms, worst {times[-1]:.1f} (target {target})")
        met.append(median(times) < target)
    late, talking, core = crowd()
    print(
        f"{AGENTS} agents on one core: {late:.2%} of frames late (target {LATE_SHARE:.0%}), "
        f"speech on {talking:.0%} of frames, {core:.0%} of the core used"
    )
    sizes = memory_by_hour()
    print("Memory by simulated hour:", ", ".join(f"{blocks} blocks {size:.0f} MB" for blocks, size in sizes))
    # Bounded caches and backlogs fill during the first hours.
    (blocks, size), (last_blocks, last_size) = sizes[HOURS // 2 - 1], sizes[-1]
    flat = last_blocks < blocks * (1 + GROWTH_SHARE) and last_size <= size * (1 + GROWTH_SHARE)
    return all(met) and late < LATE_SHARE and talking > TALKING_SHARE and flat

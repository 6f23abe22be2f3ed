"""How many talking agents two cores carry against one: in one process, and in a process for each."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from bench.live import AGENTS, LATE_SHARE, TALKING_SHARE, crowd
from bench.workloads import verdict

_STEP, _TALK_S = 25, 10
_LEAST_GAIN = 1.7


def _crowd_on(cores: set[int], size: int) -> tuple[float, float, float]:
    os.sched_setaffinity(0, cores)
    return crowd(size, _TALK_S)


def _keeps_up(processes: Sequence[set[int]], size: int) -> bool:
    with ProcessPoolExecutor(len(processes), get_context("spawn"), max_tasks_per_child=1) as pool:
        results = list(pool.map(_crowd_on, processes, [size] * len(processes)))
    late, talking = max(each[0] for each in results), min(each[1] for each in results)
    print(f"  {len(processes)} × {size} agents: {late:.2%} of frames late, {talking:.0%} spoken", flush=True)
    return late < LATE_SHARE and talking > TALKING_SHARE


def carried(processes: Sequence[set[int]], size: int) -> int:
    """The most agents a process, with each process on its cores. The search starts at `size`."""
    if _keeps_up(processes, size):
        while _keeps_up(processes, size + _STEP):
            size += _STEP
        return size
    return next((fewer for fewer in range(size - _STEP, 0, -_STEP) if _keeps_up(processes, fewer)), 0)


def main() -> bool:
    if not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2:
        print("This needs Linux and two cores.")
        return False
    first, second = sorted(os.sched_getaffinity(0))[-2:]
    one = carried([{second}], AGENTS)
    together = carried([{first, second}], max(one, _STEP))
    apart = 2 * carried([{first}, {second}], max(one, _STEP))
    print(f"One core carries {one} agents; two carry {together} in one process, and {apart} in two")
    gain = apart / max(one, 1)
    return verdict("Two processes against one core", f"{gain:.2f}×", f"≥ {_LEAST_GAIN}×", gain >= _LEAST_GAIN)

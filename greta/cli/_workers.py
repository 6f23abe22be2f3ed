"""Runs a batch on several processes of this machine."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import get_context, parent_process

from greta.agent.director import Director
from greta.cli._inputs import Input
from greta.cli._job import Outcome, lost, run_job
from greta.cli._kit import Kit, unpack
from greta.cli._output import Output

_AHEAD = 4  # Jobs waiting for each worker, so that none idles and a long batch takes no more memory.


def on_this_machine(
    director: Director, inputs: Sequence[Input], output: Output, jobs: int
) -> Iterator[Outcome]:
    """When a worker dies, the jobs that were out are tried again one by one, so only a guilty one fails."""
    kit, waiting = Kit.of(director), deque(inputs)
    suspects: deque[Input] = deque()
    while waiting or suspects:
        queue, room = (suspects, 1) if suspects else (waiting, _AHEAD * jobs)
        running: dict[Future[Outcome], Input] = {}
        pool = ProcessPoolExecutor(min(jobs, room), get_context("spawn"), _start_worker, (kit, output))
        try:
            while queue or running:
                while queue and len(running) < room:
                    with _interrupts_held():
                        running[pool.submit(_local_job, queue[0])] = queue[0]
                    queue.popleft()
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    outcome = future.result()
                    del running[future]
                    yield outcome
        except BrokenExecutor:
            if queue is waiting:
                suspects += running.values()
            else:
                # With none running, the worker died before it took a job.
                yield lost(next(iter(running.values()), None) or queue.popleft(), "it was killed or crashed")
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts in here is deaf to Ctrl-C from its first moment, where the system allows."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_given: list[tuple[Kit, Output]] = []
"""In a local worker process: what it was started with."""


def _start_worker(kit: Kit, output: Output) -> None:
    # Ctrl-C reaches every process; the command alone answers it, and lets running jobs finish their files.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()
    _given.append((kit, output))


def _end_with_the_command() -> None:
    """A pool's workers would otherwise outlive a command that was killed."""
    parent = parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


def _local_job(item: Input) -> Outcome:
    kit, output = _given[0]
    return run_job(unpack(kit), item, output)

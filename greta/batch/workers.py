"""Runs a batch on several processes of this machine.

Each worker is a pool of its own. A pool of many fails all its jobs when one worker dies, and cannot tell
which job was at fault.
"""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing import get_context, parent_process, resource_tracker
from pathlib import Path

from loky import BrokenProcessPool, ProcessPoolExecutor

from greta.batch.destination import Destination
from greta.batch.inputs import Input
from greta.batch.job import Attempt, Outcome, lost, run_job, with_second_attempts
from greta.batch.snapshot import Snapshot, unpack
from greta.export.formats import format_of
from greta.model.diagnostics import GretaError
from greta.model.input_files import InputFiles, is_input, note_input
from greta.runtime.preparer import Preparer


def on_this_machine(
    preparers: Mapping[str, Preparer], inputs: Sequence[Input], destination: Destination, jobs: int
) -> Iterator[Outcome]:
    """`preparers` has one for each of the inputs' conditions."""
    return with_second_attempts(
        lambda items, alone: _share_out(items, preparers, destination, 1 if alone else jobs), inputs
    )


def _share_out(
    inputs: Sequence[Input], preparers: Mapping[str, Preparer], destination: Destination, most: int
) -> Generator[Attempt, None, None]:
    @lru_cache(maxsize=1)
    def setup_of(condition: str) -> tuple[Snapshot, Destination, dict[str, Path]]:
        place = destination.within(condition)
        return Snapshot.of(preparers[condition]), place, _inputs_in(place.folder)

    waiting = deque(inputs)
    idle: list[ProcessPoolExecutor] = []
    busy: dict[Future[Outcome], tuple[ProcessPoolExecutor, Input]] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < most:
                snapshot, place, at_risk = setup_of(waiting[0].condition)
                worker = (
                    idle.pop()
                    if idle
                    else ProcessPoolExecutor(1, context=get_context("spawn"), initializer=_start)
                )
                # A worker that died while idle is passed over.
                with suppress(BrokenProcessPool), _interrupts_held(), _arguments_hidden():
                    start = waiting[0].name.casefold()
                    kept = [path for name, path in at_risk.items() if name.casefold().startswith(start)]
                    future = worker.submit(_work, snapshot, waiting[0], place, kept)
                    busy[future] = worker, waiting.popleft()
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker, item = busy.pop(future)
                idle.append(worker)
                yield item, None if isinstance(future.exception(), BrokenProcessPool) else future.result()
    finally:
        for worker in (*idle, *(worker for worker, _ in busy.values())):
            worker.shutdown()


def _inputs_in(folder: Path) -> dict[str, Path]:
    """By name, the batch's inputs that an output could replace. A worker knows only what it reads itself."""
    with suppress(OSError, ValueError, RuntimeError):
        return {path.name: path for path in folder.resolve().iterdir() if format_of(path) and is_input(path)}
    return {}


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts in here is deaf to Ctrl-C from its first moment, where the system allows."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Else the first worker starts it, and that lifts the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _arguments_hidden() -> Iterator[None]:
    """Python sends them to a new worker, and waits for ever if they fill the pipe and the worker is dead."""
    arguments, sys.argv = sys.argv, sys.argv[:1]
    try:
        yield
    finally:
        sys.argv = arguments


def _start() -> None:
    # Ctrl-C reaches every process; the command alone answers it, and lets running jobs finish their files.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # loky collects garbage every second, and need not look through what was imported.
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _work(snapshot: Snapshot, item: Input, destination: Destination, kept: Sequence[Path] = ()) -> Outcome:
    try:
        with InputFiles().noting():
            note_input(*kept)
            return run_job(unpack(snapshot), item, destination)
    except GretaError as error:  # Another version has been installed since the command began.
        return Outcome(item, error.diagnostics)
    except OSError as error:
        return lost(item, error.strerror or str(error))


def _end_with_the_command() -> None:
    """A long job would otherwise outlive a command that was killed."""
    parent = parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)

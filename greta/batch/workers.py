"""Runs a batch on several processes of this machine.

Each worker has a pipe of its own and shares no queue or lock, so its death at any moment is no more than the
end of that pipe. `ProcessPoolExecutor` waits for ever when one of its workers dies while another starts.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from greta.batch.destination import Destination
from greta.batch.inputs import Input
from greta.batch.job import Outcome, lost, run_job
from greta.batch.snapshot import Snapshot, unpack
from greta.model.diagnostics import GretaError
from greta.runtime.preparer import Preparer

_MOST_ON_WINDOWS = 61  # It cannot wait for more pipes at once.
_STARTED = "started"


def on_this_machine(
    preparer: Preparer, inputs: Sequence[Input], destination: Destination, jobs: int
) -> Iterator[Outcome]:
    """A job whose worker dies goes again at the end, alone, as the others may have taken its memory."""
    snapshot, suspects = Snapshot.of(preparer), []
    most = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    with closing(_share_out(inputs, snapshot, destination, most)) as results:
        for item, outcome in results:
            if outcome is None:
                suspects.append(item)
            else:
                yield outcome
    with closing(_share_out(suspects, snapshot, destination, 1)) as results:
        for item, outcome in results:
            yield outcome or lost(item, "it was killed or crashed")


def _share_out(
    inputs: Sequence[Input], snapshot: Snapshot, destination: Destination, most: int
) -> Generator[tuple[Input, Outcome | None], None, None]:
    """The outcome is None where the worker died. A worker is written to only when it waits for that."""
    waiting, context = deque(inputs), get_context("spawn")
    busy: dict[Any, tuple[BaseProcess, Input]] = {}  # By pipe.
    try:
        while waiting or busy:
            while waiting and len(busy) < most:
                pipe, theirs = context.Pipe()
                with theirs, _interrupts_held(), _arguments_hidden():
                    started = context.Process(target=_work, args=(theirs,), daemon=True)
                    started.start()
                    busy[pipe] = started, waiting.popleft()
            ready: Any = wait(list(busy))
            for pipe in ready:
                process, item = busy[pipe]
                outcome = _receive(pipe)
                if outcome == _STARTED:
                    _send(pipe, (snapshot, destination, item))
                    continue
                if outcome is not None and waiting:
                    busy[pipe] = process, waiting[0]
                    _send(pipe, waiting.popleft())
                else:
                    del busy[pipe]
                    pipe.close()
                yield item, outcome
    finally:
        for pipe, (process, _) in busy.items():
            pipe.close()
            process.join()


def _send(pipe: Connection, message: object) -> None:
    with suppress(OSError):  # The other end is gone, which the next read tells.
        pipe.send(message)


def _receive(pipe: Connection) -> Any:
    """None if the other end is gone."""
    try:
        return pipe.recv()
    except (EOFError, OSError):
        return None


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


def _work(pipe: Connection) -> None:
    # Ctrl-C reaches every process; the command alone answers it, and lets running jobs finish their files.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()
    _send(pipe, _STARTED)
    if (first := _receive(pipe)) is None:
        return
    snapshot, destination, item = first
    while item is not None:
        try:
            outcome = run_job(unpack(snapshot), item, destination)
        except GretaError as error:  # Another version has been installed since the command began.
            outcome = Outcome(item, error.diagnostics)
        except OSError as error:
            outcome = lost(item, error.strerror or str(error))
        _send(pipe, outcome)
        item = _receive(pipe)


def _end_with_the_command() -> None:
    """A long job would otherwise outlive a command that was killed."""
    parent = parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)

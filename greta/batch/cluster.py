"""Runs a batch on a Dask cluster. Inputs are read and results written here, so no disk is shared."""

import logging
import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError
from typing import TYPE_CHECKING, Any

from greta.batch import portable
from greta.batch.destination import Destination, encode_all
from greta.batch.inputs import Input
from greta.batch.job import (
    Attempt,
    Outcome,
    content_of,
    load,
    lost,
    perform,
    run_job,
    save,
    with_second_attempts,
)
from greta.batch.snapshot import Snapshot, unpack
from greta.model.diagnostics import GretaError, Source
from greta.model.document import Document
from greta.runtime.preparer import Preparer

if TYPE_CHECKING:
    from greta.runtime.instructions import InstructionFile

_AHEAD = 4  # Jobs waiting for each thread, so that none idles and a long batch takes no more memory.
_LEAST_THREADS = 4  # An adaptive cluster grows only if it sees work waiting.
_CONNECT_S = 10
_RECOUNT_S = 2.0


def on_cluster(
    preparer: Preparer,
    inputs: Sequence[Input],
    destination: Destination,
    address: str,
    note: Callable[[str], None],
) -> Iterator[Outcome]:
    """Closing the client, as Ctrl-C does, makes the scheduler forget the jobs that are out."""
    with _connect(address) as client:
        from distributed.client import ClosedClientError

        try:
            run = _ClusterRun(client, address, preparer, destination, note)
            yield from with_second_attempts(run.attempt, inputs)
        except (CancelledError, ClosedClientError, OSError):
            message = "the scheduler went away. Start it again, and add --resume to do the rest."
            raise Source(address).error("scheduler", message) from None


class _ClusterRun:
    def __init__(
        self,
        client: Any,
        address: str,
        preparer: Preparer,
        destination: Destination,
        note: Callable[[str], None],
    ) -> None:
        self._client, self._address, self._note = client, address, note
        self._preparer, self._destination = preparer, destination
        self._threads, self._counted = -1, -_RECOUNT_S
        self._count_threads()
        # A task and not `scatter`: it is sent once too, but is made again if its workers die.
        self._snapshot = client.submit(_checked, Snapshot.of(preparer), pure=False)
        fault = self._snapshot.exception()
        if isinstance(fault, CancelledError):
            raise fault
        if isinstance(fault, GretaError):
            raise Source(address).error("worker", fault.diagnostic.message)
        if fault is not None:
            message = "the scheduler and the workers need the same greta-agent as this command"
            raise Source(address).error("worker", f"{message}: {_cause(fault.__cause__ or fault)}.")

    def attempt(self, inputs: Sequence[Input], alone: bool) -> Generator[Attempt, None, None]:
        """Dask blames a worker's death on every job that it had."""
        from distributed import as_completed

        waiting = deque(inputs)
        items: dict[str, Input] = {}
        running: Any = as_completed(loop=self._client.loop)  # type: ignore[no-untyped-call]
        while waiting or items:
            room = 1 if alone else _AHEAD * max(self._count_threads(), _LEAST_THREADS)
            while waiting and len(items) < room:
                item = waiting.popleft()
                future = self._submit(item)
                if isinstance(future, Outcome):
                    yield item, future
                else:
                    items[future.key] = item
                    running.add(future)
            if items:
                future = next(running)
                item = items.pop(future.key)
                yield item, self._collect(future, item)

    def _submit(self, item: Input) -> Any:
        """A future, or the outcome of a job that cannot be sent."""
        try:
            request = load(self._preparer, content_of(item))
        except GretaError as error:
            return Outcome(item, error.diagnostics)
        if _reads_files(request, self._preparer):
            return run_job(self._preparer, item, self._destination)
        # Bytes, which Dask neither searches for futures nor unpacks on the scheduler.
        job = portable.dumps((item, request, self._destination.portable_formats))
        return self._client.submit(_remote_job, self._snapshot, job, pure=False)

    def _collect(self, future: Any, item: Input) -> Outcome | None:
        from distributed import KilledWorker

        try:
            fault = future.exception()
            if isinstance(fault, CancelledError | GretaError | KilledWorker):
                raise fault
            if fault:
                return lost(item, _cause(fault))
            return save(item, pickle.loads(future.result()), self._destination)
        except GretaError as error:
            return Outcome(item, error.diagnostics)
        except KilledWorker:  # A finished result can still be lost with its worker.
            return None

    def _count_threads(self) -> int:
        """Workers come and go."""
        if time.monotonic() - self._counted >= _RECOUNT_S:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            self._counted = time.monotonic()
            if before and not self._threads:
                self._note(f"{self._address} has no worker. Waiting for one; Ctrl-C stops.")
        return self._threads


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.comm.addressing import resolve_address
    except ImportError:
        message = "--scheduler needs Dask: pip install 'greta-agent[dask]'."
        raise Source().error("missing-extra", message) from None
    # It logs a traceback for each fault that it also raises, and that is told here in one line.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        return Client(resolve_address(address), timeout=_CONNECT_S, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError) as error:
        raise Source(address).error("scheduler", f"cannot reach a Dask scheduler there: {error}.") from None


def _reads_files(request: "Document | InstructionFile", preparer: Preparer) -> bool:
    """A Talk reads its document, or the user's rules for text, only when its avatar is there.

    A mesh is read when a body finds its way around it.
    """
    if isinstance(request, Document):
        return False
    from greta.mmu.instruction import flattened

    scene = preparer.options.scene or request.scene or preparer.character.scene
    if scene and any(each.solid.mesh for each in scene.objects):
        return True
    return any(each.motion_type.casefold() == "talk" for each in flattened(request.instructions))


def _cause(fault: BaseException) -> str:
    return f"{type(fault).__name__}: {' '.join(str(fault).split()).rstrip('.')}"


def _checked(snapshot: Snapshot) -> Snapshot:
    unpack(snapshot)
    return snapshot


def _remote_job(snapshot: Snapshot, job: bytes) -> bytes:
    item, request, formats = pickle.loads(job)
    results = perform(unpack(snapshot), request, item.name, item.neighbours)
    return portable.dumps([(result, encode_all(result, formats)) for result in results])

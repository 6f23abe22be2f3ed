"""Runs a decoder that is written in C in a process of its own, which a damaged file may crash or hang.

Run as a module, this is that process.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar, cast

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Source

T = TypeVar("T")

MAX_SECONDS = 120.0
MAX_MEMORY_BYTES = 2_000_000_000
_POLL_S = 0.02
_PACKAGES = {"ufbx": '"ufbx<0.1"'}  # What pip needs, where a module's name would bring another version.


class DecoderError(Exception):
    """The code of a diagnostic, and its message."""


def decode_apart(name: str, what: str, decoder: Callable[..., T], *arguments: object) -> T:
    """The result of `decoder`, a pure function at the top of its module, for `what` in the file `name`."""
    try:
        return cast(T, pickle.loads(_answer(pickle.dumps((what, decoder, arguments)), what)))
    except DecoderError as error:
        raise Source(name).error(*error.args) from None
    except OSError as error:
        raise Source(name).error("unreadable", f"cannot start the decoder of {what}: {error}.") from None


@lru_cache(maxsize=4)  # A batch reads its avatar for each document.
def _answer(question: bytes, what: str) -> bytes:
    command = [sys.executable, "-P", "-m", __name__]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryFile() as asked, tempfile.TemporaryFile() as answered:
        asked.write(question)
        asked.seek(0)
        child = subprocess.Popen(
            command, stdin=asked, stdout=answered, stderr=subprocess.DEVNULL, env=variables
        )
        try:
            _watch(child, what)
        finally:
            child.kill()
            child.wait()
        if child.returncode:
            raise DecoderError("damaged", f"{what} is damaged: its decoder crashed. Export it again.")
        answered.seek(0)
        if failure := pickle.load(answered):
            raise DecoderError(*failure)
        return answered.read()


def _watch(child: "subprocess.Popen[bytes]", what: str) -> None:
    import psutil

    deadline = time.monotonic() + MAX_SECONDS
    while child.poll() is None:
        check_cancelled()
        if time.monotonic() > deadline:
            raise DecoderError("limit", f"{what} takes over the limit of {MAX_SECONDS:g} s to decode.")
        with suppress(psutil.Error):
            process = psutil.Process(child.pid)
            # On Windows, a virtual environment's Python is a launcher that starts the real one.
            family = (process, *process.children()) if os.name == "nt" else (process,)
            if sum(member.memory_info().rss for member in family) > MAX_MEMORY_BYTES:
                limit = f"{MAX_MEMORY_BYTES / 1e9:g} GB"
                raise DecoderError("limit", f"{what} needs over the limit of {limit} of memory to decode.")
        time.sleep(_POLL_S)


def _serve() -> None:
    """Write the failure or None, and then the result."""
    from greta.model.diagnostics import GretaError

    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Some decoders print.
    what, decoder, arguments = pickle.load(sys.stdin.buffer)
    failure, result = None, None
    try:
        result = decoder(*arguments)
    except GretaError as error:
        failure = error.diagnostic.code, error.diagnostic.message
    except ImportError as error:
        package = _PACKAGES.get(error.name or "", error.name)
        failure = "unsupported", f"{what} needs a library that is missing. Run: pip install {package}"
    except Exception as error:
        cause = " ".join(str(error).split())[:100].rstrip(".") or type(error).__name__
        failure = "damaged", f"{what} is cut off or damaged ({cause}). Export it again."
    with output:
        pickle.dump(failure, output)
        pickle.dump(result, output)
    os._exit(0)  # ufbx can crash as Python frees its objects.


if __name__ == "__main__":
    _serve()

"""Keeps Python's garbage collector out of work that makes many objects and no cycles."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collections_paused() -> Iterator[None]:
    """Else it looks through a long document's plan again and again as that grows, and finds nothing.

    The collector is the whole process's, so it is left alone if there is another thread. A live agent's
    frames would wait while all that had gathered meanwhile is visited at once.
    """
    if threading.active_count() > 1 or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()

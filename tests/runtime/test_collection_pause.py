import gc
import threading

import pytest

from greta.runtime.collection_pause import collections_paused


@pytest.mark.parametrize("was_on", [True, False])
def test_the_collector_is_left_as_it_was_even_after_an_error(was_on, monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 1)  # The test runner has threads of its own.
    (gc.enable if was_on else gc.disable)()
    try:
        with pytest.raises(ZeroDivisionError), collections_paused():
            with collections_paused():
                pass
            assert not gc.isenabled()
            raise ZeroDivisionError
        assert gc.isenabled() == was_on
    finally:
        gc.enable()


def test_a_program_with_another_thread_keeps_its_collector():
    done = threading.Event()
    other = threading.Thread(target=done.wait)
    other.start()
    try:
        with collections_paused():
            assert gc.isenabled()
    finally:
        done.set()
        other.join()

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from greta.model.cancellation import Cancelled, call_cancellably, cancellable, check_cancelled, holding


def test_work_stops_at_the_first_check_after_the_event():
    event, steps = threading.Event(), []
    with pytest.raises(Cancelled), cancellable(event):
        for step in range(5):
            check_cancelled()
            steps.append(step)
            if step == 2:
                event.set()
    assert steps == [0, 1, 2]


def test_other_threads_and_later_work_are_not_cancelled():
    event = threading.Event()
    event.set()
    with cancellable(event), ThreadPoolExecutor() as pool:
        assert pool.submit(check_cancelled).exception() is None
    check_cancelled()


def test_a_blocking_call_gives_its_result_or_its_error():
    with cancellable(threading.Event()):
        assert call_cancellably(lambda: 7) == 7
        with pytest.raises(ZeroDivisionError):
            call_cancellably(lambda: 1 / 0)


def test_a_blocking_call_is_left_behind():
    event, done = threading.Event(), threading.Event()
    with pytest.raises(Cancelled), cancellable(event):
        call_cancellably(lambda: event.set() or done.wait())
    done.set()


def test_the_wait_for_a_lock_is_cancelled_and_leaves_it_to_its_holder():
    event, lock = threading.Event(), threading.Lock()
    event.set()
    with lock:
        with pytest.raises(Cancelled), cancellable(event), holding(lock):
            pass
        assert lock.locked()

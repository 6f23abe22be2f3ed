import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from greta.model.cancellation import Cancelled, cancellable, check_cancelled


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

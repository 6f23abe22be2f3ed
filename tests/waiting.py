"""Waiting for what another thread or process does."""

import time


def until(condition, meanwhile=lambda: None, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.01)
    return value

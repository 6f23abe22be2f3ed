import threading
import time
from contextlib import contextmanager
from itertools import pairwise

from greta.integrations.link import Link
from tests.waiting import until


def test_a_stalled_peer_blocks_nobody_and_gets_only_the_newest(caplog):
    sent, stalled, released = [], threading.Event(), threading.Event()

    def send(items):
        if items:
            stalled.set()
            released.wait()
        sent.extend(items)

    @contextmanager
    def connect():
        yield send

    with Link("peer", connect, capacity=10) as link:
        until(link.connected.is_set)
        link.put("first")
        until(stalled.is_set)
        for number in range(1000):
            link.put(number)
        released.set()
        until(lambda: 999 in sent)
    assert sent == ["first", *range(990, 1000)]
    assert caplog.text.count("does not keep up") == 1


def test_an_absent_peer_is_tried_less_and_less_often_and_logged_once(caplog):
    tries = []

    def connect():
        tries.append(time.monotonic())
        raise ConnectionRefusedError("nobody\nthere")

    with Link("peer", connect):
        until(lambda: len(tries) >= 4)
    assert all(b - a > 0.09 * 2**n for n, (a, b) in enumerate(pairwise(tries[:4])))
    assert caplog.text.count("no connection (nobody there)") == 1

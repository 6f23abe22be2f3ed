"""Frames as STOMP 1.2 defines them, cut wherever a socket may cut them."""

import tracemalloc
from itertools import chain, repeat

import pytest

from greta.integrations.activemq.size_limit import FrameSizeLimit

TEXT = b"MESSAGE\nsubscription:greta.BML\n\n<bml>\n\n</bml>\0"
BINARY = b"MESSAGE\r\ncontent-length:6\r\ncontent-length:1\r\n\r\n<\0a\0>\0\0"
EMPTY = b"RECEIPT\n\n\0"


def limited(pieces):
    """What the reader gets but for heart-beats, and the refusals."""
    pieces, refusals = iter(pieces), []
    limit = FrameSizeLimit(lambda: next(pieces, b""), refusals.append)
    return b"".join(data for data in iter(limit.receive, b"") if data != b"\n"), refusals


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_frames_pass_unchanged_however_they_are_cut(size):
    stream = b"\n" + TEXT + b"\r\n\n" + BINARY + EMPTY + TEXT
    pieces = (stream[at : at + size] for at in range(0, len(stream), size))
    assert limited(pieces) == (TEXT + BINARY + EMPTY + TEXT, [])


@pytest.mark.parametrize(("header", "byte"), [(b"", b"x"), (b"content-length:100000000\n", b"\0")])
def test_a_message_of_100_mb_is_skipped_without_being_held(header, byte):
    head = b"MESSAGE\nsubscription:greta.FML\n" + header + b"\n"
    tracemalloc.start()
    try:
        passed, refusals = limited(chain([TEXT + head], repeat(byte * 20_000, 5000), [b"\0" + TEXT]))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (passed, refusals) == (2 * TEXT, ["refused a message on greta.FML: it is over the limit of 5 MB."])
    assert peak < 10e6


def test_endless_headers_end_the_connection():
    passed, [refusal] = limited(chain([b"MESSAGE\n"], repeat(b"a:b\n" * 1000)))
    assert not passed and "headers are over" in refusal

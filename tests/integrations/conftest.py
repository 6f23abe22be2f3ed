import logging
from contextlib import ExitStack

import pytest

from greta.integrations.adapters import start
from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.runtime.preparer import Preparer


class Served:
    """A still agent on a clock that the test moves."""

    def __init__(self, stack, **options):
        self._stack, self._clock = stack, ManualClock()
        self.hub = stack.enter_context(
            Hub.of(Preparer.of("default", idle=False, **options), clock=self._clock)
        )
        self.agent = self.hub.main

    def start(self, **keys):
        self._stack.enter_context(start(self.agent, {key: str(value) for key, value in keys.items()}))

    def advance(self, seconds=0.04):
        for _ in range(round(seconds / 0.04)):
            self._clock.advance(0.04)
            self.hub.step()


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def serve(stack, caplog):
    caplog.set_level(logging.INFO, "greta.integrations")
    return lambda **options: Served(stack, **options)


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def greeting(tmp_path):
    path = tmp_path / "project" / "Examples" / "hi.xml"
    path.parent.mkdir(parents=True)
    path.write_text(
        """<?xml version="1.0" encoding="ISO-8859-1"?>
        <fml-apml id="hello">
          <bml><speech id="s1" start="0" language="english">
            <tm id="tm1"/>Hello, <tm id="tm2"/>René.<tm id="tm3"/>
          </speech></bml>
          <fml><performative id="p1" type="greet" start="s1:tm1" end="s1:tm3"/></fml>
        </fml-apml>""",
        encoding="latin-1",
    )
    return path

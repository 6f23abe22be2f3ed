"""A live agent on a clock that the test moves, with all that it sent."""

import numpy as np

from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.runtime.preparer import Preparer
from greta.runtime.requests.events import Feedback, FrameEvent, Sound

LONG = "One two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen."


class SteppedAgent:
    def __init__(self, agent=None, clock=None, project=None, **options):
        self.clock = clock or ManualClock()
        self.agent = (
            agent or Hub.of(Preparer.of(**{"character": "default", **options}), project, self.clock).main
        )
        self.events = []
        self.agent.subscribe(self.events.append)

    def run(self, seconds):
        for _ in range(round(seconds / 0.02)):
            self.clock.advance(0.02)
            self.agent._live.ticker.step()

    def finish(self, *tickets):
        for _ in range(1500):
            if all(ticket.ending for ticket in tickets):
                return tickets[-1].ending
            self.run(0.1)
        raise AssertionError("a request never ended")

    def feedback(self, event, ticket=None):
        found = [e for e in self.events if isinstance(e, Feedback) and e.event == event]
        return [e for e in found if ticket is None or e.request == ticket.id]

    def start(self, ticket):
        (start,) = self.feedback("start", ticket)
        return start.time

    def sync(self, ticket, behaviour):
        found = (e for e in self.feedback("sync", ticket) if e.details["behaviour"] == behaviour)
        return {e.details["point"]: e.time for e in found}

    @property
    def frames(self):
        return [e for e in self.events if isinstance(e, FrameEvent)]

    @property
    def sounds(self):
        return [e for e in self.events if isinstance(e, Sound)]

    @property
    def bap(self):
        return np.array([frame.bap for frame in self.frames])

    @property
    def fap(self):
        return np.array([frame.fap for frame in self.frames])

    @property
    def pose(self):
        return self.agent.character.body.skeleton.pose(self.bap)

    def heard_until(self):
        last = [sound for sound in self.sounds if sound.audio.samples.any()][-1]
        return last.time + last.audio.samples.nonzero()[0][-1] / last.audio.rate

    def facing(self):
        """The head's degrees to the left and down, for each frame."""
        x, y, z = self.pose.rotation("skullbase")[:, :, 2].T
        return np.degrees(np.arctan2(x, z)), np.degrees(np.arcsin(-y))

"""Stances and walks on a body that is already running."""

import numpy as np
from pytest import approx

from greta.realizer.situation import Stance
from greta.runtime.session import Session

WALK = '<locomotion id="go" target="spot"/>'
SIT = '<postureShift id="p"><stance type="SITTING"/></postureShift>'


class Running:
    def __init__(self, agent):
        self.agent, self.session, self.frames = agent, Session(agent._preparer), []

    def send(self, behaviour):
        document, _ = self.agent._preparer.read(
            f'<bml id="b">{behaviour}</bml>', self.agent._preparer.character
        )
        return self.session.perform(document).report

    def run(self, seconds):
        """The root's whole path so far, in which nothing may jump."""
        first, count = round(25 * self.session.time), round(25 * seconds)
        self.frames.append(self.session.motion.frames(first, count, 25).bap)
        self.session.time = (first + count) / 25
        body = self.agent._preparer.character.body.skeleton.pose(np.concatenate(self.frames))
        for joint in ("HumanoidRoot", "l_ankle", "r_ankle"):
            assert np.abs(np.diff(body.position(joint), 2, axis=0)).max() * 25**2 < 40
        return body.position("HumanoidRoot")


def test_a_later_block_sits_down_where_the_walk_has_ended(realizer):
    running = Running(realizer)
    running.run(0.5)
    seconds = running.send(WALK).duration
    running.run(2)
    assert [warning.code for warning in running.send(SIT).diagnostics] == ["IMPOSSIBLE_TO_SCHEDULE"]
    assert running.run(seconds)[-1, ::2] == approx((5, 0), abs=0.05)
    assert running.send(SIT).diagnostics == ()
    seated = running.run(3)[-1]
    assert seated[1] < 0.65 and 4.5 < seated[0] < 4.8
    running.session.cut_off(Stance())
    assert running.run(3)[-1] == approx(running.run(1)[round(25 * seconds) + 60], abs=0.01)


def test_a_walk_that_is_cut_off_stops_and_can_be_taken_up_again(realizer):
    running = Running(realizer)
    running.send(WALK)
    running.run(3)
    running.session.cut_off(Stance())
    path = running.run(4)
    assert 1 < path[-1, 0] < 4 and path[-1] == approx(path[-25], abs=0.002)
    assert running.run(running.send(WALK).duration)[-1, ::2] == approx((5, 0), abs=0.05)

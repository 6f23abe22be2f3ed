"""Blinks that come with shifts of the gaze, whatever asks for those."""

import numpy as np
import pytest

from greta import Agent, Simulation
from tests.motion import bml

TEXT = "Well, yes. When we moved to the coast, nobody believed us. Was it hard? The winters were long. "


def blinks(fap):
    return np.flatnonzero(np.diff((fap[:, 18] > 800) * 1) == 1) / 25


def share_with_a_blink(fap, shifts):
    times = blinks(fap)
    return np.mean([np.any((times > shift - 0.1) & (times < shift + 0.2)) for shift in shifts])


def test_larger_shifts_bring_more_blinks():
    # Nearly all shifts of more than 33° do (Evinger et al., 1994), but ours not just after another blink.
    shifts = 2 + 3.0 * np.arange(30)

    def share(degrees):
        offset = f'offsetAngle="{degrees}" offsetDirection'
        looks = (
            f'<gazeShift id="g{n}" target="user" {offset}="{("LEFT", "RIGHT")[n % 2]}" start="{time}"/>'
            for n, time in enumerate(shifts)
        )
        return share_with_a_blink(Agent().perform(bml(*looks)).fap, shifts)

    assert share(2) < 0.25 < share(8) < 0.6 < share(20)


def test_an_instruction_s_gaze_brings_blinks():
    simulation, shifts = Simulation(), 2 + 3 * np.arange(24)
    simulation.step()
    body = simulation._simulator.avatars["main"]
    for number, time in enumerate(shifts):
        simulation.step(time - simulation.time)
        body.look_at(np.array([(-1.0) ** number, 1.5, 1.0]))
        simulation.step()
    simulation.step(1.0)
    assert share_with_a_blink(simulation.run()["main"].fap, shifts) > 0.6


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_a_speaker_blinks_at_a_human_rate_and_never_twice_at_once(character):
    # 17 a minute at rest, and 26 in conversation (Bentivoglio et al., 1997).
    performance = Agent(character).say(TEXT * 16)
    times = blinks(performance.fap)
    assert 16 <= 60 * len(times) / performance.duration <= 26
    assert np.diff(times).min() > 0.6

"""Hands that two gestures send through each other."""

import numpy as np
import pytest

from greta import Agent
from greta.body.jolts import margin, softening
from tests.motion import FINGERS, bml, body_faults, world

HURRIED = {"SPC": -1, "TMP": 1, "FLD": 1, "PWR": 1, "REP": 1}
ABRUPT = {"SPC": 1, "TMP": 1, "FLD": -1, "PWR": 1, "REP": 0}
ARM_M = 0.5


def pair(first, second, delay, hands=("RIGHT_HAND", "LEFT_HAND")):
    modes = [f'mode="{hand}"' for hand in hands] or ["", ""]
    return bml(
        f'<gesture id="a" lexeme="{first}" stroke="1.5" {modes[0]}/>',
        f'<gesture id="b" lexeme="{second}" stroke="{1.5 + delay:.2f}" {modes[1]}/>',
    )


CROSSING = pair("across", "thick", 0.25)


@pytest.mark.parametrize(
    ("character", "manner", "document"),
    [
        ("victor", {}, CROSSING),
        ("victor", ABRUPT, pair("write", "never", 0.43)),
        ("victor", HURRIED, pair("arms_crossed", "facepalm", 1.14)),
        ("victor", HURRIED, pair("below", "arms_crossed", 0.74, hands=())),
        ("default", {}, pair("across", "rub_hands", 0.18)),
        ("camille", HURRIED, pair("across", "chop_palm", 0.62)),
    ],
    ids=["across", "write", "arms_crossed", "one after the other", "rub_hands", "chop_palm"],
)
def test_hands_that_cross_keep_the_limits_and_stay_apart(character, manner, document, judge):
    performance = Agent(character, set=manner).perform(document)
    assert body_faults(judge, performance.bap) == []
    pose, parts = world(performance), ["wrist", *(finger + joint for finger in FINGERS for joint in "123")]
    left, right = (np.stack([pose.position(f"{side}_{part}") for part in parts], axis=1) for side in "lr")
    # Two fingers that touch have their bones about 1.5 cm apart.
    assert np.linalg.norm(left[:, :, None] - right[:, None], axis=-1).min() > 0.006


@pytest.mark.parametrize(("fps", "window"), [(25, 1), (25, 7), (60, 3), (10, 1)])
def test_a_crossing_is_the_same_in_one_window_and_in_many(fps, window):
    run, name = Agent("victor", fps=fps)._run(CROSSING, None)
    whole = run.recording(name)
    assert np.array_equal(np.vstack([part.bap for part in run.windows(window)]), whole.bap)


def test_a_crossing_is_the_same_motion_at_twice_the_frame_rate():
    slow, fast = (Agent("victor", fps=fps).perform(CROSSING).bap for fps in (25, 50))
    assert np.abs(fast[::2] - slow[: len(fast[::2])]).max() <= 1


def test_a_jolt_moves_only_that_hand_and_only_nearby():
    wrists, parted = np.zeros((60, 3)), np.zeros(30)
    wrists[15, 1] = parted[15] = 0.08
    shifts = softening(wrists, parted, ARM_M, 25)
    assert np.abs(np.diff((wrists + shifts)[:30, 1], 2)).max() * 25**2 < 30
    assert np.abs(shifts.any(axis=1).nonzero()[0] - 15).max() == margin(25)


def test_a_sharp_movement_that_no_push_caused_is_left_as_it_is():
    wrists, parted = np.zeros((60, 3)), np.zeros(30)
    wrists[15, 1] = parted[5] = 0.08
    assert not softening(wrists, parted, ARM_M, 25).any()

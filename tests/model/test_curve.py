import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from greta.model.curve import Curve, CurveMove, MoveTable

ONE = np.ones(1)
moves = st.builds(
    lambda start, seconds, size, *shape: CurveMove(start, start + seconds, np.array([size, 1.0]), *shape),
    st.floats(-2, 30),
    st.floats(0.05, 20),
    st.floats(-1, 1),
    st.floats(0, 1),
    st.sampled_from([0.0, 0.0, 0.5, 1.3]),
    st.floats(0, 3),
    st.floats(-1, 1),
)


def test_a_move_is_flash_and_hogans_minimum_jerk():
    t = np.linspace(0, 1, 21)
    sampled = Curve(np.zeros(1), [CurveMove(2, 4, ONE)]).sample(2 + 2 * t)[:, 0]
    assert sampled == pytest.approx(10 * t**3 - 15 * t**4 + 6 * t**5)


@given(moves.filter(lambda move: move.cycles))
def test_a_swing_leaves_nothing_behind(move):
    values = Curve(np.zeros(2), [move]).sample(
        np.array([move.start, move.start + 1e-7, move.end - 1e-7, move.end])
    )
    assert np.abs(values).max() < 1e-6


@given(st.lists(moves, min_size=20, max_size=60))
def test_a_long_window_is_the_sum_of_the_moves_one_by_one(many):
    times = np.arange(1000) / 25
    alone = sum(Curve(np.zeros(2), [move]).sample(times) for move in many)
    assert Curve(np.ones(2), many).sample(times) == pytest.approx(1 + alone, abs=1e-9)


@given(st.lists(moves, max_size=10), st.floats(0, 30))
def test_cutting_keeps_the_past_and_folding_keeps_the_future(many, now):
    curve, steps = Curve(np.zeros(2), many), np.linspace(0, 10, 30)
    assert curve.begun_before(now).sample(now - 10 + steps) == pytest.approx(
        curve.sample(now - 10 + steps), abs=1e-9
    )
    assert curve.since(now).sample(now + steps) == pytest.approx(curve.sample(now + steps), abs=1e-9)


@given(st.lists(moves, min_size=40, max_size=80), st.integers(600, 700), st.integers(0, 300))
def test_long_windows_give_what_single_frames_do(many, frames, first):
    apart = [move._replace(change=move.change * (n % 2, 1 - n % 2)) for n, move in enumerate(many)]
    curve, times = Curve(np.ones(2), apart), (first + np.arange(frames)) / 25
    singly = np.vstack([curve.sample(times[n : n + 1]) for n in range(0, frames, 13)])
    assert curve.sample(times)[::13] == pytest.approx(singly, abs=1e-9)


@pytest.mark.parametrize("frames", [1, 31, 32, 33, 545])
@pytest.mark.parametrize("fps", [1, 240])
def test_instant_moves_are_steps_in_any_window_and_any_output_array(frames, fps):
    ends = (np.arange(9000) * 16 * frames // 9000 + 0.5) / (16 * fps)  # None is on a frame.
    steps = [CurveMove(end, end, np.array([1, 0])) for end in ends]
    times = (np.arange(frames) // 2 * 2 + 0.5) / fps  # Each comes twice.
    whole = np.full((2 * frames, 3), np.nan)
    Curve(np.array([0, 7]), steps).sample(times, whole[::2, :2])
    assert whole[::2, 0] == pytest.approx(ends.searchsorted(times))
    assert (whole[::2, 1] == 7).all() and np.isnan(whole[1::2]).all() and np.isnan(whole[:, 2]).all()


def test_a_curve_that_was_sampled_can_be_copied():
    curve, times = Curve(np.zeros(1), [CurveMove(0.0, 2.0, np.ones(1))]), np.array([1.0])
    assert curve.sample(times) == 0.5
    assert pickle.loads(pickle.dumps(curve)).sample(times) == 0.5


def test_samples_do_not_go_into_an_array_of_another_shape():
    with pytest.raises(ValueError, match="shape"):
        Curve(np.zeros(2), [CurveMove(0.0, 2.0, np.ones(2))]).sample(np.zeros(3), np.zeros((2, 2)))


def test_a_table_is_sliced_as_a_list_of_its_moves_is():
    table = MoveTable.of([CurveMove(start, start + 1.0, ONE) for start in (0.0, 2.0, 4.0)], 1)
    assert [(move.start, move.end) for move in table[1:]] == [(2.0, 3.0), (4.0, 5.0)]

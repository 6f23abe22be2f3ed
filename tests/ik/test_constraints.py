import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from greta.geometry.rotation import about, between, length, unit
from greta.ik import Ball, EllipticalCone, Fixed, Hinge, IKError, PolygonalCone

X, Y, Z = np.eye(3)
TURNS = Rotation.random(300, random_state=0).as_matrix()
SQUARE = [(1, 1, 1), (-1, 1, 1), (-1, -1, 1), (1, -1, 1)]


def test_a_hinge_stops_at_the_end_that_is_nearer_round_the_circle():
    projected = Hinge(X, 0.5, 3).project(about(0, np.array([1, 0, -3, -1])))
    assert_allclose(projected, about(0, np.array([1, 0.5, 3, 0.5])), atol=1e-12)


def test_a_fixed_joint_is_past_its_limit_by_its_whole_turn():
    assert_allclose(Fixed().excess(TURNS), Rotation.from_matrix(TURNS).magnitude(), atol=1e-9)


def test_a_ball_limits_swing_and_twist_apart():
    ball = Ball(Y, 0.5, (-0.2, 0.3))
    assert_allclose(ball.project(about(0, 1.0) @ about(1, 0.1)), about(0, 0.5) @ about(1, 0.1), atol=1e-12)
    assert_allclose(ball.project(about(2, 0.4) @ about(1, -1)), about(2, 0.4) @ about(1, -0.2), atol=1e-12)


def test_a_cone_may_be_centred_away_from_the_bone():
    bones = Ball(Y, 0.3, center=X).project(TURNS) @ Y
    assert_allclose(np.arccos(bones @ X), np.minimum(np.arccos(TURNS @ Y @ X), 0.3), atol=1e-9)


def test_an_ellipse_swings_by_its_first_angle_towards_its_side():
    cone = EllipticalCone(Y, X, (1.0, 0.2))
    assert_allclose(cone.project(between(Y, X)) @ Y, [np.sin(1), np.cos(1), 0], atol=1e-9)
    assert_allclose(cone.project(between(Y, Z)) @ Y, [0, np.cos(0.2), np.sin(0.2)], atol=1e-9)


def test_an_ellipse_gives_the_nearest_point_of_its_outline():
    turn = np.linspace(0, 2 * np.pi, 5000)
    outline = np.stack([np.cos(turn), 0.1 * np.sin(turn)], -1)
    swings = 1.1 * unit(np.random.default_rng(0).normal(size=(50, 2)))
    clamped = EllipticalCone(Y, X, (1.0, 0.1)).clamp_swing(swings)
    assert_allclose(length(clamped - swings), length(swings[:, None] - outline).min(1), atol=1e-4)


@pytest.mark.parametrize("corners", [SQUARE, SQUARE[::-1]])
def test_a_square_cone_is_the_pyramid_through_its_corners(corners):
    before, after = TURNS @ Z, PolygonalCone(Z, corners).project(TURNS) @ Z
    inside = np.abs(before[:, :2]).max(1) <= before[:, 2]
    assert_allclose(after[inside], before[inside], atol=1e-9)
    assert_allclose(np.abs(after[~inside, :2]).max(1), after[~inside, 2], atol=1e-9)


def test_a_concave_cone_keeps_the_bone_out_of_its_notch():
    cone = PolygonalCone(Z, [*SQUARE, (0.2, 0, 1)], center=Z)
    assert cone.excess(between(Z, np.array([0.7, 0, 1]))) > 0.1
    assert cone.excess(between(Z, np.array([0.7, 0.9, 1]))) < 1e-9


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Hinge(X, 1, -1), "contradictory"),
        (lambda: Hinge(X, 0, 90), "radians"),
        (lambda: Hinge((0, 0, 0)), "no length"),
        (lambda: Ball(Y, -1), "from 0 to π"),
        (lambda: Ball(Y, np.nan), "finite"),
        (lambda: Ball(Y, 1, (0.2, 0.1)), "contradictory"),
        (lambda: EllipticalCone(Y, Y, (1, 1)), "lies along"),
        (lambda: PolygonalCone(Z, SQUARE[:2]), "three corners"),
        (lambda: PolygonalCone(Z, [SQUARE[i] for i in (0, 2, 1, 3)]), "in order"),
    ],
)
def test_a_bad_limit_is_refused(build, message):
    with pytest.raises(IKError, match=message):
        build()

"""Random trees with random limits. Limits are judged by geometry here, not by the constraints' own code."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from bench.ik_models import random_poses
from greta.geometry.rotation import length, unit
from greta.ik import Ball, EllipticalCone, Fixed, Hinge, PolygonalCone, Pose, Skeleton, Solver, Target

seeds = st.integers(0, 2**32 - 1)
SLACK = 1e-6


def turns(rng, count):
    return Rotation.random(count, random_state=rng).as_matrix()


def random_limit(rng, kinds=range(6)):
    axis, side, _ = frame = turns(rng, 1)[0]
    ends, center = np.sort(rng.uniform(-3, 3, 2)), rng.normal(size=3)
    around = np.arange(5) * 2 * np.pi / 5
    corners = np.stack([np.full(5, rng.uniform(0.3, 2)), np.cos(around), np.sin(around)], -1) @ frame
    return [
        None,
        Ball(axis, rng.uniform(0, 3), ends, center=center),
        EllipticalCone(axis, side, rng.uniform(0.02, 2.5, 2), ends, center=center),
        PolygonalCone(center, corners, ends),
        Hinge(axis, *ends),
        Fixed(),
    ][rng.choice(kinds)]


def random_tree(rng):
    count = rng.integers(2, 9)
    parents = [-1, *(rng.integers(max(0, i - 3), i) for i in range(1, count))]
    offsets = rng.normal(size=(count, 3)) * 10.0 ** rng.integers(-2, 3)
    limits = [random_limit(rng) for _ in parents]
    return Skeleton([f"j{i}" for i in range(count)], parents, offsets, turns(rng, count), limits)


def random_limb(rng, limited=True):
    elbow = random_limit(rng, range(5)) if limited else Hinge(rng.normal(size=3))
    ends = [random_limit(rng, range(4)) if limited else None for _ in range(2)]
    return Skeleton("abc", [-1, 0, 1], rng.normal(size=(3, 3)), turns(rng, 3), [ends[0], elbow, ends[1]])


def within(angle, low, high):
    return ((angle - low + SLACK) % (2 * np.pi) <= high - low + 2 * SLACK).all()


def arc(a, b):
    normal = np.cross(a, b)
    return Rotation.from_rotvec(unit(normal) * np.arctan2(length(normal), b @ a)[..., None])


def check_limit(limit, motion):
    if isinstance(limit, Fixed):
        assert motion.magnitude().max() < SLACK
    elif isinstance(limit, Hinge):
        assert length(np.cross(motion.as_rotvec(), limit.axis)).max() < SLACK
        assert within(motion.as_rotvec() @ limit.axis, limit.low, limit.high)
    elif limit is not None:
        axis, center = np.array(limit.axis), np.array(limit.center)
        bone = motion.apply(axis)
        swing = arc(center, bone)
        assert within(((swing * arc(axis, center)).inv() * motion).as_rotvec() @ axis, *limit.twist)
        if isinstance(limit, Ball):
            assert swing.magnitude().max() < limit.swing + SLACK
        elif isinstance(limit, EllipticalCone):
            parts = swing.as_rotvec() @ np.array([np.cross(center, limit.side), limit.side]).T
            assert length(parts / limit.swing).max() < 1 + SLACK
        else:
            assert (bone @ np.cross(limit.corners, np.roll(limit.corners, -1, 0)).T).min() > -SLACK


def check(skeleton, solution, targets):
    positions, orientations = solution.world
    bones = length(positions[:, 1:] - positions[:, skeleton.parents[1:]])
    assert_allclose(bones / length(skeleton.offsets[1:]), 1, atol=1e-9)
    for joint, limit in enumerate(skeleton.constraints):
        check_limit(limit, Rotation.from_matrix(skeleton.rest[joint].T @ solution.rotations[:, joint]))
    for number, target in enumerate(targets):
        place, turn = positions[:, target.joint], orientations[:, target.joint]
        if target.position is not None:
            assert_allclose(solution.errors[:, number], length(place - target.position), atol=1e-7)
        if target.orientation is not None:
            angle = Rotation.from_matrix(turn @ target.orientation.swapaxes(1, 2)).magnitude()
            assert_allclose(solution.angle_errors[:, number], angle, atol=1e-7)


def wild_target(rng, skeleton, joint, kinds):
    point = rng.normal(size=(3, 3)) * np.abs(skeleton.offsets).max() * 2
    values = [{"position": point}, {"position": point, "orientation": turns(rng, 3)}, {"look_at": point}]
    return Target(joint, **values[rng.integers(kinds)], weight=rng.uniform(0.1, 5), priority=rng.integers(2))


@pytest.mark.parametrize("method", ["auto", "dls", "ccd", "fabrik"])
@given(seeds)
def test_no_solver_changes_a_bone_breaks_a_limit_or_misstates_its_error(method, seed):
    rng = np.random.default_rng(seed)
    skeleton = random_tree(rng)
    targets = [wild_target(rng, skeleton, rng.integers(len(skeleton)), 3) for _ in range(rng.integers(1, 4))]
    solver = Solver(skeleton, method, floating=rng.random() < 0.3, iterations=3, restarts=2)
    start = Pose(turns(rng, len(skeleton))) if rng.random() < 0.5 else None  # It may break the limits.
    following = rng.random() < 0.2
    check(skeleton, solver.follow(targets, 30, start) if following else solver.solve(targets, start), targets)


@given(seeds)
def test_nor_does_the_two_bone_solver(seed):
    rng = np.random.default_rng(seed)
    skeleton = random_limb(rng)
    targets = [wild_target(rng, skeleton, 2, 2)]
    check(skeleton, Solver(skeleton, "two_bone").solve(targets), targets)


@given(seeds)
def test_two_bone_is_exact_on_any_crooked_limb(seed):
    skeleton = random_limb(np.random.default_rng(seed), limited=False)
    places, orientations = skeleton.forward(random_poses(skeleton, 10).rotations)
    solution = Solver(skeleton, "two_bone").solve(Target("c", places[:, 2], orientations[:, 2]))
    assert_allclose(solution.position("c"), places[:, 2], atol=1e-6)
    assert_allclose(solution.orientation("c"), orientations[:, 2], atol=1e-6)


def elbow_fold(arm, rotations):
    """1 or -1: which way the fourth joint is bent about its X."""
    upper, lower = arm.offsets[3], rotations[..., 3, :, :] @ arm.offsets[4]
    return np.sign(np.cross(upper, lower)[..., 0])


@given(seeds, st.booleans())
@example(9999051, True)  # Most of its targets need the elbow folded the other way.
def test_any_seven_hinge_arm_is_solved_in_closed_form(seed, full):
    rng = np.random.default_rng(seed)
    x, y, z = np.eye(3)
    sockets = [[x, y, z], [z, y, z], [y, -x, z], [-z, x, y], [y, z, -y]]
    axes = [*sockets[rng.integers(5)], x, *sockets[rng.integers(5)]]
    offsets = np.zeros((8, 3))
    offsets[[3, 4], 1:], offsets[[0, 7]] = rng.normal(size=(2, 2)), rng.normal(size=(2, 3))
    offsets[7] *= full
    rest = np.concatenate([turns(rng, 1), np.tile(np.eye(3), (6, 1, 1)), turns(rng, 1)])
    hinges = [Hinge(axis, *(rng.uniform(-1, 1) + np.array([-2, 2]))) for axis in axes]
    skeleton = Skeleton("abcdefgh", range(-1, 7), offsets, rest, [*hinges, Fixed()])
    poses = random_poses(skeleton, 9).rotations
    places, orientations = (part[:, 7] for part in skeleton.forward(poses))
    solution = Solver(skeleton).solve(Target(7, places, orientations if full else None))
    # The closed form folds the elbow the way that has more room, as in the middle of its range.
    middle = skeleton.pose([(hinge.low + hinge.high) / 2 for hinge in hinges]).rotations
    roomier = elbow_fold(skeleton, poses) == elbow_fold(skeleton, middle)
    assert (solution.iterations[roomier] > 1).sum() <= 1  # A target may lie at a singular pose.
    assert length(solution.position(7) - places).max() <= 1e-3
    assert_allclose(solution.error, length(solution.position(7) - places), atol=1e-7)
    assert not full or np.abs(solution.orientation(7) - orientations).max() < np.radians(1)
    for joint, hinge in enumerate(hinges):
        check_limit(hinge, Rotation.from_matrix(rest[joint].T @ solution.rotations[:, joint]))


@given(seeds)
def test_the_default_reaches_what_a_random_tree_can(seed):
    rng = np.random.default_rng(seed)
    skeleton = random_tree(rng)
    joints = rng.choice(len(skeleton), 2, replace=False)
    places = skeleton.forward(random_poses(skeleton, 1, seed).rotations)[0][0]
    solution = Solver(skeleton).solve([Target(joint, places[joint]) for joint in joints])
    assert length(solution.world[0] - places)[joints].max() <= 1e-3

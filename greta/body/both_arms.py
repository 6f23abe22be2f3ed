# cython: boundscheck=False
"""Places both arms for any number of frames, with the hands clear of the body and of each other.

The two arms are one batch: the left arm's frames, then the right arm's as its mirror image.
"""

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm, limited_wrist, wrist_towards, wrist_turn
from greta.body.clearance import MovingArm, pushes
from greta.body.frame import CHEST, HEAD, PART_COLUMNS, SWAY
from greta.body.jolts import softening
from greta.geometry.kernel import (
    Flag,
    Floats2,
    Index,
    OutFloats1,
    OutFloats2,
    Rigid,
    Rows,
    Vec3,
    kernel,
    loop,
)
from greta.geometry.rigid import carry_back, compose_back, part_at, seen_by_side
from greta.geometry.vectors import (
    add,
    add_scaled,
    compose,
    from_euler,
    length,
    rotate_back,
    scale,
    set_vector,
    subtract,
    to_euler,
    vector_at,
)
from greta.model.arrays import Floats, check_shape

JOINT_AXES = (
    *((joint, axis) for joint in ("sternoclavicular", "shoulder") for axis in range(3)),
    ("elbow", 0),
    *(("wrist", axis) for axis in range(3)),
)
SHOULDER, ELBOW = slice(3, 6), 6

_PASSES: Index = 3
_SMALL_M: float = 0.003


def solve_arms(arm: Arm, values: Floats, shrug: Floats, parts: Floats, fps: float | None = None) -> Floats:
    """The Euler angles of JOINT_AXES for each row of the channels and `shrug`. `parts` are by frame.

    Aimed hands make up for their SWAY, by which the pelvis has left the place that they were aimed from.
    With `fps` the frames are consecutive, and hands that meet are spared a jolt. The `jolts.margin` at
    either end then lacks neighbours, and differs from the same frames in a longer batch.
    """
    check_shape(parts, len(parts), PART_COLUMNS)
    check_shape(shrug, 2 * len(parts), 2)
    joints, targets = np.empty((len(values), len(JOINT_AXES))), np.empty((len(values), 3))
    left, right, parted = MovingArm(arm, values, shrug), MovingArm(arm, values, shrug), np.empty(len(parts))
    met = _solve(parted, targets, joints, left, right, parts)
    if met and fps is not None:
        _shift(softening(targets, parted, arm.length, fps), targets, joints, left)
    return joints


@loop
def _solve(
    parted: OutFloats1,
    targets: OutFloats2,
    joints: OutFloats2,
    left: MovingArm,
    right: MovingArm,
    parts: Rows,
) -> Flag:
    """Whether the hands pushed each other in any frame."""
    met: Flag = False
    for frame in range(len(parted)):
        chest, head = part_at(parts, frame, CHEST), part_at(parts, frame, HEAD)
        sway = part_at(parts, frame, SWAY)
        left.take(frame, 0, chest, head)
        right.take(frame, 1, chest, head)
        _place_as_planned(left, sway)
        _place_as_planned(right, seen_by_side(sway, 1))
        parted[frame] = 0.0
        for count in range(1, _PASSES + 1):
            left_push, right_push, apart = pushes(left, right)
            parted[frame] += apart
            left_moved, right_moved = _push(left, left_push, count), _push(right, right_push, count)
            if not (left_moved or right_moved):
                break
        met = met or parted[frame] > 0.0
        _finish(left, targets, joints)
        _finish(right, targets, joints)
    return met


@kernel
def _place_as_planned(arm: MovingArm, sway: Rigid) -> None:
    aimed, place = arm.value(channel.AIMED), arm.vector(channel.POSITION.start)
    if aimed > 1e-9:
        drift = rotate_back(arm.chest[0], subtract(carry_back(sway, place), place))
        arm.place(add_scaled(arm.planned_target(), drift, aimed))
        # The wrist makes up for where the trunk has carried the forearm.
        planned = limited_wrist(arm.vector(channel.WRIST.start))
        collar = from_euler(arm.arm.collar_angles(place, 0.0, 0.0))
        hand = compose(arm.arm.place(place, arm.value(channel.SWIVEL), collar)[1], arm.turn)
        forearm = compose(compose(sway[0], arm.chest[0]), arm.forearm)
        needed = wrist_towards(forearm, scale(hand[0], -1.0), scale(hand[1], -1.0), False)
        arm.turn = wrist_turn(add_scaled(planned, subtract(needed, planned), aimed))
    else:
        arm.place(arm.planned_target())
    arm.leave_body()


@kernel
def _push(arm: MovingArm, push: Vec3, count: Index) -> Flag:
    """Moves the target in the pass of this number. Whether the arm needs another."""
    # One that was not placed anew is done: it would get its last push a second time.
    if not (arm.is_placed and length(push) > 0.0):
        return False
    arm.target, arm.is_placed = add(arm.target, push), False
    # What is left after a small second push is too small to see.
    if count == _PASSES or (count > 1 and length(push) <= _SMALL_M):
        return False
    arm.place(arm.target)
    arm.leave_body()
    return True


@kernel
def _finish(arm: MovingArm, targets: OutFloats2, joints: OutFloats2) -> None:
    if not arm.is_placed:
        arm.place(arm.target)
    set_vector(targets, arm.row, arm.target)
    _write_upper(arm, joints)
    joints[arm.row, 7], joints[arm.row, 8], joints[arm.row, 9] = to_euler(arm.turn)


@kernel
def _write_upper(arm: MovingArm, joints: OutFloats2) -> None:
    row = arm.row
    set_vector(joints, row, arm.collar_angles)
    joints[row, 3], joints[row, 4], joints[row, 5] = to_euler(compose_back(arm.collar, arm.upper))
    joints[row, 6] = arm.arm.limb.hinge(arm.upper, arm.forearm)


@loop
def _shift(shifts: Floats2, targets: Floats2, joints: OutFloats2, arm: MovingArm) -> None:
    for row in range(len(shifts)):
        if length(vector_at(shifts, row)) > 0.0:
            arm.row = row
            arm.place(add(vector_at(targets, row), vector_at(shifts, row)))
            _write_upper(arm, joints)

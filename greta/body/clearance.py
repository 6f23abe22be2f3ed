# cython: boundscheck=False
"""One arm in one frame, and how far to move its wrist to clear the trunk, the head and the other hand.

All is in the chest's frame, and the right arm is its mirror image.
"""

import numpy as np

from greta.body import arm as channel
from greta.body.arm import FOREARM_SHARES, Arm, ArmSolver, limited_wrist, place_spheres, solver_of, wrist_turn
from greta.body.collision import REACH_M, push_apart
from greta.body.hand import PROBES
from greta.geometry.kernel import (
    Flag,
    Index,
    Mat3,
    OutFloats2,
    OutFloats3,
    OutRows,
    Rigid,
    Rows,
    Vec3,
    kernel,
    kernel_class,
)
from greta.geometry.rigid import carry, carry_back, mirror, seen_by_side
from greta.geometry.vectors import (
    add,
    add_scaled,
    compose,
    from_euler,
    length,
    rotate,
    rotate_back,
    scale,
    set_triple,
    smoothstep,
    subtract,
    triple_at,
)
from greta.model.arrays import Floats, check_shape

_CHORD_M: float = 0.03  # The most by which a probe cuts the arc of a curling finger.
_BELOW_HEAD_M: float = 0.15  # A hand this far below the upright head cannot touch it, however it bows.
_UNSEEN_M: float = 5e-4
_PROBES: Index = len(PROBES)
_PLACED: Index = 0
_CARRIED: Index = 1


@kernel_class
class MovingArm:
    """Working space for one arm, which `take` fills anew for each frame."""

    arm: ArmSolver
    values: Rows
    """The arms' channels: the left arm's frames, then the right arm's."""
    shrugs: Rows
    row: Index
    chest: Rigid
    head: Rigid
    target: Vec3
    turn: Mat3
    """The wrist's rotation."""

    # From `place`.
    collar_angles: Vec3
    collar: Mat3
    upper: Mat3
    forearm: Mat3
    elbow: Vec3
    wrist: Vec3
    is_placed: Flag
    """False once the target has moved on."""

    # From `leave_body`.
    out: Vec3
    inmost: float
    """How near to the midline hand and forearm come, once they are out."""

    spheres: OutRows
    """A row of their centres, and one of the same as they are `_CARRIED` to where trunk or head meet them."""
    true_probes: OutFloats2
    true_row: Index
    """The one that they were found for, or -1."""
    true_spheres: OutFloats2

    def __init__(self, arm: Arm, values: Floats, shrugs: Floats) -> None:
        check_shape(values, len(values), channel.CHANNELS)
        check_shape(shrugs, len(values), 2)
        check_shape(arm.radii, _PROBES + len(FOREARM_SHARES))
        self.arm, self.values, self.shrugs = solver_of(arm), values, shrugs
        true: OutFloats3 = np.empty((2, len(arm.radii), 3))
        self.spheres = np.empty((2, 3 * len(arm.radii)))
        self.true_probes = true[0, :_PROBES]
        self.true_spheres = true[1]
        self.true_row = -1

    @kernel
    def value(self, column: Index) -> float:
        return float(self.values[self.row, column])

    @kernel
    def vector(self, first: Index) -> Vec3:
        return self.value(first), self.value(first + 1), self.value(first + 2)

    @kernel
    def take(self, frame: Index, side: Index, chest: Rigid, head: Rigid) -> None:
        self.row = side * (len(self.values) // 2) + frame
        self.chest, self.head = seen_by_side(chest, side), seen_by_side(head, side)
        self.turn = wrist_turn(limited_wrist(self.vector(channel.WRIST.start)))

    @kernel
    def planned_target(self) -> Vec3:
        """The wrist in the chest's frame, for a hand that goes with the shoulder, the pelvis or the head."""
        place, shoulder = self.vector(channel.POSITION.start), self.arm.shoulder
        on_pelvis, on_head = self.value(channel.ON_PELVIS), self.value(channel.ON_HEAD)
        hanging = add(shoulder, rotate_back(self.chest[0], subtract(place, shoulder)))
        target = add_scaled(place, subtract(hanging, place), self.value(channel.UPRIGHT))
        target = add_scaled(target, subtract(carry_back(self.chest, place), place), on_pelvis)
        target = add_scaled(target, subtract(carry(self.head, place), place), on_head)
        on_shoulder = 1.0 - on_pelvis - on_head - self.value(channel.JOINED)
        lift = self.shrugs[self.row, 0] * (shoulder[0] - self.arm.collar[0]) * on_shoulder
        return add(target, (0.0, lift, 0.0))

    @kernel
    def place(self, target: Vec3) -> None:
        self.target, self.is_placed = target, True
        self.collar_angles = self.arm.collar_angles(
            target, self.shrugs[self.row, 0], self.shrugs[self.row, 1]
        )
        self.collar = from_euler(self.collar_angles)
        self.upper, self.forearm, self.elbow, self.wrist = self.arm.place(
            target, self.value(channel.SWIVEL), self.collar
        )

    @kernel
    def find_spheres(self) -> None:
        """As `place_spheres`, but straight from the channels, and several at a time."""
        hand, wrist, row = compose(self.forearm, self.turn), self.wrist, self.row
        for probe in range(_PROBES):
            x = channel.PROBE_POINTS.start + probe
            point: Vec3 = (
                self.values[row, x],
                self.values[row, x + _PROBES],
                self.values[row, x + 2 * _PROBES],
            )
            set_triple(self.spheres, _PLACED, 3 * probe, add(wrist, rotate(hand, point)))
        for along in range(len(FOREARM_SHARES)):
            centre = add_scaled(wrist, subtract(self.elbow, wrist), FOREARM_SHARES[along])
            set_triple(self.spheres, _PLACED, 3 * (_PROBES + along), centre)

    @kernel
    def sphere(self, index: Index) -> Vec3:
        return triple_at(self.spheres, _PLACED, 3 * index)

    @kernel
    def leave_body(self) -> None:
        """Finds the shift out of trunk and head."""
        self.find_spheres()
        count, chest, head = len(self.arm.radii), self.chest, self.head
        upper, lower = self.arm.chest, self.arm.waist
        for sphere in range(count):
            centre = self.sphere(sphere)
            # The trunk bends: at the hips it stays with the pelvis, and at the shoulders with the chest.
            share = smoothstep(centre[1], upper, lower)
            carried = add_scaled(centre, subtract(carry(chest, centre), centre), share)
            set_triple(self.spheres, _CARRIED, 3 * sphere, carried)
        out = self.arm.trunk.push(self.spheres, _CARRIED, self.arm.radii)
        inmost: float = self.wrist[0]
        top: float = self.wrist[1]
        for sphere in range(count):
            x, y, _ = self.sphere(sphere)
            inmost, top = min(inmost, x - self.arm.radii[sphere]), max(top, y)
        if top > self.arm.chin - _BELOW_HEAD_M:
            for sphere in range(count):
                set_triple(self.spheres, _CARRIED, 3 * sphere, carry_back(head, self.sphere(sphere)))
            out = add(out, rotate(head[0], self.arm.head.push(self.spheres, _CARRIED, self.arm.radii)))
        self.out, self.inmost = out, inmost + out[0]

    @kernel
    def box(self) -> tuple[Vec3, Vec3]:
        """The lowest and the highest corner round hand and forearm, once they are out."""
        low: Vec3 = self.wrist
        high: Vec3 = self.wrist
        for sphere in range(len(self.arm.radii)):
            x, y, z = self.sphere(sphere)
            radius = self.arm.radii[sphere]
            low = (min(low[0], x - radius), min(low[1], y - radius), min(low[2], z - radius))
            high = (max(high[0], x + radius), max(high[1], y + radius), max(high[2], z + radius))
        return add(low, self.out), add(high, self.out)

    @kernel
    def find_true_spheres(self, push: Vec3) -> None:
        """Fingers meet fingers, so their true places count, not the probes' short cuts between shapes."""
        if not self.has_true_probes():
            self.arm.fingers.place(self.values, self.row, channel.FINGER_ANGLES.start, self.true_probes)
            self.true_row = self.row
        hand = compose(self.forearm, self.turn)
        place_spheres(add(self.elbow, push), add(self.wrist, push), hand, self.true_probes, self.true_spheres)

    @kernel
    def has_true_probes(self) -> Flag:
        """Fingers mostly keep their shape from frame to frame."""
        same: Flag = self.true_row >= 0
        for column in range(channel.FINGER_ANGLES.start, channel.FINGER_ANGLES.stop):
            same = same and self.value(column) == self.values[self.true_row, column]
        return same


@kernel
def pushes(left: MovingArm, right: MovingArm) -> tuple[Vec3, Vec3, float]:
    """The shifts of both wrists, and how far the hands have pushed each other."""
    # Hands that lie in each other give way as one, by the larger of their pushes.
    joined = min(left.value(channel.JOINED), right.value(channel.JOINED))
    own, other = left.out, mirror(right.out)
    larger: Vec3 = (_larger(own[0], other[0]), _larger(own[1], other[1]), _larger(own[2], other[2]))
    own = add_scaled(own, subtract(larger, own), joined)
    other = add_scaled(other, subtract(larger, other), joined)
    apart: Vec3 = (0.0, 0.0, 0.0)
    if joined < 1.0 - 1e-6 and _may_meet(left, right):
        left.find_true_spheres(own)
        right.find_true_spheres(mirror(other))
        for sphere in range(len(right.true_spheres)):
            right.true_spheres[sphere, 0] *= -1.0
        apart = scale(push_apart(left.true_spheres, right.true_spheres, left.arm.radii), 1.0 - joined)
    return _seen(add(own, apart)), _seen(mirror(subtract(other, apart))), length(apart)


@kernel
def _may_meet(left: MovingArm, right: MovingArm) -> Flag:
    if not left.inmost + right.inmost < REACH_M + _CHORD_M:
        return False
    left_low, left_high = left.box()
    right_low, right_high = right.box()
    beyond, before = subtract(left_low, right_high), subtract(right_low, left_high)
    return max(beyond[1], before[1], beyond[2], before[2]) < REACH_M + _CHORD_M


@kernel
def _larger(a: float, b: float) -> float:
    return max(a, b, 0.0) + min(a, b, 0.0)


@kernel
def _seen(push: Vec3) -> Vec3:
    """A push too small to see is not worth another pass; taking it off every push keeps the motion smooth."""
    return scale(push, 1.0 - _UNSEEN_M / max(length(push), _UNSEEN_M))

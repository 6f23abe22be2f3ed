# cython: boundscheck=False
"""The pelvis, the feet and the swing of the arms that the values of a gait curve give."""

from math import sqrt

import numpy as np

from greta.body import arm as channel
from greta.body import gait
from greta.body.arm import ArmSolver
from greta.body.frame import FEET, GROUND, HIPS, PART_COLUMNS, PELVIS, TOES, Transform
from greta.body.legs import LegSolver, legs_of
from greta.geometry.kernel import Floats2, OutFloats2, OutRows, Rigid, Rows, Vec3, kernel, loop
from greta.geometry.rigid import about_point, about_x, about_y, carry, carry_back, chained, part_at, set_part
from greta.geometry.vectors import (
    add,
    add_scaled,
    compose,
    cos_sin,
    from_euler,
    length,
    rotate,
    rotate_back,
    set_vector,
    smoothstep,
    subtract,
    vector_at,
)
from greta.model.arrays import Floats, check_shape
from greta.model.frozen import frozen
from greta.mpeg4.skeleton import BodySkeleton

_BOW_SETBACK: float = gait.BOW_SETBACK
_ELBOW_OUT: float = 0.4
_ARMS_OUT_M: float = 0.06  # In steps of one leg length.


@frozen(eq=False)
class Stride:
    """The lower body for some frames."""

    parts: Floats
    """As `frame.py` lays them out."""

    @property
    def ground(self) -> Transform:
        return Transform.in_parts(self.parts, GROUND)

    @property
    def pelvis(self) -> Transform:
        return Transform.in_parts(self.parts, PELVIS)

    @property
    def hips(self) -> Transform:
        return Transform.in_parts(self.parts, HIPS)

    @property
    def ankles(self) -> list[Floats]:
        """Left, then right."""
        return [Transform.in_parts(self.parts, foot).shift for foot in (FEET, FEET + 12)]


def stride_of(
    skeleton: BodySkeleton, values: Floats, offsets: Floats | None = None, parts: Floats | None = None
) -> Stride:
    """The lower body at these values of a gait curve.

    `offsets` (frames, 4) are the pelvis's own: its way left and forward, its roll, and how far it stays below
    locked knees.
    """
    frames, legs = len(values), legs_of(skeleton)
    offsets = np.zeros((frames, 4)) if offsets is None else offsets
    parts = np.empty((frames, PART_COLUMNS)) if parts is None else parts
    check_shape(values, frames, gait.CHANNELS)
    check_shape(offsets, frames, 4)
    check_shape(parts, frames, PART_COLUMNS)
    _place_feet(values, parts, legs)
    _place_pelvis(values, offsets, parts, legs)
    return Stride(parts)


@loop
def _place_feet(values: Rows, parts: OutRows, legs: LegSolver) -> None:
    """A foot rolls over its heel as it lands and over its ball as it leaves, so neither slides."""
    for frame in range(len(values)):
        heading = values[frame, gait.HEADING]
        ground: Rigid = (about_y(heading), (values[frame, gait.X], 0.0, values[frame, gait.Z]))
        set_part(parts, frame, GROUND, ground)
        # In a deep crouch the ankles can bend no further, and the heels rise.
        crouched = 0.6 * smoothstep(values[frame, gait.CROUCH] / legs.left_hip[1], 0.2, 0.7)
        for side in range(2):
            own = gait.FEET + side * gait.FOOT_CHANNELS
            pitch, lift = values[frame, own + gait.PITCH] + crouched, values[frame, own + gait.LIFT]
            toes = -max(pitch, 0.0) * (1.0 - values[frame, own + gait.LOOSE_TOES])
            pitched = about_x(pitch)
            pivot = add_scaled(legs.ball, subtract(legs.heel, legs.ball), values[frame, own + gait.ON_HEEL])
            x, y, z = about_point(pivot, pitched)[1]
            toe = rotate(about_x(pitch + toes), subtract(legs.tip, legs.ball))
            lowest = min(rotate(pitched, legs.ball)[1] + toe[1], rotate(pitched, legs.heel)[1])
            y = values[frame, own + gait.CLEAR] - _lower(-y - legs.ankle_height - lift, lowest, 0.3 * lift)
            turned = about_y(values[frame, own + gait.HEADING] - heading)
            place = carry_back(ground, (values[frame, own + gait.X], 0.0, values[frame, own + gait.Z]))
            foot: Rigid = (compose(turned, pitched), add(place, rotate(turned, (x, y, z))))
            set_part(parts, frame, FEET + 12 * side, foot)
            parts[frame, TOES + side] = toes


@loop
def _place_pelvis(values: Rows, offsets: Rows, parts: OutRows, legs: LegSolver) -> None:
    size = legs.length
    for frame in range(len(values)):
        bow, crouch, pace = values[frame, gait.BOW], values[frame, gait.CROUCH], values[frame, gait.PACE]
        pelvis = about_point(legs.root, from_euler((bow, values[frame, gait.TWIST], offsets[frame, 2])))
        under = from_euler((0.0, values[frame, gait.HIP_TURN], values[frame, gait.ROLL]))
        hips = chained(pelvis, about_point(legs.sacroiliac, under))
        sway: Vec3 = (values[frame, gait.SWAY.start], 0.0, values[frame, gait.SWAY.start + 1])
        shift: Vec3 = (offsets[frame, 0], 0.0, offsets[frame, 1])
        x, y, z = add(shift, rotate_back(part_at(parts, frame, GROUND)[0], sway))
        # The hips go back as the trunk goes forward and down, which keeps the weight over the feet.
        setback = (
            _BOW_SETBACK * cos_sin(bow)[1] * (1.0 - crouch / size) + 0.13 * cos_sin(3.4 * crouch / size)[1]
        )
        z -= size * setback * (1.0 - values[frame, gait.SEATED])
        left = _room(size, add(carry(hips, legs.left_hip), (x, y, z)), part_at(parts, frame, FEET)[1])
        right = _room(size, add(carry(hips, legs.right_hip), (x, y, z)), part_at(parts, frame, FEET + 12)[1])
        busy = min(values[frame, gait.BUSY], 1.0)
        # A knee that locks snaps, so the limit that the legs set is rounded off.
        highest = _lower(left, right, offsets[frame, 3] + 0.002 * busy)
        y = _lower(highest, -values[frame, gait.DIP] - crouch, 0.003 * busy + 0.003 * pace * pace)
        set_part(parts, frame, PELVIS, (pelvis[0], add(pelvis[1], (x, y, z))))
        set_part(parts, frame, HIPS, (hips[0], add(hips[1], (x, y, z))))


@kernel
def _room(size: float, hip: Vec3, ankle: Vec3) -> float:
    """How far the hip can rise until its leg is straight."""
    x, y, z = subtract(hip, ankle)
    return sqrt(max(size * size - x * x - z * z, size * size / 4.0)) - y


@kernel
def _lower(a: float, b: float, rounding: float) -> float:
    return (a + b) / 2.0 - sqrt((a - b) * (a - b) / 4.0 + rounding * rounding)


def swing_arms(values: Floats, hands: Floats, arm: ArmSolver) -> None:
    """Swings each arm in `hands` against its leg, as far as it is hanging."""
    check_shape(values, len(values), gait.CHANNELS)
    check_shape(hands, 2 * len(values), channel.CHANNELS)
    _swing_arms(values, hands, arm)


@loop
def _swing_arms(values: Floats2, hands: OutFloats2, arm: ArmSolver) -> None:
    for frame in range(len(values)):
        for side in range(2):
            row, pace = side * len(values) + frame, values[frame, gait.PACE]
            angle, bend = values[frame, gait.ARMS.start + side], values[frame, gait.ELBOWS.start + side]
            if pace == 0.0 and angle == 0.0 and bend == 0.0:
                continue
            reach = subtract(vector_at(hands, row), arm.shoulder)
            hanging = hands[row, channel.UPRIGHT] * smoothstep(-reach[1] / arm.length, 0.7, 0.92)
            clear_of_hips: Vec3 = (hanging * _ARMS_OUT_M * pace, 0.0, 0.0)
            swung = add(rotate(about_x(-hanging * angle), reach), clear_of_hips)
            # The elbow turns out as it bends, so that the forearm comes a little across the body.
            hands[row, channel.SWIVEL] += _ELBOW_OUT * hanging * bend
            distance = max(length(reach), 1e-6)
            set_vector(
                hands, row, add_scaled(arm.shoulder, swung, arm.bent(distance, hanging * bend) / distance)
            )

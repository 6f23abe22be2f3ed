"""What a real seat asks of the trunk and the arms: they keep clear of its back, the thighs and the desk.

All is in the frame of where the body is and faces, and mirrored for the right arm.
"""

from math import copysign, exp, tanh

import numpy as np

from greta.body import arm as channel
from greta.body import gait
from greta.body.clearance import MovingArm
from greta.body.frame import CHEST, GROUND, HEAD, HIPS, PELVIS
from greta.body.legs import LegSolver, legs_of
from greta.body.seat import HIP_RADIUS, KNEE_RADIUS
from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Floats3,
    Index,
    Indices1,
    OutFloats2,
    Rigid,
    Rows,
    Vec3,
    kernel,
    kernel_class,
    loop,
)
from greta.geometry.rigid import (
    about_point,
    about_x,
    about_y,
    carry,
    carry_back,
    chained,
    compose_back,
    mirror,
    part_at,
    seen_by_side,
)
from greta.geometry.vectors import (
    add_scaled,
    clamp,
    from_euler,
    rotate,
    rotate_back,
    scale,
    set_vector,
    smoothstep,
    subtract,
)
from greta.model.arrays import Floats
from greta.model.curve import Curve
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.performers.draft import PoseDraft
from greta.performers.parts import SHRUGS
from greta.performers.track import Layer, Track
from greta.performers.trunk import wrapped

_HIPS: Indices1 = np.array([JOINT_INDEX["l_hip"], JOINT_INDEX["r_hip"]], np.intp)
_HIP_RADIUS: float = HIP_RADIUS
_KNEE_RADIUS: float = KNEE_RADIUS
# Each pass makes up this share, since fingers rise further than their wrist.
_PASSES: Floats1 = np.array([0.75, 0.75, 0.85])
_EDGE_M: float = 0.08  # Beyond an edge, a surface falls away by the square of the distance over this.
_EASE_M: float = 0.008  # A hand slows down over this distance as it lands.
# These are by eye.
_OVER_DESK_M: float = 0.13  # How far above a desk the hands are that would be at the elbows' height.
_MOST_RECLINED: float = -0.06
_HEAD_LIFT: float = 0.17  # The most of a bow that the head takes back. People look down as they sit down.
_TO_THE_DESK: float = 0.6  # The trunk's turn while the legs are at the seat's side.
_DRAWN_IN: float = 0.08  # The hands' way back meanwhile, in arm lengths.
_ELBOWS_IN: float = 0.5
_TO_THE_KNEES: float = 0.65  # In arm lengths: how far the hands go forward for each radian of bow.


@frozen(eq=False, slots=False)
class SeatedTrunkTrack(Track):
    """It leans no further back than a chair lets it and turns to the desk, and the head stays up."""

    layer = Layer.ON_LEGS
    stances: Curve
    """In the gait's channels."""

    def write(self, draft: PoseDraft) -> None:
        _sit_up(draft.posture, draft.hands, draft.gait, self.stances.sample(draft.times), draft.arm.length)


@loop
def _sit_up(
    posture: OutFloats2, hands: OutFloats2, walk: Floats2, stances: Floats2, arm_length: float
) -> None:
    for frame in range(len(posture)):
        seated = walk[frame, gait.SEATED]
        posture[frame, P.LEAN] += seated * _eased(_MOST_RECLINED - posture[frame, P.LEAN], 0.04)
        posture[frame, P.TURN] += _TO_THE_DESK * seated * _askew(walk, frame)
        bow = stances[frame, gait.BOW] * smoothstep(seated, 0.0, 0.3)
        posture[frame, P.HEAD_DOWN] -= _HEAD_LIFT * tanh(bow / _HEAD_LIFT)
        # Hands go down the thighs as the trunk comes over them.
        for side in range(2):
            hands[side * len(posture) + frame, 2] += _TO_THE_KNEES * arm_length * _eased(bow - 0.15, 0.2)


@frozen(eq=False, slots=False)
class SeatedArmsTrack(Track):
    layer = Layer.ON_TRUNK

    def write(self, draft: PoseDraft) -> None:
        shrugs = np.concatenate([draft.posture.take(columns, axis=1) for columns in SHRUGS])
        _rest_hands(draft.gait, _SeatedArm(draft, shrugs, 0), _SeatedArm(draft, shrugs, 1))


@kernel_class
class _SeatedArm:
    """Working space for one arm."""

    side: Index
    arm: MovingArm
    legs: LegSolver
    hands: OutFloats2
    walk: Floats2
    angles: Floats3
    parts: Rows

    # For the frame at hand.
    carried: Rigid
    """The chest."""
    hip: Vec3
    thigh: Vec3
    desk: Rigid
    desk_size: Vec3
    """Half its width, its height, and half its depth."""
    planned: Vec3
    up: Vec3
    """In the frame that the hand goes with."""
    needed: float

    def __init__(self, draft: PoseDraft, shrugs: Floats, side: Index) -> None:
        self.side, self.legs = side, legs_of(draft.skeleton)
        self.arm = MovingArm(draft.arm, draft.hands, shrugs)
        self.hands, self.walk, self.angles = draft.hands, draft.gait, draft.angles
        self.parts = draft.parts

    @kernel
    def take(self, frame: Index) -> None:
        chest = part_at(self.parts, frame, CHEST)
        self.arm.take(frame, self.side, chest, part_at(self.parts, frame, HEAD))
        self.carried = seen_by_side(chained(part_at(self.parts, frame, PELVIS), chest), self.side)
        self.find_lap_and_desk(frame)
        seated = self.walk[frame, gait.SEATED]
        with_pelvis = min(self.arm.value(channel.ON_PELVIS) + self.arm.value(channel.UPRIGHT), 1.0)
        place = self.kept_place(frame, smoothstep(seated, 0.0, 0.5) * with_pelvis)
        up = rotate_back(self.carried[0], (0.0, 1.0, 0.0))
        self.up = add_scaled(up, subtract(rotate(self.arm.chest[0], up), up), with_pelvis)
        self.planned, self.needed = add_scaled(place, self.up, seated * self.raised(place)), 0.0
        self.lift(0.0)

    @kernel
    def find_lap_and_desk(self, frame: Index) -> None:
        hips, joint = part_at(self.parts, frame, HIPS), _HIPS[self.side]
        turn = from_euler(
            (self.angles[frame, joint, 0], self.angles[frame, joint, 1], self.angles[frame, joint, 2])
        )
        self.hip = carry(hips, self.legs.hip(self.side))
        self.thigh = rotate(hips[0], scale(turn[1], -self.legs.limb.upper))
        if self.side:
            self.hip, self.thigh = mirror(self.hip), mirror(self.thigh)
        ground = part_at(self.parts, frame, GROUND)
        place: Vec3 = (_desk(self.walk, frame, 0), 0.0, _desk(self.walk, frame, 1))
        desk: Rigid = (
            compose_back(ground[0], about_y(_desk(self.walk, frame, 2))),
            carry_back(ground, place),
        )
        self.desk = seen_by_side(desk, self.side)
        self.desk_size = (_desk(self.walk, frame, 3), _desk(self.walk, frame, 5), _desk(self.walk, frame, 4))

    @kernel
    def kept_place(self, frame: Index, resting: float) -> Vec3:
        """A resting hand stays as the pelvis bows, and the arm keeps close until the body faces its desk."""
        turn = resting * (1 - 2 * self.side) * _askew(self.walk, frame)
        x, y, z = rotate(about_y(_TO_THE_DESK * turn), self.arm.vector(channel.POSITION.start))
        z -= abs(turn) * self.arm.value(channel.ON_PELVIS) * self.arm.arm.length * _DRAWN_IN
        self.hands[self.arm.row, channel.SWIVEL] -= _ELBOWS_IN * abs(turn)
        return carry(about_point(self.legs.root, about_x(-resting * self.walk[frame, gait.BOW])), (x, y, z))

    @kernel
    def raised(self, place: Vec3) -> float:
        """How much higher a gesture is made over a desk, so that it keeps its shape. Touches stay."""
        size, origin, shoulder = self.arm.arm.length, self.arm.arm.origin, self.arm.arm.shoulder
        needed = clamp(self.desk_size[1] + _OVER_DESK_M - carry(self.carried, origin)[1], 0.0, 0.4 * size)
        bound = (
            self.arm.value(channel.ON_PELVIS)
            + self.arm.value(channel.ON_HEAD)
            + self.arm.value(channel.UPRIGHT)
        )
        low = 1.0 - smoothstep(place[1], origin[1] - 0.4 * size, shoulder[1] + 0.4 * size)
        return needed * max(1.0 - bound, 0.0) * low * smoothstep(place[2] / size, 0.2, 0.55)

    @kernel
    def lift(self, metres: float) -> None:
        set_vector(self.hands, self.arm.row, add_scaled(self.planned, self.up, metres))

    @kernel
    def lift_needed(self, share: float) -> float:
        """With this share of how deep the arm now is in the lap or the desk."""
        self.arm.place(self.arm.planned_target())
        self.arm.find_spheres()
        elbow, last = carry(self.carried, self.arm.elbow), len(self.arm.arm.radii) - 1
        sunk = self.desk_under(elbow) + self.arm.arm.radii[last] - elbow[1]
        for sphere in range(last + 1):
            ball = carry(self.carried, self.arm.sphere(sphere))
            sunk = max(
                sunk, max(self.lap_under(ball), self.desk_under(ball)) + self.arm.arm.radii[sphere] - ball[1]
            )
        self.needed = max(self.needed + share * sunk, 0.0)
        return _eased(self.needed, _EASE_M)

    @kernel
    def lap_under(self, ball: Vec3) -> float:
        """The height of the thigh, or of the hollow between the two. A steep one is no lap."""
        ahead = max(self.thigh[2], 0.1)
        along = (ball[2] - self.hip[2]) / ahead
        share = clamp(along, 0.0, 1.0)
        axis = add_scaled(self.hip, self.thigh, share)
        radius = self.legs.length * (_HIP_RADIUS + share * (_KNEE_RADIUS - _HIP_RADIUS))
        outward, past = ball[0] - axis[0], (along - share) * ahead
        aside = outward if outward > 0.0 else radius * tanh(outward / radius)
        steep = smoothstep(-self.thigh[1] / self.legs.limb.upper, 0.33, 1.0)
        return axis[1] + radius - (aside * aside + past * past) / (2.0 * radius + 0.05) - 0.17 * steep

    @kernel
    def desk_under(self, ball: Vec3) -> float:
        local = carry_back(self.desk, ball)
        x, z = max(abs(local[0]) - self.desk_size[0], 0.0), max(abs(local[2]) - self.desk_size[2], 0.0)
        return self.desk_size[1] - (x * x + z * z) / _EDGE_M


@loop
def _rest_hands(walk: Floats2, left: _SeatedArm, right: _SeatedArm) -> None:
    for frame in range(len(walk)):
        if walk[frame, gait.SEATED] < 1e-9:
            continue
        left.take(frame)
        right.take(frame)
        for count in range(len(_PASSES)):
            own, other = left.lift_needed(_PASSES[count]), right.lift_needed(_PASSES[count])
            share = smoothstep(walk[frame, gait.SEATED], 0.0, 0.85) if count == len(_PASSES) - 1 else 1.0
            # Hands that lie in each other rise as one.
            left.lift(share * (own + left.arm.value(channel.JOINED) * (max(own, other) - own)))
            right.lift(share * (other + right.arm.value(channel.JOINED) * (max(own, other) - other)))


@kernel
def _desk(walk: Floats2, frame: Index, measure: Index) -> float:
    """In the order of `gait.DESK`."""
    return float(walk[frame, gait.DESK.start + measure] / max(walk[frame, gait.SEATED], 1e-6))


@kernel
def _askew(walk: Floats2, frame: Index) -> float:
    """0 for a body that faces its desk, and up to 1 for one that has it to the left."""
    turn = wrapped(_desk(walk, frame, 2) - walk[frame, gait.HEADING])
    return copysign(smoothstep(abs(turn), 0.0, 0.9), turn) * _desk(walk, frame, 6)


@kernel
def _eased(value: float, within: float) -> float:
    """The value where it is positive, else 0, with the corner rounded on the positive side."""
    return 0.0 if value <= 0.0 else value - within / 2.0 * (1.0 - exp(-2.0 * value / within))

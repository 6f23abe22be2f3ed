"""An arm's channels, and its joints for any values of them.

Everything is for a left arm, in the zero pose's coordinates as the chest carries them along. The right
arm is its mirror image.
"""

from functools import lru_cache
from math import acos, atan, atanh, cos, radians, sin, sqrt, tan

import numpy as np

from greta.body.collision import HEAD_SQUARENESS, TRUNK_SQUARENESS, SolidOutline
from greta.body.hand import FINGER_AXES, PROBES, FingerChains, fingers_of, probe_radii
from greta.geometry.kernel import (
    Flag,
    Floats1,
    Floats2,
    Floats3,
    Mat3,
    OutFloats1,
    OutFloats2,
    OutFloats3,
    Vec3,
    kernel,
    kernel_class,
    loop,
)
from greta.geometry.limb import Limb, LimbSolver, elbow_direction
from greta.geometry.rigid import about_y
from greta.geometry.rotation import MATRIX, NUMBER, VECTOR, batched
from greta.geometry.vectors import (
    add,
    add_scaled,
    angle_of,
    clamp,
    cos_sin,
    cross,
    from_euler,
    length,
    matrix_at,
    rotate,
    rotate_back,
    saturated,
    scale,
    set_matrix,
    set_vector,
    smoothstep,
    subtract,
    vector_at,
)
from greta.model.arrays import Floats
from greta.model.frozen import frozen
from greta.mpeg4.proportions import Proportions

POSITION = slice(0, 3)
SWIVEL = 3
UPRIGHT = 4
"""1 when the arm keeps its direction as the chest turns, as a hanging one does."""
ON_PELVIS = 5
"""1 when the hand goes with the pelvis and not with the chest."""
ON_HEAD = 6
AIMED = 7
"""1 when the wrist keeps the hand's direction whatever the trunk does."""
JOINED = 8
"""1 when the hand is fitted into the other, so that the two need no pushing apart."""
WRIST = slice(9, 12)
"""Supination, extension and ulnar deviation."""
FINGER_ANGLES = slice(12, 12 + len(FINGER_AXES))
PROBE_POINTS = slice(FINGER_ANGLES.stop, FINGER_ANGLES.stop + 3 * len(PROBES))
"""Every probe's x, then y, then z."""
CHANNELS = PROBE_POINTS.stop
HAND_SHAPE = slice(FINGER_ANGLES.start, CHANNELS)

# Ranges of motion (Boone and Azen, 1979). The twist stays clear of 90°, where BAP's Euler angles fold.
WRIST_LOW = np.radians([-87.0, -70.0, -22.0])
WRIST_HIGH = np.radians([87.0, 68.0, 35.0])
ELBOW_RANGE = (radians(8), radians(150))
SWIVEL_RANGE = (radians(-35), radians(110))

_WRIST_LOW: Vec3 = tuple(WRIST_LOW)
_WRIST_HIGH: Vec3 = tuple(WRIST_HIGH)
_LEAST_SWIVEL: float = SWIVEL_RANGE[0]
_MOST_SWIVEL: float = SWIVEL_RANGE[1]
_EASY_REACH = 0.95  # In arm lengths. Beyond it the elbow straightens ever more slowly and never snaps.
_FOREARM_RADIUS = 0.06  # In arm lengths.
FOREARM_SHARES: Floats1 = np.array([0.2, 0.42, 0.64])
_NO_SHRUG = np.zeros(2)


@frozen(eq=False)
class ArmPose:
    """Rotations (..., 3, 3) and points (..., 3) in the chest's frame."""

    upper_arm: Floats
    elbow_angle: Floats
    forearm: Floats
    elbow: Floats
    wrist: Floats


@frozen(eq=False)
class Arm:
    body: Proportions
    limb: Limb
    length: float
    collar: Floats
    shoulder: Floats
    origin: Floats
    """Of gesture space: on the midline, at the elbow's height, in the plane of the shoulders."""
    radii: Floats
    """Of the spheres that `spheres` gives."""

    def place(self, target: Floats, swivel: Floats, shrug: Floats | None = None) -> ArmPose:
        """The arm with its wrist at `target`. `shrug` (..., 2) turns the collar bone up and forward."""
        given = [target, swivel, _NO_SHRUG if shrug is None else shrug]
        gives = [MATRIX, NUMBER, MATRIX, VECTOR, VECTOR]
        return ArmPose(*batched(_place, given, [VECTOR, NUMBER, (2,)], gives, solver_of(self)))

    def spheres(self, elbow: Floats, wrist: Floats, hand: Floats, probes: Floats) -> Floats:
        """Centres (batch, spheres, 3) along the hand, turned by `hand`, and then along the forearm."""
        takes = [VECTOR, VECTOR, MATRIX, (len(PROBES), 3)]
        return batched(_spheres, [elbow, wrist, hand, probes], takes, [(len(self.radii), 3)])[0]


@lru_cache(maxsize=64)
def arm_of(body: Proportions) -> Arm:
    shoulder, elbow, wrist = (body.skeleton.points[f"l_{joint}"] for joint in ("shoulder", "elbow", "wrist"))
    limb = Limb(float(shoulder[1] - elbow[1]), float(elbow[1] - wrist[1]), *ELBOW_RANGE)
    size = limb.upper + limb.lower
    radii = np.append(probe_radii(body.skeleton), [_FOREARM_RADIUS * size] * len(FOREARM_SHARES))
    origin = np.array([0.0, elbow[1], shoulder[2]])
    return Arm(body, limb, size, body.skeleton.points["l_sternoclavicular"], shoulder, origin, radii)


@kernel_class
class ArmSolver:
    """An `Arm` for kernels."""

    limb: LimbSolver
    fingers: FingerChains
    trunk: SolidOutline
    head: SolidOutline
    radii: Floats1
    length: float
    collar: Vec3
    shoulder: Vec3
    origin: Vec3
    easy: float
    """From this distance on the wrist falls short of its target."""
    room: float
    """How much further it can go."""
    waist: float
    chest: float
    """Between these heights the trunk bends."""
    chin: float

    def __init__(self, arm: Arm) -> None:
        body = arm.body
        self.limb, self.fingers = LimbSolver(arm.limb), fingers_of(body.skeleton)
        self.trunk, self.head = (
            SolidOutline(body.trunk, TRUNK_SQUARENESS),
            SolidOutline(body.head, HEAD_SQUARENESS),
        )
        self.radii, self.length, self.easy = arm.radii, arm.length, _EASY_REACH * arm.length
        self.collar, self.shoulder, self.origin = tuple(arm.collar), tuple(arm.shoulder), tuple(arm.origin)
        self.room = self.limb.longest - self.easy
        self.waist, self.chest = body.skeleton.points["vl5"][1], body.skeleton.points["vt6"][1]
        self.chin = body.head[0, 0]

    @kernel
    def collar_angles(self, target: Vec3, up: float, forward: float) -> Vec3:
        """The collar bone follows a high or far hand (the scapulohumeral rhythm; Inman et al., 1944)."""
        x, y, z = scale(subtract(target, self.shoulder), 1.0 / self.length)
        raised, ahead = smoothstep(y + 0.35 * abs(x), -0.3, 1.1), smoothstep(z - 0.5 * x, 0.35, 1.25)
        return 0.0, -0.24 * ahead - forward, 0.3 * raised + up

    @kernel
    def place(self, target: Vec3, swivel: float, collar: Mat3) -> tuple[Mat3, Mat3, Vec3, Vec3]:
        """The rotations of upper arm and forearm, and where elbow and wrist are."""
        shoulder = add(self.collar, rotate(collar, subtract(self.shoulder, self.collar)))
        offset = subtract(target, shoulder)
        distance = max(length(offset), 1e-6)
        axis = scale(offset, 1.0 / distance)
        outward = elbow_direction(axis, clamp(swivel, _LEAST_SWIVEL, _MOST_SWIVEL))
        upper, forearm, elbow, wrist = self.limb.place_along(axis, self.eased(distance), outward)
        return upper, forearm, add(shoulder, elbow), add(shoulder, wrist)

    @kernel
    def eased(self, distance: float) -> float:
        if distance <= self.easy:
            return distance
        return self.easy + self.room * saturated((distance - self.easy) / self.room)

    @kernel
    def bent(self, distance: float, more: float) -> float:
        """How far from the shoulder to put a target, for an elbow bent `more` than at this distance."""
        bend = 2.0 * acos(
            self.eased(distance) / self.length
        )  # The two bones are about as long as each other.
        return distance + self.distance_for(bend + more) - self.distance_for(bend)

    @kernel
    def distance_for(self, bend: float) -> float:
        span = self.length * cos(max(bend, 0.0) / 2.0)
        return min(span, self.easy) + self.room * atanh(clamp((span - self.easy) / self.room, 0.0, 0.99))


@lru_cache(maxsize=64)
def solver_of(arm: Arm) -> ArmSolver:
    return ArmSolver(arm)


@loop
def _place(
    targets: Floats2,
    swivels: Floats1,
    shrugs: Floats2,
    uppers: OutFloats3,
    bends: OutFloats1,
    forearms: OutFloats3,
    elbows: OutFloats2,
    wrists: OutFloats2,
    arm: ArmSolver,
) -> None:
    for row in range(len(targets)):
        target = vector_at(targets, row)
        collar = from_euler(arm.collar_angles(target, shrugs[row, 0], shrugs[row, 1]))
        upper, forearm, elbow, wrist = arm.place(target, swivels[row], collar)
        set_matrix(uppers, row, upper)
        set_matrix(forearms, row, forearm)
        set_vector(elbows, row, elbow)
        set_vector(wrists, row, wrist)
        bends[row] = arm.limb.hinge(upper, forearm)


@kernel
def place_spheres(elbow: Vec3, wrist: Vec3, hand: Mat3, probes: Floats2, out: OutFloats2) -> None:
    for probe in range(len(probes)):
        set_vector(out, probe, add(wrist, rotate(hand, vector_at(probes, probe))))
    for along in range(len(FOREARM_SHARES)):
        set_vector(out, len(probes) + along, add_scaled(wrist, subtract(elbow, wrist), FOREARM_SHARES[along]))


@loop
def _spheres(elbows: Floats2, wrists: Floats2, hands: Floats3, probes: Floats3, out: OutFloats3) -> None:
    for row in range(len(elbows)):
        place_spheres(
            vector_at(elbows, row), vector_at(wrists, row), matrix_at(hands, row), probes[row], out[row]
        )


def limit_wrist(angles: Floats) -> Floats:
    return np.minimum(np.maximum(angles, WRIST_LOW), WRIST_HIGH)


@kernel
def limited_wrist(angles: Vec3) -> Vec3:
    return (
        clamp(angles[0], _WRIST_LOW[0], _WRIST_HIGH[0]),
        clamp(angles[1], _WRIST_LOW[1], _WRIST_HIGH[1]),
        clamp(angles[2], _WRIST_LOW[2], _WRIST_HIGH[2]),
    )


@kernel
def wrist_turn(angles: Vec3) -> Mat3:
    """Ry·Rz·Rx: the forearm's twist, then the wrist's two hinges."""
    cy, sy = cos_sin(angles[0])
    cz, sz = cos_sin(angles[1])
    cx, sx = cos_sin(angles[2])
    y: Vec3 = (-sz * cy, cz, sz * sy)
    z: Vec3 = (sy, 0.0, cy)
    return (cz * cy, sz, -cz * sy), add_scaled(scale(y, cx), z, sx), add_scaled(scale(z, cx), y, -sx)


def wrist_rotation(angles: Floats) -> Floats:
    """`wrist_turn` for angles (..., 3)."""
    return batched(_wrist_rotation, [angles], [VECTOR], [MATRIX])[0]


@loop
def _wrist_rotation(angles: Floats2, out: OutFloats3) -> None:
    for row in range(len(angles)):
        set_matrix(out, row, wrist_turn(vector_at(angles, row)))


def wrist_angles(forearm: Floats, palm: Floats, fingers: Floats, exact: Flag = False) -> Floats:
    """`wrist_towards` for batches."""
    return batched(_wrist_angles, [forearm, palm, fingers], [MATRIX, VECTOR, VECTOR], [VECTOR], exact)[0]


@loop
def _wrist_angles(forearms: Floats3, palms: Floats2, fingers: Floats2, out: OutFloats2, exact: Flag) -> None:
    for row in range(len(out)):
        forearm = matrix_at(forearms, row)
        set_vector(out, row, wrist_towards(forearm, vector_at(palms, row), vector_at(fingers, row), exact))


@kernel
def wrist_towards(forearm: Mat3, palm: Vec3, fingers: Vec3, exact: Flag) -> Vec3:
    """The angles within the wrist's range that come nearest to two directions; the fingers come first.

    A wrist that bends both ways turns the palm a little. An `exact` one, as for a grip, makes up for that.
    """
    palm, fingers = rotate_back(forearm, palm), rotate_back(forearm, fingers)
    # The axis of extension lies across the hand, and above all the twist turns it.
    across = cross(palm, fingers)
    twist = angle_of(across[0], across[2])
    angles = _bent_towards(fingers, twist)
    return _bent_towards(fingers, twist - atan(sin(angles[1]) * tan(angles[2]))) if exact else angles


@kernel
def _bent_towards(fingers: Vec3, twist: float) -> Vec3:
    twist = clamp(twist, _WRIST_LOW[0], _WRIST_HIGH[0])
    x, y, z = rotate_back(about_y(twist), fingers)
    return limited_wrist((twist, angle_of(x, -y), -angle_of(z, sqrt(max(1.0 - z * z, 0.0)))))

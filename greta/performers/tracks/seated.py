"""What a real seat asks of the trunk and the arms: they keep clear of its back, the thighs and the desk.

All is in the frame of where the body is and faces, and mirrored for the right arm.
"""

from dataclasses import dataclass

import numpy as np

from greta.body import arm as channel
from greta.body import gait
from greta.body.arm import limit_wrist, wrist_rotation
from greta.body.both_arms import wrist_targets
from greta.body.frame import Transform, joined
from greta.body.legs import leg_length
from greta.body.seat import HIP_RADIUS, KNEE_RADIUS
from greta.geometry.rotation import about, compose, from_euler, inverse, length, rotate
from greta.model.arrays import Floats
from greta.model.curve import Curve, ramp
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, ROOT
from greta.performers.draft import PoseDraft
from greta.performers.parts import SHRUGS
from greta.performers.track import Layer, Track

_PASSES = (0.75, 0.75, 0.85)  # Each makes up this share, since fingers rise further than their wrist.
_EDGE_M = 0.08  # Beyond an edge, a surface falls away by the square of the distance over this.
_EASE_M = 0.008  # A hand slows down over this distance as it lands.
# These are by eye.
_OVER_DESK_M = 0.13  # How far above a desk the hands are that would be at the elbows' height.
_MOST_RECLINED = -0.06
_HEAD_LIFT = 0.17  # The most of a bow that the head takes back. People look down as they sit down.
_TO_THE_DESK = 0.6  # The trunk's turn while the legs are at the seat's side.
_DRAWN_IN = np.array([0.0, 0.0, -0.08])  # The hands' way meanwhile, in arm lengths.
_ELBOWS_IN = 0.5
_TO_THE_KNEES = 0.65  # In arm lengths: how far the hands go forward for each radian of bow.


@dataclass(frozen=True, eq=False)
class SeatedTrunkTrack(Track):
    """It leans no further back than a chair lets it and turns to the desk, and the head stays up."""

    layer = Layer.ON_LEGS
    stances: Curve
    """In the gait's channels."""

    def write(self, draft: PoseDraft) -> None:
        posture, seated = draft.posture, draft.gait[:, gait.SEATED]
        posture[:, P.LEAN] += seated * _eased(_MOST_RECLINED - posture[:, P.LEAN], 0.04)
        posture[:, P.TURN] += _TO_THE_DESK * seated * _askew(draft.gait)
        bow = self.stances.sample(draft.times)[:, gait.BOW] * ramp(seated, 0.0, 0.3)
        posture[:, P.HEAD_DOWN] -= _HEAD_LIFT * np.tanh(bow / _HEAD_LIFT)
        # Hands go down the thighs as the trunk comes over them.
        for side in (0, 1):
            draft.hand(side)[:, 2] += _TO_THE_KNEES * draft.arm.length * _eased(bow - 0.15, 0.2)


@dataclass(frozen=True, eq=False)
class SeatedArmsTrack(Track):
    layer = Layer.ON_TRUNK

    def write(self, draft: PoseDraft) -> None:
        seated = np.tile(draft.gait[:, gait.SEATED], 2)
        if seated.max() < 1e-9:
            return
        arm, values, trunk = draft.arm, draft.hands, draft.trunk
        chest, head = trunk.chest.with_mirror_image(), trunk.head.with_mirror_image()
        carried = (trunk.pelvis @ trunk.chest).with_mirror_image()
        shrug = joined(*(draft.posture[:, columns] for columns in SHRUGS))
        lap, desk = _Lap(draft), _DeskTop(draft)
        with_pelvis = np.minimum(values[:, channel.ON_PELVIS] + values[:, channel.UPRIGHT], 1.0)
        _keep_place(draft, ramp(seated, 0.0, 0.5) * with_pelvis)
        # Up, in the frame that each hand goes with.
        up = carried.rotation[:, 1]
        up = up + with_pelvis[:, None] * (rotate(chest.rotation, up) - up)
        values[:, channel.POSITION] += up * (seated * _raised(draft, desk.top, carried))[:, None]
        hand = wrist_rotation(limit_wrist(values[:, channel.WRIST]))
        probes = values[:, channel.PROBE_POINTS].reshape(len(values), -1, 3, order="F")
        planned, needed = values[:, channel.POSITION].copy(), np.zeros(len(values))
        for share in _PASSES:
            pose = arm.place(wrist_targets(arm, values, shrug, chest, head), values[:, channel.SWIVEL], shrug)
            balls = carried.carry_all(
                arm.spheres(pose.elbow, pose.wrist, compose(pose.forearm, hand), probes)
            )
            sunk = np.maximum(lap.under(balls), desk.under(balls)) + arm.radii - balls[..., 1]
            elbow = carried.carry(pose.elbow)[:, None]
            sunk = np.hstack([sunk, desk.under(elbow) + arm.radii[-1] - elbow[..., 1]])
            needed = np.maximum(needed + share * sunk.max(axis=1), 0.0)
            lift = _eased(needed, _EASE_M)
            # Hands that lie in each other rise as one.
            lift += values[:, channel.JOINED] * (np.tile(lift.reshape(2, -1).max(axis=0), 2) - lift)
            values[:, channel.POSITION] = planned + up * lift[:, None]
        values[:, channel.POSITION] = planned + up * (lift * ramp(seated, 0.0, 0.85))[:, None]


class _Lap:
    def __init__(self, draft: PoseDraft) -> None:
        points, hips, self._size = draft.skeleton.points, draft.stride.hips, leg_length(draft.skeleton)
        thigh, ends = points["l_knee"] - points["l_hip"], []
        for side, mirror in (("l", (1, 1, 1)), ("r", (-1, 1, 1))):
            hip = hips.carry(points[f"{side}_hip"])
            turned = compose(hips.rotation, from_euler(draft.angles[:, JOINT_INDEX[f"{side}_hip"]]))
            ends.append(np.array([hip, hip + rotate(turned, thigh)]) * mirror)
        self._hip, knee = np.concatenate(ends, axis=1)[:, :, None]
        self._thigh = knee - self._hip

    def under(self, balls: Floats) -> Floats:
        """The height of the thigh, or of the hollow between the two. A steep one is no lap."""
        ahead = np.maximum(self._thigh[..., 2], 0.1)
        along = (balls - self._hip)[..., 2] / ahead
        share = np.clip(along, 0.0, 1.0)
        axis = self._hip + share[..., None] * self._thigh
        radius = self._size * (HIP_RADIUS + share * (KNEE_RADIUS - HIP_RADIUS))
        outward = (balls - axis)[..., 0]
        aside = np.where(outward > 0, outward, radius * np.tanh(outward / radius))
        beyond = aside**2 + ((along - share) * ahead) ** 2
        steep = ramp(-self._thigh[..., 1] / length(self._thigh), 0.33, 1.0)
        height: Floats = axis[..., 1] + radius - beyond / (2 * radius + 0.05) - 0.17 * steep
        return height


class _DeskTop:
    def __init__(self, draft: PoseDraft) -> None:
        desk = _desk_in(draft.gait)
        back = inverse(about(1, desk[:, 2]))
        place = np.stack([desk[:, 0], np.zeros(len(desk)), desk[:, 1]], axis=1)
        self._to_desk = (Transform(back, -rotate(back, place)) @ draft.stride.ground).with_mirror_image()
        self._half, self.top = np.tile(desk[:, None, 3:5], (2, 1, 1)), np.tile(desk[:, 5], 2)

    def under(self, balls: Floats) -> Floats:
        beyond = np.maximum(np.abs(self._to_desk.carry_all(balls)[..., ::2]) - self._half, 0.0)
        height: Floats = self.top[:, None] - (beyond**2).sum(axis=-1) / _EDGE_M
        return height


def _desk_in(walk: Floats) -> Floats:
    desk: Floats = walk[:, gait.DESK] / np.maximum(walk[:, gait.SEATED, None], 1e-6)
    return desk


def _askew(walk: Floats) -> Floats:
    """0 for a body that faces its desk, and up to 1 for one that has it to the left."""
    desk = _desk_in(walk)
    turn = (desk[:, 2] - walk[:, gait.HEADING] + np.pi) % (2 * np.pi) - np.pi
    askew: Floats = np.sign(turn) * ramp(np.abs(turn), 0.0, 0.9) * desk[:, 6]
    return askew


def _keep_place(draft: PoseDraft, resting: Floats) -> None:
    """Resting hands stay as the pelvis bows, and the arms keep close until the body faces its desk."""
    root, place = draft.skeleton.points[ROOT], draft.hands[:, channel.POSITION]
    askew = _askew(draft.gait)
    turn = resting * np.concatenate([askew, -askew])
    place[:] = rotate(about(1, _TO_THE_DESK * turn), place)
    place += (np.abs(turn) * draft.hands[:, channel.ON_PELVIS] * draft.arm.length)[:, None] * _DRAWN_IN
    draft.hands[:, channel.SWIVEL] -= _ELBOWS_IN * np.abs(turn)
    place[:] = root + rotate(about(0, -resting * np.tile(draft.gait[:, gait.BOW], 2)), place - root)


def _raised(draft: PoseDraft, top: Floats, chest: Transform) -> Floats:
    """How much higher a gesture is made over a desk, so that it keeps its shape. Touches stay."""
    arm, values = draft.arm, draft.hands
    _, height, ahead = values[:, channel.POSITION].T
    needed = np.clip(top + _OVER_DESK_M - chest.carry(arm.origin)[:, 1], 0.0, 0.4 * arm.length)
    free = np.maximum(1 - values[:, [channel.ON_PELVIS, channel.ON_HEAD, channel.UPRIGHT]].sum(axis=1), 0.0)
    low = 1 - ramp(height, arm.origin[1] - 0.4 * arm.length, arm.shoulder[1] + 0.4 * arm.length)
    raised: Floats = needed * free * low * ramp(ahead / arm.length, 0.2, 0.55)
    return raised


def _eased(value: Floats, within: float) -> Floats:
    """The value where it is positive, else 0, with the corner rounded on the positive side."""
    value = np.maximum(value, 0.0)
    eased: Floats = value - within / 2 * (1 - np.exp(-2 * value / within))
    return eased

"""Keeps the hands and forearms of someone seated above the thighs and the desk."""

from dataclasses import dataclass

import numpy as np

from greta.body import arm as channel
from greta.body import gait
from greta.body.arm import limit_wrist, wrist_rotation
from greta.body.both_arms import wrist_targets
from greta.body.frame import Transform, joined
from greta.body.legs import leg_length
from greta.body.seat import HIP_RADIUS, KNEE_RADIUS
from greta.geometry.rotation import about, compose, from_euler, inverse, rotate
from greta.model.arrays import Floats
from greta.model.curve import Curve, ramp
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.performers.draft import PoseDraft
from greta.performers.parts import SHRUGS
from greta.performers.track import Layer, Track

_PASSES = 3
_EDGE_M = 0.08  # Beyond an edge, a surface falls away by the square of the distance over this.
_EASE_M = 0.008  # A hand slows down over this distance as it lands.
_OVER_DESK_M = 0.13  # How far above a desk the hands are that would be at the elbows' height.
_HEAD_LIFT = 0.8
_MOST_RECLINED = -0.06


@dataclass(frozen=True, eq=False)
class SeatedTrunkTrack(Track):
    """The trunk leans no further back than a chair lets it, and the head stays up as it leans forward."""

    layer = Layer.ON_LEGS
    bow: Curve
    """The stances alone, in the gait's channels."""

    def write(self, draft: PoseDraft) -> None:
        beyond = _eased(_MOST_RECLINED - draft.posture[:, P.LEAN], 0.04)
        draft.posture[:, P.LEAN] += draft.gait[:, gait.SEATED] * beyond
        draft.posture[:, P.HEAD_DOWN] -= (
            _HEAD_LIFT * draft.gait[:, gait.SEATED] * self.bow.sample(draft.times)[:, gait.BOW]
        )


@dataclass(frozen=True, eq=False)
class SeatedArmsTrack(Track):
    """All is in the frame of where the body is and faces, and mirrored for the right arm."""

    layer = Layer.ON_TRUNK

    def write(self, draft: PoseDraft) -> None:
        seated = np.tile(draft.gait[:, gait.SEATED], 2)
        if seated.max() < 1e-6:
            return
        arm, values, trunk = draft.arm, draft.hands, draft.trunk
        chest, head = trunk.chest.with_mirror_image(), trunk.head.with_mirror_image()
        carried = (trunk.pelvis @ trunk.chest).with_mirror_image()
        shrug = joined(*(draft.posture[:, columns] for columns in SHRUGS))
        lap, desk = _Lap(draft), _DeskTop(draft)
        # Up, in the frame that each hand goes with.
        with_pelvis = values[:, channel.ON_PELVIS, None] + values[:, channel.UPRIGHT, None]
        up = carried.rotation[:, 1]
        up = up + np.minimum(with_pelvis, 1.0) * (rotate(chest.rotation, up) - up)
        values[:, channel.POSITION] += up * (seated * _raised(draft, desk.top, carried))[:, None]
        hand = wrist_rotation(limit_wrist(values[:, channel.WRIST]))
        probes = values[:, channel.PROBE_POINTS].reshape(len(values), -1, 3, order="F")
        for _ in range(_PASSES):
            pose = arm.place(wrist_targets(arm, values, shrug, chest, head), values[:, channel.SWIVEL], shrug)
            balls = carried.carry_all(
                arm.spheres(pose.elbow, pose.wrist, compose(pose.forearm, hand), probes)
            )
            floor = np.maximum(lap.under(balls), desk.under(balls))
            lift = _eased((floor + arm.radii - balls[..., 1]).max(axis=1), _EASE_M) * seated**2
            # Hands that lie in each other rise as one.
            lift += values[:, channel.JOINED] * (np.tile(lift.reshape(2, -1).max(axis=0), 2) - lift)
            values[:, channel.POSITION] += up * lift[:, None]


class _Lap:
    def __init__(self, draft: PoseDraft) -> None:
        points, hips, self._size = draft.skeleton.points, draft.stride.hips, leg_length(draft.skeleton)
        thigh, ends = points["l_knee"] - points["l_hip"], []
        for side, mirror in (("l", (1, 1, 1)), ("r", (-1, 1, 1))):
            hip = hips.carry(points[f"{side}_hip"])
            turned = compose(hips.rotation, from_euler(draft.angles[:, JOINT_INDEX[f"{side}_hip"]]))
            ends.append(np.array([hip, hip + rotate(turned, thigh)]) * mirror)
        self._hip, self._knee = np.concatenate(ends, axis=1)[:, :, None]

    def under(self, balls: Floats) -> Floats:
        """The height of the thigh, which stands for both on its inner side."""
        ahead = np.maximum((self._knee - self._hip)[..., 2], 0.1)
        along = (balls - self._hip)[..., 2] / ahead
        share = np.clip(along, 0.0, 1.0)
        axis = self._hip + share[..., None] * (self._knee - self._hip)
        radius = self._size * (HIP_RADIUS + share * (KNEE_RADIUS - HIP_RADIUS))
        beyond = np.maximum((balls - axis)[..., 0], 0.0) ** 2 + ((along - share) * ahead) ** 2
        height: Floats = axis[..., 1] + radius - beyond / (2 * radius + 0.05)
        return height


class _DeskTop:
    def __init__(self, draft: PoseDraft) -> None:
        values = draft.gait
        desk = values[:, gait.DESK] / np.maximum(values[:, gait.SEATED, None], 1e-6)
        back = inverse(about(1, desk[:, 2]))
        place = np.stack([desk[:, 0], np.zeros(len(desk)), desk[:, 1]], axis=1)
        self._to_desk = (Transform(back, -rotate(back, place)) @ draft.stride.ground).with_mirror_image()
        self._half, self.top = np.tile(desk[:, None, 3:5], (2, 1, 1)), np.tile(desk[:, 5], 2)

    def under(self, balls: Floats) -> Floats:
        beyond = np.maximum(np.abs(self._to_desk.carry_all(balls)[..., ::2]) - self._half, 0.0)
        height: Floats = self.top[:, None] - (beyond**2).sum(axis=-1) / _EDGE_M
        return height


def _raised(draft: PoseDraft, top: Floats, chest: Transform) -> Floats:
    """How much higher a gesture is made over a desk, so that it keeps its shape. Touches stay."""
    arm, values = draft.arm, draft.hands
    _, height, ahead = values[:, channel.POSITION].T
    needed = np.clip(top + _OVER_DESK_M - chest.carry(arm.origin)[:, 1], 0.0, 0.4 * arm.length)
    free = np.maximum(1 - values[:, channel.ON_PELVIS] - values[:, channel.ON_HEAD], 0.0)
    low = 1 - ramp(height, arm.origin[1] - 0.4 * arm.length, arm.shoulder[1] + 0.4 * arm.length)
    raised: Floats = needed * free * low * ramp(ahead / arm.length, 0.2, 0.55)
    return raised


def _eased(value: Floats, within: float) -> Floats:
    """The value where it is positive, else 0, with the corner rounded on the positive side."""
    value = np.maximum(value, 0.0)
    eased: Floats = value - within / 2 * (1 - np.exp(-2 * value / within))
    return eased

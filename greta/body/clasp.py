"""Fits one resting hand into the other, on any body."""

from dataclasses import replace

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm, wrist_rotation
from greta.body.frame import MIRROR
from greta.body.hand import PROBES
from greta.body.reaching import ArmKey
from greta.geometry.rotation import dot
from greta.model.arrays import Floats

_FURTHEST_M = 0.07  # Hands that are written further apart are not meant to touch.
_ASIDE_M, _LIFT_M = np.array([0.045, 0.0, 0.0]), 0.06
_ROOM_M = (0.0, 0.0, 0.012)  # For the belly, as the chest turns over it.
_PALM = PROBES.index("palm")


def laid_together(arm: Arm, first: ArmKey, second: ArmKey) -> tuple[ArmKey, ArmKey]:
    """The first hand slides at right angles to its palm until it just touches the second."""
    values = np.array([first.values, second.values])
    values[:, channel.POSITION] += _ROOM_M
    probes = values[:, channel.PROBE_POINTS].reshape(2, -1, 3, order="F")
    for _ in range(3):  # The forearm turns a little with each slide.
        pose = arm.place(values[:, channel.POSITION], values[:, channel.SWIVEL])
        turns = pose.forearm @ wrist_rotation(values[:, channel.WRIST])
        own, other = arm.spheres(pose.elbow, pose.wrist, turns, probes)
        other, normal = other * MIRROR, turns[0, :, 0]
        away = normal * np.copysign(1.0, (own[_PALM] - other[_PALM]) @ normal)
        slide = _last_touch(own[:, None] - other, arm.radii[:, None] + arm.radii, away)
        if abs(slide) > _FURTHEST_M:
            return first, second
        values[0, channel.POSITION] += slide * away
    # Both go with the chest alone, as the arms do, so that they stay as they lie.
    values[:, [channel.UPRIGHT, channel.ON_PELVIS, channel.JOINED]] = 0.0, 0.0, 1.0
    first = replace(first, values=values[0], touches=True, detour=_ASIDE_M + _LIFT_M * away)
    return first, replace(second, values=values[1], touches=True, detour=_ASIDE_M)


def _last_touch(offsets: Floats, reaches: Floats, away: Floats) -> float:
    """How far along `away` the last pair of spheres parts; minus infinity if none ever touches."""
    along = offsets @ away
    half_chords = reaches**2 - (dot(offsets, offsets) - along**2)
    meeting = half_chords > 0
    return float((np.sqrt(half_chords[meeting]) - along[meeting]).max(initial=-np.inf))

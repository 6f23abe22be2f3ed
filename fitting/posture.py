"""A standing person's posture, measured from joint paths. Each function takes one who faces +Z."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from fitting.capture import Person
from greta.body.captured import SHARES
from greta.geometry.rotation import unit
from greta.model.arrays import Floats

SIDEWAYS = ("hips_left", "hips_turn", "hips_roll", "turn", "tilt", "shoulders_roll", "head_left")
"""The measures that change sign in a mirror."""


def measures(person: Person) -> dict[str, Floats]:
    """A value a frame. Travel is in leg lengths from between the ankles, and angles are against the room.

    Turns are to the left; rolls and the tilt raise the left side.
    """
    pelvis = (person.middle("hip") - person.middle("ankle")) / person.span("ankle", "knee", "hip")
    hips, shoulders = person.across("hip"), person.across("shoulder")
    trunk = unit(person.middle("shoulder") - person.middle("hip"))
    return {
        "hips_left": pelvis[:, 0],
        "hips_forward": pelvis[:, 2],
        "hips_down": -pelvis[:, 1],
        "hips_turn": np.arctan2(-hips[:, 2], hips[:, 0]),
        "hips_roll": np.arcsin(hips[:, 1]),
        "turn": np.arctan2(-shoulders[:, 2], shoulders[:, 0]),
        "lean": np.arcsin(trunk[:, 2]),
        "tilt": -np.arcsin(trunk[:, 0]),
        "shoulders_roll": np.arcsin(shoulders[:, 1]),
        "head_left": np.arctan2(person.face[:, 0], person.face[:, 2]),
        "head_down": -np.arcsin(person.face[:, 1]),
    }


def wrist(person: Person, side: str) -> Floats:
    """(frames, 3) in arm lengths, as the chest sees it: outward, up and forward."""
    left = person.across("shoulder")
    forward = unit(np.cross(left, person.middle("shoulder") - person.middle("hip")))
    axes = np.stack([left if side == "l" else -left, np.cross(forward, left), forward], axis=1)
    reach = person.joints[f"{side}_wrist"] - person.middle("shoulder")
    seen: Floats = np.einsum("fij,fj->fi", axes, reach) / person.span("shoulder", "elbow", "wrist")
    return seen


def feet_travel(person: Person) -> float:
    """The metres over which the less steady ankle ranges."""
    return max(float(np.ptp(person.joints[f"{side}_ankle"], axis=0).max()) for side in "lr")


def equal_weights(performers: Sequence[str], least: int = 8) -> Floats:
    """So that each performer counts alike, but one with under `least` samples counts less."""
    counts = Counter(performers)
    return np.array([1 / max(counts[performer], least) for performer in performers])


def quantiles(values: ArrayLike, weights: Floats, shares: Sequence[float] = SHARES) -> Floats:
    order = np.argsort(values)
    reached = (np.cumsum(weights[order]) - weights[order] / 2) / weights.sum()
    found: Floats = np.interp(shares, reached, np.asarray(values)[order])
    return found

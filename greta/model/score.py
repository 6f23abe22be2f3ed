"""The realizer's keyframes, which the performers sample. Times are seconds from frame 0."""

from enum import IntEnum

import numpy as np

from greta.model.arrays import Floats
from greta.model.curve import Curve
from greta.model.document import ActionUnit
from greta.model.frozen import frozen
from greta.model.speech import Utterance


class Posture(IntEnum):
    """The channels of the posture curve. Angles are radians."""

    HEAD_DOWN = 0
    HEAD_LEFT = 1
    HEAD_TILT = 2
    """The crown towards the character's right."""
    HEAD_FORWARD = 3
    """The neck leans while the face stays upright."""
    LEAN = 4
    TURN = 5
    TILT = 6
    SLUMP = 7
    LEFT_SHOULDER_UP = 8
    LEFT_SHOULDER_FORWARD = 9
    RIGHT_SHOULDER_UP = 10
    RIGHT_SHOULDER_FORWARD = 11
    GAZE_LEFT = 12
    """With GAZE_UP: the direction of what is looked at, from between the eyes of the zero pose."""
    GAZE_UP = 13
    GAZE_NEARNESS = 14
    """One over its distance in metres."""
    BREATH = 15
    """0 is breathed out and 1 a full quiet breath."""
    SPEECH_BREATHING = 16
    """1 while speech or laughter, and not the resting rhythm, drives the breath."""
    WEIGHT = 17
    """1 stands on the left leg and -1 on the right."""
    HIPS_LEFT = 18
    """With HIPS_FORWARD and HIPS_DOWN: the pelvis's travel over the planted feet, in leg lengths."""
    HIPS_FORWARD = 19
    HIPS_DOWN = 20
    HIPS_TURN = 21
    """It carries the trunk with it."""
    OTHER_LEG = 22
    """1 moves the weight off the leg that idling has it on."""


BLINK_MEMORY_S = 3.0
"""A blink puts off those that follow, so a score keeps it for this long."""

POSTURE_CHANNELS = len(Posture)


def posture(*values: tuple[Posture, float]) -> Floats:
    """A vector of all posture channels, zero but for those given."""
    vector = np.zeros(POSTURE_CHANNELS)
    for channel, value in values:
        vector[channel] = value
    return vector


@frozen
class FaceKey:
    """Action units that rise from `start` to `peak`, hold until `relax` and are gone at `end`."""

    units: tuple[ActionUnit, ...]
    start: float
    peak: float
    relax: float
    end: float
    strength: float = 1.0
    overshoot: float = 0.0
    """By what share the peak passes the level that is held."""
    lag: float = 0.0
    """The share of the onset by which the right side starts after the left; negative for before."""


@frozen
class SpeechKey:
    start: float
    utterance: Utterance

    @property
    def end(self) -> float:
        return self.start + self.utterance.audio.duration


@frozen(eq=False)
class Score:
    """All of a performance but the limbs."""

    posture: Curve
    faces: tuple[FaceKey, ...] = ()
    speech: tuple[SpeechKey, ...] = ()
    blinks: tuple[float, ...] = ()

"""All performers together. One long window and many short ones give the same frames."""

from bisect import bisect
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from greta.body import arm as channel
from greta.body import jolts
from greta.body.arm import Arm, arm_of
from greta.body.gait import swing_arms
from greta.characters.character import Character
from greta.model.arrays import Floats, Ints
from greta.model.curve import Curve
from greta.model.document import ActionUnit
from greta.model.score import Posture as P
from greta.model.score import Score
from greta.mpeg4.bap import ANGLE_UNIT_RAD, JOINTS, encode_bap, quantize
from greta.performers.arms import place_arms
from greta.performers.eyes import aim_eyes, blink
from greta.performers.face import Faces, shape_of
from greta.performers.life import stir
from greta.performers.lips import lip_curve, speak
from greta.performers.trunk import Trunk, place_trunk, place_walking_trunk, stand, within_range

_BLINK = (ActionUnit(45),)
_HEAD_FAPS = slice(47, 50)
_HEAD_CHANNELS = [P.HEAD_DOWN, P.HEAD_LEFT, P.HEAD_TILT]
_CHANNELS_OF = {
    "head": [*_HEAD_CHANNELS, P.HEAD_FORWARD],
    "torso": [P.LEAN, P.TURN, P.TILT, P.SLUMP, P.WEIGHT, P.BREATH],
    "shoulder": [P.LEFT_SHOULDER_UP, P.LEFT_SHOULDER_FORWARD, P.RIGHT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD],
    "gaze": [P.GAZE_LEFT, P.GAZE_UP, P.GAZE_NEARNESS],
}


class Frames(NamedTuple):
    """Consecutive frames, from the number `first` on."""

    first: int
    fap: Ints
    bap: Ints


class Draft(NamedTuple):
    """A score's channels at some times, before any joint is placed. Its arrays may be changed."""

    times: Floats
    fap: Floats
    posture: Floats
    hands: Floats
    """The left arm's frames, then the right arm's."""
    presence: Floats | None
    blinks: list[float]


@dataclass(frozen=True, slots=True, eq=False)
class PerformerState:
    """All that the performers go on from. It never changes, so any state is a checkpoint."""

    frame: int
    fps: float
    score: Score
    arm: Arm
    faces: Faces
    lips: Curve
    shut_lids: Floats


def begin(score: Score, character: Character, fps: float) -> PerformerState:
    units = character.libraries.action_units
    lips = lip_curve(() if "lips" in score.without else score.speech)
    faces = Faces.of(score.faces, units)
    return PerformerState(0, fps, score, arm_of(character.body), faces, lips, shape_of(_BLINK, units)[0])


def advance(state: PerformerState, window: int) -> tuple[Frames, PerformerState]:
    """The next `window` frames. A pose is built in one order: legs, torso, arms, then gaze."""
    walk, skeleton = state.score.walk, state.arm.body.skeleton
    # A jolt of the hands is spread over the frames around it, so those beside the window are posed too.
    spare = jolts.margin(state.fps)
    lead = min(spare, state.frame)
    times = np.arange(state.frame - lead, state.frame + window + spare) / state.fps
    draft = draft_of(state, times)
    angles, travel = np.zeros((len(times), len(JOINTS), 3), order="F"), np.zeros((len(times), 3), order="F")
    if walk is None:
        posture = within_range(draft.posture)
        trunk = place_trunk(skeleton, posture, draft.presence, angles, travel)
    else:
        # As `place_trunk` does, or a lasting lean would jump from one request to the next.
        balanced = draft.presence is not None
        stride = stand(skeleton, walk.sample(times), draft.posture, draft.presence, balanced)
        posture = within_range(draft.posture)
        trunk = place_walking_trunk(skeleton, posture, stride, angles, travel)
        swing_arms(state.arm, stride.values, draft.hands)
    place_arms(state.arm, draft.hands, posture, trunk, angles, state.fps)
    fap, bap = finish_face(state, draft, posture, trunk), encode_bap(angles, travel)
    return Frames(state.frame, fap[lead:-spare], bap[lead:-spare]), replace(state, frame=state.frame + window)


def draft_of(state: PerformerState, times: Floats) -> Draft:
    score = state.score
    fap, posture = state.faces.sample(times), score.posture.sample(times)
    hands = np.empty((2 * len(times), channel.CHANNELS), order="F")
    score.left_arm.sample(times, hands[: len(times)], channel.BANDS)
    score.right_arm.sample(times, hands[len(times) :], channel.BANDS)
    blinks = list(score.blinks[bisect(score.blinks, times[0] - 1) : bisect(score.blinks, times[-1])])
    presence = None
    if score.life is not None:
        life = stir(score.life, times)
        driven = np.minimum(posture[:, P.SPEECH_BREATHING], 1.0)
        posture[:, P.BREATH] += life.breath * (1 - driven)
        posture += life.posture
        hands[:, channel.POSITION] += life.hands.reshape(-1, 3)
        presence, blinks = life.presence, blinks + life.blinks
    # Most rigs ignore the head's FAPs, so action units that turn the head go to the neck.
    posture[:, _HEAD_CHANNELS] += fap[:, _HEAD_FAPS] * ANGLE_UNIT_RAD
    fap[:, _HEAD_FAPS] = 0.0
    for modality in score.without:
        posture[:, _CHANNELS_OF.get(modality, [])] = 0.0
    return Draft(times, fap, posture, hands, presence, blinks)


def finish_face(state: PerformerState, draft: Draft, posture: Floats, trunk: Trunk) -> Ints:
    """The FAPs, once the head is placed: eyes, lids and lips."""
    aim_eyes(state.arm.body.skeleton, posture, trunk.pelvis @ trunk.chest @ trunk.head, draft.fap)
    blink(draft.blinks, draft.times, state.shut_lids, draft.fap)
    if state.lips.moves:
        speak(state.lips, draft.times, draft.fap)
    return quantize(draft.fap)

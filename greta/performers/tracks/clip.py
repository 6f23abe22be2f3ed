"""A captured clip. It sets the root, legs and arms, and goes under what signals ask of the trunk and head."""

from functools import cached_property

import numpy as np

from greta.body.arm import POSITION
from greta.body.clip_loop import ClipLoop
from greta.body.frame import Transform
from greta.geometry.rotation import about, from_euler, length, to_euler
from greta.model.arrays import Floats
from greta.model.curve import Curve, CurveMove
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINTS, ROOT
from greta.performers.draft import PoseDraft
from greta.performers.parts import HIPS, BodyPart, joints_of
from greta.performers.track import Layer, Track

_LEGS, _SPINE = joints_of(BodyPart.LEGS), joints_of(BodyPart.TORSO | BodyPart.HEAD)
_ARMS = joints_of(BodyPart.LEFT_ARM | BodyPart.RIGHT_ARM)
_FINGERS = [joint for joint in _ARMS if JOINTS[joint][-1].isdigit()]
_HANDOVER_S = 0.6
_AT_REST_M, _STILL_RAD = 0.02, 0.02


@frozen(eq=False, slots=False)
class ClipTrack(Track):
    layer = Layer.ON_LEGS
    clip: ClipLoop

    def write(self, draft: PoseDraft) -> None:
        angles, travel, heading = self.clip.at(draft.times, draft.skeleton)
        root, tilt, turn = draft.skeleton.points[ROOT], from_euler(angles[:, 0]), about(1, heading)
        angles[:, 0] = to_euler(turn @ tilt)
        draft.angles[:, _LEGS], draft.travel[:] = angles[:, _LEGS], travel
        pelvis = draft.stride.pelvis  # The eyes make up for its tilt.
        pelvis.rotation[:], pelvis.shift[:] = tilt, Transform.about(root, tilt).shift
        draft.posture[:, P.TURN] += draft.posture[:, P.HIPS_TURN]
        draft.posture[:, HIPS] = 0.0
        given = draft.given_joints()
        given[:, _SPINE, :3] += angles[:, _SPINE]
        given[:, self._arms, :3], given[:, self._arms, 3] = angles[:, self._arms], 1.0

    @cached_property
    def _arms(self) -> list[int]:
        """Most clips have no fingers, and a relaxed hand looks better than a flat one."""
        has_fingers = np.ptp(self.clip.angles[:, _FINGERS], axis=0).max() > _STILL_RAD
        return [joint for joint in _ARMS if has_fingers or joint not in _FINGERS]


def while_at_rest(hand: Curve, rest: Floats) -> Curve:
    """A weight that falls to 0 as a hand sets off from its rest, and rises to 1 as it sets off home.

    It depends on no later move, so a request that joins makes no jump.
    """
    moves = sorted((move for move in hand.moves if not move.cycles), key=lambda move: move.start)
    goals = np.cumsum([hand.base, *(move.change for move in moves)], axis=0)
    resting = (length(goals[:, POSITION] - rest[POSITION]) < _AT_REST_M).astype(np.float64)
    changes = zip(moves, np.diff(resting)[:, None], strict=True)
    return Curve(
        resting[:1], [CurveMove(m.start, m.start + _HANDOVER_S, step) for m, step in changes if step]
    )

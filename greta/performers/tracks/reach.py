"""A hand at work: its way to a goal in the room or on the body, its fingers, and a steady trunk."""

import numpy as np

from greta.body import arm as channel
from greta.body.arm import wrist_angles
from greta.body.frame import MIRROR
from greta.body.hand_path import HandMove, follow
from greta.geometry.rotation import rotate
from greta.model.curve import Curve, ramp
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.performers.draft import PoseDraft
from greta.performers.parts import HIPS, SHRUGS
from greta.performers.track import Layer, Track

_ARM_JOINTS = ("sternoclavicular", "acromioclavicular", "shoulder", "elbow", "wrist")
_STEADIED = [P.LEAN, P.TURN, P.TILT, P.SLUMP, *HIPS, *SHRUGS[0], *SHRUGS[1]]
_STEADINESS = 0.96


@frozen(eq=False, slots=False)
class ReachTrack(Track):
    """Blends an arm's channels towards those that put its wrist on its way."""

    layer = Layer.ON_TRUNK
    side: int
    """0 is left and 1 is right."""
    moves: tuple[HandMove, ...]

    def write(self, draft: PoseDraft) -> None:
        arm, values, mirror = draft.arm, draft.hand(self.side), MIRROR if self.side else np.ones(3)
        trunk = draft.trunk
        chest, nape = trunk.pelvis @ trunk.chest, arm.shoulder * (0, 1, 1)
        way = follow(self.moves, draft.times, draft.stride.ground, chest.carry(nape) - nape)
        to_pelvis, to_chest = trunk.pelvis.inverted(), chest.inverted()
        reached = to_chest.carry(way.position + way.weight[:, None] * way.detour) * mirror
        forearm = arm.place(reached, way.swivel, draft.posture[:, SHRUGS[self.side]]).forearm
        hand = to_chest.rotation @ way.rotation * np.outer(mirror, mirror)
        own = values[:, : channel.HAND_SHAPE.start]
        wanted = np.zeros_like(own)
        wanted[:, channel.POSITION] = to_pelvis.carry(way.position) * mirror
        wanted[:, channel.SWIVEL] = way.swivel
        wanted[:, channel.ON_PELVIS] = 1.0
        if any(move.goal and move.goal.joined for move in self.moves):
            joined = wanted[:, channel.JOINED]
            for start, end, goal, _ in (move for move in self.moves if move.goal):
                joined += ramp(draft.times, start, end) * (bool(goal and goal.joined) - joined)
        wanted[:, channel.WRIST] = wrist_angles(forearm, -hand[..., 0], -hand[..., 1], exact=True)
        own += way.weight[:, None] * (wanted - own)
        values[:, channel.POSITION] += rotate(to_pelvis.rotation, way.detour) * mirror
        if draft.joints is not None:  # A hand's goal has the last word over its arm's joints.
            joints = [JOINT_INDEX[f"{'lr'[self.side]}_{joint}"] for joint in _ARM_JOINTS]
            draft.joints[:, joints] *= 1 - way.weight[:, None, None]


@frozen(eq=False, slots=False)
class FingerTrack(Track):
    side: int
    curve: Curve
    """The finger channels times a weight, then the weight."""

    def write(self, draft: PoseDraft) -> None:
        shaped, fingers = self.curve.sample(draft.times), draft.hand(self.side)[:, channel.HAND_SHAPE]
        fingers[:] = fingers * (1 - shaped[:, -1:]) + shaped[:, :-1]


@frozen(eq=False, slots=False)
class SteadyTrack(Track):
    """Someone whose hand is at work in the room keeps the trunk still."""

    hands: tuple[tuple[HandMove, ...], ...]

    def write(self, draft: PoseDraft) -> None:
        loose = np.ones(len(draft.times))
        for moves in self.hands:
            fixed = np.zeros(len(draft.times))
            for move in moves:
                in_room = move.goal is not None and not move.goal.on_body
                fixed += ramp(draft.times, move.start, move.end) * (in_room - fixed)
            loose *= 1 - fixed
        left = 1 - _STEADINESS * (1 - loose)
        draft.posture[:, _STEADIED] *= left[:, None]
        draft.counterweight *= left

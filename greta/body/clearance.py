"""How far to move the wrists so that the hands are clear of the trunk, the head and each other.

A batch has the left arm's frames, then the right arm's as its mirror image. All is in the chest's frame.
"""

import numpy as np
from numpy.typing import NDArray

from greta.body import arm as channel
from greta.body.arm import Arm, ArmPose
from greta.body.collision import HEAD_SQUARENESS, REACH_M, TRUNK_SQUARENESS, push_apart, push_out
from greta.body.frame import MIRROR, Transform, joined, rows_of, turn_all
from greta.body.hand import probe_points
from greta.geometry.rotation import length, rotate
from greta.model.arrays import Floats, Indices
from greta.model.curve import ramp

_CHORD_M = 0.03  # The most by which a probe cuts the arc of a curling finger.
_BELOW_HEAD_M = 0.15  # A hand this far below the upright head cannot touch it, however it bows.
_UNSEEN_M = 5e-4


class Clearance:
    """It remembers where each arm was last placed, so that only those that move are looked at again."""

    def __init__(
        self, arm: Arm, values: Floats, chest: Transform, head: Transform, pose: ArmPose, hand: Floats
    ) -> None:
        """`hand` is the hands' rotations. `again` writes into it, and into the pose's elbows and wrists."""
        self._arm, self._chest, self._head = arm, chest, head
        self._fingers = values[:, channel.FINGER_ANGLES]
        self._joined = values[:, channel.JOINED].reshape(2, -1).min(axis=0)
        self._probes = values[:, channel.PROBE_POINTS].reshape(len(values), -1, 3, order="F")
        self._true_probes, self._exact = np.empty_like(self._probes), np.zeros(len(values), bool)
        self._elbow, self._wrist, self._hand = pose.elbow, pose.wrist, hand
        spheres = arm.spheres(pose.elbow, pose.wrist, hand, self._probes)
        self.parted = np.zeros(len(hand) // 2)
        """How far the hands have pushed each other so far, in each frame."""
        self._out, self._box = self._out_of_body(spheres, chest, np.arange(len(hand)))

    def first(self) -> tuple[Indices, Floats]:
        """The rows that must move, and their shifts (rows, 3)."""
        return self._pushes(True)

    def again(self, rows: Indices, pose: ArmPose, hand: Floats) -> tuple[Indices, Floats]:
        """The same, after the arms of these rows were placed anew."""
        self._elbow[rows], self._wrist[rows], self._hand[rows] = pose.elbow, pose.wrist, hand
        spheres = self._arm.spheres(pose.elbow, pose.wrist, hand, rows_of(self._probes, rows))
        self._out[rows], self._box[rows] = self._out_of_body(spheres, self._chest.rows(rows), rows)
        changed = np.zeros(len(self._hand) // 2, bool)
        changed[rows % len(changed)] = True
        return self._pushes(changed)

    def _out_of_body(self, spheres: Floats, chest: Transform, rows: Indices) -> tuple[Floats, Floats]:
        """The shift out of trunk and head, and a box (rows, 2, 3) round the hand and forearm after it."""
        body, radii = self._arm.body, self._arm.radii
        # The trunk bends: at the hips it stays with the pelvis, and at the shoulders with the chest.
        bent = turn_all(chest.rotation - np.eye(3), spheres)
        bent += chest.shift[:, None]
        bent *= ramp(spheres[..., 1:2], body.skeleton.points["vt6"][1], body.skeleton.points["vl5"][1])
        bent += spheres
        push = push_out(body.trunk, TRUNK_SQUARENESS, bent, radii)
        high = (spheres[..., 1].max(axis=1) > body.head[0, 0] - _BELOW_HEAD_M).nonzero()[0]
        if len(high):
            head = self._head.rows(rows[high])
            local = head.inverted().carry_all(rows_of(spheres, high))
            if (out := push_out(body.head, HEAD_SQUARENESS, local, radii)).any():
                push[high] += rotate(head.rotation, out)
        box = np.empty((len(spheres), 2, 3), order="F")
        box[:, 0], box[:, 1] = (spheres - radii[:, None]).min(axis=1), (spheres + radii[:, None]).max(axis=1)
        return push, box + push[:, None]

    def _pushes(self, changed: NDArray[np.bool_] | bool) -> tuple[Indices, Floats]:
        push, frames = self._out, len(self._out) // 2
        if self._joined.any():
            # Hands that lie in each other give way as one, by the larger of their pushes.
            own, others = push, joined(push[frames:], push[:frames]) * MIRROR
            larger = np.maximum(np.maximum(own, others), 0.0) + np.minimum(np.minimum(own, others), 0.0)
            push = own + joined(self._joined, self._joined)[:, None] * (larger - own)
        left, right = self._box[:frames], self._box[frames:]
        across = left[:, 0, 0] + right[:, 0, 0]
        gaps = np.maximum(left[:, 0, 1:] - right[:, 1, 1:], right[:, 0, 1:] - left[:, 1, 1:]).max(axis=1)
        close = np.maximum(across, gaps) < REACH_M + _CHORD_M
        near = (close & changed & (self._joined < 1 - 1e-6)).nonzero()[0]
        if len(near):
            rows, push = np.concatenate([near, near + frames]), push.copy("F")
            # Fingers meet fingers, so their true places count, not the probes' short cuts between shapes.
            if len(rough := rows[~self._exact[rows]]):
                self._exact[rough] = True
                self._true_probes[rough] = probe_points(self._arm.body.skeleton, self._fingers[rough])
            both = self._arm.spheres(
                self._elbow[rows], self._wrist[rows], self._hand[rows], self._true_probes[rows]
            )
            both += push[rows, None]
            apart = push_apart(both[: len(near)], both[len(near) :] * MIRROR, self._arm.radii)
            apart *= 1 - self._joined[near, None]
            self.parted[near] += length(apart)
            push[near] += apart
            push[near + frames] -= apart * MIRROR
        # A push too small to see is not worth another pass; taking it off every push keeps the motion smooth.
        size = length(push)
        rows = ((size.reshape(2, -1) > _UNSEEN_M) & changed).ravel().nonzero()[0]
        return rows, rows_of(push, rows) * (1 - _UNSEEN_M / size[rows])[:, None]

"""The seven-hinge arm of robots and of biomechanics, solved from rest in a few dozen numpy calls.

As the elbow swivels by ψ, the rotations of shoulder and wrist are each left · Rz(ψ) · right (Shimizu and
others, 2008). So two products give them at every swivel, and Euler's angles give the hinges.
"""

import math

import numpy as np

from greta.geometry.rotation import Floats, about, cross, inverse, unit
from greta.ik.problem import Flags
from greta.ik.solvers.arm import TwoBoneChain
from greta.ik.solvers.socket import COINCIDENT, Socket

SINGULAR = 1e-7
"""A target this near to a singular direction, or a socket to gimbal lock, is left to the general method."""

_TURN = 2 * np.pi
_SWIVELS = [np.array(sorted(range(-n // 2, n // 2), key=abs)) * (_TURN / n) for n in (12, 90, 720)]
"""The smallest first. Few targets need the finer scans."""
_COARSE, *_FINER = (about(2, swivels).swapaxes(0, 1).reshape(3, -1) for swivels in _SWIVELS)
_WAVES = [(math.cos(swivel), math.sin(swivel)) for swivel in _SWIVELS[0]]


class HingedArm:
    @staticmethod
    def fits(arm: TwoBoneChain) -> bool:
        """Whether the elbow is a hinge in the arm's plane, and each socket three hinges at right angles."""
        linkage = arm.problem.linkage
        sockets = [arm.shoulder, *([arm.wrist] if arm.wrist and arm.turn is not None else [])]
        square = all(
            len(s.links) == 3 and np.abs(linkage.constants[s.links[1:], 2, 2]).max() < COINCIDENT
            for s in sockets
        )
        return square and arm.elbow.hinge and abs(arm.aside) < COINCIDENT * linkage.space.scale

    def __init__(self, arm: TwoBoneChain) -> None:
        problem, self.arm, self.limb = arm.problem, arm, arm.limbs[0]
        frames = problem.linkage.forward(problem.rest)[0][:, 0]
        base = frames[arm.shoulder.parent] @ arm.shoulder.constant
        tip = frames[arm.elbow.links[0]] @ np.append(arm.tip, 1)
        along, hinge = unit((tip - base[:, 3])[:3]), frames[arm.elbow.links[0], :3, 2]
        self.origin, self.view = base[:3, 3], np.stack([hinge, cross(along, hinge), along], -1)
        """A world frame in which the arm at rest points along Z, with its hinge along X."""
        self.shortest, self.longest = self.limb.span(self.limb.max_bend), self.limb.span(self.limb.min_bend)
        self.left, rights = base[:3, :3].T @ self.view, [arm.basis.T]
        columns, zeros, signs = list(arm.shoulder.columns), [self._zeros(arm.shoulder)], [1.0]
        if arm.wrist and arm.turn is not None:
            # The wrist is found inverted, which negates its angles and reverses their order.
            forearm = arm.elbow.constant[:3, :3] @ about(2, arm.straight) @ arm.wrist.constant[:3, :3]
            rights.append(arm.basis.T @ forearm)
            columns += arm.wrist.columns[::-1]
            zeros.append(self._zeros(arm.wrist, inverted=True))
            signs.append(-1.0)
            self.tool = problem.tools[arm.turn, :3, :3]
            self.lever = self.tool.T @ problem.tools[arm.goal, :3, 3]
        self.rights, self.columns = np.array(rights), np.array(columns)
        self.elbow = arm.elbow.columns[0]
        # From here on angles are in turns, on the axes (branch, socket, hinge, swivel, batch).
        low, high = problem.space.stops[:, self.columns].reshape(2, -1, 3, 1, 1) / _TURN
        self.middle, self.half = (low + high).ravel() / 2, (high - low) / 2
        # Euler's angles (a, b, c) and (a + π, -b, c + π) are one rotation.
        branches = np.reshape([[0, 0, 0], [0.5, 0, 0.5]], (2, 1, 3, 1, 1))
        self.shift = np.reshape(zeros, low.shape) / _TURN + branches - (low + high) / 2
        flips = np.reshape([[1, 1, 1], [1, -1, 1]], branches.shape)
        self.gain = flips * np.reshape(signs, (-1, 1, 1, 1)) / _TURN
        terms = np.stack(np.broadcast_arrays(self.gain, self.shift, self.half), 2)
        self._branches = terms[..., 0, 0].swapaxes(0, 1).tolist()

    def _zeros(self, socket: Socket, inverted: bool = False) -> Floats:
        """The hinges' angles where the socket's rotation, or its inverse, has ZYZ angles of zero."""
        second, third = self.arm.problem.linkage.constants[socket.links[1:], :3, :3]
        if inverted:
            second, third = third.T, second.T
        # Each constant is Rz · Rx(∓90°) · Rz, and Rx(-90°) · Rz(b) · Rx(90°) is Ry(b).
        first = np.arctan2(-second[0, 2], second[1, 2])
        middle = np.arctan2(-second[2, 0], -second[2, 1]) + np.arctan2(third[0, 2], -third[1, 2])
        last = np.arctan2(third[2, 0], third[2, 1])
        zeros = np.array([first, middle, last])
        return zeros if inverted else -zeros

    def solve(self, values: Floats) -> tuple[Floats, Flags]:
        """Coordinates near to each target, unclamped, and whether they are exact and within the limits."""
        arm, count = self.arm, len(values)
        # One target is worked in scalars, which cost a tenth of what the smallest array does.
        value = values[0] if count == 1 else values
        point = value[..., arm.goal, :, 3] - self.origin
        lefts = np.empty((count, len(self.rights), 3, 3))
        lefts[:, 0] = self.left
        if arm.turn is not None:
            hand = value[..., arm.turn, :, :3]
            point -= hand @ self.lever
            lefts[:, 1] = self.tool @ inverse(hand) @ self.view
        toward, folds, bend, exact = self._triangle(*(point @ self.view).T)
        lefts, rights = lefts @ toward.reshape(count, 1, 3, 3), folds @ self.rights
        if count == 1 and (first := self._first(lefts[0].tolist(), rights[0].tolist())):
            turns, allowed = np.array(first), np.array([True])
        else:
            turns, allowed = self._scan(lefts, rights, _COARSE)
            for swivels in _FINER:
                if (again := ~allowed & exact).any():
                    turns[again], allowed[again] = self._scan(lefts[again], rights[again], swivels)
        q = arm.problem.rest.repeat(count, 0)
        q[:, self.columns] = (turns + self.middle) * _TURN
        q[:, self.elbow] = bend + arm.straight
        return q, allowed & exact

    def _first(self, lefts: list[list[list[float]]], rights: list[list[list[float]]]) -> list[float]:
        """The coarse `_scan` for one target, which can stop at the first swivel that fits. Empty if none."""
        for cos, sin in _WAVES:
            turns: list[float] = []
            for left, right, branches in zip(lefts, rights, self._branches, strict=True):
                (x0, y0, z0), (x1, y1, z1), (x2, y2, z2) = right
                u, v, (p, q, r) = cos * z0 - sin * z1, sin * z0 + cos * z1, left[2]
                x, y, z = [row[0] * u + row[1] * v + row[2] * z2 for row in left]
                if abs(z) > 1 - SINGULAR:
                    break
                p, q = p * cos + q * sin, q * cos - p * sin
                a, b = math.atan2(y, x), math.acos(z)
                c = math.atan2(p * y0 + q * y1 + r * y2, -(p * x0 + q * x1 + r * x2))
                for (ga, gb, gc), (sa, sb, sc), (ha, hb, hc) in branches:
                    ta, tb = math.remainder(a * ga + sa, 1), math.remainder(b * gb + sb, 1)
                    tc = math.remainder(c * gc + sc, 1)
                    if abs(ta) <= ha and abs(tb) <= hb and abs(tc) <= hc:
                        turns += [ta, tb, tc]
                        break
                else:
                    break
            else:
                return turns
        return []

    def _scan(self, lefts: Floats, rights: Floats, swivels: Floats) -> tuple[Floats, Flags]:
        """The hinges' turns from mid-range at the first swivel that keeps the limits, or else the nearest."""
        count, sockets = lefts.shape[:2]
        r = (lefts.reshape(-1, 3) @ swivels).reshape(count, sockets, -1, 3) @ rights
        r = np.ascontiguousarray(r.reshape(count, sockets, 3, -1, 3).transpose(2, 4, 1, 3, 0))
        euler = np.empty((3, *r.shape[2:]))
        np.arctan2(r[1, 2], r[0, 2], out=euler[0])
        np.arccos(r[2, 2] * (1 - 1e-14), out=euler[1])
        np.arctan2(r[2, 1], -r[2, 0], out=euler[2])
        turns = euler.swapaxes(0, 1) * self.gain + self.shift
        turns -= np.rint(turns)
        breaches = np.maximum.reduce(np.abs(turns) - self.half, 2, initial=0.0)
        breach = np.minimum(breaches[0], breaches[1]) + (np.abs(r[2, 2]) > 1 - SINGULAR)
        breach = np.maximum.reduce(breach)
        chosen = np.where((breaches[0] <= breaches[1])[:, None], turns[0], turns[1])
        chosen = chosen.reshape(3 * sockets, -1, count).T[np.arange(count), breach.argmin(0)]
        return chosen, np.minimum.reduce(breach) == 0

    def _triangle(self, x: Floats, y: Floats, z: Floats) -> tuple[Floats, Floats, Floats, Flags]:
        """The shortest arc from Z to a target, the bones' tilts from it, the bend, and whether it fits."""
        upper, lower = self.limb.upper, self.limb.lower
        distance = (x * x + y * y + z * z) ** 0.5 + 1e-100
        x, y, z = x / distance, y / distance, z / distance
        k = 1 / (1 + z + 1e-100 + (z < SINGULAR - 1))
        toward = np.array([1 - k * x * x, -k * x * y, x, -k * x * y, 1 - k * y * y, y, -x, -y, z]).T
        reach = np.minimum(np.maximum(distance, self.shortest), self.longest)
        cos = (reach * reach - upper**2 - lower**2) / (2 * upper * lower)
        sin = abs(1 - cos * cos) ** 0.5 * self.limb.hinge_sign
        zero, size = 0 * cos, reach + 1e-100
        # The limb hangs along -Y, so these are turns about X by a quarter and the bone's angle to the line.
        c, s = -lower * sin / size, -(upper + lower * cos) / size
        folds = [zero + 1, zero, zero, zero, c, -s, zero, s, c]
        if self.arm.turn is not None:
            c, s = c * cos - s * sin, s * cos + c * sin
            folds += [zero + 1, zero, zero, zero, c, -s, zero, s, c]
        least = SINGULAR**0.5
        exact = (abs(reach - distance) < 1e-12 * upper) & (z > least - 1) & (distance > least * upper)
        return toward, np.array(folds).T.reshape(-1, len(self.rights), 3, 3), np.arctan2(sin, cos), exact

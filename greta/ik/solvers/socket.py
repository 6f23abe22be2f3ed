"""Links that turn about one point, and the coordinates that give them a rotation."""

import numpy as np

from greta.geometry.rotation import Floats, to_rotvec
from greta.ik.constraints.base import wrap
from greta.ik.constraints.cone import SWING_AXES, split_about_z
from greta.ik.linkage import Linkage

COINCIDENT = 1e-9
"""Points nearer than this share of the reach are one."""


class Socket:
    """Its rotation leads from the first link's constant frame to the last link's frame."""

    def __init__(self, linkage: Linkage, links: list[int]) -> None:
        self.linkage, self.links = linkage, links
        self.columns = [column for link in links for column in linkage.columns(link)]
        self.constant = linkage.constants[links[0]]
        self.parent = linkage.parents[links[0]]
        owners = set(linkage.space.owner[self.columns])
        hinges = all(link < linkage.hinges for link in links)
        self.hinge = hinges and len(links) == 1
        self.ball = not hinges and len(owners) == 1
        """Whether it can take any rotation, limits aside."""
        if hinges and len(links) == 3:
            self._second, self._third = linkage.constants[links[1:], :3, :3]
            self.ball = max(abs(self._second[2, 2]), abs(self._third[2, 2])) < 1 - 1e-6

    def fit(self, rotation: Floats) -> Floats:
        """Coordinates (batch, columns) for rotations (batch, 3, 3), not yet held to the limits."""
        if len(self.links) == 1:
            return to_rotvec(rotation)
        if len(self.links) == 3:
            return self._three_hinges(rotation)
        swing, twist = split_about_z(rotation)
        return np.column_stack([swing @ SWING_AXES, wrap(twist, self.linkage.space.middle[self.columns[3]])])

    def _three_hinges(self, r: Floats) -> Floats:
        """Solves Rz(a) · second · Rz(b) · third · Rz(c) = r, for any three axes: Davenport's angles."""
        space, first, last = self.linkage.space, self._second[2], self._third[:, 2]
        # In the plane, a turn about Z is a product of complex numbers.
        u, v = complex(*first[:2]), complex(*last[:2])
        cos = (r[:, 2, 2] - first[2] * last[2]) / abs(u * v)
        spread = np.arccos(np.minimum(np.maximum(cos, -1), 1))
        angles = np.empty((3, 2, len(r)))
        angles[1] = np.angle(u / v) + spread * np.array([[1.0], [-1.0]])
        turn = np.exp(1j * angles[1])
        flat, (x, y, z) = turn * v, self._second[0] + 1j * self._second[1]
        carried = flat.real * x + flat.imag * y + last[2] * z
        angles[0] = np.angle((r[:, 0, 2] + 1j * r[:, 1, 2]) * carried.conj())
        # c is taken from what a and b leave over, so that it also holds at gimbal lock.
        column = (r[:, 0, 0] + 1j * r[:, 1, 0]) * np.exp(-1j * angles[0])
        x, y, z = self._second[:, 0] + 1j * self._second[:, 1]
        flat = (column.real * x + column.imag * y + r[:, 2, 0] * z) * turn.conj()
        height = column.real * self._second[0, 2] + column.imag * self._second[1, 2]
        x, y, z = self._third[:, 0] + 1j * self._third[:, 1]
        angles[2] = np.angle(flat.real * x + flat.imag * y + (height + r[:, 2, 0] * first[2]) * z)
        low, high = space.stops[:, self.columns, None, None]
        angles = wrap(angles, (low + high) / 2)
        score = (np.maximum(np.maximum(low - angles, angles - high), 0) + 1e-6 * np.abs(angles)).sum(0)
        return np.where(score[0] <= score[1], angles[:, 0], angles[:, 1]).T


def sockets_to(linkage: Linkage, link: int) -> list[Socket]:
    """The sockets from the root down to a link."""
    groups: list[list[int]] = []
    for step in linkage.path(link):
        if not groups or np.abs(linkage.constants[step, :3, 3]).max() > COINCIDENT * linkage.space.scale:
            groups.append([])
        groups[-1].append(step)
    return [Socket(linkage, links) for links in groups]

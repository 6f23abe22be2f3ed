"""Measures a piece of furniture as a seat: its top, the way that it faces, and how a body fits on it."""

from collections.abc import Iterator, Sequence
from math import asin, atan, atan2, cos, hypot, pi, remainder, sin, sqrt, tau

import numpy as np

from greta.body.footsteps import Placement
from greta.body.legs import leg_length, leg_of
from greta.body.seat import HIP_RADIUS, Desk, SeatedPose
from greta.body.surfaces import CELL_M, commonest_height, deepest, seen_by, surface_points, uppermost
from greta.model.arrays import Floats
from greta.mpeg4.skeleton import BodySkeleton
from greta.scene.tree import SceneObject

CALF_M = 0.125
"""From a seat's edge to the ankles of someone who stands with their back to it."""

_HEIGHTS = (0.24, 1.1)  # Of the seats that a body can take, in heights of its hips.
_AROUND_M = 1.1  # What is further from a seat is of no concern.
_LARGEST_M = 4.0
_PLACE_M = 0.56  # The width that one person takes of a sofa or a bench.
_SOFT_M = 0.03  # By how much flesh and cushion give at the seat's edge.
_TRIED_TURNS = np.radians(np.arange(-10, 11))
_HEEL_UP, _TOES_DOWN = 0.55, 0.3
# In leg lengths, from the hips.
_PERCH = 0.16  # To the edge, at the least.
_TO_BACK, _TO_REAR_EDGE = 0.19, 0.13
_TO_DESK = 0.38
_TO_FEET = 0.46  # At the least. The captured people have 0.5.


class SeatError(Exception):
    """Its text says why the body cannot sit there."""


class SeatShape:
    def __init__(
        self, name: str, parts: Sequence[SceneObject], rest: Sequence[SceneObject], skeleton: BodySkeleton
    ) -> None:
        """`rest` is all else in the scene. Raises SeatError."""
        self.name, self.skeleton, self._size, self._rest = name, skeleton, leg_length(skeleton), rest
        corners = np.concatenate([part.bounds for part in parts])
        low, high = corners.min(axis=0), corners.max(axis=0)
        if (high - low).max() > _LARGEST_M:
            raise SeatError(f'"{name}" is too large for a seat; name the part to sit on')
        self.own = surface_points(parts, low - 0.01, high + 0.01)
        if not len(self.own):
            raise SeatError(f'"{name}" has no surface to sit on')
        # Arms and a back may cover more of the floor than the seat does, but they lie round it.
        tops = uppermost(self.own)
        off_centre = ((tops - (low + high) / 2) / (high - low + 1e-6))[:, ::2]
        self.top = commonest_height(tops, np.exp(-16 * (off_centre**2).sum(axis=1)))
        self._check_height()
        self._pad = tops[np.abs(tops[:, 1] - self.top) < 0.05]
        if len(self._pad) * CELL_M**2 < 0.06:
            raise SeatError(f'"{name}" has no level top that is large enough to sit on')
        axis = max(parts, key=lambda part: part.solid.size[0] * part.solid.size[2]).transform[:3, ::2]
        x, _, z = axis[:, 1] if hypot(*axis[::2, 1]) > 1e-6 else axis[:, 0]
        middle = (self._pad.min(axis=0) + self._pad.max(axis=0)) / 2
        self._axes = Placement(float(middle[0]), float(middle[2]), atan2(x, z))
        self.around = surface_points(rest, (low - _AROUND_M) * (1, 0, 1) + (0, 0.05, 0), high + _AROUND_M)
        self._hard = np.vstack([self.around, self.own[np.abs(self.own[:, 1] - self.top + 0.05) > 0.1]])

    def _check_height(self) -> None:
        least, most = (share * float(self.skeleton.points["l_hip"][1]) for share in _HEIGHTS)
        if not least <= self.top <= most:
            fault = f"too {'low' if self.top < least else 'high'} to sit on: its top is at {self.top:.2f} m"
            raise SeatError(f'"{self.name}" is {fault}, and this body takes {least:.2f} to {most:.2f} m')

    def headings(self) -> list[float]:
        """The ways that a sitter can face, the best first: away from a back, else to a desk or along +Z."""
        sides = [self._axes.heading + quarter * pi / 2 for quarter in (0, 2, 1, -1)]
        tops = uppermost(self.own)
        raised = tops[tops[:, 1] > self.top + 0.12]
        if len(raised):
            x, _, z = self._pad.mean(axis=0) - np.average(raised, 0, (raised[:, 1] - self.top) ** 2)
            if hypot(x, z) > 0.08:
                square = min(sides, key=lambda side: abs(remainder(side - atan2(x, z), tau)))
                is_chair = np.ptp(tops[:, ::2], axis=0).max() < 2 * _PLACE_M
                return [self._squared([square, *(atan2(x, z) + _TRIED_TURNS)]) if is_chair else square]

        def rank(heading: float) -> tuple[bool, float]:
            place = self._axes._replace(heading=heading)
            width, _, depth = np.ptp(seen_by(place, self._pad), axis=0)
            desk = self.desk_before(place)
            return depth > 1.5 * width, round(
                place.sees(desk.middle)[1] - desk.half_depth, 1
            ) if desk else 9.0

        return sorted(sides, key=rank)

    def _squared(self, headings: Sequence[float]) -> float:
        """The one along which it fills the least floor. A mesh may be turned within its file.

        The first, one of the object's own axes, wins unless another is clearly better.
        """
        sizes = np.array([np.ptp(seen_by(Placement(heading=each), self.own), axis=0) for each in headings])
        areas = sizes[:, 0] * sizes[:, 2]
        areas[0] *= 0.96 if abs(remainder(headings[0] - np.median(headings), tau)) < 0.3 else np.inf
        return float(headings[areas.argmin()])

    def places(self, heading: float) -> list[Placement]:
        """One for each person that it has room for, side by side."""
        middle = self._axes._replace(heading=heading)
        across = seen_by(middle, self._pad)[:, 0]
        count = max(int((np.ptp(across) + CELL_M) / _PLACE_M), 1)
        lefts = np.linspace(across.min(), across.max(), 2 * count + 1)[1::2]
        return [middle.beside(left) for left in lefts.tolist()]

    def poses_along(self, line: Placement, turned: bool = False) -> Iterator[SeatedPose]:
        """With the hips on the line through this place, the best first. `turned` ones keep near the place."""
        size, own = self._size, seen_by(line, self.own)
        under = own[np.abs(own[:, 0]) < self.skeleton.points["l_hip"][0] + 0.05]
        pad = under[np.abs(under[:, 1] - self.top) < 0.05]
        if not len(pad):
            return
        edge, rear = float(pad[:, 2].max()), float(pad[:, 2].min())
        back = under[(under[:, 1] > self.top + 0.1) & (under[:, 2] < (edge + rear) / 2), 2]
        furthest = max(rear + _TO_REAR_EDGE * size, back.max(initial=-np.inf) + _TO_BACK * size)
        deep = min(edge - (0.0 if turned else furthest), leg_of(self.skeleton).upper - 0.11 * size)
        depths = np.linspace(max(deep, _PERCH * size), _PERCH * size, 5).tolist()
        # On a seat that is a little high, one comes forward until the feet are on the floor.
        depth = next((each for each in depths if self._gap(each) < self._heel_rise()), depths[0])
        for each in depths if self._gap(depth) >= self._heel_rise() and not turned else ():
            yield from self._on_rung(line.ahead(edge - each), self._gap(each))
        wanted = [depth]
        if not turned and (desk := self.desk_before(line.ahead(edge - depth))):
            near = line.sees(desk.middle)[1] - desk.half_depth - _TO_DESK * size
            if 1.3 * _PERCH * size - 0.12 < edge - near < depth:
                wanted.insert(0, min(max(edge - near, 1.3 * _PERCH * size), depth))
        for depth in wanted:
            yield from self._with_feet(line.ahead(edge - depth), depth)

    def front_of(self, hips: Placement) -> float:
        """How far it reaches before these hips. The feet of a swivel chair are stepped between."""
        x, y, z = seen_by(hips, self.own).T
        return float(z[(np.abs(x) < self.skeleton.points["l_hip"][0] + 0.05) & (y > 0.12)].max(initial=0.0))

    def _knee(self, depth: float) -> tuple[float, float]:
        """Its height and how far ahead it is, for a thigh that lies on `depth` metres of the seat."""
        slope, thigh = atan(_SOFT_M / depth + 0.07), leg_of(self.skeleton).upper
        return self.top + HIP_RADIUS * self._size - thigh * sin(slope), thigh * cos(slope)

    def _gap(self, depth: float) -> float:
        """Between the floor and a foot that hangs."""
        return self._knee(depth)[0] - float(self.skeleton.points["l_knee"][1])

    def _heel_rise(self) -> float:
        return float(self.skeleton.points["l_metatarsal"][2]) * sin(_HEEL_UP) - 0.01

    def _with_feet(self, hips: Placement, depth: float) -> Iterator[SeatedPose]:
        gap, ball = self._gap(depth), float(self.skeleton.points["l_metatarsal"][2])
        ahead = max(depth + CALF_M, _TO_FEET * self._size)
        if gap < self._heel_rise():
            pitch = asin((gap + 0.01) / ball) if gap > 0.005 else 0.0
            yield SeatedPose(hips, self.top, ahead - 0.4 * min(gap, 0.0), 0.0, pitch)
            yield SeatedPose(hips, self.top, depth + 0.7 * CALF_M, 0.0, pitch)
            return
        yield SeatedPose(hips, self.top, ahead - 0.03, max(gap - ball * sin(_TOES_DOWN), 0.02), _TOES_DOWN)

    def _on_rung(self, hips: Placement, gap: float) -> Iterator[SeatedPose]:
        """If there is anything under the balls of hanging feet."""
        ball = float(self.skeleton.points["l_metatarsal"][2])
        points, shin = seen_by(hips, self._hard), leg_of(self.skeleton).lower
        points = points[np.abs(points[:, 0] - self.skeleton.points["l_ankle"][0]) < 0.04]
        x, y, z = points.T
        swung = shin - np.sqrt(np.maximum(shin**2 - (z - 0.53 * self._size) ** 2, 0.0))
        near = points[
            (y > gap + swung - self._heel_rise())
            & (y < gap + 0.22)
            & (z > 0.2 * self._size)
            & (z < 0.7 * self._size)
        ]
        for point in near[np.argsort(-near[:, 1], kind="stable")]:
            above = (y > point[1] + 0.015) & (y < point[1] + 0.14)
            if not (above & (np.hypot(x - point[0], z - point[2]) < 0.06)).any():
                short = gap + float(swung[(points == point).all(axis=1).argmax()]) - point[1]
                pitch = asin(min(max(short / ball, 0.0), sin(_HEEL_UP)))
                yield SeatedPose(hips, self.top, float(point[2]) - 0.7 * ball, float(point[1]), pitch)
                return

    def desk_before(self, hips: Placement) -> Desk | None:
        points = seen_by(hips, self.around)
        x, y, z = points.T
        tops = uppermost(points[(np.abs(x) < 0.9) & (z > 0.05) & (z < 1.1) & (y < self.top + 0.65)])
        tops = tops[(tops[:, 1] > self.top + 0.14) & (tops[:, 1] < self.top + 0.5)]
        before = tops[(np.abs(tops[:, 0]) < 0.3) & (tops[:, 2] < 0.9)]
        if len(before) * CELL_M**2 < 0.06:
            return None
        top = commonest_height(before)
        level = points[(np.abs(y - top) < 0.025) & (np.abs(x) < 0.9) & (z > 0.05) & (z < 1.1)]
        left, right = float(level[:, 0].max()), float(level[:, 0].min())
        edge, far = float(level[np.abs(level[:, 0]) < 0.3, 2].min()), float(level[:, 2].max())
        middle = hips.beside((left + right) / 2).ahead((edge + far) / 2)
        return Desk(middle, (left - right) / 2, (far - edge) / 2, top)

    def intrusion(self, balls: Floats) -> tuple[float, str]:
        """How deep a body is in anything but the seat's top, and that thing in words."""
        depth, point = deepest(self._hard, balls)
        if len(self.own) and sqrt(((self.own - point) ** 2).sum(axis=1).min()) < 1e-9:
            return depth, "its own parts"
        holding = (o for o in self._rest if (np.abs(np.clip(point, *o.bounds) - point) < 0.03).all())
        name = min(holding, key=lambda o: np.ptp(o.bounds, axis=0).prod(), default=None) if depth else None
        return depth, f'"{name.name}"' if name and name.name else "an object with no name"

"""Object/Turn: an object is turned about an axis. The hand grips anew when the wrist can go no further."""

from collections.abc import Mapping, Sequence
from math import copysign, radians

import numpy as np

from greta.body.grips import Wrists
from greta.body.sides import Side
from greta.geometry.rotation import from_rotvec, length
from greta.geometry.transform import to_matrices
from greta.mmu import properties as p
from greta.mmu.fingers import GRASP_S, fingers_for
from greta.mmu.handling import bulk_of, move_hands
from greta.mmu.instruction import Instruction
from greta.mmu.slipping import slide_hands
from greta.mmu.stoop import Fit
from greta.mmu.unit import CannotError
from greta.mmu.units.holding import Holding
from greta.mmu.wrists import as_choice, fit_arms, fit_to
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import seen_from

_STROKES = tuple(radians(angle) for angle in (60, 40, 25, 12))
_IN_FINGERS_M, _ROLL = 0.05, radians(35)  # The fingers roll what has no larger radius, by so much a stroke.
_WIND_BACKS = tuple(radians(angle) for angle in (45, 30, 15, 0))
_SLIGHT_BEND = 0.25  # In radians, or metres of crouch.


class Turn(Holding):
    motion_type = "Object/Turn"
    subject_property = "SubjectID"
    properties = p.declare(
        SubjectID=p.thing(),
        Hand=p.hands(both=True),
        Axis=p.target("TargetID"),
        Angle=p.degrees(),
        MinAngle=p.degrees(0),
        MaxAngle=p.degrees(),
        Repetitions=p.number(1, 1, 1000),
        Velocity=p.number(1.0, 0.01, 10),
        AngularVelocity=p.degrees(30, 1),
    )

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if instruction["Angle"] is None and instruction["MaxAngle"] is None:
            raise CannotError("Object/Turn needs an Angle, or MinAngle and MaxAngle")

    def begin(self, body: Body) -> None:
        given, self._first = self.instruction, body.world.pose(self.subject)
        axis = given["Axis"].pose(body.world) if given["Axis"] else self._first
        self._centre, self._axis = axis[:3, 3], axis[:3, 2 if given["Axis"] else 1]
        self._sweep = given["MaxAngle"] - given["MinAngle"] if given["Angle"] is None else given["Angle"]
        self._grips = {side: body.wrist(side) for side in given["Hand"]}
        self._turned, self._cycles = 0.0, 0
        block = bulk_of(body, self.subject)
        is_small = block and block.half.max() + length(block.centre - self._centre) < _IN_FINGERS_M
        self._roll = _ROLL if is_small and len(given["Hand"]) == 1 else 0.0
        self._stroke(body)

    def _about_axis(self, angle: float) -> Floats:
        rotation = from_rotvec(self._axis * angle)
        return to_matrices(self._centre - rotation @ self._centre, rotation)

    def _stroke(self, body: Body) -> None:
        given, grips = self.instruction, body.motion.holds[self.subject].grips
        left = (self._cycles + 1) * self._sweep - self._turned
        angles = [copysign(min(abs(left), most), left) for most in _STROKES]
        poses = [self._about_axis(self._turned + angle) @ self._first for angle in angles]
        choices = [{s: as_choice(pose @ np.linalg.inv(grip)) for s, grip in grips.items()} for pose in poses]
        # A new grip is less trouble than a bent back.
        index, fit = _first_at_ease(body, choices, self.subject)
        by_wrist = angles[index]
        rolled = copysign(min(abs(left - by_wrist), self._roll), left)
        self._turned += by_wrist + rolled
        speeds = (
            given["Velocity"],
            given["AngularVelocity"] * (by_wrist / (by_wrist + rolled) if rolled else 1),
        )
        arrives = move_hands(body, choices[index], fit, *speeds, pivot=self._centre, direct=True)
        if rolled:
            further = seen_from(poses[index], self._about_axis(self._turned) @ self._first)
            slide_hands(body, self.subject, {side: grip @ further for side, grip in grips.items()}, arrives)
        self.then("_open", arrives)

    def _open(self, body: Body) -> None:
        if abs((self._cycles + 1) * self._sweep - self._turned) < 1e-6:
            self._cycles += 1
            body.emit("cycleEnd")
        if self._cycles >= int(self.instruction["Repetitions"]):
            self.then("end", body.time)
            return
        body.drop(self.subject)
        for side in self._grips:
            body.shape_fingers(side, body.hand_shape("open"), GRASP_S)
        # The wrist winds back past its first grip, for a longer stroke.
        backs = [self._about_axis(-copysign(angle, self._sweep)) for angle in _WIND_BACKS]
        choices = [{side: as_choice(back @ pose) for side, pose in self._grips.items()} for back in backs]
        index, fit = _first_at_ease(body, choices, self.subject)
        self.then("_shut", move_hands(body, choices[index], fit, pivot=self._centre, direct=True))

    def _shut(self, body: Body) -> None:
        for side in self._grips:
            body.shape_fingers(side, fingers_for(body, side, None, self.subject), GRASP_S)
        body.take(self.subject, list(self._grips))
        self.then("_stroke", body.time + GRASP_S)

    def _has_lost_it(self, body: Body) -> bool:
        return self._phase != "_shut" and super()._has_lost_it(body)


def _first_at_ease(body: Body, choices: Sequence[Mapping[Side, Wrists]], what: str) -> tuple[int, Fit]:
    """The first that the arms alone get to, else one with little bend. Raises CannotError."""
    for index, wrists in enumerate(choices):
        if fit := fit_arms(body, wrists):
            return index, fit
    fits, failures = [], []
    for index, wrists in enumerate(choices):
        try:
            fit = fit_to(body, wrists, what)
        except CannotError as error:
            failures.append(error)
            continue
        bend = float(np.abs(fit.stoop - body.motion.stoop.final).max())
        if bend < _SLIGHT_BEND:
            return index, fit
        fits.append((bend, index, fit))
    if not fits:
        raise failures[0]
    return min(fits)[1:]

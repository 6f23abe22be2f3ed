"""Object/Turn: an object is turned about an axis. The hand grips anew when the wrist can go no further."""

from math import copysign, radians

import numpy as np

from greta.geometry.rotation import from_rotvec
from greta.geometry.transform import to_matrices
from greta.mmu import properties as p
from greta.mmu.handling import GRASP_S, as_choice, fingers_for, fit_to, move_hands, wrists_with
from greta.mmu.instruction import Instruction
from greta.mmu.unit import CannotError
from greta.mmu.units.holding import Holding
from greta.world.body import Body

_STROKES = tuple(radians(angle) for angle in (60, 40, 25, 12))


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
        self._stroke(body)

    def _stroke(self, body: Body) -> None:
        given, left = self.instruction, (self._cycles + 1) * self._sweep - self._turned
        for most in _STROKES:
            angle = copysign(min(abs(left), most), left)
            rotation = from_rotvec(self._axis * (self._turned + angle))
            pose = to_matrices(self._centre - rotation @ self._centre, rotation) @ self._first
            wrists = wrists_with(body.motion.holds[self.subject].grips, pose[None], np.zeros(1))
            try:
                fit = fit_to(body, wrists, self.subject)
            except CannotError:
                if most == _STROKES[-1]:
                    raise
                continue
            # A new grip is less trouble than a bent back.
            if np.abs(fit.stoop - body.motion.stoop.final).max() < 0.25:
                break
        self._turned += angle
        speeds = given["Velocity"], given["AngularVelocity"]
        self.then("_open", move_hands(body, wrists, fit, *speeds, pivot=self._centre, direct=True))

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
        wrists = {side: as_choice(pose) for side, pose in self._grips.items()}
        fit = fit_to(body, wrists, self.subject)
        self.then("_shut", move_hands(body, wrists, fit, pivot=self._centre, direct=True))

    def _shut(self, body: Body) -> None:
        for side in self._grips:
            body.shape_fingers(side, fingers_for(body, side, None, self.subject), GRASP_S)
        body.take(self.subject, list(self._grips))
        self.then("_stroke", body.time + GRASP_S)

    def _has_lost_it(self, body: Body) -> bool:
        return self._phase != "_shut" and super()._has_lost_it(body)

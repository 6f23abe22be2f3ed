"""The one gait: footsteps as a curve, whose values `stride.py` turns into a pelvis, feet and arms.

Each step adds its own submovements. Those of the pelvis last two steps and overlap, so the body speeds up,
cruises and stops without a rule for each, and steps planned later join on with no jump. Their sizes are
those of captured people (`gait_style.py`). Shares of the cycle and the foot's angles follow Perry and
Burnfield, Gait Analysis (2010).
"""

from math import cos, hypot, radians, sin, sqrt

import numpy as np

from greta.body.footsteps import LEAD, SIDES, Footsteps, Step
from greta.body.gait_style import gait_style, head_lead
from greta.body.legs import leg_length
from greta.model.curve import Curve, CurveMove
from greta.mpeg4.skeleton import BodySkeleton

X, Z, HEADING = range(3)
SWAY = slice(3, 5)
HIP_TURN = 5
"""With ROLL: how the hips move under the spine."""
DIP = 6
ROLL = 7
PACE = 8
"""The length of the steps in leg lengths; 0 in standing."""
BUSY = 9
"""1 while the feet are stepping."""
LOOK = 10
"""The head's lead into a turn."""
CROUCH = 11
"""Metres by which the pelvis is lowered."""
BOW = 12
"""The pelvis's forward pitch at the hips."""
TWIST = 13
"""The root's turn over the planted feet."""
CHEST = slice(14, 17)
_CHEST_LEAN, _CHEST_TURN, _CHEST_TILT = range(14, 17)
ARMS = slice(17, 19)
"""How far the left and the right one swing forward."""
ELBOWS = slice(19, 21)
"""How much more they bend."""
SEATED = 21
"""1 on a real seat, where the hips stay as the trunk leans."""
DESK = slice(22, 29)
"""The desk before that seat, times SEATED: its X, Z and heading, half its width and depth, its height,
and 1 if the hands rest on it."""
FEET = 29
PITCH, LIFT, ON_HEEL, LOOSE_TOES, CLEAR = range(3, 8)  # After each foot's own X, Z and HEADING.
FOOT_CHANNELS = 8
CHANNELS = FEET + 2 * FOOT_CHANNELS

BOW_SETBACK = 0.16
"""In leg lengths: how far the hips go back under a trunk that is bowed level."""

_SWING = 0.8  # Of a step's period; both feet are down for the rest, which is less in long steps.
_TOE_OFF, _HEEL_STRIKE = radians(70), radians(23)  # The foot's pitch in a step of one leg length.
_CLEARANCE_M = 0.012  # The least by which a swinging foot clears the floor (Winter, 1992).
_FEET_APART_M = 0.11  # A swinging foot goes round the other by a shoe's width.

# These, and the foot's timing below, were tuned by eye and to the ranges in `bench/walking.py`.
_FULL_STEP = 0.6  # In leg lengths. A shorter step has its share of the walkers' swings.
_PELVIS_AHEAD = 0.02  # Of a step's length: the leg reaches further behind than in front.
_LEADING_LEG = 0.335  # Of a step's length: how far ahead of its hip a leg must reach as it lands.
_SOFT_KNEE = 0.002  # In leg lengths: the least by which a walker stays below locked knees.
_TURN_WITH_FOOT = 0.36  # Of the angle between the feet, once one has opened a turn.
_ROLLED_UP = 0.098  # In leg lengths: how far the ankle has risen by the foot's roll alone.
_USUAL_FOOT = 0.154  # In leg lengths, from ankle to ball. A longer foot rolls up less steeply.
_LEAN_SHARE = 1.5  # The chest's lean for each radian of the line from hips to shoulders.
_LEAN_INTO_START = 0.14  # For each leg length by which a step is longer than the last.
_CHEST_LEADS, _ARMS_TRAIL = 0.45, 0.15  # In a turn: of the head's lead, and of the angle.
_LAST_SWING = 0.25
_ELBOW_SLACK = 0.07  # How much straighter than in standing an elbow can get.
_VIGOUR = 0.2  # How much the swings of arms and trunk differ from step to step.


def gait_curve(walk: Footsteps) -> Curve:
    base = np.zeros(CHANNELS)
    base[:3] = np.mean(walk.start, axis=0)
    for foot, place in enumerate(walk.start):
        base[FEET + foot * FOOT_CHANNELS :][:3] = place
    return Curve(base, [move for step in walk.steps for move in _StepMoves(step, walk.skeleton).moves])


class _StepMoves:
    """The submovements of one step. Times are in periods from its landing."""

    def __init__(self, step: Step, skeleton: BodySkeleton) -> None:
        leg = leg_length(skeleton)
        self.foot_size = float(skeleton.points["l_metatarsal"][2] - skeleton.points["l_ankle"][2]) / leg
        self.step, self.leg, self.side = step, leg, SIDES[step.foot]
        self.x, self.z, self.turn = (b - a for a, b in zip(step.origin, step.goal, strict=True))
        # In leg lengths: how far behind the other foot this one leaves, and how far ahead of it it lands.
        self.behind = max(-step.support.sees(step.origin)[1], 0.0) / leg
        self.ahead = -step.body.sees(step.support)[1] / leg
        self.pace = (self.behind + max(self.ahead, 0.0)) / 2
        self.walking = min(self.pace / _FULL_STEP, 1.0)
        self.effort = min(hypot(self.x, self.z) / leg + abs(self.turn) / 4, 1.0)
        self.style = gait_style(max(self.behind, self.ahead) * leg / step.period, leg)
        self.moves: list[CurveMove] = []
        self._travel()
        self._carry_weight()
        self._swing_body()
        self._swing_foot()

    def _move(self, start: float, end: float, first: int, *values: float, sharpness: float = 0.0) -> None:
        """Changes the channels from `first` on by `values`."""
        step, change = self.step, np.zeros(CHANNELS)
        change[first : first + len(values)] = values
        begins = max(step.land + start * step.period, step.begin)
        self.moves.append(CurveMove(begins, step.land + end * step.period, change, sharpness))

    def _swell(self, start: float, peak: float, end: float, first: int, *values: float) -> None:
        self._move(start, peak, first, *values)
        rise = self.moves[-1]
        self.moves.append(CurveMove(rise.end, self.step.land + end * self.step.period, -rise.change, 0.0))

    def _on_floor(self, left: float, ahead: float = 0.0) -> tuple[float, float]:
        """X and Z of a way that the standing foot sees."""
        heading = self.step.support.heading
        return left * cos(heading) + ahead * sin(heading), ahead * cos(heading) - left * sin(heading)

    def _travel(self) -> None:
        self._move(-LEAD, 2 - LEAD, X, self.x / 2, self.z / 2, sharpness=1.0)
        self._swell(-1.5, -0.5, 0.5, PACE, self.pace, 1.0)
        # The pelvis keeps between the feet, and goes some way further with the one that opens a turn.
        opened = self.step.body.heading - self.step.support.heading
        further = _TURN_WITH_FOOT * self.walking * opened * (self.side * opened > 0.2)
        leisure = 0.55 * (1 - self.walking)
        self._turn(-1.05, 0.2 + leisure, self.turn / 2 + further)
        self._turn(-0.05, 0.8, -further)

    def _turn(self, start: float, end: float, angle: float) -> None:
        """The head makes the same turn sooner, the chest a part of it, and the arms trail."""
        if angle:
            lead = min(head_lead(self.walking) / self.step.period, 0.5)
            self._move(start, end, HEADING, angle, sharpness=1.0)
            for channel, size in ((LOOK, angle), (_CHEST_TURN, _CHEST_LEADS * angle)):
                self._move(start - lead, end - lead, channel, size, sharpness=1.0)
                self._move(start, end, channel, -size, sharpness=1.0)
            self._swell(start, (start + end) / 2, 0.8, ARMS.start, _ARMS_TRAIL * angle, -_ARMS_TRAIL * angle)

    def _carry_weight(self) -> None:
        step, leg, style, walking = self.step, self.leg, self.style, self.walking
        # On the spot, the slower the step, the further the weight goes over the standing foot.
        over = (step.support.sees(step.origin)[0] + step.support.sees(step.goal)[0]) / -4
        over *= min(0.75 * step.period + 0.05, 0.7)
        over += walking * (-self.side * leg * style.pelvis_sway * 0.46 - over)
        self._swell(-1.4, -0.4, 0.6, SWAY.start, *self._on_floor(over, _PELVIS_AHEAD * leg * self.pace))
        roll = style.pelvis_roll / 2 * (0.4 + 0.2 * self.effort + 0.4 * walking)
        self._swell(-1.55, -0.65, 0.35, ROLL, -self.side * roll)
        # The pelvis vaults over each leg, and is lowest with both feet down. The knees take the rest.
        apart = hypot(*step.support.sees(step.goal))
        dip = leg - sqrt(leg**2 - min(_LEADING_LEG * apart, leg / 2) ** 2) if apart > 0.25 * leg else 0.0
        vault = dip + walking**2 * (0.9 * leg * style.pelvis_rise - dip)
        self._swell(-0.6, -0.02, 0.56, DIP, vault)
        self._swell(-1.15, -0.15, 0.8, DIP, max(dip - vault, _SOFT_KNEE * leg * walking))

    def _swing_body(self) -> None:
        """The hip goes forward with its leg, and the chest and the other arm go against it."""
        style, side, walking = self.style, self.side, self.walking
        lean = _LEAN_SHARE * style.lean * walking + _LEAN_INTO_START * max(self.ahead - self.behind, 0.0)
        self._swell(-1.5, -0.5, 0.5, _CHEST_LEAN, lean)
        # The swings die away over the step that closes a walk.
        reach = self.ahead if abs(self.ahead) > 0.1 else _LAST_SWING * self.behind
        share = min(max(reach / _FULL_STEP, -1.0), 1.0)
        swing = share * (1 + _VIGOUR * self.step.vigour) / 2
        self._swell(-1.05, -0.05, 0.8, HIP_TURN, -side * swing * style.pelvis_turn)
        chest_turn = style.chest_turn - style.pelvis_turn
        self._swell(-1.15, -0.15, 0.8, _CHEST_TURN, side * swing * chest_turn)
        self._swell(-0.45, 0.32, 0.8, _CHEST_TILT, -side * swing * style.chest_roll)
        # Most people's left arm swings further (Kuhtz-Buschbeck et al., 2008).
        left, right = (swing * style.arm_swing * (1 + more * style.arm_asymmetry) for more in SIDES)
        middle = abs(share) * style.arm_ahead
        # The elbow bends as the arm comes forward, and is furthest bent a little after it.
        straightest = abs(share) * max(style.elbow_bend - style.elbow_range / 2, -_ELBOW_SLACK)
        arms = middle - side * left, middle + side * right
        self._swell(-1.12, -0.12, 0.8, ARMS.start, *arms, straightest, straightest)
        self._swell(-0.8, 0.05, 0.8, ELBOWS.start + (side * share > 0), 2 * abs(swing) * style.elbow_range)

    def _swing_foot(self) -> None:
        step, side, behind = self.step, self.side, self.behind
        own = FEET + step.foot * FOOT_CHANNELS
        lift = -min(_SWING + 0.35 * max(behind - 0.55, 0.0), 0.9)
        push = _TOE_OFF * min(0.1 + 0.98 * behind, 1.05) * _USUAL_FOOT / self.foot_size
        strike = _HEEL_STRIKE * min(max(1.15 * self.ahead, 0.0), 1.1)
        self._move(lift - 0.39, lift + 0.215, own + PITCH, push, sharpness=1.0)
        self._move(lift + 0.04, -0.01, own + PITCH, -push - strike)
        self._move(-0.04, 0.24, own + PITCH, strike)
        self._move(lift + 0.02, -0.03, own, self.x, self.z, self.turn, sharpness=0.15)
        self._move(lift + 0.02, -0.03, own + ON_HEEL, 1.0)
        self._move(lift + 0.04, lift + 0.4, own + LOOSE_TOES, 1.0)
        self._move(0.24, 0.3, own + ON_HEEL, -1.0, -1.0)
        self._move(lift - 0.03, lift + 0.12, own + CLEAR, _CLEARANCE_M)
        self._move(-0.14, 0.01, own + CLEAR, -_CLEARANCE_M)
        height = 0.012 + 0.04 * self.effort
        height += self.walking * (self.style.heel_lift - _ROLLED_UP - height)
        self._swell(lift, lift + 0.285, -0.04, own + LIFT, self.leg * height)
        (left0, ahead0), (left1, ahead1) = step.support.sees(step.origin), step.support.sees(step.goal)
        if ahead0 * ahead1 < 0:
            passing = side * (left0 + (left1 - left0) * ahead0 / (ahead0 - ahead1))
            wide = side * min(max(_FEET_APART_M - passing, 0.0), 0.2)
            self._swell(lift + 0.02, lift / 2, -0.03, own, *self._on_floor(wide))

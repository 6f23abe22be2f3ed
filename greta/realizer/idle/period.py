"""What an idle body does in one period."""

from itertools import count

from greta.library.entries import Gesture
from greta.model.bout import Bout, BoutKind
from greta.model.chance import Draws
from greta.realizer.idle import arms, looks
from greta.realizer.idle.habit import IDLE, IdleHabit, percentile

_LEAST_STILL_S, _STILL_SHARE = 0.7, 0.76  # Longer stillness is left to a character's STILLNESS.
_CATCH_UP_S = 3.0  # Behind its share of looking away by this much, it is sure to glance.
_TOUCH_SHARE = 0.4  # Of the captured rate, much of which is acted. A period has one touch at most.
_LEAST_HANG_S, _LEAST_REST_S, _LONGEST_REST_S = 7.0, 7.0, 40.0
_MOMENT_S = 3.0  # About the time from one moment of moving to the next.
_FREE_SHARE = 0.38  # Of those moments, at which the arms are free to do something new.
_ROOM_S = 8.0  # What a glance or a touch may take.


class IdlePeriod:
    def __init__(self, habit: IdleHabit, start: float, end: float) -> None:
        self._habit, self._start, self._end = habit, start, end
        self._bouts: list[Bout] = []
        self._away_s = 0.0
        self._hangs_from, self._latest = start - _LEAST_HANG_S / 2, ""
        self._resting: tuple[Gesture, float, float, Draws] | None = None
        """The pose, since when, until about when, and its draws."""

    def plan(self, seed: int, key: object) -> list[Bout]:
        habit, time = self._habit, self._start
        for index in count():
            draws = Draws(seed, ("idle", key, index))
            touched = self._move_arms(time, draws)
            busy_until = touched or self._glance(time, draws) or time + looks.shift_seconds(time)
            still = _LEAST_STILL_S + percentile("still_s", _STILL_SHARE * draws.chance("still"))
            until = busy_until + still / habit.rate(habit.head)
            until = self._end if until > self._end - _MOMENT_S else until
            self._bouts.append(looks.bearing(habit, time, until, draws))
            if not touched and draws.chance("arms too") < IDLE["arms_with_head"]:
                self._bouts.append(arms.adjustment(habit, time, until, self._resting is None, draws))
            if (time := until) == self._end:
                break
        self._leave_rest(self._end)
        return [bout.compact() for bout in self._bouts]

    def _glance(self, time: float, draws: Draws) -> float | None:
        """Gives its end, if there is one. EYE_CONTACT is the share of the time without one."""
        share = (1 - self._habit.character.manner.eye_contact) * self._habit.liveliness
        behind = share * (time - self._start + _MOMENT_S) - self._away_s
        likelihood = behind / _CATCH_UP_S + 0.5 if share else 0.0
        if time > self._end - _ROOM_S / 2 or draws.chance("glance") >= likelihood:
            return None
        bout = looks.glance(self._habit, time, draws)
        self._bouts.append(bout)
        self._away_s += max(start for start, _ in bout.spans) - time
        return bout.end - 0.5

    def _move_arms(self, time: float, draws: Draws) -> float | None:
        """Gives the end of a touch, if there is one."""
        habit = self._habit
        if self._resting:
            if time >= self._resting[2]:
                self._leave_rest(time)
            return None
        if time < self._hangs_from + _LEAST_HANG_S or time > self._end - _ROOM_S - _LEAST_REST_S / 2:
            return None
        minutes, draw = habit.rate(habit.arms) * _MOMENT_S / _FREE_SHARE / 60, draws.chance("arms")
        touched = any(bout.kind is BoutKind.TOUCH for bout in self._bouts)
        touches = not touched and draw < _TOUCH_SHARE * IDLE["touches"] * minutes
        if not touches and 1 - draw > IDLE["rests"] * minutes:
            return None
        chosen = arms.choose(habit.character, "idle-touch" if touches else "idle-rest", self._latest, draws)
        if chosen is None:
            return None
        gesture, choice = chosen
        self._latest = gesture.name
        if touches:
            bout = arms.touch(habit, gesture, time, draws)
            if bout.end > self._end:
                return None
            self._bouts.append(bout)
            self._hangs_from = bout.end
            return bout.posture.end
        seconds = min(
            percentile("rest_s", 0.5 + 0.27 * draws.chance("rest")), _LONGEST_REST_S, choice.longest
        )
        self._resting = gesture, time, time + max(seconds, choice.shortest, _MOMENT_S), draws
        return None

    def _leave_rest(self, time: float) -> None:
        if self._resting:
            gesture, since, _, draws = self._resting
            self._bouts.append(arms.rest(self._habit, gesture, since, time, draws))
            self._resting, self._hangs_from = None, time

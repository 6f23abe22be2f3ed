"""The earliest that each instruction can start and end if none fails, from durations and conditions alone."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import inf
from operator import and_, or_
from typing import NamedTuple

from greta.mmu.agenda import Agenda, Task
from greta.mmu.conditions import Condition, Term
from greta.mmu.instruction import Instruction, flattened
from greta.mmu.unit import Unit
from greta.mmu.units.align_body import AlignBody
from greta.mmu.units.blend import Blend
from greta.mmu.units.carry import Carry
from greta.mmu.units.gaze import Gaze
from greta.mmu.units.grasp import Grasp
from greta.mmu.units.idle import Idle
from greta.mmu.units.move import Move
from greta.mmu.units.move_fingers import MoveFingers
from greta.mmu.units.release import Release
from greta.model.limits import MAX_DURATION_S

_Point = tuple[str, str]
"""An instruction's ID, and "start" or "end"."""


class _UnitTiming(NamedTuple):
    duration: str = ""
    """The property that says how long its work takes at the least."""
    done: str = ""
    """The event that follows that work, if it has one."""
    stays: Callable[[Instruction], bool] = lambda _: False
    """Whether it then runs until something ends it."""


# Any other unit may end at once.
_PACES: dict[type[Unit], _UnitTiming] = {
    AlignBody: _UnitTiming("Duration"),
    Blend: _UnitTiming("BlendDuration"),
    Carry: _UnitTiming(stays=lambda instruction: not instruction["FinishWithGoal"]),
    Gaze: _UnitTiming(stays=lambda _: True),
    Grasp: _UnitTiming("Duration", "positioningfinished", lambda instruction: instruction["KeepHandPose"]),
    Idle: _UnitTiming(stays=lambda _: True),
    Move: _UnitTiming("HoldDuration"),
    MoveFingers: _UnitTiming("Duration", "fingerspositioned", lambda _: True),
    Release: _UnitTiming("EndBlendDuration"),
}
_FAILURES = ("abort", "initerror", "exception")


def refuse_overrun(agenda: Agenda, now: float) -> None:
    """Refuse instructions whose own times lead past the limit, before any frame is made."""
    forecast = Forecast(agenda, now)
    for (name, event), time in forecast.times.items():
        if MAX_DURATION_S < time < inf:
            instruction = agenda.tasks[name].instruction
            condition = instruction.start if event == "start" else instruction.end
            cause = f'"{name}" ends'
            if condition and forecast.due(condition) == time:
                cause = f'the {event.title()}Condition of "{name}" is met'
            cause += f" at {time:,.0f} s at the earliest, past the limit of 2 hours."
            raise instruction.source.error(
                "limit", f"{cause} Shorten the durations and delays that lead to it."
            )


class Forecast:
    def __init__(self, agenda: Agenda, now: float) -> None:
        self._tasks, self._history, self._now = agenda.tasks, agenda.history, now
        self._steered = set(self._steered_from_outside())
        order = self._in_order()
        self._contested = set(self._may_be_taken_over(order))
        self.times: dict[_Point, float] = {}
        """Causes first. Infinity stands for never. What waits on a cycle of conditions is left out."""
        for name, event in order:
            self.times[name, event] = self._start(name) if event == "start" else self._end(name)

    def due(self, condition: Condition) -> float:
        return condition.due(self._time_of)

    def _steered_from_outside(self) -> Iterator[str]:
        """Those that may start or end at any time, whatever their own conditions."""
        for name, task in self._tasks.items():
            instruction = task.instruction
            targets = [action.instruction for action in instruction.actions]
            targets += [name] if task.ending or task.forced or task.update else []
            steered = [self._tasks[target].instruction for target in targets if target in self._tasks]
            steered += instruction.children if instruction.end else ()
            yield from (each.id for each in flattened(steered))

    def _point_of(self, term: Term) -> _Point | None:
        """What must happen before the term's event can, if that is still to be foreseen."""
        event = term.event.lower()
        if term.instruction not in self._tasks or event in _FAILURES:
            return None
        return term.instruction, "end" if event == "end" else "start"

    def _condition(self, name: str, event: str) -> Condition | None:
        task = self._tasks[name]
        if name in self._steered or (event == "start" and task.running):
            return None
        return task.instruction.start if event == "start" else task.instruction.end

    def _children(self, name: str) -> list[_Point]:
        return [
            (child.id, "end") for child in self._tasks[name].instruction.children if child.id in self._tasks
        ]

    def _in_order(self) -> list[_Point]:
        sorter: TopologicalSorter[_Point] = TopologicalSorter()
        for name in self._tasks:
            sorter.add((name, "end"), (name, "start"), *self._children(name))
            for event in ("start", "end"):
                if condition := self._condition(name, event):
                    sorter.add((name, event), *filter(None, map(self._point_of, condition.terms())))
        with suppress(CycleError):
            sorter.prepare()
        order: list[_Point] = []
        while ready := sorter.get_ready():
            order += ready
            sorter.done(*ready)
        return order

    def _may_be_taken_over(self, order: list[_Point]) -> Iterator[str]:
        """All that claim a part, unless their conditions make each wait for the end of the one before."""
        places = {point: place for place, point in enumerate(order)}
        # For each point, a bit for each that has surely happened by then.
        past: dict[_Point | None, int] = defaultdict(int)

        def past_of(part: Condition | Term) -> int:
            if isinstance(part, Term):
                return past[self._point_of(part)]
            return reduce(or_ if part.needs_all else and_, map(past_of, part.parts))

        for name, event in order:
            condition = self._condition(name, "start")
            before = past_of(condition) if condition and event == "start" else past[name, "start"]
            past[name, event] = before | 1 << places[name, event]
        rivals: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, task in self._tasks.items():
            for part in set(task.unit.claims(task.instruction)) if task.unit else ():
                rivals[task.instruction.avatar, part].append(name)
        for names in rivals.values():
            names.sort(key=lambda name: places.get((name, "start"), 0))
            if not all(
                past[later, "start"] >> places.get((earlier, "end"), len(order)) & 1
                for earlier, later in pairwise(names)
            ):
                yield from names

    def _start(self, name: str) -> float:
        if self._tasks[name].running:
            return self._history[name]["start"]
        condition = self._condition(name, "start")
        return max(self.due(condition), self._now) if condition else self._now

    def _end(self, name: str) -> float:
        task, start = self._tasks[name], self.times[name, "start"]
        if name in self._steered or name in self._contested:
            return start
        done = inf if _pace_of(task).stays(task.instruction) else start + _least_seconds(task)
        done = max([done, *(self.times[child] for child in self._children(name))])
        return min(done, max(self.due(task.instruction.end), start)) if task.instruction.end else done

    def _time_of(self, term: Term) -> float:
        event, point = term.event.lower(), self._point_of(term)
        happened = self._history.get(term.instruction, {}).get(event)
        if happened is not None or point is None:
            return -inf if happened is None else happened
        task = self._tasks[term.instruction]
        is_done = event == _pace_of(task).done and term.instruction not in self._steered
        return self.times.get(point, -inf) + (_least_seconds(task) if is_done else 0.0)


def _pace_of(task: Task) -> _UnitTiming:
    return _PACES.get(type(task.unit), _UnitTiming()) if task.unit else _UnitTiming()


def _least_seconds(task: Task) -> float:
    duration = _pace_of(task).duration
    return float(task.instruction[duration] or 0.0) if duration else 0.0

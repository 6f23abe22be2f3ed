"""The instructions that wait or run, and what has happened to all so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from greta.mmu.conditions import Condition, Term
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.model.diagnostics import GretaError, Source, did_you_mean


@dataclass(slots=True, eq=False)
class Task:
    instruction: Instruction
    unit: Unit | None
    """None for a group, which only waits for its children."""
    running: bool = False
    update: Instruction | None = None
    forced: bool = False
    """An action has started it, whatever its condition."""
    ending: bool = False
    waits_for: str = ""
    """The prerequisite that it lacks."""
    warned: bool = False
    sleeps_until: float = 0.0
    """When its start is due. Until then, or until the agenda wakes it, no frame need look at it."""


@dataclass(slots=True, eq=False)
class Agenda:
    tasks: dict[str, Task] = field(default_factory=dict)
    history: dict[str, dict[str, float]] = field(default_factory=dict)
    """By instruction, when each kind of event first happened."""
    changed: bool = False
    """Since the last frame began."""
    _listeners: dict[str, list[Task]] | None = None
    """By instruction, the tasks whose start depends on it."""
    _running: list[Task] = field(default_factory=list)
    _quiet_until: float = 0.0
    """Before this time only `_running` are awake."""

    def in_order(self) -> Iterator[Task]:
        """By priority, with groups last. Skips those that have been ended meanwhile."""
        tasks = sorted(self.tasks.values(), key=lambda task: task.unit.priority if task.unit else inf)
        return (task for task in tasks if self.tasks.get(task.instruction.id) is task)

    def awake(self, time: float) -> Iterator[Task]:
        """The same without those that sleep, so that a long queue does not slow every frame."""
        if time < self._quiet_until:
            yield from (task for task in self._running if self.tasks.get(task.instruction.id) is task)
            return
        yield from (task for task in self.in_order() if task.sleeps_until <= time)
        self._running = [task for task in self.in_order() if task.running]
        self._quiet_until = min((t.sleeps_until for t in self.tasks.values() if not t.running), default=inf)

    def wake_all(self) -> None:
        """For a change that came from outside."""
        self._listeners, self._quiet_until = None, 0.0
        for task in self.tasks.values():
            task.sleeps_until = 0.0

    def record(self, task: Task, event: str, time: float) -> None:
        """Notes an event, and wakes the tasks that may now start, end or give up."""
        if self._listeners is None:
            self._listeners = {}
            for other in self.tasks.values():
                for term in other.instruction.start.terms() if other.instruction.start else ():
                    self._listeners.setdefault(term.instruction, []).append(other)
        self.history[task.instruction.id].setdefault(event.lower(), time)
        self.changed, self._quiet_until = True, 0.0
        acted_on = (self.tasks.get(action.instruction) for action in task.instruction.actions)
        for other in (*self._listeners.get(task.instruction.id, ()), *filter(None, acted_on)):
            other.sleeps_until = 0.0

    def due(self, condition: Condition) -> float:
        return condition.due(self._happened)

    def is_hopeless(self, task: Task) -> bool:
        """Whether its start depends on events of instructions that are over, and no action can start it."""
        condition = task.instruction.start
        if condition is None or task.forced or condition.due(self._at_best) < inf:
            return False
        actions = (action for other in self.tasks.values() for action in other.instruction.actions)
        return not any(action.starts and action.instruction == task.instruction.id for action in actions)

    def why_not(self, condition: Condition) -> str:
        """What a condition still waits for, in words."""
        missing = [term for term in condition.terms() if self._happened(term) == inf]
        name, event, _ = min(missing, key=lambda term: term.instruction in self.tasks)
        said = f'it waits for "{name}:{event}", and'
        if name not in self.history:
            return f'{said} there is no instruction "{name}".{did_you_mean(name, self.history)}'.rstrip(".")
        if name in self.tasks and not self.tasks[name].running:
            return f'{said} "{name}" is itself waiting'
        if "abort" in self.history[name]:
            return f'{said} "{name}" has failed'
        if name in self.tasks and event == "end":
            return f'{said} "{name}" runs until something ends it; give that an EndCondition'
        return f'{said} "{name}" raised no such event.{did_you_mean(event, self.history[name])}'.rstrip(".")

    def timers(self, after: float) -> Iterator[tuple[float, Task]]:
        """When conditions will turn true by the passing of time alone, and whose they are."""
        for task in self.tasks.values():
            condition = task.instruction.end if task.running else task.instruction.start
            if condition and after < (due := self.due(condition)) < inf:
                yield due, task

    def overrun(self, time: float) -> GretaError:
        """Names the instruction that keeps a run going at the limit on its length."""
        for due, task in self.timers(time):
            field = "EndCondition" if task.running else "StartCondition"
            cause = (
                f'the {field} of "{task.instruction.id}" is met at {due:,.0f} s, past the limit of 2 hours.'
            )
            return task.instruction.source.error("limit", f"{cause} Shorten the delays that lead to it.")
        busy = (task for task in self.tasks.values() if task.running and task.unit and not task.unit.settled)
        last = next(busy, None) or next(iter(self.tasks.values()), None)
        source, name = (
            (last.instruction.source, f'"{last.instruction.id}"') if last else (Source(), "the motion")
        )
        return source.error("limit", f"{name} would run past the limit of 2 hours. Start or end it sooner.")

    def saved(self) -> tuple["Agenda", dict[str, Any]]:
        return self._copy(), {name: task.unit.checkpoint() for name, task in self.tasks.items() if task.unit}

    def restored(self, states: dict[str, Any]) -> "Agenda":
        agenda = self._copy()
        for name, task in agenda.tasks.items():
            if task.unit:
                task.unit = type(task.unit)()
                task.unit.restore(states[name])
        return agenda

    def _copy(self) -> "Agenda":
        tasks = {name: replace(task) for name, task in self.tasks.items()}
        return Agenda(tasks, {name: dict(events) for name, events in self.history.items()}, self.changed)

    def _happened(self, term: Term) -> float:
        return self.history.get(term.instruction, {}).get(term.event.lower(), inf)

    def _at_best(self, term: Term) -> float:
        is_over = term.instruction in self.history and term.instruction not in self.tasks
        return self._happened(term) if is_over else 0.0

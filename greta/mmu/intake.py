"""Checks new instructions, gives each its ID, avatar and unit, and puts them on the agenda."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from greta.mmu.agenda import Agenda, Task
from greta.mmu.instruction import Instruction, flattened
from greta.mmu.properties import read_properties
from greta.mmu.registry import Registry
from greta.mmu.unit import CannotError, Unit
from greta.model.diagnostics import GretaError
from greta.model.frozen import frozen
from greta.world.body import Body


@frozen(eq=False)
class Intake:
    agenda: Agenda
    bodies: Mapping[str, Body]
    registry: Registry

    def assign(self, instructions: Iterable[Instruction]) -> list[str]:
        """Queues all or, if one is at fault, none. Gives their IDs."""
        tasks: dict[str, Task] = {}
        given = list(instructions)
        taken = {*self.agenda.history, *(each.id for each in flattened(given))}
        numbers = (name for n in count(1) if (name := f"#{n}") not in taken)
        names = [self._prepare(instruction, tasks, numbers) for instruction in given]
        known = {*taken, *tasks}
        spellings = {name.casefold(): name for name in sorted(known)}
        for name, task in tasks.items():
            task.instruction = task.instruction.respelt(
                lambda given: given if given in known else spellings.get(given.casefold(), given)
            )
            old = self.agenda.tasks.get(name)
            if old and old.running:
                old.update = replace(
                    task.instruction, start=None, end=old.instruction.end, actions=old.instruction.actions
                )
            else:
                self.agenda.tasks[name], self.agenda.history[name] = task, {}
        self.agenda.changed = True
        self.agenda.wake_all()
        return names

    def _prepare(self, instruction: Instruction, tasks: dict[str, Task], numbers: Iterator[str]) -> str:
        name, source = instruction.id or next(numbers), instruction.source
        if name in tasks:
            line = tasks[name].instruction.source.line
            where = f"on line {line}" if line else "given twice"
            raise source.error(
                "duplicate-id", f'the ID "{name}" is already {where}. Give each instruction its own.'
            )
        old = self.agenda.tasks.get(name)
        avatar = instruction.avatar or (old.instruction.avatar if old else next(iter(self.bodies)))
        if clip := self.bodies[avatar].motion.situation.clip:
            message = f'instructions need the legs, and the clip "{clip.name}" has them. Leave it out.'
            raise source.error("clip", message)
        instruction, unit = replace(instruction, id=name, avatar=avatar), None
        tasks[name] = task = Task(instruction, None)
        if self._has_unit(instruction):
            unit = _made(self.registry.choose(instruction), instruction, self.bodies[avatar])
            instruction = unit.instruction
        if old and old.running and (type(old.unit) is not type(unit) or old.instruction.avatar != avatar):
            running = f'"{name}" is running as {old.instruction.motion_type}'
            raise source.error(
                "duplicate-id", f"{running}. An update needs the same MotionType and AvatarID."
            )
        children = [replace(c, id=self._prepare(c, tasks, numbers)) for c in instruction.children]
        task.instruction, task.unit = replace(instruction, children=tuple(children)), unit
        return name

    def _has_unit(self, instruction: Instruction) -> bool:
        """A group's own motion type is often a mere label."""
        if not instruction.children:
            return True
        try:
            kind = self.registry.choose(instruction)
        except GretaError:
            return False
        is_built_in = kind.__module__.startswith("greta.")
        return bool(instruction.properties) or not is_built_in


def _made(kind: type[Unit], instruction: Instruction, body: Body) -> Unit:
    unit = kind()
    values = {**read_properties(kind.properties, instruction, body), **instruction.values}
    unit.instruction = replace(instruction, values=values)
    try:
        kind.validate(unit.instruction, body)
        unit.initialize(body)
    except CannotError as error:
        raise instruction.source.error("invalid", f"{str(error).rstrip('.')}.") from None
    return unit

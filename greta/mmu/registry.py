"""Which unit runs an instruction: the user's own, a built-in one, or one from another package."""

from collections.abc import Iterable
from functools import cached_property

from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.mmu.units import UNITS
from greta.model.diagnostics import Source, did_you_mean

ENTRY_POINTS = "greta.units"


class Registry:
    """A unit's MMUID is its class's name."""

    def __init__(self, own: Iterable[type[Unit]] = ()) -> None:
        self._own = tuple(own)
        for unit in self._own:
            _check(unit, Source())

    def choose(self, instruction: Instruction) -> type[Unit]:
        """By MMUID, else by motion type, with the instruction's name choosing among units of one type."""
        given = next((node for key, node in instruction.properties.items() if key.lower() == "mmuid"), None)
        kind, name = instruction.motion_type.casefold(), instruction.name.casefold()
        if given is not None and given.text():
            for unit in self._all:
                if unit.__name__.casefold() == given.text().casefold():
                    return unit
            advice = did_you_mean(given.text(), (unit.__name__ for unit in self._all))
            raise given.source.error("unknown-unit", f'no unit "{given.text()}".{advice}{self._faults}')
        # Looking through other packages takes time, and they matter only if named or needed.
        known = (*self._own, *UNITS)
        units = [unit for unit in known if unit.motion_type.casefold() == kind]
        if not units or (name and all(unit.__name__.casefold() != name for unit in units)):
            units = [unit for unit in self._all if unit.motion_type.casefold() == kind]
        if not units:
            types = dict.fromkeys(unit.motion_type for unit in self._all)
            short = [each for each in types if each.casefold().rpartition("/")[2] == kind]
            advice = did_you_mean(short[0] if short else instruction.motion_type, types)
            advice = advice or f" Choose from: {', '.join(types)}."
            message = f'no motion type "{instruction.motion_type}".{advice}{self._faults}'
            raise instruction.source.error("unknown-motion-type", message)
        return next((unit for unit in units if unit.__name__.casefold() == name), units[0])

    @property
    def _all(self) -> tuple[type[Unit], ...]:
        return (*self._own, *UNITS, *self._installed[0])

    @property
    def _faults(self) -> str:
        return "".join(self._installed[1])

    @cached_property
    def _installed(self) -> tuple[list[type[Unit]], list[str]]:
        from importlib.metadata import entry_points

        units, faults = [], []
        for entry in entry_points(group=ENTRY_POINTS):
            try:
                units.append(_check(entry.load(), Source(entry.value)))
            except Exception as error:
                # One package's fault must not stop the instructions that need none of it.
                faults.append(f' The unit "{entry.name}" did not load ({error}).')
        return units, faults


def _check(unit: object, source: Source) -> type[Unit]:
    if not (isinstance(unit, type) and issubclass(unit, Unit) and unit.motion_type):
        raise source.error("usage", f"{unit!r} is not a subclass of greta.mmu.Unit with a motion_type.")
    return unit

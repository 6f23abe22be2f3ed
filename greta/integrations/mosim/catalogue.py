"""The units that the adapter offers: each of ours, and the whole co-simulator as one."""

from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct
from greta.mmu.unit import Unit
from greta.mmu.units import UNITS
from greta.model.release import VERSION
from greta.runtime.talk import Talk

CO_SIMULATION = "greta.CoSimulation"

KINDS: dict[str, type[Unit]] = {f"greta.{unit.__name__}": unit for unit in (*UNITS, Talk)}
"""By MMU ID."""

_EVENTS = ["start", "end", "abort", "initError", "exception", "warning"]


def descriptions(co_simulation_name: str) -> dict[str, Struct]:
    """MMUDescriptions by ID. A Unity scene finds its remote co-simulator by name."""

    def describe(key: str, name: str, motion_type: str, summary: str, parameters: list[Struct]) -> Struct:
        head = name, key, "greta-agent", motion_type, "Python", "greta-agent", VERSION
        return M.UnitDescription(*head, {}, _EVENTS, summary, summary, parameters)

    found = {}
    for key, unit in KINDS.items():
        declared = (unit.properties or {}).items()
        parameters = [M.Parameter(name, "string", "", kind.required) for name, kind in declared]
        summary = f"greta-agent's unit for {unit.motion_type}."
        found[key] = describe(key, f"Greta{unit.__name__}", unit.motion_type, summary, parameters)
    summary = "greta-agent's co-simulator, with all of its units."
    return found | {CO_SIMULATION: describe(CO_SIMULATION, co_simulation_name, "coSimulation", summary, [])}

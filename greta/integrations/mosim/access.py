"""The methods of MCoSimulationAccess: instructions for, and events from, a co-simulator that a host steps."""

from contextlib import suppress
from dataclasses import dataclass

from greta.integrations.mosim.adapter import accepted
from greta.integrations.mosim.catalogue import CO_SIMULATION
from greta.integrations.mosim.listeners import Listeners, own_address
from greta.integrations.mosim.sessions import Sessions
from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct
from greta.model.diagnostics import GretaError, Source, quoted

NAME = "MOSIM co-simulation access"


@dataclass(frozen=True, slots=True, eq=False)
class CoSimulationAccess:
    description: Struct
    sessions: Sessions
    listeners: Listeners
    caller: str

    def GetStatus(self) -> dict[str, str]:
        return {"Running": "True"}

    def GetDescription(self) -> Struct:
        return self.description

    def Setup(self, avatar: object, properties: object) -> None:
        """As in MOSIM, this and the next have nothing to do: the host sets the avatar up."""

    def Consume(self, properties: object) -> dict[str, str]:
        return {}

    def Dispose(self, properties: object) -> None:
        """The service goes on, since others may be using it."""

    def Restart(self, properties: object) -> Struct:
        return M.Answer(False, ["The service restarts only with greta serve."])

    def AssignInstruction(self, instruction: Struct, properties: object) -> Struct:
        with self.sessions.co_simulation(instruction.avatar) as (avatar, scene):
            return accepted(avatar.assign(instruction, None, CO_SIMULATION, scene))

    def CheckPrerequisites(self, instruction: Struct) -> Struct:
        with self.sessions.co_simulation(instruction.avatar) as (avatar, scene):
            reason = avatar.waits_for(instruction, CO_SIMULATION, scene)
        return M.Answer(False, [reason]) if reason else M.Answer(True)

    def GetBoundaryConstraints(self, instruction: Struct) -> list[Struct]:
        return []

    def Abort(self, avatar_id: str | None) -> None:
        with self.sessions.co_simulation(avatar_id) as (avatar, _):
            avatar.abort(None, CO_SIMULATION)

    def AbortInstruction(self, instruction: str) -> None:
        self.AbortInstructions([instruction])

    def AbortInstructions(self, instructions: list[str]) -> None:
        """Of any avatar. Those that are found are aborted even if others are not."""
        missing = dict.fromkeys(instructions)
        for avatar, shared in self.sessions.co_simulating():
            for name in instructions:
                with shared.lock, suppress(GretaError):
                    avatar.abort(name, CO_SIMULATION)
                    missing.pop(name, None)
        for name in missing:
            raise Source().error("unknown-instruction", f"no instruction {quoted(name)} waits or runs.")

    def RegisterAtEvent(self, endpoint: Struct, kind: str, avatar_id: str | None) -> None:
        self.listeners.add(own_address(endpoint, self.caller), kind, avatar_id or "")

    def UnregisterAtEvent(self, endpoint: Struct, kind: str, avatar_id: str | None) -> None:
        self.listeners.remove(own_address(endpoint, self.caller), kind, avatar_id or "")

    def GetCurrentEvents(self, avatar_id: str | None) -> Struct:
        with self.sessions.co_simulation(avatar_id) as (avatar, _):
            return avatar.history.current

    def GetHistory(self, kind: str, avatar_id: str | None) -> list[Struct]:
        with self.sessions.co_simulation(avatar_id) as (avatar, _):
            return avatar.history.having(kind)

    def GetHistoryFromTime(self, start: float, end: float, kind: str, avatar_id: str | None) -> list[Struct]:
        return [frame for frame in self.GetHistory(kind, avatar_id) if start <= frame.time < end]

    def GetHistoryFromFrames(self, start: int, end: int, kind: str, avatar_id: str | None) -> list[Struct]:
        return [frame for frame in self.GetHistory(kind, avatar_id) if start <= frame.frame < end]

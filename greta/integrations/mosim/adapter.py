"""The methods of MMIAdapter, by which a host loads our units and steps them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from greta.integrations.log import warn
from greta.integrations.mosim.avatar import Avatar
from greta.integrations.mosim.listeners import Listeners
from greta.integrations.mosim.sessions import Sessions
from greta.integrations.mosim.simulation import AvatarSimulation
from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct
from greta.live.hosted import HostedAgent
from greta.model.diagnostics import Source, did_you_mean, quoted

NAME = "MOSIM adapter"


def accepted(notes: list[str]) -> Struct:
    for text in notes:
        warn(NAME, text)
    return M.Answer(True, notes or None)


@dataclass(frozen=True, slots=True, eq=False)
class Adapter:
    agent: HostedAgent
    """Gives the character and the options. Hosts keep their own time, so its clock plays no part."""
    folder: Path
    description: Struct
    units: Mapping[str, Struct]
    sessions: Sessions
    listeners: Listeners

    def GetStatus(self) -> dict[str, str]:
        return {"Total Sessions": str(len(self.sessions)), "Loadable MMUs": str(len(self.units))}

    def GetAdapterDescription(self) -> Struct:
        return self.description

    def GetLoadableMMUs(self) -> list[Struct]:
        return list(self.units.values())

    def GetDescription(self, unit: str, session_id: str | None) -> Struct:
        """MOSIM's own adapter goes by the name, in spite of the argument's."""
        for each in self.units.values():
            if unit in (each.id, each.name):
                return each
        raise Source().error("unknown-unit", f"no unit {quoted(unit)}.{did_you_mean(unit, self.units)}")

    def CreateSession(self, session_id: str) -> None:
        self.sessions.create(session_id)

    def CloseSession(self, session_id: str) -> None:
        self.sessions.close(session_id)

    def LoadMMUs(self, units: list[str], session_id: str) -> dict[str, str]:
        """A host sends every adapter the IDs of all adapters' units, and reads only the keys."""
        ours = [unit for unit in units if unit in self.units]
        with self.sessions.use(session_id) as session:
            session.loaded = list(dict.fromkeys([*session.loaded, *ours]))
        return {unit: unit for unit in ours}

    def GetMMus(self, session_id: str) -> list[Struct]:
        with self.sessions.use(session_id) as session:
            return [self.units[unit] for unit in session.loaded]

    def PushScene(self, update: Struct, session_id: str) -> None:
        with self.sessions.use(session_id) as session:
            session.shared.scene, session.shared.last_update = session.shared.scene.updated(update), update

    def GetScene(self, session_id: str) -> list[Struct]:
        with self.sessions.use(session_id) as session:
            return [thing.given for thing in session.shared.scene.objects.values()]

    def GetSceneChanges(self, session_id: str) -> Struct:
        with self.sessions.use(session_id) as session:
            return session.shared.last_update

    def Initialize(self, description: Struct, properties: object, unit: str, session_id: str) -> None:
        """A unit's second call starts the avatar afresh."""
        with self.sessions.use(session_id) as session:
            if unit not in session.loaded:
                raise Source().error("usage", f"the unit {quoted(unit)} is not loaded; call LoadMMUs.")
            old = session.avatar
            if old and unit not in old.units and old.simulation.fitting.host.avatar == description.avatar:
                old.units.add(unit)
            else:
                simulation = AvatarSimulation(description, self.agent.preparer, self.folder)
                session.avatar = Avatar(simulation, self.listeners.tell, {unit, *(old.units if old else ())})

    def CheckPrerequisites(self, instruction: Struct, unit: str, session_id: str) -> Struct:
        with self.sessions.use(session_id) as session:
            reason = session.running(unit).waits_for(instruction, unit, session.shared.scene)
        return M.Answer(False, [reason]) if reason else M.Answer(True)

    def GetBoundaryConstraints(self, instruction: Struct, unit: str, session_id: str) -> list[Struct]:
        """None: our units start from any posture."""
        return []

    def AssignInstruction(self, instruction: Struct, state: Struct, unit: str, session_id: str) -> Struct:
        with self.sessions.use(session_id) as session:
            return accepted(session.running(unit).assign(instruction, state, unit, session.shared.scene))

    def DoStep(self, seconds: float, state: Struct, unit: str, session_id: str) -> Struct:
        with self.sessions.use(session_id) as session:
            return session.running(unit).step(seconds, state, unit, session.shared.scene)

    def Abort(self, instruction: str | None, unit: str, session_id: str) -> None:
        with self.sessions.use(session_id) as session:
            session.running(unit).abort(instruction, unit)

    def Dispose(self, unit: str, session_id: str, avatar_id: str | None) -> None:
        """MOSIM's hosts close the session first."""
        if session_id in self.sessions:
            with self.sessions.use(session_id) as session:
                if session.avatar and unit in session.avatar.units:
                    session.avatar.abort(None, unit)
                    session.avatar.units.remove(unit)
                    session.avatar = session.avatar if session.avatar.units else None

    def ExecuteFunction(self, name: str | None, *_: object) -> dict[str, str]:
        """No exception, since hosts do not expect one here."""
        warn(NAME, f"ExecuteFunction: our units have no function {quoted(name or '')}.")
        return {}

    def CreateCheckpoint(self, unit: str, session_id: str, avatar_id: str | None) -> bytes:
        with self.sessions.use(session_id) as session:
            return session.running(unit).checkpoint()

    def RestoreCheckpoint(self, unit: str, session_id: str, key: bytes, avatar_id: str | None) -> None:
        with self.sessions.use(session_id) as session:
            session.running(unit).restore(key)

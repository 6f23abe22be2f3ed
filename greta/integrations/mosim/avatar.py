"""The units that a host has loaded for one avatar. They share one body, which steps once a frame."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from greta.integrations.mosim.catalogue import CO_SIMULATION, KINDS
from greta.integrations.mosim.history import History
from greta.integrations.mosim.instructions import Translator
from greta.integrations.mosim.layering import joints_of, laid_over, with_wrists
from greta.integrations.mosim.scene import HostScene
from greta.integrations.mosim.simulation import AvatarSimulation, StepResult
from greta.integrations.mosim.structs import M, their_pose
from greta.integrations.rpc import Struct
from greta.model.diagnostics import GretaError, Source, quoted
from greta.runtime.simulator import SavedSimulation

MAX_INSTRUCTIONS = 1000
"""That one avatar runs or keeps waiting."""

_MAX_CHECKPOINTS = 64
_LONGEST_STEP_S = 60.0
_SIDES = {"left": ("left",), "right": ("right",), "both": ("left", "right")}


@dataclass(frozen=True, slots=True)
class _Job:
    unit: str
    name: str
    sides: tuple[str, ...]
    since: float


@dataclass(slots=True, eq=False)
class Avatar:
    """Its owner holds a lock around every call."""

    simulation: AvatarSimulation
    tell: Callable[[Struct, Struct], None]
    """Is given the co-simulator's MCoSimulationEvents and posture of each frame."""
    units: set[str] = field(default_factory=set)
    history: History = field(default_factory=History)
    _jobs: dict[str, _Job] = field(default_factory=dict)
    _events: dict[str, list[Struct]] = field(default_factory=dict)
    """By unit, those that the host has yet to get."""
    _frame: StepResult | None = None
    _served: set[str] = field(default_factory=set)
    _carried: bool = False
    _saved: dict[bytes, tuple[SavedSimulation, int, dict[str, _Job], History]] = field(default_factory=dict)

    @property
    def is_co_simulated(self) -> bool:
        """A host with a co-simulator of its own loads ours too, with every other unit, and never steps it."""
        return CO_SIMULATION in self.units and (len(self.units) == 1 or self.history.current.frame > 0)

    def assign(self, given: Struct, state: Struct | None, unit: str, scene: HostScene) -> list[str]:
        """Gives notes on what it skipped."""
        if len(self._jobs) >= MAX_INSTRUCTIONS:
            raise Source(given.id).error(
                "limit", f"the avatar has its limit of {MAX_INSTRUCTIONS:,} instructions."
            )
        if state is not None:
            self.simulation.stand_as(self.simulation.fitting.host.read(state.current))
        translator = self._translator(scene)
        whole = unit == CO_SIMULATION
        name = self.simulation.assign(
            translator.whole(given) if whole else translator.alone(given, KINDS[unit])
        )
        waiting = [(name, given)]
        for key, each in waiting:
            hand = next((v for k, v in (each.properties or {}).items() if k.lower() == "hand"), "")
            job = _Job(unit, each.name, _SIDES.get(hand.strip().lower(), ()), self.simulation.simulator.time)
            self._jobs.setdefault(key, job)
            waiting += [(child.id.strip(), child) for child in each.children or () if whole and child.id]
        self._frame = None
        return translator.notes

    def waits_for(self, given: Struct, unit: str, scene: HostScene) -> str | None:
        alike = (kind for kind in KINDS.values() if kind.motion_type == given.motion_type)
        kind = KINDS.get(unit) or next(alike, None)
        if kind is None:
            return None
        try:
            return self.simulation.waits_for(self._translator(scene).alone(given, kind), kind)
        except GretaError:
            return None  # A host would ask again for ever. Its AssignInstruction gets the refusal.

    def abort(self, name: str | None, unit: str) -> None:
        """With no name, all of the unit's instructions."""
        own = [key for key, job in self._jobs.items() if job.unit == unit]
        everything = name in (None, "", "-1")
        if not everything and name not in own and unit == CO_SIMULATION:
            raise Source().error("unknown-instruction", f"no instruction {quoted(name or '')} waits or runs.")
        for key in own if everything else [key for key in own if key == name]:
            self.simulation.simulator.abort(key)
            if unit != CO_SIMULATION:
                del self._jobs[key]  # The host's co-simulator reports the end.
            elif everything:
                self._events.setdefault(unit, []).append(M.Event(self._jobs[key].name, "abort", key))

    def step(self, seconds: float, state: Struct | None, unit: str, scene: HostScene) -> Struct:
        """An MSimulationResult. A unit that has had this frame asks for the next."""
        if not 0 <= seconds <= _LONGEST_STEP_S:
            raise Source().error("invalid", f"a step is 0 to {_LONGEST_STEP_S:g} s long, not {seconds}.")
        host, now = self.simulation.fitting.host, self.simulation.simulator.time
        below = None if state is None else host.read(state.current)
        jobs = [job for job in self._jobs.values() if job.unit == unit]
        manipulations = list(state.manipulations or ()) if state else []
        if state and unit != CO_SIMULATION and not jobs and unit not in self._events:
            # The host's co-simulator goes on stepping a unit that has refused its instruction.
            return M.Result(state.current, state.constraints or [], state.events or [], manipulations)
        if self._frame is None or unit in self._served:
            self._carried = below is not None and self.simulation.stand_as(below)
            self.simulation.see(scene)
            self._frame, self._served = self._advance(seconds), set()
            if moved := [M.Placement(key, *their_pose(at)) for key, at in self._frame.moved.items()]:
                manipulations.append(M.Manipulation(moved))
        self._served.add(unit)
        channels, events = self._frame.channels, self._events.pop(unit, [])
        constraints = list(state.constraints or ()) if state else []
        if unit != CO_SIMULATION:
            kind, sides = KINDS[unit].motion_type, sorted({side for job in jobs for side in job.sides})
            elapsed = now + seconds - min((job.since for job in jobs), default=0.0)
            if below is not None:
                channels = laid_over(
                    host, below, channels, joints_of(host, kind, sides, self._carried), elapsed
                )
            constraints = with_wrists(constraints, host, channels, kind, sides)
        posture = M.Posture(host.avatar, host.values(channels))
        if unit == CO_SIMULATION:
            self.history = self.history.after(events, self.simulation.simulator.time)
            self.tell(self.history.current, posture)
        passed_on = state.events or () if state and unit != CO_SIMULATION else ()
        return M.Result(posture, constraints, [*passed_on, *events], manipulations)

    def checkpoint(self) -> bytes:
        """A key to a state that stays here, so that no bytes from outside ever become objects."""
        key, checkpoint = secrets.token_bytes(16), self.simulation.simulator.checkpoint()
        self._saved[key] = checkpoint, self.simulation.scene.build, dict(self._jobs), self.history
        if len(self._saved) > _MAX_CHECKPOINTS:
            del self._saved[next(iter(self._saved))]
        return key

    def restore(self, key: bytes) -> None:
        if key not in self._saved:
            raise Source().error(
                "invalid", f"this is none of the avatar's last {_MAX_CHECKPOINTS} checkpoints."
            )
        checkpoint, build, jobs, history = self._saved[key]
        if build != self.simulation.scene.build:
            raise Source().error("invalid", "objects were added, removed or reshaped since this checkpoint.")
        self.simulation.restore(checkpoint)
        self._jobs, self.history, self._events, self._frame = dict(jobs), history, {}, None

    def _translator(self, scene: HostScene) -> Translator:
        self.simulation.see(scene)
        return Translator(scene, self.simulation.pivots)

    def _advance(self, seconds: float) -> StepResult:
        frame = self.simulation.step(max(seconds, 1e-6))  # A paused Unity scene steps by 0.
        for event in frame.events:
            job, key = self._jobs.get(event.instruction), event.instruction
            if job is None:
                continue
            kinds = [event.type]
            if job.unit != CO_SIMULATION:
                # The host's co-simulator raises `start` itself, and lets go of a unit only on `end`.
                kinds = {"start": [], "abort": ["abort", "end"]}.get(event.type, kinds)
            reason = {"Reason": event.reason} if event.reason else None
            self._events.setdefault(job.unit, []).extend(
                M.Event(job.name, kind, key, reason) for kind in kinds
            )
            if event.type in ("end", "abort"):
                del self._jobs[key]
        return frame

"""The motion instructions of a session's requests: a co-simulator for its one body, stepped on each frame."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from greta.body.sides import SIDES, Side
from greta.mmu.cosimulator import CoSimulator
from greta.mmu.handling import let_go, straighten
from greta.mmu.instruction import Instruction, flattened
from greta.mmu.registry import Registry
from greta.model.diagnostics import GretaError
from greta.runtime.instructions import InstructionFile, read_script
from greta.runtime.requests.progress import Progress
from greta.runtime.requests.request import Request
from greta.runtime.session import Session
from greta.runtime.talk import Talk
from greta.scene.tree import Scene
from greta.world.world import NO_SCENE

Assigned = Sequence[str] | GretaError
"""The IDs of a request's instructions, or why none was taken."""

_REMEMBERED = 2000  # Finished instructions, whose events later conditions may name.
_WATCHING_S = 0.15  # Between the steps of instructions that only wait, or hold what they have reached.


class Assignments:
    """Its owner holds a lock around every call. Only a step runs outside it, and one at a time."""

    def __init__(self, session: Session, progress: Progress) -> None:
        self._session, self._progress = session, progress
        self._co = CoSimulator({session.id: session}, Registry((Talk,)))
        self._scene = self._own_scene()
        self._owners: dict[str, Request] = {}
        self._new: tuple[Request, InstructionFile] | None = None
        self._stepped, self._next_step, self._abort = -inf, inf, False
        self._answered: tuple[str, tuple[Side, ...]] | None = None
        self._taking = ""
        """The last offer that the body has answered, and the instruction by which it did."""

    @property
    def ready(self) -> bool:
        """Whether it can take a step on the next frame."""
        return self._stepped < self._session.time

    @property
    def due(self) -> bool:
        """An abort cannot wait for the next frame, where it would cut off what has been asked for since."""
        wanted = self._next_step <= self._session.time or self._session.offer is not self._answered
        return self._abort or (wanted and self.ready)

    @property
    def next_due(self) -> float:
        """Until this time there is no step to take and no scene to follow."""
        return -inf if self._abort or self._own_scene() is not self._scene else self._next_step

    def abort(self) -> None:
        """The requests have been ended; their instructions end on the next step."""
        self._abort, self._owners, self._new = self._stepped > -inf, {}, None

    def follow_scene(self) -> None:
        """Go to the scene that a switch or an edit has brought, unless there is work in the old one."""
        scene = self._own_scene()
        if scene is not self._scene and not (self._co.agenda.tasks or self._session.motion.at_work):
            self._scene = scene
            self._session.enter(scene)

    def next_step(self, request: Request | None) -> Callable[[], Assigned]:
        """The work for the next frame, with this request's instructions added. Its result is for `report`."""
        session, script = self._session, request.parts[0].script if request else None
        if request is not None and script is not None:
            self._new = request, script
            if script.scene is not None:
                session.preparer = session.preparer.changed(scene=script.scene)
        abort, self._abort, self._stepped = self._abort, False, session.time
        return partial(self._step, abort, script)

    def report(self, assigned: Assigned) -> None:
        """Give the feedback of a step, and end the requests that are done."""
        session, co, progress, time = self._session, self._co, self._progress, self._session.time
        if self._new is not None:
            self._begin(*self._new, assigned)
        for event in co.events:
            if owner := self._owners.get(event.instruction):
                progress.passed(owner, time, event)
        for said in session.said:
            if owner := self._owners.get(said.instruction):
                progress.reported(owner, said.report, said.time)
        for diagnostic in co.diagnostics:
            progress.warn_of(self._owners.get(diagnostic.behaviour), diagnostic, time)
        co.events, co.diagnostics, session.said, self._new = [], [], (), None
        stalled, tasks = co.is_stalled, co.agenda.tasks
        # One that only holds what it has reached does not keep its request open.
        unfinished = (name for name, task in tasks.items() if not (task.running and stalled))
        working = {self._owners[name] for name in unfinished if name in self._owners}
        self._pass_to({name: owner for name, owner in self._owners.items() if owner in working})
        moving = not stalled or session.still_from > time
        self._next_step = time if moving else time + _WATCHING_S if tasks else inf

    def give_up(self) -> None:
        """A unit has failed in a way that the co-simulator does not know of, so all its instructions end."""
        requests = {*self._owners.values(), *(self._new[:1] if self._new else ())}
        for request in requests:
            self._progress.end(request, self._session.time, "failed")
        # If ending them fails too, it is not tried for ever.
        self._abort, self._owners, self._new, self._next_step = bool(requests), {}, None, inf

    def _own_scene(self) -> Scene | None:
        return self._session.preparer.options.scene or self._session.latest_character.scene

    def _begin(self, request: Request, script: InstructionFile, assigned: Assigned) -> None:
        time = self._session.time
        request.parts.clear()
        if isinstance(assigned, GretaError):
            request.failed = True
            for diagnostic in assigned.diagnostics:
                self._progress.warn_of(request, diagnostic, time)
            return
        self._progress.begun(request, time)
        for entry in script.avatars.values():
            message = '"avatars" is left aside: a live agent keeps its own character and place.'
            self._progress.warn_of(request, entry.source.warning("live-avatars", message), time)
        request.working = True
        # An instruction that is updated passes to the request that updates it.
        self._pass_to(self._owners | dict.fromkeys(assigned, request))

    def _pass_to(self, owners: dict[str, Request]) -> None:
        for request in {*self._owners.values()} - {*owners.values()}:
            request.working, request.end = False, self._session.time
        self._owners = owners

    def _step(self, abort: bool, script: InstructionFile | None) -> Assigned:
        session, co, scene = self._session, self._co, self._own_scene()
        if not co.agenda.tasks:
            co.time = session.time
        moves_out = script is not None and scene is not self._scene
        if abort or moves_out:
            co.abort()
            co.step(session.time)
            co.events.clear()
            if moves_out:
                self._scene = scene
                session.enter(scene)
            self._let_go()
        if script is not None and session.home.scene is (scene or NO_SCENE):
            session.enter(session.overlay(scene))  # Units need a world with the overlay's objects in it.
        assigned = self._assign(script) if script else ()
        self._answer_offer()
        co.step(session.time)
        session.tidy()
        if co.is_stalled:
            co.warn_of_waiting()
        for name in list(co.agenda.history)[:-_REMEMBERED]:
            if name not in co.agenda.tasks:
                del co.agenda.history[name]
        return assigned

    def _assign(self, script: InstructionFile) -> Assigned:
        tasks, limit = self._co.agenda.tasks, self._session.limits.instructions
        try:
            if len(tasks) + len(script.instructions) > limit:
                message = f"the agent is over its limit of {limit} instructions. Send fewer at a time."
                raise script.instructions[0].source.error("queue-full", message)
            names = self._co.assign(_for(self._session.id, each) for each in script.instructions)
        except GretaError as error:
            return error
        return [each.id for each in flattened(tasks[name].instruction for name in names)]

    def _answer_offer(self) -> None:
        """Takes what another agent hands over, once its own work is done. No request owns this."""
        body, co, offer = self._session, self._co, self._session.offer
        if offer is self._answered:
            return
        if self._answered and self._taking in co.agenda.tasks and self._answered[0] not in body.motion.holds:
            co.abort(self._taking)  # The giver has thought better of it.
            co.step(body.time)
            let_go(body, [side for side in self._answered[1] if not body.holding(side)])
        self._answered, self._taking = None, ""
        if offer is None or co.agenda.has_work(body.id, ""):
            return
        self._answered, (name, sides) = offer, offer
        if body.world.holder(name) not in (None, body):
            hand = sides[0] if len(sides) == 1 else "both"
            properties = {"TargetID": name, "Hand": hand, "FinishWithGoal": True}
            script = read_script({"MotionType": "Object/PickUP", "Properties": properties}, "handover")
            (self._taking,) = co.assign(script.instructions)

    def _let_go(self) -> None:
        """Goals outlive their instructions. After an interruption, only a hand that holds keeps its own."""
        body = self._session
        if body.motion.at_work:
            let_go(body, [side for side in SIDES if not body.holding(side)])
            straighten(body, 1.0)
        for layer in body.motion.looks:
            body.look_at(None, layer)
        body.hold_posture({}, 1.0)


def _for(avatar: str, instruction: Instruction) -> Instruction:
    children = tuple(_for(avatar, child) for child in instruction.children)
    return replace(instruction, avatar=avatar, children=children)

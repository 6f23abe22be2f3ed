"""Hands a live agent's motion instructions to its workshop a frame at a time, and reports on them."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from greta.live.pacer import Pacer
from greta.live.playout import Playout
from greta.live.progress import Progress
from greta.live.requests import Request
from greta.model.diagnostics import GretaError
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene

if TYPE_CHECKING:
    from greta.live.workshop import Stepped, Workshop
    from greta.runtime.instructions import InstructionFile


class Foreman:
    """Its owner holds a lock around every call."""

    def __init__(
        self, id: str, preparer: Preparer, playout: Playout, progress: Progress, pacer: Pacer
    ) -> None:
        self.project = Path.cwd()
        """Instructions can name files only here."""
        self._id, self._preparer, self._playout = id, preparer, playout
        self._progress, self._pacer = progress, pacer
        self._workshop: Workshop | None = None
        self._scene: Scene | None = None
        self._step: Future[Stepped] | None = None
        self._owners: dict[str, Request] = {}
        self._new: tuple[Request, InstructionFile] | None = None
        self._frame, self._busy, self._abort = -1, False, False

    @property
    def ready(self) -> bool:
        """Whether it can take a step on the next frame."""
        return self._frame < self._playout.frame and (self._step is None or self._step.done())

    @property
    def due(self) -> bool:
        return (self._busy or self._abort) and self.ready

    def abort(self) -> None:
        """The requests have been ended; their instructions end on the next step."""
        self._abort, self._owners, self._new = self._workshop is not None, {}, None

    def step(
        self,
        request: Request | None,
        surround: Callable[[Scene | None], Scene | None],
        wake: Callable[[], None],
    ) -> "Future[Stepped]":
        """Begin the step of the next frame, with this request's instructions added."""
        from greta.live.workshop import Orders, Workshop

        preparer, flow = self._preparer, self._playout.fork()
        script, scene = request.parts[0].script if request else None, None
        if request is not None and script is not None:
            self._new = request, script
            if script.scene is not None:
                preparer.options = replace(preparer.options, scene=script.scene)
            own = preparer.options.scene or flow.character.scene
            if self._workshop is None or own is not self._scene:
                self._scene, scene = own, surround(own) or Scene()
        self._workshop = self._workshop or Workshop(self._id, preparer, self.project)
        job = partial(self._workshop.step, flow, Orders(self._abort, script, scene))
        self._frame, self._abort, self._step = flow.frame, False, self._pacer.run(job, wake)
        return self._step

    def take_up(self, stepped: "Stepped") -> None:
        playout, progress, time = self._playout, self._progress, self._playout.time
        if stepped.flow is not None or stepped.things.put is not playout.things.put:
            playout.things = stepped.things
            playout.play(stepped.flow or playout.flow)
        self._busy, new, self._new = stepped.busy, self._new, None
        if new is not None:
            self._begin(*new, stepped)
        for event in stepped.events:
            if owner := self._owners.get(event.instruction):
                progress.passed(owner, time, event)
        for said in stepped.said:
            if owner := self._owners.get(said.instruction):
                progress.reported(owner, said.report, said.time)
        for diagnostic in stepped.diagnostics:
            # They begin with their instruction's ID, in quotes.
            name = diagnostic.message.partition('"')[2].partition('"')[0]
            progress.warn_of(self._owners.get(name), diagnostic, time, name)
        working = {owner for name, owner in self._owners.items() if name in stepped.unfinished}
        for request in {*self._owners.values()} - working:
            request.working, request.end = False, time
        self._owners = {name: owner for name, owner in self._owners.items() if owner in working}

    def give_up(self) -> None:
        """A unit has failed in a way that the co-simulator does not know of, so all its instructions end."""
        for request in (*self._owners.values(), *(self._new[:1] if self._new else ())):
            self._progress.end(request, self._playout.time, "failed")
        self._busy, again = False, bool(self._owners or self._new)
        self.abort()
        self._abort = again  # If ending them fails too, it is not tried for ever.

    def _begin(self, request: Request, script: "InstructionFile", stepped: "Stepped") -> None:
        time = self._playout.time
        request.parts.clear()
        if isinstance(stepped.assigned, GretaError):
            request.failed = True
            for diagnostic in stepped.assigned.diagnostics:
                self._progress.warn_of(request, diagnostic, time)
            return
        self._progress.begun(request, time)
        for casting in script.avatars.values():
            message = '"avatars" is left aside: a live agent keeps its own character and place.'
            self._progress.warn_of(request, casting.source.warning("live-avatars", message), time)
        # An instruction that is updated passes to the request that updates it.
        earlier = {*self._owners.values()}
        self._owners |= dict.fromkeys(stepped.assigned, request)
        request.working = True
        for other in earlier - {*self._owners.values()}:
            other.working, other.end = False, time

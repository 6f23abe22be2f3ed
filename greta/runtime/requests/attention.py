"""What a session is and attends to between requests: its character, its gaze and its listening."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

import numpy as np

from greta.characters.manager import Loaded
from greta.model.arrays import Floats
from greta.model.diagnostics import GretaError, Source, did_you_mean
from greta.realizer.resolver import LISTENER_NAMES
from greta.runtime.character_switch import settled, settles_at, switch_character
from greta.runtime.requests.listening import Listener
from greta.runtime.requests.participant import Participant, nearest_to
from greta.runtime.requests.scheduler import Scheduler
from greta.runtime.session import Session
from greta.scene.tree import Scene
from greta.world.view import AvatarLeftError

GazeTarget = str | Sequence[float] | None
"""A name in the scene, a point in the agent's frame, or None for the listener."""

_PURSUIT_STEP_S = 0.12  # Each new aim makes the unsent frames anew, so a target is followed in steps.
_STILL_M = 0.005  # A target that has moved less gets no new aim.
_FARTHEST_M = 1e6
_ATTENDING_STEP_S = 0.12
_LOOKING_ROUND_S = 0.9  # In a crowd, finding who is near costs more than listening to them.
_EARSHOT_M, _MOST_HEARD = 4.0, 6
_PATIENCE_S = 4.0  # Of silence among the agents, after which it faces the user again.


class Attention:
    """Its owner holds a lock around every call."""

    def __init__(self, session: Session, scheduler: Scheduler, tell: Callable[[], None]) -> None:
        """`tell` is called when the character, the faults of its files or the listening state change."""
        self.loaded = session.preparer.manager.load(session.preparer.name)
        self.faults = self.loaded.diagnostics
        self.character = session.character
        """The latest, which the motion takes on as soon as no plan is being made."""
        self.listener = Listener(session.preparer.options.seed)
        self._participant, self._attended = Participant(self.listener, _PATIENCE_S), -inf
        self._near, self._looked_round = list[Session](), -inf
        self._session, self._scheduler, self._tell = session, scheduler, tell
        self._target: GazeTarget = None
        self._aim: Floats | None = None
        self._looked, self._follows = -inf, False

    def take(self, loaded: Loaded) -> None:
        """Go on with this character, be it another or this one as its files are now."""
        if loaded is self.loaded:
            return
        preparer, faults = self._session.preparer, loaded.diagnostics
        if loaded.character.name != preparer.name:
            self._session.preparer = preparer = preparer.changed(loaded.character.name)
        if loaded.character is not self.loaded.character:
            try:
                self.character = preparer.fitted(loaded.character)
            except GretaError as error:  # An edit has removed something that `set` names.
                faults = error.diagnostics
        self.loaded, self.faults = loaded, faults
        self._tell()

    def listen(self, state: str) -> None:
        before = self.listener.state
        self.listener.tell(state, self._session.time)
        if state != before:
            if "thinking" in (before, state):
                self._scheduler.stop_showing()
            self._tell()

    def look_at(self, target: GazeTarget) -> None:
        if isinstance(target, str):
            if self._locate(target) is None and target.lower() not in LISTENER_NAMES:
                names = (self._session.scene() or Scene()).names
                message = f'no object or agent "{target}" to look at.{did_you_mean(target, names)}'
                raise Source().error("unknown-target", message)
        elif target is not None:
            target = tuple(map(float, target))
            if len(target) != 3 or not all(abs(value) < _FARTHEST_M for value in target):
                raise Source().error("usage", "a point is three finite numbers: x, y and z in metres.")
        self._target, self._follows = target, True

    def between_frames(self) -> float:
        """It starts one change at most, and is called again after that, or else by the time that it gives."""
        session, scheduler = self._session, self._scheduler
        time, motion, latest = session.time, session.motion, session.latest_character
        if latest is not self.character:
            stance = (
                session.stance if latest.name == self.character.name else session.first_stance(self.character)
            )
            situation = replace(motion.situation, character=self.character, stance=stance)
            scheduler.revise(partial(switch_character, motion, situation, time, session.fps))
        elif settles_at(motion) <= time:
            scheduler.revise(partial(settled, motion, time, session.fps))
        elif motion.listening != self.listener.state:
            scheduler.revise(partial(replace, motion, listening=self.listener.state))
        elif self._follows and time >= self._looked + _PURSUIT_STEP_S - 1e-9 and self._pursue():
            pass
        elif self.listener.state != "idle" and scheduler.performing:
            if self.listener.state == "thinking" and session.spoken_until > time:  # It has its answer.
                self.listener.tell("idle", time)
                self._tell()
        elif self.listener.due <= time and not any(request.parts for request in scheduler.requests):
            scheduler.show(self.listener.respond(time))
        elif time >= self._attends_at() - 1e-9:
            self._attend_to_others()
        if motion.becoming or motion.listening != self.listener.state:
            return time
        pursues_at = self._looked + _PURSUIT_STEP_S if self._follows else inf
        return min(pursues_at, self.listener.due, self._attends_at())

    @property
    def _is_free(self) -> bool:
        return self.listener.state == "idle" and not self._session.is_apart

    def _attends_at(self) -> float:
        """With no one near and nothing to follow, it only looks round now and then."""
        soonest = min(self._attended + _ATTENDING_STEP_S, self._participant.due)
        if self._session.motion.partner or self._participant.is_engaged or (self._near and self._is_free):
            return soonest
        return max(soonest, self._looked_round + _LOOKING_ROUND_S) if self._is_free else inf

    def _attend_to_others(self) -> None:
        """It listens to other agents, unless it has been told to listen to the user."""
        session, scheduler, participant = self._session, self._scheduler, self._participant
        self._attended, is_free = session.time, self._is_free
        if is_free and session.time >= self._looked_round + _LOOKING_ROUND_S:
            self._near, self._looked_round = nearest_to(session, _EARSHOT_M, _MOST_HEARD), session.time
        others = [each for each in self._near if is_free and each.home is session.home and not each.is_apart]
        if not (others or session.motion.partner or participant.is_engaged):
            return
        try:
            motion = participant.attend(session, others)[0]
        except AvatarLeftError:  # Another thread has just removed it.
            self._near = []
            return
        if motion is not session.motion:
            scheduler.revise(lambda: motion)
            return
        answer = participant.answer(session)
        if answer and not (scheduler.performing or any(request.parts for request in scheduler.requests)):
            scheduler.show(self.listener.document_for(answer[0]), answer[1])

    def _locate(self, name: str) -> Floats | None:
        scene = self._session.scene(others=(name,))
        return scene.locate(name) if scene else None

    def _pursue(self) -> bool:
        """Whether the gaze needs a new aim."""
        target, time, motion = self._target, self._session.time, self._session.motion
        if isinstance(target, str):
            point = self._locate(target)
        else:
            point = None if target is None else np.array(target)
        point = point if point is None else motion.schedule.legs.sees(point, time)[0]
        self._looked = time
        # A replacement or a switch forgets the stance, and the gaze with it.
        held = "gaze" in motion.schedule.stance.postures
        moved = point is None or self._aim is None or np.abs(point - self._aim).max() > _STILL_M
        if (held and not moved) or (point is None and self._aim is None and target is not None):
            return False

        def aimed() -> None:
            self._aim, self._follows = point, self._target is not None or point is not None

        self._scheduler.revise(
            lambda: motion.playing(motion.schedule.looking_at(point, time, motion.situation), time), aimed
        )
        return True

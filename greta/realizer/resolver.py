"""Finds what each signal names, in the libraries and in the scene, and how long it naturally takes."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from greta.library.entries import Entry, GazeDirection, Gesture, Movement
from greta.library.lookup import Match, find, find_exact
from greta.model.arrays import Floats
from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import MAX_HINTS, did_you_mean
from greta.model.document import ActionUnit, Signal
from greta.model.replacing import replace
from greta.model.sync import sync_points
from greta.realizer.aiming import aim_gaze
from greta.realizer.behaviour import Behaviour
from greta.realizer.faces import face_phases, units_of
from greta.realizer.gaze import gaze_phases
from greta.realizer.gesture_keys import placed
from greta.realizer.gestures import prepare_gesture, prepare_pointing
from greta.realizer.laugh import LAUGH_S
from greta.realizer.legs import Legs
from greta.realizer.movements import movement_phases
from greta.realizer.poses import UnknownPoseError, pose_parts
from greta.realizer.situation import LISTENER_DISTANCE_M, PARTNER, Situation
from greta.timing.phases import span_phases
from greta.timing.timeline import typical_phases

LISTENER_NAMES = ("user", "listener", "camera", "gaze_target", "audience", "partner")

_MANNER_OF = {"laugh": "face", "posture": "torso", "locomotion": "torso", "wait": "torso"}


class Resolver:
    def __init__(self, situation: Situation, standard: bool = False, legs: Legs | None = None) -> None:
        """BML 1.0, the `standard`, takes no stand-in for a name or target. `legs` places the body."""
        self._situation, self._standard = situation, standard
        self._legs = legs or Legs.still(situation.stance.footing, situation.character.body.skeleton)
        self._libraries = situation.character.libraries
        self._matches: dict[tuple[str, str, str], tuple[Match | None, str]] = {}
        self._hinted: set[str] = set()

    def resolve(
        self, signals: Sequence[Signal], times: Sequence[Mapping[str, float]] = ()
    ) -> list[Behaviour]:
        """`times` are each signal's, if known: a target is aimed at from where the body is then."""
        items = [self._behaviour(signal) for signal in signals]
        gestures = {item.signal.id: item.entry for item in items if isinstance(item.entry, Gesture)}
        for index, item in enumerate(items):
            check_cancelled()
            idea = item.signal.idea
            if item.plays:
                self._prepare(
                    item,
                    gestures.get(idea) if idea != item.signal.id else None,
                    times[index] if times else {},
                )
        return items

    def _behaviour(self, signal: Signal) -> Behaviour:
        match, fault = self._match(signal)
        entry = match.entry if match else None
        if isinstance(entry, Gesture) and entry.kind == "rest" and not signal.lasting:
            if self._standard:
                match, fault = None, f'"{signal.name}" is a rest pose; write it as a <pose> of a <posture>.'
            else:
                signal = _as_rest(signal)
        modality = _MANNER_OF.get(signal.modality, signal.modality)
        added = (entry.expressivity,) if isinstance(entry, Gesture) else ()
        manner = self._situation.character.expressivity(modality, signal.expressivity, *added)
        side = signal.side or (match.side if match and signal.modality == "gesture" else None)
        exact = self._standard or signal.exact
        item = Behaviour(signal, entry, manner, typical_phases(signal), side, signal.lasting, exact=exact)
        if signal.skipped:
            item.note("dropped", "It could not be read.")
        if fault:
            item.warn(f"unknown-{signal.modality}", fault, drop=match is None)
        if signal.place and isinstance(entry, Gesture) and not signal.lasting:
            self._place(item, entry)
        return item

    def _place(self, item: Behaviour, gesture: Gesture) -> None:
        shelf, name = self._libraries.of("gesture"), item.signal.place
        place = find_exact(shelf, name)
        if isinstance(place, Gesture):
            item.entry = placed(gesture, place)
        else:
            fault = f'no gesture "{name}" to take a place from; "{gesture.name}" keeps its own.'
            item.warn("unknown-gesture", fault + self._hint(name, shelf.names), drop=False)

    def _match(self, signal: Signal) -> tuple[Match | None, str]:
        """The entry, and a warning if it is not the one that was named."""
        if signal.modality == "laugh":
            face = self._libraries.faces.get("laugh")
            return Match(face) if face else None, ""
        if (signal.target and signal.modality == "gesture") or signal.units or not signal.name:
            return None, ""
        if signal.modality in ("posture", "wait"):
            return None, ""
        key = signal.modality, signal.name, signal.lexeme
        if key not in self._matches:
            shelf, fault = self._libraries.of(signal.modality), ""
            match = find(shelf, signal.name, signal.lexeme)
            match = None if self._standard and match and not match.exact else match
            if match is None or not match.exact:
                fault = f'no {signal.modality} "{signal.name}" in {self._situation.character.name}\'s library'
                name = signal.name.rpartition("=")[2]
                hint = self._hint(name, shelf.names)
                fault += f'; "{match.entry.name}" is used.' if match else f".{hint}"
            self._matches[key] = match, fault
        return self._matches[key]

    def _prepare(self, item: Behaviour, main: Gesture | None, times: Mapping[str, float]) -> None:
        signal, entry = item.signal, item.entry
        if isinstance(entry, Gesture):
            prepare_gesture(item, entry, self._situation, main)
        elif isinstance(entry, Movement):
            item.phases = movement_phases(item, entry)
        elif signal.modality == "gaze" or (signal.modality == "head" and signal.target):
            self._prepare_gaze(item, entry, times)
        elif signal.modality == "laugh":
            item.phases = span_phases(LAUGH_S, 0.5)
        elif signal.modality == "face" and (entry or signal.units or signal.parts or signal.lasting):
            self._prepare_face(item)
        elif signal.modality == "gesture" and signal.target:
            self._prepare_pointing(item, times.get("stroke", 0.0))
        elif signal.modality == "posture":
            self._prepare_posture(item)
        elif signal.modality == "locomotion":
            self._locate(item, "it is dropped", drop=True)
        elif signal.modality != "wait":
            item.warn(f"unknown-{signal.modality}", f'"{signal.id}" names no {signal.modality}.', drop=True)

    def _prepare_gaze(self, item: Behaviour, entry: Entry | None, times: Mapping[str, float]) -> None:
        signal = item.signal
        if isinstance(entry, GazeDirection):
            look = replace(entry.look, left=entry.look.left * signal.amount, up=entry.look.up * signal.amount)
            item.signal = replace(signal, look=look)
        outcome = "it is dropped" if self._standard else "the listener is looked at instead"
        target = self._locate(item, outcome, drop=self._standard)
        reached = times.get("ready", times.get("end", 0.0))
        aim_gaze(item, target, self._legs, reached, self._situation.listener_ahead)
        assert item.aim is not None
        if target is not None and (turned := self._situation.stance.postures.get(PARTNER)) is not None:
            item.aim = item.aim - turned
            item.pursuit = [(time, aim - turned) for time, aim in item.pursuit]
        item.phases = gaze_phases(item, item.aim)

    def _prepare_pointing(self, item: Behaviour, time: float) -> None:
        shape, hands = item.signal.name, self._libraries.of("hands")
        if shape and find_exact(hands, shape) is None:
            message = f'no hand shape "{shape}"; the index finger points.{self._hint(shape, hands.names)}'
            item.warn("unknown-hand", message, drop=False)
            item.signal = replace(item.signal, name="")
        target = self._locate(item, "the pointing is left out", drop=True)
        if target is None:
            chest = self._situation.character.body.skeleton.points["l_shoulder"][1]
            target = np.array([0.0, chest, LISTENER_DISTANCE_M])
            if self._situation.listener_ahead:
                target = self._legs.stride(time).ground.carry(target)[0]
        if item.plays and not prepare_pointing(item, self._legs.sees(target, time)[1], self._situation):
            message = f'"{item.signal.target}" is behind the character or too near it to point at.'
            item.warn("unreachable-target", message, drop=True)

    def _prepare_face(self, item: Behaviour) -> None:
        """The parts of a BML 1.0 face become one set of action units."""
        units = list(item.signal.units)
        for part in map(self._behaviour, item.signal.parts):
            for code, message in part.faults:
                item.warn(code, message, drop=True)
            size = part.signal.amount
            units += [ActionUnit(unit.number, size * unit.left, size * unit.right) for unit in units_of(part)]
        item.signal = replace(item.signal, units=tuple(units)) if item.signal.parts else item.signal
        self._check_units(item)
        item.phases = face_phases(item)

    def _prepare_posture(self, item: Behaviour) -> None:
        try:
            item.pose = pose_parts(item.signal.poses, self._situation.character)
        except UnknownPoseError as error:
            item.warn("unknown-pose", str(error), drop=True)

    def _locate(self, item: Behaviour, outcome: str, drop: bool) -> Floats | None:
        """The target's place; None for the listener, who is straight ahead unless the scene has one."""
        name, scene = item.signal.target, self._situation.scene
        place = scene.locate(name) if scene and name else None
        if place is None and name and name.lower() not in LISTENER_NAMES:
            hint = self._hint(name, scene.names) if scene else " Give a scene with --scene."
            item.warn("unknown-target", f'no object "{name}" in the scene, so {outcome}.{hint}', drop)
        return place

    def _hint(self, name: str, known: Iterable[str]) -> str:
        if name not in self._hinted and len(self._hinted) >= MAX_HINTS:
            return ""
        self._hinted.add(name)
        return did_you_mean(name, known)

    def _check_units(self, item: Behaviour) -> None:
        shelf = self._libraries.action_units
        missing = [unit.number for unit in item.signal.units if shelf.get(str(unit.number)) is None]
        for number in missing:
            message = f"no action unit {number} in the library."
            item.warn("unknown-unit", message, drop=len(missing) == len(item.signal.units))


def _as_rest(signal: Signal) -> Signal:
    """A rest pose written as a gesture is reached at its first point after `start`, and then stays."""
    sync = {"start": signal.sync["start"]} if "start" in signal.sync else {}
    arrival = next((signal.sync[p] for p in sync_points("gesture")[1:-2] if p in signal.sync), None)
    return replace(signal, lasting=True, sync=sync | ({"end": arrival} if arrival else {}))

"""Facial expressions as keyframes of action units: onset, apex and offset."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from greta.library.entries import Face
from greta.library.smiles import is_smile
from greta.model.chance import chance
from greta.model.document import ActionUnit
from greta.model.replacing import replace
from greta.model.score import FaceKey
from greta.model.sync import FACE_POINTS
from greta.realizer.behaviour import Behaviour
from greta.realizer.movements import pulse_size
from greta.realizer.situation import Situation
from greta.timing.phases import Phases, span_phases

# A felt smile takes a third to half a second to appear, and longer to fade (Schmidt et al., 2006).
_ONSET_S, _APEX_S, _OFFSET_S = 0.34, 1.0, 0.6
_HEAD_UNITS = frozenset(range(51, 59))
_NUMBER = attrgetter("number")
_PULSE_S = 1.1


def units_of(item: Behaviour) -> tuple[ActionUnit, ...]:
    units = item.entry.units if isinstance(item.entry, Face) else item.signal.units
    if item.side == "left":
        return tuple(replace(unit, right=0.0) for unit in units)
    return tuple(replace(unit, left=0.0) for unit in units) if item.side == "right" else units


def face_phases(item: Behaviour) -> Phases:
    manner = item.expressivity
    ease = manner.slowness * (1 + 0.25 * manner.fluidity)
    # A face that turns the head is as slow as a head.
    shortest = 0.1 if _HEAD_UNITS.isdisjoint(map(_NUMBER, units_of(item))) else 0.4
    onset = max(_ONSET_S * ease * (1 - 0.25 * manner.power), shortest)
    if item.lasting:
        return span_phases(onset, shortest)
    natural = onset, _APEX_S * manner.slowness, max(_OFFSET_S * ease, shortest)
    return Phases(FACE_POINTS, natural, (shortest, 0.0, shortest), (0, 1, 0))


def _passing_keys(item: Behaviour, seed: int) -> list[FaceKey]:
    times, manner = item.times, item.expressivity
    strength = item.signal.amount * (1 + 0.3 * manner.extent)
    lag = 0.3 * (chance(seed, "asymmetry", item.signal.id) - 0.5)
    peak, relax = times["attackPeak"], times["relax"]
    overshoot = 0.06 + 0.06 * manner.power
    overshoot = overshoot if item.signal.overshoot is None else item.signal.overshoot
    key = FaceKey(units_of(item), times["start"], peak, relax, times["end"], strength, overshoot, lag)
    if (pulses := min(int((relax - peak - 0.6) / _PULSE_S), 20)) <= 0:
        return [key]
    stronger = strength * (1 + pulse_size(manner))
    middles = (peak + (index + 1) * _PULSE_S for index in range(pulses))
    return [key, *(FaceKey(key.units, t - 0.6, t, t, t + 0.6, stronger, 0.0, lag) for t in middles)]


def realize_faces(
    items: Sequence[Behaviour], situation: Situation, is_grave: bool = False
) -> tuple[list[FaceKey], tuple[ActionUnit, ...]]:
    """The keys of the mood, the face shifts and the passing faces; and the shift that remains."""
    mood, units = situation.character.manner.mood, situation.stance.face
    libraries = situation.character.libraries
    face = libraries.faces.get(mood.face) if situation.character.manner.automatic_faces else None
    keys = [_always(face.units, mood.amount)] if face and not (is_grave and is_smile(face, libraries)) else []
    keys.append(_always(units, 1.0))
    for item in sorted((item for item in items if item.lasting), key=lambda item: item.times["start"]):
        start, end, amount = item.times["start"], item.times["end"], item.signal.amount
        keys[-1] = replace(keys[-1], relax=max(start, keys[-1].peak), end=max(end, keys[-1].peak + 0.1))
        units = tuple(ActionUnit(u.number, u.left * amount, u.right * amount) for u in units_of(item))
        keys.append(FaceKey(units, start, end, inf, inf))
    passing = [key for item in items if not item.lasting for key in _passing_keys(item, situation.seed)]
    return [key for key in keys if key.units] + passing, units


def head_only(keys: Sequence[FaceKey]) -> tuple[FaceKey, ...]:
    """What is left of these faces when the face is to stay blank."""
    return tuple(replace(key, units=tuple(u for u in key.units if u.number in _HEAD_UNITS)) for key in keys)


def _always(units: tuple[ActionUnit, ...], strength: float) -> FaceKey:
    return FaceKey(units, -2.0, -1.0, inf, inf, strength)

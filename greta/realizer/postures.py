"""The moves of head, torso and shoulders, and the postures that last."""

from collections.abc import Sequence

from greta.library.entries import Gesture, Movement
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.model.move_writer import MoveWriter
from greta.model.score import posture
from greta.realizer.behaviour import Behaviour
from greta.realizer.movement_moves import add_movement
from greta.realizer.movements import as_posture, lasting_pose, mirrored, shift_seconds
from greta.realizer.situation import Situation


def standing_posture(situation: Situation) -> Floats:
    """The mood's posture, with the shifts of earlier requests."""
    return sum(situation.stance.postures.values(), as_posture(situation.character.manner.mood.body))


def add_postures(
    moves: MoveWriter, items: Sequence[Behaviour], held: dict[str, Floats]
) -> Sequence[CurveMove]:
    """It gives the head's passing moves, which are the first that `moves` gets.

    `held` has each modality's lasting pose, and is brought up to date.
    """
    others = []
    for item in sorted(items, key=lambda item: item.times["start"]):
        if item.signal.modality == "head" and isinstance(item.entry, Movement) and not item.lasting:
            add_movement(moves, item, item.entry)
        else:
            others.append(item)
    nods = moves.table() if moves else ()
    for item in others:
        entry, modality = item.entry, item.signal.modality
        if isinstance(entry, Movement | Gesture) and item.lasting:
            pose = lasting_pose(item, entry) if isinstance(entry, Movement) else as_posture(entry.body)
            change, held[modality] = pose - held.get(modality, posture()), pose
            start = item.times["start"]
            item.times["end"] = max(item.times["end"], start + shift_seconds(change))
            moves.extend([CurveMove(start, item.times["end"], change, 0.7)])
        elif isinstance(entry, Movement):
            add_movement(moves, item, entry)
        elif isinstance(entry, Gesture) and any(entry.body.values()):
            moves.extend(_trunk_moves(item, entry))
    return nods


def _trunk_moves(item: Behaviour, gesture: Gesture) -> list[CurveMove]:
    """The pose that a gesture's entry gives the head and trunk."""
    pose = as_posture(gesture.body)
    pose = (pose if item.sides[0] == "right" else mirrored(pose)) * (1 + 0.4 * item.expressivity.extent)
    times = item.times
    rise, fall = times["start"], times["relax"]
    return [
        CurveMove(rise + 0.3 * (times["ready"] - rise), max(times["stroke"] + 0.1, rise + 0.5), pose, 0.3),
        CurveMove(fall, max(times["end"], fall + 0.5), -pose, 0.3),
    ]

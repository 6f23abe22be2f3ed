"""The moves of head, torso and shoulders, and the postures that last."""

from collections.abc import Sequence

from greta.library.entries import Gesture, Movement
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.model.score import posture
from greta.realizer.cue import Cue
from greta.realizer.movements import as_posture, lasting_pose, movement_moves, shift_seconds
from greta.realizer.situation import Situation


def standing_posture(situation: Situation) -> Floats:
    """The mood's posture, with the shifts of earlier requests."""
    return sum(situation.stance.postures.values(), as_posture(situation.character.manner.mood.body))


def posture_moves(cues: Sequence[Cue], held: dict[str, Floats]) -> list[CurveMove]:
    """`held` has each modality's lasting pose, and is brought up to date."""
    moves: list[CurveMove] = []
    for cue in sorted(cues, key=lambda cue: cue.times["start"]):
        entry, modality = cue.entry, cue.signal.modality
        if isinstance(entry, Movement) and not cue.lasting:
            moves += movement_moves(cue, entry)
        elif isinstance(entry, Movement | Gesture) and cue.lasting:
            pose = lasting_pose(cue, entry) if isinstance(entry, Movement) else as_posture(entry.body)
            change, held[modality] = pose - held.get(modality, posture()), pose
            start = cue.times["start"]
            cue.times["end"] = max(cue.times["end"], start + shift_seconds(change))
            moves.append(CurveMove(start, cue.times["end"], change, 0.7))
    return moves

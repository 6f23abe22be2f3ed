"""A tracked face on a character who does nothing else."""

from pathlib import PurePath

import numpy as np

from greta.characters.character import Character
from greta.model.result import Recording, Report
from greta.realizer.situation import Situation
from greta.tracking.recording import FaceRecording
from greta.world.motion import Motion

_FPS = 25
_WINDOW = 2000


def replay(face: FaceRecording, character: Character) -> Recording:
    """Frame 0 is the file's first row."""
    motion = Motion.at_rest(
        Situation(character, idle=False, face=face.frames(character.libraries.action_units))
    )
    count = max(round(face.duration * _FPS), 1)
    windows = [motion.frames(first, min(_WINDOW, count - first), _FPS) for first in range(0, count, _WINDOW)]
    fap, bap = np.vstack([each.fap for each in windows]), np.vstack([each.bap for each in windows])
    report = Report(count / _FPS, _FPS, character=character.name, diagnostics=face.warnings)
    return Recording(PurePath(face.name).stem, fap, bap, None, report)

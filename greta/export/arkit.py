"""The face as the CSV that Epic's Live Link Face records: 52 blend shapes, then head and eye angles."""

import numpy as np

from greta.avatar.body import with_head_faps
from greta.avatar.shape_names import ARKIT_ANGLES, ARKIT_SHAPES
from greta.avatar.shapes import face_shapes
from greta.export.stage import Staging
from greta.geometry.rotation import inverse
from greta.model.arrays import Floats, Ints
from greta.model.result import Recording
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.mpeg4.skeleton import BodySkeleton

_TIMECODE_FPS = 60  # The app's own rate, which importers assume.
_WINDOW = 2000


def encode_arkit(recording: Recording, stage: Staging) -> bytes:
    """One row a frame. Angles are radians, to the character's right; the head's up, the eyes' down."""
    names = [name[0].upper() + name[1:] for name in (*ARKIT_SHAPES, *ARKIT_ANGLES)]
    lines = [",".join(["Timecode", "BlendShapeCount", *names])]
    row = f"%s,{len(names)}" + ",%.4f" * len(names)
    for start in range(0, len(recording.fap), _WINDOW):
        fap, bap = recording.fap[start : start + _WINDOW], recording.bap[start : start + _WINDOW]
        shapes = face_shapes(fap)
        weights = [shapes[name].clip(0, 1) for name in ARKIT_SHAPES]
        table = np.column_stack([*weights, _angles(fap, bap, stage.skeleton)])
        for frame, values in enumerate((table.round(4) + 0.0).tolist(), start):  # Adding 0 turns -0 into 0.
            lines.append(row % (_timecode(frame / recording.fps), *values))
    return "\n".join([*lines, ""]).encode("ascii")


def _angles(fap: Ints, bap: Ints, skeleton: BodySkeleton) -> Floats:
    """(frames, 9): the head on the chest, and each eye in the head."""
    pose = skeleton.pose(with_head_faps(fap, bap))
    head = inverse(pose.rotation("vt1")) @ pose.rotation("skullbase")
    angles = np.zeros((len(fap), len(ARKIT_ANGLES)))
    angles[:, 0] = -np.arctan2(head[:, 0, 2], head[:, 2, 2])
    angles[:, 1] = np.arcsin(head[:, 1, 2].clip(-1, 1))
    angles[:, 2] = np.arctan2(head[:, 1, 0], head[:, 1, 1])
    angles[:, [3, 6]] = fap[:, 22:24] * -ANGLE_UNIT_RAD
    angles[:, [4, 7]] = fap[:, 24:26] * ANGLE_UNIT_RAD
    return angles


def _timecode(seconds: float) -> str:
    """Hours, minutes, seconds, and frames with their thousandths."""
    whole, part = divmod(round(seconds * _TIMECODE_FPS * 1000), _TIMECODE_FPS * 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}:{part / 1000:06.3f}"

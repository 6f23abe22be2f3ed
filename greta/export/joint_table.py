"""The csv format: a row a frame, with each joint's position and angles."""

from collections.abc import Iterator

import numpy as np

from greta.export.stage import Staging
from greta.model.result import Recording
from greta.mpeg4.bap import JOINTS, decode_bap
from greta.mpeg4.skeleton import TIPS

_FRAMES_AT_ONCE = 500  # Keeps the memory of a long performance small.


def encode_csv(recording: Recording, stage: Staging) -> Iterator[bytes]:
    """World positions in metres; angles from the parent joint in degrees, composed as Rz·Ry·Rx."""
    points = (*JOINTS, *TIPS)
    positions = [f"{point}_{axis}" for point in points for axis in "xyz"]
    angles = [f"{joint}_r{axis}" for joint in JOINTS for axis in "xyz"]
    yield (",".join(["frame", "time", *positions, *angles]) + "\n").encode()
    row = ",".join(["%d", "%.4f", *["%.5f"] * len(positions), *["%.3f"] * len(angles)]) + "\n"
    for first in range(0, len(recording.bap), _FRAMES_AT_ONCE):
        bap = recording.bap[first : first + _FRAMES_AT_ONCE]
        pose = stage.skeleton.pose(bap)
        frames = first + np.arange(len(bap))
        degrees = np.degrees(decode_bap(bap)[0]).reshape(len(bap), -1)
        table = np.column_stack([frames, frames / recording.fps, *map(pose.position, points), degrees])
        yield "".join(row % tuple(values) for values in table.tolist()).encode()

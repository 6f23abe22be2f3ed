"""People as joint paths: captured ones from `../shared/corpus/capture`, and ours in the same form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.signal import butter, sosfiltfilt

from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats, Ints
from greta.mpeg4.skeleton import BodySkeleton

CLIPS = Path(__file__).resolve().parents[2] / "shared/corpus/capture/clips"
FPS = 25

_PAIRED = {part: part for part in ("shoulder", "elbow", "wrist", "hip", "knee", "ankle")} | {
    "hand": "middle1"
}
_H_ANIM = {
    "hips": "HumanoidRoot",
    "chest": "vt6",
    "neck": "vc7",
    "head": "skullbase",
    "head_top": "skull_tip",
}
_H_ANIM |= {f"{side}_{part}": f"{side}_{joint}" for part, joint in _PAIRED.items() for side in "lr"}


@dataclass(frozen=True, eq=False)
class Person:
    """One take, at FPS."""

    performer: str
    take: str
    joints: Mapping[str, Floats]
    """(frames, 3) in metres, by the capture's names."""
    face: Floats
    """(frames, 3): the way that it points."""

    def __len__(self) -> int:
        return len(self.face)

    def __getitem__(self, frames: slice) -> "Person":
        joints = {name: path[frames] for name, path in self.joints.items()}
        return Person(self.performer, self.take, joints, self.face[frames])

    def middle(self, part: str) -> Floats:
        """Between the left one and the right."""
        return (self.joints[f"l_{part}"] + self.joints[f"r_{part}"]) / 2

    def across(self, part: str) -> Floats:
        """The direction from the right one to the left."""
        return unit(self.joints[f"l_{part}"] - self.joints[f"r_{part}"])

    def span(self, *chain: str) -> float:
        """The length of the bones between these joints of the left side."""
        bones = np.diff([self.joints[f"l_{joint}"] for joint in chain], axis=0)
        return float(np.median(length(bones), axis=1).sum())

    def smoothed(self, cutoff_hz: float) -> "Person":
        low_pass = butter(2, cutoff_hz, fs=FPS, output="sos")
        joints = {name: sosfiltfilt(low_pass, path, axis=0) for name, path in self.joints.items()}
        return Person(self.performer, self.take, joints, unit(sosfiltfilt(low_pass, self.face, axis=0)))

    def facing_ahead(self) -> "Person":
        """Turned and moved, so that on average the hips face +Z and the feet are about the origin."""
        left = unit(self.across("hip").mean(axis=0) * (1, 0, 1))
        turn = np.stack([left, (0, 1, 0), np.cross(left, (0, 1, 0))], axis=1)
        origin = self.middle("ankle").mean(axis=0) * (1, 0, 1)
        joints = {name: (path - origin) @ turn for name, path in self.joints.items()}
        return Person(self.performer, self.take, joints, self.face @ turn)

    def windows(self, seconds: float, hop_s: float) -> Iterator["Person"]:
        size = round(seconds * FPS)
        for first in range(0, len(self) - size + 1, round(hop_s * FPS)):
            yield self[first : first + size].facing_ahead()


def captured(*kinds: str) -> Iterator[Person]:
    """The takes of these kinds: talk, idle, listen, sit_idle, walk or task."""
    paths = sorted(CLIPS.glob("*.npz"))
    if not paths:
        raise FileNotFoundError(f"The captured clips are missing: {CLIPS}")
    for path in paths:
        with np.load(path) as clip:
            if clip["kind"] in kinds:
                performer, _, take = path.stem.rpartition("__")
                joints = zip(
                    clip["joints"].tolist(), clip["positions"].astype(float).swapaxes(0, 1), strict=True
                )
                yield Person(performer, take, dict(joints), clip["head_forward"].astype(float))


def performed(bap: Ints, skeleton: BodySkeleton, name: str = "ours") -> Person:
    """Our own frames, which must be at FPS."""
    pose = skeleton.pose(bap)
    joints = {joint: pose.position(ours) for joint, ours in _H_ANIM.items()}
    eyes = pose.position("l_eyeball_joint") - pose.position("r_eyeball_joint")
    return Person(name, "", joints, unit(np.cross(eyes, joints["head_top"] - joints["head"])))

"""A pose in the making, over some frames: the channels that tracks write, and the joints placed from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate, pairwise, starmap
from math import prod
from typing import NamedTuple

import numpy as np

from greta.body import arm as arm_channels
from greta.body import gait as gait_channels
from greta.body.arm import Arm
from greta.body.frame import CHEST, HEAD, PART_COLUMNS, PELVIS, Transform
from greta.body.stride import Stride
from greta.model.arrays import Floats
from greta.model.score import Posture
from greta.mpeg4.bap import JOINTS
from greta.mpeg4.fap import FAP_COUNT
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.parts import BodyPart, joints_of, shares_of


@lru_cache(maxsize=256)
def _layout(frames: int) -> list[tuple[str, slice, tuple[int, ...]]]:
    """Each of a draft's arrays, with its place in their one block and its shape."""
    shapes: dict[str, tuple[int, ...]] = {
        "gait": (frames, gait_channels.CHANNELS),
        "counterweight": (frames,),
        "soft_knees": (frames,),
        "posture": (frames, len(Posture)),
        "hands": (2 * frames, arm_channels.CHANNELS),
        "fap": (frames, FAP_COUNT),
        "blink_depth": (frames,),
        "parts": (frames, PART_COLUMNS),
        "angles": (frames, len(JOINTS), 3),
        "travel": (frames, 3),
    }
    places = starmap(slice, pairwise(accumulate(map(prod, shapes.values()), initial=0)))
    return list(zip(shapes, places, shapes.values(), strict=True))


class Trunk(NamedTuple):
    """How each part has moved against the one that carries it. The pelvis is against `Stride.ground`."""

    pelvis: Transform
    chest: Transform
    head: Transform


class PoseDraft:
    """Every array has a row for each of the `times`, and starts at zero unless it says otherwise."""

    arm: Arm
    skeleton: BodySkeleton
    times: Floats
    span: tuple[float, float]
    """The first of them and the last."""
    gait: Floats
    counterweight: Floats
    """The radians of forward lean that the pelvis backs away from."""
    soft_knees: Floats
    """0 for locked knees and 1 for a living body's."""
    posture: Floats
    hands: Floats
    """The left arm's frames, then the right arm's as its mirror image."""
    fap: Floats
    blinks: list[float]
    """When each starts."""
    blink_depth: Floats
    """1, but 0 where a tracked face does the blinking."""
    joints: Floats | None = None
    """(frames, joints, 4), from `given_joints`."""
    parts: Floats
    """Those that are placed so far, as `body/frame.py` lays them out."""
    angles: Floats
    """The result: each joint's Euler angles."""
    travel: Floats
    """And the root's place."""

    def __init__(self, arm: Arm, times: Floats) -> None:
        layout, own = _layout(len(times)), vars(self)
        own.update(arm=arm, skeleton=arm.body.skeleton, times=times, blinks=[])
        own["span"] = times.item(0), times.item(-1)
        # Separate arrays would go back to the system after each window, which takes a quarter of its time.
        block = np.zeros(layout[-1][1].stop)
        for name, place, shape in layout:
            own[name] = block[place].reshape(shape)
        self.blink_depth.fill(1.0)

    def __setattr__(self, name: str, value: object) -> None:
        """The loops rely on the arrays' shapes, and check no index."""
        old = getattr(self, name)
        if type(old) is np.ndarray and value is not old:
            raise ValueError(f"a track must change the draft's {name} in place.")
        vars(self)[name] = value

    @property
    def stride(self) -> Stride:
        """Once the legs are placed."""
        return Stride(self.parts)

    @property
    def trunk(self) -> Trunk:
        """Once the spine is."""
        return Trunk(*(Transform.in_parts(self.parts, part) for part in (PELVIS, CHEST, HEAD)))

    def hand(self, side: int) -> Floats:
        """The left arm's channels for 0, and the right's for 1."""
        return self.hands[side * len(self.times) : (side + 1) * len(self.times)]

    def given_joints(self) -> Floats:
        """For tracks that give Euler angles and not channels: three to add to each joint, and as a fourth
        the share of the joint's placed angles that they replace.
        """
        if self.joints is None:
            self.joints = np.zeros((len(self.times), len(JOINTS), 4))
        return self.joints

    def take_given(self, parts: BodyPart) -> bool:
        """Lay the given angles over those that were placed for these parts. Whether there were any."""
        if self.joints is None:
            return False
        joints = joints_of(parts)
        given = self.joints[:, joints]
        if not given.any():
            return False
        self.angles[:, joints] = self.angles[:, joints] * (1 - given[..., 3:]) + given[..., :3]
        return True

    @contextmanager
    def limited_to(self, mask: BodyPart, weight: Floats) -> Iterator[None]:
        """What is written meanwhile holds only for these parts, and only by the weight of each frame."""
        before = {name: values.copy() for name, values in vars(self).items() if type(values) is np.ndarray}
        blinks = list(self.blinks)
        yield
        column, shares = weight[:, None], shares_of(mask)
        legs = weight * (BodyPart.LEGS in mask)
        arms = [column * (arm in mask) for arm in (BodyPart.LEFT_ARM, BodyPart.RIGHT_ARM)]
        joints = (column * shares.joints)[..., None]
        kept = {
            "gait": legs[:, None],
            "soft_knees": legs,
            "travel": legs[:, None],
            "counterweight": weight * (BodyPart.TORSO in mask),
            "posture": column * shares.posture,
            "hands": np.concatenate(arms),
            "fap": column * (BodyPart.FACE in mask),
            "blink_depth": weight * (BodyPart.FACE in mask),
            "joints": joints,
            "angles": joints,
        }
        for name, share in kept.items():
            if (values := getattr(self, name)) is not None:
                values[:] = values * share + before.get(name, 0.0) * (1 - share)
        self.blinks = self.blinks if BodyPart.FACE in mask else blinks

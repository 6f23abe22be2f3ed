"""From a file's tree of nodes, with their scales and keys, to rigid joints at a steady frame rate."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from greta.geometry.transform import rigid
from greta.geometry.tree import nearest_among, to_local
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Source
from greta.model.limits import MAX_DURATION_S, MAX_JOINTS

MAX_SAMPLES = 5_000_000
"""Frames times joints: half an hour of 100 joints at 25 frames a second. A clip of that size takes 480 MB."""

_RATES = (30, 24, 25, 60, 50, 48, 120, 100, 30_000 / 1001, 24_000 / 1001, 60_000 / 1001, 240)
_SPARSE_RATE = 15  # Keys that come less often are poses to move between, not frames.


def unique_names(names: Sequence[str]) -> list[str]:
    """The names, with a number added to each repeat."""
    taken, given = set(names), {}
    for index, name in enumerate(names):
        if name in given:
            name = next(new for n in count(2) if (new := f"{name}_{n}") not in taken)
            taken.add(name)
        given[name] = index
    return list(given)


def check_size(source: Source, joints: int, frames: float = 1, fps: float = 1) -> None:
    if joints > MAX_JOINTS:
        raise source.error("limit", f"the rig is over the limit of {MAX_JOINTS:,} joints.")
    if not (frames - 1) / fps <= MAX_DURATION_S:
        raise source.error("limit", f"the clip is over the limit of {MAX_DURATION_S / 3600:g} hours.")
    if frames * joints > MAX_SAMPLES:
        raise source.error(
            "limit", f"frames times joints is over the limit of {MAX_SAMPLES:,}. Split the clip."
        )


def frame_times(
    keys: Sequence[Floats], source: Source, joints: int, *, from_zero: bool = False
) -> tuple[Floats, float]:
    """Times that span the keys, and their rate: one that hits every key, if there is such a one.

    With `from_zero` they begin at the frame nearest to time 0, and not at the first key.
    """
    times = np.unique(np.concatenate(keys).round(5))
    since = times - times[0]
    own = [(len(since) - 1) / since[-1]] if len(since) > 1 else []
    rates = [*own, *_RATES] if own and _SPARSE_RATE <= own[0] <= 1000 else [*_RATES]
    fitting = (rate for rate in rates if np.abs(since * rate - np.round(since * rate)).max() < 0.02)
    fps = float(next(fitting, 60))
    fps = float(round(fps)) if abs(fps - round(fps)) * since[-1] < 0.005 else fps
    frames = np.ceil(since[-1] * fps - 0.02) + 1
    lead = np.round(max(times[0], 0) * fps) if from_zero else 0
    check_size(source, joints, lead + frames, fps)
    return times[0] + np.arange(-int(lead), int(frames)) / fps, fps


def spans(keys: Floats, times: Floats) -> tuple[Ints, Ints, Floats]:
    """For each time, the keys before and after it, and how far it is from one to the other."""
    before = np.clip(np.searchsorted(keys, times + 1e-5, side="right") - 1, 0, len(keys) - 1).astype(np.int32)
    after = np.minimum(before + 1, len(keys) - 1)
    return before, after, np.clip((times - keys[before]) / np.maximum(keys[after] - keys[before], 1e-9), 0, 1)


def bezier(start: Floats, out: Floats, into: Floats, end: Floats, share: Floats) -> Floats:
    left = 1 - share
    return left**3 * start + 3 * left**2 * share * out + 3 * left * share**2 * into + share**3 * end


def skeleton_of(
    names: Sequence[str], parents: Sequence[int], world: Floats, nodes: Sequence[int]
) -> Skeleton:
    """The skeleton of the chosen `nodes`, from all nodes' names, parents and world matrices."""
    joint_of = {node: joint for joint, node in enumerate(nodes)}
    above = tuple(joint_of.get(nearest_among(parents, parents[node], joint_of), -1) for node in nodes)
    offsets, rest = to_local(above, *rigid(world[list(nodes)]))
    return Skeleton(unique_names([names[node] for node in nodes]), above, offsets, rest)

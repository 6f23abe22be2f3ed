"""A gesture's poses on one character's arms."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from greta.body.arm import Arm
from greta.body.hand import Hand, shape_hand
from greta.body.reaching import ArmKey, scaled_places, solve_poses
from greta.library.entries import Gesture, HandPose, HandShape, Swing
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats
from greta.model.frozen import frozen

_FLAT = HandShape(name="", angles={})
# In arm lengths: mirrored hands that cross pass one over the other.
_CROSSING_GAP = np.array([0.0, 0.06, 0.07])
_OUTWARD = np.array([1.0, 0.0, 0.0])
_OUTERMOST = 0.9
_FURTHEST_ACROSS = 0.2  # How far two hands move to one side together; the far one cannot follow further.


@frozen(eq=False)
class HandTrack:
    """One hand's keys, and for each the swings on the way to it, in metres."""

    keys: tuple[ArmKey, ...]
    swings: tuple[tuple[Swing, ...], ...]


def hand_named(name: str, hands: EntryTable[HandShape], arm: Arm) -> Hand:
    """A missing shape was reported when the libraries were loaded."""
    return shape_hand(hands.get(name) or hands.get("relaxed") or _FLAT, arm.body.skeleton)


@lru_cache(maxsize=1024)
def gesture_tracks(
    gesture: Gesture, hands: EntryTable[HandShape], arm: Arm, extent: float, two_handed: bool
) -> tuple[HandTrack, ...]:
    roles = [gesture.poses]
    mirrored = two_handed and not gesture.other
    crosses = any(pose.position[0] < 0 and not pose.touch for pose in gesture.poses)
    if two_handed and (gesture.other or crosses):
        roles.append(gesture.other or tuple(map(_passing, gesture.poses)))
    tracks = [_track(_approached(gesture, poses), hands, arm, extent, mirrored) for poses in roles]
    return (tracks[0], tracks[-1]) if two_handed else (tracks[0],)


@lru_cache(maxsize=256)
def sharing(gesture: Gesture, main: Gesture) -> Gesture:
    """The gesture moved most of the way to where another of the same idea is; a beat takes its shape too."""
    if any(pose.touch for pose in (*gesture.poses, *main.poses)):
        return gesture
    middles = [np.mean([pose.position for pose in g.poses], axis=0) for g in (gesture, main)]
    shift = 0.7 * (middles[1] - middles[0]) * (gesture.hands != "both", 1, 1)
    keeps_shape = gesture.kind in ("emblem", "deictic", "iconic")
    shape = "" if keeps_shape else main.poses[-1].shape
    poses, other = _shifted(gesture.poses, shift, shape), _shifted(gesture.other, shift, shape)
    return replace(gesture, poses=poses, other=other)


@lru_cache(maxsize=256)
def placed(gesture: Gesture, place: Gesture) -> Gesture:
    """The gesture made by another's hand, and as far to the side as that one ends.

    One that touches the body, or is for one side only, stays as it is.
    """
    touches = any(pose.touch for pose in (*gesture.poses, *gesture.other, *place.poses))
    if touches or gesture.hands in ("left", "right") or gesture.leads != "dominant":
        return gesture
    hand = place.leads if place.hands == "both" else place.hands
    sides = [pose.position[0] for pose in gesture.poses]
    outward = min(place.poses[-1].position[0] - np.mean(sides), max(_OUTERMOST - max(sides), 0.0))
    if gesture.hands == "dominant":
        return replace(gesture, hands=hand, poses=_shifted(gesture.poses, outward * _OUTWARD))
    shift = np.clip(outward, 0.0, _FURTHEST_ACROSS) * _OUTWARD
    other = _shifted(gesture.other or gesture.poses, -shift)
    return replace(gesture, leads=hand, poses=_shifted(gesture.poses, shift), other=other)


def _shifted(poses: tuple[HandPose, ...], shift: Floats, shape: str = "") -> tuple[HandPose, ...]:
    def moved(pose: HandPose) -> HandPose:
        through = tuple(tuple(point + shift) for point in pose.through)
        position = tuple(pose.position + shift)
        return replace(pose, position=position, through=through, shape=shape or pose.shape)

    return tuple(map(moved, poses))


def _passing(pose: HandPose) -> HandPose:
    return replace(pose, position=tuple(pose.position + _CROSSING_GAP))


def _approached(gesture: Gesture, poses: tuple[HandPose, ...]) -> tuple[HandPose, ...]:
    """A lone pose is reached with a short stroke, from a little back and above, or from off the body."""
    if gesture.kind == "rest":
        return poses[-1:]
    if len(poses) > 1:
        return poses
    pose = poses[0]
    low = pose.position[1] < 0.6
    step = (0.1, -0.04, 0.2) if pose.touch else (0.0, 0.2, -0.13) if low else (0.0, -0.23, -0.04)
    return replace(pose, position=tuple(np.add(pose.position, step))), pose


def _track(
    poses: tuple[HandPose, ...], hands: EntryTable[HandShape], arm: Arm, extent: float, mirrored: bool
) -> HandTrack:
    keys = solve_poses(arm, poses, [hand_named(pose.shape, hands, arm) for pose in poses], extent, mirrored)
    scale = arm.length * (1 + 0.4 * extent)
    paths = [(*pose.path, *_through(before, pose)) for before, pose in pairwise((poses[0], *poses))]
    swings = [tuple(replace(s, size=tuple(np.multiply(s.size, scale))) for s in path) for path in paths]
    return HandTrack(tuple(keys), tuple(swings))


def _through(before: HandPose, pose: HandPose) -> list[Swing]:
    """The sine series that bends the straight way through the given points, met at even steps."""
    count = len(pose.through)
    if not count:
        return []
    start, goal = scaled_places((before, pose), 0.0)
    steps = np.arange(1, count + 1)[:, None] / (count + 1)
    sines = np.sin(np.pi * steps * np.arange(1, count + 1))
    sizes = np.linalg.solve(sines, np.array(pose.through) - (start + steps * (goal - start)))
    return [Swing(tuple(size), (order + 1) / 2) for order, size in enumerate(sizes)]

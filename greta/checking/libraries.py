"""Faults in library files that loading lets pass: duplicates, unreachable poses and impossible timing."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm, arm_of
from greta.body.reaching import ArmKey, solve_poses
from greta.characters.character import Character
from greta.library.entries import BehaviorSet, Entry, Gesture, HandPose
from greta.library.libraries import Libraries, LibraryFile
from greta.library.references import missing_names
from greta.model.diagnostics import Diagnostic
from greta.realizer.gesture_keys import hand_named
from greta.realizer.travel import travel

# Smaller misses are normal for any arm, and do not change what a gesture shows.
_MISS_M = 0.12
_MISS_RAD = math.radians(60)
_HASTE = 1.25


def library_faults(
    files: Sequence[LibraryFile], libraries: Libraries, character: Character, done: set[object]
) -> Iterator[Diagnostic]:
    """Of `files`, which are among `libraries`. `done` spares the work on files that characters share."""
    names = {entry.source.file for file in files for entries in file.sections.values() for entry in entries}
    for missing in missing_names(libraries):
        key = missing.source.file, missing.kind, missing.name.lower()
        if missing.source.file in names and key not in done:
            done.add(key)
            yield missing.warning(character.name)
    for file in (file for file in files if file not in done):
        done.add(file)
        yield from (*file.diagnostics, *file.remarks)
        for entries in file.sections.values():
            yield from _duplicates(entries)
            for entry in entries:
                if isinstance(entry, BehaviorSet):
                    yield from _impossible_spans(entry)
                elif isinstance(entry, Gesture):
                    yield from _gesture_faults(entry, libraries, arm_of(character.body))


def _duplicates(entries: Sequence[Entry]) -> Iterator[Diagnostic]:
    before: dict[str, Entry] = {}
    for entry in entries:
        if earlier := before.get(entry.name.lower()):
            message = (
                f'"{entry.name}" replaces the entry on line {earlier.source.line}. Rename or remove one.'
            )
            yield entry.source.warning("duplicate", message)
        before[entry.name.lower()] = entry


def _impossible_spans(behaviors: BehaviorSet) -> Iterator[Diagnostic]:
    for slot in behaviors.slots:
        for choice in (choice for choice in slot.choices if choice.shortest > choice.longest):
            message = f'"{choice.name}" needs {choice.shortest:g} s but is cut at {choice.longest:g} s.'
            yield slot.source.warning("impossible-timing", f"{message} Lower min or raise max.")


def _gesture_faults(gesture: Gesture, libraries: Libraries, arm: Arm) -> Iterator[Diagnostic]:
    """The first fault of each kind."""
    faults: dict[str, str] = {}
    for poses in filter(None, (gesture.poses, gesture.other)):
        keys = solve_poses(arm, poses, [hand_named(pose.shape, libraries.hands, arm) for pose in poses])
        for number, (pose, key) in enumerate(zip(poses, keys, strict=True), 1):
            if miss := _miss(arm, pose, key):
                faults.setdefault("unreachable-pose", f'pose {number} of "{gesture.name}" {miss}')
        # Legs that flow into one another need not start and stop, so only their speed is bound.
        stops = not gesture.flowing or len(poses) == 2
        for number, (pose, pair) in enumerate(zip(poses[1:], pairwise(keys), strict=True), 2):
            least = travel(arm, *pair).shortest if pose.seconds else 0.0
            if pose.seconds and pose.seconds * _HASTE < least * (1 if stops else 0.5):
                message = f'the way to pose {number} of "{gesture.name}" has {pose.seconds:g} s, which is'
                faults.setdefault(
                    "impossible-timing", f"{message} too fast for an arm. Give it {least:.2f} s."
                )
    return (gesture.source.warning(code, message) for code, message in faults.items())


def _miss(arm: Arm, pose: HandPose, key: ArmKey) -> str:
    goal = arm.origin + np.array(pose.position) * arm.length
    reached = key.values[channel.POSITION]
    gap = float(np.linalg.norm(goal - reached))
    # A place below the hanging hand is the usual way to ask for a straight arm.
    hangs = goal[1] < reached[1] - 0.8 * gap and pose.position[1] < -0.45
    if not pose.touch and not hangs and gap > _MISS_M:
        cause = (
            "out of reach" if np.linalg.norm(goal - arm.shoulder) > arm.length else "too close to the body"
        )
        side, height, distance = (reached - arm.origin) / arm.length
        nearest = f"side {side:.2f}, height {height:.2f}, distance {distance:.2f}"
        return f"is {cause} by {gap * 100:.0f} cm. The nearest place is {nearest}."
    for name, wanted, axis in (("fingers", pose.fingers, 1), ("palm", pose.palm, 0)):
        angle = math.acos(np.clip(-key.hand[:, axis] @ wanted, -1, 1)) if wanted else 0.0
        if angle > _MISS_RAD:
            return f"turns the {name} {math.degrees(angle):.0f}° past the wrist's range. Turn the hand less."
    return ""

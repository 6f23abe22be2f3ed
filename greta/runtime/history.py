"""What the bodies of a simulation were set to do at each moment, and the frames and reports of that."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

import numpy as np

from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic
from greta.model.result import Event, MovementRecord, Movements, Recording, Report, later
from greta.mpeg4.bap import BAP_COUNT
from greta.mpeg4.fap import FAP_COUNT
from greta.performers.audio import mix
from greta.runtime.session import Said, Session
from greta.world.motion import Motion
from greta.world.poses import held_poses, wrists_of
from greta.world.world import World

_WINDOW = 256

State = TypeVar("State")


class WorldState(NamedTuple):
    """It holds from its time until the next one's."""

    time: float
    motions: Mapping[str, Motion]
    moved: Mapping[str, Floats]


class Replay(NamedTuple):
    fap: dict[str, Ints]
    bap: dict[str, Ints]
    objects: dict[str, Floats]
    """The poses (frames, 4, 4) of those that have been moved."""


def replay(states: Sequence[WorldState], world: World, first: int, last: int, fps: float) -> Replay:
    """The frames from `first` up to `last`. An avatar that joins later stands in its place until then."""
    count, earliest = last - first, {name: m for state in states[::-1] for name, m in state.motions.items()}
    fap = {name: np.empty((count, FAP_COUNT), np.int32) for name in earliest}
    bap = {name: np.empty((count, BAP_COUNT), np.int32) for name in earliest}
    objects = {name: np.tile(world.layout.start[name], (count, 1, 1)) for name in states[-1].moved}
    for moved, frames in _windows([(state.time, state.moved) for state in states], first, last, fps):
        for name, pose in moved.items():
            objects[name][frames.start - first : frames.stop - first] = pose
    for name in earliest:
        motions = [(state.time, state.motions.get(name, earliest[name])) for state in states]
        for motion, frames in _windows(motions, first, last, fps):
            rows = slice(frames.start - first, frames.stop - first)
            _, fap[name][rows], bap[name][rows] = motion.frames(frames.start, len(frames), fps)
            if motion.holds:
                wrists = wrists_of(motion.walk.skeleton, bap[name][rows])
                for thing, poses in held_poses(motion.holds, wrists, np.array(frames) / fps).items():
                    objects[thing][rows] = poses
    return Replay(fap, bap, objects)


def recording_of(
    session: Session,
    name: str,
    states: Sequence[WorldState],
    replayed: Replay,
    events: Sequence[Event],
    diagnostics: Sequence[Diagnostic],
) -> Recording:
    options, said = session.preparer.options, session.said

    def prefix(instruction: str) -> str:
        """Two documents may use the same IDs."""
        return f"{instruction}/" if len(said) > 1 else ""

    duration = len(replayed.bap[session.id]) / options.fps
    report = Report(
        duration=duration,
        fps=options.fps,
        character=session.character.name,
        seed=options.seed,
        words=tuple(later(word, s.time) for s in said for word in s.report.words),
        phonemes=tuple(later(sound, s.time) for s in said for sound in s.report.phonemes),
        markers={
            prefix(s.instruction) + key: at + s.time for s in said for key, at in s.report.markers.items()
        },
        intentions=tuple(
            replace(
                i,
                id=before + i.id,
                start=i.start + s.time,
                end=i.end + s.time,
                signals=tuple(before + n for n in i.signals),
            )
            for s in said
            for before in [prefix(s.instruction)]
            for i in s.report.intentions
        ),
        signals=tuple(
            replace(
                signal,
                id=prefix(s.instruction) + signal.id,
                intention=signal.intention and prefix(s.instruction) + signal.intention,
                sync={point: at + s.time for point, at in signal.sync.items()},
            )
            for s in said
            for signal in s.report.signals
        ),
        events=tuple(event for event in events if event.avatar == session.id),
        diagnostics=tuple(diagnostics),
        settings=session.preparer.settings(session.character) | {"height": round(session.skeleton.height, 4)},
        movements=Movements(partial(_movements, session.id, said, tuple(states), duration)),
    )
    moves = {
        thing: poses @ np.linalg.inv(session.home.layout.start[thing])
        for thing, poses in replayed.objects.items()
    }
    audio = mix([key for s in said for key in s.speech])
    return Recording(name, replayed.fap[session.id], replayed.bap[session.id], audio, report, moves)


def _movements(
    avatar: str, said: Sequence[Said], states: Sequence[WorldState], duration: float
) -> Iterator[MovementRecord]:
    """Those of its talks and those that each of its motions began, unless a later motion took them over."""
    starts, motions = list[float](), list[Motion]()
    for state in states:
        if (motion := state.motions.get(avatar)) and not (motions and motion is motions[-1]):
            starts.append(state.time)
            motions.append(motion)
    begun = [movement.shifted(talk.time) for talk in said for movement in talk.report.movements]
    for motion, span in zip(motions, pairwise([*starts, duration]), strict=True):
        begun += motion.explain(*span)
    for movement in begun:
        halfway = motions[max(bisect(starts, (movement.start + movement.end) / 2) - 1, 0)]
        if movement.start < duration and halfway.shows(movement):
            yield movement


def _windows(
    timed: Sequence[tuple[float, State]], first: int, last: int, fps: float
) -> Iterator[tuple[State, range]]:
    """Each state with the frames for which it holds. A window ends only where the state changes."""
    changes = [timed[0], *(each for before, each in pairwise(timed) if each[1] is not before[1])]
    starts = [first, *(min(max(ceil(time * fps - 1e-6), first), last) for time, _ in changes[1:]), last]
    for (_, state), start, stop in zip(changes, starts, starts[1:], strict=False):
        for frame in range(start, stop, _WINDOW):
            yield state, range(frame, min(frame + _WINDOW, stop))

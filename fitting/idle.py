"""How people who wait or listen look about and move their arms, and how these moves come in bouts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fitting.capture import FPS, Person, captured
from fitting.figures import Figures
from fitting.posture import quantiles
from greta.geometry.rotation import about, length, rotate
from greta.model.arrays import Floats

_CUTOFF_HZ = 2.0  # Above it, the markerless takes jitter.
_TURNING_RAD_S, _LEAST_TURN = np.radians(10), np.radians(2.5)
_AWAY, _WIDE = np.radians(8), np.radians(25)
_MOVING_M_S, _LEAST_MOVE_M, _NEW_POSE_M = 0.04, 0.01, 0.12
_RAISED_M = 0.12  # A wrist over its hanging height by this much rests elsewhere.
_AT_HEAD_M = 0.15  # One that is less than this under the shoulders touches head or neck.
_PAUSE_S = 0.5  # Moves with less between them are one bout.

Flags = NDArray[np.bool_]
Samples = dict[str, dict[str, list[float]]]
"""By measure and performer."""


def fit() -> Figures:
    idle, listen = _samples("idle"), _samples("listen")

    def spread(name: str, meaning: str, samples: Samples = idle) -> tuple[Floats, str]:
        return _quantiles(samples[name]), f"{meaning}: the 10th, 30th, 50th, 70th and 90th percentile"

    def mean(name: str, meaning: str, samples: Samples = idle) -> tuple[float, str]:
        return float(np.mean([np.mean(values) for values in samples[name].values()])), meaning

    def middle(name: str, meaning: str) -> tuple[float, str]:
        return float(_quantiles(idle[name])[2]), meaning

    def rate(name: str, meaning: str, samples: Samples = idle) -> tuple[float, str]:
        rates = [len(samples[name].get(who, ())) / sum(takes) for who, takes in samples["take"].items()]
        return 60 * float(np.mean(rates)), f"{meaning}, a minute"

    return {
        "still_s": spread("still", "From one bout of head or arms to the next"),
        "bout_s": spread("bout", "A bout's length"),
        "arms_with_head": mean("with head", "The share of arm moves during which the head turns too"),
        "turn": spread("turn", "One move of the head"),
        "turn_s": spread("turn time", "Its length"),
        "glances": rate("glance", "Glances over 8 degrees from the usual direction"),
        "glance_s": spread("glance", "A glance's length"),
        "glance_yaw": spread("glance yaw", "Its widest yaw"),
        "glance_pitch": spread("glance pitch", "Its pitch then, upward"),
        "chest_share": middle("chest share", "The chest's share in a turn of the head under 25 degrees"),
        "wide_chest_share": middle("wide chest share", "In a wider one"),
        "wide_pelvis_share": middle("wide pelvis share", "The pelvis's share in that"),
        "chest_lag_s": middle("chest lag", "How long after the head the chest is halfway, in a wide turn"),
        "pelvis_lag_s": middle("pelvis lag", "And the pelvis"),
        "adjustments": rate("adjustment", "Moves of a wrist under 12 cm"),
        "adjustment": spread("adjustment", "Their size"),
        "adjustment_s": spread("adjustment time", "Their length"),
        "pose_change_s": spread("pose change", "The length of a larger move"),
        "rests": rate("rest", "Spells in which a hand does not hang"),
        "rest_s": spread("rest", "Their length"),
        "touches": rate("touch", "Touches of head or neck"),
        "touch_s": spread("touch", "Their length"),
        "listener_glances": rate("glance", "A listener's glances", listen),
        "listener_glance_s": spread("glance", "Their length", listen),
        "listener_glance_yaw": spread("glance yaw", "Their widest yaw", listen),
    }


def _samples(kind: str) -> Samples:
    samples: Samples = defaultdict(lambda: defaultdict(list))
    for person in captured(kind):
        for name, value in measures(person):
            samples[name][person.performer].append(value)
    return samples


def measures(person: Person) -> Iterator[tuple[str, float]]:
    """Each event of a take, as a name and a value."""
    person = person.smoothed(_CUTOFF_HZ).facing_ahead()
    yield "take", len(person) / FPS
    turning = _speed(person.face) > _TURNING_RAD_S
    yield from _turns(person, turning)
    yield from _glances(person)
    active = turning.copy()
    for side in "lr":
        from_shoulder = person.joints[f"{side}_wrist"] - person.joints[f"{side}_shoulder"]
        wrist = rotate(about(1, -_heading(person, "shoulder")), from_shoulder)
        moving = _speed(wrist) > _MOVING_M_S
        yield from _arm_moves(wrist, moving, turning)
        active |= moving
    yield from _arm_poses(person)
    stills = [(first, last) for first, last in _runs(~active) if last - first > _PAUSE_S * FPS]
    yield from (("still", (last - first) / FPS) for first, last in stills)
    yield from (("bout", (b[0] - a[1]) / FPS) for a, b in pairwise(stills))


def _turns(person: Person, turning: Flags) -> Iterator[tuple[str, float]]:
    yaw = np.unwrap(np.arctan2(person.face[:, 0], person.face[:, 2]))
    trunk = {"chest": _heading(person, "shoulder"), "pelvis": _heading(person, "hip")}
    for first, last in _runs(turning):
        size = float(length(person.face[last] - person.face[first]))
        if size < _LEAST_TURN:
            continue
        yield from (("turn", size), ("turn time", (last - first) / FPS))
        turn, after = yaw[last] - yaw[first], min(last + FPS // 3, len(yaw) - 1)
        for part, heading in trunk.items():
            share = (heading[after] - heading[first]) / turn
            if abs(turn) > _WIDE:
                yield f"wide {part} share", share
                if share > 0.1:
                    yield (
                        f"{part} lag",
                        _halfway(heading[first : after + 1]) - _halfway(yaw[first : last + 1]),
                    )
            elif abs(turn) > _AWAY:
                yield f"{part} share", share


def _glances(person: Person) -> Iterator[tuple[str, float]]:
    angles = np.stack(
        [np.arctan2(person.face[:, 0], person.face[:, 2]), np.arcsin(person.face[:, 1])], axis=1
    )
    angles -= np.median(angles, axis=0)
    away = np.hypot(*angles.T)
    for first, last in _runs(away > _AWAY):
        if last - first > _PAUSE_S * FPS:
            yaw, pitch = angles[first + away[first:last].argmax()]
            yield from (("glance", (last - first) / FPS), ("glance yaw", abs(yaw)), ("glance pitch", pitch))


def _arm_moves(wrist: Floats, moving: Flags, turning: Flags) -> Iterator[tuple[str, float]]:
    for first, last in _runs(moving):
        size = float(length(wrist[first : last + 1] - wrist[first]).max())
        if size > _NEW_POSE_M:
            yield "pose change", (last - first) / FPS
        elif size > _LEAST_MOVE_M:
            yield from (("adjustment", size), ("adjustment time", (last - first) / FPS))
        if size > _LEAST_MOVE_M:
            yield "with head", float(turning[first : last + 1].any())


def _arm_poses(person: Person) -> Iterator[tuple[str, float]]:
    drop = person.middle("shoulder")[:, 1] - np.maximum(*(person.joints[f"{s}_wrist"][:, 1] for s in "lr"))
    raised = drop < person.span("shoulder", "elbow", "wrist") - _RAISED_M
    for name, spells, least_s in (("rest", raised, 3.0), ("touch", drop < _AT_HEAD_M, 0.5)):
        yield from (
            (name, (last - first) / FPS) for first, last in _runs(spells) if last - first > least_s * FPS
        )


def _heading(person: Person, part: str) -> Floats:
    across = person.across(part)
    return np.unwrap(np.arctan2(-across[:, 2], across[:, 0]))


def _speed(path: Floats) -> Floats:
    return length(np.gradient(path, axis=0)) * FPS


def _halfway(values: Floats) -> float:
    return float(np.argmax((values - values[0]) / (values[-1] - values[0]) > 0.5)) / FPS


def _runs(flags: Flags) -> list[tuple[int, int]]:
    """The first and the last frame of each stretch in which the flag is set."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
    return [(first, after - 1) for first, after in edges.tolist()]


def _quantiles(by_performer: dict[str, list[float]]) -> Floats:
    """Each performer weighs the same."""
    values = np.concatenate(list(by_performer.values()))
    weights = np.concatenate([np.full(len(own), 1 / len(own)) for own in by_performer.values()])
    return quantiles(values, weights)

# cython: boundscheck=False
"""The bouts of an idle body, and how they give way to all that is asked of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.geometry.kernel import Flag, Floats1, Index, OutRows, Rows, loop
from greta.geometry.vectors import length, smoothstep, subtract, triple_at
from greta.model.arrays import check_shape
from greta.model.bout import Bout, BoutKind
from greta.model.curve import Curve
from greta.model.frozen import frozen
from greta.model.result import MovementRecord
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.parts import BodyPart
from greta.performers.track import Track
from greta.performers.tracks.follow import FollowTrack, followed_wrists

RESUME_S = 3.0
"""How long after a claim's end a bout may begin again."""

_EYES_BACK_S: float = 0.15
_CLEARANCE: float = 0.6  # A hand that is called back swings forward, clear of the body.
_FOLLOWED = (BoutKind.REST, BoutKind.TOUCH)


class Claim(NamedTuple):
    """Something else needs the body. What it does to a bout depends on no later claim."""

    holder: str
    kinds: BoutKind
    notice: float
    """From then until RESUME_S after `end`, no bout of these kinds begins."""
    start: float
    """One that is under way then fades out, and does not come back."""
    end: float
    fade_s: float = 1.1


@frozen(eq=False, slots=False)
class IdleTrack(Track):
    bouts_in: Callable[[float, float], Sequence[Bout]]
    """Those that are under way at some time of a span."""
    claims: tuple[Claim, ...]
    follow: FollowTrack
    """The body follows an idle hand as this has it follow a gesture."""

    def playing(self, start: float, end: float) -> Iterator[tuple[Bout, list[Claim]]]:
        """The bouts of a span that no claim bars, each with the claims that cut it short."""
        barred_until = -inf
        for claim in sorted(self.claims, key=lambda claim: claim.notice):
            if claim.kinds is BoutKind.ALL and claim.notice <= barred_until:
                barred_until = max(barred_until, claim.end + RESUME_S)
        if barred_until >= end:  # As in most documents, which so need no plan.
            return
        for bout in self.bouts_in(start, end):
            claims = [c for c in self.claims if bout.start < c.end + RESUME_S and bout.kind in c.kinds]
            if all(bout.start < claim.notice for claim in claims):
                yield bout, [claim for claim in claims if claim.start < bout.end]

    def rests_through(self, start: float, end: float) -> bool:
        """Whether the arms are in another rest pose by `start`, and stay so until `end`."""
        rests = [bout for bout, cuts in self.playing(start, start) if bout.kind is BoutKind.REST and not cuts]
        return any(all(last < start or end < first for first, last in bout.spans) for bout in rests)

    def write(self, draft: PoseDraft) -> None:
        playing = self.playing(*draft.span)
        # A pose sets the hands, so it goes under the adjustments.
        for bout, cuts in sorted(playing, key=lambda each: each[0].kind is BoutKind.ADJUSTMENT):
            rows = slice(*draft.times.searchsorted((bout.start, _end(bout, cuts))).tolist())
            if rows.start < rows.stop:
                self._play(bout, cuts, draft, rows)

    def _play(self, bout: Bout, cuts: Sequence[Claim], draft: PoseDraft, rows: slice) -> None:
        times, posture = draft.times[rows], draft.posture[rows]
        faded = np.zeros((len(times), 2))
        for claim in cuts:
            _fade(times, faded, claim.start, claim.fade_s)
        changes = [bout.posture.sample(times)] if bout.posture.moves else []
        if bout.kind in _FOLLOWED and self.follow.size:
            changes.append(self.follow.answer(_wrists(draft.arm, bout), times, draft.gait[rows]))
        for change in changes:
            check_shape(change, *posture.shape)
            _add_to_posture(posture, change, faded)
        for side, hand in enumerate(bout.hands):
            if hand.moves:
                own, idle = draft.hand(side)[rows], hand.sample(times)
                check_shape(idle, *own.shape)
                _move_hand(own, idle, hand.base[None].copy(), faded, bout.kind is BoutKind.ADJUSTMENT)
        draft.blinks.extend([time for time in bout.blinks if all(time < claim.start for claim in cuts)])

    def explain(self, start: float, end: float) -> Iterator[MovementRecord]:
        looking = ("gaze", BodyPart.GAZE) if BodyPart.GAZE in self.mask else ("head", BodyPart.HEAD)
        for bout, cuts in self.playing(start, end):
            part, moved = ("hands", BodyPart.LEFT_ARM) if bout.hands else looking
            if bout.reason and moved in self.mask:
                yield MovementRecord(bout.start, _end(bout, cuts), part, bout.name, bout.reason)


@lru_cache(maxsize=64)
def _wrists(arm: Arm, bout: Bout) -> Curve:
    """The arms' last swing outlasts the body's settling, so that too is over by the bout's end."""
    return followed_wrists(arm, bout.hands, [hand.base for hand in bout.hands])


def _end(bout: Bout, cuts: Sequence[Claim]) -> float:
    return min([bout.end] + [claim.start + claim.fade_s for claim in cuts])


@loop
def _fade(times: Floats1, faded: OutRows, start: float, seconds: float) -> None:
    """Adds to how much of a bout is gone: from the body, and from the eyes."""
    for frame in range(len(times)):
        faded[frame, 0] += (1.0 - faded[frame, 0]) * smoothstep(times[frame], start, start + seconds)
        faded[frame, 1] += (1.0 - faded[frame, 1]) * smoothstep(times[frame], start, start + _EYES_BACK_S)


@loop
def _add_to_posture(posture: OutRows, change: Rows, faded: Rows) -> None:
    for frame in range(len(posture)):
        for column in range(posture.shape[1]):
            of_eyes: Index = 1 if P.GAZE_LEFT <= column <= P.GAZE_UP else 0
            posture[frame, column] += (1.0 - faded[frame, of_eyes]) * change[frame, column]


@loop
def _move_hand(hand: OutRows, idle: Rows, rest: Rows, faded: Rows, adjusts: Flag) -> None:
    """A pose that fades goes straight to where a gesture has the hand by then."""
    for frame in range(len(hand)):
        left = 1.0 - faded[frame, 0]
        if adjusts:
            for column in range(hand.shape[1]):
                hand[frame, column] += left * (idle[frame, column] - rest[0, column])
            continue
        for column in range(hand.shape[1]):
            hand[frame, column] += left * (idle[frame, column] - hand[frame, column])
        first = channel.POSITION.start
        raised = length(subtract(triple_at(idle, frame, first), triple_at(rest, 0, first)))
        hand[frame, first + 2] += _CLEARANCE * raised * left * (1.0 - left)

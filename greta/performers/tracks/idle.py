"""The bouts of an idle body, and how they give way to all that is asked of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from greta.body.arm import POSITION, Arm
from greta.geometry.rotation import length
from greta.model.arrays import Floats
from greta.model.bout import Bout, BoutKind
from greta.model.curve import Curve, ramp
from greta.model.frozen import frozen
from greta.model.result import MovementRecord
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.parts import BodyPart
from greta.performers.track import Track
from greta.performers.tracks.follow import FollowTrack, followed_wrists

RESUME_S = 3.0
"""How long after a claim's end a bout may begin again."""

_EYES = slice(P.GAZE_LEFT, P.GAZE_UP + 1)
_EYES_BACK_S = 0.15
_CLEARANCE = 0.6  # A hand that is called back swings forward, clear of the body.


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
            claims = [c for c in self.claims if bout.kind in c.kinds and bout.start < c.end + RESUME_S]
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
            rows = slice(*draft.times.searchsorted((bout.start, _end(bout, cuts))))
            times = draft.times[rows]
            if not len(times):
                continue
            left, looking = np.ones((2, len(times), 1))
            for claim in cuts:
                left[:, 0] *= 1 - ramp(times, claim.start, claim.start + claim.fade_s)
                looking[:, 0] *= 1 - ramp(times, claim.start, claim.start + _EYES_BACK_S)
            if bout.posture.moves:
                change = bout.posture.sample(times)
                eyes = change[:, _EYES] * looking
                change *= left
                change[:, _EYES] = eyes
                draft.posture[rows] += change
            if bout.kind in BoutKind.REST | BoutKind.TOUCH:
                following = PoseDraft(draft.arm, times)
                replace(self.follow, wrists=_wrists(draft.arm, bout)).write(following)
                draft.posture[rows] += left * following.posture
            for side, hand in enumerate(bout.hands):
                if hand.moves:
                    _move_hand(draft.hand(side)[rows], hand.sample(times), hand.base, left, bout.kind)
            draft.blinks += [time for time in bout.blinks if all(time < claim.start for claim in cuts)]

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
    return min([bout.end, *(claim.start + claim.fade_s for claim in cuts)])


def _move_hand(hand: Floats, idle: Floats, rest: Floats, left: Floats, kind: BoutKind) -> None:
    """A pose that fades goes straight to where a gesture has the hand by then."""
    if kind is BoutKind.ADJUSTMENT:
        hand += left * (idle - rest)
        return
    raised = length(idle[:, POSITION] - rest[POSITION])
    hand += left * (idle - hand)
    hand[:, POSITION.stop - 1] += _CLEARANCE * raised * (left * (1 - left))[:, 0]

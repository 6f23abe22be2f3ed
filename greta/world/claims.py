"""When documents, instructions and listening need the body, so that its idling gives way.

A change never reaches back before the time at which it is made, and so no frame jumps.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf, isfinite

from greta.body.sides import SIDES
from greta.model.bout import BoutKind
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.performers.tracks.idle import RESUME_S, Claim
from greta.realizer.gestures import hangs
from greta.realizer.idle.plan import LONGEST_BOUT_S
from greta.realizer.realize import Realization
from greta.realizer.situation import PARTNER, Situation, Stance

DOCUMENT = "document"
_LISTENING = BoutKind.GLANCE | BoutKind.WIDE_GLANCE | BoutKind.TOUCH
BARRED_WHILE = {"speaking": _LISTENING, "paused": _LISTENING, "thinking": BoutKind.HEAD | BoutKind.TOUCH}
"""By listening state."""

_NOTICE_S = 4.0  # No bout begins this soon before a signal that is known to come.
_LEAST_FADE_S = 0.55  # What the limits on motion allow a hand that comes from the head.
_LONGEST_FADE_S = 1.1
_WITH_HANDS = ("gesture", "posture", "locomotion")


@frozen
class Claims:
    each: tuple[Claim, ...] = ()

    def plus(self, claims: Sequence[Claim], now: float) -> "Claims":
        """Those that can no longer touch a bout are forgotten."""
        return Claims((*(c for c in self.each if c.end + RESUME_S + LONGEST_BOUT_S > now), *claims))

    def holding(self, holder: str, kinds: BoutKind, now: float, until: float = inf) -> "Claims":
        """With all that this holder needs from now on. It is the same object if that is nothing new."""
        held = next((c for c in reversed(self.each) if c.holder == holder and c.end >= now), None)
        needed = bool(kinds) and until > now
        goes_on = held is not None and needed and held.kinds == kinds
        end, claims = until if goes_on else now, self
        if held is not None and held.end != end:
            claims = Claims(tuple(c._replace(end=end) if c is held else c for c in self.each))
        return claims.plus([Claim(holder, kinds, now, now, until)], now) if needed and not goes_on else claims

    def cut_off(self, now: float) -> "Claims":
        """Documents end now."""
        others = [claim for claim in self.each if claim.holder != DOCUMENT]
        noticed = [claim for claim in self.each if claim.holder == DOCUMENT and claim.notice <= now]
        ended = [claim._replace(start=min(claim.start, now), end=min(claim.end, now)) for claim in noticed]
        return Claims((*others, *ended))

    def anew(self, now: float) -> "Claims":
        """No bout that has begun goes on. The caller sees to the jump."""
        return self.plus([Claim("anew", BoutKind.ALL, -inf, now, now)], now)


def document_claims(realization: Realization, now: float, lasting: bool, kinds: BoutKind) -> Iterator[Claim]:
    """One for each run of speech and signals. A wait has none, and what lasts takes the whole document."""
    strokes = sorted([signal.sync.get("strokeStart", inf) for signal in realization.signals] + [inf])
    claim = None
    for start, end in _runs(realization, lasting):
        notice, begins = max(start - _NOTICE_S, 0.0), max(start - _LONGEST_FADE_S, 0.0)
        until_stroke = strokes[bisect_left(strokes, begins)] - begins
        fade_s = min(max(until_stroke, _LEAST_FADE_S), _LONGEST_FADE_S)
        yield (claim := Claim(DOCUMENT, kinds, now + notice, now + begins, now + end, fade_s))
    home = now + max(hand.curve.end for hand in realization.hands.values())
    if claim and home > claim.end + RESUME_S:
        yield claim._replace(kinds=BoutKind.HANDS, end=home)


def needs_hands(realization: Realization) -> bool:
    return bool(realization.score.speech) or any(s.modality in _WITH_HANDS for s in realization.signals)


def _runs(realization: Realization, lasting: bool) -> list[tuple[float, float]]:
    spans = [(key.start, key.end) for key in realization.score.speech]
    for signal in realization.signals:
        if signal.modality != "wait" and (times := sorted(filter(isfinite, signal.sync.values()))):
            spans.append((times[0], times[-1]))
    runs: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if runs and (lasting or start < runs[-1][1] + RESUME_S + _NOTICE_S):
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((0.0 if lasting else start, end))
    return runs


@lru_cache(maxsize=8)
def kept_by(stance: Stance, situation: Situation) -> BoutKind:
    """The bouts that would undo what lasting signals or the character's REST have asked for."""
    kinds, situation = BoutKind.NONE, replace(situation, stance=stance)
    if not all(hangs(situation, side) for side in SIDES):
        kinds |= BoutKind.HANDS
    if not stance.footing.plain:
        kinds |= BoutKind.WIDE_GLANCE
    held = {modality for modality, pose in stance.postures.items() if max(map(abs, pose.tolist())) > 1e-6}
    if held & {"gaze", "head"} or stance.pose.head:
        kinds |= BoutKind.HEAD | BoutKind.TOUCH
    if PARTNER in held:
        kinds |= _LISTENING
    if "torso" in held or stance.pose.torso:
        kinds |= BoutKind.WIDE_GLANCE | BoutKind.BEARING
    return kinds

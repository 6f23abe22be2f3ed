"""All that an agent has yet to do, on its own clock, as requests join and are cut off.

Movements that have begun run their course and new ones are added to them, so position and velocity
never jump, and nothing changes before `now`.
"""

from collections.abc import Sequence
from dataclasses import field
from math import inf

import numpy as np

from greta.body.arm import arm_of
from greta.model.arrays import Floats
from greta.model.curve import Curve, CurveMove
from greta.model.document import Look
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.model.score import BLINK_MEMORY_S, FaceKey, Score, SpeechKey
from greta.model.speech import Audio
from greta.realizer.faces import realize_faces
from greta.realizer.gaze import aim_at
from greta.realizer.gaze_shifts import gaze_angle, head_angle, shift_blinks, shift_moves
from greta.realizer.gestures import rest_key
from greta.realizer.legs import Legs
from greta.realizer.movements import shift_seconds
from greta.realizer.postures import standing_posture
from greta.realizer.situation import PARTNER, Situation, Stance
from greta.realizer.transport import transport
from greta.realizer.travel import travel
from greta.realizer.underway import HandUnderway, Underway, key_at_end
from greta.timing.bookings import Booking

_FADE_S = 0.4
_PAST_S = 1.1  # Of the hands' ways, which is kept: the trunk is still settling after them.
_HESITATION_S = 0.25  # An interrupted hand stays where it is for a moment.
_MUTE_S = 0.02
# The head follows at leisure, as its shifts towards a moving target overlap and their speeds add up.
_PURSUIT_S, _PURSUIT_S_RAD = 0.5, 0.7


@frozen(eq=False)
class Schedule:
    score: Score
    stance: Stance
    hands: dict[str, HandUnderway]
    legs: Legs
    bookings: tuple[Booking, ...]
    """Who holds the other parts."""
    aims_until: float = field(default=-inf, kw_only=True)
    """When the last look at a target is over. A turn of the body before then would take it off the target."""

    @staticmethod
    def at_rest(situation: Situation) -> "Schedule":
        rests = {side: Curve(rest_key(situation, side).values) for side in ("left", "right")}
        hands = {side: HandUnderway(rest, -inf, -inf) for side, rest in rests.items()}
        faces = () if "face" in situation.without else tuple(realize_faces((), situation)[0])
        score = Score(Curve(standing_posture(situation)), faces)
        legs = Legs.still(situation.stance.footing, situation.character.body.skeleton)
        return Schedule(score, situation.stance, hands, legs, ())

    @property
    def limbs_still_from(self) -> float:
        return max(self.legs.end, *(hand.curve.end for hand in self.hands.values()))

    def on(self, legs: Legs) -> "Schedule":
        """With another course for the lower body."""
        stance = replace(self.stance, footing=legs.footing)
        return replace(self, stance=stance, legs=legs)

    def situation_at(self, now: float, situation: Situation) -> Situation:
        """What to realize the next request in. Its times then count from `now`."""
        hands = {side: hand.since(now - _PAST_S).shifted(-now) for side, hand in self.hands.items()}
        bookings = tuple(booking.shifted(-now) for booking in self.bookings if booking.end > now)
        legs = self.legs.shifted(-now) if self.legs.end > now else None
        return replace(situation, stance=self.stance, underway=Underway(hands, bookings, legs))

    def joined(self, later: "Schedule", now: float) -> "Schedule":
        """With a request that was realized in `situation_at(now, ...)`. What is over is forgotten."""
        old, new = self.score, later.score
        posture = _leading_to(old.posture.since(now), new.posture.base, now)
        speech = [key for key in old.speech if key.end > now - 1]
        speech += [SpeechKey(key.start + now, key.utterance) for key in new.speech]
        blinks = [time for time in old.blinks if time > now - BLINK_MEMORY_S]
        blinks += [time + now for time in new.blinks]
        score = Score(
            posture.plus(new.posture.shifted(now).moves),
            _faces_joined(old.faces, new.faces, now),
            # The lips are worked out anew only for another tuple.
            tuple(speech) if new.speech or not speech else old.speech,
            tuple(sorted(blinks)),
        )
        hands = {side: hand.shifted(now) for side, hand in later.hands.items()}
        bookings = [booking for booking in self.bookings if booking.end > now]
        bookings += [booking.shifted(now) for booking in later.bookings]
        legs, aims_until = self.legs.joined(later.legs, now), max(self.aims_until, later.aims_until + now)
        return Schedule(score, later.stance, hands, legs, tuple(bookings), aims_until=aims_until)

    def cut_off(self, now: float, situation: Situation) -> "Schedule":
        """Speech stops, nothing more begins, and the body comes back to the situation's stance."""
        old, rest = self.score, Schedule.at_rest(situation).score
        faces = [_ending(key, now) for key in old.faces if key.start < now < key.end]
        score = Score(
            posture=_leading_to(old.posture.since(now).begun_before(now), rest.posture.base, now),
            faces=(*faces, *(_starting(key, now) for key in rest.faces)),
            speech=tuple(_silenced(key, now) for key in old.speech if key.start < now),
            blinks=tuple(time for time in old.blinks if now - BLINK_MEMORY_S < time < now),
        )
        hands, legs = self.resting(now, situation).hands, self.legs.cut_off(now, situation.stance.footing)
        return Schedule(score, situation.stance, hands, legs, ()).on(legs)

    def looking_at(self, point: Floats | None, now: float, situation: Situation) -> "Schedule":
        """With the gaze coming to rest on a point as the body sees it, or on the listener."""
        character = situation.character
        aim = aim_at(point, Look(), character.body.skeleton, character.expressivity("gaze", {}))
        return self.aimed("gaze", aim, now, now, situation)

    def aimed(self, share: str, aim: Floats, now: float, start: float, situation: Situation) -> "Schedule":
        """With a shift of the gaze to this share of the stance. It replaces any turn to a partner."""
        held, manner = dict(self.stance.postures), situation.character.expressivity("gaze", {})
        change = aim - held.pop(PARTNER, 0.0) - held.get(share, 0.0)
        moves = shift_moves(change, start, start + _PURSUIT_S + _PURSUIT_S_RAD * head_angle(change), manner)
        score = replace(self.score, posture=self.score.posture.since(now).plus(moves))
        aimed = replace(self, score=score, stance=replace(self.stance, postures={**held, share: aim}))
        return aimed.blinking_for(gaze_angle(change), start, situation)

    def blinking_for(self, angle: float, now: float, situation: Situation) -> "Schedule":
        """With the blink, if any, that comes as the gaze shifts by this angle."""
        if not situation.idle or not (new := shift_blinks(angle, now, situation.seed)):
            return self
        kept = [time for time in self.score.blinks if time > now - BLINK_MEMORY_S - 1]
        return replace(self, score=replace(self.score, blinks=tuple(sorted(kept + new))))

    def for_character(self, now: float, situation: Situation) -> "Schedule":
        """With the posture and the lasting face of another character and stance."""
        old, rest = self.score, Schedule.at_rest(situation).score
        score = replace(
            old,
            posture=_leading_to(old.posture.since(now), rest.posture.base, now),
            faces=_faces_joined(old.faces, rest.faces, now),
        )
        footing = situation.stance.footing
        stays = replace(footing, feet=self.legs.footing.feet) == self.legs.footing
        legs = self.legs if stays else self.legs.cut_off(now, footing)
        return replace(self, score=score, stance=situation.stance).on(legs)

    def resting(self, now: float, situation: Situation) -> "Schedule":
        """With hands that are still sent to the situation's rest pose, unless they are in it."""
        hands = {side: _homeward(hand, side, now, situation) for side, hand in self.hands.items()}
        return replace(self, hands=hands)

    def refitted(self, situation: Situation) -> "Schedule":
        """With resting limbs put where they rest on another body."""
        rest = Schedule.at_rest(situation)
        return replace(self, hands=rest.hands).on(rest.legs)


def _faces_joined(old: Sequence[FaceKey], new: Sequence[FaceKey], now: float) -> tuple[FaceKey, ...]:
    """The times of `new` count from `now`. A lasting face is in both; the new takes over once it is there."""
    # At time 0 no frame has shown the old face, so it need not fade.
    lasting = [key for key in old if key.relax == inf and (now > 0 or _is_among(key, new))]
    handover = max([now, *(key.peak for key in lasting)])
    # One that is there already, and the same in both, needs no fade.
    same = [key for key in new if key.peak < 0 and handover == now and _is_among(key, lasting)]
    faces = [key for key in old if key.relax < inf and key.end > now]
    faces += [_ending(key, handover + _FADE_S) for key in lasting if not _is_among(key, same)]
    for key in new:
        fades_in = key.peak < 0 and not _is_among(key, same)
        faces.append(_starting(key, handover) if fades_in else _later(key, now))
    return tuple(faces)


def _is_among(key: FaceKey, keys: Sequence[FaceKey]) -> bool:
    """Whether one of them shows the same face, at whatever time."""
    return any(other.strength == key.strength and other.units == key.units for other in keys)


def _leading_to(curve: Curve, pose: Floats, now: float) -> Curve:
    if not curve.moves and pose.tolist() == curve.base.tolist():
        return curve
    change = pose - curve.final
    if max(map(abs, change.tolist())) < 1e-9:
        return curve
    return curve.plus([CurveMove(now, now + 0.6 + 1.5 * shift_seconds(change), change, 0.5)])


def _homeward(hand: HandUnderway, side: str, now: float, situation: Situation) -> HandUnderway:
    arm, begun = arm_of(situation.character.body), hand.curve.since(now - _PAST_S).begun_before(now)
    at, rest = key_at_end(arm, begun), rest_key(situation, side)
    # What has begun is mostly done before anything is added to it, or their speeds would add up.
    mostly_done = [move.start + 0.7 * (move.end - move.start) for move in begun.moves if not move.cycles]
    free_from = min(max([now, *mostly_done]), now + 1.0)
    if np.abs(at.values - rest.values).max() < 1e-9:
        return HandUnderway(begun, free_from, -inf)
    leaves = max(free_from, now + _HESITATION_S)
    home = transport(arm, at, rest, leaves, leaves + 1.1 * travel(arm, at, rest).transport_seconds, True)
    return HandUnderway(begun.plus(home), free_from, leaves)


def _later(key: FaceKey, seconds: float) -> FaceKey:
    if not seconds:
        return key
    start, peak, relax, end = (time + seconds for time in (key.start, key.peak, key.relax, key.end))
    return replace(key, start=start, peak=peak, relax=relax, end=end)


def _starting(key: FaceKey, time: float) -> FaceKey:
    return replace(key, start=time, peak=time + _FADE_S / 2, relax=max(key.relax, time + _FADE_S / 2))


def _ending(key: FaceKey, time: float) -> FaceKey:
    return key if key.relax <= time else replace(key, relax=time, end=time + _FADE_S)


def _silenced(key: SpeechKey, now: float) -> SpeechKey:
    said, cut = key.utterance, now - key.start + _MUTE_S
    if said.audio.duration <= cut:
        return key
    samples = said.audio.samples[: int(cut * said.audio.rate)].copy()
    tail = samples[-int(_MUTE_S * said.audio.rate) :]
    tail[:] = tail * np.linspace(1, 0, len(tail))
    phonemes = tuple(replace(p, end=min(p.end, cut + 0.05)) for p in said.phonemes if p.start < cut)
    words = tuple(word for word in said.words if word.start < cut)
    audio = Audio(samples, said.audio.rate)
    return replace(key, utterance=replace(said, audio=audio, words=words, phonemes=phonemes))

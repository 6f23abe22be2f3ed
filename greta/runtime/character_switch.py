"""Hands a running motion over to another character, or to its own as edited.

What is running goes on. The hands' paths were made for the old proportions, which stay until they rest.
"""

from dataclasses import replace
from math import inf

import numpy as np

from greta.model.curve import Curve, CurveMove
from greta.realizer.situation import Situation
from greta.world.motion import Motion

_SEAM_S = 1.0


def switch_character(motion: Motion, situation: Situation, now: float, fps: float) -> Motion:
    """With the situation's character and stance."""
    old = motion.situation
    meanwhile = replace(
        old, character=replace(situation.character, body=old.character.body), stance=situation.stance
    )
    changed = motion.for_character(meanwhile, motion.schedule.for_character(now, meanwhile), now)
    changed = replace(changed, becoming=situation.character, claims=motion.claims.anew(now))
    return settled(_seamless(motion, changed, now, fps), now, fps)


def settles_at(motion: Motion) -> float:
    """When `settled` can take the hand-over further."""
    return inf if motion.becoming is None or motion.at_work else motion.schedule.limbs_still_from


def settled(motion: Motion, now: float, fps: float) -> Motion:
    """Hands that are still go to the new character's rest pose. Once there, it gets its proportions."""
    if motion.becoming is None or settles_at(motion) > now:
        return motion
    situation = replace(motion.situation, stance=motion.schedule.stance)
    resting = motion.playing(motion.schedule.resting(now, situation), now)
    if resting.schedule.limbs_still_from > now:
        return resting
    situation = replace(situation, character=motion.becoming)
    changed = resting.for_character(situation, resting.schedule.refitted(situation), now)
    return _seamless(resting, replace(changed, becoming=None), now, fps)


def _seamless(before: Motion, after: Motion, now: float, fps: float) -> Motion:
    """`after`, with the jump from `before` let out slowly."""
    from greta.performers.tracks.offset import OffsetTrack

    old, new = (motion.frames(now * fps, 1, fps) for motion in (before, after))
    fading = Curve(np.ones(1), [CurveMove(now, now + _SEAM_S, -np.ones(1))])
    return replace(after, seam=OffsetTrack(old.fap - new.fap, old.bap - new.bap, weight=fading))

"""Turns a body's eyes, head and trunk to the one whom it talks with."""

from dataclasses import replace
from math import atan2, radians

from greta.model.document import Look
from greta.model.result import MovementRecord
from greta.model.score import posture
from greta.realizer.gaze import aim_from
from greta.realizer.gaze_shifts import gaze_angle
from greta.realizer.situation import PARTNER
from greta.runtime.session import Session
from greta.world.motion import Motion

_OUT_OF_SIGHT = radians(135)
_NOTICEABLE = radians(4)
_TURN_S = 0.8


def bearing_of(session: Session, name: str) -> float:
    """Radians to the left of where the body faces."""
    x, _, z = session.motion.schedule.legs.sees(session.world.pose(name)[:3, 3], session.time)[0]
    return atan2(x, z)


def is_occupied(motion: Motion, now: float) -> bool:
    """Whether its trunk is needed for something else."""
    return motion.at_work or motion.walks_until > now


def facing(session: Session, name: str, start: float, why: str) -> tuple[Motion, tuple[MovementRecord, ...]]:
    """Its motion with a turn that begins at `start`, and the record of that. No name is straight ahead.

    Nods, looks away and a document's looks at the listener are all added to this turn.
    """
    motion, now = session.motion, session.time
    schedule, situation, aim = motion.schedule, motion.situation, posture()
    motion = motion if name == motion.partner else replace(motion, partner=name)
    if schedule.stance.holds_gaze or "gaze" in situation.without or "turning" not in session.habits:
        return motion, ()
    if name and abs(bearing_of(session, name)) < _OUT_OF_SIGHT:
        # Seated hands lie on the lap or a desk, and a trunk that turned far would drag them along.
        free = Look(influence="torso" if schedule.stance.footing.plain else "shoulder")
        look = Look(influence="head") if is_occupied(motion, now) else free
        seen = schedule.legs.sees(session.world.pose(name)[:3, 3], now)
        aim = aim_from(*seen, look, session.skeleton, situation.character.expressivity("gaze", {}))
    change = aim - schedule.stance.postures.get(PARTNER, 0.0)
    if abs(change).max() < 0.01:
        return motion, ()
    turned = motion.playing(schedule.aimed(PARTNER, aim, now, start, situation), now)
    if name == session.motion.partner or (session.motion.partner and gaze_angle(change) < _NOTICEABLE):
        return turned, ()
    return turned, (MovementRecord(start - now, start - now + _TURN_S, "gaze", f"turn to {name}", why),)

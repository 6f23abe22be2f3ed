"""A body that is on a seat from its first frame."""

from dataclasses import replace

from greta.body.seat_shape import SeatError
from greta.body.seating import find_seat
from greta.model.diagnostics import Source
from greta.realizer.situation import Situation, Stance


def seated(situation: Situation, name: str, source: Source) -> Situation:
    """On that object of its scene, with the listener wherever the seat faces."""
    if situation.clip:
        raise source.error("usage", f'a clip moves the legs, so the body cannot also sit on "{name}".')
    try:
        seat = find_seat(situation.room, name)
    except SeatError as error:
        raise source.error("no-seat", str(error) + "." * (not str(error).endswith("?"))) from None
    return replace(situation, stance=Stance.on(seat, situation.character), listener_ahead=True)

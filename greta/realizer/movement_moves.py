"""The moves of a passing movement of head, torso or shoulders, in the time that it was given."""

from greta.geometry.kernel import Floats2, Index
from greta.library.entries import Movement
from greta.model.curve import PEAK_SPEED
from greta.model.move_writer import MoveWriter
from greta.realizer.behaviour import Behaviour
from greta.realizer.movements import pulse_count, pulse_size, route_filling

_PEAK_SPEED: float = PEAK_SPEED


def add_movement(moves: MoveWriter, item: Behaviour, entry: Movement) -> None:
    """One move for each leg comes first. Spare time is filled with repeats; lack of it makes all smaller."""
    times, manner = item.times, item.expressivity
    begin: float
    arrive: float
    done: float
    begin, arrive, done = _way_there(item, entry)
    power: float = manner.power
    begin += max(power, 0.0) * 0.2 * (arrive - begin)
    start: float = times["start"]
    relax: float = times["relax"]
    end: float = times["end"]
    overlap: float = 0.08 + 0.12 * manner.fluidity
    route = route_filling(item, entry, done - arrive)
    changes: Floats2 = route.changes
    inner: float = route.inner
    home: Index = len(changes) - 1
    first_move, peak, leaves, arrives = moves.count, 1e-9, begin, arrive
    for leg in range(home + 1):
        if leg == home:
            leaves, arrives = relax, end
        elif leg:
            seconds: float = route.seconds[leg]
            leaves, arrives = arrives, arrives + seconds * (done - arrive) / inner
        spread = overlap * min(arrives - leaves, 0.6)
        first, last = max(leaves - spread, start), min(arrives + spread, end)
        angle: float = route.angles[leg]
        peak = max(peak, _PEAK_SPEED * angle / max(last - first, 1e-6))
        moves.begin(first, last, 0.7)
        moves.put_all(changes[leg], 1.0)
    moves.begin((begin + arrive) / 2.0, min(arrive + 0.35, end), 0.3, 0.5)
    moves.put_all(changes[0], 0.06 + 0.06 * power)
    if entry.holds and (pulses := pulse_count(relax - done)):
        moves.begin(done, relax, 0.0, pulses)
        moves.put_all(changes[home], -pulse_size(manner))
    size: float = route.limit_rad_s / peak
    if size < 1.0:
        moves.scale_from(first_move, size)
    if size < 0.9:
        item.note("shortened", f"Made {1.0 - size:.0%} smaller, to stay within the limits on speed.")


def _way_there(item: Behaviour, entry: Movement) -> list[float]:
    """When it sets off, reaches its first pose, and reaches its last."""
    times = item.times
    if item.signal.modality == "shoulder":
        begin, arrive, done = times["start"], times["attackPeak"], times["relax"]
        return [begin, arrive, min(done, arrive + item.phases.shortest[1] / 0.6) if entry.holds else done]
    if entry.holds and len(entry.poses) == 1:
        return [times["start"], times["ready"], times["ready"]]
    return [times["strokeStart"], times["stroke"], times["strokeEnd"]]

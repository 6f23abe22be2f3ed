"""The submovements that take a hand from one pose to another."""

from functools import lru_cache

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.reaching import ArmKey
from greta.body.strain import least_seconds
from greta.geometry.kernel import Flag, Floats1, Index, Vec3, kernel, kernel_class
from greta.model.curve import Curve, MoveTable
from greta.model.move_writer import MoveWriter
from greta.realizer.travel import Keys, at, curvature, drag_between, travel

# Preparation and retraction cruise more evenly than a stroke, so the stroke is what catches the eye.
_SHARPNESS: float = 0.3


@kernel_class
class KeyChange:
    """The change from one pose to another. Its parts move each in their own time."""

    change: Floats1
    drag: Floats1
    """What the middle of the way adds: the hand trails its wrist."""
    bulge: Floats1
    """The same, and the way curves."""
    distance: float
    unhurried: float
    joins: Flag
    aims: Flag
    """Both are of the goal."""

    def __init__(self, arm: Arm, start: ArmKey, goal: ArmKey) -> None:
        drag, way = drag_between(arm, start, goal), travel(arm, start, goal)
        self.change, self.drag = goal.values - start.values, drag
        self.bulge = at(channel.POSITION, curvature(arm, start, goal)) + drag
        self.distance, self.unhurried = way.distance, way.transport_seconds
        self.joins, self.aims = bool(goal.values[channel.JOINED]), bool(goal.values[channel.AIMED])

    @kernel
    def shift(self) -> Vec3:
        """Of the wrist, in metres."""
        first: Index = channel.POSITION.start
        return self.change[first], self.change[first + 1], self.change[first + 2]

    @kernel
    def put_reach(self, moves: MoveWriter, share: float) -> None:
        moves.put_part(self.change, 0, channel.WRIST.start, share)

    @kernel
    def put_wrist(self, moves: MoveWriter) -> None:
        moves.put_part(self.change, channel.WRIST.start, channel.WRIST.stop, 1.0)

    @kernel
    def put_fingers(self, moves: MoveWriter) -> None:
        moves.put_part(self.change, channel.HAND_SHAPE.start, channel.HAND_SHAPE.stop, 1.0)


change_between = lru_cache(maxsize=1024)(KeyChange)


def add_transport(
    moves: MoveWriter, arm: Arm, start: ArmKey, goal: ArmKey, leave: float, arrive: float, homeward: Flag
) -> None:
    """The arm leads and the hand takes its shape on arrival; going home, the hand lets go first."""
    way: KeyChange = change_between(arm, start, goal)
    seconds, sunk = arrive - leave, 0.0
    if homeward and not way.joins:
        # With time to spare, the arm falls most of the way and then sinks slowly into place.
        sinking = min(max(0.9 * (seconds - way.unhurried), 0.0), 0.4 * seconds)
        sunk = 0.75 * sinking / seconds
        moves.begin(leave + 0.3 * seconds, arrive, 0.0)
        way.put_reach(moves, sunk)
        arrive -= sinking
        seconds = arrive - leave
    moves.begin(leave, arrive, _SHARPNESS)
    way.put_reach(moves, 1.0 - sunk)
    moves.begin(leave, arrive, _SHARPNESS, 0.5)
    moves.put_all(way.bulge, 1.0)
    if homeward:
        moves.begin(leave, arrive - 0.08 * seconds, _SHARPNESS)
        way.put_wrist(moves)
        moves.begin(leave, arrive - 0.3 * seconds)
    else:
        moves.begin(leave + 0.1 * seconds, arrive, _SHARPNESS)
        way.put_wrist(moves)
        moves.begin(leave + 0.25 * seconds, arrive)
    way.put_fingers(moves)


def transport(
    arm: Arm, start: ArmKey, goal: ArmKey, leave: float, arrive: float, homeward: Flag
) -> MoveTable:
    moves = MoveWriter(channel.CHANNELS, 5)
    add_transport(moves, arm, start, goal, leave, arrive, homeward)
    return moves.table()


@lru_cache(maxsize=512)
def least_transport(arm: Arm, starts: Keys, goals: Keys) -> float:
    """The seconds that the limits demand of one hand or two, with the body and each other in their way."""
    pairs = list(zip(starts, goals, strict=True))
    hands = [Curve(start.values, transport(arm, start, goal, 0.0, 1.0, False)) for start, goal in pairs]
    return least_seconds(arm, hands, max([travel(arm, start, goal).shortest for start, goal in pairs]))

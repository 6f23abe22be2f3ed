"""An avatar as units see it: where it is now, and the goals that they can give its parts."""

import threading
from collections.abc import Callable, Mapping, Sequence
from math import inf, isfinite
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.footsteps import Footsteps, Placement
from greta.body.frame import MIRROR
from greta.body.hand import Hand, shape_hand
from greta.body.sides import SIDES, Side
from greta.characters.character import Character
from greta.model.arrays import Floats, Ints
from greta.model.curve import Curve, CurveMove
from greta.model.diagnostics import Source, did_you_mean
from greta.model.document import Document, Signal
from greta.model.replacing import replace
from greta.model.sync import TimeRef
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, decode_bap
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.tracks.look import LookTrack
from greta.realizer.legs import Legs
from greta.realizer.realize import realize
from greta.world.looking import shifted_gaze
from greta.world.motion import Motion
from greta.world.posed_window import PosedWindow
from greta.world.poses import held_poses, pose_on_floor, seen_from
from greta.world.view import WorldView
from greta.world.world import World

if TYPE_CHECKING:  # A body that only talks loads nothing of walking and sitting.
    from greta.body.giving_way import WalkPlan
    from greta.body.hand_path import HandGoal, HandMove
    from greta.body.seat import Seat

_WINDOWS = (16, 48)  # Frames after a change, which cost little more than one; and then.
_JOINT_RAD_S = 4.5  # A mean speed whose peak keeps within the limits on motion.


class Locatable(Protocol):
    def pose(self, world: WorldView) -> Floats: ...


class Body:
    """Goals outlive the instruction that set them, until another replaces them.

    Poses are (4, 4), in metres, and count from its `origin`. Only the members of `BodyView` are public.
    """

    def __init__(self, id: str, home: World, motion: Motion, fps: float, time: float = 0.0) -> None:
        self.id, self.home, self.motion, self.fps, self.time = id, home, motion, fps, time
        self.origin = Placement()
        """Where in the world its root is counted from."""
        self.dt = 0.0
        """Seconds since the frame before."""
        self.events: list[tuple[str, str]] = []
        self.has_work: Callable[[str, str], bool] = lambda *_: False
        """As `Agenda.has_work`, of the agenda that moves it."""
        self.warnings: list[tuple[str, str]] = []
        self.offer: tuple[str, tuple[Side, ...]] | None = None
        """An object that a body on another clock holds out to it, and the hands to take that with."""
        self._now: tuple[float, PosedWindow, int] | None = None
        self._window: PosedWindow | None = None
        self._changing = threading.Lock()  # Another body's thread may take what this one holds.
        home.bodies[id] = self

    @property
    def world(self) -> WorldView:
        return WorldView(self, self.time)

    @property
    def character(self) -> Character:
        return self.motion.situation.character

    @property
    def skeleton(self) -> BodySkeleton:
        return self.character.body.skeleton

    @property
    def arm(self) -> Arm:
        return self.motion.arm

    @property
    def seat(self) -> "Seat | None":
        """The one that it is on, or is sitting down on."""
        return self.motion.schedule.legs.footing.seat

    @property
    def still_from(self) -> float:
        """When all that it is set to do is done."""
        motion = self.motion
        curves = (motion.stoop, *motion.fingers.values(), *(look.curve for look in motion.looks.values()))
        ends = [curve.end for curve in (*curves, motion.posture) if curve]
        return max(motion.walk.end, *ends, *(move.end for moves in motion.hands.values() for move in moves))

    def emit(self, event: str, reason: str = "") -> None:
        """Raise an event for the instruction whose unit is running."""
        self.events.append((event, reason))

    def warn(self, code: str, what: str) -> None:
        """Of something that the running instruction does: `what` follows its ID."""
        self.warnings.append((code, what))

    def change(self, **parts: Any) -> None:
        """Replace these fields of its motion."""
        with self._changing:
            self.motion = replace(self.motion, **parts).claimed(self.time)

    def reset(self, time: float, motion: Motion) -> None:
        self.time, self.motion, self._now = time, motion, None

    def placement(self) -> Placement:
        return self.motion.schedule.legs.placement(self.time)

    def stands_at(self) -> Floats:
        """The pose (4, 4) on the floor in which it comes to stand or sit."""
        return pose_on_floor(self.motion.schedule.legs.goal)

    def pose_of(self, target: str | Locatable) -> Floats:
        if isinstance(target, str):
            return self.world.pose(self.world.find(target, Source()))
        return target.pose(self.world).copy()

    def face(self, time: float) -> Floats:
        """The pose between the eyes, with the trunk upright in its stance."""
        legs, eyes = self.motion.schedule.legs, self.skeleton.points["l_eyeball_joint"] * (0, 1, 1)
        if legs.stances.moves or legs.stances.base.any():
            eyes = legs.stride(time).pelvis.carry(eyes)[0]
        pose = pose_on_floor(legs.placement(time))
        pose[:3, 3] += pose[:3, :3] @ eyes
        return pose

    def posed(self) -> tuple[PosedWindow, int]:
        """The present frame as a row of a window. A motion that is likely to last is posed ahead."""
        motion, window, number = self.motion, self._window, round(self.time * self.fps, 6)
        same = window is not None and window.motion is motion
        if window is not None and same and (row := window.row_of(number)) is not None:
            return window, row
        lasts = not (number % 1 or motion.joints) and (same or window is None or number > window.first + 1)
        window = self._window = PosedWindow(motion, number, _WINDOWS[same] if lasts else 1, self.fps)
        return window, 0

    def bap(self) -> Ints:
        """(1, 186): the body now."""
        window, row = self._first_posed()
        return window.bap[row : row + 1].copy()

    def wrist(self, side: Side) -> Floats:
        window, row = self._first_posed()
        return np.array(window.wrists[side][row])

    def held(self) -> dict[str, Floats]:
        (window, row), holds = self._first_posed(), self.motion.holds
        if holds is window.motion.holds:
            return {name: poses[row].copy() for name, poses in window.held.items()}
        wrists = {side: poses[row : row + 1] for side, poses in window.wrists.items()}
        return {name: poses[0] for name, poses in held_poses(holds, wrists, np.array([self.time])).items()}

    def holding(self, side: Side) -> str | None:
        return next((name for name, hold in self.motion.holds.items() if side in hold.grips), None)

    def goal_of(self, side: Side) -> "HandGoal | None":
        moves = self.motion.hands[side]
        return moves[-1].goal if moves else None

    def rest_of(self, side: Side) -> Floats:
        """Where the wrist is, on the upright body, once its gestures are over."""
        place: Floats = self.motion.schedule.hands[side].curve.final[channel.POSITION]
        return place if side == "left" else place * MIRROR

    def hand_shape(self, name: str) -> Hand:
        shape = self.character.libraries.hands.get(name)
        if shape is None:
            raise Source().error("unknown-hand", f'{self.character.name} has no hand shape "{name}".')
        return shape_hand(shape, self.skeleton)

    def is_open(self, side: Side) -> bool:
        """Whether the fingers are free, or only opened for a reach."""
        curve = self.motion.fingers.get(side)
        if curve is None or curve.final[-1] < 0.5:
            return True
        return np.allclose(curve.final[:-1], self.hand_shape("open").values)

    def set_joint(self, joint: str, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        """An H-Anim joint's angles in radians, for this frame. The unit that runs last has its way."""
        if joint not in JOINT_INDEX:
            raise Source().error("unknown-joint", f'no joint "{joint}".{did_you_mean(joint, JOINTS)}')
        if not isfinite(x + y + z):
            raise Source().error(
                "usage", f'the angles of "{joint}" are {x}, {y} and {z}; they must be finite.'
            )
        self.change(joints={**self.motion.joints, joint: np.array([x, y, z], float)})

    def walk(self, walk: Footsteps, plan: "WalkPlan | None" = None) -> None:
        """Take these steps. From now on the listener is wherever the body faces."""
        schedule, walk = self.motion.schedule, walk.since(self.time)
        legs = Legs(walk, schedule.legs.stances, replace(schedule.legs.footing, feet=walk.feet))
        situation = replace(self.motion.situation, listener_ahead=True)
        walking = self.motion.playing(schedule.on(legs), self.time)
        self.play(replace(walking, situation=situation, walks_until=walk.end, walk_plan=plan))

    def stand_up(self) -> float:
        """Leave a seat or a crouch. Gives the time at which it is on both feet."""
        legs = self.motion.schedule.legs
        if not legs.footing.plain:
            self._take_stance("standing", max(legs.end - self.time, 0.0))
        return max(self.time, self.motion.schedule.legs.stances.end)

    def sit_down(self) -> float:
        """On the seat that it has walked to. Gives the time at which it is there."""
        self._take_stance("sitting", 0.0)
        return self.motion.schedule.legs.end

    def _take_stance(self, stance: str, delay: float) -> None:
        poses, situation = (("stance", stance), ("legs", "legs_neutral")), self.motion.situation_at(self.time)
        shift = Signal(stance, "posture", sync={"start": TimeRef(delay)}, lasting=True, poses=poses)
        # An instruction has the legs, whatever a document would have to wait for.
        situation = replace(situation, underway=replace(situation.underway, bookings=(), legs=None))
        taken = realize(Document("", signals=(shift,)), (), situation, 0.0)
        self.play(self.motion.playing(self.motion.schedule.joined(taken, self.time), self.time))

    def play(self, motion: Motion) -> None:
        """Go on with a motion that was made from its own, and keep what it holds by now."""
        with self._changing:
            same = motion.holds is self.motion.holds
            self.motion = (motion if same else replace(motion, holds=self.motion.holds)).claimed(self.time)

    def stoop(self, stoop: Floats, end: float, start: float | None = None) -> None:
        self.change(stoop=self._towards(self.motion.stoop, stoop, end, start))

    def steer(self, side: Side, move: "HandMove") -> None:
        from greta.body.hand_path import still_counting

        moves = (*still_counting(self.motion.hands[side], self.time), move)
        self.change(hands={**self.motion.hands, side: moves})

    def shape_fingers(
        self, side: Side, shape: Floats | Hand | None, seconds: float, delay: float = 0.0
    ) -> None:
        """None gives the fingers back to the rest pose and to gestures."""
        none = np.zeros(channel.HAND_SHAPE.stop - channel.HAND_SHAPE.start + 1)
        values = shape.values if isinstance(shape, Hand) else shape
        wanted, start = none if values is None else np.append(values, 1.0), self.time + delay
        curve = self._towards(self.motion.fingers.get(side, Curve(none)), wanted, start + seconds, start)
        self.change(fingers={**self.motion.fingers, side: curve})

    def hold_posture(self, angles: Mapping[str, Floats], seconds: float) -> float:
        """Bring these joints to these Euler angles, and give all others back. Gives the seconds it takes."""
        if angles or self.motion.posture:
            wanted = np.zeros((len(JOINTS), 4))
            for joint, values in angles.items():
                wanted[JOINT_INDEX[joint]] = np.append(values, 1.0)
            before = self.motion.posture or Curve(np.zeros(wanted.size))
            # A joint that is given back is taken to go to zero.
            held = before.final.reshape(-1, 4)[:, 3:] + wanted[:, 3:] > 1e-6
            turn = float(np.abs((wanted[:, :3] - decode_bap(self.bap())[0][0]) * held).max())
            seconds = max(seconds, turn / _JOINT_RAD_S)
            self.change(posture=self._towards(before, wanted.ravel(), self.time + seconds))
        return seconds

    def look_at(self, point: Floats | None, layer: str = "gaze", until: float = inf, **manner: Any) -> None:
        """Eyes first, then the head. None looks away. `manner` has the other fields of a LookTrack."""
        now, before = self.time, self.motion.looks.get(layer)
        curve, angle = shifted_gaze(before.curve if before else None, self.face(now), point, now, until)
        look = replace(before or LookTrack(curve), curve=curve, **manner)
        schedule = self.motion.schedule.blinking_for(angle, now, self.motion.situation)
        self.change(looks={**self.motion.looks, layer: look}, schedule=schedule)

    def take(self, name: str, sides: Sequence[Side]) -> None:
        """From now on the object goes with these hands, as it lies in them now. Other hands lose it."""
        pose = self.world.pose(name)
        self.home.give(self, name, {side: seen_from(self.wrist(side), pose) for side in sides})

    def drop(self, name: str) -> None:
        """It stays where it is, unless it rests on an object that a hand holds."""
        if name in self.motion.holds:
            self.home.shed([name])
            self.home.reload()

    def tidy(self) -> None:
        """Forget what has faded out, which would cost time on every frame."""
        from greta.body.hand_path import still_counting

        motion, now = self.motion, self.time
        hands = {side: still_counting(moves, now) for side, moves in motion.hands.items()}
        looks = {k: v for k, v in motion.looks.items() if v.curve.end > now or v.curve.final[3] > 1e-6}
        if looks.keys() != motion.looks.keys() or any(len(hands[s]) < len(motion.hands[s]) for s in SIDES):
            self.change(hands=hands, looks=looks)
        if motion.posture and motion.posture.end <= now and np.abs(motion.posture.final).max() < 1e-9:
            self.change(posture=None)

    def _towards(self, curve: Curve, wanted: Floats, end: float, start: float | None = None) -> Curve:
        start = self.time if start is None else start
        curve = curve.since(self.time).begun_before(start)
        change = wanted - curve.final
        return (
            Curve(curve.base, [*curve.moves, CurveMove(start, end, change)])
            if np.abs(change).max() > 1e-9
            else curve
        )

    def _first_posed(self) -> tuple[PosedWindow, int]:
        # New goals never move the present pose, so one pose serves for the whole frame.
        now, time = self._now, self.time
        if now is None or now[0] != time:
            now = self._now = time, *self.posed()
        return now[1:]

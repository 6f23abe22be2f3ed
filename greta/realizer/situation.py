"""What a request is realized in: the character, its surroundings, and the pose it was left in."""

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Literal

from greta.body.footsteps import Footsteps
from greta.characters.character import Character
from greta.model.arrays import Floats
from greta.model.document import ActionUnit
from greta.model.frozen import frozen
from greta.realizer.poses import BodyPose, Rest, rest_of, stance_rest
from greta.realizer.stances import Footing
from greta.realizer.underway import Underway
from greta.scene.tree import Scene

if TYPE_CHECKING:  # A body that only talks loads nothing of walking and sitting.
    from greta.body.clip_loop import ClipLoop
    from greta.body.seat import Seat
    from greta.body.seating import Bystander, Room
    from greta.model.tracked import TrackedFrames

MODALITIES = ("gesture", "head", "torso", "shoulder", "face", "gaze", "laugh", "lips")
"""What can be left out."""
PARTNER = "partner"
"""The share of a stance's postures that turns the body to the one whom it talks with."""
LISTENER_DISTANCE_M = 1.5

_EMPTY = Scene()


@frozen(eq=False)
class Stance:
    """What lasting signals have set, and later requests start from and return to."""

    rests: Mapping[str, Rest] = field(default_factory=dict)
    """By side."""
    postures: Mapping[str, Floats] = field(default_factory=dict)
    """By modality: its share of the posture channels."""
    face: tuple[ActionUnit, ...] = ()
    footing: Footing = field(default_factory=Footing)
    pose: BodyPose = field(default_factory=BodyPose)
    """As BML 1.0's postures have left it."""

    @classmethod
    def on(cls, seat: "Seat | None", character: Character) -> "Stance":
        """With nothing set but this seat."""
        if seat is None:
            return cls()
        footing = Footing(Footsteps.standing(character.body.skeleton, seat.stands).feet, "sitting", seat=seat)
        rests = {
            side: rest_of(stance_rest(footing, character), side, character) for side in ("left", "right")
        }
        return cls(rests, footing=footing, pose=BodyPose("sitting"))

    @property
    def holds_gaze(self) -> bool:
        """Whether the eyes have been sent somewhere for good."""
        return "gaze" in self.postures and bool(abs(self.postures["gaze"]).max() > 1e-6)


NO_STANCE = Stance()


@frozen(eq=False)
class Situation:
    character: Character
    seed: int = 0
    scene: Scene | None = None
    idle: bool = True
    without: frozenset[str] = frozenset()
    stance: Stance = field(default_factory=Stance)
    underway: Underway = field(default_factory=Underway)
    busy_hands: Mapping[str, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    """By side: when the hand is at work, in seconds from frame 0."""
    listener_ahead: bool = False
    """The listener is wherever the body faces, as for a worker, and not before the place where it began."""
    more_to_say: bool = False
    """It is a clause of a turn that goes on, though the next may be late."""
    looks_away: Literal["by chance", "to begin", "never"] = "by chance"
    """A speaker who takes the turn from another does so to begin, and later by chance."""
    clip: "ClipLoop | None" = None
    """What the body does under its speech and gestures."""
    face: "TrackedFrames | None" = None
    """A tracked person's, in place of its own."""
    bystanders: tuple["Bystander", ...] = ()
    seat: "Seat | None" = None
    """The one that an instruction has sent it to."""

    @property
    def room(self) -> "Room":
        from greta.body.seating import Room

        return Room(self.scene or _EMPTY, self.character.body.skeleton, self.bystanders)

    @property
    def shifts_weight(self) -> bool:
        """Whether a speaker does so unasked."""
        free = self.idle and not self.clip and "torso" not in self.without
        return free and self.stance.footing.stance == "standing" and self.character.manner.stillness < 1

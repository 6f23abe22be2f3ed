"""The entries of the libraries, whatever file they came from."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from greta.model.diagnostics import Source
from greta.model.document import ActionUnit, Look, Modality
from greta.model.frozen import frozen
from greta.model.score import Posture

Vector = tuple[float, float, float]
Operand = float | str
"""A number, "importance", or a value such as "gesture.SPC" or "gesture.SPC.max"."""

MODALITIES: tuple[Modality, ...] = ("gesture", "face", "head", "gaze", "torso", "shoulder")
"""Those that a lexicon can ask for."""

MOOD_AMOUNT = 0.35
EASY_SWIVEL = 0.25
"""Where the elbow is at zero openness: a gesturing one hangs a little off the ribs."""


@frozen(eq=False, kw_only=True)
class Entry:
    """Entries compare and hash by identity, so what is worked out from one can be kept with it."""

    name: str
    means: str = ""
    also: tuple[str, ...] = ()
    """Other names. "category=*" makes it the stand-in for a Greta category."""
    source: Source = field(default_factory=Source)
    greta: bool = False
    """It comes from one of Greta's libraries, whose names win over ours and often dangle."""


@frozen(eq=False, kw_only=True)
class HandShape(Entry):
    angles: Mapping[str, Vector]
    """Euler angles in radians of the right hand's joints, by name without the side ("index1")."""


@frozen
class Swing:
    """A sine laid over the way to a pose, in arm lengths. See `greta.model.curve.CurveMove`."""

    size: Vector
    cycles: float = 0.5
    phase: float = 0.0
    growth: float = 0.0


@frozen
class HandPose:
    """One hand at one moment. Vectors are (outward, up, forward), so they serve either hand."""

    position: Vector
    """The wrist, in arm lengths from the midline at elbow height; with `touch`, from that spot."""
    shape: str = "relaxed"
    palm: Vector | None = None
    fingers: Vector | None = None
    """Where the fingers would point if they were straight."""
    wrist: Vector | None = None
    """Supination, extension and ulnar deviation in radians, in place of `palm` and `fingers`."""
    openness: float = 0.0
    """How far the elbow is lifted out, in radians about the line from shoulder to wrist."""
    touch: str = ""
    using: str = "palm"
    """The part of the hand that touches."""
    fixed: tuple[bool, bool, bool] = (False, False, False)
    """The axes that spatial extent leaves alone."""
    path: tuple[Swing, ...] = ()
    through: tuple[Vector, ...] = ()
    """Wrist positions on the way here."""
    seconds: float | None = None
    """How long the way here takes at neutral tempo, if not timed by its length."""


GestureKind = Literal["beat", "deictic", "iconic", "metaphoric", "emblem", "adaptor", "rest"]


@frozen(eq=False, kw_only=True)
class Gesture(Entry):
    """The poses of the stroke. The realizer adds preparation, holds and retraction."""

    kind: GestureKind
    hands: Literal["dominant", "left", "right", "both"]
    poses: tuple[HandPose, ...]
    other: tuple[HandPose, ...] = ()
    """The other hand's poses, as many, where it does not mirror the first."""
    leads: Literal["dominant", "left", "right"] = "dominant"
    """With both hands: the one that takes `poses`."""
    accent: int | None = None
    """The index of the pose on the way to which the stroke peaks; by default the first long way."""
    repeat: int = 1
    body: Mapping[Posture, float] = field(default_factory=dict)
    """What head, torso and shoulders add, for the right hand."""
    expressivity: Mapping[str, float] = field(default_factory=dict)
    """Added to the values of the moment."""
    flowing: bool = True
    """Legs that have `seconds` run into one another with no stop at the poses between them."""


@frozen(eq=False, kw_only=True)
class Movement(Entry):
    """Poses of head, torso or shoulders, passed in order and left again."""

    poses: tuple[Mapping[Posture, float], ...]
    holds: bool
    """The last pose is held for as long as the signal lasts."""
    repeat: int = 1
    tempo: float = 1.0


@frozen(eq=False, kw_only=True)
class GazeDirection(Entry):
    look: Look


@frozen(eq=False, kw_only=True)
class Face(Entry):
    units: tuple[ActionUnit, ...]


@frozen(eq=False, kw_only=True)
class UnitShape(Entry):
    """An action unit, named by its number: FAP values at full intensity, by FAP number."""

    faps: Mapping[int, float]


class Choice(NamedTuple):
    """One way to fill a slot. It needs `shortest` seconds free and is cut at `longest`."""

    name: str
    weight: float = 1.0
    shortest: float = 0.0
    longest: float = float("inf")


class Slot(NamedTuple):
    """One signal of a behaviour set. `needs` and `not_with` hold other slots' ids."""

    modality: Modality
    choices: tuple[Choice, ...]
    core: bool = False
    amount: float = 1.0
    id: str = ""
    needs: tuple[str, ...] = ()
    not_with: tuple[str, ...] = ()
    source: Source = Source()


@frozen(eq=False, kw_only=True)
class BehaviorSet(Entry):
    slots: tuple[Slot, ...]


class Modulation(NamedTuple):
    """Adds `change` to one value of one modality, or of "all"; or sets it with one of Greta's operators."""

    modality: str
    parameter: str
    change: float = 0.0
    operator: str = ""
    operands: tuple[Operand, ...] = ()


@frozen(eq=False, kw_only=True)
class Qualifier(Entry):
    modulations: tuple[Modulation, ...]


@frozen(eq=False, kw_only=True)
class Baseline(Entry):
    """One value of the character's usual manner, named "modality.parameter" or "all.parameter"."""

    value: float


@frozen(eq=False, kw_only=True)
class Mood(Entry):
    """A lasting state: a faint face, a posture, and a change to every movement."""

    face: str = ""
    amount: float = MOOD_AMOUNT
    body: Mapping[Posture, float] = field(default_factory=dict)
    expressivity: Mapping[str, float] = field(default_factory=dict)

"""A request as read: speech, intentions (what it means) and signals (what the body does)."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from greta.model.diagnostics import BehaviourWarning, Diagnostic, Source
from greta.model.frozen import frozen
from greta.model.speech import Speech
from greta.model.sync import TimeRef

Side = Literal["left", "right", "both"]
Modality = Literal[
    "gesture", "head", "torso", "shoulder", "face", "gaze", "laugh", "posture", "locomotion", "wait"
]
Dialect = Literal["greta", "standard"]
"""Greta's BML and FML, or BML 1.0."""

EXPRESSIVITY = ("OAC", "SPC", "TMP", "FLD", "PWR", "REP")
"""Overall activation (0 to 1); spatial extent, tempo, fluidity, power and repetition (-1 to 1)."""
ASKED_FOR = 1.0
"""The importance of a tag and of a document's own signal. What has less is automatic."""
GOOD_TONE, NEUTRAL_TONE = "tone-good", "tone-neutral"
"""Any other tone is grave."""


@frozen
class WordCause:
    """What an intention was found by in plain text. It is only reported."""

    word: str
    concept: str
    confidence: float


@frozen
class Intention:
    """One FML element. `sync` may hold `start` and `end`."""

    id: str
    tag: str
    key: str
    """Its name in the lexicon, such as "performative-greet". `<tag>-*` is the fallback."""
    sync: Mapping[str, TimeRef] = field(default_factory=dict)
    importance: float = 0.5
    intensity: float = 1.0
    target: str = ""
    character: str = ""
    """Another character whose lexicon and expressivity plan this one intention."""
    main: str = ""
    """Of an ideational unit: the id of its principal intention."""
    source: Source = field(default_factory=Source)
    size: float = 0.0
    speed: float = 0.0
    """Both are -1 to 1, and added to the expressivity of its gesture."""
    place: str = ""
    """The library gesture whose hand and side its gesture takes."""
    cause: WordCause | None = None


@frozen
class ActionUnit:
    """A FACS action unit with its strength on each side of the face, 0 to 1."""

    number: int
    left: float = 1.0
    right: float = 1.0


@frozen
class Look:
    """How to look. The offsets are radians from the target, to the character's left and up."""

    left: float = 0.0
    up: float = 0.0
    influence: Literal["auto", "eyes", "head", "shoulder", "torso", "whole"] = "auto"
    speed: float = 1.0
    """A factor on the natural speed."""
    glance: bool = False


@frozen
class Signal:
    """One behaviour. The keys of `sync` are among `sync_points(modality, lasting)`."""

    id: str
    modality: Modality
    name: str = ""
    """The library entry as written, with any "category=" in front. Empty where none is needed."""
    sync: Mapping[str, TimeRef] = field(default_factory=dict)
    lexeme: str = ""
    """A second name to try when the library has no `name`."""
    amount: float = 1.0
    """A factor on the entry's size or strength."""
    side: Side | None = None
    target: str = ""
    """What a gaze looks at, or what a gesture points at; then `name` may give a hand shape."""
    lasting: bool = False
    repetition: float | None = None
    expressivity: Mapping[str, float] = field(default_factory=dict)
    """Values of EXPRESSIVITY that replace the character's baseline."""
    units: tuple[ActionUnit, ...] = ()
    """A face given by action units and not by name."""
    look: Look = Look()
    rocks_torso: bool = False
    """Of shoulders that shake: the trunk joins in."""
    importance: float = 1.0
    intention: str | None = None
    reason: str = ""
    """Why the planner chose it."""
    idea: str = ""
    """The id of the gesture whose hand shape and place this one shares."""
    place: str = field(default="", kw_only=True)
    """The library gesture whose hand and side this one takes."""
    parts: tuple["Signal", ...] = ()
    """Of a BML 1.0 face: the expressions and action units that share its timing."""
    overshoot: float | None = None
    """Of a face: by what share its peak passes the level that is held. None leaves it to the character."""
    poses: tuple[tuple[str, str], ...] = ()
    """Of a posture: each body part, or "stance", with its lexeme."""
    exact: bool = field(default=False, kw_only=True)
    """Its times were measured, and are worth more than a fluent link to the next gesture."""
    skipped: bool = False
    """It could not be read, and is here only for the references to it."""
    source: Source = field(default_factory=Source)


@frozen
class TimingConstraint:
    """BML 1.0's. Each of `others` happens at, before or after `ref`."""

    kind: Literal["synchronize", "before", "after"]
    ref: TimeRef
    others: tuple[TimeRef, ...]
    required: bool = False
    source: Source = field(default_factory=Source)


@frozen(public=True, slots=False)
class BlockWarning(BehaviourWarning):
    """A warning about a BML 1.0 block. Its `code` is the standard's type, such as NO_SUCH_TARGET."""

    refuses: bool = False
    """The whole block is dropped, so it neither starts nor ends."""


def block_warning(
    source: Source, code: str, message: str, behaviour: str = "", refuses: bool = False
) -> BlockWarning:
    return BlockWarning("warning", code, message, source.file, source.line, behaviour, refuses)


@frozen
class Document:
    """Ids need not be unique: all elements play, and references reach the first of a name."""

    name: str
    speeches: tuple[Speech, ...] = ()
    intentions: tuple[Intention, ...] = ()
    signals: tuple[Signal, ...] = ()
    id: str = ""
    composition: Literal["blend", "append", "replace"] | None = None
    diagnostics: tuple[Diagnostic, ...] = ()
    dialect: Dialect = "greta"
    constraints: tuple[TimingConstraint, ...] = ()
    required: frozenset[str] = frozenset()
    """The ids of the behaviours without which nothing of the block plays."""
    known_times: Mapping[str, float] = field(default_factory=dict)
    """The sync points of other blocks, as "block:behaviour:point", in seconds from this one's start."""
    lead_in: float | None = None
    """Seconds before time 0, if the document fixes them, as the planner's BML does."""
    until: float = 0.0
    """The performance lasts at least to this time."""
    unplanned: frozenset[str] = frozenset()
    """The modalities that it gives in full, to which its intentions add nothing."""

    @property
    def is_grave(self) -> bool:
        return any(i.tag == "tone" and is_grave(i.key) for i in self.intentions)


def is_grave(tone: str) -> bool:
    return tone.lower() not in (GOOD_TONE, NEUTRAL_TONE)

"""Tiers as both formats have them, and the names of a signal's phases."""

from dataclasses import dataclass, field

from greta.model.diagnostics import Source
from greta.model.sync import FACE_POINTS, GESTURE_POINTS, HOLD_POINTS, SPAN_POINTS

VERSION = 1
"""Of the names and labels of the tiers that we write."""
VERSION_PROPERTY = "greta-agent tiers"
LENGTH_PROPERTY = "greta-agent milliseconds"

SHIFT = "shift"
"""The one phase of a signal that lasts."""
PHASES: dict[tuple[str, ...], tuple[tuple[str, str, str], ...]] = {
    GESTURE_POINTS: (  # Named as by Kita, van Gijn and van der Hulst (1998).
        ("preparation", "start", "ready"),
        ("pre-stroke hold", "ready", "strokeStart"),
        ("stroke", "strokeStart", "strokeEnd"),
        ("hold", "strokeEnd", "relax"),
        ("retraction", "relax", "end"),
    ),
    FACE_POINTS: (
        ("onset", "start", "attackPeak"),
        ("hold", "attackPeak", "relax"),
        ("offset", "relax", "end"),
    ),
    HOLD_POINTS: (("onset", "start", "ready"), ("hold", "ready", "relax"), ("offset", "relax", "end")),
    SPAN_POINTS: (),
}
"""By a signal's sync points: each phase, and the points that it lies between."""


@dataclass(frozen=True, slots=True)
class Annotation:
    """In seconds. A point ends as it starts."""

    label: str
    start: float
    end: float
    source: Source = field(default_factory=Source)
    within: tuple[float, float] | None = None
    """Where its own times are only an even share of a longer span: that span."""

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


@dataclass(frozen=True, slots=True, eq=False)
class Tier:
    name: str
    annotations: tuple[Annotation, ...]
    """In the order of time, and none without a label."""
    source: Source = field(default_factory=Source)
    participant: str = ""
    parent: str = ""
    type: str = ""
    """ELAN's linguistic type."""


@dataclass(frozen=True, slots=True)
class MediaLink:
    addresses: tuple[str, ...]
    """Paths or URLs of one file, the likeliest first."""
    source: Source
    origin: float = 0.0
    """The time in it at which the annotations have their 0."""


@dataclass(frozen=True, slots=True)
class TierFile:
    tiers: tuple[Tier, ...]
    media: tuple[MediaLink, ...] = ()
    end: float = 0.0
    """Of the time that was annotated, where the file says it."""


def in_order(annotations: list[Annotation]) -> tuple[Annotation, ...]:
    labelled = (each for each in annotations if each.label)
    return tuple(sorted(labelled, key=lambda each: each.start))

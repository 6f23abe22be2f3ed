"""How a character carries itself, and the changes to that which an experiment asks for."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal, NamedTuple

from greta.library.entries import MODALITIES, Gesture, Mood
from greta.library.libraries import EntryTable, Libraries
from greta.model.diagnostics import did_you_mean
from greta.model.document import EXPRESSIVITY
from greta.model.frozen import frozen
from greta.model.yaml_tree import Node

_SWITCHES = ("AUTOMATIC_FACES", "AUTOMATIC_GESTURES")
MANNER_KEYS = ("HANDEDNESS", "REST", "TALKING_RESTS", "MOOD", "STILLNESS", "EYE_CONTACT", *_SWITCHES)
_USUAL_STILLNESS = 0.3  # That of the default character, who moves as the captured people do.
_FORCED_KEYS = (*EXPRESSIVITY, *(f"{m.upper()}.{name}" for m in MODALITIES for name in EXPRESSIVITY))
SET_KEYS = (*_FORCED_KEYS, *MANNER_KEYS)
"""Those of `--set`."""


class Expressivity(NamedTuple):
    """`greta.model.document.EXPRESSIVITY`, in that order."""

    activation: float
    extent: float
    tempo: float
    fluidity: float
    power: float
    repetition: float

    @property
    def slowness(self) -> float:
        """The factor on durations: about 1.4 at the slowest tempo and 0.7 at the fastest."""
        return float(2 ** (-0.5 * self.tempo))

    def repeats(self, written: float) -> float:
        """How many times a stroke is made that its entry makes `written` times."""
        return max(1.0, written * (1 + 0.5 * self.repetition) + 1.5 * max(0.0, self.repetition - 0.2))


@frozen(eq=False)
class Manner:
    handedness: Literal["left", "right"]
    rest: Gesture
    talking_rests: tuple[Gesture, ...]
    mood: Mood
    stillness: float
    eye_contact: float
    automatic_faces: bool
    automatic_gestures: bool
    forced: Mapping[str, float] = field(default_factory=dict)
    """Expressivity that overrules all else, by "SPC" or "GESTURE.SPC"."""

    @property
    def liveliness(self) -> float:
        """1 at the usual STILLNESS, and 0 for a statue."""
        return (1 - self.stillness) / (1 - _USUAL_STILLNESS)

    def changed(self, changes: Mapping[str, Node], libraries: Libraries) -> "Manner":
        """With some of MANNER_KEYS replaced, or some expressivity forced."""
        fields: dict[str, Any] = {"forced": dict(self.forced)}
        for written, node in changes.items():
            key = written.upper()
            if key in MANNER_KEYS:
                fields[key.lower()] = _value(key, node, libraries)
            elif key in _FORCED_KEYS:
                fields["forced"][key] = node.number(0 if key.endswith("OAC") else -1, 1)
            else:
                hint = did_you_mean(written, (*EXPRESSIVITY, *MANNER_KEYS, "gesture.SPC"))
                raise node.error(f'there is no setting "{written}".{hint}')
        return replace(self, **fields)


def read_manner(values: Mapping[str, Node], libraries: Libraries) -> Manner:
    return Manner(**{key.lower(): _value(key, values[key], libraries) for key in MANNER_KEYS})


def _value(key: str, node: Node, libraries: Libraries) -> Any:
    if key == "HANDEDNESS":
        return node.choice({"left": "left", "right": "right"})
    if key == "MOOD":
        return _entry("mood", node.text(), node, libraries.moods)
    if key == "REST":
        return _entry("rest", node.text(), node, libraries.gestures)
    if key == "TALKING_RESTS":
        names = [name for name in node.text().replace(",", " ").split() if name.lower() != "none"]
        return tuple(_entry("rest", name, node, libraries.gestures) for name in names)
    return node.flag() if key in _SWITCHES else node.number(0, 1)


def _entry(kind: str, name: str, node: Node, table: EntryTable[Any]) -> Any:
    entry = table.get(name)
    if entry is None:
        raise node.error(f'no {kind} "{name}".{did_you_mean(name, table.names)}')
    return entry

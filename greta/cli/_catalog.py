"""A character's library entries, each with the document that calls it. For `sheet` and `gallery`."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from greta.library import entries as e
from greta.library.libraries import EntryTable, Libraries
from greta.model.diagnostics import Source, did_you_mean

KINDS = {
    "gesture": ("gestures", "upper"),
    "hand": ("hands", "hands"),
    "face": ("faces", "face"),
    "au": ("action_units", "face"),
    "gaze": ("gaze", "face"),
    "head": ("head", "face"),
    "torso": ("torso", "upper:three-quarter"),
    "shoulder": ("shoulders", "upper"),
    "intention": ("intentions", "upper"),
    "mood": ("moods", "upper"),
}
"""Each kind's section of the libraries, and the view that shows it best."""

_HELD = 'start="0" end="2"'


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    kind: str
    entry: e.Entry
    call: str
    """BML; FML for an intention, and the option that sets a mood."""

    @property
    def label(self) -> str:
        return f"{self.kind}:{self.entry.name}"

    @property
    def view(self) -> str:
        return KINDS[self.kind][1]


def find_items(libraries: Libraries, kind: str, name: str) -> list[Item]:
    """The entry of that name; or with "all", or a kind of gesture such as "emblems", each of them."""
    if kind not in KINDS:
        raise Source().error("unknown-kind", f'no kind of entry "{kind}".{did_you_mean(kind, KINDS)}')
    table: EntryTable[Any] = getattr(libraries, KINDS[kind][0])
    # "all" keeps its meaning even if an entry has that name; its other names still reach it.
    if name == "all":
        found = [entry for entry in table if entry.name != "*"]
    elif entry := table.get(name):
        found = [entry]
    else:
        found = [entry for entry in table if kind == "gesture" and name == f"{entry.kind}s"]
    if not found and name != "all":
        raise Source().error("unknown-entry", f'no {kind} "{name}".{did_you_mean(name, table.names)}')
    return [Item(kind, entry, _CALLS[kind](entry, libraries)) for entry in found]


def _lexeme(tag: str, times: str, attribute: str = "lexeme") -> Callable[[e.Entry, Libraries], str]:
    return lambda entry, _: f'<bml><{tag} {attribute}="{escape(entry.name)}" {times}/></bml>'


def _pointing(entry: e.Entry, libraries: Libraries) -> str:
    reference = f"<reference>hand_shape={escape(entry.name)}</reference>"
    description = f'<description type="gretabml">{reference}</description>'
    return f'<bml><pointing target="user" {_HELD}>{description}</pointing></bml>'


def _gaze(entry: e.GazeDirection, libraries: Libraries) -> str:
    """BML cannot name a gaze, so this is the nearest of its eight directions."""
    look = entry.look
    angle = math.degrees(max(abs(look.left), abs(look.up)))
    direction = ""
    for part, names in ((look.up, ("DOWN", "UP")), (look.left, ("RIGHT", "LEFT"))):
        direction += names[part > 0] * (math.degrees(abs(part)) > angle / 2)
    offset = f'offsetDirection="{direction}" offsetAngle="{angle:.0f}" ' * bool(direction)
    influence = f'influence="{look.influence.upper()}" ' * (look.influence != "auto")
    glance = 'type="glance" ' * look.glance
    return f"<bml><gaze {offset}{influence}{glance}{_HELD}/></bml>"


def _intention(entry: e.Entry, libraries: Libraries) -> str:
    # A tag may itself hold a dash, as "belief-relation" does; then the lexicon has "belief-relation-*".
    heads = [entry.name[:place] for place, letter in enumerate(entry.name) if letter == "-"] or [entry.name]
    tag = next((head for head in reversed(heads) if libraries.intentions.get(f"{head}-*")), heads[0])
    kind = entry.name[len(tag) + 1 :]
    attribute = "" if kind == "*" else f'{"ref_type" if tag == "world" else "type"}="{escape(kind)}" '
    return f"<fml-apml><fml><{tag} {attribute}{_HELD}/></fml></fml-apml>"


_CALLS: dict[str, Callable[[Any, Libraries], str]] = {
    "gesture": _lexeme("gesture", 'start="0"'),
    "hand": _pointing,
    "face": _lexeme("faceLexeme", _HELD),
    "au": _lexeme("faceFacs", _HELD, "au"),
    "gaze": _gaze,
    "head": _lexeme("head", 'start="0"'),
    "torso": _lexeme("torso", 'start="0"'),
    "shoulder": _lexeme("shoulder", 'start="0"'),
    "intention": _intention,
    "mood": lambda entry, _: f"--set MOOD={entry.name}",
}

"""Reads the behaviours of BML 1.0. Where Greta's BML means the same by an element, its reader serves."""

from collections.abc import Callable
from dataclasses import replace
from math import hypot, radians

from greta.bml.draft import DocumentDraft
from greta.bml.signals import DIRECTIONS, INFLUENCES, SIDES, SIGNAL_READERS, Influence
from greta.bml.speech import read_speech
from greta.bml.times import read_sync, read_time
from greta.model.diagnostics import quoted
from greta.model.document import ActionUnit, Look, Modality, Signal, TimingConstraint
from greta.model.limits import MAX_DURATION_S
from greta.model.sync import GESTURE_POINTS, SPAN_POINTS, TimeRef, sync_points
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag, local_name

_MODERATE = 0.5
_SSML = "application/ssml+xml"
_PARTS = ("arms", "left_arm", "right_arm", "legs", "left_leg", "right_leg", "head", "wholebody")
_INFLUENCES: dict[str, Influence] = {**INFLUENCES, "auto": "auto"}
_MANNERS = {"walk": "walk", "run": "run", "strafe": "strafe"}


def _begin(tag: Tag, draft: DocumentDraft, modality: Modality) -> Signal:
    """Its id and its times."""
    lasting = tag.name.endswith("shift")
    name, sync = draft.identify(tag), read_sync(tag, sync_points(modality, lasting), blocks=True)
    return Signal(name, modality, sync=sync, lasting=lasting, source=tag.source)


def _children(tag: Tag, *known: str) -> list[Tag]:
    """A description that we do not understand is passed over, as the standard asks."""
    children = tag.children()
    for child in children:
        if child.name not in (*known, "description"):
            child.skip(tag, known)
    return [child for child in children if child.name in known]


def _needed(tag: Tag, attribute: str) -> str:
    if attribute not in tag.attributes:
        raise tag.error("invalid", f"<{tag.name}> has no {attribute}.")
    return tag.text(attribute)


def _descriptions(tag: Tag, kind: str) -> list[XmlElement]:
    """Those of one type, by falling priority."""
    found = [c for c in tag if c.name == "description" and c.text("type").lower() == kind]
    return [child.element for child in sorted(found, key=lambda child: -child.number("priority", 0.0))]


def _speech(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    element, sync = tag.element, read_sync(tag, SPAN_POINTS, blocks=True)
    marks = [Tag(e, tag.file, tag.warnings) for e in element.iter() if local_name(e) == "sync"]
    for mark in marks:
        if "ref" in mark.attributes and "id" in mark.attributes:
            sync[mark.attributes["id"]] = read_time(mark, "ref", blocks=True)
            mark.element.attrib.pop("ref", "")
    for description in _descriptions(tag, _SSML):
        inside = (Tag(e, tag.file, []) for e in description.iter() if local_name(e) == "mark")
        named = {mark.text("name").rpartition(":")[2] for mark in inside}
        # One that lacks a mark of the text would leave whatever is timed to that mark without a time.
        if len(description) and all(mark.attributes.get("id") in named for mark in marks):
            element.text, element[:] = "", list(description)
            break
    for child in [child for child in element if local_name(child) == "description"]:
        child.text, child[:], child.attrib = "", [], {}
    read_speech(tag, draft)
    draft.speeches[-1] = replace(draft.speeches[-1], sync=sync)
    return []


def _as_in_greta(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    has_stroke = tag.name in ("gesture", "pointing", "head")
    sync = read_sync(tag, GESTURE_POINTS, blocks=True) if has_stroke else None
    understood = next(iter(_descriptions(tag, "gretabml")), None)
    tag.element[:] = [e for e in tag.element if local_name(e) != "description" or e is understood]
    signals = SIGNAL_READERS[tag.name](tag, draft)
    return signals if sync is None else [replace(signal, sync=sync) for signal in signals]


def _head(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    """A half is the entry's own size, and nothing is no movement."""
    amount = tag.number("amount", _MODERATE, 0, 1)
    return [replace(s, amount=min(2 * amount, 0.4 + 1.2 * amount)) for s in _as_in_greta(tag, draft)]


def _head_direction(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = replace(_begin(tag, draft, "head"), target=_needed(tag, "target"))
    _children(tag)
    tag.finish(("id", "target", *SPAN_POINTS))
    return [signal]


def _gaze(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _begin(tag, draft, "gaze")
    left, up = tag.choice("offsetdirection", DIRECTIONS | {"none": (0, 0)}, DIRECTIONS["right"])
    angle = radians(tag.number("offsetangle", 0.0, -180, 180)) / (hypot(left, up) or 1)
    influence = tag.choice("influence", _INFLUENCES, _INFLUENCES["auto"])
    if "target" not in tag.attributes:
        tag.warn("no-target", f"<{tag.name}> has no target, so the listener is looked at.")
    signal = replace(signal, target=tag.text("target"), look=Look(left * angle, up * angle, influence))
    _children(tag)
    tag.finish(("id", "target", "influence", "offsetAngle", "offsetDirection", *sync_points("gaze")))
    return [signal]


def _face(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    """A part without an amount takes the face's; with one, the face's amount scales it."""
    overshoot = tag.number("overshoot", 0.0, 0, 1)  # Before the times, as it is a sync point's name in Greta.
    signal, amount = _begin(tag, draft, "face"), tag.number("amount", None, 0, 1)
    children = _children(tag, "lexeme", "facs", "facelexeme", "facefacs")
    if tag.name in ("facelexeme", "facefacs") or not tag.attributes.keys().isdisjoint(("lexeme", "au")):
        children.insert(0, tag)
    if not children and not signal.lasting:
        raise tag.error("invalid", "<face> holds no <lexeme> or <facs>.")
    parts = tuple(_face_part(child, signal, amount) for child in children)
    for part in dict.fromkeys((tag, *children)):
        part.finish(("id", "lexeme", "au", "side", "amount", "overshoot", *sync_points("face")))
    return [replace(signal, parts=parts, overshoot=overshoot)]


def _face_part(tag: Tag, whole: Signal, scale: float | None) -> Signal:
    amount = tag.number("amount", _MODERATE if scale is None else 1.0, 0, 1) * (1 if scale is None else scale)
    part = Signal(whole.id, "face", amount=amount, side=tag.choice("side", SIDES, None), source=tag.source)
    if not tag.name.endswith("facs") and "au" not in tag.attributes:
        return replace(part, name=_needed(tag, "lexeme"))
    written = _needed(tag, "au")
    number = tag.to_number("au", written.upper().removeprefix("AU"))
    if not number.is_integer():
        raise tag.error("invalid", f'au={quoted(written)} is no action unit. Write "12".', "au")
    return replace(part, units=(ActionUnit(int(number)),))


def _posture(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal, poses = _begin(tag, draft, "posture"), {}
    for child in _children(tag, "stance", "pose"):
        if child.name == "stance":
            part, lexeme = "stance", _needed(child, "type")
        else:
            part = child.choice("part", {name: name for name in _PARTS}, "wholebody")
            lexeme = _needed(child, "lexeme")
        child.finish(("id", "type") if part == "stance" else ("id", "part", "lexeme"))
        if part in poses:
            child.warn("duplicate", f"there is already a pose for {part.upper()}; the last one is used.")
        poses[part] = lexeme
    if not poses:
        raise tag.error("invalid", f"<{tag.name}> holds no <stance> or <pose>.")
    tag.finish(("id", *sync_points("posture")))
    return [replace(signal, name=" ".join(poses.values()), poses=tuple(poses.items()))]


def _locomotion(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = replace(_begin(tag, draft, "locomotion"), target=_needed(tag, "target"))
    signal = replace(signal, lexeme=tag.choice("manner", _MANNERS, "walk"))
    _children(tag)
    tag.finish(("id", "target", "manner", *SPAN_POINTS))
    return [signal]


def _wait(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal, seconds = _begin(tag, draft, "wait"), None
    for spelling in ("max-wait", "duration"):
        if spelling in tag.attributes:
            seconds = read_time(tag, spelling)
    if seconds is not None:
        if seconds.point is not None or not 0 <= seconds.offset <= MAX_DURATION_S:
            raise tag.error("invalid", f'a wait cannot last "{seconds}". Write a number of seconds.')
        end = TimeRef(seconds.offset, signal.id, "start")
        if "end" in signal.sync:
            own = (TimeRef(0.0, signal.id, "end"),)
            draft.constraints.append(TimingConstraint("synchronize", end, own, source=tag.source))
        else:
            signal = replace(signal, sync={**signal.sync, "end": replace(end, owner=None)})
    _children(tag)
    tag.finish(("id", "duration", *SPAN_POINTS))
    return [signal]


BEHAVIOUR_READERS: dict[str, Callable[[Tag, DocumentDraft], list[Signal]]] = {
    "speech": _speech,
    **dict.fromkeys(("gesture", "pointing", "torso", "shoulder", "laugh"), _as_in_greta),
    "head": _head,
    "headdirectionshift": _head_direction,
    **dict.fromkeys(("gaze", "gazeshift"), _gaze),
    **dict.fromkeys(("face", "facelexeme", "facefacs", "faceshift"), _face),
    **dict.fromkeys(("posture", "postureshift"), _posture),
    "locomotion": _locomotion,
    "wait": _wait,
}

"""Reads the BML elements that move the body, one function for each kind."""

from collections.abc import Callable
from math import radians
from typing import Literal

from greta.bml.draft import DocumentDraft
from greta.bml.times import read_sync
from greta.model.diagnostics import quoted
from greta.model.document import ActionUnit, Look, Modality, Side, Signal
from greta.model.replacing import replace
from greta.model.sync import FACE_POINTS, GESTURE_POINTS, SPAN_POINTS, sync_points
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag, local_name

Influence = Literal["auto", "eyes", "head", "shoulder", "torso", "whole"]

LAUGH_INTENSITY = 0.5
SIDES: dict[str, Side | None] = {"left": "left", "right": "right", "both": "both"}
_HANDS: dict[str, Side | None] = {"left_hand": "left", "right_hand": "right", "both_hands": "both", **SIDES}
_FLAGS = {"0": False, "1": True, "0.0": False, "1.0": True, "false": False, "true": True}
_EXPRESSIVITY = {f"{name.lower()}.value": name for name in ("SPC", "TMP", "FLD", "PWR", "REP")}
_WITHOUT_EFFECT = ("intensity", "opn.value", "ten.value")
_MAX_REPETITION = 100
_SHAKE_HZ = 4.0  # The natural rate of shaking shoulders, as in laughter.

DIRECTIONS = {
    vertical + lateral or "front": (left, up)
    for vertical, up in (("", 0), ("up", 1), ("down", -1))
    for lateral, left in (("", 0), ("left", 1), ("right", -1))
}
INFLUENCES: dict[str, Influence] = {
    "eyes": "eyes",
    "head": "head",
    "neck": "head",  # AsapRealizer's word.
    "shoulder": "shoulder",
    "torso": "torso",
    "waist": "torso",  # BML 1.0's word.
    "whole": "whole",
}
NATURAL_GAZE_SPEED = 4.0  # Greta gives a glance 8, which we take as twice the natural speed.
_LEAST_VISIBLE_DEGREES = 1.0


def _named(tag: Tag, draft: DocumentDraft, modality: Modality, lexeme: str, lasting: bool = False) -> Signal:
    """What all library signals have: id, times, name and description."""
    name = draft.identify(tag)
    reference, expressivity = _description(tag)
    sync = read_sync(tag, sync_points(modality, lasting))
    return Signal(
        name,
        modality,
        reference or lexeme,
        sync,
        lexeme,
        lasting=lasting,
        expressivity=expressivity,
        source=tag.source,
    )


def _description(tag: Tag) -> tuple[str, dict[str, float]]:
    """The library key and expressivity in the first description of Greta's type."""
    found = None
    for child in tag.children():
        if child.name != "description":
            child.skip(tag, ("description",))
        elif found is None and child.attributes.get("type", "").lower() == "gretabml":
            found = child
        else:
            child.warn("ignored", 'this <description> is skipped: only the first of type "gretabml" is read.')
    reference, expressivity = "", {}
    for element in () if found is None else found.element:
        name, text = local_name(element), element.text.strip()
        if name == "reference":
            reference = text
        elif name in _EXPRESSIVITY and text:
            expressivity[_EXPRESSIVITY[name]] = _expressivity(tag, element, name, text)
        elif found is not None and name not in _WITHOUT_EFFECT and name not in _EXPRESSIVITY:
            Tag(element, tag.file, tag.warnings).skip(found, ("reference", *_EXPRESSIVITY, *_WITHOUT_EFFECT))
    return reference, expressivity


def _expressivity(tag: Tag, element: XmlElement, name: str, text: str) -> float:
    # Exported files hold hundreds of these, so the usual value is read without a Tag.
    try:
        if -1 <= (number := float(text)) <= 1:
            return number
    except ValueError:
        pass
    return Tag(element, tag.file, tag.warnings).to_number(_EXPRESSIVITY[name], text, -1, 1)


def _if_named(tag: Tag, signal: Signal, attribute: str = "lexeme") -> list[Signal]:
    return [signal] if signal.name else _lacks(tag, attribute)


def _lacks(tag: Tag, attribute: str) -> list[Signal]:
    tag.warn("missing-attribute", f"<{tag.name}> has no {attribute}, and is skipped.")
    return []


def _repetition(tag: Tag) -> float | None:
    return tag.number("repetition", None, 0, _MAX_REPETITION)


def _gesture(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _named(tag, draft, "gesture", tag.text("lexeme"))
    if tag.attributes:
        side, amount = tag.choice("mode", _HANDS, None), tag.number("amount", 1.0, 0, 2)
        signal = replace(signal, side=side, amount=amount, repetition=_repetition(tag))
    tag.finish(("id", "lexeme", "mode", "amount", "repetition", *GESTURE_POINTS))
    return _if_named(tag, signal)


def _pointing(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _named(tag, draft, "gesture", "")
    category, _, shape = signal.name.rpartition("=")
    shape = shape.strip() if category.strip().lower() in ("", "hand_shape") else ""
    signal = replace(signal, name=shape, target=tag.text("target"), side=tag.choice("mode", _HANDS, None))
    tag.finish(("id", "target", "mode", *GESTURE_POINTS))
    return [signal] if signal.target else _lacks(tag, "target")


def _head(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    lasting = tag.name == "headdirectionshift"
    attribute = "target" if lasting and "lexeme" not in tag.attributes else "lexeme"
    signal = _named(tag, draft, "head", tag.text(attribute), lasting)
    if (amount := tag.number("amount", None, 0, 1)) is not None:
        # A half is the entry's natural size. The amount takes the place of the description's extent.
        others = {name: value for name, value in signal.expressivity.items() if name != "SPC"}
        signal = replace(signal, amount=0.4 + 1.2 * amount, expressivity=others)
    if "repetition" in tag.attributes:
        signal = replace(signal, repetition=_repetition(tag))
    tag.finish(("id", attribute, "amount", "repetition", *sync_points("head", lasting)))
    return _if_named(tag, signal, attribute)


def _torso(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _named(tag, draft, "torso", tag.text("lexeme"))
    signal = replace(signal, amount=tag.number("amount", 1.0, 0, 2))
    tag.finish(("id", "lexeme", "amount", *GESTURE_POINTS))
    return _if_named(tag, signal)


def _shoulder(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _named(tag, draft, "shoulder", tag.text("lexeme"))
    repetition = _repetition(tag)
    if not tag.choice("normalized", _FLAGS, True) and repetition is not None:
        repetition /= _SHAKE_HZ
    signal = replace(
        signal,
        amount=tag.number("amount", 1.0, 0, 1),
        side=tag.choice("side", SIDES, "both"),
        repetition=repetition,
        rocks_torso=tag.choice("torso", _FLAGS, False),
    )
    tag.finish(("id", "lexeme", "amount", "side", "repetition", "normalized", "torso", *FACE_POINTS))
    return _if_named(tag, signal)


def _face(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    """`<face>` with its parts as children, or `<faceLexeme>` and `<faceFacs>`, which are one part."""
    whole = Signal(draft.identify(tag), "face", sync=read_sync(tag, FACE_POINTS), source=tag.source)
    amount = tag.number("amount", 1.0, 0, 1)
    parts = []
    for child in tag.children():
        if child.name in ("lexeme", "facs"):
            parts.append(child)
        elif child.name == "description":
            child.warn("ignored", "a face's <description> is skipped: it takes only its name and amount.")
        else:
            child.skip(tag, ("lexeme", "facs"))
    if not parts or not tag.attributes.keys().isdisjoint(("lexeme", "au")):
        parts.insert(0, tag)
    else:
        tag.finish(("id", "amount", *FACE_POINTS))
    signals: list[Signal] = []
    for part in parts:
        is_unit = part.name.endswith("facs") or "au" in part.attributes
        for signal in (_action_unit if is_unit else _expression)(part, whole, amount):
            signals.append(replace(signal, id=draft.new_id(whole.id)) if signals else signal)
        part.finish(("id", "au" if is_unit else "lexeme", "amount", "side", *FACE_POINTS * (part is tag)))
    return signals


def _expression(tag: Tag, whole: Signal, amount: float) -> list[Signal]:
    lexeme = tag.text("lexeme")
    name, side = tag.text("faceexp") or lexeme, tag.choice("side", SIDES, None)
    return _if_named(tag, Signal(whole.id, "face", name, whole.sync, lexeme, amount, side, source=tag.source))


def _action_unit(tag: Tag, whole: Signal, amount: float) -> list[Signal]:
    written = tag.text("au")
    if not written:
        return _lacks(tag, "au")
    number = tag.to_number("au", written.upper().removeprefix("AU"))
    if not (number.is_integer() and 0 < number < 100):
        tag.warn(
            "unknown-value", f'au={quoted(written)} is no action unit, and is skipped. Write "12".', "au"
        )
        return []
    amount *= tag.number("amount", 1.0, 0, 1)
    side = tag.choice("side", SIDES, "both")
    unit = ActionUnit(int(number), float(side != "right"), float(side != "left"))
    return [replace(whole, amount=amount, units=(unit,), source=tag.source)]


def _gaze(tag: Tag, draft: DocumentDraft) -> list[Signal]:
    signal = _named(tag, draft, "gaze", "", lasting=tag.name == "gazeshift")
    directed = "offsetdirection" in tag.attributes
    left, up = tag.choice("offsetdirection", DIRECTIONS, (0, 0))
    degrees = tag.number("offsetangle", 0.0, -180, 180)
    if degrees and not directed:
        tag.warn("missing-attribute", "offsetAngle has no effect without an offsetDirection.", "offsetAngle")
    elif (left or up) and abs(degrees) < _LEAST_VISIBLE_DEGREES:
        tag.warn(
            "invisible",
            f"an offsetAngle of {degrees:g} is too small to see; it is in degrees.",
            "offsetAngle",
        )
    influence = tag.choice("influence", INFLUENCES, "auto")
    speed = tag.number("speed", 0.0, 0, 4 * NATURAL_GAZE_SPEED)
    look = Look(
        left=left * radians(degrees),
        up=up * radians(degrees),
        influence=tag.choice("modality", INFLUENCES | {"default": influence}, influence),
        speed=max(speed / NATURAL_GAZE_SPEED, 0.25) if speed else 1.0,
        glance=tag.choice("type", {"gaze": False, "glance": True}, False),
    )
    signal = replace(signal, name="", target=tag.text("target"), look=look)
    aim = ("target", "origin", "offsetDirection", "offsetAngle")
    manner = ("influence", "modality", "type", "speed")
    tag.finish(("id", *aim, *manner, *sync_points("gaze", signal.lasting)))
    return [signal]


def read_laugh(tag: Tag, draft: DocumentDraft, end_as_duration: bool = False) -> list[Signal]:
    """The same element serves BML and FML."""
    signal = Signal(
        draft.identify(tag),
        "laugh",
        sync=read_sync(tag, SPAN_POINTS, end_as_duration),
        amount=tag.number("intensity", LAUGH_INTENSITY, 0, 1),
        importance=tag.number("importance", 1.0),
        source=tag.source,
    )
    for child in tag.children():
        if child.name == "description":
            child.warn("unsupported", "a recorded laugh is not played; the built-in one takes its place.")
        else:
            child.skip(tag)
    tag.finish(("id", "intensity", "importance", *SPAN_POINTS))
    return [signal]


SIGNAL_READERS: dict[str, Callable[[Tag, DocumentDraft], list[Signal]]] = {
    "gesture": _gesture,
    "pointing": _pointing,
    "head": _head,
    "headdirectionshift": _head,
    "torso": _torso,
    "shoulder": _shoulder,
    "face": _face,
    "facelexeme": _face,
    "facefacs": _face,
    "gaze": _gaze,
    "gazeshift": _gaze,
    "laugh": read_laugh,
}

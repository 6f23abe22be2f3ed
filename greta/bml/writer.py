"""Signals as elements of Greta's BML that read back as the same signals."""

from math import degrees

from lxml import etree

from greta.bml.planned import PLAN
from greta.bml.signals import DIRECTIONS, LAUGH_INTENSITY, NATURAL_GAZE_SPEED
from greta.model.document import Look, Signal
from greta.model.lxml_tree import Element
from greta.model.sync import TimeRef

_MODES = {"left": "LEFT_HAND", "right": "RIGHT_HAND", "both": "BOTH_HANDS", None: ""}


def number(value: float) -> str:
    """Fine enough that no frame changes."""
    return f"{value:.9f}".rstrip("0").rstrip(".")


def time_text(ref: TimeRef) -> str:
    if ref.point is None:
        return number(ref.offset)
    sign = "+" if ref.offset > 0 else ""
    offset = sign + number(ref.offset) if ref.offset else ""
    return f"{TimeRef(0.0, ref.owner, ref.point)}{offset}"


def add_signal(block: Element, signal: Signal) -> None:
    """With what the planner knows of it."""
    tag, own = element_of(signal)
    planned = {
        "entry": "" if signal.name == own.get("lexeme") else signal.name,
        "intention": signal.intention or "",
        "importance": unless(signal.importance, 1.0),
        "idea": signal.idea,
        "place": signal.place,
        **{name: number(value) for name, value in signal.expressivity.items()},
        "reason": signal.reason,
        "amount": "" if "amount" in own or "intensity" in own else unless(signal.amount, 1.0),
    }
    attributes = own | {f"{{{PLAN}}}{name}": value for name, value in planned.items()}
    etree.SubElement(block, tag, {name: value for name, value in attributes.items() if value})


def element_of(signal: Signal) -> tuple[str, dict[str, str]]:
    """Its name, and the attributes that BML has words for. An empty one is to be left out."""
    tag, own = _element(signal)
    if tag == "laugh" and signal.amount <= 1:
        own["intensity"] = unless(signal.amount, LAUGH_INTENSITY)
    elif tag in ("gesture", "torso", "shoulder", "faceLexeme", "faceFacs") and signal.amount <= 1:
        own["amount"] = unless(signal.amount, 1.0)
    # A rest pose is read as a gesture, which has reached its place at `ready`.
    renamed = {"end": "ready"} if signal.lasting and signal.modality == "gesture" else {}
    times = {renamed.get(point, point): time_text(ref) for point, ref in signal.sync.items()}
    return tag, {"id": signal.id, **own, **times}


def _element(signal: Signal) -> tuple[str, dict[str, str]]:
    """Its name, and the attributes of its kind."""
    named = {"lexeme": signal.lexeme or signal.name}
    repeated = named | {"repetition": "" if signal.repetition is None else number(signal.repetition)}
    side = {"side": (signal.side or "").upper()}
    match signal.modality:
        case "gesture" if signal.target:
            return "pointing", {"target": signal.target, "mode": _MODES[signal.side]}
        case "gesture":
            return "gesture", repeated | {"mode": _MODES[signal.side]}
        case "head":
            return "headDirectionShift" if signal.lasting else "head", repeated
        case "shoulder":
            return "shoulder", repeated | side | {"torso": "1" if signal.rocks_torso else ""}
        case "face" if signal.units:
            unit = signal.units[0]
            one_side = "" if unit.left == unit.right else "LEFT" if unit.left else "RIGHT"
            return "faceFacs", {"au": str(unit.number), "side": one_side}
        case "face":
            return "faceLexeme", named | side
        case "gaze":
            look = {} if signal.name else _look(signal.look)
            return "gazeShift" if signal.lasting else "gaze", {"target": signal.target, **look}
        case "laugh":
            return "laugh", {}
    return signal.modality, named


def _look(look: Look) -> dict[str, str]:
    angle = max(abs(look.left), abs(look.up))
    way = (round(look.left / angle), round(look.up / angle)) if angle else None
    return {
        "offsetDirection": next((name.upper() for name, signs in DIRECTIONS.items() if signs == way), ""),
        "offsetAngle": unless(degrees(angle), 0.0),
        "influence": "" if look.influence == "auto" else look.influence.upper(),
        "speed": unless(look.speed * NATURAL_GAZE_SPEED, NATURAL_GAZE_SPEED),
        "type": "GLANCE" if look.glance else "",
    }


def unless(value: float, default: float) -> str:
    return "" if value == default else number(value)

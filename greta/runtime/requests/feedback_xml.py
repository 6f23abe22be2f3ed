"""Feedback in the XML of BML 1.0."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lxml import etree

from greta.model.document import Signal

NAMESPACE = "http://www.bml-initiative.org/bml/bml-1.0"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def feedback_xml(
    event: str, time: float, agent: str, block: str, details: Mapping[str, Any], signals: Sequence[Signal]
) -> list[str]:
    elements = []
    if event in ("start", "end") and details.get("status") != "refused":
        # BML has no word for a block that never began, and its clients wait for both ends.
        points = ("start", "end") if details.get("started") is False else (event,)
        elements = [_element("blockProgress", id=f"{block}:{point}", globalTime=time) for point in points]
    elif event == "sync":
        name = f"{block}:{details['behaviour']}:{details['point']}"
        elements = [_element("syncPointProgress", id=name, time=details["elapsed"], globalTime=time)]
    elif event == "warning":
        name = f"{block}:{details['behaviour']}" if details["behaviour"] else block
        elements = [_element("warningFeedback", id=name, type=details["warning"])]
        elements[0].text = _NOT_XML.sub(" ", details["message"])
    elif event == "prediction":
        elements = [_prediction(block, details, {signal.id: signal for signal in signals})]
    for element in elements:
        element.set("characterId", _NOT_XML.sub(" ", agent))
    return [etree.tostring(element, encoding="unicode") for element in elements]


def _prediction(block: str, details: Mapping[str, Any], signals: Mapping[str, Signal]) -> etree._Element:
    root = _element("predictionFeedback")
    root.append(_element("bml", id=block, globalStart=details["start"], globalEnd=details["end"]))
    played = {record["id"]: record["name"] for record in details["report"]["signals"]}
    for behaviour in details["behaviours"]:
        name, sync = behaviour["id"], dict(behaviour["sync"])
        if behaviour["modality"] == "speech":
            element = _element("speech", id=f"{block}:{name}", start=sync.pop("start"), end=sync.pop("end"))
            element.append(_element("text"))
            element[0].extend(_element("sync", id=mark, ref=time) for mark, time in sync.items())
        else:
            tag, required = _standard_form(signals[name], played[name])
            element = _element(tag, id=f"{block}:{name}", **required, **sync)
        root.append(element)
    return root


def _standard_form(signal: Signal, played: str) -> tuple[str, dict[str, str]]:
    """The element of BML 1.0 that is nearest to a signal, and the attributes that parsers demand of it."""
    shift, lexeme = "Shift" if signal.lasting else "", {"lexeme": signal.name or played or signal.modality}
    match signal.modality:
        case "gesture" if signal.target:
            return "pointing", {"target": signal.target}
        case "head" if signal.target:
            return "headDirectionShift", {"target": signal.target}
        case "gesture" | "head":
            return signal.modality, lexeme
        case "gaze":
            return f"gaze{shift}", {"target": signal.target or "user"}
        case "face" | "laugh":
            return ("faceShift", {}) if shift else ("faceLexeme", lexeme)
        case "locomotion":
            return "locomotion", {"target": signal.target}
        case "wait":
            return "wait", {}
        case _:
            return f"posture{shift}", {}


def _element(tag: str, /, **values: str | float) -> etree._Element:
    attributes = {
        name: _NOT_XML.sub(" ", value) if isinstance(value, str) else str(round(float(value), 4))
        for name, value in values.items()
    }
    return etree.Element(f"{{{NAMESPACE}}}{tag}", attributes, nsmap={None: NAMESPACE})

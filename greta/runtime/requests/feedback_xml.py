"""Feedback in the XML of BML 1.0."""

import re
from collections.abc import Mapping
from typing import Any

from lxml import etree

NAMESPACE = "http://www.bml-initiative.org/bml/bml-1.0"

_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_ELEMENTS = {"face": "faceLexeme", "torso": "posture", "shoulder": "posture", "laugh": "faceLexeme"}


def feedback_xml(event: str, time: float, agent: str, block: str, details: Mapping[str, Any]) -> list[str]:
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
        elements = [_prediction(block, details)]
    for element in elements:
        element.set("characterId", _NOT_XML.sub(" ", agent))
    return [etree.tostring(element, encoding="unicode") for element in elements]


def _prediction(block: str, details: Mapping[str, Any]) -> etree._Element:
    root = _element("predictionFeedback")
    root.append(_element("bml", id=block, globalStart=details["start"], globalEnd=details["end"]))
    for behaviour in details["behaviours"]:
        kind, sync = behaviour["modality"], behaviour["sync"]
        points = {
            point: time for point, time in sync.items() if kind != "speech" or point in ("start", "end")
        }
        element = _element(_ELEMENTS.get(kind, kind), id=f"{block}:{behaviour['id']}", **points)
        element.extend(_element("sync", id=mark, ref=sync[mark]) for mark in sync if mark not in points)
        root.append(element)
    return root


def _element(tag: str, /, **values: str | float) -> etree._Element:
    attributes = {
        name: _NOT_XML.sub(" ", value) if isinstance(value, str) else str(round(float(value), 4))
        for name, value in values.items()
    }
    return etree.Element(f"{{{NAMESPACE}}}{tag}", attributes, nsmap={None: NAMESPACE})

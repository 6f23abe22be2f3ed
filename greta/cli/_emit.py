"""`greta run --emit bml`: the planner's result as BML that performs the same."""

from collections.abc import Mapping
from dataclasses import replace

from lxml import etree

from greta.bml.planned import PLAN
from greta.bml.writer import add_signal, number, time_text
from greta.cli._messages import warn
from greta.fml.writer import write_fml
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.lxml_tree import Element, parse_lxml
from greta.model.speech import Mark, Speech
from greta.model.sync import TimeRef
from greta.runtime.content import Content
from greta.runtime.offline import OfflineRun
from greta.runtime.preparer import Preparer
from greta.timing.network import ElementTimes
from greta.timing.timeline import Timeline

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def emit_bml(preparer: Preparer, content: Content) -> str:
    """Warnings go to standard error. A BML 1.0 block has nothing to plan, and stays as it is."""
    if content.instructs or content.annotates:
        other = "motion instructions" if content.instructs else "annotations"
        raise Source(content.label).error("usage", f"--emit bml is for FML and BML, not {other}.")
    situation = preparer.situation()
    document, _ = preparer.read(content, situation.character)
    run = OfflineRun(preparer, document, situation)
    warn(run.report.diagnostics)
    if document.dialect != "standard":
        root = _planned(run.realization.timeline, run.report.offset)
    elif document.intentions:
        raise Source(document.name).error(
            "usage", "--emit bml cannot add planned signals to a BML 1.0 block."
        )
    else:
        root = parse_lxml(content.data, content.label)
    return f"{_DECLARATION}{etree.tostring(root, encoding='unicode')}\n"


def _planned(timeline: Timeline, lead_in: float) -> Element:
    document = timeline.document
    until = max(
        (timed.times["end"] for timed in timeline.intentions if not timed.fault), default=document.until
    )
    attributes = {
        "id": document.id,
        "composition": document.composition or "",
        f"{{{PLAN}}}leadIn": number(lead_in),
        f"{{{PLAN}}}until": number(until) if until > 0 else "",
    }
    root = etree.Element("bml", {k: v for k, v in attributes.items() if v}, nsmap={"plan": PLAN})
    gone = {intention.id for intention in document.intentions} - {speech.id for speech in document.speeches}

    def anchored(sync: Mapping[str, TimeRef], timed: ElementTimes) -> dict[str, TimeRef]:
        """What was timed to an intention is timed to the speech."""
        asked = {
            point: time for point, time in timed.asked.items() if point in sync and sync[point].owner in gone
        }
        return {**sync, **{point: timeline.refer_to(time) for point, time in asked.items()}}

    for speech, timed in zip(document.speeches, timeline.speeches, strict=True):
        start = TimeRef(timed.times["start"])
        follows = speech.sync.get("start", TimeRef()).owner in gone
        root.append(_speech(replace(speech, sync={"start": start}) if follows else speech))
    for signal, timed in zip(document.signals, timeline.signals, strict=True):
        add_signal(root, replace(signal, sync=anchored(signal.sync, timed)))
    root.text = "\n  "
    for index, child in enumerate(root, 1):
        child.tail = "\n" + "  " * (index < len(root))
    return root


def _speech(speech: Speech) -> Element:
    """The FML writer gives the text; boundaries and accents, which have tones, follow it at their markers."""
    marks = list(speech.marks)
    places, names = {mark.position: mark.name for mark in reversed(marks)}, {mark.name for mark in marks}

    def marker(position: int) -> str:
        if position not in places:
            name = f"at{position}"
            while name in names:
                name += "_"
            places[position] = name
            marks.append(Mark(name, position))
        return f"{speech.id}:{places[position]}"

    tones = [
        ("boundary", {"type": p.tone, "start": marker(p.position), "duration": number(1000 * p.seconds)})
        for p in speech.pauses
        if p.tone
    ]
    tones += [
        ("pitchaccent", {"type": a.tone, "level": a.level, "start": marker(a.start), "end": marker(a.end)})
        for a in speech.accents
    ]
    breaks = tuple(pause for pause in speech.pauses if not pause.tone)
    plain = replace(speech, marks=tuple(marks), pauses=breaks, accents=(), sync={})
    element = parse_lxml(write_fml(Document("", (plain,))), "")[0][0]
    element.attrib.update({point: time_text(ref) for point, ref in speech.sync.items()})
    for tag, attributes in tones:
        etree.SubElement(element, tag, attributes).tail = "\n    "
    return element

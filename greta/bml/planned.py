"""What the planner knows of a signal and BML has no word for, as attributes in a namespace of our own."""

from dataclasses import replace

from greta.model.diagnostics import quoted
from greta.model.document import EXPRESSIVITY, Signal
from greta.model.limits import MAX_DURATION_S
from greta.model.xml_tree import Tag

_FAMILY = "urn:greta-agent:plan:"
PLAN = f"{_FAMILY}1"
"""It ends with the version of the format."""

_MAX_AMOUNT = 10


def take_planned(tag: Tag) -> Tag:
    """A tag with only the planner's attributes, which `tag` no longer has."""
    planned = Tag(tag.element, tag.file, tag.warnings)
    names = (key.removeprefix(f"{{{PLAN}}}").lower() for key in tag.element.attrib if PLAN in key)
    planned.attributes = {name: tag.text(name) for name in names if name in tag.attributes}
    return planned


def as_planned(signal: Signal, planned: Tag) -> Signal:
    given = {name: planned.number(name.lower(), None, -1, 1) for name in EXPRESSIVITY}
    signal = replace(
        signal,
        name=planned.text("entry") or signal.name,
        amount=planned.number("amount", signal.amount, 0, _MAX_AMOUNT),
        expressivity={**signal.expressivity, **{k: v for k, v in given.items() if v is not None}},
        importance=planned.number("importance", signal.importance),
        intention=planned.text("intention") or None,
        idea=planned.text("idea"),
        place=planned.text("place"),
        reason=planned.text("reason"),
    )
    planned.finish()
    return signal


def read_span(root: Tag) -> tuple[float | None, float]:
    """The lead-in, and the time that the performance lasts to at least."""
    for namespace in root.element.namespaces:
        if namespace.startswith(_FAMILY) and namespace != PLAN:
            raise root.error("invalid", f"the plan's format {quoted(namespace)} needs a newer greta-agent.")
    planned = take_planned(root)
    lead_in, until = (planned.number(name, None, 0, MAX_DURATION_S) for name in ("leadin", "until"))
    planned.finish()
    return lead_in, until or 0.0

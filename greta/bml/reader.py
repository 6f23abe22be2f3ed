"""A `<bml>` element as a Document. Names, targets and references between elements stay as written."""

from greta.bml.dialect import STANDARD_ONLY
from greta.bml.draft import DocumentDraft
from greta.bml.planned import PLAN, as_planned, read_span, take_planned
from greta.bml.speech import read_speech
from greta.model.document import Document
from greta.model.replacing import replace
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag


def read_bml(root: XmlElement, name: str, *, end_as_duration: bool = False) -> Document:
    """With `end_as_duration`, a plain number in the `end` of a boundary or pitch accent is its length."""
    draft = DocumentDraft(root, name, end_as_duration, prosody_intends=False)
    if draft.root.name != "bml":
        message = f"a BML document starts with <bml>, not <{draft.root.name}>."
        raise draft.root.error("unknown-format", message)
    lead_in, until = read_span(draft.root)
    read_behaviours(draft.root, draft)
    return replace(draft.finish(), lead_in=lead_in, until=until)


def read_behaviours(block: Tag, draft: DocumentDraft) -> None:
    """Add the speech and signals inside `block` to the draft."""
    planned = PLAN in block.element.namespaces
    for tag in block.children():
        if tag.name == "speech":
            read_speech(tag, draft)
        elif tag.name == "required":
            tag.warn("unsupported", "<required> is not enforced; what it holds plays like the rest.")
            read_behaviours(tag, draft)
        else:
            _read_signal(tag, block, draft, planned)


def _read_signal(tag: Tag, block: Tag, draft: DocumentDraft, planned: bool) -> None:
    from greta.bml.signals import SIGNAL_READERS  # Most FML has none.

    if planned and tag.name in SIGNAL_READERS:
        extras = take_planned(tag)
        draft.signals += [as_planned(signal, extras) for signal in SIGNAL_READERS[tag.name](tag, draft)]
    elif tag.name in SIGNAL_READERS:
        draft.signals += SIGNAL_READERS[tag.name](tag, draft)
    elif tag.name in STANDARD_ONLY:
        tag.warn("unsupported", f"<{tag.name}> is not part of Greta's BML, and is skipped.")
    else:
        tag.skip(block, ("speech", *SIGNAL_READERS))

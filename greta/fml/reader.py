"""An `<fml-apml>` element as a Document. Keys, targets and references between elements stay as written."""

from greta.bml.draft import ROOT_ATTRIBUTES, DocumentDraft
from greta.bml.reader import read_behaviours
from greta.bml.times import read_sync
from greta.model.document import Document, Intention, WordCause
from greta.model.sync import SPAN_POINTS
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag

_WORLD_KEY = ("ref_type", "ref_id", "prop_type", "prop_value")
_ATTRIBUTES = (
    *("id", "type", "start", "end", "importance", "intensity", "target", "main"),
    *("character", "character_id", "regulation", "size", "speed", "place"),
    *("word", "concept", "confidence"),
)


def read_fml(root: XmlElement, name: str, *, end_as_duration: bool = False) -> Document:
    """With `end_as_duration`, a plain number in the `end` of an intention is its length."""
    draft = DocumentDraft(root, name, end_as_duration, prosody_intends=True)
    if draft.root.name == "fml":
        _read_intentions(draft.root, draft)
    elif draft.root.name == "fml-apml":
        for block in draft.root.children():
            if block.name in ("bml", "fml"):
                read = read_behaviours if block.name == "bml" else _read_intentions
                read(block, draft)
                block.finish(ROOT_ATTRIBUTES)
            else:
                message = "Put speech and signals inside <bml>, and intentions inside <fml>."
                block.warn("unknown-element", f"<{block.name}> is skipped here. {message}")
    else:
        message = f"an FML document starts with <fml-apml>, not <{draft.root.name}>."
        raise draft.root.error("unknown-format", message)
    return draft.finish()


def _read_intentions(block: Tag, draft: DocumentDraft) -> None:
    for tag in block.children():
        if tag.name == "laugh":
            from greta.bml.signals import read_laugh

            draft.signals += read_laugh(tag, draft, draft.end_as_duration)
        else:
            draft.intentions.append(_intention(tag, draft))


def _intention(tag: Tag, draft: DocumentDraft) -> Intention:
    """The set of tags is open: the lexicon decides which mean something."""
    kind = "-".join(filter(None, map(tag.text, _WORLD_KEY))) if tag.name == "world" else tag.text("type")
    target = tag.text("target")
    concept = tag.text("concept")
    intention = Intention(
        id=draft.identify(tag),
        tag=tag.name,
        key=f"{tag.name}-{kind or '*'}",
        sync=read_sync(tag, SPAN_POINTS, draft.end_as_duration),
        importance=tag.number("importance", 0.5),
        intensity=tag.number("intensity", 1.0, 0, 1),
        target=target.rpartition(":")[2] if tag.name == "deictic" else target,
        character=tag.text("character"),
        main=tag.text("main"),
        size=tag.number("size", 0.0, -1, 1),
        speed=tag.number("speed", 0.0, -1, 1),
        place=tag.text("place"),
        source=tag.source,
        cause=WordCause(tag.text("word"), concept, tag.number("confidence", 1.0, 0, 1)) if concept else None,
    )
    tag.finish((*_ATTRIBUTES, *_WORLD_KEY) if tag.name == "world" else _ATTRIBUTES)
    for child in tag.children():
        child.skip(tag)
    return intention

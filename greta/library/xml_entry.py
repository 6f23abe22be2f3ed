"""What reading all of Greta's XML libraries has in common."""

from collections.abc import Iterator

from greta.library.yaml_entry import EntryFields
from greta.model.xml_tree import Tag


def common(tag: Tag, name: str, *also: str) -> EntryFields:
    """The arguments that every Entry takes."""
    others = tuple(other for other in also if other and other.lower() != name.lower())
    return EntryFields(name=name, means="", also=others, source=tag.source, greta=True)


def required(tag: Tag, attribute: str) -> str:
    if text := tag.text(attribute):
        return text
    raise tag.error("invalid", f"<{tag.name}> has no {attribute}.")


def inside(tag: Tag, *names: str) -> Iterator[Tag]:
    """The children that have one of these names. Any other is remarked on."""
    for child in tag:
        if child.name in names:
            yield child
        else:
            child.skip(tag, names)


def content(tag: Tag) -> str:
    return "".join(tag.element.text.split())

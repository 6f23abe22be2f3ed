"""Reads a document, and tells its format by its content."""

from greta.bml.dialect import DIALECTS, dialect_of
from greta.bml.reader import read_bml
from greta.characters.settings import Settings
from greta.fml.reader import read_fml
from greta.model.diagnostics import Source, did_you_mean
from greta.model.document import Document
from greta.model.xml_tree import local_name, parse_xml
from greta.runtime.content import Request, fetch


def read_request(
    request: Request, settings: Settings, name: str | None = None, dialect: str | None = None
) -> tuple[Document, str]:
    """The document, and the name for its output. `name` stands for the file in messages.

    `dialect` forces the reading of a BML document; FML has only one.
    """
    if dialect is not None and dialect not in DIALECTS:
        raise Source().error("usage", f'there is no dialect "{dialect}".{did_you_mean(dialect, DIALECTS)}')
    if isinstance(request, Document):
        return request, name or request.name
    data, label, stem, *_ = fetch(request, name)
    root = parse_xml(data, label)
    tag = local_name(root)
    if tag == "bml" and (dialect or dialect_of(root)) == "standard":
        from greta.bml.standard import read_block

        return read_block(root, label), stem
    if tag == "bml":
        return read_bml(root, label, end_as_duration=settings["BML_END_TAG_AS_DURATION"].node.flag()), stem
    if tag in ("fml-apml", "fml"):
        return read_fml(root, label, end_as_duration=settings["FML_END_TAG_AS_DURATION"].node.flag()), stem
    message = f"the root element is <{tag}>; expected <fml-apml> or <bml>."
    if tag == "annotation_document":
        message += " ELAN's files are read by their path, which must end in .eaf."
    raise Source(label, root.sourceline).error("unknown-format", message)

"""The FML and BML that peers send or name."""

from pathlib import Path

from greta.integrations.log import warn
from greta.live.controls import LiveControls
from greta.model.diagnostics import Source, quoted
from greta.model.files import read_bytes
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import local_name, parse_xml
from greta.server.access import on_same_drive

_MAX_NAME = 200


def root_of(content: bytes, label: str) -> XmlElement:
    """Only XML passes: the live agent would read anything else aloud."""
    root = parse_xml(content, label)
    if local_name(root) not in ("fml-apml", "fml", "bml"):
        message = f"the root element is <{local_name(root)}>; expected <fml-apml> or <bml>."
        raise Source(label, root.sourceline).error("unknown-format", message)
    return root


def from_file(written: str, folder: Path) -> tuple[bytes, str]:
    """The document and the file's name less its suffix. Greta opens any path; we only those in `folder`."""
    name = written.strip().replace("\\", "/")
    outside = Source(quoted(written)).error(
        "outside-project", f'peers may name only files in "{folder}". Set WIRE_FOLDER to allow another.'
    )
    if "\0" in name or not on_same_drive(folder, name):
        raise outside
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder):
            raise outside
        if path.is_file():
            content = read_bytes(path)
            root_of(content, str(path))
            return content, request_name(path.stem)
    except (OSError, RuntimeError):
        pass  # A name that is too long, or a loop of links.
    raise Source(quoted(written)).error("missing-file", f'there is no such file in "{folder}".')


def perform(agent: LiveControls, content: bytes, name: str, who: str) -> None:
    """Greta's protocols cannot carry a request's warnings, so they go to the log when it ends."""
    ticket = agent.submit(content, id=name or None)

    def report(_: object) -> None:
        for diagnostic in ticket.diagnostics:
            warn(who, diagnostic)

    ticket.future.add_done_callback(report)


def request_name(text: str) -> str:
    """Fit for a message header."""
    return "".join(c if c.isprintable() else "_" for c in text.strip()[:_MAX_NAME])

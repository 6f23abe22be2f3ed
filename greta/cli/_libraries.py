"""`greta convert` for libraries: Greta's XML to our YAML, and back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from greta.characters.file_store import LoadPass
from greta.characters.loading import read_intervals
from greta.characters.manager import CharacterManager
from greta.cli._messages import warn
from greta.library.entries import Entry
from greta.library.libraries import NOT_USED, Libraries, LibraryFile, Sections
from greta.library.reader import read_library
from greta.library.xml_writer import encode_xml, write_xml
from greta.library.yaml_writer import write_yaml
from greta.model.diagnostics import Diagnostic, Source
from greta.model.files import write_files


def convert_library(source: Path, target: Path, character: str | None, ini: Path | None) -> None:
    """A Greta.ini as `source` stands for all the XML libraries of one of its characters."""
    whole, suffix = source.suffix.lower() == ".ini", target.suffix.lower()
    if suffix not in (".xml", ".yaml", ".yml"):
        message = "a library is written as .yaml or .xml. To perform a document, use `greta run`."
        raise Source(str(target)).error("unknown-format", message)
    performer = CharacterManager(source if whole else ini).load(character).character
    intervals = read_intervals(performer.settings, LoadPass({}))
    files = [f for f in performer.library_files if f.from_xml] if whole else [read_library(source, intervals)]
    if suffix != ".xml" and not (files and all(file.from_xml for file in files)):
        cause = f"{performer.name} has no XML library" if whole else "this is YAML already"
        raise Source(str(source)).error("unknown-format", f"{cause}; there is nothing to convert.")
    sections, losses = _merged(files), _unread(files)
    if not sections:
        raise Source(str(source)).error("empty", "there is no entry to convert.")
    if suffix == ".xml":
        written, lost = write_xml(sections, Libraries.layered([*performer.library_files, *files]), intervals)
        if not written:
            raise Source(str(source)).error("empty", lost.warnings()[0].message)
        several = len(written) > 1
        paths = {
            key: target.with_stem(f"{target.stem}-{key.lower()}") if several else target for key in written
        }
        contents = {paths[key]: encode_xml(root) for key, root in written.items()}
        losses += lost.warnings()
    else:
        paths, contents = {"LIBRARIES": target}, {target: write_yaml(sections)}
    write_files(contents)
    warn(losses)
    for key, path in paths.items():
        click.echo(f"{key} = {path}")


def _merged(files: Sequence[LibraryFile]) -> Sections:
    """Each name once. The last file's entries come first, since in one file the first keeps a shared id."""
    merged: dict[str, dict[str, Entry]] = {}
    for file in reversed(files):
        for section, entries in file.sections.items():
            kept = merged.setdefault(section, {})
            kept |= {key: entry for entry in entries if (key := entry.name.lower()) not in kept}
    return {name: list(merged[name].values()) for name in Libraries.__dataclass_fields__ if merged.get(name)}


def _unread(files: Sequence[LibraryFile]) -> list[Diagnostic]:
    """What reading left behind: each skipped entry, and each kind of remark once for a file."""
    warnings: list[Diagnostic] = []
    for file in files:
        kinds = [remark.message[-25:] if remark.code == NOT_USED else remark.code for remark in file.remarks]
        warnings += file.diagnostics
        for kind, count in Counter(kinds).items():
            first = file.remarks[kinds.index(kind)]
            more = f" `greta check` lists {count - 1} more like it." if count > 1 else ""
            warnings.append(replace(first, message=f"not carried over: {first.message}{more}"))
    return warnings

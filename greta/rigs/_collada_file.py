"""Opening .dae and .zae files safely, for pycollada and for the parts that it does not read."""

import io
import posixpath
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import numpy as np
from lxml import etree

from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.model.files import decode, read_bytes, within_size
from greta.model.lxml_tree import Element
from greta.rigs.side_files import MAX_RIG_BYTES, is_file, is_inside

_ROOT_TAG = re.compile(r"<(\w+:)?COLLADA\b")
_NUMERIC = ("float_array", "matrix", "bind_shape_matrix", "translate", "rotate", "scale", "lookat", "color")
_PARAMETERS = ("float", "float2", "float3", "float4")  # Of materials. Programs' own sections have them too.
_NAMESPACE = "http://www.collada.org/2005/11/COLLADASchema"


@dataclass(frozen=True, slots=True, eq=False)
class ColladaFile:
    name: str
    root: Element
    by_id: dict[str, Element]
    folder: Path | None
    archive: zipfile.ZipFile | None
    member: str
    """The document's path in the archive."""

    def source(self, element: Element) -> Source:
        return Source(self.name, element.sourceline)

    def target(self, element: Element, attribute: str) -> Element:
        """The element that an attribute's "#id" refers to."""
        url = element.get(attribute, "")
        found = self.by_id.get(url[1:], self.by_id.get(unquote(url[1:]))) if url.startswith("#") else None
        if found is None:
            raise self.source(element).error(
                "damaged", f'"{url}" is not in the file. Export it again, whole.'
            )
        return found

    def numbers(self, element: Element, count: int | None = None) -> Floats:
        try:
            values = np.array((element.text or "").split(), float)
        except ValueError:
            values = np.array([np.nan])
        if not (np.abs(values) < 1e30).all() or count not in (None, len(values)):
            message = f"<{tag(element)}> must hold {count or 'only'} finite numbers."
            raise self.source(element).error("damaged", message)
        return values

    def beside(self, url: str) -> bytes | None:
        """A file that the document names, if it is in the same archive or folder."""
        relative = unquote(url).removeprefix("file://").replace("\\", "/")
        for path in (relative, posixpath.basename(relative)):
            if self.archive is not None:
                path = posixpath.normpath(posixpath.join(posixpath.dirname(self.member), path))
                if path in self.archive.namelist():
                    return _unpack(self.archive, path, self.name)
            elif self.folder is not None and is_inside(self.folder, path) and is_file(self.folder / path):
                return read_bytes(self.folder / path, MAX_RIG_BYTES)
        return None


def tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def open_collada(data: bytes, name: str, folder: Path | None) -> ColladaFile:
    archive, member = None, ""
    if data.startswith(b"PK"):
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise Source(name).error("damaged", "the archive is cut off or damaged.") from None
        member = _main_member(archive, name)
        data = _unpack(archive, member, name)
    root = _parse(decode(data, name), name)
    by_id = {key: element for element in root.iter() if (key := element.get("id"))}
    file = ColladaFile(name, root, by_id, folder, archive, member)
    for element in root.iter(*(f"{{*}}{kind}" for kind in _NUMERIC + _PARAMETERS)):
        if "," in (text := element.text or ""):  # Some exporters follow the computer's language.
            element.text = text.replace(",", ".")
        if tag(element) in _NUMERIC:
            file.numbers(element)  # pycollada would read NaN as zero.
    return file


def _parse(text: str, name: str) -> Element:
    """Models pass the limits of `parse_lxml`. All before the root is dropped, so there is no DTD."""
    found = _ROOT_TAG.search(text)
    if found is None:
        raise Source(name, 1).error("syntax", "not a Collada file: it has no <COLLADA> element.")
    body = text[found.start() :].rstrip("\0\x1a")
    if "xmlns" not in body.partition(">")[0]:
        body = body.replace("<COLLADA", f'<COLLADA xmlns="{_NAMESPACE}"', 1)
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    dropped_lines = "\n" * text.count("\n", 0, found.start())
    try:
        return etree.fromstring((dropped_lines + body).encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        cause = error.msg.partition(", line")[0].strip()
        message = f"not well-formed XML: {cause}. The file may be cut off or damaged."
        raise Source(name, error.lineno).error("syntax", message) from None


def _main_member(archive: zipfile.ZipFile, name: str) -> str:
    members = archive.namelist()
    if "manifest.xml" in members:
        named = re.search(r"<dae_root[^>]*>([^<#]+)", decode(_unpack(archive, "manifest.xml", name), name))
        if named and (member := posixpath.normpath(unquote(named[1].strip()))) in members:
            return member
    for member in members:
        if member.lower().endswith(".dae") and "__MACOSX" not in member:
            return member
    raise Source(name).error("damaged", "the archive holds no .dae file.")


def _unpack(archive: zipfile.ZipFile, member: str, name: str) -> bytes:
    try:
        with archive.open(member) as file:
            return within_size(file.read(MAX_RIG_BYTES + 1), name, MAX_RIG_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Source(name).error("damaged", f'"{member}" in the archive is damaged or locked.') from None

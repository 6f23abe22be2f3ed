"""Tells Greta's BML from BML 1.0 by what a document holds."""

from greta.model.document import Dialect
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import local_name

DIALECTS = ("greta", "standard")
CORE = "http://www.bml-initiative.org/bml/bml-1.0"
CORE_EXTENSIONS = "http://www.bml-initiative.org/bml/coreextensions-1.0"

_GRETA_ONLY = frozenset(("tm", "boundary", "pitchaccent", "torso", "shoulder", "laugh", "reference"))
STANDARD_ONLY = {"constraint", "required", "wait", "posture", "postureshift", "locomotion", "faceshift"}


def dialect_of(root: XmlElement) -> Dialect:
    """What only one dialect has counts for more than the namespace, which people copy or leave out."""
    declared = root.tag.startswith(f"{{{CORE}}}")
    if not STANDARD_ONLY.isdisjoint(map(local_name, root)):
        return "standard"
    if not declared and not any(local_name(child) == "text" for tag in root for child in tag):
        return "greta"
    own = root.tag.rpartition("}")[0]
    names = (local_name(element) for element in root.iter() if element.tag.rpartition("}")[0] == own)
    return "standard" if _GRETA_ONLY.isdisjoint(names) else "greta"

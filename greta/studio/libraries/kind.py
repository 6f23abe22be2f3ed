"""What the library store needs to know about one kind of entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from pydantic import Field

from greta.library.entries import Entry
from greta.library.reader import SECTIONS
from greta.model.diagnostics import GretaError
from greta.studio.common.messages import F, Payload, PreviewMotion
from greta.studio.common.previews import Previewer
from greta.studio.common.refusals import refusal_at
from greta.studio.splicing.yaml_text import BlockMapping, node_of

Data = dict[str, Any]
Vector = tuple[float, float, float]


class EntryForm(Payload):
    means: str = Field(default="", max_length=1000)
    also: list[str] = Field(default=[], max_length=100)


@dataclass(frozen=True, slots=True)
class EntryKind(Generic[F]):
    name: str
    """As in the studio's addresses."""
    noun: str
    section: str
    key: str
    """The INI key that names Greta's file of this kind."""
    form: type[F]
    form_of: Callable[[Any], F]
    """With every value spelt out, whatever file the entry came from."""
    data_of: Callable[[F], Data]
    """The entry as a person would write it in YAML."""
    preview: Callable[[Previewer, Any, str], PreviewMotion]
    check: Callable[[F, F | None], None] = lambda form, before: None
    """Refuses what the reader would take but the editor does not. `before` is the form as opened."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """The form's names for keys of the YAML, where they differ."""

    def read(self, name: str, data: Data, file: str = "") -> Entry:
        """Through the reader of library files, whose refusal is shown at the value's field."""
        paths: list[str] = []
        try:
            return SECTIONS[self.section](node_of({name: data}, file, paths))[0]
        except GretaError as error:
            fault = error.diagnostic
            path = paths[fault.line or 0][len(name) + 1 :] if fault.file == file else ""
            where = ".".join(self.fields.get(part, part) for part in path.split("."))
            raise refusal_at(where, error) from None


def about(entry: Entry) -> Data:
    return {"means": entry.means, "also": list(entry.also)}


def headed(form: EntryForm, data: Data) -> BlockMapping:
    return BlockMapping(given(means=form.means, also=form.also) | data)


def given(**values: Any) -> Data:
    """Without what is zero or empty, which is the default throughout."""
    return {key: value for key, value in values.items() if value}


def tidy(value: float, digits: int = 4) -> float:
    return round(float(value), digits) + 0.0

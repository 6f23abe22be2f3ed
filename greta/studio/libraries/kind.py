"""What the library store needs to know about one kind of entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from greta.library.entries import Entry
from greta.library.reader import SECTIONS
from greta.library.yaml_entry import given
from greta.library.yaml_text import BlockMapping
from greta.model.diagnostics import GretaError
from greta.studio.common.messages import Payload, PreviewMotion
from greta.studio.common.previews import Previewer
from greta.studio.common.refusals import refusal_at
from greta.studio.splicing.yaml_data import node_of

Data = dict[str, Any]
Vector = tuple[float, float, float]


class EntryForm(Payload):
    means: str = Field(default="", max_length=1000)
    also: list[str] = Field(default=[], max_length=100)

    @classmethod
    def of(cls, entry: Entry, **converted: Any) -> Self:
        """The fields that are not `converted` are the entry's own, by the same names."""
        alike = {name: getattr(entry, name) for name in cls.model_fields if name not in converted}
        values: Data = alike | converted | {"also": list(entry.also)}
        return cls.model_construct(**values)


F = TypeVar("F", bound=EntryForm)


@dataclass(frozen=True, slots=True)
class EntryKind(Generic[F]):
    name: str
    """As in the studio's addresses."""
    noun: str
    section: str
    form: type[F]
    form_of: Callable[[Any], F]
    """With every value spelt out, whatever file the entry came from."""
    body_of: Callable[[F], Data]
    """Its YAML, but for the keys that every entry has."""
    preview: Callable[[Previewer, Any, str], PreviewMotion]
    check: Callable[[F, F | None], None] = lambda form, before: None
    """Refuses what the reader would take but the editor does not. `before` is the form as opened."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """The form's names for keys of the YAML, where they differ."""

    def data_of(self, form: F) -> BlockMapping:
        """The entry as a person would write it in YAML."""
        return BlockMapping(given(means=form.means, also=form.also) | self.body_of(form))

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


def tidy(value: float, digits: int = 4) -> float:
    return round(float(value), digits) + 0.0

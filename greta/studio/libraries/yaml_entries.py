"""One entry in a YAML library: how it is written there, and the file's text with it changed."""

from collections.abc import Mapping
from typing import Any

from greta.library.reader import LIBRARY_VERSION
from greta.library.yaml_text import BlockMapping
from greta.studio.common.refusals import Refusal
from greta.studio.common.saving import TextFile
from greta.studio.libraries.kind import Data, EntryKind
from greta.studio.splicing.yaml_data import load, same
from greta.studio.splicing.yaml_moves import moved
from greta.studio.splicing.yaml_splice import splice

_DEEPEST = 4  # An entry, its list, an item of that, and a value of the item.
_ROUNDING = 1e-3


class YamlLibrary:
    def __init__(self, file: TextFile, section: str, label: str) -> None:
        self._file, self._label = file, label
        data = load(file.text, label) or {"version": LIBRARY_VERSION}
        if not isinstance(data, dict):
            raise Refusal(f"{label} is not a library. Mend it in a text editor first.")
        self._data: Data = data
        self._section = next((key for key in data if key.lower() == section), section)
        self.entries: Data = data.get(self._section) or {}

    def key(self, name: str) -> str | None:
        """Of two names that differ in letter case, the later counts. An action unit may be "AU12"."""
        spellings = (name.lower(), f"au{name}" if name.isdecimal() else None)
        return next((key for key in reversed(self.entries) if key.lower() in spellings), None)

    def written(self, name: str) -> Any:
        return self.entries.get(self.key(name) or "")

    def put(self, name: str, data: Any, old_name: str | None = None) -> str:
        text, key = self._file.text, self.key(old_name or name)
        if key is not None and old_name not in (None, name):
            text, _ = moved(text, {(self._section, key): (self._section, name)})
            entries = {name if each == key else each: value for each, value in self.entries.items()}
            return self._with(text, entries | {name: data})
        return self._with(text, self.entries | {key or name: data})

    def without(self, name: str) -> str | None:
        """None if no entry of any kind is left, which would not be a library."""
        entries = {key: value for key, value in self.entries.items() if key != self.key(name)}
        others = (
            value for key, value in self._data.items() if key not in ("version", "origin", self._section)
        )
        return self._with(self._file.text, entries) if entries or any(others) else None

    def _with(self, text: str, entries: Data) -> str:
        return splice(text, self._data | {self._section: BlockMapping(entries)}, self._label)


def respelt(
    kind: EntryKind[Any], name: str, file: str, written: Any, before: Any, after: Any
) -> BlockMapping:
    """The form `after` as YAML, keeping as much as it can of how the form `before` was `written`."""
    old, new = kind.data_of(before), kind.data_of(after)
    meant = kind.form_of(kind.read(name, new)).model_dump()
    for depth in range(_DEEPEST, 0, -1):
        merged = BlockMapping(_merged(written or {}, old, new, depth))
        try:
            if same(kind.form_of(kind.read(name, merged, file)).model_dump(), meant, _ROUNDING):
                return merged
        except Refusal:
            continue
    return new


def _merged(written: Any, old: Any, new: Any, depth: int) -> Any:
    if same(old, new):
        return written
    if depth and all(isinstance(each, Mapping) for each in (written, old, new)):
        merged = {key: value for key, value in written.items() if key in new or key not in old}
        for key, value in new.items():
            if key in written and key in old:
                merged[key] = _merged(written[key], old[key], value, depth - 1)
            elif key not in old or not same(old[key], value):
                merged[key] = value
        return merged
    if depth and all(isinstance(each, list) for each in (written, old, new)) and len(written) == len(old):
        if len(old) == len(new):
            return [_merged(*three, depth - 1) for three in zip(written, old, new, strict=True)]
        return [next((w for w, o in zip(written, old, strict=True) if same(o, each)), each) for each in new]
    return new

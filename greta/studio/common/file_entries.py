"""Entries that are each a whole file, anywhere in the project: scenes and rigs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from greta.model.files import read_bytes
from greta.rigs.side_files import MAX_RIG_BYTES
from greta.studio.common.messages import F, Opened, Reference, Saving, Summary
from greta.studio.common.refusals import Conflict, NotFound, Refusal
from greta.studio.common.saving import DEVICE_NAMES, TextFile, back_up, check_writable, save_bytes
from greta.studio.common.workspace import Workspace

_MOST_FILES = 20_000
_NAME = re.compile(r"\w(?:[\w .-]{0,58}\w)?")


def project_files(workspace: Workspace, suffixes: tuple[str, ...]) -> list[Path]:
    """In the order of `suffixes`."""
    paths = islice(workspace.walk(), _MOST_FILES)
    found = (p for p in paths if p.suffix.lower() in suffixes and workspace.owns(p) and p.is_file())
    return sorted(found, key=lambda path: suffixes.index(path.suffix.lower()))


def check_file_name(name: str) -> None:
    if not _NAME.fullmatch(name) or DEVICE_NAMES.fullmatch(name):
        raise Refusal("Give a name of letters, digits, spaces, - and _.", "name")


def as_it_is(path: Path) -> TextFile:
    """With no text, since it may have none."""
    return TextFile(path, read_bytes(path, MAX_RIG_BYTES), "")


@dataclass(frozen=True)
class FileEntries:
    """An entry has its file's name less the suffix. Where that is taken, it has its path."""

    workspace: Workspace
    folder: str
    """Where new ones go."""
    suffixes: tuple[str, ...]
    shipped: Mapping[str, Path]
    accepts: Callable[[Path], bool] = Path.is_file

    @cached_property
    def _known(self) -> dict[str, tuple[str, Path]]:
        known: dict[str, tuple[str, Path]] = {}
        for path in filter(self.accepts, project_files(self.workspace, self.suffixes)):
            name = self.workspace.label(path) if path.stem.lower() in known else path.stem
            known[name.lower()] = name, path
        return {name.lower(): (name, path) for name, path in self.shipped.items()} | known

    def entries(self) -> list[Summary]:
        owns, label = self.workspace.owns, self.workspace.label
        found = (pair for _, pair in sorted(self._known.items()))
        return [Summary(name=name, means=label(p) if owns(p) else "", own=owns(p)) for name, p in found]

    def path(self, name: str) -> Path:
        if name.lower() not in self._known:
            raise NotFound(f'There is no "{name}" among the {self.folder}.')
        return self._known[name.lower()][1]

    def opened(self, path: Path, version: str, form: F, notes: list[str]) -> Opened[F]:
        name = next((name for name, known in self._known.values() if known == path), path.stem)
        own = self.workspace.owns(path)
        file = self.workspace.label(path) if own else path.name
        return Opened(name=name, form=form, file=file, own=own, version=version, notes=notes)

    def model(self, saving: Saving[Any]) -> Path | None:
        """The file that a save starts from."""
        name = saving.original or saving.copied
        return None if name is None else self.path(name)

    def destination(self, saving: Saving[Any], suffix: str) -> Path:
        """The file that a save writes."""
        name, model = saving.name.strip(), self.model(saving)
        own = model if model and self.workspace.owns(model) else None
        stays = name.lower() == (saving.original or "").lower()
        if own and stays and own.suffix.lower() == suffix.lower():
            return own
        check_file_name(name)
        path = own.with_name(name + suffix) if own else self.workspace.path(f"{self.folder}/{name}{suffix}")
        if path.exists() or (not stays and name.lower() in self._known):
            raise Refusal(f'"{name}" is taken. Choose another name.', "name")
        return path

    def leave(self, saving: Saving[Any], model: Path | None, destination: Path) -> None:
        """After a save under a new name, the old file goes. One of another format stays."""
        if not (saving.original and model and model != destination and self.workspace.owns(model)):
            return
        if model.suffix.lower() == destination.suffix.lower():
            check_writable(self.workspace, model)
            model.unlink()

    def delete(self, name: str, version: str) -> list[str]:
        file = as_it_is(self.path(name))
        check_writable(self.workspace, file.path)
        if file.version != version:
            raise Conflict(f"{self.workspace.label(file.path)} changed on disk after you opened it.")
        note = back_up(self.workspace, file)
        file.path.unlink()
        return [note]

    def upload(self, file_name: str, data: bytes, check: Callable[[Path], object]) -> Path:
        """Add a user's file to the project, under a free name, unless `check` raises."""
        given = Path(file_name.replace("\\", "/"))
        if given.suffix.lower() not in self.suffixes:
            raise Refusal(f"Choose a file of one of these kinds: {', '.join(self.suffixes)}.")
        stem = re.sub(r"[^\w-]+", "_", given.stem)[:50].strip("_-") or "imported"
        names = (f"{stem}_{count}" if count > 1 else stem for count in range(1, _MOST_FILES))
        name = next(n for n in names if n.lower() not in self._known and not DEVICE_NAMES.fullmatch(n))
        path = self.workspace.path(f"{self.folder}/{name}{given.suffix.lower()}")
        save_bytes(self.workspace, {path: data})
        try:
            check(path)
        except BaseException:
            path.unlink()
            raise
        return path

    def references(self, name: str, keys: tuple[str, ...]) -> list[Reference]:
        """The characters that name the file under one of these INI keys."""
        path, workspace, found = self.path(name), self.workspace, {}
        for character in workspace.character().settings.known:
            for layer in workspace.manager.settings(character).layers:
                for setting in filter(None, map(layer.settings.get, keys)):
                    if setting.value and layer.path(setting.value).resolve() == path.resolve():
                        where = f"{workspace.label(setting.source.file)}:{setting.source.line}"
                        found[where] = Reference(what=f"the setting {setting.key}", where=where)
        return list(found.values())

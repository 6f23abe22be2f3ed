"""Opens and saves the project's rigs and meshes. What is saved is always a GLB file."""

from collections.abc import Callable
from pathlib import Path

from greta.avatar.model import SHIPPED
from greta.model.files import BUILT
from greta.rigs.files import READABLE
from greta.studio.common.file_entries import FileEntries, as_it_is
from greta.studio.common.messages import Opened, PreviewMotion, Reference, Saving, Summary, Unsaved
from greta.studio.common.refusals import Refusal
from greta.studio.common.saving import back_up, check_unchanged, save_bytes
from greta.studio.common.workspace import Workspace
from greta.studio.rigs.form import RigForm
from greta.studio.rigs.rig_file import RigFile

_SUFFIXES = tuple(dict.fromkeys((".glb", *READABLE, ".obj")))


class RigStore:
    def __init__(
        self, workspace: Workspace, read: Callable[[Path | None], RigFile], _character: str = ""
    ) -> None:
        self._workspace, self._read = workspace, read
        shipped = {name: BUILT / "avatars" / f"{name}.glb" for name in SHIPPED}
        self._files = FileEntries(workspace, "rigs", _SUFFIXES, shipped)

    def rig_file(self, name: str | None) -> RigFile:
        return self._read(None if name is None else self._files.path(name))

    def entries(self) -> list[Summary]:
        return self._files.entries()

    def open(self, name: str) -> Opened[RigForm]:
        return self._open(self._files.path(name), [])

    def _open(self, path: Path, notes: list[str]) -> Opened[RigForm]:
        version, rig_file = as_it_is(path).version, self._read(path)
        return self._files.opened(
            path, version, rig_file.form, notes + [w.message for w in rig_file.rig.warnings]
        )

    def upload(self, file_name: str, data: bytes) -> Opened[RigForm]:
        path = self._files.upload(file_name, data, lambda path: self._read(path).form)
        return RigStore(self._workspace, self._read)._open(path, [])

    def save(self, saving: Saving[RigForm]) -> Opened[RigForm]:
        form, model, destination = (
            saving.form,
            self._files.model(saving),
            self._files.destination(saving, ".glb"),
        )
        file, notes = model and as_it_is(model), []
        if file and saving.original:
            notes = check_unchanged(self._workspace, file, saving.version, saving.overwrite)
        rig_file = self._read(model)
        if file and file.data and file.path.suffix.lower() == ".glb" and form == rig_file.form:
            if destination != model:
                save_bytes(self._workspace, {destination: file.data})
        else:
            data = rig_file.encode(form)
            replaces = file and saving.original and self._workspace.owns(file.path) and not notes
            if file and replaces and file.path.suffix.lower() == ".glb" and rig_file.would_lose(form):
                notes.append(back_up(self._workspace, file))
            save_bytes(self._workspace, {destination: data})
        self._files.leave(saving, model, destination)
        return RigStore(self._workspace, self._read)._open(destination, notes)

    def delete(self, name: str, version: str) -> list[str]:
        return self._files.delete(name, version)

    def references(self, name: str) -> list[Reference]:
        return self._files.references(name, ("AVATAR",))

    def preview(self, unsaved: Unsaved[RigForm]) -> PreviewMotion:
        raise Refusal(f"{unsaved.name} is a rig, which is posed and not performed. Use /rig/pose.")

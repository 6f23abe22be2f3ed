"""Opens, saves and tries out the project's scenes."""

import contextlib
import re
from pathlib import Path
from typing import Literal

from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS, read_text
from greta.studio import scene_xml, scene_yaml
from greta.studio.file_entries import FileEntries
from greta.studio.messages import Message, Motion, Opened, Reference, Saving, Summary, Trial
from greta.studio.previews import Rehearsal
from greta.studio.refusals import Refusal, sentence
from greta.studio.saving import TextFile, check_unchanged, save_bytes
from greta.studio.scene_form import SceneForm, check_names, scene_of
from greta.studio.workspace import Workspace

_IS_SCENE = re.compile(
    r"^(?:objects|agent|background)\s*:|<(?:\w+:)?environment\b", re.IGNORECASE | re.MULTILINE
)
_ERRANDS = {
    "stand": '<wait max-wait="0.1"/>',
    "look": '<gaze target="{0}" start="0.1" ready="1.1" relax="2.4" end="3.2"/>',
    "point": '<pointing target="{0}" stroke="1.3" relax="2.4"/><gaze target="{0}" ready="1.1" relax="2.4"/>',
    "walk": '<locomotion target="{0}" start="0.1"/>',
}
_TARGET = "the chosen object"


class Errand(Message):
    form: SceneForm
    action: Literal["stand", "look", "point", "walk"] = "stand"
    target: str = ""
    """A thing's key."""


def _is_scene(path: Path) -> bool:
    with contextlib.suppress(GretaError):
        return _IS_SCENE.search(read_text(path)) is not None
    return False


class SceneStore:
    def __init__(self, workspace: Workspace, character: str) -> None:
        self._workspace, self._character = workspace, character
        shipped = {path.stem: path for path in sorted(DEFAULTS.glob("examples/scenes/*.yaml"))}
        self._files = FileEntries(workspace, "scenes", (".yaml", ".yml", ".xml"), shipped, _is_scene)

    def entries(self) -> list[Summary]:
        return self._files.entries()

    def open(self, name: str) -> Opened[SceneForm]:
        return self._open(self._files.path(name), [])

    def _open(self, path: Path, notes: list[str]) -> Opened[SceneForm]:
        file = TextFile.read(path)
        scene = self._read(file.text, path)
        warnings = [f"Line {each.line}: {each.message}" for each in scene.warnings]
        return self._files.opened(path, file.version, scene.form, notes + warnings)

    def _read(self, text: str, path: Path) -> scene_xml.XmlScene | scene_yaml.YamlScene:
        if text.lstrip().startswith("<"):
            return scene_xml.XmlScene(text, path)
        folder = self._workspace.folder
        return scene_yaml.YamlScene(
            text, path, folder if folder and self._workspace.owns(path) else path.parent
        )

    def save(self, saving: Saving[SceneForm]) -> Opened[SceneForm]:
        form, model = saving.form, self._files.model(saving)
        scene_of(form, self._workspace.path)
        home = self._files.home(saving, model.suffix if model else f".{form.format}")
        file = TextFile.read(model or home)
        notes = (
            check_unchanged(self._workspace, file, saving.version, saving.overwrite)
            if saving.original
            else []
        )
        blank = scene_xml.BLANK if form.format == "xml" else scene_yaml.BLANK
        try:
            scene = self._read(file.text or blank, home)
        except GretaError:  # Broken on disk since it was opened. That version has just been backed up.
            scene = self._read(blank, home)
        if scene.form.format != form.format:
            scene = self._read(blank, home)
        check_names(form, scene.form.things)
        text = file.text if model and form == scene.form else scene.text_of(form)
        if not _IS_SCENE.search(text):
            text = text.rstrip("\n") + "\nobjects: {}\n"
        self._read(text, home)
        if home != model or text != file.text:
            save_bytes(self._workspace, {home: file.encode(text)})
        self._files.leave(saving, model, home)
        return SceneStore(self._workspace, self._character)._open(home, notes)

    def delete(self, name: str, version: str) -> list[str]:
        return self._files.delete(name, version)

    def references(self, name: str) -> list[Reference]:
        return self._files.references(name, ("SCENE", "ENVIRONMENT"))

    def preview(self, trial: Trial[SceneForm]) -> Motion:
        return self.send(Errand(form=trial.form))

    def send(self, errand: Errand) -> Motion:
        """The object goes by a name of ours, since it may have none, or share its own."""
        things = [
            thing.model_copy(update={"name": _TARGET if thing.key == errand.target else ""})
            for thing in errand.form.things
        ]
        scene = scene_of(errand.form.model_copy(update={"things": things}), self._workspace.path)
        if errand.action != "stand" and _TARGET not in scene.names:
            raise Refusal("Choose an object first.")
        rehearsal = Rehearsal(self._workspace, self._workspace.character(self._character))
        behaviours = _ERRANDS[errand.action].format(_TARGET)
        request = f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="errand">{behaviours}</bml>'
        recording = rehearsal.perform(rehearsal.read(request), scene=scene)
        if errand.action == "stand":
            return rehearsal.still(recording, 0)
        motion = rehearsal.motion(recording)
        reasons = [sentence(s.reason) for s in recording.report.signals if s.status == "dropped"]
        return motion.model_copy(update={"notes": [*motion.notes, *reasons]})

"""Opens, saves and tries out the project's scenes."""

import contextlib
import re
from pathlib import Path
from typing import Literal

from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS, read_text
from greta.studio.common.file_entries import FileEntries
from greta.studio.common.messages import Opened, Payload, PreviewMotion, Reference, Saving, Summary, Unsaved
from greta.studio.common.previews import Previewer
from greta.studio.common.refusals import Refusal, sentence
from greta.studio.common.saving import TextFile, check_unchanged, save_bytes
from greta.studio.common.workspace import Workspace
from greta.studio.scenes import xml_scene, yaml_scene
from greta.studio.scenes.form import SceneForm, check_names, scene_of

_IS_SCENE = re.compile(
    r"^(?:objects|agent|background)\s*:|<(?:\w+:)?environment\b", re.IGNORECASE | re.MULTILINE
)
_BEHAVIORS = {
    "stand": '<wait max-wait="0.1"/>',
    "look": '<gaze target="{0}" start="0.1" ready="1.1" relax="2.4" end="3.2"/>',
    "point": '<pointing target="{0}" stroke="1.3" relax="2.4"/><gaze target="{0}" ready="1.1" relax="2.4"/>',
    "walk": '<locomotion target="{0}" start="0.1"/>',
}
_TARGET = "the chosen object"


class SceneAction(Payload):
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

    def _read(self, text: str, path: Path) -> xml_scene.XmlScene | yaml_scene.YamlScene:
        if text.lstrip().startswith("<"):
            return xml_scene.XmlScene(text, path)
        folder = self._workspace.folder
        return yaml_scene.YamlScene(
            text, path, folder if folder and self._workspace.owns(path) else path.parent
        )

    def save(self, saving: Saving[SceneForm]) -> Opened[SceneForm]:
        form, model = saving.form, self._files.model(saving)
        scene_of(form, self._workspace.path)
        destination = self._files.destination(saving, model.suffix if model else f".{form.format}")
        file = TextFile.read(model or destination)
        notes = (
            check_unchanged(self._workspace, file, saving.version, saving.overwrite)
            if saving.original
            else []
        )
        blank = xml_scene.BLANK if form.format == "xml" else yaml_scene.BLANK
        try:
            scene = self._read(file.text or blank, destination)
        except GretaError:  # Broken on disk since it was opened. That version has just been backed up.
            scene = self._read(blank, destination)
        if scene.form.format != form.format:
            scene = self._read(blank, destination)
        check_names(form, scene.form.things)
        text = file.text if model and form == scene.form else scene.text_of(form)
        if not _IS_SCENE.search(text):
            text = text.rstrip("\n") + "\nobjects: {}\n"
        self._read(text, destination)
        if destination != model or text != file.text:
            save_bytes(self._workspace, {destination: file.encode(text)})
        self._files.leave(saving, model, destination)
        return SceneStore(self._workspace, self._character)._open(destination, notes)

    def delete(self, name: str, version: str) -> list[str]:
        return self._files.delete(name, version)

    def references(self, name: str) -> list[Reference]:
        return self._files.references(name, ("SCENE", "ENVIRONMENT"))

    def preview(self, unsaved: Unsaved[SceneForm]) -> PreviewMotion:
        return self.send(SceneAction(form=unsaved.form))

    def send(self, asked: SceneAction) -> PreviewMotion:
        """The object goes by a name of ours, since it may have none, or share its own."""
        things = [
            thing.model_copy(update={"name": _TARGET if thing.key == asked.target else ""})
            for thing in asked.form.things
        ]
        scene = scene_of(asked.form.model_copy(update={"things": things}), self._workspace.path)
        if asked.action != "stand" and _TARGET not in scene.names:
            raise Refusal("Choose an object first.")
        previewer = Previewer(self._workspace, self._workspace.character(self._character))
        behaviours = _BEHAVIORS[asked.action].format(_TARGET)
        request = f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="errand">{behaviours}</bml>'
        recording = previewer.perform(previewer.read(request), scene=scene)
        if asked.action == "stand":
            return previewer.still(recording, 0)
        motion = previewer.motion(recording)
        reasons = [sentence(s.reason) for s in recording.report.signals if s.status == "dropped"]
        return motion.model_copy(update={"notes": [*motion.notes, *reasons]})

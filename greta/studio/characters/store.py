"""Opens, saves and deletes characters: an INI file, a line in Greta.ini, and a baseline."""

import os
import re
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from greta.characters.character import Character
from greta.characters.ini import parse_ini
from greta.characters.keys import KEYS, LIBRARY_KEYS
from greta.characters.settings import DEFAULT, IniLayer
from greta.library.reader import LIBRARY_VERSION, is_xml
from greta.library.yaml_text import BlockMapping
from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS, read_text
from greta.speech.engines import open_voice
from greta.studio.characters.form import CharacterForm, body_of, changed_keys, form_of, shaped
from greta.studio.common.messages import Opened, PreviewMotion, Reference, Saving, Summary, Unsaved
from greta.studio.common.previews import Previewer, speech
from greta.studio.common.referrers import mentions
from greta.studio.common.refusals import Conflict, NotFound, Refusal, refusal_at
from greta.studio.common.saving import DEVICE_NAMES, TextFile, back_up, save_texts, version_of
from greta.studio.common.workspace import Workspace
from greta.studio.splicing.edits import applied
from greta.studio.splicing.ini_splice import set_keys
from greta.studio.splicing.xml_splice import root_span
from greta.studio.splicing.yaml_data import load
from greta.studio.splicing.yaml_splice import splice

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_PATH_KEYS = ("BODY", "SCENE", "ENVIRONMENT", "HEAD_INTERVALS", "TORSO_INTERVALS")
_SAMPLE = '<performative type="inform" importance="1" start="{}" end="{}"/>'


class CharacterStore:
    def __init__(self, workspace: Workspace, _character: str) -> None:
        self._workspace = workspace
        self._settings = workspace.character().settings
        self._texts: dict[Path, tuple[TextFile, str]] = {}
        """The files that a save changes, each with its new text."""

    def entries(self) -> list[Summary]:
        return [Summary(name=name, own=self._own_file(name) is not None) for name in self._settings.known]

    def open(self, name: str) -> Opened[CharacterForm]:
        character = self._get(name)
        form, file = form_of(character), self._own_file(character.name)
        return Opened(
            name=character.name,
            form=form,
            file=self._workspace.label(file or DEFAULTS / "characters" / f"{character.name}.ini"),
            own=file is not None,
            version=version_of(form.model_dump_json().encode()),
        )

    def references(self, name: str) -> list[Reference]:
        current = self._settings["CURRENT_CHARACTER"]
        is_current, where = current.value.lower() == name.lower(), self._workspace.place(current.source)
        found = [Reference(what="the current character", where=where)] if is_current else []
        return found + list(mentions(self._workspace, rf"character(?:Id)?\s*=\s*[\"']{re.escape(name)}[\"']"))

    def preview(self, unsaved: Unsaved[CharacterForm]) -> PreviewMotion:
        previewer = Previewer(self._workspace, self._checked(self._get(unsaved.original), unsaved.form))
        words = speech(unsaved.say.strip())
        intention = _SAMPLE.format("s:word", "s:end") if words else _SAMPLE.format(0, 2)
        request = f"<fml-apml><bml>{words}</bml><fml>{intention}</fml></fml-apml>"
        return previewer.motion(previewer.perform(previewer.read(request)))

    def save(self, saving: Saving[CharacterForm]) -> Opened[CharacterForm]:
        name, model = saving.name.strip().lower(), self._get(saving.original or saving.copied)
        is_new = not saving.original or name != saving.original.lower()
        self._checked(model, saving.form)
        if not is_new and saving.form == form_of(model):
            return self.open(name)
        notes = self._check_disk(saving, model)
        if is_new:
            self._check_name(name, saving.original)
        path = self._own_file(saving.original or name)
        if path is None:
            path = self._workspace.path(f"characters/{name}.ini")
            if path.exists():
                raise Refusal(f"{self._workspace.label(path)} exists. Choose another name.", "name")
            self._set(path, {"VERSION": "1", **(self._copied_keys(model, name) if is_new else {})})
        self._write_keys(path, changed_keys(form_of(model), saving.form), model)
        self._write_baseline(path, name, model, saving.form, shared=is_new and not saving.original)
        self._register(name, path, saving.original if is_new else None)
        # Greta.ini last: it must never name a file that is not there yet.
        ordered = sorted(
            self._texts.values(), key=lambda pair: (pair[0].path == self._ini, pair[0].path == path)
        )
        save_texts(self._workspace, dict(ordered))
        return CharacterStore(self._workspace, "").open(name).model_copy(update={"notes": notes})

    def delete(self, name: str, version: str) -> list[str]:
        name, path = name.lower(), self._own_file(name.lower())
        if path is None or name == DEFAULT:
            raise Refusal("Only a character that you made can be deleted.")
        if self.open(name).version != version:
            raise Conflict(f'"{name}" was changed on disk after you opened it.')
        leaves = name not in self._settings.layers[0].characters()
        if leaves and name == self._settings.name:
            raise Refusal(f"{name} is the current character. Start the server with another one first.")
        self._set(self._ini, {name.upper(): None})
        save_texts(self._workspace, dict(self._texts.values()))
        if path in map(self._own_file, set(self._settings.known) - {name}):
            return []
        note = back_up(self._workspace, TextFile.read(path))
        path.unlink()
        return [note, "Its libraries stay where they are."]

    @property
    def _ini(self) -> Path:
        return self._workspace.ini or self._workspace.path("Greta.ini")

    def _get(self, name: str | None) -> Character:
        if name and name.lower() not in self._settings.known:
            raise NotFound(f'There is no character "{name}".')
        return self._workspace.character(name)

    def _own_file(self, name: str) -> Path | None:
        path = self._workspace.manager.character_files().get(name.lower())
        return path if path and self._workspace.owns(path) else None

    def _checked(self, model: Character, form: CharacterForm) -> Character:
        character = shaped(self._workspace, model, form)
        before, after = model.voice, character.voice
        if (before.name, before.language) != (after.name, after.language):
            try:
                open_voice(after)
                if before.language != after.language:
                    previewer = Previewer(self._workspace, character)
                    previewer.perform(previewer.read(f"<bml>{speech('a')}</bml>"))
            except GretaError as error:
                raise refusal_at("voice" if before.name != after.name else "language", error) from None
        return character

    def _check_disk(self, saving: Saving[CharacterForm], model: Character) -> list[str]:
        if not saving.original or saving.version == self.open(model.name).version:
            return []
        if not saving.overwrite:
            raise Conflict(f'"{model.name}" was changed on disk after you opened it.')
        files = {self._own_file(model.name), *(Path(e.source.file) for e in model.libraries.baseline)}
        owned = sorted(path for path in files if path and self._workspace.owns(path))
        return [back_up(self._workspace, TextFile.read(path)) for path in owned]

    def _check_name(self, name: str, original: str | None) -> None:
        if not _NAME.fullmatch(name) or DEVICE_NAMES.fullmatch(name) or name.upper() in (*KEYS, "VERSION"):
            raise Refusal("Give a name of plain letters, digits and _, such as ada.", "name")
        if name in self._settings.known or self._settings.get(name.upper()):
            raise Refusal(f'"{name}" is taken. Choose another name.', "name")
        if original and (
            original in self._settings.layers[0].characters() or original == self._settings.name
        ):
            raise Refusal("A shipped character, or the current one, cannot be renamed. Make a copy.", "name")

    def _register(self, name: str, path: Path, renamed: str | None) -> None:
        if renamed or self._own_file(name) is None:
            key = "DEFAULT_CHARACTER" if name == DEFAULT else name.upper()
            self._set(
                self._ini, {key: self._workspace.label(path)} | ({renamed.upper(): None} if renamed else {})
            )

    def _copied_keys(self, model: Character, name: str) -> dict[str, str]:
        """What the model has beyond the default character. Shipped files are copied: no INI can name them."""
        common = {_file_of(layer) for layer in self._workspace.character(DEFAULT).settings.layers}
        keys: dict[str, str] = {}
        for layer in (layer for layer in model.settings.layers if _file_of(layer) not in common):
            for key, setting in layer.settings.items():
                if key in LIBRARY_KEYS:
                    parts = (layer.path(part) for part in setting.value.split(";") if part.strip())
                    listed = [self._reachable(part, layer, f"lexicons/{name}") for part in parts]
                    keys[key] = "; ".join(dict.fromkeys([*filter(None, [keys.get(key)]), *listed]))
                elif key in _PATH_KEYS and setting.value:
                    keys[key] = self._reachable(layer.path(setting.value), layer, "characters/bodies")
                else:
                    keys[key] = setting.value
        return keys

    def _reachable(self, path: Path, layer: IniLayer, folder: str) -> str:
        if not layer.shipped:
            return Path(os.path.relpath(path, self._ini.parent)).as_posix()
        for file in sorted(path.glob("*.yaml")) if path.is_dir() else [path]:
            copy = TextFile.read(self._workspace.path(f"{folder}/{file.name}"))
            self._texts[copy.path] = copy, copy.text or read_text(file)
        return folder if path.is_dir() else f"{folder}/{path.name}"

    def _write_keys(self, path: Path, keys: dict[str, str], model: Character) -> None:
        for key in keys.keys() & model.settings.layers[-1].settings.keys():
            if _file_of(model.settings.layers[-1]) == str(self._ini):
                raise Refusal(
                    f"{self._ini.name} sets {key} for every character. Remove it there.", key.lower()
                )
        if body := body_of(keys.get("AVATAR", "")):
            keys["BODY"] = self._reachable(body, model.settings.layers[0], "characters/bodies")
        self._set(path, keys)

    def _write_baseline(
        self, ini: Path, name: str, model: Character, form: CharacterForm, shared: bool
    ) -> None:
        """Into a file that is this character's alone, since others may fall back on the one in use."""
        before = form_of(model).baseline
        changes = {key: value for key, value in form.baseline.items() if value != before.get(key)}
        if not changes:
            return
        above = [p for setting, p in model.settings.libraries() if setting.source.file == str(self._ini)]
        for key in changes:
            entry = model.libraries.baseline.get(key)
            if entry and {Path(entry.source.file), Path(entry.source.file).parent} & set(above):
                where = self._workspace.label(entry.source.file)
                raise Refusal(f"{where} sets this for every character. Remove it there.", f"baseline.{key}")
        file = None if shared else self._own_xml_baseline(model, ini)
        if file and (text := _with_baseline(file, changes)):
            self._texts[file.path] = file, text
            return
        folder = f"lexicons/{name}"
        path = self._workspace.path(f"{folder}/baseline.yaml")
        file, text = self._pending(path)
        data = load(text, str(path)) or {"version": LIBRARY_VERSION}
        baseline = data["baseline"] = BlockMapping(data.get("baseline") or {})
        for key, value in changes.items():
            modality, _, parameter = key.partition(".")
            baseline[modality] = (baseline.get(modality) or {}) | {parameter: value}
        self._texts[path] = file, splice(text, data, self._workspace.label(path))
        # BASELINE is read after LIBRARIES, so where the character has that key, it must name the new file.
        values = {s.key: s.value for s in parse_ini(self._pending(ini)[1], str(ini)).settings.values()}
        key = "BASELINE" if values.get("BASELINE") else "LIBRARIES"
        wanted = f"{folder}/baseline.yaml" if key == "BASELINE" else folder
        listed = [part.strip() for part in values.get(key, "").split(";") if part.strip()]
        if listed[-1:] != [wanted]:
            self._set(ini, {key: "; ".join([*(part for part in listed if part != wanted), wanted])})

    def _own_xml_baseline(self, model: Character, ini: Path) -> TextFile | None:
        named = [p for s, p in model.settings.libraries(["BASELINE"]) if s.source.file == str(ini)]
        if not named or not self._workspace.owns(named[-1]):
            return None
        others = (
            self._workspace.manager.settings(name) for name in self._settings.known if name != model.name
        )
        if any(path == named[-1] for settings in others for _, path in settings.libraries()):
            return None
        file = TextFile.read(named[-1])
        return file if is_xml(file.text) else None

    def _pending(self, path: Path) -> tuple[TextFile, str]:
        return self._texts.get(path) or ((file := TextFile.read(path)), file.text)

    def _set(self, path: Path, keys: Mapping[str, str | None]) -> None:
        file, text = self._pending(path)
        self._texts[path] = file, set_keys(text, keys)


def _with_baseline(file: TextFile, values: dict[str, float]) -> str | None:
    """The text of a profile with values such as "gesture.SPC" changed; None if it lacks one of them."""
    places = {
        f"{group.get('name')}.{each.get('name')}".lower(): each
        for group in root_span(file.text).children
        for each in group.children
        if "value" in each.attributes
    }
    if any(name.lower() not in places for name in values):
        return None
    edits = (places[name.lower()].with_attributes({"value": f"{value:g}"}) for name, value in values.items())
    return applied(file.text, chain(*edits))


def _file_of(layer: IniLayer) -> str:
    return next((setting.source.file for setting in layer.settings.values()), "")

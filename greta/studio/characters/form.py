"""A character's settings as a form, and the character that a changed form makes."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from greta.avatar.girth import body_with_girth
from greta.avatar.model import SHIPPED
from greta.characters.character import Character
from greta.characters.file_store import LoadPass
from greta.characters.ini import Setting
from greta.characters.manner import MANNER_KEYS, read_manner
from greta.characters.settings import IniLayer
from greta.characters.voices import read_voice
from greta.library.entries import MODALITIES, Baseline
from greta.library.expressivity import PARAMETERS, usual_range
from greta.library.libraries import EntryTable
from greta.library.yaml_text import inline
from greta.model.diagnostics import GretaError, Source
from greta.model.files import DEFAULTS
from greta.mpeg4.proportions import read_proportions
from greta.studio.common.messages import Payload
from greta.studio.common.refusals import Refusal, refusal_at
from greta.studio.common.workspace import Workspace

Line = Annotated[str, Field(min_length=1, max_length=300)]


class CharacterForm(Payload):
    """But for `baseline`, each field is the INI key of that name."""

    voice: Line
    language: Line
    gender: Literal["female", "male"]
    voice_rate: float = Field(ge=0.5, le=2.5)
    voice_pitch: float = Field(ge=0.5, le=2)
    avatar: Line
    handedness: Literal["left", "right"]
    rest: Line
    mood: Line
    stillness: float = Field(ge=0, le=1)
    eye_contact: float = Field(ge=0, le=1)
    baseline: dict[str, float]
    """By names such as "all.SPC" and "gesture.TMP"."""


def form_of(character: Character) -> CharacterForm:
    values = {
        name: character.settings[name.upper()].node.number() if field.annotation is float else text
        for name, field in CharacterForm.model_fields.items()
        if name != "baseline" and (text := character.settings[name.upper()].value)
    }
    words = {"gender": character.voice.gender, "handedness": character.manner.handedness}
    baseline = {entry.name: entry.value for entry in character.libraries.baseline}
    return CharacterForm.model_validate(values | words | {"baseline": baseline})


def changed_keys(before: CharacterForm, after: CharacterForm) -> dict[str, str]:
    """As INI lines."""
    old, new = (form.model_dump(exclude={"baseline"}) for form in (before, after))
    return {
        name.upper(): value.strip() if isinstance(value, str) else inline(value)
        for name, value in new.items()
        if value != old[name] or (name == "avatar" and before.gender != after.gender)
    }


def body_of(avatar: str) -> Path | None:
    """The proportions that go with a shipped avatar."""
    return (
        DEFAULTS / "characters" / "bodies" / f"{avatar.lower()}.yaml" if avatar.lower() in SHIPPED else None
    )


def shaped(workspace: Workspace, character: Character, form: CharacterForm) -> Character:
    """The character with the form's values, each read as it would be from a file and refused at its field."""
    keys = changed_keys(form_of(character), form)
    for key, value in keys.items():
        if not value or not value.isprintable() or value.lower().endswith(".ini"):
            raise Refusal("Give a name on one line.", key.lower())
    if set("/\\") & set(keys.get("VOICE", "")) or keys.get("VOICE", "").lower().endswith(".onnx"):
        workspace.path(keys["VOICE"].partition(":")[2], "voice")
    given = {key: Setting(key, value, Source(key.lower())) for key, value in keys.items()}
    layer = IniLayer(given, (workspace.folder or DEFAULTS,))
    settings = replace(character.settings, layers=(*character.settings.layers, layer))
    libraries = replace(character.libraries, baseline=_baseline(character, form))
    try:
        manner = read_manner({key: settings[key].node for key in MANNER_KEYS}, libraries)
        voice = read_voice(settings, LoadPass({}))
    except GretaError as error:
        raise refusal_at(error.diagnostic.file, error) from None
    character = replace(character, settings=settings, libraries=libraries, manner=manner, voice=voice)
    return _with_avatar(workspace, character, keys["AVATAR"]) if "AVATAR" in keys else character


def _baseline(character: Character, form: CharacterForm) -> EntryTable[Baseline]:
    for name, value in form.baseline.items():
        modality, _, parameter = name.partition(".")
        low, high = usual_range(parameter)
        known = character.libraries.baseline.get(name)
        if known and known.value == value:
            continue
        if modality not in ("all", *MODALITIES) or parameter not in PARAMETERS:
            raise Refusal("There is no such value of expressivity.", f"baseline.{name}")
        if not low <= value <= high:
            raise Refusal(f"Give {low:g} to {high:g}.", f"baseline.{name}")
    own = (Baseline(name=name, value=value) for name, value in form.baseline.items())
    return EntryTable([*character.libraries.baseline, *own])


_shipped_body = cache(read_proportions)


def _with_avatar(workspace: Workspace, character: Character, avatar: str) -> Character:
    if body := body_of(avatar):
        return replace(character, avatar=avatar.lower(), body=_shipped_body(body))
    character = replace(character, avatar=str(workspace.path(avatar, "avatar")))
    try:
        workspace.avatar(character)
    except GretaError as error:
        raise refusal_at("avatar", error) from None
    return replace(character, body=body_with_girth(character.avatar, character.body)[0])

"""Finds, before a batch starts, all that the output of each input depends on."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

from greta.batch.destination import Destination
from greta.batch.inputs import STDIN, Input
from greta.characters.character import Character
from greta.export.receipt import file_digest
from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS, read_text
from greta.model.hashes import blake2b
from greta.model.input_files import InputFiles, note_input
from greta.model.release import VERSION
from greta.runtime.content import fetch, is_annotation_file
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene


def with_digests(
    preparer: Preparer, given: InputFiles, inputs: Sequence[Input], destination: Destination
) -> list[Input]:
    """`given` has the files that the preparer was made from.

    This notes every file that the batch will read, so that no output replaces one that a later job needs.
    """
    digest_of = cache(file_digest)

    def contents(paths: Iterable[Path]) -> list[tuple[str, str]]:
        return [(path.name, digest) for path in paths if (digest := digest_of(path))]

    @cache
    def character_named(name: str) -> object:
        with InputFiles().noting() as files, suppress(GretaError):
            character = preparer.changed(name).character
            _note_looks(preparer.options.avatar or character.avatar, character.scene, destination)
            # Under --watch, a library that is broken or deleted stays in use as it was.
            return name, character.digest, _voice(preparer, character), contents(files)
        return None

    with InputFiles().noting() as shared:
        note_input(*given, *(DEFAULTS / "lexicons" / "text").rglob("*.yaml"))
        _note_looks("", preparer.options.scene, destination)
    run = (VERSION, _options(preparer, destination), character_named(preparer.name), contents(shared))
    others = sorted(set(preparer.character.settings.known) - {preparer.name})
    cast = preparer.options.cast.values()
    piped = any(os.path.exists(path) and not (path.is_file() or path.is_dir()) for path in given)  # noqa: PTH110

    def digest(item: Input) -> str:
        if piped or item.path == STDIN or not digest_of(item.path):
            return ""
        with InputFiles().noting() as files:
            text = _read_ahead(item.path, destination).casefold()
        # Intentions and avatars can name a character. One that is only spoken of does no harm here.
        guests = [character_named(name) for name in others if name in text or name in cast]
        own = (item.path.as_posix(), item.name, sorted(item.neighbours), contents(files), guests)
        return blake2b(ascii((run, own)).encode(), digest_size=32).hexdigest()

    note_input(*(item.path for item in inputs))
    return [replace(item, digest=digest(item)) for item in inputs]


def _options(preparer: Preparer, destination: Destination) -> object:
    options = preparer.options
    values = {field.name: getattr(options, field.name) for field in fields(options)}
    values["without"] = sorted(options.without)
    # Their files stand for their content, but a library may name the same clip.
    values |= {"scene": options.scene is not None, "clip": options.clip and options.clip.name}
    values["face"] = options.face and (options.face.name, options.face.face_id)
    return values, sorted(destination.formats), destination.camera, destination.size, destination.background


def _voice(preparer: Preparer, character: Character) -> object:
    """Its settings, and what tells one state of its model or its server from another."""
    with suppress(GretaError):  # A silent document needs no voice, and a cluster has its own.
        if preparer.options.voice or character.voice.engine != "espeak":
            return character.voice, getattr(preparer.voice_of(character), "fingerprint", None)
    return character.voice


def _read_ahead(path: Path, destination: Destination) -> str:
    """Notes the files that an input names, and gives its text and theirs. Its job tells of any fault."""
    named = []
    with suppress(GretaError):
        if (content := fetch(path)).instructs:
            from greta.runtime.instructions import files_named, read_script

            named = files_named(content)
            note_input(*named)
            _note_looks("", read_script(content).scene, destination)
    for annotation in filter(is_annotation_file, (path, *named)):
        from greta.annotations.reader import files_beside

        note_input(*files_beside(annotation))
    texts = []
    for file in filter(os.path.isfile, (path, *named)):
        with suppress(GretaError):
            texts.append(read_text(file))
    return "\n".join(texts)


def _note_looks(avatar: str, scene: Scene | None, destination: Destination) -> None:
    """An avatar's file and a scene's meshes; where they are shown, also their buffers and textures."""
    models = {each.solid.mesh for each in (scene.objects if scene else ()) if each.solid.mesh}
    models |= {Path(avatar)} if os.path.isfile(avatar) else set()  # noqa: PTH113 (Path.is_file can raise)
    note_input(*models)
    for model in models if destination.needs_models else ():
        from greta.rigs.files import is_robot, read_rig
        from greta.rigs.model_file import read_model

        with suppress(GretaError):
            if is_robot(model):
                read_rig(model)
                continue
            gltf = read_model(model)
            with gltf.reading("an image"):
                for index in range(len(gltf.json.get("images", ()))):
                    gltf.image(index)

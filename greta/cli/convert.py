"""`greta convert`: an animation or a library as another format."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from greta.characters.character import Character
from greta.cli._messages import warn
from greta.cli._options import FILE, scene_option, size_option, stage_options
from greta.cli._staging import load_character, set_stage
from greta.export.formats import FORMATS, encode, format_of, suffix_of
from greta.export.saved import companions, read_recording
from greta.export.stage import Staging
from greta.model.diagnostics import GretaError, Source, did_you_mean
from greta.model.files import refuse_to_overwrite, write_files

_LOOKS = ("avatar", "scene", "background", "camera")


@dataclass(frozen=True, slots=True)
class _Request:
    source: Path
    target: Path
    character: str | None
    ini: Path | None
    avatar: str | None
    scene: Path | None
    background: str
    camera: str | None
    size: tuple[int, int]
    rig: Path | None
    bone_map: Path | None
    clip: str | None


def _from_mpeg4(request: _Request) -> None:

    _refuse(request, "on this input", "rig", "bone_map", "clip")
    source, target = request.source, request.target
    name = format_of(target)
    if name is None:
        hint = did_you_mean(target.suffix, map(suffix_of, FORMATS))
        raise Source(str(target)).error("unknown-format", f'cannot write "{target.suffix}" files.{hint}')
    recording, warnings = read_recording(source)
    files = companions(source)
    if name != "json":
        refuse_to_overwrite(target, *files.values())
    warn(warnings)
    character = _choose_character(request, recording.report.character)
    stage = _stage(request, character, "upper" if ".bap" in files else "face")
    write_files({target: encode(recording, stage, name)})


def _choose_character(request: _Request, reported: str) -> Character:
    """The one asked for; else the one that the report names, if it is here; else the current one."""
    if request.character or not reported:
        return load_character(request.character, request.ini)
    try:
        return load_character(reported, request.ini)
    except GretaError:
        current = load_character(None, request.ini)
    message = f'made for "{reported}", who cannot be loaded, so {current.name} stands in. Try --ini.'
    warn([Source(str(request.source)).warning("unknown-character", message)])
    return current


def _from_rig(request: _Request) -> None:
    from greta.cli._rigs import convert_rig

    character = request.character
    if request.rig is not None:
        _refuse(request, "with --rig", *_LOOKS)
    elif character is None and any(getattr(request, option) for option in _LOOKS):
        character = load_character(None, request.ini).name  # These options ask for our character.
    convert_rig(
        request.source,
        request.target,
        rig=request.rig,
        bone_map=request.bone_map,
        character=character,
        clip=request.clip,
        make_stage=lambda: _stage(request, load_character(character, request.ini), "full"),
    )


def _from_bap(request: _Request) -> None:
    (_from_mpeg4 if request.rig is None else _from_rig)(request)


def _from_library(request: _Request) -> None:
    from greta.cli._libraries import convert_library

    _refuse(request, "on a library", *_LOOKS, "rig", "bone_map", "clip")
    convert_library(request.source, request.target, request.character, request.ini)


def _stage(request: _Request, character: Character, usual_camera: str) -> Staging:
    look = {"camera": request.camera or usual_camera, "size": request.size, "background": request.background}
    return set_stage(character, request.avatar, request.scene, **look)


def _refuse(request: _Request, case: str, *options: str) -> None:
    for option in options:
        if getattr(request, option):
            raise click.UsageError(f"--{option.replace('_', '-')} has no effect {case}.")


_CONVERTERS: dict[str, Callable[[_Request], None]] = {
    ".fap": _from_mpeg4,
    ".bap": _from_bap,
    **dict.fromkeys((".bvh", ".dae", ".zae", ".glb", ".gltf", ".vrm"), _from_rig),
    **dict.fromkeys((".xml", ".yaml", ".yml", ".ini"), _from_library),
}


@click.command()
@click.argument("source", metavar="IN", type=FILE)
@click.argument("target", metavar="OUT", type=FILE)
@stage_options
@scene_option
@click.option("--camera", metavar="VIEW", help="face, upper, full, hands or scene; also as in upper:side.")
@size_option("960x540", "a video")
@click.option("--rig", type=FILE, metavar="FILE", help="The rig to put the motion on.")
@click.option("--bone-map", type=FILE, metavar="FILE", help="Names for bones that are not recognised.")
@click.option("--clip", metavar="NAME", help="Which of a rig file's animations to take.")
def command(**options: Any) -> None:
    """Convert an animation or a library. The files' suffixes give their formats.

    IN is a .fap or .bap from any program, or a rig: .bvh, .dae, .zae, .glb, .gltf or .vrm. The .fap, .bap,
    .wav and .json of the same name are taken together.

    OUT is .html, .mp4, .glb, .bvh, .arkit.csv, .csv, .svg, .fap, .bap, .wav or .json; for a rig, also .gltf.

    A library goes from Greta's .xml to our .yaml, or back. A Greta.ini stands for all those of --character.
    """
    request = _Request(**options)
    convert = _CONVERTERS.get(request.source.suffix.lower())
    if convert is None:
        message = f"convert reads {', '.join(_CONVERTERS)}. To perform a document, use `greta run`."
        raise Source(str(request.source)).error("unknown-format", message)
    convert(request)

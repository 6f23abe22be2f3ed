"""`greta convert` for rigs: between their formats, onto a user's rig, or onto our character."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from greta.checking.robots import RobotFindings
from greta.cli._conversion import LOOKS, Conversion
from greta.cli._messages import note, warn
from greta.cli._staging import load_character
from greta.export.cast import VIDEO_FORMATS
from greta.export.formats import FORMATS, export_to, format_of, suffix_of
from greta.export.stage import Staging
from greta.ik.skeleton import Skeleton
from greta.model.diagnostics import Source, did_you_mean
from greta.model.files import write_files
from greta.model.input_files import note_input, refuse_to_overwrite
from greta.model.result import Recording, Report
from greta.mpeg4.clips import bap_to_clip, clip_to_bap, rig_skeleton
from greta.mpeg4.fap import FAP_COUNT
from greta.mpeg4.files import read_bap
from greta.rigs.bone_map import BoneMap, encode_bone_map, guess_bone_map, read_bone_map
from greta.rigs.files import WRITABLE, is_robot, read_joints, read_rig, write_rig
from greta.rigs.retargeting import retarget
from greta.rigs.rig import Rig, Robot, blaming
from greta.rigs.robot_motion import joint_trajectory
from greta.rigs.robot_parts import RobotParts
from greta.rigs.trajectory import TRAJECTORY_SUFFIXES

_BAP_FPS = 25.0  # What `greta run` writes, and what other MPEG-4 players assume.
_NO_BODY = ("fap", "arkit", "wav", "eaf", "textgrid")


def convert_rig(request: Conversion) -> None:
    """A rig format keeps the source's skeleton, unless --rig or --character names another.

    A bone map that does not exist is written, with our guess. The source may also be a .bap.
    """
    source, target, rig, bone_map = request.source, request.target, request.rig, request.bone_map
    character = request.character
    if rig is not None and is_robot(rig) and format_of(target) in ("html", *VIDEO_FORMATS):
        request.refuse(f"on a robot in {target.suffix}; write a .glb", "bone_map")
        request.refuse("with --rig", "avatar")
        request, rig = replace(request, rig=None, avatar=str(rig)), None
    as_angles = rig is not None and is_robot(rig) and target.suffix.lower() in TRAJECTORY_SUFFIXES
    if rig is not None:
        request.refuse("with --rig", *LOOKS)
    elif character is None and any(getattr(request, option) for option in LOOKS):
        character = load_character(None, request.ini).name  # These options ask for our character.

    def make_stage() -> Staging:
        return request.stage(load_character(character, request.ini), "full")

    as_rig = target.suffix.lower() in WRITABLE and (rig is not None or character is None)
    name = "" if as_rig or as_angles else _body_format(target, rig)
    content = _read_bap(source, make_stage()) if source.suffix.lower() == ".bap" else read_rig(source)
    warn(content.warnings)
    content = _chosen(content, request.clip, several=as_rig and target.suffix.lower() != ".bvh")
    if as_rig and rig is None:
        if bone_map is not None:
            raise Source(str(bone_map)).error("unused", "a bone map needs --rig or --character to lead to.")
        write_rig(target, content)
    elif not content.clips:
        raise Source(str(source)).error("no-motion", "the file holds no animation to put on another body.")
    elif rig is not None and as_angles:
        robot = read_joints(rig)
        bones = _bones_of(content, robot, request)
        with blaming(Source(robot.file)):
            joint_trajectory(content.clips[0], robot, bones).save(target)
    elif rig is not None:
        write_rig(target, _onto_rig(content, read_rig(rig), request))
    else:
        stage = make_stage()
        bones = _bone_map(request, content, rig_skeleton(stage.skeleton))
        with blaming(Source(str(source))):
            bap = clip_to_bap(content.clips[0], stage.skeleton, _BAP_FPS, bones)
        report = Report(
            len(bap) / _BAP_FPS, _BAP_FPS, character=character or "", diagnostics=content.warnings
        )
        recording = Recording(source.stem, np.zeros((len(bap), FAP_COUNT), np.int32), bap, None, report)
        export_to(target, recording, stage, name)


def _body_format(target: Path, rig: Path | None) -> str:
    name, source = format_of(target), Source(str(target))
    if rig is not None:
        choices = (*WRITABLE, *TRAJECTORY_SUFFIXES, ".html", ".mp4") if is_robot(rig) else WRITABLE
        raise source.error("unknown-format", f"with --rig, the output is one of {', '.join(choices)}.")
    if name is None or name in _NO_BODY:
        suffixes = [suffix_of(other) for other in FORMATS if other not in _NO_BODY]
        message = f'cannot write a body\'s motion as "{target.suffix}". Choose from: {", ".join(suffixes)}'
        raise source.error("unknown-format", f"{message}, or .gltf without --character.")
    return name


def _read_bap(path: Path, stage: Staging) -> Rig:
    animation = read_bap(path)
    with blaming(Source(str(path))):
        clip = bap_to_clip(animation.frames, stage.skeleton, animation.fps, path.stem)
    return Rig(clip.skeleton, (), (clip,), str(path), animation.diagnostics)


def _chosen(content: Rig, name: str | None, several: bool) -> Rig:
    names, source = [clip.name for clip in content.clips], Source(content.file)
    if name is not None:
        if name not in names:
            raise source.error("unknown-clip", f'no clip "{name}".{did_you_mean(name, names)}')
        return replace(content, clips=(content.clips[names.index(name)],))
    if len(names) > 1 and not several:
        message = f'the output holds one clip, so "{names[0]}" is used and not {", ".join(names[1:])}.'
        warn([source.warning("several-clips", f"{message} Choose with --clip.")])
    return content if several else replace(content, clips=content.clips[:1])


def _onto_rig(content: Rig, rig: Rig, request: Conversion) -> Rig:
    """The rig with the new clips first, since viewers play that one, and then its own."""
    bones = _bones_of(content, rig, request)
    with blaming(Source(rig.file if isinstance(rig, Robot) else content.file)):
        moved = tuple(retarget(clip, rig, bones) for clip in content.clips)
    return replace(rig, clips=moved + rig.clips)


def _bones_of(content: Rig, rig: Rig, request: Conversion) -> BoneMap:
    """Also tells what is amiss in the rig, and which of a robot's joints will move."""
    warn(rig.warnings)
    bones = _bone_map(request, content, rig)
    if isinstance(rig, Robot):
        with blaming(Source(str(request.bone_map or rig.file))):
            findings = RobotFindings(rig.file, RobotParts.of(rig.skeleton, bones.rig).summary())
        for line in str(findings).split("\n"):
            note(line)
    return bones


def _bone_map(request: Conversion, source: Rig, target: Rig | Skeleton) -> BoneMap:
    path = request.bone_map
    if path is not None and os.path.lexists(path):
        return read_bone_map(path, source, target)
    guess = guess_bone_map(source, target)
    if path is not None:
        refuse_to_overwrite(request.target)
        write_files({path: encode_bone_map(guess, source, target)})
        note_input(path)
        note(f"{path}: wrote the guessed bone map. Edit it and run again to change it.")
    return guess

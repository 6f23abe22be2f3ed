"""A performance on the robot that is its avatar: joint angles, and a model to look at."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from greta.export.stage import Staging
from greta.model.diagnostics import Diagnostic, Source
from greta.model.result import Recording
from greta.mpeg4.clips import bap_to_clip
from greta.rigs.clip import Clip
from greta.rigs.files import is_robot
from greta.rigs.glb import parse_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.rigs.gltf_writer import encode_glb
from greta.rigs.rig import blaming
from greta.rigs.robot_motion import joint_trajectory, robot_clip
from greta.rigs.robot_parts import RobotParts, recognise_robot
from greta.rigs.urdf_reader import read_urdf


def encode_joints(recording: Recording, stage: Staging) -> bytes:
    return _encode(recording, stage, "joints.csv")


def encode_ros(recording: Recording, stage: Staging) -> bytes:
    return _encode(recording, stage, "ros.yaml")


def encode_ros_json(recording: Recording, stage: Staging) -> bytes:
    return _encode(recording, stage, "ros.json")


def robot_model(recording: Recording, stage: Staging, for_page: bool) -> GlbBuilder:
    """With the performance as its clip. It rests in the first frame, by which a viewer frames it."""
    robot = read_urdf(Path(stage.avatar))
    with blaming(Source(robot.file)):
        clip = robot_clip(_clip(recording, stage), robot)
    skeleton = robot.skeleton.replaced(offsets=clip.offsets[0], rest=clip.rotations[0])
    skeleton = skeleton.replaced(
        constraints=(None,) * len(skeleton), couplings={}
    )  # They go by the old rest.
    builder = GlbBuilder(parse_gltf(encode_glb(replace(robot, skeleton=skeleton, clips=(clip,))), robot.file))
    if for_page:  # Its camera finds these by name (web/src/stage/avatar.ts).
        landmarks = {"HumanoidRoot": 0} | recognise_robot(robot.skeleton)
        for joint in landmarks.keys() & {"HumanoidRoot", "skullbase", "r_wrist"}:
            builder.json["nodes"][landmarks[joint]]["name"] = joint
    return builder


def robot_warnings(avatar: str, shown: bool) -> tuple[Diagnostic, ...]:
    """Those of its file, what of a person it cannot show, and what it may do too fast."""
    robot, source = read_urdf(Path(avatar), meshes=shown), Source(avatar)
    with blaming(source):
        parts = RobotParts.of(robot.skeleton, recognise_robot(robot.skeleton))
    warnings = list(robot.warnings)
    if lacking := [part for part, joints in parts.named().items() if not joints]:
        message = f"found no joints for these parts, so they stay still: {', '.join(lacking)}."
        warnings.append(source.warning("missing-bones", f"{message} `greta check` lists the rest."))
    if names := ", ".join(robot.skeleton.names[joint] for joint in parts.unbounded):
        message = f"these joints have no velocity in their <limit>, and move as fast as a person: {names}."
        warnings.append(source.warning("no-speed-limit", message))
    return tuple(warnings)


def _encode(recording: Recording, stage: Staging, name: str) -> bytes:
    if not is_robot(stage.avatar):
        raise Source().error("no-robot", f"{name} holds a robot's joint angles. Give --avatar FILE.urdf.")
    robot = read_urdf(Path(stage.avatar), meshes=False)
    with blaming(Source(robot.file)):
        return joint_trajectory(_clip(recording, stage), robot).encode(Path(name))


def _clip(recording: Recording, stage: Staging) -> Clip:
    bap = recording.bap if len(recording.bap) else np.pad(recording.bap, ((0, 1), (0, 0)))
    return bap_to_clip(bap, stage.skeleton, recording.fps, recording.name)

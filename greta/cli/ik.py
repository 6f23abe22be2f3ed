"""`greta ik`: a rig file posed or animated to meet targets."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import numpy as np

from greta.cli._ik_human import standing
from greta.cli._ik_robot import knees_bent, limits_of
from greta.cli._ik_targets import TargetFile, joint_named, read_targets
from greta.cli._messages import warn
from greta.cli._options import FILE, INPUT
from greta.geometry.rotation import from_euler, to_quaternion
from greta.ik import Pose, Skeleton, Solution, Solver, Target
from greta.ik.checks import numbers
from greta.model.diagnostics import Diagnostic, Source, printable
from greta.model.files import write_files
from greta.model.input_files import refuse_to_overwrite
from greta.rigs.clip import Clip
from greta.rigs.files import WRITABLE, is_robot, read_joints, read_rig, write_rig
from greta.rigs.human import at_ease, humanized
from greta.rigs.limits import limits_from_clip, standing_joints
from greta.rigs.rig import Rig, Robot, blaming
from greta.rigs.robot_motion import solved_trajectory
from greta.rigs.robot_parts import robot_feet
from greta.rigs.trajectory import TRAJECTORY_SUFFIXES

_POSE_VERSION = 1
_METHODS = ("auto", "two_bone", "ccd", "fabrik", "dls")
_VALUES = ("position", "orientation", "look_at", "pole")


class _JointVector(click.ParamType):  # type: ignore[type-arg]
    name = "JOINT=X,Y,Z"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        joint, _, numbers = value.rpartition("=")
        try:
            x, y, z = map(float, numbers.strip(" ()[]").replace(",", " ").split())
        except ValueError:
            joint = ""
        if not joint.strip():
            self.fail(f"{value!r} is not a joint and three numbers, as in LeftHand=0.3,1.2,0.4", param, ctx)
        return joint.strip(), (x, y, z)


def _vector(*names: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(*names, type=_JointVector(), multiple=True, help=help)


@click.command()
@click.argument("path", metavar="RIG", type=INPUT)
@_vector("-t", "--target", "position", help="Where a joint goes, in metres with Y up. May be repeated.")
@_vector("--orient", "orientation", help="Its orientation: degrees about the world's X, then Y, then Z.")
@_vector("--look", "look_at", help="A point for its Z axis to look at.")
@_vector("--pole", help="A point for the elbow or knee above it to turn towards.")
@click.option(
    "--targets", "file", type=FILE, metavar="FILE", help="Targets, keys and limits as YAML or JSON."
)
@click.option("--pin", "pinned", metavar="JOINT", multiple=True, help="Keep a joint's place.")
@click.option("--plant", "planted", metavar="JOINT", multiple=True, help="Keep its place and orientation.")
@click.option("--lock", "locked", metavar="JOINT", multiple=True, help="Do not turn a joint.")
@click.option("--floating", is_flag=True, help="Let the root move.")
@click.option("--balance", is_flag=True, help="Keep a humanoid standing, with its weight over its feet.")
@click.option("--no-human-limits", is_flag=True, help="Leave free a humanoid's joints that have no limit.")
@click.option("--chain", type=click.IntRange(0), metavar="N", help="Turn only N joints above each target.")
@click.option(
    "--method", type=click.Choice(_METHODS, case_sensitive=False), default="auto", help="The solver. [auto]"
)
@click.option("--frame", type=click.IntRange(0), metavar="N", help="Start from this frame of its first clip.")
@click.option("--clip-limits", is_flag=True, help="Hold each joint to what it does in its first clip.")
@click.option("--list", "listing", is_flag=True, help="Print the joints and where they are, and stop.")
@click.option("--strict", is_flag=True, help="Make warnings errors, such as a target out of reach.")
@click.option("-o", "--output", type=FILE, metavar="FILE", help="A .glb, .gltf, .bvh or .json file.")
def command(path: Path, file: Path | None, output: Path | None, listing: bool, **options: Any) -> None:
    """Pose a rig so that its joints meet targets.

    RIG is a .bvh, .dae, .zae, .fbx, .glb, .gltf, .vrm, .vrma or .urdf file. Without -o, the pose is printed
    as JSON. A target file with keys makes an animation. For a robot, a .csv has the joint angles, and a .yaml
    or .ros.json a ROS joint trajectory.

    \b
    greta ik avatar.glb --list
    greta ik avatar.glb -t LeftHand=0.3,1.3,0.4 --chain 2 -o posed.glb
    """

    if not (listing or file or any(options[name] for name in _VALUES)):
        raise click.UsageError("give --target, --orient, --look or --targets. --list shows the joints.")
    _check_output(output, is_robot(path))
    is_drawn = output is not None and output.suffix.lower() in WRITABLE
    rig, source = read_rig(path) if is_drawn else read_joints(path), Source(str(path))
    with blaming(source):
        skeleton, start = _starting(rig, options["frame"], options["clip_limits"])
        if listing:
            _warn(rig.warnings, options["strict"])
            return _list(skeleton, start, isinstance(rig, Robot))
        spec = TargetFile() if file is None else read_targets(file, skeleton, options["chain"])
        if output is not None:
            refuse_to_overwrite(output)  # Solving can take long.
        targets = [*spec.targets, *_given_targets(skeleton, options)]
        joints: dict[str, Any] = {
            key: [*spec.joints.get(key, ()), *(joint_named(skeleton, name) for name in options[key])]
            for key in ("pinned", "planted", "locked")
        }
        floating, balance = spec.floating or options["floating"], spec.balance or options["balance"]
        aimed = [target.joint for target in targets]
        if balance is True:
            floating, (balance, feet) = True, standing(rig, aimed, [*joints["pinned"], *joints["planted"]])
            if isinstance(rig, Robot):
                start = knees_bent(skeleton, robot_feet(skeleton))
            start = start or at_ease(rig, [skeleton.index(j) for held in joints.values() for j in held])
            joints["planted"] += feet
        joints["locked"] += [] if floating else standing_joints(rig, aimed)
        own_limits = skeleton.constraints
        skeleton = humanized(
            rig, skeleton, start, skeleton.names if options["no_human_limits"] else spec.limits
        )
        if floating and isinstance(rig, Robot):  # Its base may then tilt too.
            skeleton = skeleton.constrained({skeleton.names[0]: None})
        solver = Solver(spec.applied_to(skeleton), options["method"], floating=floating, **joints)
        asked = [*targets, *([balance] if balance else [])]
        if spec.animated:
            solution = solver.follow(asked, spec.fps, start)
        else:  # A standing body has many ways to reach, and the one nearest to its start looks at ease.
            solution = solver.solve(asked, start, start if balance else None)
    missed = [n for n in range(len(solution.joints)) if not solution.reached[..., n].all()]
    hint = " --no-human-limits lets its joints go past a person's." * (skeleton.constraints != own_limits)
    misses = [
        (spec.sources[n] if n < len(spec.sources) else source).warning(
            "not-reached", f"{sentence} That is as near as it comes.{hint}"
        )
        for n, sentence in zip(missed, solution.misses, strict=True)
    ]
    _warn([*rig.warnings, *misses], options["strict"])
    _write(output, rig, solution, spec.fps)


def _check_output(output: Path | None, of_robot: bool) -> None:
    known = (*WRITABLE, *(TRAJECTORY_SUFFIXES if of_robot else [".json"]))
    if output is not None and output.suffix.lower() not in known:
        message = f'cannot write a pose as "{output.suffix}". Choose from: {", ".join(known)}.'
        raise Source(str(output)).error("unknown-format", message)


def _starting(rig: Rig, frame: int | None, clip_limits: bool) -> tuple[Skeleton, Any]:
    """The skeleton to solve, and the pose to start from if that is not rest."""

    if (frame is not None or clip_limits) and not rig.clips:
        raise Source(rig.file).error("no-motion", "--frame and --clip-limits need a rig with an animation.")
    s = limits_from_clip(rig.clips[0]) if clip_limits else rig.skeleton
    if frame is None:
        return s, None
    clip = rig.clips[0]
    if frame >= len(clip):
        raise Source(rig.file).error("no-frame", f"no frame {frame}; the clip has 0 to {len(clip) - 1}.")
    return s.replaced(offsets=clip.offsets[frame]), Pose(clip.rotations[frame])


def _given_targets(skeleton: Skeleton, options: dict[str, Any]) -> list[Target]:

    given: dict[str, dict[str, Any]] = {}
    for name in _VALUES:
        for joint, vector in options[name]:
            values = given.setdefault(joint_named(skeleton, joint), {})
            if name in values:
                raise click.UsageError(f"{joint!r} is given a {name} twice.")
            turned = name == "orientation"
            values[name] = from_euler(np.radians(numbers(vector, (3,), "--orient"))) if turned else vector
    return [Target(joint, **values, chain=options["chain"]) for joint, values in given.items()]


def _list(skeleton: Skeleton, start: Any, with_limits: bool) -> None:
    positions = skeleton.forward(start and start.rotations)[0].round(3) + 0.0
    for path in sorted(map(skeleton.path, range(len(skeleton)))):
        name = printable(skeleton.names[path[-1]])
        place = ",".join(f"{value:.3f}" for value in positions[path[-1]])
        limits = printable(limits_of(skeleton, path[-1])) if with_limits else ""
        click.echo(f"{' ' * (len(path) - 1) + name:40} {place}{limits}")


def _warn(warnings: Sequence[Diagnostic], strict: bool) -> None:
    warn(replace(warning, severity="error") if strict else warning for warning in warnings)
    if strict and warnings:
        raise SystemExit(1)


def _write(output: Path | None, rig: Rig, solution: Solution, fps: float) -> None:

    of_robot = isinstance(rig, Robot)
    if output is None:
        click.echo(_report(solution, fps, of_robot))
    elif output.suffix.lower() == ".json" and not (of_robot and output.name.lower().endswith(".ros.json")):
        write_files({output: _report(solution, fps, of_robot).encode() + b"\n"})
    elif isinstance(rig, Robot) and output.suffix.lower() in TRAJECTORY_SUFFIXES:
        with blaming(Source(rig.file)):
            solved_trajectory(solution, rig, fps).save(output)
    else:
        solved = Clip.of(solution.skeleton, solution, fps=fps, name="ik")
        # Viewers play the first clip.
        write_rig(output, replace(rig, clips=(replace(solved, skeleton=rig.skeleton), *rig.clips)))


def _report(solution: Solution, fps: float, with_angles: bool) -> str:

    def plain(values: Any) -> Any:
        return (np.round(values, 6) + 0.0).tolist()

    targets = [
        {
            "joint": joint,
            "reached": solution.reached[..., n].tolist(),
            "error": plain(solution.errors[..., n]),
            "angle_error": plain(np.degrees(solution.angle_errors[..., n])),
        }
        for n, joint in enumerate(solution.joints)
    ]
    turns = to_quaternion(solution.rotations)
    joints = [
        {"name": name, "rotation": plain(turns[..., n, :]), "position": plain(solution.position(n))}
        for n, name in enumerate(solution.skeleton.names)
    ]
    for column, joint in enumerate(solution.skeleton.space.axial if with_angles else ()):
        values = solution.angles[..., column]
        slides = joint in solution.skeleton.sliders
        joints[joint] |= {"travel": plain(values)} if slides else {"angle": plain(np.degrees(values))}
    head: dict[str, float] = {"version": _POSE_VERSION, "converged": bool(solution.converged.all())}
    head["iterations"] = int(solution.iterations.sum())
    head |= {"fps": fps} if solution.converged.ndim else {}
    lists = (
        f'"{key}": [\n  ' + ",\n  ".join(map(json.dumps, rows)) + "]"
        for key, rows in (("targets", targets), ("joints", joints))
    )
    return ",\n ".join([json.dumps(head)[:-1], *lists]) + "}"

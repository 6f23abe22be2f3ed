"""An avatar that is loaded once, and then turns any FAP and BAP frames into node values."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from greta.avatar.body import SIDES, BodyRig, NodeTracks
from greta.avatar.expressions import ExpressionRig, find_expressions
from greta.avatar.eyes import drawn_eye_look_at
from greta.avatar.face import FaceRig, find_face
from greta.avatar.fitting import find_bones, fit_body, placement, usual_name
from greta.avatar.jaw import JawRig, find_jaw
from greta.avatar.vrm import VOWELS, Vrm, read_vrm
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic, Source, did_you_mean
from greta.model.files import BUILT
from greta.mpeg4.bap import FINGERS
from greta.mpeg4.skeleton import BodySkeleton
from greta.rigs.files import is_robot
from greta.rigs.glb import Gltf
from greta.rigs.model_file import read_model
from greta.rigs.rig import blaming

SHIPPED = ("camille", "victor")

_PAIRED = ("sternoclavicular", "thumb1", *(f"{finger}1" for finger in reversed(FINGERS)))
_OPTIONAL = ("vt1", *(side + joint for side in SIDES for joint in _PAIRED))
_SPEAKING = ("jawOpen", "viseme_aa", "mouthOpen")
_EYES = tuple(f"{side}eyeball_joint" for side in SIDES)


@dataclass(frozen=True, slots=True, eq=False)
class FittedAvatar:
    gltf: Gltf
    placement: Floats
    """(4, 4), from the file's frame and units to the agent's."""
    body: BodyRig
    face: FaceRig
    vrm: Vrm
    expressions: ExpressionRig
    jaw: JawRig | None

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Warnings about what this avatar cannot show."""
        return self.gltf.warnings + _warnings(self)

    @property
    def driven(self) -> list[int]:
        """The nodes that `animate` has values for."""
        jaw = [self.jaw.node] if self.jaw else []
        return [*self.body.nodes.values(), *self.face.targets, *self.expressions.defaults, *jaw]

    def animate(self, fap: Ints, bap: Ints) -> NodeTracks:
        """A frame's result depends on that frame alone, so any windows give the same numbers."""
        return self.body.move(self.expressions.for_eye_bones(fap), bap) | self.animate_face(fap)

    def animate_face(self, fap: Ints) -> NodeTracks:
        """All that the mouth can move."""
        tracks = self.face.move(fap)
        return tracks | self.expressions.move(fap, tracks) | (self.jaw.move(fap) if self.jaw else {})


def load_avatar(name: str, skeleton: BodySkeleton) -> FittedAvatar:
    """A shipped avatar or a humanoid glTF or FBX file, fitted to the body that frames are made for."""
    if is_robot(name):
        message = "a robot cannot be shown here. It performs in the player, a video, or a GLB of its own."
        raise Source(name).error("unsupported", message)
    path = _locate(name)
    return _shipped(path, skeleton) if name.casefold() in SHIPPED else fit_avatar(read_model(path), skeleton)


@lru_cache(maxsize=4)  # Each condition of a batch asks again. A user's own file may have changed by then.
def _shipped(path: Path, skeleton: BodySkeleton) -> FittedAvatar:
    return fit_avatar(read_model(path), skeleton)


def fit_avatar(gltf: Gltf, skeleton: BodySkeleton) -> FittedAvatar:
    gltf.check_drawable()
    bones = find_bones(gltf)
    with gltf.reading("the pose of the bones"), blaming(Source(gltf.name)):
        placed = placement(gltf, bones, skeleton)
        body = fit_body(gltf, bones, placed, skeleton)
    face = find_face(gltf, [bones[eye] for eye in _EYES if eye in bones], placed)
    vrm = read_vrm(gltf)
    if vrm.look_at is None and _EYES[0] in bones:
        with gltf.reading("the eyes"):
            vrm = replace(vrm, look_at=drawn_eye_look_at(gltf, bones[_EYES[0]], placed))
    expressions = find_expressions(gltf, vrm, face.shapes)
    jaw = None
    if not expressions.speaks and face.shapes.isdisjoint(_SPEAKING):
        with gltf.reading("the jaw bone"):
            jaw = find_jaw(gltf, bones["skullbase"], placed)
    return FittedAvatar(gltf, placed, body, face, vrm, expressions, jaw)


def _locate(name: str) -> Path:
    if name.casefold() in SHIPPED:
        path = BUILT / "avatars" / f"{name.casefold()}.glb"
        if not path.is_file():
            message = f'the avatar "{name}" was not built. Install greta-agent again.'
            raise Source(str(path)).error("not-built", message)
        return path
    if name.isidentifier() and not Path(name).exists():
        message = f'no avatar "{name}".{did_you_mean(name, SHIPPED)} Or give the path of a GLB file.'
        raise Source().error("unknown-avatar", message)
    return Path(name)


def _warnings(avatar: FittedAvatar) -> tuple[Diagnostic, ...]:
    source, bones, warnings = Source(avatar.gltf.name), avatar.body.nodes, []
    if not any("mesh" in node for node in avatar.gltf.nodes):
        message = "the file has bones but no mesh, so nobody will be seen. Give a motion with --clip."
        return (source.warning("no-mesh", message),)
    found = {*avatar.face.shapes, *avatar.expressions.expressions, *(["jaw"] if avatar.jaw else [])}
    optional = _OPTIONAL if found & {"eyeLookOutLeft", "lookLeft"} else (*_OPTIONAL, *_EYES)
    if missing := [usual_name(joint) for joint in optional if joint not in bones]:
        message = f"the avatar lacks these bones, so those parts stay still: {', '.join(missing)}."
        warnings.append(source.warning("missing-bones", message))
    needs = {
        "speak": (*_SPEAKING, *VOWELS, "jaw"),
        "blink": ("eyeBlinkLeft", "eyesClosed", "blink", "blinkLeft"),
        "smile": ("mouthSmileLeft", "mouthSmile", "happy", "relaxed"),
        "move its brows": ("browInnerUp", "browInnerUpLeft", "sad", "angry", "surprised"),
    }
    if lacking := [f"{act} ({shapes[0]})" for act, shapes in needs.items() if found.isdisjoint(shapes)]:
        acts = ", ".join(lacking)
        wanted = "VRM's expressions or ARKit's blend shapes" if avatar.vrm.version else "ARKit's blend shapes"
        message = f"the avatar has no morph target to {acts}. Export it with {wanted}."
        warnings.append(source.warning("missing-targets", message))
    return tuple(warnings)

"""An avatar that is loaded once, and then turns any FAP and BAP frames into node values."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from greta.avatar.body import SIDES, BodyRig, NodeTracks
from greta.avatar.face import FaceRig, find_face
from greta.avatar.fitting import find_bones, fit_body, placement, usual_name
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic, Source, did_you_mean
from greta.model.files import BUILT
from greta.mpeg4.bap import FINGERS
from greta.mpeg4.skeleton import BodySkeleton
from greta.rigs.glb import Gltf
from greta.rigs.model_file import read_model
from greta.rigs.rig import blaming

SHIPPED = ("camille", "victor")

_PAIRED = ("sternoclavicular", "thumb1", *(f"{finger}1" for finger in reversed(FINGERS)))
_OPTIONAL = ("vt1", *(side + joint for side in SIDES for joint in _PAIRED))
_EYES = tuple(f"{side}eyeball_joint" for side in SIDES)


@dataclass(frozen=True, slots=True, eq=False)
class FittedAvatar:
    gltf: Gltf
    placement: Floats
    """(4, 4), from the file's frame and units to the agent's."""
    body: BodyRig
    face: FaceRig
    diagnostics: tuple[Diagnostic, ...]
    """Warnings about what this avatar cannot show."""

    def animate(self, fap: Ints, bap: Ints) -> NodeTracks:
        """A frame's result depends on that frame alone, so any windows give the same numbers."""
        return self.body.move(fap, bap) | self.face.move(fap)


def load_avatar(name: str, skeleton: BodySkeleton) -> FittedAvatar:
    """A shipped avatar or a humanoid glTF file, fitted to the body that frames are made for."""
    return fit_avatar(read_model(_locate(name)), skeleton)


def fit_avatar(gltf: Gltf, skeleton: BodySkeleton) -> FittedAvatar:
    gltf.check_drawable()
    bones = find_bones(gltf)
    with gltf.reading("the pose of the bones"), blaming(Source(gltf.name)):
        placed = placement(gltf, bones, skeleton)
        body = fit_body(gltf, bones, placed, skeleton)
    face = find_face(gltf, [bones[eye] for eye in _EYES if eye in bones], placed)
    return FittedAvatar(gltf, placed, body, face, gltf.warnings + _warnings(Source(gltf.name), bones, face))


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


def _warnings(source: Source, bones: Mapping[str, int], face: FaceRig) -> tuple[Diagnostic, ...]:
    warnings = []
    optional = _OPTIONAL if "eyeLookOutLeft" in face.shapes else (*_OPTIONAL, *_EYES)
    if missing := [usual_name(joint) for joint in optional if joint not in bones]:
        message = f"the avatar lacks these bones, so those parts stay still: {', '.join(missing)}."
        warnings.append(source.warning("missing-bones", message))
    needs = {
        "speak": ("jawOpen", "viseme_aa", "mouthOpen"),
        "blink": ("eyeBlinkLeft", "eyesClosed"),
        "smile": ("mouthSmileLeft", "mouthSmile"),
        "move its brows": ("browInnerUp", "browInnerUpLeft"),
    }
    if lacking := [f"{act} ({shapes[0]})" for act, shapes in needs.items() if face.shapes.isdisjoint(shapes)]:
        acts = ", ".join(lacking)
        message = f"the avatar has no morph target to {acts}. Export it with ARKit's blend shapes."
        warnings.append(source.warning("missing-targets", message))
    return tuple(warnings)

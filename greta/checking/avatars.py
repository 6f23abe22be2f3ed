"""What was found in an avatar's file, and what of it will not move."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from greta.avatar.girth import measure
from greta.avatar.model import FittedAvatar, load_avatar
from greta.avatar.vrm import LOOKS
from greta.model.diagnostics import Diagnostic, Source
from greta.mpeg4.proportions import Proportions
from greta.rigs.glb import Gltf


@dataclass(frozen=True, slots=True)
class AvatarFindings:
    file: str
    bones: dict[str, str]
    """The file's names by H-Anim joint."""
    shapes: list[str]
    expressions: list[str]
    lips: str
    eyes: str
    springs: int
    trunk_m: tuple[float, float] | None
    """Its greatest width and depth, at the character's height; None if no mesh lies round it."""

    def __str__(self) -> str:
        lines = {
            f"bones ({len(self.bones)})": ", ".join(self.bones.values()),
            f"shapes ({len(self.shapes)})": ", ".join(self.shapes),
            f"VRM expressions ({len(self.expressions)})": ", ".join(self.expressions),
            "lips move by": self.lips,
            "eyes move by": self.eyes,
            "spring bone chains": str(self.springs),
            "trunk": "{:.2f} m wide, {:.2f} m deep".format(*self.trunk_m) if self.trunk_m else "",
        }
        text = (f"  {name}: {value or 'none'}" for name, value in lines.items())
        printable = ("".join(c if c.isprintable() else "?" for c in line) for line in text)
        return "\n".join([f"{self.file}:", *printable])


def check_avatar(path: Path, body: Proportions) -> tuple[AvatarFindings, list[Diagnostic]]:
    avatar = load_avatar(str(path), body.skeleton)
    names, measured = avatar.gltf.names, measure(avatar, body)
    _, width, back, front = measured.trunk.T
    size = round(2 * float(width.max()), 3), round(float((front - back).max()), 3)
    findings = AvatarFindings(
        file=str(path),
        bones={joint: str(names[node]) for joint, node in avatar.body.nodes.items()}
        | ({"temporomandibular": str(names[avatar.jaw.node])} if avatar.jaw else {}),
        shapes=sorted(avatar.face.shapes),
        expressions=list(avatar.expressions.expressions),
        lips=_lips(avatar),
        eyes=_eyes(avatar),
        springs=avatar.vrm.springs,
        trunk_m=None if measured.trunk is body.trunk else size,
    )
    source = Source(str(path))
    return findings, [*avatar.diagnostics, *_left_aside(avatar, source), *_bad_textures(avatar.gltf, source)]


def _lips(avatar: FittedAvatar) -> str:
    ways = {
        "VRM expressions": avatar.expressions.speaks,
        "Oculus visemes": avatar.face.by_visemes,
        "ARKit shapes": "jawOpen" in avatar.face.shapes,
        "mouthOpen": "mouthOpen" in avatar.face.shapes,
        "jaw bone": avatar.jaw is not None,
    }
    return next((way for way, used in ways.items() if used), "")


def _eyes(avatar: FittedAvatar) -> str:
    look_at = avatar.vrm.look_at
    ways = {
        "VRM expressions": not avatar.expressions.expressions.keys().isdisjoint(LOOKS),
        "bones": "l_eyeball_joint" in avatar.body.nodes and (look_at is None or look_at.by_bones),
        "ARKit shapes": "eyeLookOutLeft" in avatar.face.shapes,
    }
    return next((way for way, used in ways.items() if used), "")


def _left_aside(avatar: FittedAvatar, source: Source) -> Iterator[Diagnostic]:
    if painted := [name for name, each in avatar.vrm.expressions.items() if each.changes_materials]:
        message = f"only morph targets move, not the colours or textures of: {', '.join(painted)}."
        yield source.warning("unsupported", message)
    for name, each in avatar.expressions.expressions.items():
        if each.overrides.get("overrideMouth") == "block":
            message = f'the lips stop while "{name}" shows, since its overrideMouth is "block".'
            yield source.warning("blocked-lips", message)
    if "VRMC_node_constraint" in avatar.gltf.json.get("extensionsUsed", ()):
        message = "node constraints are not run, so those bones only go with their parents."
        yield source.warning("unsupported", message)


def _bad_textures(gltf: Gltf, source: Source) -> Iterator[Diagnostic]:
    """A browser draws the avatar without them, and tells only its console."""
    for index in range(len(gltf.json.get("images", ()))):
        data, kind = gltf.image(index)
        if kind not in ("image/png", "image/jpeg", "image/webp"):
            continue
        try:
            Image.open(io.BytesIO(data)).load()
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            message = f"image {index} is damaged or too large, so its texture may not show. Export it again."
            yield source.warning("damaged", message)

"""ufbx's materials and textures as glTF's. This runs in the decoder's process."""

import io
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from greta.rigs._fbx_values import kept
from greta.rigs._gltf_codecs import check_texture_size
from greta.rigs.glb import Json

if TYPE_CHECKING:
    from PIL.Image import Image

_IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TIFF", "DDS", "PSD", "GIF", "TGA")
_ROUGHNESS = 0.7


class FbxTexture(NamedTuple):
    path: str
    """On its author's machine, with forward slashes."""
    content: bytes
    """Empty unless it is embedded."""


class FbxMaterial(NamedTuple):
    spec: Json
    """As it looks without its textures."""
    textures: dict[str, FbxTexture]
    """Any of "colour", "opacity", "normal" and "emission"."""


def describe_material(material: Any) -> FbxMaterial:
    import ufbx

    def value(entry: Any, default: float) -> list[float]:
        return [*np.clip(entry.value_vec4[:3], 0, 1).tolist()] if entry.has_value else [default] * 3

    pbr = material.pbr
    opacity = float(np.clip(ufbx.find_real(material.props, "Opacity", 1), 0, 1))
    surface = {
        "baseColorFactor": [*value(pbr.base_color, 0.8), opacity],
        "metallicFactor": 0 if pbr.metalness.texture else value(pbr.metalness, 0)[0],
        "roughnessFactor": _ROUGHNESS if pbr.roughness.texture else value(pbr.roughness, _ROUGHNESS)[0],
    }
    glow = np.multiply(value(pbr.emission_color, 0), value(pbr.emission_factor, 1)[0]).tolist()
    spec = {
        "name": material.name,
        "pbrMetallicRoughness": surface,
        "emissiveFactor": glow,
        "doubleSided": True,
    }
    uses = {
        "colour": pbr.base_color.texture,
        "opacity": pbr.opacity.texture
        or material.fbx.transparency_color.texture
        or material.fbx.transparency_factor.texture,
        "normal": pbr.normal_map.texture,
        "emission": pbr.emission_color.texture,
    }
    textures = {
        use: FbxTexture((file.relative_filename or file.filename).replace("\\", "/"), bytes(file.content))
        for use, texture in uses.items()
        if texture
        for file in kept(texture.file_textures)[:1]  # A layered texture has several.
    }
    return FbxMaterial(spec | ({"alphaMode": "BLEND"} if opacity < 1 else {}), textures)


def web_image(colour: bytes, opacity: bytes) -> bytes:
    """A PNG or JPEG, whose alpha is the alpha or else the grey of `opacity`. Empty if one is unreadable."""
    from PIL import Image

    try:
        mask = _opened(opacity) if opacity else None
        image = Image.new("RGB", mask.size, "white") if mask and not colour else _opened(colour)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return b""
    if image.format in ("PNG", "JPEG") and opacity in (b"", colour):
        return colour
    image, file = image.convert("RGBA"), io.BytesIO()
    if mask and opacity != colour:
        alpha = mask.convert("RGBA").getchannel("A")
        image.putalpha((alpha if np.asarray(alpha).min() < 255 else mask.convert("L")).resize(image.size))
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _opened(data: bytes) -> "Image":
    from PIL import Image

    image = Image.open(io.BytesIO(data), formats=_IMAGE_FORMATS)
    check_texture_size(*image.size)
    image.load()
    return image

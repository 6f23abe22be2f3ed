"""A finished piece of an avatar: one mesh with one material."""

import io
from dataclasses import dataclass
from typing import Literal

import numpy as np
from PIL import Image

from build_steps.modelling.mesh import Mesh
from greta.model.arrays import Floats

_GAMMA = 2.2  # Near enough to sRGB's curve for choosing colours.


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    name: str
    mesh: Mesh
    """Triangles with `position`, `normal` and `weights`; perhaps `colour`, `uv` and `morphs`."""
    roughness: float
    specular: float
    texture: bytes | None = None
    """A PNG or JPEG file."""
    alpha: Literal["OPAQUE", "BLEND"] = "OPAQUE"
    two_sided: bool = False


def srgb(hexadecimal: str) -> Floats:
    """A colour for a texture."""
    return np.array([byte / 255 for byte in bytes.fromhex(hexadecimal)])


def linear(hexadecimal: str) -> Floats:
    """A colour for a vertex."""
    return srgb(hexadecimal) ** _GAMMA


def encoded(pixels: Floats) -> bytes:
    """An image file from values of 0 to 1: PNG if they have alpha, otherwise JPEG."""
    image = Image.fromarray(np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    file = io.BytesIO()
    if image.mode in ("LA", "RGBA"):
        image.save(file, "PNG")
    else:
        image.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()

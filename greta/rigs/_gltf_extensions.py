"""Which glTF extensions a file may require, for reading it and for showing it in the player."""

from typing import Any

from greta.model.diagnostics import Source

MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")
DRACO = "KHR_draco_mesh_compression"
BASISU = "KHR_texture_basisu"

_READABLE = (
    *MESHOPT,
    DRACO,
    "KHR_mesh_quantization",
    "VRM",
    # These change how a surface looks. They leave joints, vertices and keys as they are, and are passed on.
    "KHR_materials_",
    "EXT_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_xmp",
)
"""By the start of their names."""

_MATERIALS = "anisotropy clearcoat dispersion emissive_strength ior iridescence sheen specular transmission"
_DRAWABLE = {
    *(f"KHR_materials_{name}" for name in (*_MATERIALS.split(), "unlit", "volume")),
    *("KHR_texture_transform", "EXT_texture_webp", "EXT_texture_avif", "EXT_materials_bump"),
    *("KHR_mesh_quantization", "KHR_lights_punctual", "KHR_xmp_json_ld"),
}
"""What three.js's loader shows with no decoder added."""


def check_readable(document: dict[str, Any], name: str) -> None:
    for extension in document.get("extensionsRequired", ()):
        if not extension.startswith(_READABLE):
            message = f"the file needs the extension {extension[:60]}, which is not read. Export it without."
            raise Source(name).error("unsupported", message)


def check_drawable(document: dict[str, Any], name: str) -> None:
    for extension in document.get("extensionsRequired", ()):
        if extension not in _DRAWABLE and not extension.startswith("VRM"):
            need = f"the file needs {extension[:60]}, which the player cannot show"
            textured = "_texture_" in extension
            advice = "PNG or JPEG textures" if textured else "plain metallic-roughness materials"
            advice += ", or run: pip install opengl-basisu" if extension == BASISU else ""
            raise Source(name).error("unsupported", f"{need}. Export it with {advice}.")


def is_compressed(document: dict[str, Any]) -> bool:
    """Some exporters leave the extension out of the file's lists, so its items are asked too."""
    parts = [part for mesh in document.get("meshes", ()) for part in mesh["primitives"]]
    items = (*parts, *document.get("bufferViews", ()), *document.get("textures", ()))
    named = {extension for item in items for extension in item.get("extensions", ())}
    return not named.union(document.get("extensionsRequired", ())).isdisjoint((*MESHOPT, DRACO, BASISU))

"""Which glTF extensions a file may require, for reading it and for showing it in the player."""

from typing import Any

from greta.model.diagnostics import Source

_COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")

_READABLE = (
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
        if extension in _COMPRESSIONS:
            raise _packed(name, extension)
        if not extension.startswith(_READABLE):
            message = f"the file needs the extension {extension[:60]}, which is not read. Export it without."
            raise Source(name).error("unsupported", message)


def check_drawable(document: dict[str, Any], name: str) -> None:
    for extension in document.get("extensionsRequired", ()):
        if extension not in _DRAWABLE and not extension.startswith("VRM"):
            need = f"the file needs {extension[:60]}, which the player cannot show"
            textured = "_texture_" in extension
            advice = "PNG or JPEG textures" if textured else "plain metallic-roughness materials"
            raise Source(name).error("unsupported", f"{need}. Export it with {advice}.")


def drop_compressed_copies(document: dict[str, Any], name: str) -> None:
    """Keep only the plain data of a file that offers a compressed copy too.

    The copy would go stale when buffers are joined or a mesh is bound anew, and viewers would prefer it.
    """
    parts = [part for mesh in document.get("meshes", ()) for part in mesh["primitives"]]
    for item in (*parts, *document.get("bufferViews", ()), *document.get("buffers", ())):
        for extension in _COMPRESSIONS:
            if extension in item.get("extensions", ()):
                # Some exporters leave out both the plain data and the entry in `extensionsRequired`.
                accessors = (document["accessors"][index] for index in item.get("attributes", {}).values())
                if not all("bufferView" in accessor for accessor in accessors):
                    raise _packed(name, extension)
                del item["extensions"][extension]
    if used := document.get("extensionsUsed"):
        document["extensionsUsed"] = [extension for extension in used if extension not in _COMPRESSIONS]


def _packed(name: str, extension: str) -> Exception:
    message = f"the file is packed with {extension}. Export it without compression."
    return Source(name).error("unsupported", message)

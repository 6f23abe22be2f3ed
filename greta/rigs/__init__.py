"""BVH, Collada, FBX and glTF files; skinning; and retargeting between skeletons. Metres, with Y up."""

import lazy_loader

# __init__.pyi lists the names. Each is imported on first use,
# so that a module such as `glb` can be had without the rest.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

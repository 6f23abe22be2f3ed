"""Gives an agent a body: FML, BML, text or motion instructions in; speech and MPEG-4 animation out.

The names here, and those of `greta.ik`, `greta.rigs`, `greta.speech` and `greta.mmu`, are the public
surface. See docs/python.md.
"""

import lazy_loader

# __init__.pyi lists the names. Each is imported on first use,
# so that `greta.ik` and the command's help load nothing else.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

"""Motion instructions: the co-simulator, and the motion model units that it runs.

The names here are for writing a unit of one's own. The other modules are internal.
"""

from greta.mmu import properties
from greta.mmu.unit import CannotError, Unit
from greta.mmu.views import BodyView, InstructionView

__all__ = ["BodyView", "CannotError", "InstructionView", "Unit", "properties"]

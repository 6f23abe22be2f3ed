"""Gives an agent a body: FML, BML, text or motion instructions in; speech and MPEG-4 animation out.

The names here, and those of `greta.ik`, `greta.rigs`, `greta.speech` and `greta.mmu`, are the public
surface. See docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from greta.agent.agent import Agent
    from greta.agent.performance import Performance
    from greta.agent.simulation import Checkpoint, Simulation
    from greta.live.agent import LiveAgent
    from greta.model.diagnostics import Diagnostic, GretaError
    from greta.model.result import Event
    from greta.runtime.simulator import Moment
    from greta.runtime.streaming import Frame, FrameStream

__all__ = [
    "Agent",
    "Checkpoint",
    "Diagnostic",
    "Event",
    "Frame",
    "FrameStream",
    "GretaError",
    "LiveAgent",
    "Moment",
    "Performance",
    "Simulation",
]

# Imported on first use, so that `greta.ik` and the command's help load nothing else.
_HOMES = {
    "Agent": "agent.agent",
    "Checkpoint": "agent.simulation",
    "Diagnostic": "model.diagnostics",
    "Event": "model.result",
    "Frame": "runtime.streaming",
    "FrameStream": "runtime.streaming",
    "GretaError": "model.diagnostics",
    "LiveAgent": "live.agent",
    "Moment": "runtime.simulator",
    "Performance": "agent.performance",
    "Simulation": "agent.simulation",
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

"""A body for a Pipecat bot."""

from importlib.util import find_spec

if find_spec("pipecat") is None:
    raise ImportError('Pipecat is not installed. Run: pip install "greta-agent[pipecat]"')

from greta.integrations.pipecat.processor import GretaProcessor

__all__ = ["GretaProcessor"]

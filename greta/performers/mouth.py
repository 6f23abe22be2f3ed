# cython: boundscheck=False
"""The channels of a speaking mouth, and how they go over the face's expression."""

import numpy as np

from greta.geometry.kernel import Floats1, Floats2, Index, Indices1, OutFloats2, loop
from greta.geometry.vectors import clamp
from greta.model.arrays import Floats, check_shape
from greta.mpeg4.fap import FAP_COUNT
from greta.mpeg4.visemes import VISEMES
from greta.performers.phonemes import LETTERS

# The channels are the FAPs that any viseme uses, group by group, and then two of their own.
_JAW, _LIP_HEIGHT = (3,), (4, 5, 8, 9, 10, 11, 51, 52, 55, 56, 57, 58)
_LIP_SHAPE, _TONGUE = (6, 7, 16, 17, 53, 54), (43, 44, 45, 46, 47)
_UPPER_LIP, _CORNERS = (4, 8, 9, 51, 55, 56), (6, 7, 12, 13, 53, 54, 59, 60)
_USED = [int(column) + 1 for column in np.flatnonzero(VISEMES.any(axis=0))]
_OTHER = [number for number in _USED if number not in _JAW + _LIP_HEIGHT + _LIP_SHAPE + _TONGUE]
_FAPS = (*_JAW, *_LIP_HEIGHT, *_TONGUE, *_OTHER, *_LIP_SHAPE)
COLUMNS = np.array(_FAPS, np.intp) - 1
"""Each one's place among all FAPs."""
CLOSURE: Index = len(_FAPS)
SPEAKING: Index = CLOSURE + 1
CHANNELS = SPEAKING + 1
OPENING, SHAPE = slice(0, CLOSURE - len(_LIP_SHAPE)), slice(CLOSURE - len(_LIP_SHAPE), CLOSURE)
INNER_LIPS = slice(1, 3)
IS_OPENING, IS_SHAPE, IS_TONGUE, IS_UPPER_LIP = (
    np.isin(_FAPS, group) * 1.0 for group in (_JAW + _LIP_HEIGHT, _LIP_SHAPE, _TONGUE, _UPPER_LIP)
)

_COLUMNS: Indices1 = COLUMNS
# The share of an expression that speech takes over: an open mouth mostly, a smile's width partly.
_YIELDS: Floats1 = 0.6 * IS_OPENING + 0.3 * IS_SHAPE
# Lips cannot be round and drawn back at once, so a smile gives way to "oo" by this much more.
_YIELDS_TO_ROUNDING: Floats1 = np.where(np.isin(_FAPS, _CORNERS), 0.6, 0.0)
_SPREAD: Index = _FAPS.index(53)
_ROUNDEST: float = VISEMES[:, 52].min()
# A closure takes the lips all the way to those of "m", and the jaw half way to shut.
_CLOSES: Floats1 = np.select([np.isin(_FAPS, _LIP_HEIGHT), np.isin(_FAPS, _JAW)], [1.0, 0.5])
_SHUT: Floats1 = LETTERS["m"].faps[COLUMNS] * np.isin(_FAPS, _LIP_HEIGHT) * 1.0


def lay_lips(lips: Floats, fap: Floats) -> None:
    """Lays (frames, CHANNELS) over the expression in `fap`. On p, b and m the lips win over any smile."""
    check_shape(lips, len(lips), CHANNELS)
    check_shape(fap, len(lips), FAP_COUNT)
    _lay_lips(lips, fap)


@loop
def _lay_lips(lips: Floats2, fap: OutFloats2) -> None:
    for frame in range(len(lips)):
        closure, speaking = min(lips[frame, CLOSURE], 1.0), min(lips[frame, SPEAKING], 1.0)
        rounding = clamp(lips[frame, _SPREAD] / _ROUNDEST, 0.0, 1.0)
        for channel in range(len(_COLUMNS)):
            kept = (1.0 - _YIELDS[channel] * speaking) * (1.0 - _YIELDS_TO_ROUNDING[channel] * rounding)
            value = fap[frame, _COLUMNS[channel]] * kept + lips[frame, channel]
            fap[frame, _COLUMNS[channel]] = value + closure * _CLOSES[channel] * (_SHUT[channel] - value)

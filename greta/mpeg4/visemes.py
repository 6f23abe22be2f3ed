"""The fifteen MPEG-4 visemes as low-level FAPs.

Lip FAPs are displacements from the neutral face, and FAP 3 moves the jaw and teeth but not the lips. So
the gap between the lips is -(FAP 4 + FAP 5), whatever the jaw does. The jaw carries the lower lip, which
goes further, and so bares its teeth, only on the close sounds.
"""

import numpy as np

from greta.model.arrays import Floats
from greta.mpeg4.fap import FAP_COUNT

# Jaw open, upper lip up, lower lip down; corners out and up; lower and upper lip forward; tongue tip up and
# forward, tongue body up.
_SHAPES = {
    "none": (0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "pbm": (80, 0, 0, 0, 0, -110, -110, 0, 0, 0),
    "fv": (90, 120, 50, 20, 0, -330, 0, 0, 0, 0),
    "th": (270, 75, 270, 10, 0, 0, 0, 130, 280, 0),
    "td": (130, 85, 190, 30, 0, 0, 0, 300, 40, 0),
    "kg": (230, 70, 270, 20, 0, 0, 0, 0, -60, 300),
    "sh": (20, 125, 170, -110, 0, 170, 170, 150, 0, 120),
    "sz": (15, 100, 160, 55, 0, 0, 0, 100, 0, 0),
    "nl": (240, 75, 260, 15, 0, 0, 0, 450, 40, 0),
    "r": (130, 80, 190, -130, 0, 110, 110, 200, -60, 100),
    "a": (520, 105, 520, 0, 0, 0, 0, 0, 0, 0),
    "e": (340, 100, 365, 45, 0, -15, -15, 0, 0, 100),
    "i": (180, 100, 235, 95, 15, -30, -30, 0, 0, 200),
    "o": (340, 85, 370, -190, 0, 130, 130, 0, -40, 60),
    "u": (150, 55, 190, -250, 0, 210, 210, 0, -40, 160),
}
_SIDE_SHARE = 0.85  # The opening narrows toward the corners.
_OUTER_SHARE = 0.8  # A lip thins as it opens, so its outer edge moves less than its inner one.


def _row(shape: tuple[int, ...]) -> Floats:
    jaw, upper, lower, spread, lift, push_lower, push_upper, tip_up, tip_forward, body = shape
    values = {3: jaw, 16: push_lower, 17: push_upper, 44: tip_up, 45: tip_forward, 46: body}
    values |= dict.fromkeys((6, 7, 53, 54), spread) | dict.fromkeys((12, 13, 59, 60), lift)
    row = np.zeros(FAP_COUNT + 1)
    row[list(values)] = list(values.values())
    shares = np.array([1, _SIDE_SHARE, _SIDE_SHARE])
    row[[4, 8, 9]], row[[51, 55, 56]] = -upper * shares, -upper * shares * _OUTER_SHARE
    row[[5, 10, 11]], row[[52, 57, 58]] = -lower * shares, -lower * shares * _OUTER_SHARE
    return row[1:]


VISEME_NAMES = tuple(_SHAPES)
"""In the order of FAP 1's viseme numbers."""

VISEMES: Floats = np.array([_row(shape) for shape in _SHAPES.values()])
"""(15, 68). Column k holds FAP k + 1."""
VISEMES.flags.writeable = False

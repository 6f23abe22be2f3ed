"""Where hair grows."""

import numpy as np

from greta.model.arrays import Floats

SKULL_CENTRE = np.array([0.0, 0.745, 0.055])
"""In base space."""

# Degrees around the head from the nose, and the hairline's height there in base space.
_HAIRLINES = {
    "bob": (
        (0, 20, 40, 55, 68, 80, 100, 125, 180),
        (0.803, 0.802, 0.79, 0.765, 0.735, 0.73, 0.725, 0.68, 0.665),
    ),
    "short": (
        (0, 20, 34, 42, 48, 54, 62, 70, 80, 86, 104, 116, 140, 180),
        (0.799, 0.8, 0.8, 0.797, 0.786, 0.768, 0.752, 0.714, 0.714, 0.742, 0.742, 0.71, 0.678, 0.67),
    ),
}  # fmt: skip


def above_hairline(base: Floats, haircut: str) -> Floats:
    """Metres; negative on bare skin."""
    x, _, z = (base - SKULL_CENTRE).T
    height: Floats = base[:, 1] - np.interp(np.degrees(np.arctan2(np.abs(x), z)), *_HAIRLINES[haircut])
    return height

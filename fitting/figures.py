"""What a fit gives."""

from numpy.typing import ArrayLike

Figures = dict[str, tuple[ArrayLike, str]]
"""By name: a number or an array of them, and one line that says what it is."""

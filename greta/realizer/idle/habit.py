"""How one character idles, and draws from what captured people did."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from greta.body.captured import CAPTURED
from greta.characters.character import Character
from greta.characters.manner import Expressivity

IDLE = CAPTURED["idle"]
_SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)
_USUAL_LIVELINESS = 0.7  # That of the default character, who moves as the captured people do.


def percentile(figure: str, share: float) -> float:
    """The value that this share of the captured ones is under."""
    return float(np.interp(share, _SHARES, IDLE[figure]))


@dataclass(frozen=True, eq=False)
class IdleHabit:
    character: Character

    @cached_property
    def head(self) -> Expressivity:
        return self.character.expressivity("head", {})

    @cached_property
    def gaze(self) -> Expressivity:
        return self.character.expressivity("gaze", {})

    @cached_property
    def arms(self) -> Expressivity:
        return self.character.expressivity("gesture", {})

    @property
    def liveliness(self) -> float:
        """About 1, and 0 for a statue. Stillness takes as much from the size as from the number of moves."""
        return float(np.sqrt((1 - self.character.manner.stillness) / _USUAL_LIVELINESS))

    def size(self, manner: Expressivity) -> float:
        return self.liveliness * (1 + 0.4 * manner.extent)

    def rate(self, manner: Expressivity) -> float:
        return self.liveliness * (0.45 + 0.75 * manner.activation)

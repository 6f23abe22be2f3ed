"""FAPs as values of VRM's preset expressions, each (frames,) from 0 to 1."""

from collections.abc import Collection

import numpy as np

from greta.avatar.shapes import Weights, mouth_spread
from greta.avatar.vrm import VOWELS
from greta.model.arrays import Floats, Ints
from greta.model.curve import ramp
from greta.mpeg4.visemes import VISEME_NAMES, VISEMES

_VISEME_OF = dict(zip(VOWELS, map(VISEME_NAMES.index, "aiueo"), strict=True))


def lip_gap(fap: Ints | Floats) -> Floats:
    """In the unit of FAPs 4 and 5."""
    return np.maximum(-(fap[:, 3] + fap[:, 4]), 0).astype(np.float64)


def vowel_values(fap: Ints, vowels: Collection[str] = VOWELS) -> Weights:
    """The vowels nearest to the mouth's shape (Shepard, 1968), as much of them as parts the lips as far."""
    if not vowels:
        return {}
    mouths, known = _lips(fap.astype(np.float64)), _lips(VISEMES[[_VISEME_OF[name] for name in vowels]])
    shares = (np.linalg.norm(mouths[:, None] - known, axis=2) + 1e-3) ** -2
    shares /= shares.sum(axis=1, keepdims=True)
    opening = np.minimum(mouths[:, 0] / (shares * known[:, 0]).sum(axis=1), 1)
    return dict(zip(vowels, shares.T * opening, strict=True))


def _lips(fap: Floats) -> Floats:
    return np.stack([lip_gap(fap), 2 * mouth_spread(fap)], axis=1)  # The spread's unit is twice as long.


def blink_values(shapes: Weights, present: Collection[str]) -> Weights:
    """`shapes` are ARKit's. The presets add up, so a wink has only what the blink leaves."""
    left, right = shapes["eyeBlinkLeft"], shapes["eyeBlinkRight"]
    both = np.minimum(left, right) * ("blink" in present)
    return {"blink": both, "blinkLeft": left - both, "blinkRight": right - both}


def emotion_values(shapes: Weights, present: Collection[str]) -> Weights:
    """Each is a whole face, told by the action units that set it apart (Ekman and Friesen, 1978)."""
    smile, cheeks, frown, inner, outer, lowered, wide = (
        np.maximum(shapes[f"{name}Left"] + shapes[f"{name}Right"], 0) / 2
        for name in "mouthSmile cheekSquint mouthFrown browInnerUp browOuterUp browDown eyeWide".split()  # noqa: SIM905
    )
    # "happy" is mostly a laugh with shut eyes, and "relaxed" a plain smile. Either stands in for the other.
    felt = ramp(cheeks, 0.45, 0.9) if {"happy", "relaxed"} <= set(present) else float("happy" in present)
    values = {
        "happy": smile * felt,
        "relaxed": smile * (1 - felt),
        "sad": np.maximum(inner - outer, frown * (1 - lowered)) * (1 - smile),
        "angry": lowered * (1 - ramp(inner, 0.0, 0.6)) * (1 - smile),
        # Brows that rise to stress a word leave the lids as they are.
        "surprised": np.minimum(np.maximum(inner, outer), 1.5 * wide) * (1 - lowered),
    }
    total = np.maximum(sum(value for name, value in values.items() if name in present), 1)
    return {name: np.maximum(value, 0) / total for name, value in values.items()}

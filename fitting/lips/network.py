"""Gradient descent, with Muon (Jordan and others, 2024), for the network of greta.speech.sound_classes."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greta.speech.band_levels import BANDS
from greta.speech.sound_classes import CLASSES, NO_SPEECH, SPACINGS, VERSION

Array = NDArray[Any]
_WIDTH = 64
_DECAY, _DROPPED = 0.1, 0.1
_IMPORTANCE = np.array([2.0 if letter in "pm" else 1.0 for letter in CLASSES] + [0.5, 1.0], np.float32)
# To mistake one of these three kinds for another costs more: the rest, shut lips, and no speech.
_KIND = np.array([letter in "pm" for letter in CLASSES] + [0, 2])
_SAME_KIND, _KIND_COST = (_KIND[:, None] == _KIND).astype(np.float32), 2


def untrained(random: np.random.Generator) -> list[Array]:
    """Each layer's weights, with its bias as their last row."""
    shapes = [
        (3 * (BANDS + 1), _WIDTH),
        *[(3 * _WIDTH, _WIDTH)] * (len(SPACINGS) - 1),
        (_WIDTH, NO_SPEECH + 1),
    ]
    return [
        random.normal(0, 0.6 / rows**0.5, (rows + 1, columns)).astype(np.float32) for rows, columns in shapes
    ]


class Descent:
    """Keeps the mean of the recent slopes from one run of steps to the next."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._means = random, [0 * layer for layer in untrained(random)]

    def step(self, layers: list[Array], levels: Array, labels: Array, size: float) -> None:
        slopes = _slopes(layers, levels, labels, self._random)
        for layer, slope, mean in zip(layers, slopes, self._means, strict=True):
            mean += 0.08 * (slope - mean)
            layer -= size * (2.5 * _evened(mean + 0.08 * (slope - mean)) + _DECAY * layer)


def _evened(slope: Array) -> Array:
    """With all its singular values near 1, by the iteration of Newton and Schulz."""
    slope = slope / np.linalg.norm(slope)
    for _ in range(5):
        square = slope.T @ slope
        slope = 3.4445 * slope + slope @ (2.0315 * square @ square - 4.775 * square)
    return np.asarray(slope)


def _slopes(layers: list[Array], values: Array, labels: Array, random: np.random.Generator) -> list[Array]:
    """Of the cross-entropy, for sounds that follow each other in `values` (steps, BANDS + 1)."""
    kept = []
    for number, (layer, spacing) in enumerate(zip(layers, SPACINGS, strict=False)):
        seen = np.concatenate([np.zeros((2 * spacing, values.shape[1]), np.float32), values])
        taps = np.concatenate([seen[: -2 * spacing], seen[spacing:-spacing], values], axis=1)
        found = taps @ layer[:-1] + layer[-1]
        passes = (found > 0) & (random.integers(256, size=found.shape, dtype=np.uint8) >= 256 * _DROPPED)
        gain = passes * np.float32(1 / (1 - _DROPPED))
        values = values + found * gain if number else found * gain
        kept.append((taps, gain))
    scores = values @ layers[-1][:-1] + layers[-1][-1]
    shares = np.exp(scores - scores.max(axis=1, keepdims=True)) + np.float32(1e-12)
    shares /= shares.sum(axis=1, keepdims=True)
    within = shares * _SAME_KIND[labels]
    error = shares + _KIND_COST * (shares - within / within.sum(axis=1, keepdims=True))
    error[np.arange(len(labels)), labels] -= 1
    error *= _IMPORTANCE[labels, None] / len(labels)
    slopes, above = [np.vstack([values.T @ error, error.sum(axis=0)])], error @ layers[-1][:-1].T
    for number in reversed(range(len(SPACINGS))):
        (taps, gain), spacing = kept[number], SPACINGS[number]
        error = above * gain
        slopes.append(np.vstack([taps.T @ error, error.sum(axis=0)]))
        if number:
            earliest, earlier, present = np.split(error @ layers[number][:-1].T, 3, axis=1)
            above += present
            above[:-spacing] += earlier[spacing:]
            above[: -2 * spacing] += earliest[2 * spacing :]
    return slopes[::-1]


def save(layers: list[Array], path: Path) -> None:
    arrays: dict[str, Any] = {"version": VERSION}
    for number, layer in enumerate(layers):
        arrays[f"weights{number}"], arrays[f"bias{number}"] = layer[:-1].astype(np.float16), layer[-1]
    np.savez(path, **arrays)

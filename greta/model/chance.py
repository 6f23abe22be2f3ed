"""Random numbers keyed by seed, channel and event, so that no draw depends on any other."""

from collections.abc import Sequence
from hashlib import blake2b

_BLAKE = blake2b(digest_size=6)


def chance(seed: int, *key: object) -> float:
    """A number in [0, 1) that depends on the arguments alone."""
    return _hashed(repr((seed, *key)))


def by_weight(weights: Sequence[float], seed: int, *key: object) -> list[int]:
    """All indices in a random order, in which each comes first in proportion to its weight."""
    return _ranked(weights, repr((seed, *key))[:-1])


class Draws:
    """The draws of one event. It spells the event out once, which is most of a draw's cost."""

    __slots__ = ("_event", "_seed")

    def __init__(self, seed: int, event: object) -> None:
        self._seed, self._event = repr(seed), repr(event)

    def chance(self, channel: str, index: int | None = None) -> float:
        """The same as `chance(seed, channel, event)`, or as that with `index` after it."""
        return _hashed(f"({self._seed}, {channel!r}, {self._event}{'' if index is None else f', {index}'})")

    def by_weight(self, weights: Sequence[float], channel: str, index: int) -> list[int]:
        """The same as `by_weight(weights, seed, channel, event, index)`."""
        return _ranked(weights, f"({self._seed}, {channel!r}, {self._event}, {index}")


def _ranked(weights: Sequence[float], open_key: str) -> list[int]:
    ranks = [-(_hashed(f"{open_key}, {n})") ** (1 / max(weight, 1e-9))) for n, weight in enumerate(weights)]
    return sorted(range(len(weights)), key=ranks.__getitem__)


def _hashed(key: str) -> float:
    digest = _BLAKE.copy()
    digest.update(key.encode())
    return int.from_bytes(digest.digest()) * 2.0**-48

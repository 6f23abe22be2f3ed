"""Random numbers keyed by seed, channel and event, so that no draw depends on any other."""

from collections.abc import Sequence

from greta.model.hashes import blake2b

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
        if index is None:
            return _hashed(f"({self._seed}, {channel!r}, {self._event})")
        return _hashed(f"({self._seed}, {channel!r}, {self._event}, {index})")

    def chances(self, channel: str, count: int) -> list[float]:
        """Those of the first `count` indices."""
        return _numbered(f"({self._seed}, {channel!r}, {self._event}", count)

    def by_weight(self, weights: Sequence[float], channel: str, index: int) -> list[int]:
        """The same as `by_weight(weights, seed, channel, event, index)`."""
        return _ranked(weights, f"({self._seed}, {channel!r}, {self._event}, {index}")


def _ranked(weights: Sequence[float], open_key: str) -> list[int]:
    ranks = _numbered(open_key, len(weights))
    for index, weight in enumerate(weights):
        ranks[index] = -(ranks[index] ** (1 / weight if weight > 1e-9 else 1e9))
    return sorted(range(len(weights)), key=ranks.__getitem__)


def _numbered(open_key: str, count: int) -> list[float]:
    """A number for each index that closes the key."""
    begun, numbers = _BLAKE.copy(), []
    begun.update(open_key.encode())
    for index in range(count):
        digest = begun.copy()
        digest.update(b", %d)" % index)
        numbers.append(int.from_bytes(digest.digest()) * 2.0**-48)
    return numbers


def _hashed(key: str) -> float:
    digest = _BLAKE.copy()
    digest.update(key.encode())
    return int.from_bytes(digest.digest()) * 2.0**-48

"""Random numbers keyed by seed, channel and event, so that no draw depends on any other."""

from collections.abc import Sequence

from greta.geometry.kernel import Bits, Flag, Index, direct, kernel_class
from greta.model.hashes import blake2b

_BLAKE = blake2b(digest_size=6)
_STEP: float = 2.0**-48


def chance(seed: int, *key: object) -> float:
    """A number in [0, 1) that depends on the arguments alone."""
    return _hashed(repr((seed, *key)))


def by_weight(weights: Sequence[float], seed: int, *key: object) -> list[int]:
    """All indices in a random order, in which each comes first in proportion to its weight."""
    return _ranked(weights, repr((seed, *key)).removesuffix(")"))


@kernel_class
class Draws:
    """The draws of one event. It spells the event out once, which is most of a draw's cost."""

    before: str
    after: str
    """The key's text on either side of the channel, without its closing bracket."""

    def __init__(self, seed: int, event: object) -> None:
        self.before, self.after = f"({seed!r}, ", f", {event!r}"

    @direct
    def chance(self, channel: str, index: int | None = None) -> float:
        """The same as `chance(seed, channel, event)`, or as that with `index` after it."""
        if index is None:
            return _hashed(f"{self.before}{channel!r}{self.after})")
        return _hashed(f"{self.before}{channel!r}{self.after}, {index})")

    @direct
    def is_below(self, channel: str, index: int | None, odds: float) -> Flag:
        """Whether that draw is. It is not made if the odds leave no doubt."""
        return odds >= 1.0 or (odds > 0.0 and self.chance(channel, index) < odds)

    def chances(self, channel: str, count: Index) -> list[float]:
        """Those of the first `count` indices."""
        return _numbered(f"{self.before}{channel!r}{self.after}", count)

    def by_weight(self, weights: Sequence[float], channel: str, index: int) -> list[int]:
        """The same as `by_weight(weights, seed, channel, event, index)`."""
        return _ranked(weights, f"{self.before}{channel!r}{self.after}, {index}")


def _ranked(weights: Sequence[float], open_key: str) -> list[int]:
    ranks = _numbered(open_key, len(weights))
    for index in range(len(weights)):
        weight: float = weights[index]
        draw: float = ranks[index]
        ranks[index] = -(draw ** (1.0 / weight if weight > 1e-9 else 1e9))
    return sorted(range(len(weights)), key=ranks.__getitem__)


@direct
def _numbered(open_key: str, count: Index) -> list[float]:
    """A number for each index that closes the key."""
    return [_hashed(f"{open_key}, {index})") for index in range(count)]


@direct
def _hashed(key: str) -> float:
    hasher = _BLAKE.copy()
    hasher.update(key.encode())
    digest: bytes = hasher.digest()
    number: Bits = 0
    for byte in digest:
        number = (number << 8) + byte
    return number * _STEP

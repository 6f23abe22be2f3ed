"""Times under least distances from one another: a simple temporal network (Dechter, Meiri and Pearl, 1991).

It always holds the earliest times that keep every bound, and a new bound moves only what it must.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

ORIGIN = 0
"""The node that stays at time 0."""

MAX_VISITS = 10_000_000
"""Of nodes, in all searches. A tangle takes quadratic time, and this stops it after a few seconds."""

Bound = tuple[int, int, float]
"""The second node comes at least this many seconds after the first. They may be negative."""

_EXACT_S = 1e-7
_TAUT_S = 1e-10  # Less slack than this is rounding.


class TangleError(Exception):
    """The bounds take more than MAX_VISITS to solve."""


class Bounds:
    def __init__(self, nodes: int) -> None:
        self.times = [0.0] * nodes
        self.visits = 0
        self._later: list[list[tuple[int, float]]] = [[] for _ in range(nodes)]
        self._chains: list[_Chains] = []
        """Empty, or true of the times as they are."""
        self._wasted = 0
        """The visits of the demands that have failed since a time last moved."""

    def demand(self, bounds: Iterable[Bound]) -> float:
        """Add all of the bounds, or none. Returns by how many seconds the first that fails falls short."""
        if not self._chains and self._wasted > len(self.times):
            by_time = sorted(range(len(self.times)), key=self.times.__getitem__)
            self._chains = [_Chains(self.times, self._later, roots) for roots in (by_time, by_time[::-1])]
        added: list[int] = []
        before: dict[int, float] = {}
        visits = self.visits
        for first, second, seconds in bounds:
            short = self._add(first, second, seconds, before)
            added.append(first)
            if short > _EXACT_S:
                for node in added:
                    self._later[node].pop()
                for node, time in before.items():
                    self.times[node] = time
                self._wasted += self.visits - visits
                return short
        if before:
            self._chains, self._wasted = [], 0
        return 0.0

    def prefer(self, first: int, second: int, seconds: float) -> None:
        """Add as much of a bound as the earlier ones allow."""
        self._chains, self._wasted = [], 0
        self._add(first, second, seconds, {})

    def _add(self, first: int, second: int, seconds: float, before: dict[int, float]) -> float:
        """Gives the seconds that are lacking. `before` gains the old time of each node that moves."""
        times = self.times
        wanted = push = times[first] + seconds - times[second]
        if wanted > _EXACT_S / 10:
            stuck = not before and any(c.drags(second, end) for c in self._chains for end in (first, ORIGIN))
            push, slacks = (0.0, {}) if stuck else self._spread(first, second, wanted)
            for node, slack in slacks.items():
                if slack < push:
                    before.setdefault(node, times[node])
                    times[node] += push - slack
        self._later[first].append((second, seconds - (wanted - push)))
        return wanted - push

    def _spread(self, first: int, second: int, push: float) -> tuple[float, dict[int, float]]:
        """A push spreads along the bounds, less their slack, until it would come back or move the origin.

        Gives as much of it as there is room for, and the slack on the way to each node that it met.
        Taut bounds are followed breadth first, so that a conflict between neighbours is found at once.
        """
        times, later, ends = self.times, self._later, (first, ORIGIN)
        slacks: dict[int, float] = {}
        loose = [(0.0, second)]
        while loose and loose[0][0] < push - _EXACT_S / 10:
            slack, nearest = heappop(loose)
            taut = deque([nearest])
            while taut:
                node = taut.popleft()
                if node in ends:
                    push = slack
                    break
                if node not in slacks:
                    slacks[node], time = slack, times[node]
                    for other, least in later[node]:
                        if (spare := times[other] - time - least) < _TAUT_S:
                            taut.append(other)
                        else:
                            heappush(loose, (slack + spare, other))
        self.visits += len(slacks)
        if self.visits > MAX_VISITS:
            raise TangleError
        return push, slacks


class _Chains:
    """A depth-first forest of the bounds that have no slack. It shows most conflicts without a search."""

    def __init__(
        self, times: Sequence[float], later: Sequence[list[tuple[int, float]]], roots: Iterable[int]
    ) -> None:
        self._entered: dict[int, int] = {}
        self._left: dict[int, int] = {}
        for root in roots:
            stack = [(root, False)]
            while stack:
                node, is_done = stack.pop()
                if is_done:
                    self._left[node] = len(self._entered)
                elif node not in self._entered:
                    self._entered[node] = len(self._entered)
                    taut = (o for o, least in later[node] if times[o] - times[node] - least < _TAUT_S)
                    stack += [(node, True), *((other, False) for other in taut)]

    def drags(self, node: int, other: int) -> bool:
        """True only if any delay of the node delays the other as much."""
        return self._entered[node] <= self._entered[other] < self._left[node]


def equal(first: int, second: int, seconds: float) -> list[Bound]:
    return [(first, second, seconds), (second, first, -seconds)]

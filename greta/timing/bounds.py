"""Times under least distances from one another: a simple temporal network (Dechter, Meiri and Pearl, 1991).

It always holds the earliest times that keep every bound, and a new bound moves only what it must.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from math import inf

from greta.timing.tight import TightBounds

ORIGIN = 0
"""The node that stays at time 0."""

MAX_STEPS = 50_000_000
"""A step looks at one node or bound."""
MAX_STEPS_IN_CONFLICT, STEPS_AN_ELEMENT = 2_000_000, 120
"""A mass of conflicts can take quadratic time, and this stops it within 2 s.

The steps for each element come on top, and leave room for all the work that is linear.
"""
FEW_FAILURES = 100
"""More failed demands lower the limit. One conflict fails a few times, in the attempts at its problem."""
FEW = 8
"""So many bounds or demands are as quick to add one by one."""

Bound = tuple[int, int, float]
"""The second node comes at least this many seconds after the first. They may be negative."""

_EXACT_S = 1e-7
_TIGHT_S = 1e-10  # Less slack than this is rounding.
# A sweep that fails is costly, so none is tried until one bound at a time has proved slow.
_SWEEP_AFTER_STEPS, _SWEEP_AFTER_PASSES = 200_000, 8
_MAX_MOVES = 4  # A node that one sweep moves more often is most likely on a cycle that cannot hold.


class StepLimitError(Exception):
    """The bounds take more steps to solve than their budget has."""


class Budget:
    """The steps of all attempts at one problem."""

    def __init__(self, elements: int = 0) -> None:
        self.steps, self.limit = 0, MAX_STEPS
        self._elements, self._failures_left = elements, float(FEW_FAILURES)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.limit:
            raise StepLimitError

    def note_failure(self) -> None:
        self._failures_left -= 1
        if self._failures_left < 0:
            self.limit = MAX_STEPS_IN_CONFLICT + STEPS_AN_ELEMENT * self._elements

    def widen(self) -> None:
        """For a problem that has been found to have no conflict: its failures only lacked time."""
        self.limit, self._failures_left = MAX_STEPS, inf


class Bounds:
    def __init__(self, nodes: int, budget: Budget) -> None:
        self.times = [0.0] * nodes
        self._budget, self._begun_at = budget, budget.steps
        self._later: list[list[tuple[int, float]]] = [[] for _ in range(nodes)]
        self._size = nodes
        """Nodes and bounds."""
        self._tight: TightBounds | None = None
        """If any, true of the times as they are."""
        self._moved_at = budget.steps
        """The steps that were spent when a time last moved for good. All since were in vain."""

    def demand(self, bounds: Iterable[Bound]) -> float:
        """Add all of the bounds, or none. Returns by how many seconds the first that fails falls short."""
        self._survey()
        added: list[int] = []
        before: dict[int, float] = {}
        for first, second, seconds in bounds:
            short = self._add(first, second, seconds, before)
            added.append(first)
            if short > _EXACT_S:
                self._undo(added, before)
                self._budget.note_failure()
                return short
        self._keep(before)
        return 0.0

    def prefer(self, first: int, second: int, seconds: float) -> None:
        """Add as much of a bound as the earlier ones allow."""
        self._survey()
        before: dict[int, float] = {}
        self._add(first, second, seconds, before)
        self._keep(before)

    def prefer_each(self, bounds: Sequence[Bound]) -> None:
        """As `prefer` for one after the other, which would move the rest of a chain once for each link."""
        self._survey()
        if (tight := self._tight) and len(bounds) > FEW:
            bounds = [bound for bound in bounds if not tight.is_rigid(bound[0], bound[1])]
        if len(bounds) <= FEW:
            for bound in bounds:
                self.prefer(*bound)
        elif not self.sweep(bounds):
            self.prefer_each(bounds[: len(bounds) // 2])
            self.prefer_each(bounds[len(bounds) // 2 :])

    def sweep(self, given: Iterable[Bound]) -> bool:
        """Add all of the bounds in one pass, or none. False does not prove a conflict."""
        if self._budget.steps - self._begun_at < max(_SWEEP_AFTER_STEPS, _SWEEP_AFTER_PASSES * self._size):
            return False
        bounds = list(given)
        return self._sweep(bounds, by_push=False) or self._sweep(bounds, by_push=True)

    def _sweep(self, bounds: Sequence[Bound], by_push: bool) -> bool:
        """Early nodes first suits pushes that add up along a chain; `by_push`, those that rival on one."""
        times, later = self.times, self._later
        self._budget.spend(len(bounds))
        for first, second, seconds in bounds:
            later[first].append((second, seconds))
        self._size += len(bounds)
        before: dict[int, float] = {}
        moves: Counter[int] = Counter()
        waiting = sorted({(-inf if by_push else times[first], first) for first, _, _ in bounds})
        while waiting:
            node = heappop(waiting)[1]
            self._budget.spend(2 + len(later[node]))
            for other, least in later[node]:
                if (time := times[node] + least) - times[other] > _TIGHT_S:
                    moves[other] += 1
                    if other == ORIGIN or moves[other] > _MAX_MOVES:
                        self._undo([first for first, _, _ in bounds], before)
                        return False
                    old, times[other] = before.setdefault(other, times[other]), time
                    heappush(waiting, (old - time if by_push else old, other))
        self._keep(before)
        return True

    def _undo(self, added: Sequence[int], before: dict[int, float]) -> None:
        for node in added:
            self._later[node].pop()
        self._size -= len(added)
        for node, time in before.items():
            self.times[node] = time

    def _keep(self, before: dict[int, float]) -> None:
        if before:
            self._tight, self._moved_at = None, self._budget.steps

    def _survey(self) -> None:
        """Look at the whole network, once the searches in vain have cost as much as that does."""
        cost = 2 * self._size
        if self._tight is None and self._budget.steps - self._moved_at > cost:
            self._budget.spend(cost)
            times = self.times
            graph = [
                [other for other, least in later if times[other] - time - least < _TIGHT_S]
                for time, later in zip(times, self._later, strict=True)
            ]
            graph[ORIGIN] += [node for node, time in enumerate(times) if not time]
            self._tight = TightBounds(graph, sorted(range(len(times)), key=times.__getitem__))

    def _add(self, first: int, second: int, seconds: float, before: dict[int, float]) -> float:
        """Gives the seconds that are lacking. `before` gains the old time of each node that moves."""
        times, tight = self.times, self._tight
        wanted = push = times[first] + seconds - times[second]
        if wanted > _EXACT_S / 10:
            stuck = tight and not before and (tight.delays(second, first) or tight.delays(second, ORIGIN))
            push, slacks = (0.0, {}) if stuck else self._spread(first, second, wanted)
            for node, slack in slacks.items():
                if slack < push:
                    before.setdefault(node, times[node])
                    times[node] += push - slack
        self._later[first].append((second, seconds - (wanted - push)))
        self._size += 1
        return wanted - push

    def _spread(self, first: int, second: int, push: float) -> tuple[float, dict[int, float]]:
        """A push spreads along the bounds, less their slack, until it would come back or move the origin.

        Gives as much of it as there is room for, and the slack on the way to each node that it met.
        Tight bounds are followed breadth first, so that a conflict between neighbours is found at once.
        """
        times, later, ends = self.times, self._later, (first, ORIGIN)
        slacks: dict[int, float] = {}
        loose, steps = [(0.0, second)], 0
        while loose and loose[0][0] < push - _EXACT_S / 10:
            slack, nearest = heappop(loose)
            tight = deque([nearest])
            while tight:
                node = tight.popleft()
                if node in ends:
                    push = slack
                    break
                if node not in slacks:
                    slacks[node], time = slack, times[node]
                    steps += len(later[node])
                    for other, least in later[node]:
                        if (spare := times[other] - time - least) < _TIGHT_S:
                            tight.append(other)
                        elif slack + spare < push:
                            heappush(loose, (slack + spare, other))
        self._budget.spend(steps + len(slacks))
        return push, slacks

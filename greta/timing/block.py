"""Resolves sync points as BML 1.0 does: a reference is an equality, and either side may move.

What the block demands is laid down first. Within that, each behaviour gets as near to its natural pace as it
can, and all happens as early as it may.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import Document, block_warning
from greta.model.limits import MAX_DURATION_S
from greta.timing.bounds import FEW, ORIGIN, Bound, Bounds, Budget, StepLimitError
from greta.timing.elements import Element
from greta.timing.network import ElementTimes, SolvedTimes, check_limit
from greta.timing.ties import Demand, Tie, TimePoint, demands_of, linked_to, referred_first

IMPOSSIBLE = "IMPOSSIBLE_TO_SCHEDULE"
TOLERANCE_S = 0.1
"""How far a sync point may miss its time, as in the SAIBA realizer tester."""

_INSTANT_S = 1e-4  # No behaviour is shorter, so behaviours that follow one another cannot form a ring.
_SHARES = (0.0, 0.25, 0.5, 0.75, 1.0)  # Time is handed out in steps, so that a chain shares a shortage.
_LONG_CHAIN = 100  # Beyond this a shortage is shared locally if it can be, and in one step.


class _Stretch(NamedTuple):
    """The phases between two neighbouring nodes of one element."""

    element: int
    first: int
    second: int
    natural: float
    shortest: float
    holds: bool


def solve_block(elements: Sequence[Element], block: Document) -> SolvedTimes:
    budget = Budget(len(elements))
    try:
        return _solve(elements, block, budget)
    except StepLimitError:
        cause = f"solving the block's times is over the limit of {budget.limit:,} steps"
        advice = "Split it into shorter blocks, or take out the times that conflict."
        raise Source(block.name).error("limit", f"{cause}. {advice}") from None


def _solve(elements: Sequence[Element], block: Document, budget: Budget) -> SolvedTimes:
    demands = demands_of(elements, block)
    # Most behaviours can have their natural pace, and a chain is much quicker to solve when it starts so.
    network, quick = _Network(elements, demands, set(), budget), referred_first(demands)
    failed = network.failing(quick)
    if failed or any(demand.fault for demand in demands):
        pressed = linked_to(failed, demands)
        network = _Network(elements, demands, pressed, budget)
        network.failing([demand for demand in quick if _is_easy(demand, pressed)])
        network.meet_each([demand for demand in demands if not _is_easy(demand, pressed)], quick)
        if not network.diagnostics:
            budget.widen()
        network = _paced(network, quick, pressed)
    network.refuse_if_too_long()
    network.relax()
    return SolvedTimes(tuple(map(network.timed, range(len(elements)))), tuple(network.diagnostics))


def _paced(network: "_Network", quick: Sequence[Demand], pressed: set[int]) -> "_Network":
    """With the same demands met, and the `pressed` elements as near to their natural pace as they can be."""
    easier, short = network.at_natural_pace(quick, set())
    if not short:
        return easier
    if len(pressed) >= _LONG_CHAIN:  # Most shortages are local, and then only those elements need to share.
        near = {element for demand in short for element in demand.elements}
        easier, short = network.at_natural_pace(quick, near)
        network, pressed = (network, pressed) if short else (easier, near)
    network.share_time(pressed)
    return network


def _is_easy(demand: Demand, pressed: set[int]) -> bool:
    """A demand that names no element compares bare times, which may well be wrong."""
    return bool(demand.elements) and pressed.isdisjoint(demand.elements)


class _Network:
    """Its nodes are each element's start and end, and the points that something names. Speech is one node."""

    def __init__(
        self, elements: Sequence[Element], demands: Sequence[Demand], pressed: set[int], budget: Budget
    ) -> None:
        """The elements that are not `pressed` for time have their natural pace from the outset."""
        self._elements, self._budget = elements, budget
        self._named: list[set[str]] = [set() for _ in elements]
        self._faults: dict[int, str] = {}
        self._met: set[int] = set()  # By identity: a dropped demand may hold a tie equal to one that is met.
        self.diagnostics: list[Diagnostic] = []
        named = {link[:2] for demand in demands for tie in demand.ties for link in tie[:2]}
        self._nodes: dict[tuple[int, str], int] = {}
        self._stretches: list[_Stretch] = []
        for index, element in enumerate(elements):
            phases, points = element.phases, element.phases.points
            kept = [i for i, p in enumerate(points) if p in ("start", "end") or (index, p) in named]
            kept = kept if element.inner is None else [0]
            nodes = [self._nodes.setdefault((index, points[i]), len(self._nodes) + 1) for i in kept]
            for (a, b), pair in zip(pairwise(kept), pairwise(nodes), strict=True):
                natural = 0 if element.absent else sum(phases.natural[a:b])
                shortest = 0 if element.absent else sum(phases.shortest[a:b])
                self._stretches.append(_Stretch(index, *pair, natural, shortest, any(phases.slack[a:b])))
        self._stretches.sort(key=lambda stretch: elements[stretch.element].id)  # Their order means nothing.
        self._bounds = Bounds(len(self._nodes) + 1, budget)
        for stretch in self._stretches:
            least = 0.0 if stretch.element in pressed else stretch.natural
            self._bounds.prefer(stretch.first, stretch.second, least)
        for index, element in enumerate(elements):
            takes_time = any(element.phases.natural) and not (element.absent or element.lasting)
            if takes_time and element.inner is None:
                self._bounds.prefer(self._nodes[index, "start"], self._nodes[index, "end"], _INSTANT_S)

    def failing(self, demands: Sequence[Demand]) -> list[Demand]:
        """Meets those that it can."""
        if len(demands) <= FEW:
            return [demand for demand in demands if self._meet(demand.ties)]
        half = len(demands) // 2
        return [] if self._sweep(demands) else self.failing(demands[:half]) + self.failing(demands[half:])

    def meet_each(self, demands: Sequence[Demand], quick: Sequence[Demand]) -> None:
        """What cannot hold beside the demands before it fails alone."""
        rank = {id(demand): place for place, demand in enumerate(quick)}
        done, size = 0, 1
        while done < len(demands):
            # One by one, a chain written from its end is moved once for each link. So try ever more at once.
            batch = sorted(demands[done : done + size], key=lambda demand: rank[id(demand)])
            is_plain = not any(demand.fault or self._speech_of(demand) for demand in batch)
            if size == 1:
                done, size = done + 1, 2 if self._meet_one(batch[0]) else 1
            elif is_plain and (self._sweep(batch) or not self._meet([t for d in batch for t in d.ties])):
                done, size = done + size, size * 2
            else:
                size = 1

    def at_natural_pace(self, demands: Sequence[Demand], but: set[int]) -> "tuple[_Network, list[Demand]]":
        """The ties that are met here, laid down anew in linear time; and the demands that then lack time."""
        network = _Network(self._elements, demands, {*self._faults, *but}, self._budget)
        network._faults, network.diagnostics = self._faults, self.diagnostics
        kept = [d._replace(ties=tuple(tie for tie in d.ties if id(tie) in self._met)) for d in demands]
        return network, network.failing(kept)

    def share_time(self, pressed: set[int]) -> None:
        stretches = [s for s in self._stretches if s.element in pressed and s.element not in self._faults]
        for share in _SHARES if len(stretches) < _LONG_CHAIN else (0.0, 1.0):
            wanted = [(s.first, s.second, s.shortest + share * (s.natural - s.shortest)) for s in stretches]
            self._bounds.prefer_each(wanted)

    def refuse_if_too_long(self) -> None:
        """Times only grow from here on, so what is past the limit now need not be worked out further."""
        times = self._bounds.times
        for (index, point), node in self._nodes.items():
            if times[node] > MAX_DURATION_S:
                check_limit(self._elements[index], {point: times[node]})

    def relax(self) -> None:
        """Take up the spare time. Holds stretch first, and what has no times of its own stays early."""
        stretches = sorted(self._stretches, key=lambda s: (s.holds, self._bounds.times[s.first]))
        for tied in (False, True):
            for stretch in stretches:
                if bool(self._elements[stretch.element].given) == tied:
                    self._bounds.prefer(stretch.second, stretch.first, -stretch.natural)
            for index, element in enumerate(self._elements):
                if not (tied or element.given):
                    start = self._nodes[index, "start"]
                    self._bounds.prefer(start, ORIGIN, -self._bounds.times[start])

    def timed(self, index: int) -> ElementTimes:
        element = self._elements[index]
        points = element.phases.points
        known = {p: self._time(index, p) for p in points if (index, p) in self._nodes}
        times = element.phases.fill(known)
        check_limit(element, times)
        asked = {point: self._time(index, point) for point in points if point in self._named[index]}
        return ElementTimes(times, asked, self._faults.get(index, ""))

    def _time(self, index: int, point: str) -> float:
        node, offset = self._place(TimePoint(index, point, 0.0))
        return self._bounds.times[node] + offset

    def _place(self, link: TimePoint) -> tuple[int, float]:
        if link.element is None:
            return ORIGIN, link.offset
        element = self._elements[link.element]
        if element.inner is None:
            return self._nodes[link.element, link.point], link.offset
        inside = {"start": 0.0, "end": element.phases.natural[0]}.get(link.point)
        inside = element.inner[link.point] if inside is None else inside
        return self._nodes[link.element, "start"], link.offset + inside

    def _meet(self, ties: Sequence[Tie]) -> float:
        """By how many seconds these ties fail, if they do."""
        short = self._bounds.demand(self._bounds_of(ties))
        if not short:
            self._note_met(ties)
        return short

    def _sweep(self, demands: Sequence[Demand]) -> bool:
        """Whether all were met in one pass. If not, none is."""
        if swept := self._bounds.sweep(self._bounds_of(tie for demand in demands for tie in demand.ties)):
            self._note_met([tie for demand in demands for tie in demand.ties])
        return swept

    def _note_met(self, ties: Sequence[Tie]) -> None:
        for tie in ties:
            self._met.add(id(tie))
            for element, point, _ in tie[:2]:
                if element is not None:
                    self._named[element].add(point)

    def _bounds_of(self, ties: Iterable[Tie]) -> Iterator[Bound]:
        for tie in ties:
            (first, after_first), (second, after_second) = self._place(tie.first), self._place(tie.second)
            yield first, second, after_first - after_second
            if tie.exact:
                yield second, first, after_second - after_first

    def _meet_one(self, demand: Demand) -> bool:
        """Whether it holds without a warning."""
        warnings = len(self.diagnostics)
        if demand.fault:
            self._fail(demand, demand.fault)
        elif speech := self._speech_of(demand):
            self._meet_speech(demand, speech)
        elif short := self._meet(demand.ties):
            self._fail(demand, _conflict(demand.ties, short))
        return len(self.diagnostics) == warnings

    def _speech_of(self, demand: Demand) -> Element | None:
        element = self._elements[demand.holder] if isinstance(demand.holder, int) and demand.ties else None
        return element if element and element.inner is not None else None

    def _meet_speech(self, demand: Demand, speech: Element) -> None:
        """Speech keeps its own pace, so its first time places it and any other can only agree."""
        if short := self._meet(demand.ties[:1]):
            self._fail(demand, _conflict(demand.ties[:1], short))
            return
        for tie in demand.ties[1:]:
            if (short := self._meet([tie])) > TOLERANCE_S:
                message = f'"{speech.id}" misses {tie.text} by {short:.2f} s, as speech is not stretched.'
                self.diagnostics.append(block_warning(speech.source, IMPOSSIBLE, message, speech.id))

    def _fail(self, demand: Demand, cause: str) -> None:
        holder = demand.holder
        if not isinstance(holder, int):
            message = f"<{holder.kind}> is dropped: {cause}"
            warning = block_warning(holder.source, IMPOSSIBLE, message, refuses=holder.required)
            self.diagnostics.append(warning)
        elif not (element := self._elements[holder]).absent:
            self._faults[holder] = "cannot be scheduled"
            message = f'"{element.id}" is dropped: {cause}'
            source = element.source.at(demand.attribute)
            self.diagnostics.append(block_warning(source, IMPOSSIBLE, message, element.id))


def _conflict(ties: Sequence[Tie], short: float) -> str:
    written = " and ".join(tie.text for tie in ties[:4])
    if short < 100 * _INSTANT_S:
        return f"{written} would leave a behaviour no time, or make a cycle."
    return f"{written} cannot hold with the block's other times; {short:.2f} s are lacking."

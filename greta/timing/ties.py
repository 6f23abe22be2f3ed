"""What a BML 1.0 block demands of its sync points, with every reference looked up."""

from collections import defaultdict
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from greta.model.diagnostics import MAX_HINTS, did_you_mean
from greta.model.document import Document, TimingConstraint
from greta.model.sync import TimeRef
from greta.timing.elements import Element


class TimePoint(NamedTuple):
    """A point of the element with this index, or with None the start of the request; plus an offset."""

    element: int | None
    point: str
    offset: float


class Tie(NamedTuple):
    """`first` happens at `second`, or unless it is `exact` at any time before."""

    first: TimePoint
    second: TimePoint
    exact: bool
    text: str
    """As the document has it, for messages."""


class Demand(NamedTuple):
    """Ties that hold or fail together: those of one element, or of one constraint."""

    holder: int | TimingConstraint
    ties: tuple[Tie, ...]
    fault: str = ""
    """Which of its references names nothing."""
    attribute: str = ""
    """Where that reference is written."""

    @property
    def elements(self) -> set[int]:
        return {link.element for tie in self.ties for link in tie[:2] if link.element is not None}


def demands_of(elements: Sequence[Element], block: Document) -> list[Demand]:
    """In the order in which they are met: what is required, then speech, signals and constraints."""
    names = _Names(elements, block)
    demands = [names.demand(holder) for holder in (*range(len(elements)), *block.constraints)]

    def optional(demand: Demand) -> bool:
        holder = demand.holder
        return not (elements[holder].id in block.required if isinstance(holder, int) else holder.required)

    return sorted(demands, key=optional)


def referred_first(demands: Sequence[Demand]) -> Sequence[Demand]:
    """In an order in which meeting one seldom moves what the earlier ones have placed."""
    own = {demand.holder: demand for demand in demands if isinstance(demand.holder, int)}
    ordered: list[Demand] = []
    seen: set[int] = set()
    stack = [(holder, False) for holder in reversed(own)]
    while stack:  # Depth first, so that a cycle upsets the order at only one of its links.
        holder, is_done = stack.pop()
        if is_done:
            ordered.append(own[holder])
        elif holder in own and holder not in seen:
            seen.add(holder)
            stack += [(holder, True), *((other, False) for other in own[holder].elements)]
    return [*ordered, *_earlier_first([demand for demand in demands if not isinstance(demand.holder, int)])]


def _earlier_first(constraints: list[Demand]) -> list[Demand]:
    """As they are written, if they put the elements in no one order."""
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for first, second, _, _ in (tie for demand in constraints for tie in demand.ties):
        if first.element is not None and second.element is not None and first.element != second.element:
            sorter.add(second.element, first.element)
    try:
        ranks = {element: rank for rank, element in enumerate(sorter.static_order())}
    except CycleError:
        return constraints
    return sorted(constraints, key=lambda d: max((ranks.get(e, 0) for e in d.elements), default=0))


def linked_to(some: Sequence[Demand], demands: Sequence[Demand]) -> set[int]:
    """The elements that any chain of ties leads to from those of `some`."""
    groups: dict[int, list[set[int]]] = defaultdict(list)
    for demand in demands:
        for element in (elements := demand.elements):
            groups[element].append(elements)
    found: set[int] = set()
    waiting = [demand.elements for demand in some]
    while waiting:
        for element in waiting.pop() - found:
            found.add(element)
            waiting += groups[element]
    return found


class _Names:
    def __init__(self, elements: Sequence[Element], block: Document) -> None:
        self._elements, self._block, self._faults = elements, block, 0
        self._first = {element.id: index for index, element in reversed(list(enumerate(elements)))}

    def demand(self, holder: int | TimingConstraint) -> Demand:
        own = holder if isinstance(holder, int) else None
        if isinstance(holder, int):
            given = self._elements[holder].given.items()
            pairs = [(TimeRef(point=point), ref, True, f'{point}="{ref}"') for point, ref in given]
        else:
            word, ref = "at" if holder.kind == "synchronize" else holder.kind, holder.ref
            pairs = []
            for each in holder.others:
                earlier, later = (ref, each) if word == "after" else (each, ref)
                pairs.append((earlier, later, word == "at", f"{each} {word} {ref}"))
        ties = []
        for first, second, exact, text in pairs:
            one, other = self._link(first, own), self._link(second, own)
            if one is None or other is None:
                hint = self._hint(first if one is None else second)
                return Demand(
                    holder, (), f"{text} names no sync point that is known.{hint}", first.point or ""
                )
            ties.append(Tie(one, other, exact, text))
        return Demand(holder, tuple(ties))

    def _link(self, ref: TimeRef, own: int | None) -> TimePoint | None:
        if ref.point is None:
            return TimePoint(None, "", ref.offset)
        name = ref.owner and ref.owner.removeprefix(f"{self._block.id}:")
        owner = own if name is None else self._first.get(name)
        if owner is not None:
            element = self._elements[owner]
            point = element.point(ref.point) or ("start" if element.absent else None)
            return None if point is None else TimePoint(owner, point, ref.offset)
        if name in ("bml", self._block.id) and ref.point == "start":
            return TimePoint(None, "", ref.offset)
        time = self._block.known_times.get(f"{ref.owner}:{ref.point}")
        return None if time is None else TimePoint(None, "", time + ref.offset)

    def _hint(self, ref: TimeRef) -> str:
        self._faults += 1
        if self._faults > MAX_HINTS:
            return ""
        if ref.owner in self._first:
            element = self._elements[self._first[ref.owner]]
            return did_you_mean(ref.point or "", (*element.phases.points, *element.markers))
        if ":" in (ref.owner or ""):
            return " A reference to another block needs a live agent that has that block."
        return did_you_mean(ref.owner or "", self._first)

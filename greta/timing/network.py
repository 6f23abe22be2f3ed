"""Resolves sync points as Greta's documents mean them: each follows the one that it refers to."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from greta.geometry.kernel import Index, direct
from greta.model.diagnostics import Diagnostic
from greta.model.frozen import frozen
from greta.model.limits import MAX_DURATION_S
from greta.timing.elements import Element
from greta.timing.references import Link, References

_Node = tuple[int, str]
"""A point that the document ties; with an empty name, the filling in of an element's other points."""
_ALL_SPEECH: _Node = (-1, "")
_LONGEST_S: float = MAX_DURATION_S


@frozen
class ElementTimes:
    """One element's times, in seconds from the start of the request."""

    times: dict[str, float]
    asked: dict[str, float]
    """The times that the document gave, which limits on speed may have overruled."""
    fault: str = ""
    """Why it cannot play, if it cannot."""


@frozen
class SolvedTimes:
    timed: tuple[ElementTimes, ...]
    diagnostics: tuple[Diagnostic, ...]


def solve(elements: Sequence[Element]) -> SolvedTimes:
    """Speech comes first among the elements."""
    references = References(elements)
    links = [_links(index, elements, references) for index in range(len(elements))]
    speeches = [index for index, element in enumerate(elements) if element.inner is not None]
    asked: list[dict[str, float]] = [{} for _ in elements]
    times: list[dict[str, float]] = [{} for _ in elements]
    speech_end = 0.0
    order = _as_written(links, len(speeches)) or _in_order(_dependencies(elements, links, speeches), elements)
    for index, point in order:
        if index == _ALL_SPEECH[0]:
            speech_end = max([times[speech]["end"] for speech in speeches] or [0.0])
        elif not point:
            times[index] = filled = elements[index].phases.fill(asked[index])
            waits = elements[index].open_ended and "end" not in asked[index]
            if waits and speech_end > filled["start"] + 0.2:
                filled["end"] = speech_end
            check_limit(elements[index], filled)
        else:
            owner, name, time = links[index][point]
            if owner is not None and name in links[owner]:
                time += asked[owner][name]
            elif owner is not None:
                # A point of its own that it does not give is where the points that it gives would put it.
                known = times[owner] or elements[owner].phases.fill(asked[owner])
                inner = elements[owner].inner
                time += known["start"] + inner[name] if inner and name in inner else known[name]
            asked[index][point] = time
    timed = tuple(map(ElementTimes, times, asked, map(_fault, elements, asked)))
    return SolvedTimes(timed, (*references.diagnostics, *_warnings(elements, timed, speeches)))


@direct
def _links(index: int, elements: Sequence[Element], references: References) -> dict[str, Link]:
    element, from_own_start = elements[index], False
    links: dict[str, Link] = {}
    for point, ref in element.given.items():
        if ref.point is None:
            links[point] = None, "", ref.offset
            continue
        owner = index if ref.owner is None else references.first.get(ref.owner)
        found = None if owner is None else elements[owner].point(ref.point)
        if link := references.guess(index, point, ref) if found is None else (owner, found, ref.offset):
            links[point] = link
            from_own_start = from_own_start or (link[0] == index and link[1] == "start")
    if "start" in links:
        return links
    if element.inner is not None and index > 0:
        links["start"] = index - 1, "end", 0.0  # One speech waits for the one before.
    elif from_own_start:
        links["start"] = None, "", 0.0
    return links


def _as_written(links: list[dict[str, Link]], speeches: Index) -> list[_Node] | None:
    """The nodes in the document's order, if all references point back, as they mostly do."""
    order: list[_Node] = []
    for index, ties in enumerate(links):
        if index == speeches:
            order.append(_ALL_SPEECH)
        first = len(order)
        for point, (owner, name, _) in ties.items():
            if owner is not None and owner >= index and (owner, name) not in order[first:]:
                return None
            order.append((index, point))
        order.append((index, ""))
    return order


def _dependencies(
    elements: Sequence[Element], links: list[dict[str, Link]], speeches: list[int]
) -> dict[_Node, list[_Node]]:
    graph: dict[_Node, list[_Node]] = {_ALL_SPEECH: [(index, "") for index in speeches]}
    for index, ties in enumerate(links):
        for point, (owner, name, _) in ties.items():
            if owner is None:
                graph[index, point] = []
            elif name in links[owner]:
                graph[index, point] = [(owner, name)]
            elif owner == index and elements[index].inner is None:
                outside = [(index, other) for other, link in ties.items() if link[0] != index]
                graph[index, point] = outside or [(index, "")]
            else:
                graph[index, point] = [(owner, "")]
        waits = elements[index].open_ended and "end" not in ties
        graph[index, ""] = [(index, point) for point in ties] + [_ALL_SPEECH] * waits
    return graph


def _warnings(
    elements: Sequence[Element], timed: Sequence[ElementTimes], speeches: list[int]
) -> list[Diagnostic]:
    warnings: list[Diagnostic] = []
    for index, element in enumerate(elements):
        result = timed[index]
        if result.fault:
            message = f'"{element.id}" {result.fault}, so it is left out.'
            warnings.append(element.source.warning_about(element.id, "empty-span", message))
        elif len(result.asked) > 1:
            before = ""
            for point in element.phases.points:
                if point not in result.asked:
                    continue
                if before and result.asked[point] < result.asked[before] - 1e-9:
                    message = f'"{element.id}" has its {point} before its {before}; one of them is moved.'
                    warnings.append(element.source.warning_about(element.id, "out-of-order", message))
                before = point
    starts = [timed[index].times["start"] for index in speeches]
    for earlier, later in pairwise(sorted(speeches, key=starts.__getitem__)):
        if timed[later].times["start"] < timed[earlier].times["end"] - 0.05:
            message = f'"{elements[later].id}" starts while "{elements[earlier].id}" is still being said.'
            source = elements[later].source
            warnings.append(source.warning_about(elements[later].id, "overlapping-speech", message))
    return warnings


def _in_order(graph: dict[_Node, list[_Node]], elements: Sequence[Element]) -> list[_Node]:
    try:
        return list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        cycle: list[_Node] = [node for node in reversed(error.args[1]) if node[1]]
        names = " → ".join(f"{elements[index].id}:{point}" for index, point in cycle[:8])
        source = elements[cycle[0][0]].source
        raise source.error("cycle", f"these times depend on one another in a cycle: {names}.") from None


def check_limit(element: Element, times: dict[str, float]) -> None:
    time: float
    for time in times.values():
        if not -_LONGEST_S <= time <= _LONGEST_S:  # Nor is a NaN.
            message = f'"{element.id}" lies past the limit of 2 hours for a performance.'
            raise element.source.error("limit", message)


@direct
def _fault(element: Element, asked: dict[str, float]) -> str:
    opening, closing = "start" if "start" in asked else "ready", "end" if "end" in asked else "relax"
    if opening not in asked or closing not in asked:
        return ""
    span: float = asked[closing] - asked[opening]
    if span < -1e-9:
        return f"has its {closing} {-span:.2f} s before its {opening}"
    return "has an empty span" if span < 1e-9 and not element.lasting else ""

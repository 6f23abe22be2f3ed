"""What the bounds without slack show at a glance, which a search would find only in linear time."""

from collections.abc import Iterable, Sequence

Graph = Sequence[Sequence[int]]
"""For each node, those that any delay of it delays as much."""


class TightBounds:
    def __init__(self, graph: Graph, by_time: Sequence[int]) -> None:
        self._forests = _Forest(graph, by_time), _Forest(graph, reversed(by_time))
        backwards: list[list[int]] = [[] for _ in graph]
        for node, others in enumerate(graph):
            for other in others:
                backwards[other].append(node)
        # The strongly connected components, by Kosaraju's method.
        self._group = _Forest(backwards, reversed(self._forests[0].left)).root

    def delays(self, node: int, other: int) -> bool:
        """True only if any delay of the node delays the other as much."""
        return self.is_rigid(node, other) or any(
            forest.entered[node] <= forest.entered[other] < forest.left[node] for forest in self._forests
        )

    def is_rigid(self, node: int, other: int) -> bool:
        """Whether each delays the other, so that no later bound can change their distance."""
        return self._group[node] == self._group[other]


class _Forest:
    """Depth first. For each node, its tree's root, and how many were entered when it was entered and left."""

    def __init__(self, graph: Graph, roots: Iterable[int]) -> None:
        self.root: dict[int, int] = {}
        self.entered: dict[int, int] = {}
        self.left: dict[int, int] = {}
        for root in roots:
            stack = [root]
            while stack:
                node = stack.pop()
                if node < 0:
                    self.left[~node] = len(self.entered)
                elif node not in self.entered:
                    self.root[node], self.entered[node] = root, len(self.entered)
                    stack.append(~node)
                    stack += graph[node]

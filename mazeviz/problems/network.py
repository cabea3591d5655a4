"""A graph as a Space: its nodes are numbered in ascending order of name."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from mazeviz.drawings.edge_list import Name, Weights, plain_number
from mazeviz.drawings.graph import HEAVIEST, Graph, Place
from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.untangling import weight_places
from mazeviz.search.space import NOBODY, Edges, Ints, Space, ranges

_GREATEST_COST = 10**18  # of all the edges together, in units


Columns = dict[str, dict[int, str]]  # by each column's name, the text for each node that has one


class GraphSpace(Space):
    """A graph as a Space.

    Costs are whole numbers of a unit, such as tenths, so that 0.1 + 0.2 is exactly 0.3.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.names = graph.neighbours.names
        self.size = self.open_nodes = len(self.names)
        self.starts: Sequence[int] = [self.node(graph.start)] if self.names else []
        self.goals: Collection[int] = set() if graph.goal is None else {self.node(graph.goal)}
        self.seeks_a_goal = graph.goal is not None

        self._sources, self._targets, weights = graph.ways
        self._degrees = np.bincount(self._sources, minlength=self.size)
        self._firsts = np.append(0, self._degrees.cumsum())  # where each node's ways begin
        self._first_way, self._moves = self._firsts.data, (self._targets - self._sources).data
        self.most_neighbours = int(self._degrees.max(initial=0))
        self.has_weights = bool((weights != 1).any())
        self.is_weighted = graph.has_usable_weights and self.has_weights
        weights = weights if self.is_weighted else np.ones(len(weights))
        self.units = _units_in_one(weights)
        self._costs = np.rint(weights * self.units).astype(np.int64)

    def moves(self, node: int) -> Sequence[int]:
        return self._moves[self._first_way[node] : self._first_way[node + 1]]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The edges. One that goes both ways is given once."""
        pairs = zip(self._sources.tolist(), self._targets.tolist(), strict=True)
        return [(node, near) for node, near in pairs if self.graph.directed or node <= near]

    @cached_property
    def weight_places(self) -> list[float]:
        """For each of the `pairs`, how far along its edge the weight is written."""
        if not self.has_weights:
            return [0.5] * len(self.pairs)
        digits = max(len(str(weight)) for _, _, weight in self.graph.edges)
        return weight_places(list(map(self.position, range(self.size))), self.pairs, digits)

    def cost(self, node: int, near: int) -> int:
        return self._cost_of_pair.get(node * self.size + near, 1) if self.is_weighted else 1

    @cached_property
    def _cost_of_pair(self) -> dict[int, int]:
        pairs = self._sources * self.size + self._targets
        return dict(zip(pairs.tolist(), self._costs.tolist(), strict=True))

    def weight(self, cost: int) -> float:
        """Return a cost as the graph's weights are written."""
        return cost if self.units == 1 else plain_number(cost / self.units)

    @cached_property
    def backwards(self) -> "GraphSpace":
        if not self.graph.directed:
            return self
        return GraphSpace(replace(self.graph, neighbours=self.graph.neighbours.turned_round()))

    def check_it_has(self, need: str) -> None:
        if need == "costs" and not self.graph.has_usable_weights:
            raise MazeError("graph.odd_weights", limit=HEAVIEST)

    def traits(self, weighs: bool) -> tuple[str, ...]:
        traits = {
            "directed": self.graph.directed,
            "listed": self.graph.order == "listed",
            "decimal": self.units > 1,
            "decimal_costs": self.units > 1 and weighs,
        }
        return tuple(name for name, holds in traits.items() if holds)

    def facts(self, path: Ints) -> dict[str, Any]:
        graph = self.graph
        shape = {"nodes": self.size, "edges": graph.edge_count, "directed": graph.directed}
        if self.starting != "one":
            return shape
        return shape | {"start": graph.start, "goal": graph.goal}

    def columns(
        self, distances: Mapping[int, float], parents: Mapping[int, int], taken: Ints, followed: Ints
    ) -> Columns:
        """Return the table's columns at one step. The first is also written beside each node.

        `followed` has the far end of every edge that has been followed so far.
        """
        return {
            "distance": {node: str(distance) for node, distance in distances.items()},
            "parent": {node: self.label(parent) for node, parent in parents.items() if parent != NOBODY},
        }

    def names_of(self, nodes: Ints) -> list[Any]:
        return [self.names[node] for node in nodes.tolist()]

    def label(self, node: int) -> str:
        return str(self.names[node])

    @cached_property
    def widest_label(self) -> str:
        return max(map(str, self.names), key=len, default="")

    def position(self, node: int) -> Place:
        return self.graph.places.get(self.names[node], (0, 0))

    def node(self, name: Name) -> int:
        return self.graph.neighbours.numbers[name]

    def tries(self, nodes: Ints) -> Ints:
        return self._degrees.take(nodes)

    def edges(self, nodes: Ints) -> Edges:
        sources, ways = ranges(self._firsts.take(nodes), self.tries(nodes))
        return Edges(sources, self._targets.take(ways), self._costs.take(ways))

    def estimates(self, nodes: Ints) -> Ints:
        return np.zeros_like(nodes)


def _units_in_one(weights: Weights) -> int:
    """Return the least power of ten that makes every weight whole, as far as their sum still fits."""
    units = 1
    while units * 10 * max(1, weights.sum()) < _GREATEST_COST:
        if np.array_equal(np.rint(weights * units) / units, weights):
            break
        units *= 10
    return units

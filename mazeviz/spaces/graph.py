"""A graph as a Space: its nodes are numbered in ascending order of name."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from itertools import chain

import numpy as np

from mazeviz.maze.graph import Graph, Name, Place
from mazeviz.spaces.space import Edges, Ints, Neighbour


class GraphSpace:
    is_sparse = False

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.names = list(graph.neighbours)
        self._numbers = {name: node for node, name in enumerate(self.names)}
        self.size = self.open_nodes = len(self.names)
        self.starts: Sequence[int] = [self.node(graph.start)] if self.names else []
        self.goals: Collection[int] = set() if graph.goal is None else {self.node(graph.goal)}
        self.seeks_a_goal = graph.goal is not None
        self._adjacency = [sorted(map(self._numbers.__getitem__, near)) for near in graph.adjacency.values()]
        self.most_neighbours = max(map(len, self._adjacency), default=0)
        self.is_weighted = graph.has_usable_weights and any(weight != 1 for _, _, weight in graph.edges)

    def moves(self, node: int) -> Sequence[int]:
        return [near - node for near in self._adjacency[node]]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The edges. One that goes both ways is given once."""
        pairs = ((node, near) for node, nears in enumerate(self._adjacency) for near in nears)
        return [(node, near) for node, near in pairs if self.graph.directed or node < near]

    def cost(self, node: int, near: int) -> int:
        return int(self.graph.adjacency[self.names[node]].get(self.names[near], 1)) if self.is_weighted else 1

    def estimate(self, node: int) -> int:
        return 0

    @cached_property
    def backwards(self) -> "GraphSpace":
        """Only its moves are reversed, as only a search that ignores weights goes backwards."""
        backwards = copy(self)
        if self.graph.directed:
            backwards._adjacency = [[] for _ in self.names]
            for node, near in self.pairs:
                backwards._adjacency[near].append(node)
        return backwards

    def without_state(self, node: int) -> int:
        return node

    def neighbours(self, node: int) -> list[Neighbour]:
        return [Neighbour("", self.position(near), near) for near in self._adjacency[node]]

    def label(self, node: int) -> str:
        return str(self.names[node])

    @cached_property
    def widest_label(self) -> str:
        return max(map(str, self.names), key=len, default="")[:10]

    def position(self, node: int) -> Place:
        return self.graph.places.get(self.names[node], (0, 0))

    def node(self, name: Name) -> int:
        return self._numbers[name]

    def edges(self, nodes: Ints) -> Edges:
        rows = [self._adjacency[node] for node in nodes.tolist()]
        sources = np.repeat(np.arange(len(rows)), np.fromiter(map(len, rows), np.intp))
        targets = np.fromiter(chain.from_iterable(rows), np.intp)
        costs = np.fromiter(map(self.cost, nodes[sources].tolist(), targets.tolist()), np.int64)
        return Edges(sources, targets, costs)

    def estimates(self, nodes: Ints) -> Ints:
        return np.zeros_like(nodes)

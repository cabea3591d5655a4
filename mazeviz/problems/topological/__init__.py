"""An order of a directed graph's nodes in which every edge points forwards, or else a cycle."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from mazeviz.drawings.graph import Graph
from mazeviz.problems.network import Columns, GraphSpace
from mazeviz.problems.on_a_graph import GraphProblem
from mazeviz.problems.problem import Conclusion, Findings
from mazeviz.problems.topological.kahn import kahn
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.outlines import Outline
from mazeviz.search.space import Ints


class OrderSpace(GraphSpace):
    """A graph whose starts are the nodes that no edge leads to."""

    starting = "many"
    why_it_waits = "waits"

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self._edges_in = np.bincount(graph.ways.targets, minlength=self.size)
        self.starts = np.flatnonzero(self._edges_in == 0).tolist()
        self.goals, self.seeks_a_goal = set(), False

    def columns(
        self, distances: Mapping[int, float], parents: Mapping[int, int], taken: Ints, followed: Ints
    ) -> Columns:
        waiting = self._edges_in - np.bincount(followed, minlength=self.size)
        places = {node: str(place) for place, node in enumerate(taken.tolist(), 1)}
        return {"waiting": dict(enumerate(map(str, waiting.tolist()))), "place": places}


_LINES = Outline("start", "take output", "lower if_blocked add", starts="many")
_WITH_A_QUEUE = Algorithm("kahn", kahn, "queue", _LINES, stands_for="bfs")
_WITH_A_STACK = Algorithm(
    "kahn_stack", partial(kahn, newest_first=True), "stack", _LINES._replace(shares=("takes_back",))
)


class TopologicalOrder(GraphProblem):
    """In what order can the nodes be done, if each edge says that one must come before another?"""

    name, rank = "topological", 90
    examples = ("courses",)
    network = OrderSpace
    directed = True
    ends = searches = ""
    proves_its_answer = True
    own_searches = (_WITH_A_QUEUE, _WITH_A_STACK)

    def answer(self, found: Findings) -> list[str] | None:
        return None if found.unreached else found.order

    def amount(self, found: Findings) -> int | None:
        return None if found.unreached else len(found.order)

    def answer_in_words(self, found: Findings) -> str:
        if found.unreached:
            return "No solution!\nA cycle is: " + " ".join(map(found.space.label, _cycle(found)))
        return "The order is: " + " ".join(found.order)

    def more_facts(self, found: Findings) -> dict[str, Any]:
        return {"cycle": list(map(found.space.label, _cycle(found)))} if found.unreached else {}

    def conclusion(self, found: Findings) -> Conclusion:
        if not found.unreached:
            return Conclusion("ordered", {"nodes": found.order or ["–"]})
        cycle = _cycle(found)
        values = {"count": found.unreached, "nodes": list(map(found.space.label, cycle))}
        return Conclusion("cycle", values, cycle + cycle[:1])


def _cycle(found: Findings) -> list[int]:
    """Find a cycle. Each node that is left waits for another such node, so walk back until one repeats."""
    left = np.setdiff1d(np.arange(found.space.size), found.joined[0])
    edges = found.space.edges(left)
    waits_for = dict(zip(edges.targets.tolist(), left[edges.sources].tolist(), strict=True))
    places: dict[int, int] = {}
    node = int(left[0])
    while node not in places and node in waits_for:
        places[node] = len(places)
        node = waits_for[node]
    cycle = list(places)[places.get(node, len(places)) :][::-1]
    first = cycle.index(min(cycle)) if cycle else 0
    return cycle[first:] + cycle[:first]


PROBLEM = TopologicalOrder()

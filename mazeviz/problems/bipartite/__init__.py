"""Two colours for a graph, or else a cycle of odd length, which shows that two are not enough."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from mazeviz.drawings.graph import Graph
from mazeviz.problems.bipartite.two_colours import two_colours
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.on_a_graph import GraphProblem
from mazeviz.problems.problem import Conclusion, Findings
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.common import UNSEEN, trace_back
from mazeviz.search.outlines import Outline
from mazeviz.search.space import Ints


class TwoColourSpace(GraphSpace):
    """A graph in which each separate part gets a search, and a node shows its colour."""

    starting = "scanned"

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.starts, self.goals, self.seeks_a_goal = [], set(), False

    def mark_at(self, distance: float) -> float:
        return distance % 2

    def colours_at(self, distances: Ints) -> Ints:
        return distances % 2


def _have_one_colour(distance: int, other: int) -> bool:
    return distance % 2 == other % 2


_LINES = Outline("if_passed mark_start start", "take", "if_met if_blocked mark add", starts="scanned")
_WITH_A_QUEUE = Algorithm(
    "two_colours", two_colours, "queue", _LINES, stands_for="bfs", meets=_have_one_colour
)
_WITH_A_STACK = replace(
    _WITH_A_QUEUE,
    name="two_colours_stack",
    run=partial(two_colours, newest_first=True),
    container="stack",
    outline=_LINES._replace(shares=("takes_back",)),
    stands_for="dfs",
)


class Bipartite(GraphProblem):
    """Can the nodes get two colours, so that every edge joins one of each?"""

    name, rank = "bipartite", 80
    examples = ("teams", "odd_ring")
    network = TwoColourSpace
    directed = False
    ends = searches = ""
    proves_its_answer = True
    own_searches = (_WITH_A_QUEUE, _WITH_A_STACK)

    def answer(self, found: Findings) -> bool:
        return not _odd_cycle(found)

    def amount(self, found: Findings) -> int | None:
        return found.space.size if self.answer(found) else None

    def answer_in_words(self, found: Findings) -> str:
        if cycle := _odd_cycle(found):
            return "Bipartite: no\nAn odd cycle is: " + " ".join(map(found.space.label, cycle))
        groups = (
            " ".join(found.space.labels(np.flatnonzero(_colours(found) == colour))) for colour in (0, 1)
        )
        return "Bipartite: yes\nColour 0: {}\nColour 1: {}".format(*groups)

    def more_facts(self, found: Findings) -> dict[str, Any]:
        if cycle := _odd_cycle(found):
            return {"cycle": list(map(found.space.label, cycle))}
        return {
            "colours": {
                found.space.label(node): colour for node, colour in enumerate(_colours(found).tolist())
            }
        }

    def conclusion(self, found: Findings) -> Conclusion:
        if cycle := _odd_cycle(found):
            names = list(map(found.space.label, cycle))
            return Conclusion("odd_cycle", {"count": len(cycle), "nodes": names}, [*cycle, cycle[0]])
        ones = int(np.count_nonzero(_colours(found) == 1))
        return Conclusion("two_colours", {"zeros": found.space.size - ones, "ones": ones})


def _colours(found: Findings) -> Ints:
    nodes, distances, _ = found.joined
    colours = np.full(found.space.size, UNSEEN)
    colours[nodes] = distances % 2
    return colours


def _odd_cycle(found: Findings) -> list[int]:
    """Return the nodes of an odd cycle, or none. It runs through an edge whose ends have one colour."""
    colours, taken = _colours(found), found.taken_nodes
    edges = found.space.edges(taken)
    clashes = np.flatnonzero(colours[taken[edges.sources]] == colours[edges.targets])
    if len(clashes) == 0:
        return []
    nodes, _, parents = found.joined
    parent = dict(zip(nodes.tolist(), parents.tolist(), strict=True))
    down = trace_back(parent, int(taken[edges.sources[clashes[0]]]))
    up = trace_back(parent, int(edges.targets[clashes[0]]))
    shared = sum(one == other for one, other in zip(down, up, strict=False))
    return list(down[shared - 1 :] + up[shared:][::-1])


PROBLEM = Bipartite()

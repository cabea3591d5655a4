"""What all the problems on a graph have in common."""

from dataclasses import replace
from random import Random

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.editing.graph_stroke import GraphStroke
from mazeviz.drawings.editing.stroke import Pointer, Stroke
from mazeviz.drawings.exercises import small_graph
from mazeviz.drawings.graph import GRAPH_ORDERS, Graph
from mazeviz.drawings.maze import MazeError
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.problem import Difficulty, Problem, Rules
from mazeviz.words import Text

_MOST_ON_PAPER = 16  # nodes


class GraphProblem(Problem):
    """A problem whose nodes and edges are drawn or listed."""

    network: type[GraphSpace] = GraphSpace
    drawn_as = Graph
    picture = "network"
    noun = "node"
    shares: tuple[str, ...] = ("graph",)
    tools = ("join", "erase", "move")
    more_tools: tuple[str, ...] = ("rename",)

    difficulty = Difficulty(0, 8)

    @property
    def options(self) -> tuple[str, ...]:
        ways = {True: ["directed"], False: ["undirected"], None: ["directed", "undirected"]}[self.directed]
        return *ways, *(f"order {order}" for order in GRAPH_ORDERS)

    def space(self, graph: Graph, rules: Rules) -> GraphSpace:
        return self.network(self._as_searched(graph))

    def stroke(self, graph: Graph, rules: Rules, tool: str, letter: str, pointer: Pointer) -> Stroke:
        return GraphStroke(self._as_searched(graph), tool, pointer)

    def exercise(self, random: Random, like: Graph | None, has_weights: bool) -> Graph:
        return small_graph(random, like, has_weights, self.has_goal, is_acyclic=bool(self.directed))

    def check_for_paper(self, graph: Graph) -> None:
        if not 0 < len(graph.neighbours) <= _MOST_ON_PAPER:
            raise MazeError("sheet.too_many_nodes", count=len(graph.neighbours), limit=_MOST_ON_PAPER)

    def order_on_paper(self, graph: Graph) -> Text:
        if graph.order == "sorted":
            return Text("sheet.sorted")
        lists = [
            f"{node}: {' '.join(map(str, nears))}"
            for node, nears in self._as_searched(graph).adjacency.items()
        ]
        return Text("sheet.listed", lists="; ".join(lists))

    def _as_searched(self, graph: Graph) -> Graph:
        return (
            graph if self.directed in (None, graph.directed) else replace(graph, directed=bool(self.directed))
        )

    def switches(self, graph: Graph) -> dict[str, tuple[bool, Drawing]]:
        is_sorted = graph.order == "sorted"
        switches: dict[str, tuple[bool, Drawing]] = {}
        if self.directed is None:
            switches["directed"] = graph.directed, replace(graph, directed=not graph.directed)
        switches["sorted"] = is_sorted, replace(graph, order="listed" if is_sorted else "sorted")
        return switches

    def with_order(self, graph: Graph, order: str) -> tuple[Drawing, str]:
        return (replace(graph, order=order), "RDLU") if order in GRAPH_ORDERS else (graph, order)

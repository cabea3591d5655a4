"""What all the problems on a graph have in common."""

from dataclasses import replace

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.editing.graph_stroke import GraphStroke
from mazeviz.drawings.editing.stroke import Pointer, Stroke
from mazeviz.drawings.graph import GRAPH_ORDERS, Graph
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.problem import Problem, Rules


class GraphProblem(Problem):
    """A problem whose nodes and edges are drawn or listed."""

    network: type[GraphSpace] = GraphSpace
    drawn_as = Graph
    picture = "network"
    noun = "node"
    shares: tuple[str, ...] = ("graph",)
    tools = ("join", "erase", "move")
    more_tools: tuple[str, ...] = ("rename",)

    @property
    def options(self) -> tuple[str, ...]:
        ways = {True: ["directed"], False: ["undirected"], None: ["directed", "undirected"]}[self.directed]
        return *ways, *(f"order {order}" for order in GRAPH_ORDERS)

    def space(self, graph: Graph, rules: Rules) -> GraphSpace:
        return self.network(self._as_searched(graph))

    def stroke(self, graph: Graph, rules: Rules, tool: str, letter: str, pointer: Pointer) -> Stroke:
        return GraphStroke(self._as_searched(graph), tool, pointer)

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

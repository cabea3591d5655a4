"""The shortest path in a graph."""

from dataclasses import replace

from mazeviz.drawings.editing.graph_stroke import GraphStroke
from mazeviz.drawings.editing.stroke import Pointer, Stroke
from mazeviz.drawings.graph import GRAPH_ORDERS, Drawing, Graph
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.problem import Findings, Problem, Rules
from mazeviz.search.outlines import Outline


class GraphPath(Problem):
    """What are the fewest edges from the start to the goal? With no goal, the search floods."""

    name, rank = "graph", 70
    examples = ("network", "roads")
    drawn_as = Graph
    picture = "network"
    searches = "bfs dfs dijkstra bidirectional takes_back"
    tools, more_tools = ("join", "erase", "move"), ("weigh", "start", "goal")

    @property
    def options(self) -> tuple[str, ...]:
        return "directed", "undirected", *(f"order {order}" for order in GRAPH_ORDERS)

    def space(self, graph: Graph, rules: Rules) -> GraphSpace:
        return GraphSpace(graph)

    def answer(self, found: Findings) -> float | None:
        return found.cost if found.algorithm.weighs else found.moves

    def answer_in_words(self, found: Findings) -> str:
        if found.space.seeks_a_goal:
            return super().answer_in_words(found)
        return "The order is: " + " ".join(found.order)

    def outline(self, usual: Outline) -> Outline:
        return usual.without("parent", "near", "if_outside")

    def stroke(self, graph: Graph, rules: Rules, tool: str, letter: str, pointer: Pointer) -> Stroke:
        return GraphStroke(graph, tool, pointer)

    def switches(self, graph: Graph) -> dict[str, tuple[bool, Drawing]]:
        is_sorted = graph.order == "sorted"
        return {
            "directed": (graph.directed, replace(graph, directed=not graph.directed)),
            "sorted": (is_sorted, replace(graph, order="listed" if is_sorted else "sorted")),
        }

    def with_order(self, graph: Graph, order: str) -> tuple[Drawing, str]:
        return (replace(graph, order=order), "RDLU") if order in GRAPH_ORDERS else (graph, order)


PROBLEM = GraphPath()

"""One click or drag on a graph."""

from dataclasses import replace
from math import dist

from mazeviz.drawings.edge_list import Name
from mazeviz.drawings.editing.graph_edits import (
    edge_at,
    joined,
    new_name,
    weighed,
    with_node_at,
    without_node,
)
from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.drawings.graph import Graph, Place

_A_CLICK = 40  # a drag from a node that is shorter than this makes no new node


class GraphStroke:
    """One click or drag on a graph, with any tool that needs nothing typed."""

    def __init__(self, graph: Graph, tool: str, pointer: Pointer) -> None:
        self.drawing, self._tool = graph, tool
        place, node = pointer.at, self._node_under(pointer)
        self._first, self._place, self._node = node, place, node
        if tool == "join" and node is None:
            name = new_name(graph)
            self.drawing = with_node_at(graph, name, place)
            self._first = self._node = name if name in self.drawing.neighbours else None
        elif tool == "start" and node is not None:
            self.drawing = replace(graph, start=node)
        elif tool == "goal" and node is not None:
            self.drawing = replace(graph, goal=None if node == graph.goal else node)
        elif tool == "erase":
            self.extend(pointer)

    @property
    def edge_under_way(self) -> tuple[Place, Place] | None:
        if self._tool != "join" or self._first is None or self._node == self._first:
            return None
        return self.drawing.places[self._first], self._place

    def _node_under(self, pointer: Pointer) -> Name | None:
        return next((name for name, place in self.drawing.places.items() if place == pointer.on_node), None)

    def extend(self, pointer: Pointer) -> None:
        graph, place, node = self.drawing, pointer.at, self._node_under(pointer)
        self._place, self._node = place, node
        if self._tool == "move" and self._first is not None:
            has_set_off = node != self._first or dist(place, graph.places[self._first]) > _A_CLICK / 4
            self.drawing = with_node_at(graph, self._first, place) if has_set_off else graph
        elif self._tool == "erase" and node in graph.neighbours:
            self.drawing = without_node(graph, node)
        elif self._tool == "erase" and (edge := edge_at(graph, place)):
            self.drawing = weighed(graph, edge, None)

    def finished(self) -> Graph:
        """Return the graph as the stroke leaves it.

        A drag that ends beside every node makes a new one there.
        """
        graph, last, ends = self.drawing, self._node, self.edge_under_way
        if ends is None:
            return graph
        if last is None and dist(*ends) >= _A_CLICK:
            last = new_name(graph)
            graph = with_node_at(graph, last, self._place)
        return joined(graph, (self._first, last)) if last in graph.neighbours else graph

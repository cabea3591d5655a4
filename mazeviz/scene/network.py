"""A graph at one step: its nodes where they were drawn, its edges, and its adjacency list."""

import numpy as np

from mazeviz.drawings.graph import CANVAS
from mazeviz.problems.network import GraphSpace
from mazeviz.scene.dots import dots_at, parents_of, path_links
from mazeviz.scene.parts import AdjacencyRow, Diagram, Link
from mazeviz.scene.spots import tried_at
from mazeviz.trace.step import Step
from mazeviz.words import say


def network_at(step: Step, space: GraphSpace) -> Diagram:
    nodes = np.arange(space.size, dtype=np.int32)
    places = [
        (across / CANVAS[1], down / CANVAS[0]) for down, across in map(space.position, range(space.size))
    ]
    return Diagram(
        is_a_tree=False,
        dots=dots_at(step, nodes, places),
        links=_links(step, space, parents_of(step, nodes[step.is_visited(nodes)])),
        tried=tried_at(step),
        adjacency=adjacency_at(step, space),
        note="" if space.size else say("diagram.empty"),
    )


def _links(step: Step, space: GraphSpace, parents: dict[int, int]) -> tuple[Link, ...]:
    is_directed, on_path = space.graph.directed, path_links(step)
    tried: tuple[int, ...] = ()
    if step.current and step.tried and tried_at(step):
        tried = step.current.node, step.tried.neighbour.node
    has_weights = any(weight != 1 for _, _, weight in space.graph.edges)

    def is_its_parent(node: int, near: int) -> bool:
        """Tell whether `node` is the parent of `near`. The goal's side of a search goes against the edges."""
        return parents.get(near) == node and not (is_directed and step.search.is_from_a_goal(near))

    def link(node: int, near: int) -> Link:
        weight = f"{space.graph.adjacency[space.names[node]][space.names[near]]}" if has_weights else ""
        goes_back = parents.get(node) == near and (not is_directed or step.search.is_from_a_goal(node))
        is_in_the_tree = is_its_parent(node, near) or goes_back
        is_backwards = bool(tried) and (not is_directed or step.search.is_from_a_goal(tried[0]))
        if tried == (node, near) or (is_backwards and tried == (near, node)):
            return Link(node, near, "tried", is_directed, weight)
        if frozenset((node, near)) in on_path and (is_in_the_tree or step.search.algorithm.is_two_sided):
            return Link(node, near, "path", is_directed, weight)
        return Link(node, near, "parent" if is_in_the_tree else "edge", is_directed, weight)

    return tuple(link(node, near) for node, near in space.pairs)


def adjacency_at(step: Step, space: GraphSpace) -> tuple[AdjacencyRow, ...]:
    """Return the adjacency list.

    While the goal's side has its turn, the list is that of the reversed edges.
    """
    current = step.current.node if step.current else None
    tried = step.tried.neighbour.node if step.tried and tried_at(step) else None
    listed = space.backwards if current is not None and step.search.is_from_a_goal(current) else space
    needs_commas = any(" " in str(name) for name in space.names)

    def row(node: int) -> AdjacencyRow:
        neighbours = [node + move for move in listed.moves(node)]
        at = neighbours.index(tried) if node == current and tried in neighbours else None
        names = list(map(space.label, neighbours))
        if needs_commas:
            names[:-1] = [f"{name}," for name in names[:-1]]
        return AdjacencyRow(space.label(node), tuple(names), node == current, at)

    return tuple(map(row, range(space.size)))

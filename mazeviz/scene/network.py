"""A graph at one step: its nodes where they were drawn, its edges, and its table."""

from itertools import pairwise

import numpy as np

from mazeviz.drawings.graph import CANVAS
from mazeviz.problems.network import GraphSpace
from mazeviz.scene.dots import dots_at, parents_of
from mazeviz.scene.parts import Diagram, Link, LinkKind
from mazeviz.scene.result import conclusion_of
from mazeviz.scene.spots import tried_at
from mazeviz.scene.table import columns_at, table_at
from mazeviz.trace.step import Step
from mazeviz.words import say


def network_at(step: Step, space: GraphSpace) -> Diagram:
    nodes = np.arange(space.size, dtype=np.int32)
    places = [
        (across / CANVAS[1], down / CANVAS[0]) for down, across in map(space.position, range(space.size))
    ]
    badges = next(iter(columns_at(step, space).values()))
    dots = (
        dot._replace(distance=badges.get(node, "")) for node, dot in enumerate(dots_at(step, nodes, places))
    )
    return Diagram(
        is_a_tree=False,
        dots=tuple(dots),
        links=_links(step, space, parents_of(step, nodes[step.is_visited(nodes)])),
        tried=tried_at(step),
        table=table_at(step, space),
        note="" if space.size else say("diagram.empty"),
    )


def _links(step: Step, space: GraphSpace, parents: dict[int, int]) -> tuple[Link, ...]:
    search, is_directed = step.search, space.graph.directed
    conclusion = conclusion_of(step)
    on_path = set(pairwise(conclusion.walk if conclusion else step.traced[::-1].tolist()))
    tried: tuple[int, ...] = ()
    if step.current and step.tried and tried_at(step):
        tried = step.current.node, step.tried.neighbour.node
        tried = tried[::-1] if search.is_from_a_goal(tried[0]) else tried  # that side goes against the edges
    in_the_tree = {
        (node, parent) if search.is_from_a_goal(node) else (parent, node) for node, parent in parents.items()
    }

    def link(node: int, near: int, weight_at: float) -> Link:
        ways = {(node, near)} if is_directed else {(node, near), (near, node)}
        kind: LinkKind = "parent" if ways & in_the_tree else "edge"
        kind = "tried" if tried in ways else "path" if ways & on_path else kind
        weight = space.graph.adjacency[space.names[node]][space.names[near]]
        return Link(node, near, kind, is_directed, str(weight) if space.has_weights else "", weight_at)

    return tuple(link(*pair, share) for pair, share in zip(space.pairs, space.weight_places, strict=True))

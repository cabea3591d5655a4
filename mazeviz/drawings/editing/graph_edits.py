"""Every change that can be made to a graph. Each gives a new one."""

import re
from dataclasses import replace
from itertools import count
from math import dist
from string import ascii_uppercase

from mazeviz.drawings.edge_list import WHOLE_NUMBER, EdgeList, Name
from mazeviz.drawings.graph import CANVAS, LONGEST_NAME, Graph, Place
from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.placing import MOST_DRAWN_EDGES, MOST_DRAWN_NODES

Pair = tuple[Name, Name]
_ROOM = 30  # between two nodes, and around them all
_NEAR_AN_EDGE, _ASIDE = 16, 8
_LOOP_AWAY, _LOOP_RADIUS = 45, 25  # about where an edge from a node to itself is drawn


def edge_at(graph: Graph, place: Place) -> Pair | None:
    """Return the edge at this place, if there is one.

    Of two edges that go opposite ways, each lies a little to its own right.
    """
    point = complex(place[1], place[0])

    def distance(edge: Pair) -> float:
        start, end = (complex(across, down) for down, across in map(graph.places.__getitem__, edge))
        if start == end:
            outwards = 1j if start.imag > CANVAS[0] / 2 else -1j  # away from the middle, as it is drawn
            return max(0, abs(point - start - _LOOP_AWAY * outwards) - _LOOP_RADIUS)
        along = (point - start) / (end - start)
        beyond = max(0, -along.real, along.real - 1)
        return abs(
            complex(beyond, along.imag) * abs(end - start) - _ASIDE * 1j * _goes_both_ways(graph, edge)
        )

    nearest = min(((name, near) for name, near, _ in graph.edges), key=distance, default=None)
    return nearest if nearest and distance(nearest) <= _NEAR_AN_EDGE else None


def _goes_both_ways(graph: Graph, edge: Pair) -> bool:
    return graph.directed and edge[0] in graph.neighbours[edge[1]]


def with_node_at(graph: Graph, name: Name, place: Place) -> Graph:
    """Add a node at this place, or move it there. The graph stays as it is if there is no room."""
    down, across = (min(max(_ROOM, at), most - _ROOM) for at, most in zip(place, CANVAS, strict=True))
    is_crowded = any(dist(at, (down, across)) < _ROOM for other, at in graph.places.items() if other != name)
    nodes = {*graph.neighbours, name}
    if is_crowded or len(nodes) > MOST_DRAWN_NODES:
        return graph
    return replace(
        graph, neighbours=EdgeList.of(nodes, graph.edges), places={**graph.places, name: (down, across)}
    )


def new_name(graph: Graph) -> str:
    """Return a name for a new node. It is a number among numbers, and else a letter."""
    are_numbers = graph.neighbours and all(WHOLE_NUMBER.fullmatch(str(name)) for name in graph.neighbours)
    letters = (f"{letter}{turn or ''}" for turn in count() for letter in ascii_uppercase)
    return next(
        name for name in (map(str, count(1)) if are_numbers else letters) if name not in graph.neighbours
    )


def without_node(graph: Graph, gone: Name) -> Graph:
    edges = [edge for edge in graph.edges if gone not in edge[:2]]
    neighbours = EdgeList.of(set(graph.neighbours) - {gone}, edges)
    start, goal = (None if end == gone else end for end in (graph.start, graph.goal))
    places = {name: place for name, place in graph.places.items() if name != gone}
    return replace(graph, neighbours=neighbours, start=start, goal=goal, places=places)


def joined(graph: Graph, pair: Pair) -> Graph:
    if pair[1] in graph.adjacency[pair[0]] or len(graph.edges) >= MOST_DRAWN_EDGES:
        return graph
    return replace(graph, neighbours=EdgeList.of(graph.neighbours, [*graph.edges, (*pair, 1)]))


def weighed(graph: Graph, pair: Pair, weight: float | None) -> Graph:
    """Return the graph with another weight on one edge. With None, the edge is removed."""
    pairs = [pair] if graph.directed else [pair, pair[::-1]]
    if weight is None:
        edges = [edge for edge in graph.edges if edge[:2] not in pairs]
    else:
        edges = [(*edge[:2], weight) if edge[:2] in pairs else edge for edge in graph.edges]
    return replace(graph, neighbours=EdgeList.of(graph.neighbours, edges))


def renamed(graph: Graph, old: Name, new: str) -> Graph:
    if not (0 < len(new) <= LONGEST_NAME and new.isprintable()):
        raise MazeError("graph.bad_name", name=repr(new[:30]), limit=LONGEST_NAME)
    if any(str(name) == new for name in graph.neighbours if name != old):
        raise MazeError("graph.name_in_use", name=new)

    def now(name: Name) -> Name:
        return new if name == old else name

    edges = [(now(name), now(near), weight) for name, near, weight in graph.edges]
    return replace(
        graph,
        neighbours=EdgeList.of(map(now, graph.neighbours), edges),
        start=now(graph.start),
        goal=now(graph.goal),
        places={now(name): place for name, place in graph.places.items()},
    )


def reordered(graph: Graph, node: Name, typed: str) -> Graph:
    """Put one node's neighbours in the order in which they are typed. Every other node keeps its order."""
    by_text = {str(near): near for near in graph.adjacency[node]}
    separator = "[,，、;]" if re.search("[,，、;]", typed) else r"\s"
    names = [name.strip() for name in re.split(separator, typed) if name.strip()]
    if sorted(names) != sorted(by_text):
        raise MazeError("graph.not_its_neighbours", names=list(by_text))
    lists = {name: list(nears) for name, nears in graph.adjacency.items()} | {
        node: [by_text[name] for name in names]
    }
    edges = [(name, near, graph.adjacency[name][near]) for name, nears in lists.items() for near in nears]
    return replace(graph, neighbours=EdgeList.of(graph.neighbours, edges), order="listed")

"""Every change that can be made to a graph. Each gives a new one."""

from dataclasses import replace
from itertools import count
from math import dist
from string import ascii_uppercase

from mazeviz.maze.graph import CANVAS, WHOLE_NUMBER, Graph, Name, Place
from mazeviz.maze.placing import MOST_DRAWN_EDGES, MOST_DRAWN_NODES

Pair = tuple[Name, Name]
_ROOM = 30  # between two nodes, and around them all
_NEAR_AN_EDGE, _ASIDE = 16, 8


def edge_at(graph: Graph, place: Place) -> Pair | None:
    """Of two edges that go opposite ways, each lies a little to its own right."""
    point = complex(place[1], place[0])

    def distance(edge: Pair) -> float:
        start, end = (complex(across, down) for down, across in map(graph.places.__getitem__, edge))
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
    """A new node, or one that is moved. The graph stays as it is if there is no room."""
    down, across = (min(max(_ROOM, at), most - _ROOM) for at, most in zip(place, CANVAS, strict=True))
    is_crowded = any(dist(at, (down, across)) < _ROOM for other, at in graph.places.items() if other != name)
    if is_crowded or len(graph.neighbours.keys() | {name}) > MOST_DRAWN_NODES:
        return graph
    return replace(
        graph, neighbours={name: {}} | graph.neighbours, places={**graph.places, name: (down, across)}
    )


def new_name(graph: Graph) -> str:
    """A number among numbers, and else a letter."""
    are_numbers = graph.neighbours and all(WHOLE_NUMBER.fullmatch(str(name)) for name in graph.neighbours)
    letters = (f"{letter}{turn or ''}" for turn in count() for letter in ascii_uppercase)
    return next(
        name for name in (map(str, count(1)) if are_numbers else letters) if name not in graph.neighbours
    )


def without_node(graph: Graph, gone: Name) -> Graph:
    neighbours = {
        name: {near: weight for near, weight in weights.items() if near != gone}
        for name, weights in graph.neighbours.items()
        if name != gone
    }
    start, goal = (None if end == gone else end for end in (graph.start, graph.goal))
    places = {name: place for name, place in graph.places.items() if name != gone}
    return Graph(neighbours, start, goal, graph.directed, places)


def joined(graph: Graph, edge: Pair) -> Graph:
    is_there = edge[1] in graph.adjacency[edge[0]]
    return graph if is_there or len(graph.edges) >= MOST_DRAWN_EDGES else weighed(graph, edge, 1)


def weighed(graph: Graph, edge: Pair, weight: int | None) -> Graph:
    """With None, the edge is removed."""
    neighbours = {name: dict(weights) for name, weights in graph.neighbours.items()}
    is_given_back = not graph.directed and edge[0] in neighbours[edge[1]]
    for name, near in [edge, edge[::-1]] if is_given_back else [edge]:
        if weight is None:
            del neighbours[name][near]
        else:
            neighbours[name][near] = weight
    return replace(graph, neighbours=neighbours)

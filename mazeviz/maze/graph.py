"""A graph: named nodes, and the edges between them. Like a maze, it never changes."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

from mazeviz.maze.model import Maze, MazeError
from mazeviz.words import Text

Name = Hashable
Neighbours = dict[Name, dict[Name, int]]  # for each node, the weight of the edge to each neighbour
Place = tuple[int, int]  # down and across

CANVAS = (600, 900)  # the places run from (0, 0) to this
MOST_NODES = MOST_EDGES = 1_000_000
HEAVIEST = 10**9
WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True, init=False, repr=False)
class Graph:
    """Made from any mapping of a node to its neighbours. A networkx graph is one.

    The start defaults to the least name, and with no goal a search floods. Unless `directed` says otherwise,
    the graph is directed if some edge is given from one side only.
    """

    neighbours: Neighbours  # as they were given or drawn, with the nodes in ascending order
    start: Name | None  # None only while there is no node
    goal: Name | None
    directed: bool
    places: Mapping[Name, Place]  # where each node is drawn, once it has been laid out
    notes: tuple[str, ...]

    def __init__(
        self,
        neighbours: Any,
        start: Name | None = None,
        goal: Name | None = None,
        directed: bool | None = None,
        places: Mapping[Name, Place] | None = None,
        notes: tuple[str, ...] = (),
    ) -> None:
        neighbours = _with_every_node(neighbours)
        for end, name in (("start", start), ("goal", goal)):
            if name is not None and not (isinstance(name, Hashable) and name in neighbours):
                raise MazeError("graph.no_such_node", end=Text(f"end.{end}"), name=repr(name)[:40])
        start = next(iter(neighbours), None) if start is None else start
        directed = _is_one_sided(neighbours) if directed is None else directed
        vars(self).update(neighbours=neighbours, start=start, goal=goal, directed=directed)
        vars(self).update(places=dict(places or {}), notes=notes)

    @cached_property
    def adjacency(self) -> Neighbours:
        """The ways that lead out of each node. Of two between the same nodes, the lighter counts."""
        if self.directed:
            return self.neighbours
        both_ways = {name: dict(weights) for name, weights in self.neighbours.items()}
        for name, near, weight in self.edges:
            both_ways[near][name] = min(weight, both_ways[near].get(name, weight))
        return both_ways

    @cached_property
    def edges(self) -> list[tuple[Name, Name, int]]:
        """As they were given or drawn."""
        return [(name, *edge) for name, weights in self.neighbours.items() for edge in weights.items()]

    @cached_property
    def has_usable_weights(self) -> bool:
        return all(map(is_weight, {weight for _, _, weight in self.edges}))

    def __hash__(self) -> int:
        ends = (self.start, self.goal, self.directed)
        return hash((ends, tuple(self.neighbours), frozenset(self.edges), frozenset(self.places.items())))

    def __repr__(self) -> str:
        return f"<Graph of {len(self.neighbours)} nodes from {self.start!r} to {self.goal!r}>"


Drawing = Maze | Graph


def is_weight(value: Any) -> bool:
    return bool(0 <= value <= HEAVIEST and value == int(value))


def ascending(name: Name) -> tuple[Any, ...]:
    """A sort key. Numbers go by value, even those written as text, and come before other names."""
    if isinstance(name, str):
        return (0, int(name), name) if WHOLE_NUMBER.fullmatch(name) else (1, name)
    if isinstance(name, Real):
        return 0, name, ""
    return (2, *map(ascending, name)) if isinstance(name, tuple) else (3, repr(name))


def _with_every_node(given: Any) -> Neighbours:
    """A node may be named only as a neighbour. An edge from a node to itself leads nowhere new."""
    if not (isinstance(given, Mapping) or hasattr(given, "adj")):
        raise MazeError("graph.not_a_mapping")
    try:
        neighbours = {name: dict(_weighted(given[name], given)) for name in given}
    except TypeError:
        raise MazeError("graph.not_a_mapping") from None
    for name, weights in neighbours.items():
        weights.pop(name, None)
    return {
        name: neighbours.get(name, {})
        for name in sorted(set(neighbours).union(*neighbours.values()), key=ascending)
    }


def _weighted(entries: Any, nodes: Any) -> Iterable[tuple[Name, int]]:
    """Neighbours come as names, as (name, weight), or mapped to a weight or to networkx's attributes."""
    if isinstance(entries, Mapping):
        return zip(entries, map(_weight, entries.values()), strict=True)
    if isinstance(entries, str) and entries in nodes:
        entries = [entries]
    return ((entry[0], entry[1]) if _has_a_weight(entry, nodes) else (entry, 1) for entry in entries)


def _weight(value: Any) -> Any:
    if type(value) is int:
        return value
    weight = value.get("weight", 1) if isinstance(value, Mapping) else value
    return weight if isinstance(weight, int | Real) else 1


def _has_a_weight(entry: Any, nodes: Any) -> bool:
    """A pair may also be a node's name, as in a graph of cells."""
    if not (isinstance(entry, tuple | list) and len(entry) == 2 and isinstance(entry[1], Real)):
        return False
    return tuple(entry) not in nodes and (isinstance(entry[0], str) or entry[0] in nodes)


def _is_one_sided(neighbours: Neighbours) -> bool:
    edges = ((name, *edge) for name, weights in neighbours.items() for edge in weights.items())
    return any(neighbours[near].get(name) != weight for name, near, weight in edges)

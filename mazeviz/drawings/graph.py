"""A graph: named nodes, and the edges between them. Like a maze, it never changes."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from numbers import Real
from typing import Any

from mazeviz.drawings.edge_list import EdgeList, Name, NamedEdge, Ways, in_ascending_order
from mazeviz.drawings.maze import Extent, MazeError
from mazeviz.words import Text

Place = tuple[int, int]  # down and across

CANVAS = (600, 900)  # the places run from (0, 0) to this
MOST_NODES = MOST_EDGES = 1_000_000
HEAVIEST = 10**9
LONGEST_NAME = 80
GRAPH_ORDERS = ("listed", "sorted")
USUAL_STARTS = ("s", "S", "start")


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Graph:
    """A graph is made from any mapping of a node to its neighbours. A networkx graph is such a mapping.

    The start defaults to a node named s, S or start, or else to the least name. With no goal, a search
    floods. Unless `directed` says otherwise, the graph is directed if some edge is given from one side only.
    """

    neighbours: EdgeList  # as they were given or drawn
    start: Name | None  # None only while there is no node
    goal: Name | None
    directed: bool
    places: Mapping[Name, Place]  # where each node is drawn, once it has been laid out
    notes: tuple[str, ...]
    order: str  # in which a node's neighbours are tried

    def __init__(
        self,
        neighbours: Any,
        start: Name | None = None,
        goal: Name | None = None,
        directed: bool | None = None,
        places: Mapping[Name, Place] | None = None,
        notes: tuple[str, ...] = (),
        order: str = "listed",
    ) -> None:
        neighbours = neighbours if isinstance(neighbours, EdgeList) else _edges_in(neighbours)
        for end, name in (("start", start), ("goal", goal)):
            if name is not None and not (isinstance(name, Hashable) and name in neighbours):
                raise MazeError("graph.no_such_node", end=Text(f"end.{end}"), name=repr(name)[:40])
        if order not in GRAPH_ORDERS:
            raise MazeError("graph.bad_order", order=order)
        if start is None:
            start = next(
                (name for name in (*USUAL_STARTS, *neighbours.names[:1]) if name in neighbours), None
            )
        directed = neighbours.is_one_sided if directed is None else directed
        vars(self).update(neighbours=neighbours, start=start, goal=goal, directed=directed)
        vars(self).update(places=dict(places or {}), notes=notes, order=order)

    @cached_property
    def ways(self) -> Ways:
        """The ways out of each node, in the order in which a search tries them."""
        return self.neighbours.ways(self.directed, self.order == "listed")

    @cached_property
    def adjacency(self) -> dict[Name, dict[Name, float]]:
        """The same ways by name, each with its weight."""
        return self.neighbours.by_name(self.ways)

    @cached_property
    def edges(self) -> list[NamedEdge]:
        """The edges, as they were given or drawn."""
        return list(self.neighbours.named(self.neighbours.given))

    @property
    def edge_count(self) -> int:
        """The number of edges. An edge that goes both ways counts once."""
        return int((self.directed | (self.ways.sources <= self.ways.targets)).sum())

    @property
    def has_usable_weights(self) -> bool:
        weights = self.neighbours.given.weights
        return bool(((weights >= 0) & (weights <= HEAVIEST)).all())

    @property
    def extent(self) -> Extent:
        return Extent(edges=len(self.edges))

    @property
    def frame(self) -> object:
        """The start and the goal, which a lesson's task does not let the student change."""
        return self.start, self.goal

    def cleared(self) -> "Graph":
        return Graph({}, directed=self.directed, order=self.order)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only what was given, and none of the tables that are worked out from it."""
        return Graph, tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def _facts(self) -> tuple[object, ...]:
        edges = tuple(self.edges) if self.order == "listed" else frozenset(self.edges)
        rules = self.start, self.goal, self.directed, self.order
        return rules, tuple(self.neighbours), edges, frozenset(self.places.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and self._facts == other._facts

    def __hash__(self) -> int:
        return hash(self._facts)

    def __repr__(self) -> str:
        return f"<Graph of {len(self.neighbours)} nodes from {self.start!r} to {self.goal!r}>"


def _edges_in(given: Any) -> EdgeList:
    """Return the edges of a mapping. A node may be named only as a neighbour."""
    if not (isinstance(given, Mapping) or hasattr(given, "adj")):
        raise MazeError("graph.not_a_mapping")
    try:
        return EdgeList.of(given, [(name, *way) for name in given for way in _weighted(given[name], given)])
    except (TypeError, OverflowError):
        raise MazeError("graph.not_a_mapping") from None


def _weighted(entries: Any, nodes: Any) -> Iterable[tuple[Name, float]]:
    """Give each neighbour with its weight.

    Neighbours come as names, as (name, weight), or mapped to a weight or to networkx's attributes.
    """
    if isinstance(entries, Mapping):
        return zip(entries, map(_weight, entries.values()), strict=True)
    if isinstance(entries, str) and entries in nodes:
        entries = [entries]
    if isinstance(entries, set | frozenset):  # a set's order changes from run to run
        entries = in_ascending_order(entries)
    return ((entry[0], entry[1]) if _has_a_weight(entry, nodes) else (entry, 1) for entry in entries)


def _weight(value: Any) -> Any:
    if isinstance(value, Mapping) and value and all(isinstance(each, Mapping) for each in value.values()):
        return min(map(_weight, value.values()))  # a multigraph's edges between two nodes
    weight = value.get("weight", 1) if isinstance(value, Mapping) else value
    return weight if isinstance(weight, int | Real) else 1


def _has_a_weight(entry: Any, nodes: Any) -> bool:
    """Tell whether an entry is a name with a weight.

    A pair may also be a node's name, as in a graph of cells.
    """
    if not (isinstance(entry, tuple | list) and len(entry) == 2 and isinstance(entry[1], Real)):
        return False
    return tuple(entry) not in nodes and (isinstance(entry[0], str) or entry[0] in nodes)

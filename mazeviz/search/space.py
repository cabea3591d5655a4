"""What every search may ask of the thing that it searches."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.maze import Cell

Ints = NDArray[np.signedinteger[Any]]
NOBODY = -1  # where a node would stand, as for the parent of a start


class Neighbour(NamedTuple):
    """Where one move leads, whether or not it may be made."""

    direction: str
    position: Cell
    node: int
    obstacle: str = ""  # what forbids the move, such as "wall"


class Edges(NamedTuple):
    """Many moves at once."""

    sources: Ints  # each an index into the nodes that were asked about
    targets: Ints
    costs: Ints


class Space(Protocol):
    """Nodes are the numbers from 0 to `size` - 1."""

    size: int
    starts: Sequence[int]
    goals: Collection[int]
    is_sparse: bool  # a search will visit only a few of the nodes

    def moves(self, node: int) -> Sequence[int]:
        """The moves that may be made, in order. Each leads to `node + move`."""

    def cost(self, node: int, near: int) -> int:
        """The price of one move. It is never negative."""

    def estimate(self, node: int) -> int:
        """The moves that are left to a goal: never too many."""

    @property
    def backwards(self) -> "Space":
        """The same nodes, with every move reversed."""

    def without_state(self, node: int) -> int:
        """Where a node is a cell and a state, a number for the cell alone."""

    # The rest is for showing a search, checking its result, and doing many nodes at once.

    open_nodes: int
    most_neighbours: int

    def neighbours(self, node: int) -> list[Neighbour]:
        """Every move that is tried, in order, the forbidden ones too."""

    def label(self, node: int) -> str: ...

    def position(self, node: int) -> Cell: ...

    def weight(self, cost: int) -> float:
        """A cost as people read it."""

    def tries(self, nodes: Ints) -> Ints | int:
        """How many moves each of these nodes tries."""

    def targets(self, nodes: Ints) -> Ints:
        """Where all their tries lead, in one row. A forbidden move stays where it is."""

    def edges(self, nodes: Ints) -> Edges:
        """`moves` and `cost` for many nodes."""

    def estimates(self, nodes: Ints) -> Ints:
        """`estimate` for many nodes."""


class ScannedSpace(Space, Protocol):
    """One with no start of its own. Each node that is still unseen in its turn starts a search."""

    def scan(self) -> Ints: ...

    def starting_at(self, node: int, earlier_islands: int) -> Space: ...

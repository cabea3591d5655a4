"""From which of a search's starting points each node was first reached: its island, or its side."""

import numpy as np

from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.log import Column, Log


class Origins:
    """A table of origins.

    It follows the adds only when it is asked, since most searches have a single start.
    """

    def __init__(self, size: int, adds: Log) -> None:
        self._size, self._adds = size, adds
        self._covered = 0  # adds
        self._origin: Ints | None = None  # for each node
        self._roots = Column()  # the adds that have no parent

    def of(self, nodes: Ints) -> Ints:
        """Return each node's starting point. They are numbered from 0, in the order in which they joined."""
        origin = self._caught_up()
        return self._roots.values.searchsorted(self._adds.first(origin[nodes]))

    def count(self, added: int) -> int:
        """Return how many starting points there are among so many adds."""
        self._caught_up()
        return self._roots.count_below(added)

    def roots(self, added: int) -> Ints:
        """Return the starting points among so many adds."""
        count = self.count(added)
        return self._adds.nodes(self._roots.values[:count])

    def first_add(self, number: int) -> int:
        self._caught_up()
        return self._roots[number]

    def _caught_up(self) -> Ints:
        if self._origin is None:
            self._origin = np.arange(self._size, dtype=np.int32)
        origin, adds = self._origin, self._adds
        if self._covered == len(adds):
            return origin
        new = adds.first_events(self._covered)
        nodes, parents = adds.nodes(new), adds.parents(new)
        self._roots.extend(adds.first(nodes[parents == NOBODY]))
        origin[nodes] = np.where(parents == NOBODY, nodes, parents)
        for _ in range(len(nodes).bit_length()):  # each round doubles how far up its chain a node points
            origin[nodes] = origin[origin[nodes]]
        self._covered = len(adds)
        return origin

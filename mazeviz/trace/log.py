"""Events of one kind, in order, as compact arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.search.space import Ints

NEVER = 2**31 - 1
Which = Ints | slice  # some nodes, or some events
_FIRST_ROOM = 16384


class Entry(NamedTuple):
    """A node as it joined the queue, or as it left."""

    node: int
    distance: int
    parent: int


class Column:
    """An array that grows at its end. It starts small, because most searches are cut off by an edit."""

    def __init__(self, likely_length: int = 0) -> None:
        self._likely_length = likely_length
        self._room: Ints = np.empty(min(likely_length, _FIRST_ROOM), np.int32)
        self.values = self._room[:0]

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, number: int) -> int:
        return int(self.values[number])

    def extend(self, more: NDArray[np.integer]) -> None:
        old_length = len(self)
        length = old_length + len(more)
        if length > len(self._room):
            room = self._likely_length if length <= self._likely_length else 2 * length
            self._room = np.empty(room, self._room.dtype)
            self._room[:old_length] = self.values
        self._room[old_length:length] = more
        self.values = self._room[:length]

    def make_room_for(self, numbers: Ints) -> None:
        """Change from four bytes a number to eight, if these need them."""
        if np.abs(numbers).max(initial=0) > NEVER // 2:
            self._room = self._room.astype(np.int64, copy=False)

    def count_below(self, value: int) -> int:
        """Count the values below this one, in a column that never falls."""
        return int(self.values.searchsorted(np.int32(value)))


class Log:
    """The adds of a search, or its takes. They are numbered from 0."""

    def __init__(self, size: int) -> None:
        self._nodes = Column(size)
        self._distances = Column(size)
        self._parents = Column(size)
        self._first: Ints = np.full(size, NEVER, np.int32)  # for each node
        self._repeats = Column()  # the events that are not their node's first

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, number: int) -> Entry:
        return Entry(self._nodes[number], self._distances[number], self._parents[number])

    def extend(self, nodes: Ints, distances: Ints, parents: Ints) -> None:
        self._distances.make_room_for(distances)
        numbers = self._append(nodes, distances, parents)
        np.minimum.at(self._first, nodes, numbers)
        self._repeats.extend(numbers[self._first.take(nodes) != numbers])

    def extend_with_new_nodes(self, nodes: Ints, distances: Ints, parents: Ints) -> None:
        self._first[nodes] = self._append(nodes, distances, parents)

    def _append(self, nodes: Ints, distances: Ints, parents: Ints) -> Ints:
        """Add events, and return the numbers that they get."""
        numbers = np.arange(len(self), len(self) + len(nodes), dtype=np.int32)
        self._nodes.extend(nodes)
        self._distances.extend(distances)
        self._parents.extend(parents)
        return numbers

    def nodes(self, numbers: Which) -> Ints:
        return self._nodes.values[numbers]

    def distances(self, numbers: Which) -> Ints:
        return self._distances.values[numbers]

    def parents(self, numbers: Which) -> Ints:
        return self._parents.values[numbers]

    def first(self, nodes: Which) -> Ints:
        """Return the number of each node's first event, or NEVER."""
        return self._first[nodes]

    def first_of(self, node: int) -> int:
        return int(self._first[node])

    def first_events(self, since: int) -> Which:
        """Return the events from this number on that are the first of their node."""
        if not self.has_repeats:
            return slice(since, None)
        numbers = np.arange(since, len(self), dtype=np.int32)
        firsts: Ints = numbers[self.first(self.nodes(numbers)) == numbers]
        return firsts

    def distinct_nodes(self, count: int) -> int:
        """Count the different nodes among the first `count` events."""
        return count - self._repeats.count_below(count)

    @property
    def has_repeats(self) -> bool:
        return len(self._repeats) > 0


def count_leading(truths: NDArray[np.bool_]) -> int:
    """Return how many are true before the first that is false."""
    return len(truths) if truths.all() else int(truths.argmin())

"""A graph's edges as arrays of node numbers, so that a large graph is quick to make and to search."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, filterfalse
from numbers import Real
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Name = Hashable
NamedEdge = tuple[Name, Name, float]
NodeNumbers = NDArray[np.intp]
Weights = NDArray[np.float64]

WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")
_PLAIN_NUMBERS = re.compile(r"(?:(?:[1-9][0-9]{0,17}+|0)\n)*+")


class Ways(NamedTuple):
    """The ways that lead out of node 0, then those of node 1, and so on."""

    sources: NodeNumbers
    targets: NodeNumbers
    weights: Weights


@dataclass(frozen=True, eq=False)
class EdgeList(Mapping[Name, Mapping[Name, float]]):
    """The edges in the order in which they were given. It also maps each name to its weighted neighbours."""

    names: list[Name]  # in ascending order. A node's number is its place here.
    given: Ways

    @classmethod
    def of(cls, nodes: Iterable[Name], edges: Sequence[NamedEdge]) -> Self:
        ends = [name for edge in edges for name in edge[:2]]
        return cls.between(nodes, ends, [edge[2] for edge in edges])

    @classmethod
    def between(cls, nodes: Iterable[Name], ends: Sequence[Name], weights: Sequence[float]) -> Self:
        """Make an edge list.

        `ends` has two names for each edge. `nodes` need only have those that are in no edge.
        """
        names, numbers = _numbered([*ends, *nodes])
        sources, targets = numbers[: len(ends)].reshape(-1, 2).T
        return cls(names, Ways(sources, targets, np.array(weights, float)))

    @cached_property
    def numbers(self) -> dict[Name, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    def named(self, ways: Ways) -> Iterator[NamedEdge]:
        for source, target, weight in zip(*(column.tolist() for column in ways), strict=True):
            yield self.names[source], self.names[target], plain_number(weight)

    def by_name(self, ways: Ways) -> dict[Name, dict[Name, float]]:
        neighbours: dict[Name, dict[Name, float]] = {name: {} for name in self.names}
        for name, near, weight in self.named(ways):
            neighbours[name][near] = weight
        return neighbours

    def ways(self, directed: bool, listed: bool) -> Ways:
        """Return the ways out of each node.

        Of two edges between the same nodes, the lighter counts, in the place of the first.
        """
        sources, targets, weights = self.given
        if not directed:
            sources, targets = np.append(sources, targets), np.append(targets, sources)
            weights = np.tile(weights, 2)
        pairs = sources * len(self.names) + targets
        ascending = pairs.argsort()
        groups = np.flatnonzero(np.diff(pairs[ascending], prepend=-1))
        firsts = np.minimum.reduceat(ascending, groups)
        ways = Ways(sources[firsts], targets[firsts], np.minimum.reduceat(weights[ascending], groups))
        if not listed:
            return ways
        as_written = np.lexsort((firsts % max(1, len(self.given.sources)), ways.sources))
        return Ways(ways.sources[as_written], ways.targets[as_written], ways.weights[as_written])

    @cached_property
    def is_one_sided(self) -> bool:
        """Whether some edge is not given from its other end too, with the same weight."""
        one_way, both_ways = (self.ways(directed, listed=False) for directed in (True, False))
        return not np.array_equal(one_way.weights, both_ways.weights, equal_nan=True)

    def turned_round(self) -> "EdgeList":
        sources, targets, weights = self.given
        return EdgeList(self.names, Ways(targets, sources, weights))

    @cached_property
    def _neighbours(self) -> dict[Name, dict[Name, float]]:
        return self.by_name(self.ways(directed=True, listed=True))

    def __getitem__(self, name: Name) -> Mapping[Name, float]:
        return self._neighbours[name]

    def __contains__(self, name: object) -> bool:
        return name in self.numbers

    def __iter__(self) -> Iterator[Name]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


def plain_number(number: float) -> float:
    """Return a number as people write it: 2.0 becomes 2, and 2.5 stays as it is."""
    return int(number) if float(number).is_integer() else number


def in_ascending_order(names: Iterable[Any]) -> list[Any]:
    """Sort names. Numbers go by value, even those written as text, and come before other names."""
    names = list(names)
    if set(map(type, names)) != {str}:
        return sorted(names, key=_rank)
    names.sort()
    numbers = sorted(filter(WHOLE_NUMBER.fullmatch, names), key=int)
    return [*numbers, *filterfalse(WHOLE_NUMBER.fullmatch, names)] if numbers else names


def _rank(name: Name) -> tuple[Any, ...]:
    if isinstance(name, str):
        return (0, int(name), name) if WHOLE_NUMBER.fullmatch(name) else (1, name)
    if isinstance(name, Real):
        return 0, name, ""
    return (2, *map(_rank, name)) if isinstance(name, tuple) else (3, repr(name))


def _numbered(mentions: list[Any]) -> tuple[list[Any], NodeNumbers]:
    """Return the names in ascending order, and each mention's place there. numpy is quicker with numbers."""
    text = "\n".join([*mentions, ""]) if set(map(type, mentions)) == {str} else "?"
    if _PLAIN_NUMBERS.fullmatch(text) and text.count("\n") == len(mentions):
        values, places = np.unique(np.fromstring(text, np.int64, sep="\n"), return_inverse=True)
        return list(map(str, values.tolist())), places
    first_mention: dict[Any, int] = {}
    firsts = np.fromiter(map(first_mention.setdefault, mentions, count()), np.intp, len(mentions))
    names, places = in_ascending_order(first_mention), np.empty_like(firsts)
    places[list(map(first_mention.__getitem__, names))] = range(len(names))
    return names, places[firsts]

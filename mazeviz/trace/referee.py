"""How good a path is. No search is trusted for that, since anyone may have edited it."""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from mazeviz.jobs import Job
from mazeviz.search.by_layers import Layers
from mazeviz.search.catalogue import Measure
from mazeviz.search.common import INFINITY, table
from mazeviz.search.space import Space
from mazeviz.trace.shortcut import is_large
from mazeviz.trace.trace import Trace

_CHUNK = 8192  # nodes between pauses, in numpy
_PAUSE_EVERY = 256  # and in Python


class Least(NamedTuple):
    """The referee's verdict on one measure."""

    amount: int | None  # of any path; None if there is no path
    is_proved: bool  # by the trace's own distances
    is_known: bool = True  # a puzzle may have too many states for the referee


def judge(space: Space, trace: Trace, measure: Measure, uses_estimates: bool = True) -> Job[Least]:
    """Find the least amount of any path.

    A proof is far quicker than a second search, and a sound search always leaves one.
    """
    if (yield from _proves(space, trace, measure, uses_estimates and space.trusts_estimates)):
        return Least(trace.amount(measure), is_proved=True)
    return Least((yield from least(space, measure)), is_proved=False)


def least(space: Space, measure: Measure) -> Job[int | None]:
    """Return the fewest moves or the least cost of any path."""
    if measure == "moves" and is_large(space) and not space.is_lazy:
        return (yield from _fewest_moves(space))
    for taken, (node, amount) in enumerate(_nearest_first(space, measure), 1):
        if node in space.goals:
            return amount
        if taken % _PAUSE_EVERY == 0:
            yield taken / space.open_nodes
    return None


def _fewest_moves(space: Space) -> Job[int | None]:
    """Search by layers, and keep no history."""
    layers, moves = Layers(space, flood=False), list[int]()
    while not layers.finished:
        layers.advance(_CHUNK, deadline=0)
        yield 0
    for piece in layers.trace_back():
        moves.append(len(piece) - 1)
        yield 1
    return sum(moves) if moves else None


def judge_flood(space: Space, trace: Trace, measure: Measure) -> Job[Least]:
    """Judge a search with no goal.

    Find the furthest distance, and whether the trace has every distance right.
    """
    nodes, amounts = array("q"), array("q")
    for node, amount in _nearest_first(space, measure):
        nodes.append(node)
        amounts.append(amount)
        if len(nodes) % _PAUSE_EVERY == 0:
            yield len(nodes) / space.open_nodes
    takes = trace.takes.first(np.asarray(nodes))
    took_them_all = trace.takes.distinct_nodes(trace.taken) == len(nodes) and bool(
        np.all(takes < trace.taken)
    )
    is_right = took_them_all and np.array_equal(trace.takes.distances(takes), amounts)
    return Least(amounts[-1] if amounts else 0, is_right)


def distances(space: Space, measure: Measure = "moves") -> dict[int, int]:
    """Return the fewest moves, or the least cost, to each node that can be reached."""
    return dict(_nearest_first(space, measure))


def judge_islands(space: Space, trace: Trace) -> Job[Least]:
    islands = yield from count_islands(space)
    return Least(islands, is_proved=islands == trace.origins.count(trace.added))


def count_islands(space: Space) -> Job[int]:
    seen, islands, taken = table(space, False), 0, 0
    for first in space.scan().data:
        if not seen[first]:
            for node, _ in _nearest_first(space.starting_at(first, islands), "moves"):
                seen[node] = True
                if (taken := taken + 1) % _PAUSE_EVERY == 0:
                    yield taken / space.open_nodes
            islands += 1
    return islands


def _nearest_first(space: Space, measure: Measure) -> Iterator[tuple[int, int]]:
    """Give each node that can be reached, with its distance, by a plain search of the referee's own."""
    best = table(space, INFINITY)
    for start in space.starts:
        best[start] = 0
    heap = sorted((0, start) for start in space.starts)
    while heap:
        amount, node = heappop(heap)
        if amount > best[node]:
            continue
        yield node, amount
        for move in space.moves(node):
            near = node + move
            further = amount + (1 if measure == "moves" else space.cost(node, near))
            if further < best[near]:
                best[near] = further
                heappush(heap, (further, near))


def _proves(space: Space, trace: Trace, measure: Measure, uses_estimates: bool) -> Job[bool]:
    """Whether the distances in the trace rule out any path that is better than the one found.

    They do if no move improves on them, from any node through which a better path could run: such a path
    would then have given its goal a smaller distance. With no path, it only matters which nodes were reached.
    """
    found = trace.amount(measure)
    chunks = [slice(at, min(at + _CHUNK, trace.added)) for at in range(0, trace.added, _CHUNK)]
    dist = np.full(space.size, INFINITY, np.int64)
    for chunk in chunks:
        reported = 0 if found is None else trace.adds.distances(chunk)
        np.minimum.at(dist, trace.adds.nodes(chunk), reported)
        yield 0

    bound = INFINITY if found is None else found
    if any(dist[start] > 0 for start in space.starts) or any(dist[goal] < bound for goal in space.goals):
        return False
    for chunk in chunks:
        nodes = trace.adds.nodes(chunk)
        left = space.estimates(nodes).astype(np.int64) if uses_estimates else 0
        nodes = nodes[dist[nodes] < bound - left]
        edges = space.edges(nodes)
        prices = 1 if measure == "moves" else edges.costs
        if np.any(dist[edges.targets] - prices > dist[nodes][edges.sources]):
            return False
        yield 0
    return True

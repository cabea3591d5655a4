"""How good a path is. No search is trusted for that, since anyone may have edited it."""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from mazeviz.jobs import Job
from mazeviz.replay.trace import Trace
from mazeviz.search.catalogue import Measure
from mazeviz.search.common import INFINITY, table
from mazeviz.spaces.space import Space

_CHUNK = 8192  # nodes between pauses, in numpy
_PAUSE_EVERY = 256  # and in Python


class Least(NamedTuple):
    amount: int | None  # of any path; None if there is no path
    is_proved: bool  # by the trace's own distances


def judge(space: Space, trace: Trace, measure: Measure) -> Job[Least]:
    """A proof is far quicker than a second search, and a sound search always leaves one."""
    found = trace.amount(measure)
    if (yield from _proves(space, trace, measure, found)):
        return Least(found, is_proved=True)
    return Least((yield from least(space, measure)), is_proved=False)


def least(space: Space, measure: Measure) -> Job[int | None]:
    """The fewest moves or the least cost of any path, by a plain search of the referee's own."""
    best = table(space, INFINITY)
    heap = sorted((0, start) for start in space.starts)
    taken = 0
    while heap:
        amount, node = heappop(heap)
        if node in space.goals:
            return amount
        for move in space.moves(node):
            near = node + move
            further = amount + (1 if measure == "moves" else space.cost(node, near))
            if further < best[near]:
                best[near] = further
                heappush(heap, (further, near))
        taken += 1
        if taken % _PAUSE_EVERY == 0:
            yield taken / space.open_nodes
    return None


def _proves(space: Space, trace: Trace, measure: Measure, found: int | None) -> Job[bool]:
    """Whether the distances in the trace rule out any path that is better than the one found.

    They do if no move improves on them, from any node through which a better path could run: such a path
    would then have given its goal a smaller distance. With no path, it only matters which nodes were reached.
    """
    chunks = [slice(at, min(at + _CHUNK, trace.added)) for at in range(0, trace.added, _CHUNK)]
    dist = np.full(space.size, INFINITY, np.int32)
    for chunk in chunks:
        reported = 0 if found is None else trace.adds.distances(chunk)
        np.minimum.at(dist, trace.adds.nodes(chunk), reported)
        yield 0

    bound = INFINITY if found is None else found
    if any(dist[start] > 0 for start in space.starts) or any(dist[goal] < bound for goal in space.goals):
        return False
    for chunk in chunks:
        nodes = trace.adds.nodes(chunk)
        nodes = nodes[dist[nodes] < bound - space.estimates(nodes)]
        edges = space.edges(nodes)
        prices = 1 if measure == "moves" else edges.costs
        if np.any(dist[edges.targets] - prices > dist[nodes][edges.sources]):
            return False
        yield 0
    return True

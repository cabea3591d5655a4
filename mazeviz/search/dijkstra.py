"""Dijkstra's algorithm: the cheapest path when moves differ in price."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from mazeviz.search.common import ADD, INFINITY, SKIP, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def dijkstra(space: Space, flood: bool) -> Events:
    """Take the cheapest node first; of equals, the oldest."""
    cost = table(space, INFINITY)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    heap: list[tuple[int, int, int, int]] = []
    ticket = count()
    for start in space.starts:
        cost[start] = 0
        heappush(heap, (0, next(ticket), start, NOBODY))
        yield ADD, start, 0, NOBODY
    while heap:
        g, _, node, came_from = heappop(heap)
        yield TAKE, node, g, came_from
        if g > cost[node]:
            yield SKIP, node, g, came_from
            continue
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            new_cost = g + space.cost(node, near)
            if new_cost < cost[near]:
                cost[near] = new_cost
                parent[near] = node
                heappush(heap, (new_cost, next(ticket), near, node))
                yield ADD, near, cost[near], parent[near]
    return path

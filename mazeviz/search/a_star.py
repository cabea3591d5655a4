"""A*: Dijkstra's cheapest path, found sooner by leaning towards the goal."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from mazeviz.search.common import ADD, INFINITY, SKIP, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def astar(space: Space, flood: bool) -> Events:
    """Take the least f = g + h first; of equals, the least h, then the oldest."""
    cost = table(space, INFINITY)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    heap: list[tuple[int, int, int, int, int]] = []
    ticket = count()
    for start in space.starts:
        cost[start] = 0
        h = space.estimate(start)
        heappush(heap, (h, h, next(ticket), start, NOBODY))
        yield ADD, start, 0, NOBODY
    while heap:
        f, h, _, node, came_from = heappop(heap)
        g = f - h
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
                h = space.estimate(near)
                heappush(heap, (new_cost + h, h, next(ticket), near, node))
                yield ADD, near, cost[near], parent[near]
    return path

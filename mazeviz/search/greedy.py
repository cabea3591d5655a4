"""Greedy best-first search: quick in the open, and easily led astray."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def greedy(space: Space, flood: bool) -> Events:
    """Take the node that looks nearest the goal first; of equals, the oldest."""
    cost = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    heap: list[tuple[int, int, int]] = []
    ticket = count()
    for start in space.starts:
        cost[start] = 0
        heappush(heap, (space.estimate(start), next(ticket), start))
        yield ADD, start, 0, NOBODY
    while heap:
        _, _, node = heappop(heap)
        yield TAKE, node, cost[node], parent[node]
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if cost[near] == UNSEEN:
                cost[near] = cost[node] + space.cost(node, near)
                parent[near] = node
                heappush(heap, (space.estimate(near), next(ticket), near))
                yield ADD, near, cost[near], parent[near]
    return path

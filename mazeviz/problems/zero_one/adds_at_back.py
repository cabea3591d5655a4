"""Broken 0-1 BFS: it adds up the prices, but keeps a plain queue."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def adds_at_back(space: Space, flood: bool) -> Events:
    """Reach each node by the fewest moves, which need not be its cheapest way."""
    cost = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque(space.starts)
    for start in space.starts:
        cost[start] = 0
        yield ADD, start, cost[start], parent[start]
    while queue:
        node = queue.popleft()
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
                queue.append(near)  # bug
                yield ADD, near, cost[near], parent[near]
    return path

"""0-1 BFS: the cheapest path when every move costs 0 or 1. A deque does the work of Dijkstra's heap."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, INFINITY, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def zero_one_bfs(space: Space, flood: bool) -> Events:
    """Add a free move at the front and any other at the back, so that the deque stays in order of cost."""
    cost = table(space, INFINITY)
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
            price = space.cost(node, near)
            if cost[node] + price < cost[near]:
                cost[near] = cost[node] + price
                parent[near] = node
                if price == 0:
                    queue.appendleft(near)
                else:
                    queue.append(near)
                yield ADD, near, cost[near], parent[near]
    return path

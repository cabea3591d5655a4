"""Broken BFS: it takes from the back of the queue."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def takes_back(space: Space, flood: bool) -> Events:
    """Use the queue as a stack, so that the first path found need not be the shortest."""
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque(space.starts)
    for start in space.starts:
        dist[start] = 0
        yield ADD, start, dist[start], parent[start]
    while queue:
        node = queue.pop()  # bug
        yield TAKE, node, dist[node], parent[node]
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if dist[near] == UNSEEN:
                dist[near] = dist[node] + 1
                parent[near] = node
                queue.append(near)
                yield ADD, near, dist[near], parent[near]
    return path

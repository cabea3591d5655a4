"""Broken BFS: it never marks a node."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def never_marks(space: Space, flood: bool) -> Events:
    """Add every neighbour. Neighbours then add each other for ever, so the queue is never empty."""
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque((start, 0, NOBODY) for start in space.starts)
    for start in space.starts:
        yield ADD, start, 0, NOBODY
    while queue:
        node, dist, came_from = queue.popleft()
        yield TAKE, node, dist, came_from
        if parent[node] == NOBODY and node not in space.starts:
            parent[node] = came_from
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            queue.append((near, dist + 1, node))  # bug
            yield ADD, near, dist + 1, node
    return path

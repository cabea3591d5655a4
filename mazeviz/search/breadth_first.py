"""Breadth-first search. Edit it, and the window and `solve` show what your version does.

A node is a number; `space.label(node)` gives its row and column. The picture is made from the `yield` lines
alone, so keep each right after the change to the queue that it reports.
"""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def bfs(space: Space, flood: bool) -> Events:
    """Take the oldest node first, so that nodes are reached in order of distance."""
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque(space.starts)
    for start in space.starts:
        dist[start] = 0
        yield ADD, start, dist[start], parent[start]
    while queue:
        node = queue.popleft()
        yield TAKE, node, dist[node], parent[node]
        if node in space.goals:
            path = path or trace_back(parent, node)  # the first goal taken is the nearest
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

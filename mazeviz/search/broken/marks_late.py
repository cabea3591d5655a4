"""Broken BFS: it marks a node when it is taken, not when it is added."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def marks_late(space: Space, flood: bool) -> Events:
    """Mark on taking. A waiting node still looks new, so it joins once for every shortest way to it."""
    seen = table(space, False)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque((start, 0, NOBODY) for start in space.starts)
    for start in space.starts:
        yield ADD, start, 0, NOBODY
    while queue:
        node, dist, came_from = queue.popleft()
        yield TAKE, node, dist, came_from
        if not seen[node]:
            seen[node] = True  # bug
            parent[node] = came_from
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if not seen[near]:
                queue.append((near, dist + 1, node))
                yield ADD, near, dist + 1, node
    return path

"""Broken BFS: it marks cells, where a node is a cell and a state."""

from collections import deque
from collections.abc import Sequence

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def marks_cells(space: Space, flood: bool) -> Events:
    """Let whoever reaches a cell first shut out the others, though they may hold more keys."""
    seen = table(space, False)
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    queue = deque(space.starts)
    for start in space.starts:
        seen[space.without_state(start)] = True
        dist[start] = 0
        yield ADD, start, dist[start], parent[start]
    while queue:
        node = queue.popleft()
        yield TAKE, node, dist[node], parent[node]
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if not seen[space.without_state(near)]:  # bug
                seen[space.without_state(near)] = True
                dist[near] = dist[node] + 1
                parent[near] = node
                queue.append(near)
                yield ADD, near, dist[near], parent[near]
    return path

"""Depth-first search: it finds a path, but seldom the shortest."""

from mazeviz.search.common import ADD, SKIP, TAKE, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def dfs(space: Space, flood: bool) -> Events:
    """Take the newest node first, so that one corridor is followed to its end."""
    done = table(space, False)
    parent = table(space, NOBODY)
    path: list[int] = []
    stack = [(start, 0, NOBODY) for start in space.starts]
    for start in space.starts:
        yield ADD, start, 0, NOBODY
    while stack:
        node, dist, came_from = stack.pop()
        yield TAKE, node, dist, came_from
        if done[node]:
            yield SKIP, node, dist, came_from
            continue
        done[node] = True
        parent[node] = came_from
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if not done[near]:
                stack.append((near, dist + 1, node))
                yield ADD, near, dist + 1, node
    return path

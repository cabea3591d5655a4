"""Depth-first search: it finds a path, but seldom the shortest."""

from array import array
from collections.abc import Sequence

from mazeviz.search.common import ADD, SKIP, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space


def dfs(space: Space, flood: bool) -> Events:
    """Take the newest node first, so that one corridor is followed to its end."""
    dist = table(space, UNSEEN)  # of the nodes that are done
    parent = table(space, NOBODY)
    path: Sequence[int] = []
    stack = array("i")  # each entry is two numbers: a node, and the node that it came from
    for start in space.starts:
        stack.extend((start, NOBODY))
        yield ADD, start, 0, NOBODY
    while stack:
        came_from, node = stack.pop(), stack.pop()
        depth = 0 if came_from == NOBODY else dist[came_from] + 1
        yield TAKE, node, depth, came_from
        if dist[node] != UNSEEN:
            yield SKIP, node, depth, came_from
            continue
        dist[node] = depth
        parent[node] = came_from
        if node in space.goals:
            path = path or trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if dist[near] == UNSEEN:
                stack.extend((near, node))
                yield ADD, near, depth + 1, node
    return path

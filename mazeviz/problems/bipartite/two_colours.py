"""Colour a connected graph with two colours, so that no edge joins two nodes of the same colour."""

from collections import deque

from mazeviz.search.common import ADD, STOP, TAKE, UNSEEN, Events, table
from mazeviz.search.space import NOBODY, Space


def two_colours(space: Space, flood: bool, newest_first: bool = False) -> Events:
    """Colour each node by whether its distance is even or odd. Stop at an edge within one colour."""
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    queue = deque(space.starts)
    for start in space.starts:
        dist[start] = 0
        yield ADD, start, dist[start], parent[start]

    while queue:
        node = queue.pop() if newest_first else queue.popleft()
        yield TAKE, node, dist[node], parent[node]
        for move in space.moves(node):
            near = node + move
            if dist[near] == UNSEEN:
                dist[near] = dist[node] + 1
                parent[near] = node
                queue.append(near)
                yield ADD, near, dist[near], parent[near]
            elif dist[near] % 2 == dist[node] % 2:
                yield STOP, near, dist[near], node
                return []
    return []

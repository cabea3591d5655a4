"""Bidirectional BFS: one search from the start and one from the goal, until they meet."""

from collections import deque

from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.search.space import NOBODY, Space

FROM_START, FROM_GOAL = 0, 1


def bidirectional(space: Space, flood: bool) -> Events:
    """Let the sides take turns by whole layers.

    By single nodes, the first meeting could be a move too long.
    """
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    side = table(space, UNSEEN)
    ways = space, space.backwards
    queues = deque(space.starts), deque(sorted(space.goals))
    for turn, queue in enumerate(queues):
        for end in queue:
            if dist[end] == 0:
                return [end]  # the start is a goal
            dist[end], side[end] = 0, turn
            yield ADD, end, dist[end], parent[end]
    while queues[FROM_START] and queues[FROM_GOAL]:
        turn = min(FROM_START, FROM_GOAL, key=lambda turn: dist[queues[turn][0]])
        node = queues[turn].popleft()
        yield TAKE, node, dist[node], parent[node]
        for move in ways[turn].moves(node):
            near = node + move
            if side[near] == 1 - turn:
                path = trace_back(parent, node) + trace_back(parent, near)[::-1]
                return path if turn == FROM_START else path[::-1]
            if dist[near] == UNSEEN:
                dist[near], side[near] = dist[node] + 1, turn
                parent[near] = node
                queues[turn].append(near)
                yield ADD, near, dist[near], parent[near]
    return []

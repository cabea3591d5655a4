"""Kahn's algorithm: put the nodes in an order in which every edge points forwards."""

from collections import deque

import numpy as np

from mazeviz.search.common import ADD, TAKE, Events
from mazeviz.search.space import NOBODY, Space


def kahn(space: Space, flood: bool, newest_first: bool = False) -> Events:
    """Let a node join only once every edge into it has been followed. The starts have no such edge."""
    every_target = space.targets(np.arange(space.size))
    waiting = np.bincount(every_target, minlength=space.size).tolist()  # for each node, the edges into it

    queue = deque((start, 0, NOBODY) for start in space.starts)
    for start in space.starts:
        yield ADD, start, 0, NOBODY

    while queue:
        node, depth, parent = queue.pop() if newest_first else queue.popleft()
        yield TAKE, node, depth, parent
        for move in space.moves(node):
            near = node + move
            waiting[near] -= 1
            if waiting[near] == 0:
                queue.append((near, depth + 1, node))
                yield ADD, near, depth + 1, node
    return []

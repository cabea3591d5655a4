"""Broken BFS: it takes from the back of the queue."""

from collections import deque

from mazeviz.spaces.grid import ADD, NOBODY, START, TAKE, UNSEEN, Events, Grid, trace_back


def takes_back(grid: Grid, flood: bool) -> Events:
    """The queue works as a stack, so the first path found need not be the shortest."""
    dist = grid.table(UNSEEN)
    parent = grid.table(NOBODY)
    dist[grid.start] = 0
    queue = deque([grid.start])
    yield START, grid.start, 0
    while queue:
        cell = queue.pop()  # bug
        yield TAKE, cell, dist[cell]
        if cell == grid.goal and not flood:
            break
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near] and dist[near] == UNSEEN:
                dist[near] = dist[cell] + 1
                parent[near] = cell
                queue.append(near)
                yield ADD, near, dist[near]
    return trace_back(grid, parent)

"""Breadth-first search. This is the one that runs, and the one that the window shows."""

from collections import deque

from mazeviz.spaces.grid import ADD, NOBODY, START, TAKE, UNSEEN, Events, Grid, trace_back


def bfs(grid: Grid, flood: bool) -> Events:
    """Take the oldest cell first, so that cells are reached in order of distance."""
    dist = grid.table(UNSEEN)
    parent = grid.table(NOBODY)
    dist[grid.start] = 0
    queue = deque([grid.start])
    yield START, grid.start, 0
    while queue:
        cell = queue.popleft()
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

"""Broken BFS: it tries only right and down."""

from collections import deque

from mazeviz.spaces.grid import ADD, NOBODY, START, TAKE, UNSEEN, Events, Grid, trace_back


def right_and_down(grid: Grid, flood: bool) -> Events:
    """Any path that has to go left or up is missed."""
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
        for move in (grid.right, grid.down):  # bug
            near = cell + move
            if grid.is_open[near] and dist[near] == UNSEEN:
                dist[near] = dist[cell] + 1
                parent[near] = cell
                queue.append(near)
                yield ADD, near, dist[near]
    return trace_back(grid, parent)

"""Broken BFS: it never marks a cell."""

from collections import deque

from mazeviz.spaces.grid import ADD, START, TAKE, Events, Grid


def never_marks(grid: Grid, flood: bool) -> Events:
    """Neighbours add each other for ever, so the queue is never empty."""
    queue = deque([(grid.start, 0)])
    yield START, grid.start, 0
    while queue:
        cell, dist = queue.popleft()
        yield TAKE, cell, dist
        if cell == grid.goal and not flood:
            return dist
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near]:  # bug
                queue.append((near, dist + 1))
                yield ADD, near, dist + 1
    return None

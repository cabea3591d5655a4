"""Broken BFS: it marks a cell when it is taken, not when it is added."""

from collections import deque

from mazeviz.spaces.grid import ADD, START, TAKE, Events, Grid


def marks_late(grid: Grid, flood: bool) -> Events:
    """A waiting cell still looks new, so it joins once for every shortest way to it."""
    seen = grid.table(False)
    queue = deque([(grid.start, 0)])
    yield START, grid.start, 0
    while queue:
        cell, dist = queue.popleft()
        yield TAKE, cell, dist
        seen[cell] = True  # bug
        if cell == grid.goal and not flood:
            return dist
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near] and not seen[near]:
                queue.append((near, dist + 1))
                yield ADD, near, dist + 1
    return None

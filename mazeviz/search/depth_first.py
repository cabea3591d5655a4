"""Depth-first search: it finds a path, but seldom the shortest."""

from mazeviz.spaces.grid import ADD, NOBODY, SKIP, START, TAKE, Events, Grid, trace_back


def dfs(grid: Grid, flood: bool) -> Events:
    """Take the newest cell first, so that one corridor is followed to its end."""
    done, parent = grid.table(False), grid.table(NOBODY)
    stack = [(grid.start, 0)]
    yield START, grid.start, 0
    while stack:
        cell, dist = stack.pop()
        yield TAKE, cell, dist
        if done[cell]:
            yield SKIP, cell, dist
            continue
        done[cell] = True
        if cell == grid.goal and not flood:
            break
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near] and not done[near]:
                parent[near] = cell
                stack.append((near, dist + 1))
                yield ADD, near, dist + 1
    return trace_back(grid, parent)

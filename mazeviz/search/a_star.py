"""A*: Dijkstra's cheapest path, found sooner by leaning towards the goal."""

from heapq import heappop, heappush
from itertools import count

from mazeviz.spaces.grid import ADD, NOBODY, SKIP, START, TAKE, Events, Grid, trace_back

HUGE = 2**31 - 1


def astar(grid: Grid, flood: bool) -> Events:
    """Take the least f = g + h first; of equals, the least h, then the oldest."""
    cost, parent = grid.table(HUGE), grid.table(NOBODY)
    cost[grid.start], ticket = 0, count()
    h = grid.estimate(grid.start)
    heap = [(h, h, next(ticket), grid.start)]
    yield START, grid.start, 0
    while heap:
        f, h, _, cell = heappop(heap)
        yield TAKE, cell, f - h
        if f - h > cost[cell]:
            yield SKIP, cell, f - h
            continue
        if cell == grid.goal and not flood:
            break
        for move in grid.moves:
            near = cell + move
            g = cost[cell] + grid.price[near]
            if grid.is_open[near] and g < cost[near]:
                cost[near], parent[near] = g, cell
                h = grid.estimate(near)
                heappush(heap, (g + h, h, next(ticket), near))
                yield ADD, near, g
    return trace_back(grid, parent)

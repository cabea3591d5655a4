"""Greedy best-first search: quick in the open, and easily led astray."""

from heapq import heappop, heappush
from itertools import count

from mazeviz.spaces.grid import ADD, NOBODY, START, TAKE, UNSEEN, Events, Grid, trace_back


def greedy(grid: Grid, flood: bool) -> Events:
    """Take the cell that looks nearest the goal first; of equals, the oldest."""
    cost, parent = grid.table(UNSEEN), grid.table(NOBODY)
    cost[grid.start], ticket = 0, count()
    h = grid.estimate(grid.start)
    heap = [(h, next(ticket), grid.start)]
    yield START, grid.start, 0
    while heap:
        h, _, cell = heappop(heap)
        yield TAKE, cell, cost[cell]
        if cell == grid.goal and not flood:
            break
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near] and cost[near] == UNSEEN:
                cost[near] = cost[cell] + grid.price[near]
                parent[near] = cell
                h = grid.estimate(near)
                heappush(heap, (h, next(ticket), near))
                yield ADD, near, cost[near]
    return trace_back(grid, parent)

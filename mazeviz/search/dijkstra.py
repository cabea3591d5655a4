"""Dijkstra's algorithm: the cheapest path when cells differ in price."""

from heapq import heappop, heappush
from itertools import count

from mazeviz.spaces.grid import ADD, NOBODY, START, TAKE, UNSEEN, Events, Grid, trace_back


def dijkstra(grid: Grid, flood: bool) -> Events:
    """Take the cheapest cell first; of equals, the oldest.

    A cell has the same price from every side, so the first way to it is the cheapest.
    """
    cost, parent = grid.table(UNSEEN), grid.table(NOBODY)
    cost[grid.start], ticket = 0, count()
    heap = [(0, next(ticket), grid.start)]
    yield START, grid.start, 0
    while heap:
        g, _, cell = heappop(heap)
        yield TAKE, cell, g
        if cell == grid.goal and not flood:
            break
        for move in grid.moves:
            near = cell + move
            if grid.is_open[near] and cost[near] == UNSEEN:
                cost[near] = g + grid.price[near]
                parent[near] = cell
                heappush(heap, (cost[near], next(ticket), near))
                yield ADD, near, cost[near]
    return trace_back(grid, parent)

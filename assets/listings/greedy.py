from heapq import heappop, heappush
from itertools import count

from grid import estimate, is_open, neighbours, trace_back

ticket = count()  # of equals, the oldest leaves first


def greedy(start, goal, flood):
    parent = {start: None}
    h = estimate(start, goal)
    heap = [(h, next(ticket), start)]  # @start
    while heap:  # @empty
        h, _, cell = heappop(heap)  # @take
        if cell == goal and not flood:
            break  # @goal
        for near in neighbours(cell):
            if is_open(near) and near not in parent:  # @test
                parent[near] = cell
                h = estimate(near, goal)
                heappush(heap, (h, next(ticket), near))  # @add
    return trace_back(parent, goal)

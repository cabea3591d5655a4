from heapq import heappop, heappush
from itertools import count
from math import inf

from grid import estimate, is_open, neighbours, price, trace_back

ticket = count()  # of equals, the oldest leaves first


def astar(start, goal, flood):
    cost, parent = {start: 0}, {start: None}
    h = estimate(start, goal)
    heap = [(h, h, next(ticket), start)]  # @start
    while heap:  # @empty
        f, h, _, cell = heappop(heap)  # @take
        if f - h > cost[cell]:
            continue  # @skip
        if cell == goal and not flood:
            break  # @goal
        for near in neighbours(cell):
            g = cost[cell] + price(near)
            if is_open(near) and g < cost.get(near, inf):  # @test
                cost[near], parent[near] = g, cell
                h = estimate(near, goal)
                heappush(heap, (g + h, h, next(ticket), near))  # @add
    return trace_back(parent, goal)

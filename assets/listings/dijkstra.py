from heapq import heappop, heappush
from itertools import count
from math import inf

from grid import is_open, neighbours, price, trace_back

ticket = count()  # of equals, the oldest leaves first


def dijkstra(start, goal, flood):
    cost, parent = {start: 0}, {start: None}
    heap = [(0, next(ticket), start)]  # @start
    while heap:  # @empty
        g, _, cell = heappop(heap)  # @take
        if g > cost[cell]:
            continue  # @skip
        if cell == goal and not flood:
            break  # @goal
        for near in neighbours(cell):
            new = g + price(near)
            if is_open(near) and new < cost.get(near, inf):  # @test
                cost[near], parent[near] = new, cell
                heappush(heap, (new, next(ticket), near))  # @add
    return trace_back(parent, goal)

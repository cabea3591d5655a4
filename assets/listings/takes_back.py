from collections import deque

from grid import is_open, neighbours, trace_back


def takes_back(start, goal, flood):
    dist = {start: 0}
    parent = {start: None}
    queue = deque([start])  # @start
    while queue:  # @empty
        cell = queue.pop()  # @take @bug
        if cell == goal and not flood:
            break  # @goal
        for near in neighbours(cell):
            if is_open(near) and near not in dist:  # @test
                dist[near] = dist[cell] + 1
                parent[near] = cell
                queue.append(near)  # @add
    return trace_back(parent, goal)

from collections import deque

from grid import is_open, neighbours


def marks_late(start, goal, flood):
    seen = set()
    queue = deque([(start, 0)])  # @start
    while queue:  # @empty
        cell, dist = queue.popleft()  # @take
        seen.add(cell)  # @bug
        if cell == goal and not flood:
            return dist  # @goal @back @found
        for near in neighbours(cell):
            if is_open(near) and near not in seen:  # @test
                queue.append((near, dist + 1))  # @add
    return None

from collections import deque

from grid import is_open, neighbours


def never_marks(start, goal, flood):
    queue = deque([(start, 0)])  # @start
    while queue:  # @empty
        cell, dist = queue.popleft()  # @take
        if cell == goal and not flood:
            return dist  # @goal @back @found
        for near in neighbours(cell):
            if is_open(near):  # @test @bug
                queue.append((near, dist + 1))  # @add
    return None

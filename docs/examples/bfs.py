from collections import deque

rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
dist = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.pop()
    for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        y, x = near
        if 0 <= y < rows and 0 <= x < cols and grid[y][x] == "0" and near not in dist:
            dist[near] = dist[r, c] + 1
            queue.append(near)
print(dist.get((rows - 1, cols - 1), -1))

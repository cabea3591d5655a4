"""Students' programs: a correct one, and the edits that break it."""

PYTHON = """
import sys
from collections import deque
numbers = iter(map(int, sys.stdin.read().split()))
n, m = next(numbers), next(numbers)
grid = [[next(numbers) for _ in range(m)] for _ in range(n)]
ends = [number - 1 for number in numbers] or [0, 0, n - 1, m - 1]
wall = 1 if FORMAT == "01" else 2
dist = [[-1] * m for _ in range(n)]
dist[ends[0]][ends[1]] = 0
queue, count = deque([(ends[0], ends[1], 0)]), 0
while queue:
    r, c, d = queue.popleft()
    count += 1
    if [r, c] == ends[2:]:
        print(d, end="")
        break
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and grid[y][x] != wall and dist[y][x] < 0:
            dist[y][x] = d + 1
            queue.append((y, x, d + 1))
else:
    print("No solution!")
"""

# It prompts, floods the whole maze, and tries left, right, up, down.
CPP = """
#include <cstdio>
#include <cstring>
const int N = 105;
int g[N][N], d[N][N], qr[N * N], qc[N * N], n, m, head, tail;
int main() {
  int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0}, sr = 1, sc = 1;
  printf("Size (1-100): ");
  scanf("%d%d", &n, &m);
  int gr = n, gc = m;
  for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) scanf("%d", &g[r][c]);
  int wall = scanf("%d%d%d%d", &sr, &sc, &gr, &gc) == 4 ? 2 : 1;
  memset(d, -1, sizeof d);
  d[sr][sc] = 0; qr[tail] = sr; qc[tail++] = sc;
  while (head < tail) {
    int r = qr[head], c = qc[head]; head++;
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k], x = c + dc[k];
      if (y < 1 || y > n || x < 1 || x > m || g[y][x] == wall || d[y][x] >= 0) continue;
      d[y][x] = d[r][c] + 1; qr[tail] = y; qc[tail++] = x;
    }
  }
  printf("The min step is: %d\\n", d[gr][gc]);
}
"""

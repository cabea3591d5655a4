"""Judges' problems: a sample, the options that it needs, and a correct program in a student's style."""

from typing import NamedTuple


class Problem(NamedTuple):
    given: str
    wanted: str
    file: str
    source: str
    flags: tuple = ()


PACKED = Problem(
    "3 5\n11011\n01110\n00011\n",
    "7\n",
    "main.py",
    """
from collections import deque
n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
q = deque()
q.append((0, 0))
while q:
    x, y = q.popleft()
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 1:
            graph[nx][ny] = graph[x][y] + 1
            q.append((nx, ny))
print(graph[n - 1][m - 1])
""",
)

SQUARE = Problem(
    "4\n0100\n0101\n0001\n0100\n1 1 1 4\n",
    "7\n",
    "main.cpp",
    """
#include <cstdio>
#include <queue>
#define int long long
using namespace std;
struct node { int step, x, y; };
char map[1005][1005];
signed main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int n, x1, y1, x2, y2, dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    scanf("%lld", &n);
    for (int i = 1; i <= n; i++) scanf("%s", map[i] + 1);
    scanf("%lld%lld%lld%lld", &x1, &y1, &x2, &y2);
    queue<node> q;
    q.push({0, x1, y1});
    map[x1][y1] = '1';
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        if (u.x == x2 && u.y == y2) return printf("%lld\\n", u.step), 0;
        for (int k = 0; k < 4; k++) {
            int x = u.x + dx[k], y = u.y + dy[k];
            if (map[x][y] != '0') continue;
            map[x][y] = '1';
            q.push((node){u.step + 1, x, y});
        }
    }
}
""",
)

# It relies on the border, and has room only for its problem's 50×50.
BORDERED = Problem(
    "5 6\n2 2\n2 5\n######\n#.#..#\n#.#.##\n#....#\n######\n",
    "7\n",
    "main.py",
    """
import queue
R, C = map(int, input().split())
sy, sx = (int(a) - 1 for a in input().split())
gy, gx = (int(a) - 1 for a in input().split())
c = [input() for _ in range(R)]
d = [[-1] * 50 for _ in range(50)]
d[sy][sx] = 0
todo = queue.Queue()
todo.put([sy, sx])
while not todo.empty():
    y, x = todo.get()
    for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if c[v][u] == "." and d[v][u] < 0:
            d[v][u] = d[y][x] + 1
            todo.put([v, u])
print(d[gy][gx])
""",
)

LETTERS = Problem(
    "3 4\nA#.B\n.#..\n....\n",
    "YES\n7\nDDRRUUR\n",
    "main.py",
    """
n, m = map(int, input().split())
g = [input() for _ in range(n)]
start = next((r, row.index("A")) for r, row in enumerate(g) if "A" in row)
frontier, seen = [(start, "")], {start}
while frontier:
    (r, c), way = frontier.pop(0)
    if g[r][c] == "B":
        print("YES", len(way), way, sep="\\n")
        break
    for letter, (a, b) in zip("LURD", [(0, -1), (-1, 0), (0, 1), (1, 0)]):
        p = (r + a, c + b)
        if 0 <= p[0] < n and 0 <= p[1] < m and g[p[0]][p[1]] != "#" and p not in seen:
            seen.add(p)
            frontier.append((p, way + letter))
else:
    print("NO")
""",
    ("--no-path=NO",),
)

CELLS = Problem(
    "0 1 0 0\n0 1 0 1\n0 0 0 0\n1 1 1 0\n",
    "(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n(2, 2)\n(2, 3)\n(3, 3)\n",
    "main.py",
    """
from collections import deque
maze = [input().split() for _ in range(4)]
paths = deque([[(0, 0)]])
while paths[0][-1] != (3, 3):
    path = paths.popleft()
    r, c = path[-1]
    for p in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if min(p) >= 0 and max(p) < 4 and maze[p[0]][p[1]] == "0":
            maze[p[0]][p[1]] = "2"
            paths.append(path + [p])
print(*paths[0], sep="\\n")
""",
)

SOLUTION = Problem(
    "grid = [[0,0,1],[1,1,0],[1,1,0]]\n",
    "4\n",
    "main.py",
    """
class Solution:
    def inside(self, n, r, c):
        return 0 <= r < n and 0 <= c < n

    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n, q, steps = len(grid), collections.deque([(0, 0)]), 1
        grid[0][0] = 1
        while q:
            for _ in range(len(q)):
                r, c = q.popleft()
                if r == c == n - 1:
                    return steps
                for a, b in product((-1, 0, 1), repeat=2):
                    if self.inside(n, r + a, c + b) and not grid[r + a][c + b]:
                        grid[r + a][c + b] = 1
                        q.append((r + a, c + b))
            steps += 1
        return -1
""",
    ("--moves", "8", "--no-path=-1"),
)

BREAKING = Problem(
    "4 4\n0100\n1110\n1000\n0110\n",
    "7\n",
    "main.py",
    """
import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
seen, q = {(0, 0, 0)}, deque([(0, 0, 0, 1)])
def bfs():
    while q:
        broken, r, c, d = q.popleft()
        if (r, c) == (n - 1, m - 1):
            return d
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m:
                b = broken + int(g[y][x])
                if b < 2 and (b, y, x) not in seen:
                    seen.add((b, y, x))
                    q.append((b, y, x, d + 1))
    return -1
print(bfs())
""",
    ("--problem", "break", "--no-path=-1"),
)

SPREADING = Problem(
    "5 2\n1 0 -1 0 0\n0 0 0 0 1\n",
    "2\n",
    "main.py",
    """
from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque((r, c) for r in range(n) for c in range(m) if box[r][c] == 1)
while q:
    r, c = q.popleft()
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
            box[y][x] = box[r][c] + 1
            q.append((y, x))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
""",
    ("--problem", "spread", "--role", "start=1", "--role", "floor=0", "--role", "wall=-1", "--no-path=-1"),
)

SEVERAL = Problem(
    "2\n2 3\nS#E\n...\n3 2\nS.\n##\n.E\n",
    "Case 1: 4\nCase 2: Trapped!\n",
    "main.py",
    """
from collections import deque
q = deque()
for case in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    g = [list(input()) for _ in range(n)]
    q.clear()
    q.extend((r, c, 0) for r in range(n) for c in range(m) if g[r][c] == "S")
    answer = "Trapped!"
    while q and answer == "Trapped!":
        r, c, d = q.popleft()
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] in ".E":
                answer = d + 1 if g[y][x] == "E" else answer
                g[y][x] = "#"
                q.append((y, x, d + 1))
    print(f"Case {case}: {answer}")
""",
)

# Here 1 is land, the sizes give the columns first, and zeros end the input.
ISLANDS = Problem(
    "3 2\n1 0 1\n1 0 0\n2 3\n1 1\n0 1\n1 1\n0 0\n",
    "2\n1\n",
    "main.py",
    """
while (size := tuple(map(int, input().split()))) != (0, 0):
    land = {(r, c) for r in range(size[1]) for c, v in enumerate(input().split()) if v == "1"}
    count = 0
    for first in sorted(land):
        if first in land:
            count += 1
            land.remove(first)
            stack = [first]
            while stack:
                r, c = stack.pop()
                for p in sorted({(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)} & land):
                    land.remove(p)
                    stack.append(p)
    print(count)
""",
    ("--problem", "islands"),
)

# It picks a key up when it takes the cell, and marks only then.
KEYS = Problem(
    "3 5\nb.SAG\n##.#B\na....\n",
    "10\n",
    "main.py",
    """
from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
q = deque((r, c, frozenset(), 0) for r in range(n) for c in range(m) if g[r][c] == "S")
seen, best = set(), -1
while q and best < 0:
    r, c, keys, d = q.popleft()
    keys = keys | {g[r][c]} if g[r][c].islower() else keys
    if (r, c, keys) in seen:
        continue
    seen.add((r, c, keys))
    best = d if g[r][c] == "G" else -1
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and (g[y][x] not in "#ABCDEF" or g[y][x].lower() in keys):
            q.append((y, x, keys, d + 1))
print(best)
""",
    ("--problem", "keys", "--no-path=-1"),
)

# Its coordinates are x and y, counted from 0, and nothing in its sample shows that but the answer.
ACROSS = Problem(
    "4 5\n.....\n.###.\n..#..\n.....\n1 2 3 2\n",
    "4\n",
    "Main.java",
    """
import java.util.*;
public class Main {
    static class Point { int x, y; Point(int x, int y) { this.x = x; this.y = y; } }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] g = new String[n];
        for (int i = 0; i < n; i++) g[i] = in.next();
        Point s = new Point(in.nextInt(), in.nextInt()), t = new Point(in.nextInt(), in.nextInt());
        int[][] d = new int[n][m];
        d[s.y][s.x] = 1;
        Queue<Point> q = new LinkedList<>(List.of(s));
        while (!q.isEmpty()) {
            Point p = q.poll();
            for (int k = 0; k < 4; k++) {
                int y = p.y + (k - 1) % 2, x = p.x + (k - 2) % 2;
                if (y < 0 || y >= n || x < 0 || x >= m || g[y].charAt(x) == '#' || d[y][x] > 0) continue;
                d[y][x] = d[p.y][p.x] + 1;
                q.add(new Point(x, y));
            }
        }
        System.out.println(d[t.y][t.x] - 1);
    }
}
""",
)

PROBLEMS = {name.lower(): value for name, value in list(globals().items()) if isinstance(value, Problem)}

# The search of SOLUTION, whose text is also C++ and Java once its types are filled in.
_METHOD = """
    int n = {size}, steps = 1;
    {queue} q = {new};
    {add}(0);
    for (g[0][0] = 1; {has_more}; steps++)
        for (int left = q.size(); left > 0; left--) {{
            int u = {take} r = u / n, c = u % n;
            if (r == n - 1 && c == n - 1) return steps;
            for (int y = r - 1; y <= r + 1; y++) for (int x = c - 1; x <= c + 1; x++)
                if (y >= 0 && x >= 0 && y < n && x < n && g[y][x] == 0) {{ g[y][x] = 1; {add}(y * n + x); }}
        }}
    return -1;
"""
_IN_CPP = {"size": "g.size()", "queue": "queue<int>", "new": "queue<int>()", "add": "q.push"}
_IN_CPP |= {"has_more": "!q.empty()", "take": "q.front(); q.pop(); int"}
_IN_JAVA = {"size": "g.length", "queue": "Queue<Integer>", "new": "new ArrayDeque<>()", "add": "q.add"}
_IN_JAVA |= {"has_more": "!q.isEmpty()", "take": "q.poll(); int"}
SOLUTIONS = {
    "a.cpp": f"struct Solution {{ int path(vector<vector<int>>& g) {{ {_METHOD.format(**_IN_CPP)} }} }};",
    "a.java": f"class Solution {{ public int path(int[][] g) {{ {_METHOD.format(**_IN_JAVA)} }} }}",
}

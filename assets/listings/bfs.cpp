// The window shows the two functions. A tag at the end of a line names the step that it belongs to.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;
struct Cell { int r, c; };
bool operator==(Cell a, Cell b) { return a.r == b.r && a.c == b.c; }
int rows, cols, wall[2048][2048];
int dist[2048][2048];  // fill it with -1 before the search
Cell parent[2048][2048];
vector<Cell> moves;
bool is_open(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && !wall[r][c]; }

int bfs(Cell start, Cell goal, bool flood) {
  queue<Cell> q;
  dist[start.r][start.c] = 0;
  q.push(start);  // @start
  while (!q.empty()) {  // @empty
    Cell cell = q.front(); q.pop();  // @take
    if (cell == goal && !flood) break;  // @goal
    for (Cell move : moves) {
      int r = cell.r + move.r, c = cell.c + move.c;
      if (is_open(r, c) && dist[r][c] == -1) {  // @test
        dist[r][c] = dist[cell.r][cell.c] + 1;
        parent[r][c] = cell;
        q.push({r, c});  // @add
      }
    }
  }
  return dist[goal.r][goal.c];
}

vector<Cell> trace_back(Cell start, Cell goal) {
  Cell cell = goal;
  vector<Cell> path = {cell};
  while (!(cell == start)) {
    cell = parent[cell.r][cell.c];  // @back
    path.push_back(cell);
  }
  reverse(path.begin(), path.end());
  return path;  // @found
}

"""mazeviz, with its whole history kept, beside programs that do the same job and keep none."""

import compileall
import subprocess
import sys
from collections import deque
from functools import partial

import networkx as nx
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order

from mazeviz import Graph
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.problems.tiles.puzzle import tiles
from mazeviz.trace.search import Search
from tests.benchmarks import inputs
from tests.benchmarks.common import ROOT, interleaved, row, table
from tests.benchmarks.processes import BARE_WINDOW, FIRST_FRAME, first_line

START, GOAL = "123456870", "123456780"  # there is no solution, so all 181,440 states are searched


def flood(maze):
    return Search(maze, Setup(flood=True)).finish().trace.taken


def scipys_flood(maze):
    floor, number = ~maze.walls, np.arange(maze.walls.size, dtype=np.int32).reshape(maze.walls.shape)
    across, down = number[:, :-1][floor[:, :-1] & floor[:, 1:]], number[:-1][floor[:-1] & floor[1:]]
    ends = np.concatenate([across, down]), np.concatenate([across + 1, down + maze.cols])
    graph = coo_array((np.ones(len(ends[0])), ends), shape=(number.size, number.size))
    order, _ = breadth_first_order(graph.tocsr(), 0, directed=False)
    return len(order)


def plain_flood(maze):
    """The quickest loop that we could write in plain Python. It keeps parents, and nothing else."""
    width = maze.cols + 2
    is_open = bytearray(np.pad(~maze.walls, 1).tobytes())
    parent, queue, moves = [0] * len(is_open), [width + 1], (1, width, -1, -width)
    is_open[queue[0]] = 0
    for node in queue:
        for move in moves:
            if is_open[near := node + move]:
                is_open[near], parent[near] = 0, node
                queue.append(near)
    return len(queue)


def solve(name, drawing):
    return Search(drawing, Setup().for_problem(PROBLEMS[name])).finish().answer


def bare_loop():
    moves, parent, queue = tiles(START, GOAL, 3).moves, {START: None}, deque([START])
    while queue and (state := queue.popleft()) != GOAL:
        for new in moves(state).values():
            if new not in parent:
                parent[new] = state
                queue.append(new)


def fewest_walls(maze):
    graph = nx.grid_2d_graph(*maze.walls.shape)
    walls = maze.walls.tolist()
    return nx.dijkstra_path_length(graph, maze.start, maze.goal, lambda _, near, __: walls[near[0]][near[1]])


def python(text, *words):
    return partial(
        subprocess.run, [sys.executable, *words], input=text.encode(), capture_output=True, check=True
    )


def contests():
    """Each job's name, and a function that does it for mazeviz and one for the peer."""
    compileall.compile_dir(ROOT / "mazeviz", quiet=1)  # as any earlier start would have
    yield "launch; a bare pygame window", partial(first_line, FIRST_FRAME), partial(first_line, BARE_WINDOW)
    for kind in "empty", "random", "prim", "division", "backtracker":
        maze = inputs.maze_of(inputs.LARGE, kind)
        assert flood(maze) == scipys_flood(maze)
        yield f"flood, {kind}; scipy", partial(flood, maze), partial(scipys_flood, maze)
        if kind in ("division", "backtracker"):
            assert plain_flood(maze) == flood(maze)
            yield f"flood, {kind}; a bare loop", partial(flood, maze), partial(plain_flood, maze)
    maze, edges = inputs.maze_of(90_000), inputs.edges_of(100_000, 200_000)
    teams, courses = nx.Graph(edges), nx.DiGraph(edges)
    yield "zero-one; networkx", partial(solve, "zero-one", maze), partial(fewest_walls, maze)
    yield "bipartite; networkx", partial(solve, "bipartite", Graph(teams)), partial(nx.bipartite.color, teams)
    yield (
        "topological; networkx",
        partial(solve, "topological", Graph(courses)),
        lambda: list(nx.topological_sort(courses)),
    )
    text = "".join(f"v{u} v{v}\n" for u, v in edges)
    peer = "import sys, networkx as nx; nx.shortest_path_length(nx.read_edgelist(sys.stdin.buffer), 'v0')"
    yield "solve; networkx", python(text, "-m", "mazeviz", "solve"), python(text, "-c", peer)
    board = PROBLEMS["tiles"].with_typed(None, {"start": START})
    yield "tiles; a bare loop", partial(solve, "tiles", board), bare_loop


def measure():
    table("Job; peer", "mazeviz ms", "peer ms", "ratio")
    for name, *pair in contests():
        ours, theirs = interleaved(pair, 7)
        row(name, round(1000 * ours), round(1000 * theirs), f"{ours / theirs:.2f}")

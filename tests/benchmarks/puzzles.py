"""All of the 8-puzzle with its history beside a bare loop, and other searches beside networkx."""

import subprocess
import sys
from collections import deque
from functools import partial

import networkx as nx

from mazeviz import Graph
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.problems.tiles.puzzle import tiles
from mazeviz.trace.search import Search
from tests.benchmarks.common import ROOT, interleaved, maze_of, row, table
from tests.benchmarks.search import milliseconds_and_ratio

START, GOAL = "123456870", "123456780"  # there is no solution, so all 181,440 states are searched


def ours(name, drawing):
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


def peak_megabytes(*words):
    """Of a whole command, in a process of its own."""
    report = "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    code = f"from mazeviz.cli import main; main({list(words)}); {report}"
    printed = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True).stdout
    return int(printed.split()[-1]) // 1024


def measure():
    maze, board = maze_of("20% walls", 300), PROBLEMS["tiles"].with_typed(None, {"start": START})
    edges = [(2 * (u // 2), 2 * (v // 2) + 1) for u, v in nx.gnm_random_graph(100_000, 200_000, 1).edges]
    teams, courses = nx.Graph(edges), nx.DiGraph(map(sorted, edges))
    contests = {
        "tiles, a bare loop": (partial(ours, "tiles", board), bare_loop),
        "zero-one, networkx": (partial(ours, "zero-one", maze), partial(fewest_walls, maze)),
        "bipartite, networkx": (partial(ours, "bipartite", Graph(teams)), partial(nx.bipartite.color, teams)),
        "topological, networkx": (
            partial(ours, "topological", Graph(courses)),
            lambda: list(nx.topological_sort(courses)),
        ),
    }
    table("Problem and peer", "mazeviz ms", "peer ms", "ratio")
    for name, pair in contests.items():
        row(name, *milliseconds_and_ratio(*interleaved(dict(enumerate(pair)), 5).values()))
    print("\nPeak MB of solving the tiles:", peak_megabytes("solve", "--problem", "tiles", "--start", START))

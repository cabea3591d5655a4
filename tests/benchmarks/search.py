"""The search, with its whole history recorded, beside its peers."""

import tracemalloc
from collections import deque
from functools import partial
from time import perf_counter

import numpy as np
from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order

from mazeviz.replay.search import Search, Setup
from tests.benchmarks.common import KINDS, interleaved, maze_of, row, table

ROUNDS = {100: 21, 316: 7, 1000: 3}


def ours(maze):
    """In slices of 8 ms, as the window runs it."""
    search = Search(maze, Setup())
    while not search.trace.finished:
        search.recorder.work(perf_counter() + 0.008)
    return search.trace.moves


def history(maze):
    """The cells taken, and the bytes that the finished search keeps."""
    tracemalloc.start()
    search = Search(maze, Setup()).run()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return search.trace.taken, kept


def textbook(walls, start, goal):
    rows, cols = len(walls), len(walls[0])
    dist, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return dist[cell]
        row, col = cell
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and not walls[r][c] and (r, c) not in dist:
                dist[r, c] = dist[cell] + 1
                queue.append((r, c))


def peer(floor, start, goal):
    grid = Grid(matrix=floor)
    path, _ = BreadthFirstFinder().find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
    return len(path) - 1


def compiled(maze):
    floor, number = ~maze.walls, np.arange(maze.walls.size, dtype=np.int32).reshape(maze.walls.shape)
    across, down = number[:, :-1][floor[:, :-1] & floor[:, 1:]], number[:-1][floor[:-1] & floor[1:]]
    ends = np.concatenate([across, down]), np.concatenate([across + 1, down + maze.cols])
    graph = coo_array((np.ones(len(ends[0])), ends), shape=(number.size, number.size))
    return breadth_first_order(graph.tocsr(), 0, directed=False)


def measure():
    table(
        "Maze",
        "mazeviz ms",
        "÷ textbook",
        "× faster than pathfinding",
        "scipy ms",
        "ns a cell taken",
        "history B a cell",
    )
    for kind in KINDS:
        for side, rounds in ROUNDS.items():
            maze = maze_of(kind, side)
            contestants = {
                "ours": partial(ours, maze),
                "textbook": partial(textbook, maze.walls.tolist(), maze.start, maze.goal),
                "peer": partial(peer, (~maze.walls).astype(int).tolist(), maze.start, maze.goal),
                "scipy": partial(compiled, maze),
            }
            assert contestants["ours"]() == contestants["textbook"]() == contestants["peer"]()
            took, (taken, kept) = interleaved(contestants, rounds), history(maze)
            row(
                f"{kind} {side}²",
                f"{1000 * took['ours']:.1f}",
                f"{took['ours'] / took['textbook']:.2f}",
                f"{took['peer'] / took['ours']:.1f}",
                f"{1000 * took['scipy']:.1f}",
                round(1e9 * took["ours"] / taken),
                f"{kept / side**2:.1f}",
            )

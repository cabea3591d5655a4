"""A flood of 1000×1000 with its whole history recorded, beside scipy and beside the first release."""

import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order

from mazeviz.formats.write import write
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search
from tests.benchmarks.common import KINDS, ROOT, interleaved, maze_of, row, table

FIRST_RELEASE = "1c884b7"

# Two versions of one package cannot share a process, so each is timed in a fresh one.
TIMED = """
import sys, time, mazeviz
{imports}
maze = mazeviz.load(sys.argv[1])
began = time.perf_counter()
{flood}
print(time.perf_counter() - began)
"""
NOW = TIMED.format(
    imports="from mazeviz.trace.search import Search, Setup",
    flood="Search(maze, Setup(flood=True)).finish()",
)
THEN = TIMED.format(
    imports="from mazeviz.search.trace import Trace, Setup",
    flood="Trace(maze, Setup(flood=True)).work(1e99)",
)


def ours(maze):
    return Search(maze, Setup(flood=True)).finish()


def scipys(maze):
    floor, number = ~maze.walls, np.arange(maze.walls.size, dtype=np.int32).reshape(maze.walls.shape)
    across, down = number[:, :-1][floor[:, :-1] & floor[:, 1:]], number[:-1][floor[:-1] & floor[1:]]
    ends = np.concatenate([across, down]), np.concatenate([across + 1, down + maze.cols])
    graph = coo_array((np.ones(len(ends[0])), ends), shape=(number.size, number.size))
    order, _ = breadth_first_order(graph.tocsr(), 0, directed=False)
    return order


def bytes_kept(maze):
    tracemalloc.start()
    search = ours(maze)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert search.trace.taken == len(scipys(maze))
    return kept


def beside_the_first_release(maze):
    def seconds(code, folder):
        return float(subprocess.check_output([sys.executable, "-c", code, file], cwd=folder))

    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        file = Path(old, "flooded.maze")
        file.write_text(write(maze, "01"))
        rounds = [(seconds(NOW, ROOT), seconds(THEN, old)) for _ in range(7)]
    return np.min(rounds, axis=0)


def measure():
    table("Maze", "mazeviz ms", "scipy ms", "ratio", "history B a cell")
    for kind in KINDS:
        maze = maze_of(kind, 1000)
        now, theirs = interleaved({"ours": partial(ours, maze), "scipy": partial(scipys, maze)}, 9).values()
        row(kind, *milliseconds_and_ratio(now, theirs), f"{bytes_kept(maze) / maze.walls.size:.1f}")
    print()
    table("Maze", "mazeviz ms", f"{FIRST_RELEASE} ms", "ratio")
    row("backtracker", *milliseconds_and_ratio(*beside_the_first_release(maze_of("backtracker", 1000))))


def milliseconds_and_ratio(first, second):
    return round(1000 * first), round(1000 * second), f"{first / second:.2f}"

"""Mazes to test with, and answers worked out with no help from mazeviz."""

import shutil
from pathlib import Path
from unittest.mock import patch

import networkx as nx
import numpy as np
import pytest
from hypothesis import strategies as st

from mazeviz import Maze
from mazeviz.problems.catalogue import PROBLEMS, every_search
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.search import Search

ROOT = Path(__file__).parent.parent
SAMPLE = "5 4\n1 1 2 1\n1 1 1 1\n1 1 2 1\n1 2 1 1\n1 1 1 2\n1 1\n4 3\n"
MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
DIAGONALS = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
# Here A* finds a cheaper way to a waiting cell, and later skips the old entry.
RELAXING = Maze(
    [[0, 1, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0]], (1, 3), (2, 0), mud=[[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]
)

# Those with one queue for a path, which tests/textbook.py knows.
SEARCHES = [name for name in ALGORITHMS if name not in ("bidirectional", "marks_cells")]

orders = st.permutations("RDLU").map("".join)


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


@st.composite
def mazes(draw, mud=False, largest=8):
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    shape = random.integers(1, largest + 1, 2)
    walls = random.random(shape) < random.choice([0, 0.15, 0.3, 0.4])
    start, goal = (tuple(random.integers(0, shape).tolist()) for _ in range(2))
    walls[start] = walls[goal] = False
    return Maze(walls, start, goal, random.random(shape) < 0.3 * mud)


def setup_of(name, order="RDLU", flood=False, diagonal=False, problem="path", breaks=1, **rules):
    rules = {"moves": "8" if diagonal else "4", "problem": PROBLEMS[problem]} | rules
    return Setup(every_search()[name], order, flood, **rules).with_settings(breaks=breaks)


def searched(name, maze, *rules, cap=400, **more):
    """The thing under test, with a runaway stopped early."""
    with patch("mazeviz.trace.search.RUNAWAY_CAP", cap):
        return Search(maze, setup_of(name, *rules, **more)).finish()


def judges_input(maze, with_mud=False):
    numbers = maze.walls + 5 * maze.mud * with_mud
    return f"{maze.rows} {maze.cols}\n" + "".join(" ".join(map(str, row)) + "\n" for row in numbers.tolist())


def graph(maze, diagonal=False):
    floor = {tuple(cell) for cell in np.argwhere(~maze.walls).tolist()}
    result = nx.DiGraph()
    result.add_nodes_from(floor)
    for row, col in floor:
        for down, right in [*MOVES.values(), *DIAGONALS * diagonal]:
            if (near := (row + down, col + right)) in floor:
                result.add_edge((row, col), near, cost=5 if maze.mud[near] else 1)
    return result


def least(maze, weight=None, diagonal=False):
    try:
        return nx.shortest_path_length(graph(maze, diagonal), maze.start, maze.goal, weight)
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


def plain_bfs(maze, order="RDLU", flood=False):
    """Every finest step of a textbook BFS as (taken, current, queue, visited, verdict)."""
    queue, visited, taken = [maze.start], {maze.start}, 0
    steps = [(0, None, list(queue), set(visited), None)]
    while queue:
        cell, taken = queue.pop(0), taken + 1
        steps.append((taken, cell, list(queue), set(visited), None))
        if cell == maze.goal and not flood:
            break
        for letter in order:
            row, col = cell[0] + MOVES[letter][0], cell[1] + MOVES[letter][1]
            if not (0 <= row < maze.rows and 0 <= col < maze.cols):
                verdict = "edge"
            elif maze.walls[row, col]:
                verdict = "wall"
            elif (row, col) in visited:
                verdict = "seen"
            else:
                verdict = "added"
                visited.add((row, col))
                queue.append((row, col))
            steps.append((taken, cell, list(queue), set(visited), verdict))
    return steps


def cells_of(mask):
    return {tuple(cell) for cell in np.argwhere(mask).tolist()}

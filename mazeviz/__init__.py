"""Breadth-first search on a maze or a graph, frame by frame. docs/python.md describes these names."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict, Unpack

from mazeviz.drawings.graph import GRAPH_ORDERS, Drawing, Graph
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.formats.read import load, parse
from mazeviz.problems.catalogue import problem_for
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.frame import Frame, frames
from mazeviz.trace.search import Search

__all__ = [
    "Graph",
    "Maze",
    "MazeError",
    "astar",
    "bfs",
    "bidirectional",
    "dfs",
    "dijkstra",
    "greedy",
    "load",
    "parse",
]

Frames = Iterator[Frame]


class Rules(TypedDict, total=False):
    """As the command line's options of the same names."""

    problem: str
    moves: str | int
    breaks: int


def bfs(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """Breadth-first search: a first frame, then one for each cell taken from the queue.

    `order` is the order of the neighbours, `flood` goes on past the goal, `diagonal` allows eight moves.
    """
    return _frames("bfs", maze, order, flood, diagonal, **rules)


def dfs(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """Depth-first search, as `bfs`. A frame's queue is the stack, top first."""
    return _frames("dfs", maze, order, flood, diagonal, **rules)


def dijkstra(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """Dijkstra's algorithm, as `bfs`. A frame's queue has the cheapest cell first."""
    return _frames("dijkstra", maze, order, flood, diagonal, **rules)


def astar(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """A*, as `bfs`. A frame's queue has the least cost plus estimate first."""
    return _frames("astar", maze, order, flood, diagonal, **rules)


def greedy(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """Greedy best-first search, as `bfs`. A frame's queue has the least estimate first."""
    return _frames("greedy", maze, order, flood, diagonal, **rules)


def bidirectional(
    maze: Drawing, order: str = "RDLU", flood: bool = False, diagonal: bool = False, **rules: Unpack[Rules]
) -> Frames:
    """BFS from both ends, as `bfs`. A frame's queue has the entries of both sides."""
    return _frames("bidirectional", maze, order, flood, diagonal, **rules)


def _frames(
    search: str,
    maze: Drawing,
    order: str,
    flood: bool,
    diagonal: bool,
    problem: str | None = None,
    moves: str | int | None = None,
    breaks: int = 1,
) -> Frames:
    if not isinstance(maze, Maze | Graph):
        raise MazeError("maze.not_a_maze")
    if isinstance(maze, Graph) and order in GRAPH_ORDERS:
        maze, order = replace(maze, order=order), "RDLU"
    moves = moves or (8 if diagonal else 4)
    return frames(
        Search(maze, Setup(ALGORITHMS[search], order, flood, str(moves), problem_for(maze, problem), breaks))
    )

"""Breadth-first search on a maze, frame by frame. docs/python.md describes these names."""

from collections.abc import Iterator

from mazeviz.maze.model import Maze, MazeError
from mazeviz.maze.reader import load, parse
from mazeviz.replay.frame import Frame, frames
from mazeviz.replay.search import Search, Setup
from mazeviz.search.catalogue import ALGORITHMS

__all__ = ["Maze", "MazeError", "astar", "bfs", "dfs", "dijkstra", "greedy", "load", "parse"]


def bfs(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Breadth-first search: a first frame, then one for each cell taken from the queue.

    `order` is the order of the neighbours, `flood` goes on past the goal, `diagonal` allows eight moves.
    """
    return _frames("bfs", maze, order, flood, diagonal)


def dfs(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Depth-first search, as `bfs`. A frame's queue is the stack, top first."""
    return _frames("dfs", maze, order, flood, diagonal)


def dijkstra(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Dijkstra's algorithm, as `bfs`. A frame's queue has the cheapest cell first."""
    return _frames("dijkstra", maze, order, flood, diagonal)


def astar(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """A*, as `bfs`. A frame's queue has the least cost plus estimate first."""
    return _frames("astar", maze, order, flood, diagonal)


def greedy(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Greedy best-first search, as `bfs`. A frame's queue has the least estimate first."""
    return _frames("greedy", maze, order, flood, diagonal)


def _frames(search: str, maze: Maze, order: str, flood: bool, diagonal: bool) -> Iterator[Frame]:
    if not isinstance(maze, Maze):
        raise MazeError("maze.not_a_maze")
    return frames(Search(maze, Setup(ALGORITHMS[search], order, flood, diagonal)))

"""Breadth-first search on a maze, frame by frame. docs/python.md describes these names."""

from collections.abc import Iterator

from mazeviz.maze.model import Maze, MazeError
from mazeviz.maze.reader import load, parse
from mazeviz.search.catalogue import SEARCHES, Setup
from mazeviz.search.frame import Frame, frames
from mazeviz.search.trace import Trace

__all__ = ["Maze", "MazeError", "astar", "bfs", "dfs", "dijkstra", "greedy", "load", "parse"]


def bfs(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Breadth-first search: a first frame, then one for each cell taken from the queue.

    `order` is the order of the neighbours, `flood` goes on past the goal, `diagonal` allows eight moves.
    """
    return frames(Trace(maze, Setup(SEARCHES["bfs"], order, flood, diagonal)))


def dfs(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Depth-first search, as `bfs`. A frame's queue is the stack, top first."""
    return frames(Trace(maze, Setup(SEARCHES["dfs"], order, flood, diagonal)))


def dijkstra(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Dijkstra's algorithm, as `bfs`. A frame's queue has the cheapest cell first."""
    return frames(Trace(maze, Setup(SEARCHES["dijkstra"], order, flood, diagonal)))


def astar(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """A*, as `bfs`. A frame's queue has the least cost plus estimate first."""
    return frames(Trace(maze, Setup(SEARCHES["astar"], order, flood, diagonal)))


def greedy(maze: Maze, order: str = "RDLU", flood: bool = False, diagonal: bool = False) -> Iterator[Frame]:
    """Greedy best-first search, as `bfs`. A frame's queue has the least estimate first."""
    return frames(Trace(maze, Setup(SEARCHES["greedy"], order, flood, diagonal)))

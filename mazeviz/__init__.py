"""Breadth-first search on a maze, a graph or a puzzle. docs/python.md describes these names."""

from collections.abc import Callable, Iterator

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.formats.read import load, parse
from mazeviz.problems.catalogue import SETTINGS, problem_called, problem_for
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.showing import page, show
from mazeviz.trace.frame import Frame, frames
from mazeviz.trace.search import Search

__all__ = [
    "Graph",
    "Maze",
    "MazeError",
    "Puzzle",
    "astar",
    "bfs",
    "bidirectional",
    "dfs",
    "dijkstra",
    "greedy",
    "load",
    "page",
    "parse",
    "show",
]

Frames = Iterator[Frame]


def _search_function(name: str, about: str) -> Callable[..., Frames]:
    """Make one of the public functions below. They all take the same arguments."""

    def search(
        maze: Drawing,
        order: str = "RDLU",
        flood: bool = False,
        diagonal: bool = False,
        *,
        problem: str | None = None,
        moves: str | int | None = None,
        **settings: int,
    ) -> Frames:
        if not isinstance(maze, Drawing):
            raise MazeError("maze.not_a_maze")
        if unknown := settings.keys() - SETTINGS.keys():
            raise TypeError(f"{name}() got an unexpected keyword argument {min(unknown)!r}")
        asked = problem_for(maze, problem_called(problem))
        maze, order = asked.with_order(maze, order)
        setup = Setup(ALGORITHMS[name], order, flood, str(moves or (8 if diagonal else 4)), asked)
        return frames(Search(maze, setup.with_settings(**settings)))

    search.__name__ = search.__qualname__ = name
    search.__doc__ = f"""{about}

    It gives a first frame, and then one for each cell taken. `order` is the order of the neighbours, `flood`
    goes on past the goal, and `diagonal` allows eight moves. The rest are the command line's options.
    """
    return search


bfs = _search_function("bfs", "Breadth-first search. A frame's queue has the oldest cell first.")
dfs = _search_function("dfs", "Depth-first search. A frame's queue is the stack, top first.")
dijkstra = _search_function("dijkstra", "Dijkstra's algorithm. A frame's queue has the cheapest cell first.")
astar = _search_function("astar", "A*. A frame's queue has the least cost plus estimate first.")
greedy = _search_function("greedy", "Greedy best-first search. A frame's queue has the least estimate first.")
bidirectional = _search_function(
    "bidirectional", "BFS from both ends. A frame's queue has both sides' entries."
)
